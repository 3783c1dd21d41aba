"""Runs one job for each level, on all cores, and shows on a terminal how each is getting on."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.queues import SimpleQueue
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")
Report = Callable[[str], None]
Show = Callable[[int, str | None], None]
"""Takes a job's number, and its state; None once it is done."""

NOTE = "note: "
"""A report that begins so is printed at once, and stays."""

_news: "SimpleQueue[tuple[int, str | None]]"


def worker_count(jobs: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(jobs, cores)


def run_all(job: Callable[[str, Report], Result], levels: Sequence[str], in_turn: bool = False) -> Iterator[Result]:
    """Results come in the order of `levels`. `job` must be picklable, as workers are spawned afresh.

    With `in_turn`, each job runs in this process, and only once the result before it has been taken.
    """
    with _progress(levels) as show:
        if in_turn or worker_count(len(levels)) <= 1:
            for number, level in enumerate(levels):
                result = job(level, partial(show, number))
                show(number, None)
                yield result
            return
        context = multiprocessing.get_context("spawn")
        news: SimpleQueue[tuple[int, str | None]] = context.SimpleQueue()
        Thread(target=_relay, args=(news, show), daemon=True).start()
        # Workers end when the lifeline closes, which it does however this process ends.
        their_end, lifeline = context.Pipe(duplex=False)
        pool = ProcessPoolExecutor(worker_count(len(levels)), context, _start_worker, (news, their_end))
        try:
            yield from pool.map(partial(_work, job), range(len(levels)), levels)
            pool.shutdown()
        except BrokenExecutor:
            raise OSError("a search was killed, perhaps for want of memory; check fewer levels at once") from None
        finally:
            lifeline.close()
            pool.shutdown()


def _relay(news: "SimpleQueue[tuple[int, str | None]]", show: Show) -> None:
    while True:
        show(*news.get())


def _start_worker(news: "SimpleQueue[tuple[int, str | None]]", lifeline: Connection) -> None:
    global _news
    _news = news
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the parent ends the pool, with no traceback from each.
    Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(1)


def _work(job: Callable[[str, Report], Result], number: int, level: str) -> Result:
    result = job(level, lambda state: _news.put((number, state)))
    _news.put((number, None))
    return result


@contextmanager
def _progress(levels: Sequence[str]) -> Iterator[Show]:
    def note(number: int, state: str | None) -> None:
        if state and state.startswith(NOTE):
            print(f"{NOTE}{levels[number]}: {state.removeprefix(NOTE)}", file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield note
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn("line"), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        tasks = [progress.add_task(level, start=False, visible=False) for level in levels]

        def show(number: int, state: str | None) -> None:
            note(number, state)
            progress.start_task(tasks[number])
            progress.update(tasks[number], description=f"{levels[number]}: {state}", visible=state is not None)

        yield show

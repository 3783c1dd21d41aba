"""Runs one job for each level, on all cores, and shows on a terminal how each is getting on."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from multiprocessing.queues import SimpleQueue
from typing import TypeVar

Result = TypeVar("Result")
Report = Callable[[str], None]
News = tuple[int, str | None]
"""A job's number, and its state; None once it is done."""

POLL_SECONDS = 0.1

_news: "SimpleQueue[News]"


def worker_count(jobs: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(jobs, cores)


def run_all(job: Callable[[str, Report], Result], levels: Sequence[str]) -> Iterator[Result]:
    """Results come in the order of `levels`. `job` must be picklable, as workers are spawned afresh."""
    with _progress(levels) as show:
        if worker_count(len(levels)) <= 1:
            for number, level in enumerate(levels):
                result = job(level, partial(show, number))
                show(number, None)
                yield result
            return
        context = multiprocessing.get_context("spawn")
        news: SimpleQueue[News] = context.SimpleQueue()
        with context.Pool(worker_count(len(levels)), _start_worker, (news,)) as pool:
            workers = multiprocessing.active_children()
            for pending in [pool.apply_async(_work, (job, *numbered)) for numbered in enumerate(levels)]:
                while not pending.ready() or not news.empty():
                    pending.wait(POLL_SECONDS)
                    # A pool replaces a killed worker, but would wait for its job for ever.
                    if any(worker.exitcode for worker in workers):
                        raise OSError("a search was killed, perhaps for want of memory; check fewer levels at once")
                    while not news.empty():
                        show(*news.get())
                yield pending.get()


def _start_worker(news: "SimpleQueue[News]") -> None:
    global _news
    _news = news
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the parent ends the pool, with no traceback from each.


def _work(job: Callable[[str, Report], Result], number: int, level: str) -> Result:
    result = job(level, lambda state: _news.put((number, state)))
    _news.put((number, None))
    return result


@contextmanager
def _progress(levels: Sequence[str]) -> Iterator[Callable[[int, str | None], None]]:
    if not sys.stderr.isatty():
        yield lambda number, state: None
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn("line"), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
        tasks = [progress.add_task(level, start=False, visible=False) for level in levels]

        def show(number: int, state: str | None) -> None:
            progress.start_task(tasks[number])
            progress.update(tasks[number], description=f"{levels[number]}: {state}", visible=state is not None)

        yield show

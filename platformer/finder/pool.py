"""Runs one job for each level, in worker processes that end with this one."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.queues import SimpleQueue
from threading import Thread
from typing import TypeVar

from platformer.finder.allowance import OutOfRoomError
from platformer.finder.progress import Report, Show

Result = TypeVar("Result")

_news: "SimpleQueue[tuple[int, str | None]]"


def run_in_pool(
    job: Callable[[str, Report], Result], levels: Sequence[str], workers: int, show: Show
) -> Iterator[Result | None]:
    """None for a job that had no room. From the first of those on, results come only when the workers have ended."""
    context = multiprocessing.get_context("spawn")
    news: SimpleQueue[tuple[int, str | None]] = context.SimpleQueue()
    Thread(target=_relay, args=(news, show), daemon=True).start()
    # Workers end when the lifeline closes, which it does however this process ends.
    their_end, lifeline = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (news, their_end))
    try:
        held_back: list[Result | None] = []
        for result in pool.map(partial(_work, job), range(len(levels)), levels):
            if result is None or held_back:
                held_back.append(result)
            else:
                yield result
        pool.shutdown()
    except BrokenExecutor:
        raise OSError("a search was killed, perhaps for want of memory; check fewer levels at once") from None
    finally:
        lifeline.close()
        pool.shutdown()
    yield from held_back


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


def _work(job: Callable[[str, Report], Result], number: int, level: str) -> Result | None:
    result = None
    with suppress(OutOfRoomError):
        result = job(level, lambda state: _news.put((number, state)))
    _news.put((number, None))
    gc.collect()  # Its model is held by cycles.
    return result

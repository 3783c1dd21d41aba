"""Runs one job for each level, on all cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from platformer.finder.progress import Report, progress

Result = TypeVar("Result")


def worker_count(jobs: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(jobs, cores)


def run_all(job: Callable[[str, Report], Result], levels: Sequence[str], in_turn: bool = False) -> Iterator[Result]:
    """Results come in the order of `levels`. `job` must be picklable, as workers are spawned afresh.

    With `in_turn`, each job runs in this process, and only once the result before it has been taken.
    """
    with progress(levels) as show:
        if in_turn or worker_count(len(levels)) <= 1:
            for number, level in enumerate(levels):
                result = job(level, partial(show, number))
                show(number, None)
                yield result
        else:
            from platformer.finder.pool import run_in_pool  # Imports multiprocessing, which takes a while.

            yield from run_in_pool(job, levels, worker_count(len(levels)), show)

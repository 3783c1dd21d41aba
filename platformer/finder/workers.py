"""Runs one job for each level, on all cores."""

import gc
import math
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from platformer.finder.allowance import PARENT_MEGABYTES, SPARE_MEGABYTES, WORKER_MEGABYTES
from platformer.finder.progress import Report, progress

Result = TypeVar("Result")
Job = Callable[[str, Report], Result]


def worker_count(jobs: int, megabytes: float = math.inf) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, int(min(jobs, cores, (megabytes - SPARE_MEGABYTES - PARENT_MEGABYTES) / WORKER_MEGABYTES)))


def run_all(
    job: Job[Result], levels: Sequence[str], workers: int, alone: Job[Result] | None = None
) -> Iterator[Result]:
    """Results come in the order of `levels`. `job` must be picklable, as workers are spawned afresh.

    With one worker, each job runs in this process, and only once the result before it has been taken. A job that has no
    room beside the others is done by `alone`, when they have ended.
    """
    with progress(levels) as show:
        results: Iterable[Result | None] = [None] * len(levels)
        if workers > 1:
            from platformer.finder.pool import run_in_pool  # Imports multiprocessing, which takes a while.

            results = run_in_pool(job, levels, workers, show)
        for number, result in enumerate(results):
            if result is None:
                if number:
                    gc.collect()  # The last level's model is held by cycles.
                result = (alone or job)(levels[number], partial(show, number))
                show(number, None)
            yield result

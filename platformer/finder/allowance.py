"""How long a search may go on, and how much memory it may take."""

import math
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import NamedTuple

DEFAULT_MEGABYTES = 500
"""For all the processes of one command."""
SPARE_MEGABYTES = 40
"""Left over, as what a model and a search take is only estimated."""
PARENT_MEGABYTES = 40
PROCESS_MEGABYTES = 60
"""What a process takes that only waits for its workers, and one that searches, before it has a model."""
WORKER_MEGABYTES = 200
"""A worker with less could not hold the model of most levels."""


class Memory(NamedTuple):
    megabytes: float = DEFAULT_MEGABYTES
    workers: int = 1
    """How many share them."""

    @property
    def room(self) -> float:
        """Megabytes for the models and searches of one worker."""
        shared = self.megabytes - SPARE_MEGABYTES - PARENT_MEGABYTES * (self.workers > 1)
        return shared / self.workers - PROCESS_MEGABYTES


class OutOfTimeError(Exception):
    """The time ran out while a model was being built."""


class OutOfRoomError(Exception):
    """A model would take more memory than there is room for."""


class Allowance:
    """A limit on the clock, on simulated ticks, or both. With ticks alone, every machine finds the same route."""

    def __init__(
        self,
        seconds: float = math.inf,
        ticks: float = math.inf,
        within: "Allowance | None" = None,
        memory: Memory = Memory(),  # noqa: B008
    ) -> None:
        self.memory: Memory = within.memory if within else memory
        self._deadline: float = min(time.monotonic() + seconds, within._deadline if within else math.inf)
        self._limit = ticks
        self._within = within
        self.ticks = 0
        """Simulated so far."""

    def spend(self, ticks: int) -> None:
        self.ticks += ticks
        if self._within:
            self._within.spend(ticks)

    def share(self, share: float) -> "Allowance":
        """So much of the time that is left."""
        return Allowance((self._deadline - time.monotonic()) * share, within=self)

    @property
    def over(self) -> bool:
        return (
            self.ticks >= self._limit or time.monotonic() >= self._deadline or bool(self._within and self._within.over)
        )

    def building(self) -> AbstractContextManager[None]:
        """Within this, `keep_within_allowance` enforces its clock and its memory."""
        return _limited(self._deadline, self.memory.room)


_limits = ContextVar("limits", default=(math.inf, math.inf))


@contextmanager
def _limited(deadline: float, megabytes: float) -> Iterator[None]:
    token = _limits.set((deadline, megabytes))
    try:
        yield
    finally:
        _limits.reset(token)


def beside_other_models(megabytes: float) -> AbstractContextManager[None]:
    """Within this, there is so much less room. Some is always left, for a model of the largest cells."""
    deadline, room = _limits.get()
    return _limited(deadline, max(room - megabytes, min(room, SPARE_MEGABYTES)))


def keep_within_allowance(model_bytes: int = 0) -> None:
    """Every long loop that builds a model calls this. Half a model is of no use, so it stops the work by raising."""
    deadline, megabytes = _limits.get()
    if time.monotonic() >= deadline:
        raise OutOfTimeError
    if model_bytes and model_bytes > megabytes * 1e6:
        raise OutOfRoomError

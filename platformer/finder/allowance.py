"""How long a search may go on."""

import math
import time


class Allowance:
    """A limit on the clock, on simulated ticks, or both. With ticks alone, every machine finds the same route."""

    def __init__(
        self,
        seconds: float = math.inf,
        ticks: float = math.inf,
        within: "Allowance | None" = None,
        memory_share: float = 1.0,
    ) -> None:
        self.memory_share: float = within.memory_share if within else memory_share
        """Of the command's memory; less when many levels are searched at once."""
        self._deadline = time.monotonic() + seconds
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
        return Allowance(self._seconds_left * share, within=self)

    @property
    def _seconds_left(self) -> float:
        own = self._deadline - time.monotonic()
        return min(own, self._within._seconds_left) if self._within else own

    @property
    def over(self) -> bool:
        return (
            self.ticks >= self._limit or time.monotonic() >= self._deadline or bool(self._within and self._within.over)
        )

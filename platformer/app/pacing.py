"""Turns display frames, at any rate, into ticks at 60 a second."""

from platformer.collision.units import TICKS_PER_SECOND

MAX_CATCH_UP = 6
"""Ticks in one frame. Past a tenth of a second the time is dropped: the player could not see it pass."""

_NEARLY_WHOLE = 0.35
"""A gap this close to a whole number of ticks is taken to be one, measured by a noisy clock."""
_SLACK = 0.8
"""How many ticks the game may be ahead of the clock, or behind it, to keep an even beat."""


class Pacer:
    """A plain accumulator runs 0, 2, 0, 2 ticks whenever a 60 Hz display's frames fall near its threshold.

    This one keeps to the display's beat for as long as the error stays within `_SLACK`, then corrects it once.
    """

    def __init__(self, now: float) -> None:
        self._last_beat = now
        self._owed = 0.0

    def ticks_due(self, now: float) -> int:
        gap = max(0.0, now - self._last_beat) * TICKS_PER_SECOND
        owed, ticks = self._owed + gap, round(gap)
        on_the_beat = ticks > 0 and abs(gap - ticks) < _NEARLY_WHOLE
        if not on_the_beat or abs(owed - ticks) >= _SLACK:
            ticks = max(0, int(owed + 1 - _SLACK))
        if ticks or on_the_beat:
            self._last_beat = now
            self._owed = owed - ticks if ticks <= MAX_CATCH_UP else 0.0
        return min(ticks, MAX_CATCH_UP)

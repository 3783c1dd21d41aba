"""Where the clock matters: near movers, and near things that have a period or a running timer."""

from platformer.collision.units import Rect
from platformer.lamplighter.run import LampRun

ZONE = 32
"""px to a side of the squares that share their list of periods."""
MOST_PERIODS = 3


class Clock:
    def __init__(self, start: LampRun, reach: float) -> None:
        self._reach = reach
        self._cycles: list[tuple[Rect, float]] = [
            (thing.bounds, thing.period) for thing in start.course.things if thing.period
        ]
        self._cycles += [(rect, mover.period) for mover in start.level.movers for rect in mover.swept_rects()]
        self._zones: dict[tuple[float, float], tuple[float, ...]] = {}

    def timers(self, run: LampRun) -> dict[int, int]:
        """Those of a run's timers whose things are within reach."""
        x, y, reach, things = run.hero.x, run.hero.y, self._reach, run.course.things
        return {index: start for index, start in run.timers.items() if _gap(things[index].rect, x, y) <= reach}

    def periods(self, x: float, y: float) -> tuple[float, ...]:
        """The periods, in ticks, of the nearest cycles within reach of a point; nearest first."""
        if not self._cycles:
            return ()
        zone = x // ZONE, y // ZONE
        periods = self._zones.get(zone)
        if periods is None:
            x, y = (zone[0] + 0.5) * ZONE, (zone[1] + 0.5) * ZONE
            near = sorted((_gap(rect, x, y), period) for rect, period in self._cycles)
            distinct = dict.fromkeys(period for distance, period in near if distance <= self._reach)
            periods = self._zones[zone] = tuple(distinct)[:MOST_PERIODS]
        return periods


def _gap(rect: Rect, x: float, y: float) -> float:
    return max(rect[0] - x, x - rect[2], rect[1] - y, y - rect[3], 0.0)

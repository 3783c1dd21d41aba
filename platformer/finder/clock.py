"""Where time matters: near movers, and near things that have a period, have a running timer, or move by themselves."""

from collections.abc import Collection, Hashable

from platformer.collision.units import Rect
from platformer.game.run import Run
from platformer.game.thing import Fixture, Thing, overrides
from platformer.game.values import rough

MOST_PERIODS = 3
MOST_NEIGHBOURS = 3


class Clock:
    def __init__(self, start: Run, reach: float, zone: float) -> None:
        """The squares of `zone` px to a side share their list of periods."""
        self._reach, self._zone = reach, zone
        things = (start.seen(thing.index) for thing in start.course.things)
        self._cycles: list[tuple[Rect, float]] = [(_range_of(thing), thing.period) for thing in things if thing.period]
        self._cycles += [(rect, mover.period) for mover in start.level.movers for rect in mover.swept_rects()]
        self._zones: dict[tuple[float, float], tuple[float, ...]] = {}

    def timers(self, run: Run) -> dict[int, int]:
        """Those of a run's timers whose things are within reach."""
        x, y, reach = run.hero.x, run.hero.y, self._reach
        return {index: start for index, start in run.timers.items() if _gap(run.seen(index).bounds, x, y) <= reach}

    def periods(self, x: float, y: float) -> tuple[float, ...]:
        """The periods, in ticks, of the nearest cycles within reach of a point; nearest first."""
        if not self._cycles:
            return ()
        zone = x // self._zone, y // self._zone
        periods = self._zones.get(zone)
        if periods is None:
            x, y = (zone[0] + 0.5) * self._zone, (zone[1] + 0.5) * self._zone
            near = sorted((_gap(rect, x, y), period) for rect, period in self._cycles)
            distinct = dict.fromkeys(period for distance, period in near if distance <= self._reach)
            periods = self._zones[zone] = tuple(distinct)[:MOST_PERIODS]
        return periods

    def neighbours(self, run: Run) -> list[Thing]:
        """The nearest things within reach that move or change by their own rules, and not by a period."""
        x, y = run.hero.x, run.hero.y
        near = [
            (distance, thing.index, thing)
            for thing in run.seen_roaming()
            if (distance := max(abs(thing.x - x), abs(thing.y - y))) <= self._reach
            and not thing.period
            and not isinstance(thing, Fixture)
            and overrides(type(thing), "tick")
        ]
        return [thing for _, _, thing in sorted(near)[:MOST_NEIGHBOURS]]


def likeness(thing: Thing, pixels: float, counters: Collection[str]) -> Hashable:
    """What tells one state of a moving thing from another."""
    discrete = {name: value for name, value in vars(thing).items() if type(value) in (int, bool, str)}
    del discrete["index"]
    return thing.x // pixels, thing.y // pixels, rough(discrete, counters)


def _range_of(thing: Thing) -> Rect:
    """All that it covers along its path."""
    left, top, right, bottom = thing.placement.rect
    path = thing.placement.path or ((0, 0),)
    xs, ys = [x - path[0][0] for x, _ in path], [y - path[0][1] for _, y in path]
    return left + min(xs), top + min(ys), right + max(xs), bottom + max(ys)


def _gap(rect: Rect, x: float, y: float) -> float:
    return max(rect[0] - x, x - rect[2], rect[1] - y, y - rect[3], 0.0)

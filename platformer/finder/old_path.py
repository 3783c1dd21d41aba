"""An old route as a guide through the edited level: where it went, what it called at, and what is now in its way."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from platformer.collision.units import Point, Rect, overlap
from platformer.finder.moves import Step
from platformer.game.run import Run
from platformer.game.thing import Thing

SAME_PLACE = 0.005
STRAY = 4.0
"""Body heights. What is nearer than the first is on the old path; what is beyond the second is far from it."""
SPEED_TICKS = 2
"""A difference in speed counts as the distance that it makes in this many ticks."""
SHOVE = 2.0
"""Each px that the crates are from their old places counts as this many of the hero's."""
SAMPLE_TICKS = 4
"""How often the path is tested for new walls. A dash through one tile takes longer."""
LIFTS = (0.4, 0.75, 1.1, 1.5, 2.2)
"""Body heights that the path is raised by, in turn, until it clears a new wall."""
RAMP = 0.05
"""Body heights a tick by which it then rises toward that wall, and falls after it."""
OVERSHOOT = 0.3
"""The share that counts of any height above a raised path."""


@dataclass(frozen=True)
class OldRoute:
    script: Sequence[Step] = ()
    path: Sequence[Point] = ()
    """Where the hero was at the start, and after each tick. Empty if that is not known."""
    shoves: Sequence[float] = ()
    """At the same moments, the px that all the crates together had gone to the right. Empty if none moved."""

    def is_left_by(self, run: Run) -> bool:
        """Whether a run is no longer just where the old one was at that tick."""
        hero = run.hero
        return run.tick < len(self.path) and math.dist((hero.x, hero.y), self.path[run.tick]) > SAME_PLACE * hero.height


def traced(start: Run, script: Sequence[Step], watch: Callable[[Run], None] = lambda run: None) -> OldRoute:
    """Play a script on this very run, and note where everything went. `watch` sees the run after each tick."""
    run, at_first = start, _crates_x(start)
    path, shoves = [(run.hero.x, run.hero.y)], [0.0]
    for buttons, ticks in script:
        for _ in range(ticks):
            run.step(buttons)
            watch(run)
            path.append((run.hero.x, run.hero.y))
            shoves.append(_crates_x(run) - at_first)
    return OldRoute(script, path, shoves if any(shoves) else ())


def _crates_x(run: Run) -> float:
    return sum(crate.left for crate in run.world.crates)


class Call(NamedTuple):
    """A thing that the hero must get to, about when the old route did."""

    tick: int
    thing: Thing
    gap: float
    """Body heights between the thing and the old path."""
    is_target: bool
    """If not, it is a key or a switch, and a touch is enough."""


class OldPath:
    def __init__(self, start: Run, old: OldRoute, targets: Sequence[Thing]) -> None:
        self._start, self._points, self._body = start, old.path, start.hero.tuning.height
        self._shoves, self._crates_at_first = old.shoves, _crates_x(start)
        calls = [*(self._call(thing, True) for thing in targets), *self._keys_and_switches(targets)]
        self.calls = sorted(calls, key=lambda call: call.tick)
        self._lifts = self._find_lifts()

    def calls_made(self, run: Run, before: int) -> int:
        """How many of the calls a run has made, in their order, given how many it had made a tick ago."""
        for call in self.calls[before:]:
            if not (run.has_reached(call.thing) if call.is_target else run.overlaps(call.thing.reach)):
                break
            before += 1
        return before

    def gaps(self, run: Run, ticks: Iterable[int]) -> Iterator[float]:
        """How unlike the old run at each of these ticks this one is, in body heights."""
        hero, points, lifts, body = run.hero, self._points, self._lifts, self._body
        x, y, vx, vy = hero.x, hero.y, hero.x - hero.motion.last_x, hero.y - hero.motion.last_y
        shoves = self._shoves
        shove = _crates_x(run) - self._crates_at_first if shoves else 0.0
        for tick in ticks:
            (old_x, old_y), (last_x, last_y) = points[tick], points[tick - (tick > 0)]
            gap = (
                abs(x - old_x)
                + SPEED_TICKS * abs(vx - old_x + last_x)
                + (SHOVE * abs(shove - shoves[tick]) if shoves else 0)
            )
            if lift := lifts.get(tick):
                below = y - old_y + lift
                yield (gap + max(below, -OVERSHOOT * below)) / body
            else:
                yield (gap + abs(y - old_y) + SPEED_TICKS * abs(vy - old_y + last_y)) / body

    def distance(self, rect: Rect, feet: Point) -> float:
        """In body heights, from a hero who stands there."""
        (left, top, right, bottom), (x, y) = rect, feet
        across = max(left - x, x - right) - self._start.hero.width / 2
        return math.hypot(max(across, 0), max(top - y, y - self._body - bottom, 0)) / self._body

    def _call(self, thing: Thing, is_target: bool) -> Call:
        """At the first tick when the path is nearest to it."""
        left, top, right, bottom = reach = thing.reach
        margin = (STRAY + 1) * self._body
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
        near = (tick for tick, (x, y) in enumerate(self._points) if left < x < right and top < y < bottom)
        gap, tick = min(((self.distance(reach, self._points[tick]), tick) for tick in near), default=(math.inf, 0))
        return Call(tick, thing, gap, is_target)

    def _keys_and_switches(self, targets: Sequence[Thing]) -> Iterator[Call]:
        """The things on the path that open a solid, or that the hero keeps in mind. A new jump could skip them."""
        start = self._start
        for thing in filter(start.has, start.course.things) if start.course.switches else ():
            if thing in targets or thing.index in start.course.switches or (call := self._call(thing, False)).gap:
                continue
            run = start.copy()
            run.hero.teleport(thing.x, thing.y)
            run.step(0)
            if run.world.off != start.world.off or run.memory != start.memory:
                yield call

    def _find_lifts(self) -> dict[int, float]:
        """By tick, the px that the path must be raised by to pass over what now lies on it."""
        world, tuning = self._start.course.world, self._start.hero.tuning
        world = world.varied(off=frozenset(range(len(world.switched))))
        half_width, height = tuning.width / 4, tuning.crouch_height or tuning.height
        movers = [rect for mover in self._start.level.movers for rect in mover.swept_rects()]

        def is_blocked(x: float, y: float) -> bool:
            """Whether the middle of a body is in a wall or a hazard. Movers do not count: they move on."""
            left, top, right, bottom = middle = x - half_width, y - height * 3 / 4, x + half_width, y - height / 4
            kinds = ("solid", "hazard")
            is_in = any(world.overlaps(left, top, right - left, bottom - top, kind) for kind in kinds)
            return is_in and not any(overlap(middle, rect) for rect in movers)

        lifts: dict[int, float] = {}
        for tick in range(0, len(self._points), SAMPLE_TICKS):
            x, y = self._points[tick]
            if is_blocked(x, y):
                lift = next((lift for lift in LIFTS if not is_blocked(x, y - lift * self._body + height / 4)), 0.0)
                reach = int(lift / RAMP) + SAMPLE_TICKS
                for near in range(tick - reach, tick + reach + 1):
                    raised = (lift - RAMP * max(0, abs(near - tick) - SAMPLE_TICKS)) * self._body
                    lifts[near] = max(lifts.get(near, 0.0), raised)
        return lifts

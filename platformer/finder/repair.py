"""Repairs an old route after a small edit. The path that it took guides the search, so no model need be built."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from platformer.collision.units import Point, Rect
from platformer.finder.allowance import Allowance
from platformer.finder.frontier import Frontier
from platformer.finder.moves import HOLD, RESTING, Step, effort, may_end, steps
from platformer.finder.trail import Lead, Link
from platformer.game.run import Run
from platformer.game.thing import Thing

SPARE_TICKS = 10_000
"""What a repair may simulate, beyond the length of the route. After that, building the model is the quicker way."""
ON_PATH = 0.02
STRAY = 4.0
"""In body heights: the gap of a run that is still exactly on the old path, and of one that has left it."""
SPEED_TICKS = 3
"""A difference in speed counts as the distance that it makes in this many ticks."""
OFF_PATH = 15.0
"""Ticks charged for each body height between the hero and the path."""
LATE = 2.0
"""Ticks charged for each tick that he is behind the old run, or ahead of it: movers will not wait for him."""
OUT_OF_STEP = 0.03
"""Body heights added to a gap for each such tick, so that a wait brings the two runs back into step."""
LOOK_BACK, LOOK_AHEAD = 6, 24
"""Ticks of the old route that a step's end is compared with."""
GREED = 5.0
"""The weight of the estimate against the ticks already spent."""
PUT_OFF = 15.0
"""What a state's other steps lose in priority, once one step has gone well enough."""
PATCH = 0.75
"""Body heights. Visits are counted together over a square of this size."""


@dataclass(frozen=True)
class OldRoute:
    script: Sequence[Step] = ()
    path: Sequence[Point] = ()
    """Where the hero was at the start, and after each tick. A saved replay does not have this."""


Waiting = tuple[Link, Run, int, float, int]
"""A state, the tick of the old route that is most like it, its estimate, and how many of its steps were tried."""


class Repair:
    """A best-first search that plays the old buttons wherever they keep the hero on the old path."""

    def __init__(
        self,
        start: Run,
        old: OldRoute,
        targets: Iterable[Thing],
        ends: Iterable[Thing],
        fatal: frozenset[str],
        reached: Callable[[Run], bool],
    ) -> None:
        """Each of the `targets` must be reached at about the place where the old path came nearest to it."""
        self._start, self._path, self._fatal, self._reached = start, old.path, fatal, reached
        self._body = start.hero.tuning.height
        self._old = [(buttons, left) for buttons, ticks in old.script for left in range(ticks, 0, -1)]
        """For each tick: the buttons, and how much longer they were held."""
        self._last = len(self._old)
        self._calls = sorted(((*self._nearest_pass(thing), thing) for thing in targets), key=lambda call: call[0])
        self._end = min(ends, key=lambda thing: self._distance(thing.reach, old.path[-1]), default=None)
        self._queue = Frontier[Waiting]()
        self._seen: set[Hashable] = set()

    def search(self, leads: Iterable[Lead], allowance: Allowance) -> Lead | None:
        """`leads` are the states that the old buttons now give. Returns the end of a way that works."""
        if any(gap > STRAY * self._body for _, gap, _ in self._calls):
            return None
        self._offer(Link(self._start), self._start, 0)
        for link, run in leads:
            if run.outcome or run.tick > self._due(run)[0] or self._gap(run, run.tick) > ON_PATH:
                break
            link.cost = run.tick
            self._offer(link, run, run.tick)
        allowance = Allowance(ticks=self._last + SPARE_TICKS, within=allowance)
        while not allowance.over and (state := self._queue.take()):
            if end := self._expand(state, allowance):
                return end
        return None

    def _expand(self, state: Waiting, allowance: Allowance) -> Lead | None:
        link, before, at, estimate, tried = state
        for number, (buttons, ticks) in enumerate(self._steps(link, before, at)[tried:], tried):
            allowance.spend(ticks)
            run = before.copy()
            for tick in range(1, ticks + 1):
                run.step(buttons)
                if run.events and not self._fatal.isdisjoint(run.events):
                    break
                if self._reached(run) and may_end(link.buttons, buttons, tick):
                    return Link(run, link, (buttons, tick)), run
                if run.outcome:
                    break
            else:
                cost = link.cost + ticks + (effort(link.buttons, buttons) / HOLD if number else 0)
                left = self._offer(Link(run, link, (buttons, ticks), cost), run, at + ticks)
                if left <= estimate + ticks:
                    self._queue.put_back((link, before, at, estimate, number + 1), PUT_OFF)
                    break
        return None

    def _steps(self, link: Link, run: Run, at: int) -> list[Step]:
        """The old buttons come first."""
        hero, (buttons, left) = run.hero, self._old[min(at, self._last - 1)]
        may_be_short = buttons == link.buttons and link.parent is not None
        as_before = buttons, HOLD if left >= 2 * HOLD else left if may_be_short else max(left, HOLD)
        footing = hero.grounded or hero.state in RESTING
        nearby = self._old[max(0, at - LOOK_AHEAD) : at + LOOK_AHEAD]
        others = steps(
            link.buttons,
            (HOLD,),
            grounded=hero.grounded,
            can_jump=footing or hero.motion.coyote > 0 or hero.motion.air_jumps > 0,
            can_kick=hero.state == "wall_slide",
            lifting=not footing and hero.vy < hero.tuning.apex_speed,
            can_dash=hero.can_dash and hero.tuning.dash,
            can_drop=False,
            can_climb=False,
            can_wait=False,
            more=tuple(dict.fromkeys((buttons, HOLD) for buttons, _ in nearby)),
        )
        return list(dict.fromkeys((as_before, *others)))

    def _offer(self, link: Link, run: Run, expected: int) -> float:
        """Queue a state, unless one like it has been. Returns its estimate; infinite if it was not queued."""
        hero, body, (due, thing) = run.hero, self._body, self._due(run)
        at = min(expected, due)
        if (gap := self._gap(run, at)) > ON_PATH or at != run.tick:
            ticks = range(max(0, at - LOOK_BACK - link.ticks), min(at + LOOK_AHEAD, due) + 1)
            at = min(ticks, key=lambda tick: self._gap(run, tick) + OUT_OF_STEP * abs(tick - run.tick))
            gap = self._gap(run, at)
        key = run.tick, due, link.buttons, hero.can_dash, round(link.x / body, 2), round(link.y / body, 2), hero.vy // 9
        if gap > STRAY or key in self._seen:
            return math.inf
        self._seen.add(key)
        left = self._last - at + OFF_PATH * gap
        if thing and at >= due - LOOK_BACK and run.has(thing):
            left = self._last - due + OFF_PATH * self._distance(run.seen(thing.index).reach, (link.x, link.y)) / body
        patch = link.x // (PATCH * body), link.y // (PATCH * body), due, hero.state, at // LOOK_AHEAD
        left += LATE * abs(run.tick - at)
        self._queue.put((link, run, at, left, 0), link.cost + GREED * left, patch, 0)
        return left

    def _due(self, run: Run) -> tuple[int, Thing | None]:
        """The next thing to reach, and the tick of the old route that a run cannot be past without it."""
        for tick, _, thing in self._calls:
            if not run.has_reached(thing):
                return min(tick + 2 * HOLD, self._last), thing
        return self._last, self._end

    def _gap(self, run: Run, tick: int) -> float:
        """How unlike the old run at that tick this one is, in body heights."""
        hero, (x, y), (last_x, last_y) = run.hero, self._path[tick], self._path[max(0, tick - 1)]
        dx, dy = hero.x - x, hero.y - y
        last_dx, last_dy = hero.motion.last_x - last_x, hero.motion.last_y - last_y
        return (abs(dx) + abs(dy) + SPEED_TICKS * (abs(dx - last_dx) + abs(dy - last_dy))) / self._body

    def _nearest_pass(self, thing: Thing) -> tuple[int, float]:
        """The first tick at which the old path is nearest to a thing, and the px between them."""
        left, top, right, bottom = reach = thing.reach
        margin = (STRAY + 1) * self._body
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
        near = (tick for tick, (x, y) in enumerate(self._path) if left < x < right and top < y < bottom)
        gap, tick = min(((self._distance(reach, self._path[tick]), tick) for tick in near), default=(math.inf, 0))
        return tick, gap

    def _distance(self, rect: Rect, feet: Point) -> float:
        (left, top, right, bottom), (x, y) = rect, feet
        across = max(left - x, x - right) - self._start.hero.width / 2
        return math.hypot(max(across, 0), max(top - y, y - self._body - bottom, 0))

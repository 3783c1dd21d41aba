"""Repairs an old route after a small edit. The path that it took guides the search, so no model need be built."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from platformer.controller.buttons import LEFT, RIGHT
from platformer.finder.allowance import Allowance
from platformer.finder.frontier import Frontier
from platformer.finder.moves import HOLD, RESTING, Step, effort, may_end, steps
from platformer.finder.old_path import STRAY, OldPath, OldRoute
from platformer.finder.trail import Lead, Link
from platformer.game.run import Run
from platformer.game.thing import Thing

SPARE_TICKS = 10_000
"""What a repair may simulate, beyond the length of the route. After that, building the model is the quicker way."""
RUN_UP = 20
"""Steps. A new way may branch off so far before the hero leaves the old path."""
ON_PATH = 0.02
"""Body heights. With a smaller gap, a run is exactly on the old path."""
OFF_PATH = 15.0
"""Ticks charged for each body height between the hero and the path."""
MOST_LAG = 12
"""Each tick that he is behind the old run, or ahead of it, is charged up to this many: movers will not wait for him.

Beyond that he has missed them anyway, and a detour must not seem ever worse for being slow.
"""
OUT_OF_STEP = 0.02
"""Body heights added to a gap for each such tick, so that a wait brings the two runs back into step."""
LOOK_BACK, LOOK_AHEAD = 6, 24
"""Ticks of the old route that a step's end is compared with."""
GREED = 5.0
"""The weight of the estimate against the ticks already spent."""
WELL_ENOUGH = 3.0
PUT_OFF = 40.0
"""If a step adds less than the first to the estimate, for each tick, the others lose the second in priority."""
STAGE = 24
PATCH = 0.75
"""Visits are counted over so many ticks of the old route, and within those over a square of so many body heights.

So a search that is stuck goes back over earlier stages, where the cause may lie.
"""
ALIKE = 0.02
"""Body heights. At one tick, states that are this close count as one."""


class Waiting(NamedTuple):
    link: Link
    run: Run
    at: int
    """The tick of the old route that is most like it."""
    calls_made: int
    estimate: float
    tried: int = 0
    """How many of its steps."""


class Repair:
    """A best-first search that plays the old buttons wherever they keep the hero on the old path."""

    def __init__(
        self,
        start: Run,
        old: OldRoute,
        targets: Sequence[Thing],
        ends: Iterable[Thing],
        fatal: frozenset[str],
        reached: Callable[[Run], bool],
    ) -> None:
        self._start, self._route, self._fatal, self._reached = start, old, fatal, reached
        self._path = path = OldPath(start, old, targets)
        self._body = start.hero.tuning.height
        self._old = [(buttons, left) for buttons, ticks in old.script for left in range(ticks, 0, -1)]
        """For each tick: the buttons, and how much longer they were held."""
        self._last = len(self._old)
        self._end = min(ends, key=lambda thing: path.distance(thing.reach, old.path[-1]), default=None)
        end_gap = path.distance(self._end.reach, old.path[-1]) if self._end and not self._end.period else 0.0
        self._is_astray = max([end_gap, *(call.gap for call in path.calls)]) > STRAY
        self._queue = Frontier[Waiting]()
        self._seen: set[Hashable] = set()

    def search(self, leads: Iterable[Lead], allowance: Allowance) -> Lead | None:
        """`leads` are the states that the old buttons now give. Returns the end of a way that works."""
        calls, made = self._path.calls, 0
        if self._is_astray:
            return None
        kept = [(Link(self._start), self._start, made)]
        for link, run in leads:
            while made < len(calls) and not calls[made].is_target and calls[made].tick <= run.tick:
                made += 1  # The touch may have been between two leads.
            made = self._path.calls_made(run, made)
            if run.outcome or run.tick > self._due(made)[0] or self._route.is_left_by(run):
                break
            link.cost = run.tick
            kept.append((link, run, made))
        for link, run, made in kept[-RUN_UP:]:
            self._offer(link, run, run.tick, made)
        allowance = Allowance(ticks=self._last + SPARE_TICKS, within=allowance)
        while not allowance.over and (state := self._queue.take()):
            if end := self._expand(state, allowance):
                return end
        return None

    def _expand(self, state: Waiting, allowance: Allowance) -> Lead | None:
        link, before, at, _, estimate, tried = state
        for number, (buttons, ticks) in enumerate(self._steps(link, before, at)[tried:], tried):
            allowance.spend(ticks)
            run, made = before.copy(), state.calls_made
            for tick in range(1, ticks + 1):
                run.step(buttons)
                if run.events and not self._fatal.isdisjoint(run.events):
                    break
                if self._reached(run) and may_end(link.buttons, buttons, tick):
                    return Link(run, link, (buttons, tick)), run
                if run.outcome:
                    break
                made = self._path.calls_made(run, made)
            else:
                cost = link.cost + ticks + (effort(link.buttons, buttons) / HOLD if number else 0)
                left = self._offer(Link(run, link, (buttons, ticks), cost), run, at + ticks, made)
                if left <= estimate + WELL_ENOUGH * ticks:
                    self._queue.put_back(state._replace(tried=number + 1), PUT_OFF)
                    break
        return None

    def _steps(self, link: Link, run: Run, at: int) -> list[Step]:
        """The old buttons come first, and then those that steer the same way."""
        hero, (buttons, left) = run.hero, self._old[min(at, self._last - 1)]
        may_be_short = buttons == link.buttons and link.parent is not None
        as_before = buttons, HOLD if left >= 2 * HOLD else left if may_be_short else max(left, HOLD)
        tuning, footing = hero.tuning, hero.grounded or hero.state in RESTING
        by_wall = not footing and any(hero.box.wall_beside(side, tuning.wall_reach) for side in (-1, 1))
        nearby = self._old[max(0, at - LOOK_AHEAD) : at + LOOK_AHEAD]
        others = steps(
            link.buttons,
            (HOLD,),
            grounded=hero.grounded,
            can_jump=footing or hero.motion.coyote > 0 or hero.motion.air_jumps > 0,
            can_kick=by_wall and tuning.wall_jump,
            lifting=not footing and hero.vy < tuning.apex_speed and not hero.motion.dashing,
            can_dash=hero.can_dash and tuning.dash,
            can_drop=False,
            can_climb=False,
            can_wait=False,
            more=tuple(dict.fromkeys((buttons, HOLD) for buttons, _ in nearby)),
        )
        onward = sorted(others, key=lambda step: bool((step[0] ^ buttons) & (LEFT | RIGHT)))
        return list(dict.fromkeys((as_before, *onward)))

    def _offer(self, link: Link, run: Run, expected: int, made: int) -> float:
        """Queue a state, unless one like it has been. Returns its estimate; infinite if it was not queued."""
        hero, body, path, (due, thing) = run.hero, self._body, self._path, self._due(made)
        at = min(expected, due)
        if (gap := next(path.gaps(run, [at]))) > ON_PATH or at != run.tick:
            ticks = range(max(0, at - LOOK_BACK - link.ticks), min(at + LOOK_AHEAD, due) + 1)
            gaps = zip(ticks, path.gaps(run, ticks), strict=True)
            _, at, gap = min((gap + OUT_OF_STEP * abs(tick - run.tick), tick, gap) for tick, gap in gaps)
        place = link.x // (ALIKE * body), link.y // (ALIKE * body)
        key = run.tick, made, link.buttons, hero.can_dash, place, hero.vy // 9, gap < ON_PATH
        if gap > STRAY or key in self._seen:
            return math.inf
        self._seen.add(key)
        left = self._last - at + OFF_PATH * gap
        if thing and at >= due - LOOK_BACK and run.has(thing):
            left = self._last - due + OFF_PATH * path.distance(run.seen(thing.index).reach, (link.x, link.y))
        left += min(abs(run.tick - at), MOST_LAG)
        stage, patch = (made, at // STAGE), (link.x // (PATCH * body), link.y // (PATCH * body), hero.state)
        self._queue.put(Waiting(link, run, at, made, left), link.cost + GREED * left, stage, patch)
        return left

    def _due(self, calls_made: int) -> tuple[int, Thing | None]:
        """The next thing to reach, and the tick of the old route that a run cannot be past without it."""
        if calls_made == len(self._path.calls):
            return self._last, self._end
        call = self._path.calls[calls_made]
        return min(call.tick + 2 * HOLD, self._last), call.thing

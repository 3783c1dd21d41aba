"""Best-first search over copies of the real simulation."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from platformer.controller.buttons import ARROWS, DASH
from platformer.finder.allowance import Allowance
from platformer.finder.clock import Clock, likeness
from platformer.finder.extras import Extras
from platformer.finder.frontier import Frontier
from platformer.finder.goals import Goal
from platformer.finder.guide import BY_LADDER, BY_WALL, ON_ONE_WAY
from platformer.finder.moves import HOLD, LONG_WAIT, RESTING, Resolution, Step, effort, may_end, steps
from platformer.finder.tour import NO_WAY
from platformer.finder.trail import Lead, Link
from platformer.game.run import Run

MOST_GROWTH_IN_AIR = 30.0
"""Ticks. The most that an estimate grows in one step through the air, where rounding misleads the model most."""
GROWTH_WITH_NO_WAY = 150.0
"""What it grows by where the model sees no way on at all."""
ON_PLAN = 0.7
"""A step goes to plan if it takes this share of its ticks off the estimate."""
PUT_OFF = 5.0
"""What the steps that were put off lose in priority."""
ZONE = 32
"""px to a side of the squares that share their list of periods."""
LONGEST_WATCH = 24
"""Long waits that are told apart beside a thing that moves by its own rules."""
PATCH = 16
MOMENT = 20
"""The px, and the ticks of the nearest cycle, over which visits are counted together."""
CREEP = 1.0
"""px. A step that goes this far is getting somewhere."""
SOONER = 24
"""Ticks. A state is tried again if it is reached this much more cheaply."""
MAX_WAITING = 20_000
MAX_SEEN = 150_000
"""Past either, a search forgets states to stay within memory, and can no longer claim to have tried them all."""
SEARCH_MEGABYTES = 340
"""What the searches of one goal take at those limits."""
LEAST_SHARE = 0.05


class Weights(NamedTuple):
    greed: float
    """The weight of the estimate against the ticks already spent. At 1, routes are shortest, and slow to find."""
    patience: float
    """The share of its ticks that standing still is charged, where the clock matters."""


GRADUAL = ("slide", "swim")
FINER = 4
"""In these states, and on ice, speed changes slowly and matters more, so it is told apart this much more finely."""
HASTY = Weights(greed=2.5, patience=0.1)


Waiting = tuple[Link, Run, float, int]
"""A state, its estimate, and how many of its steps have been tried."""


class Search:
    def __init__(
        self,
        goal: Goal,
        start: Run,
        resolution: Resolution,
        weights: Weights = HASTY,
        far_enough: Callable[[Run], bool] | None = None,
    ) -> None:
        """With `far_enough`, the search also ends at the first state on the way to the goal that passes it."""
        scale = goal.guide.scale
        self.goal, self.resolution, self._far_enough = goal, resolution.scaled(scale), far_enough
        self._patch, self._creep = PATCH * scale, CREEP * scale
        self._counters, self._extras = goal.survey.deeds.counters, Extras(goal.survey)
        self._greed, self._patience = weights
        self._clock = Clock(start, self.resolution.reach, ZONE * scale)
        self._queue = Frontier[Waiting]()
        self._seen: dict[Hashable, tuple[Link, float, float]] = {}
        self._kinds: dict[Hashable, Hashable] = {}
        """Each discrete state once, for the keys to share."""
        self._found: Link | None = None
        self.complete = True
        """No state has been forgotten."""
        self.ground: set[tuple[int, int]] = set()
        """Where the character has stood, to the px."""
        self.best: Lead = Link(start), start
        """The state on the ground that seems nearest to the goal."""
        self.least = math.inf
        """The estimate at `best`."""

    @property
    def exhausted(self) -> bool:
        return not self._queue

    def adopt(self, lead: Lead) -> None:
        """Queue a state that was reached elsewhere: the start, or one on another search's way."""
        self._offer(*lead, math.inf)

    def advance(self, allowance: Allowance) -> Link | None:
        """Search until the goal is reached, the allowance is spent or no state is left."""
        room = allowance.memory.room - self.goal.guide.megabytes
        share = min(max(room / SEARCH_MEGABYTES, LEAST_SHARE), 1)
        while not self._found and not allowance.over and (state := self._queue.take()):
            self._expand(state, allowance)
            if len(self._queue) > MAX_WAITING * share:
                self._queue.prune()
                self.complete = False
            if len(self._seen) > MAX_SEEN * share:
                self._seen, self._kinds, self.complete = {}, {}, False
        return self._found

    def _expand(self, state: Waiting, allowance: Allowance) -> None:
        """Try the steps from a state. If carrying on goes to plan, the others are put off."""
        link, run, estimate, tried = state
        character = run.hero
        footing = character.grounded or character.state in RESTING
        can_wait = footing and bool(
            self._clock.periods(link.x, link.y)
            or (run.timers and self._clock.timers(run))
            or character.box.world.awake
            or self._clock.neighbours(run)
            or self.goal.is_timed
        )
        choices = self._steps(link, run, footing, can_wait)
        for number, step in enumerate(choices[tried:], tried):
            buttons, ticks = step
            allowance.spend(ticks)
            if after := self._play(link, run, step):
                cost = ticks * self._patience if can_wait and not buttons else ticks + effort(link.buttons, buttons)
                left = self._offer(Link(after, link, step, link.cost + cost), after, estimate)
                on_plan = not number and buttons == link.buttons and left <= estimate - ON_PLAN * ticks
                if on_plan and not _could_slide(run, after):
                    self._queue.put_back((link, run, estimate, 1), PUT_OFF)
                    return
            elif self._found:
                return

    def _play(self, link: Link, run: Run, step: Step) -> Run | None:
        """The state after a step, unless the step ends the route, well or badly."""
        goal, (buttons, ticks) = self.goal, step
        run, test = run.copy(), goal.test
        for tick in range(1, ticks + 1):
            run.step(buttons)
            if run.events and not goal.fatal.isdisjoint(run.events):
                return None
            if run.outcome or test:
                if self._may_stop(link, run, buttons, tick) and goal.reached(run):
                    self._found = Link(run, link, (buttons, tick), link.cost + tick)
                if run.outcome or self._found:
                    return None
        if self._far_enough and self._far_enough(run):
            self._found = Link(run, link, step, link.cost + ticks)
            return None
        return run

    @staticmethod
    def _may_stop(link: Link, run: Run, buttons: int, tick: int) -> bool:
        """Where the run goes on, other buttons may follow, so these must have been held for long enough."""
        if run.outcome:
            return may_end(link.buttons, buttons, tick)
        return tick >= HOLD or (buttons == link.buttons and link.parent is not None)

    def _steps(self, link: Link, run: Run, footing: bool, can_wait: bool) -> tuple[Step, ...]:
        hero, resolution = run.hero, self.resolution
        motion, near = hero.motion, self.goal.guide.surroundings(hero)
        tuning, thorough, vy = motion.tuning, resolution.thorough, hero.vy
        by_wall = bool(near & BY_WALL)
        just_left_ground = link.parent is not None and vy >= 0 and abs(link.parent.y - link.y) < self._patch / 4
        return steps(
            link.buttons,
            resolution.holds,
            grounded=hero.grounded,
            can_jump=footing or just_left_ground or motion.air_jumps > 0 or (thorough and by_wall),
            can_kick=by_wall and tuning.wall_jump and not footing,
            lifting=not footing and vy < tuning.apex_speed and not motion.dashing,
            can_dash=motion.can_dash and tuning.dash,
            can_drop=footing and tuning.drop and (thorough or bool(near & ON_ONE_WAY)),
            can_climb=tuning.climb and bool(near & BY_LADDER),
            can_wait=can_wait,
            more=self._extras.steps(run, by_wall, thorough) if motion.moves or self._extras.any else (),
        )

    def _near_hero(self, link: Link, run: Run) -> tuple[tuple[Hashable, ...], int]:
        """The timers, crates and moving things that matter here, and how long the hero has stood waiting on them."""
        timers, neighbours = self._clock.timers(run), self._clock.neighbours(run)
        pixels, waited = self.resolution.pixels, 0
        if timers and not link.buttons:
            waited = (run.tick - max(timers.values())) // self.resolution.phase
        elif neighbours and not link.buttons:
            waited = run.tick // LONG_WAIT % LONGEST_WATCH
        crates = [(crate.left // pixels, crate.top // pixels) for crate in run.world.crates]
        things = [likeness(thing, 2 * pixels, self._counters) for thing in neighbours]
        return (*timers, *crates, *things), waited

    def _is_new(self, key: Hashable, link: Link, fuel: float) -> bool:
        cost = link.cost
        if earlier := self._seen.get(key):
            owner, least_cost, most_fuel = earlier
            # A slow climb or walk can take two steps to leave its cell.
            creeping = owner is link.parent and abs(link.x - owner.x) + abs(link.y - owner.y) > self._creep
            creeping = creeping and link.buttons == owner.buttons
            if not creeping and cost > least_cost - SOONER and fuel < most_fuel + self.resolution.fuel:
                return False
            cost, fuel = min(cost, least_cost), max(fuel, most_fuel)
        self._seen[key] = link, cost, fuel
        return True

    def _offer(self, link: Link, run: Run, previous_estimate: float) -> float:
        """Queue a state, unless one like it has been. Returns its estimate; infinite if it was not queued."""
        hero, resolution, goal = run.hero, self.resolution, self.goal
        x, y, pixels, speed = link.x, link.y, resolution.pixels, resolution.speed
        periods, progress = self._clock.periods(x, y), run.progress(self._counters)
        near, waited = self._near_hero(link, run) if run.timers or run.seen_roaming() else ((), 0)
        discrete = progress, goal.blows_left(run), hero.key(), near, goal.is_timed and run.tick // HOLD
        state = hero.state if hero.motion.move or not hero.grounded else ""
        grip = hero.box.grip if hero.box.world.has_surfaces and hero.grounded else 1.0
        held = link.buttons & ~(ARROWS | DASH)
        if state in GRADUAL or grip < 1:
            # One step changes little here, so the first way that was tried would stand for all the others.
            speed, held = speed / FINER, link.buttons
        # The offsets keep floors, and standing still, away from the edges of cells.
        motion = int(x // pixels), int((y + 1) // pixels), round(hero.vx / speed), int(hero.vy // speed)
        phases = (int(run.tick % period) // resolution.phase for period in periods)
        key = *motion, held, self._kinds.setdefault(discrete, discrete), waited, *phases
        if not self._is_new(key, link, getattr(run, goal.fuel) if goal.fuel else 0):
            return math.inf

        situation, settled = goal.situation(run, progress), hero.grounded or state == "swim"
        estimate = goal.ticks_left(run, situation, math.inf if settled else previous_estimate + MOST_GROWTH_IN_AIR)
        if settled:
            self.ground.add((round(x), round(y)))
        if estimate < self.least and (settled or goal.survey.in_one_flight):
            self.least, self.best = estimate, (link, run)
        if estimate == math.inf:
            estimate = min(previous_estimate + GROWTH_WITH_NO_WAY, NO_WAY)
        # Each step of a wait is a moment of its own, or waiting would crowd itself out.
        waiting = link.ticks == LONG_WAIT and not link.buttons
        patch = x // self._patch, y // self._patch, waiting, state, hero.can_dash, situation.facts, situation.blows_left
        moment = run.tick % periods[0] // (HOLD if waiting else MOMENT) if periods else (waited, len(near))
        self._queue.put((link, run, estimate, 0), link.cost + self._greed * estimate, patch, moment)
        return estimate


def _could_slide(before: Run, after: Run) -> bool:
    """Running down a slope goes to plan, but a slide may be what the way ahead needs."""
    hero = after.hero
    return bool(hero.tuning.crouch_height) and hero.y > before.hero.y + 1 and hero.state == "run"

"""Best-first search over copies of the real simulation."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from platformer.controller.buttons import JUMP
from platformer.finder.budget import Budget
from platformer.finder.clock import Clock
from platformer.finder.frontier import Frontier
from platformer.finder.goals import Goal
from platformer.finder.moves import HOLD, LONG_WAIT, Resolution, Step, effort, steps
from platformer.finder.tour import NO_WAY
from platformer.finder.trail import Lead, Node
from platformer.lamplighter.run import LampRun

DOUBT = 30.0
"""Ticks. The most that an estimate grows in one step through the air, where rounding misleads the model most."""
DESPAIR = 150.0
"""What it grows by where the model sees no way on at all."""
ON_PLAN = 0.7
"""A step goes to plan if it takes this share of its ticks off the estimate."""
SECOND_THOUGHT = 5.0
"""What the steps that were put off lose in priority."""
PATCH = 16
MOMENT = 20
"""The px, and the ticks of the nearest cycle, over which visits are counted together."""
CREEP = 1.0
"""px. A step that goes this far is getting somewhere."""
SOONER = 24
"""Ticks. A state is tried again if it is reached this much more cheaply."""
MAX_WAITING = 60_000
MAX_SEEN = 400_000
"""Past either, a search forgets states to stay within memory, and can no longer claim to have tried them all."""


class Temper(NamedTuple):
    greed: float
    """The weight of the estimate against the ticks already spent. At 1, routes are shortest, and slow to find."""
    patience: float
    """The share of its ticks that standing still is charged, where the clock matters."""


HASTY = Temper(greed=2.5, patience=0.1)


Waiting = tuple[Node, LampRun, float, int]
"""A state, its estimate, and how many of its steps have been tried."""


class Search:
    def __init__(
        self,
        goal: Goal,
        start: LampRun,
        resolution: Resolution,
        temper: Temper = HASTY,
        far_enough: Callable[[LampRun], bool] | None = None,
    ) -> None:
        """With `far_enough`, the search also ends at the first state on the way to the goal that passes it."""
        self.goal, self.resolution, self._far_enough = goal, resolution, far_enough
        self._greed, self._patience = temper
        self._clock = Clock(start, resolution.reach)
        self._queue = Frontier[Waiting]()
        self._seen: dict[Hashable, tuple[Node, float, float]] = {}
        self._kinds: dict[Hashable, Hashable] = {}
        """Each discrete state once, for the keys to share."""
        self._found: Node | None = None
        self.complete = True
        """No state has been forgotten."""
        self.ground: set[tuple[int, int]] = set()
        """Where the character has stood, to the px."""
        self.best: Lead = Node(start), start
        """The state on the ground that seems nearest to the goal."""
        self.least = math.inf
        """The estimate at `best`."""

    @property
    def exhausted(self) -> bool:
        return not self._queue

    def adopt(self, lead: Lead) -> None:
        """Queue a state that was reached elsewhere: the start, or one on another search's way."""
        self._offer(*lead, math.inf)

    def advance(self, budget: Budget) -> Node | None:
        """Search until the goal is reached, the budget is spent or no state is left."""
        while not self._found and not budget.over and (state := self._queue.take()):
            self._expand(state, budget)
            if len(self._queue) > MAX_WAITING * budget.memory_share:
                self._queue.prune()
                self.complete = False
            if len(self._seen) > MAX_SEEN * budget.memory_share:
                self._seen, self._kinds, self.complete = {}, {}, False
        return self._found

    def _expand(self, state: Waiting, budget: Budget) -> None:
        """Try the steps from a state. If carrying on goes to plan, the others are put off."""
        node, run, estimate, tried = state
        character = run.hero
        can_wait = (character.grounded or character.state == "climb") and bool(
            self._clock.periods(character.x, character.y) or (run.timers and self._clock.timers(run))
        )
        choices = self._steps(node, run, can_wait)
        for number, step in enumerate(choices[tried:], tried):
            buttons, ticks = step
            budget.spend(ticks)
            if after := self._play(node, run, step):
                cost = ticks * self._patience if can_wait and not buttons else ticks + effort(node.buttons, buttons)
                left = self._offer(Node(after, node, step, node.cost + cost), after, estimate)
                if not number and buttons == node.buttons and left <= estimate - ON_PLAN * ticks:
                    self._queue.put_back((node, run, estimate, 1), SECOND_THOUGHT)
                    return
            elif self._found:
                return

    def _play(self, node: Node, run: LampRun, step: Step) -> LampRun | None:
        """The state after a step, unless the step ends the route, well or badly."""
        goal, (buttons, ticks) = self.goal, step
        run = run.copy()
        for tick in range(1, ticks + 1):
            run.step(buttons)
            if run.events:
                if not goal.fatal.isdisjoint(run.events):
                    return None
                if goal.reached(run):
                    if tick >= HOLD or buttons == node.buttons:
                        self._found = Node(run, node, (buttons, tick), node.cost + tick)
                    return None
        if self._far_enough and self._far_enough(run):
            self._found = Node(run, node, step, node.cost + ticks)
            return None
        return run

    def _steps(self, node: Node, run: LampRun, can_wait: bool) -> tuple[Step, ...]:
        character, resolution = run.hero, self.resolution
        tuning, thorough = character.tuning, resolution.thorough
        footing = character.grounded or character.state == "climb"
        by_wall, on_one_way, by_ladder = self.goal.guide.surroundings(character)
        just_left_ground = node.parent is not None and character.vy >= 0 and abs(node.parent.y - node.y) < 4
        return steps(
            node.buttons,
            resolution.holds,
            grounded=character.grounded,
            can_jump=footing or just_left_ground or tuning.air_jumps > 0 or (thorough and by_wall),
            can_kick=by_wall and tuning.wall_jump and not footing,
            lifting=not footing and character.vy < tuning.apex_speed and character.state != "dash",
            can_dash=character.can_dash and tuning.dash,
            can_drop=footing and tuning.drop and (thorough or on_one_way),
            can_climb=tuning.climb and by_ladder,
            can_wait=can_wait,
        )

    def _discrete(self, node: Node, run: LampRun) -> tuple[Hashable, int]:
        """A run's key without the timers of things out of reach, and how long it has stood waiting on the others."""
        timers = run.timers
        run.timers = near = self._clock.timers(run)
        key = run.key()
        run.timers = timers
        return key, (run.tick - max(near.values())) // self.resolution.phase if near and not node.buttons else 0

    def _is_new(self, key: Hashable, node: Node, flame: float) -> bool:
        cost = node.cost
        if earlier := self._seen.get(key):
            owner, least_cost, most_flame = earlier
            # A slow climb or walk can take two steps to leave its cell.
            creeping = owner is node.parent and abs(node.x - owner.x) + abs(node.y - owner.y) > CREEP
            creeping = creeping and node.buttons == owner.buttons
            if not creeping and cost > least_cost - SOONER and flame < most_flame + self.resolution.flame:
                return False
            cost, flame = min(cost, least_cost), max(flame, most_flame)
        self._seen[key] = node, cost, flame
        return True

    def _offer(self, node: Node, run: LampRun, previous_estimate: float) -> float:
        """Queue a state, unless one like it has been. Returns its estimate; infinite if it was not queued."""
        character, resolution = run.hero, self.resolution
        x, y, pixels, speed = node.x, node.y, resolution.pixels, resolution.speed
        periods = self._clock.periods(x, y)
        discrete, waited = self._discrete(node, run) if run.timers else (run.key(), 0)
        # The offsets keep floors, and standing still, away from the edges of cells.
        motion = int(x // pixels), int((y + 1) // pixels), round(character.vx / speed), int(character.vy // speed)
        phases = (int(run.tick % period) // resolution.phase for period in periods)
        key = *motion, node.buttons & JUMP, self._kinds.setdefault(discrete, discrete), waited, *phases
        if not self._is_new(key, node, run.flame if self.goal.needs_flame else 0):
            return math.inf

        grounded = character.grounded
        estimate = self.goal.ticks_left(run, math.inf if grounded else previous_estimate + DOUBT)
        if grounded:
            self.ground.add((round(x), round(y)))
            if estimate < self.least:
                self.least, self.best = estimate, (node, run)
        if estimate == math.inf:
            estimate = min(previous_estimate + DESPAIR, NO_WAY)
        # Each step of a wait is a moment of its own, or waiting would crowd itself out.
        waiting = node.ticks == LONG_WAIT and not node.buttons
        patch = x // PATCH, y // PATCH, waiting, grounded or character.state, character.can_dash, run.lit
        moment = run.tick % periods[0] // (HOLD if waiting else MOMENT) if periods else waited
        self._queue.put((node, run, estimate, 0), node.cost + self._greed * estimate, patch, moment)
        return estimate

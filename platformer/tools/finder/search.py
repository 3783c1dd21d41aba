"""Best-first search over copies of the real simulation."""

import math
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush, heapreplace, nsmallest

from platformer.controller.buttons import JUMP
from platformer.game.run import Run
from platformer.tools.finder.budget import Budget
from platformer.tools.finder.clock import Clock
from platformer.tools.finder.goals import Goal
from platformer.tools.finder.moves import HOLD, Resolution, Step, effort, steps

GREED = 2.5
"""The weight of the estimate against the ticks already spent. At 1, routes would be shortest and slow to find."""
DOUBT = 30.0
"""Ticks. The most that an estimate grows in one step through the air, where rounding misleads the model most."""
CROWDING = 1.0
"""A state waits this much, times the square of how often its patch was tried: a false lead is soon left."""
PATCH = 16
PATCH_PHASE = 20
PATIENCE = 0.1
"""The share of its ticks that standing still is charged, where the clock matters."""
SOONER = 24
"""Ticks. A state is tried again if it is reached this much more cheaply."""
MAX_WAITING = 60_000
MAX_SEEN = 500_000
"""Past either, a search forgets states to stay within memory, and can no longer claim to have tried them all."""


class Node:
    """A state of the simulation, and the last step of the way to it."""

    __slots__ = ("buttons", "cost", "parent", "ticks", "x", "y")

    def __init__(self, run: Run, parent: "Node | None" = None, step: Step = (0, 0), cost: float = 0.0) -> None:
        self.parent = parent
        self.buttons, self.ticks = step
        self.cost = cost
        self.x, self.y = run.character.x, run.character.y

    def script(self) -> list[Step]:
        script, node = [], self
        while node.parent:
            script.append((node.buttons, node.ticks))
            node = node.parent
        return script[::-1]


Lead = tuple[Node, Run]
# Priority, a serial number to break ties, the priority before crowding, the estimate, the patch, and the state.
Entry = tuple[float, int, float, float, Hashable, Node, Run]


def follow(start: Run, script: list[Step]) -> Iterator[Lead]:
    """The start, and the state after each step of a script."""
    run = start
    node = Node(run)
    yield node, run
    for buttons, ticks in script:
        run = run.copy()
        for _ in range(ticks):
            run.step(buttons)
        node = Node(run, node, (buttons, ticks), node.cost + ticks + effort(node.buttons, buttons))
        yield node, run


class Search:
    def __init__(self, goal: Goal, start: Run, resolution: Resolution, greed: float = GREED) -> None:
        self.goal, self.resolution, self._greed = goal, resolution, greed
        self._clock = Clock(start, resolution.reach)
        self._waiting: list[Entry] = []
        self._seen: dict[Hashable, tuple[float, int]] = {}
        self._visits: dict[Hashable, int] = {}
        self._serial = 0
        self.complete = True
        """No state has been forgotten."""
        self.burned_out = False
        self.ground: set[tuple[int, int]] = set()
        """Where the character has stood, to the px."""
        self.best: Lead = Node(start), start
        """The state on the ground that seems nearest to the goal."""
        self.least = math.inf

    @property
    def exhausted(self) -> bool:
        return not self._waiting

    def adopt(self, lead: Lead) -> None:
        self._offer(*lead, math.inf)

    def advance(self, budget: Budget) -> Node | None:
        """Search until the goal is reached, the budget is spent or no state is left."""
        waiting, visits = self._waiting, self._visits
        while waiting and not budget.over:
            priority, serial, plain, estimate, patch, node, run = waiting[0]
            count = visits.get(patch, 0)
            if (crowded := plain + CROWDING * count * count) > priority:
                heapreplace(waiting, (crowded, serial, plain, estimate, patch, node, run))
                continue
            heappop(waiting)
            visits[patch] = count + 1
            if found := self._expand(node, run, estimate, budget):
                return found
            if len(waiting) > MAX_WAITING * budget.memory_share:
                waiting[:], self.complete = nsmallest(len(waiting) // 2, waiting), False
            if len(self._seen) > MAX_SEEN * budget.memory_share:
                self._seen, self.complete = {}, False
        return None

    def _expand(self, node: Node, run: Run, estimate: float, budget: Budget) -> Node | None:
        goal, character = self.goal, run.character
        can_wait = (character.grounded or character.state == "climb") and bool(
            run.timers or self._clock.periods(character.x, character.y)
        )
        spent = 0
        for step in self._steps(node, run, can_wait):
            buttons, ticks = step
            after = run.copy()
            spent += ticks
            for tick in range(1, ticks + 1):
                after.step(buttons)
                if after.events:
                    if not goal.fatal.isdisjoint(after.events):
                        self.burned_out |= not after.flame
                        break
                    if goal.reached(after):
                        if tick < HOLD and buttons != node.buttons:
                            break
                        return Node(after, node, (buttons, tick), node.cost + tick)
            else:
                cost = ticks * PATIENCE if can_wait and not buttons else ticks + effort(node.buttons, buttons)
                self._offer(Node(after, node, step, node.cost + cost), after, estimate)
        budget.spend(spent)
        return None

    def _steps(self, node: Node, run: Run, can_wait: bool) -> tuple[Step, ...]:
        character, resolution = run.character, self.resolution
        tuning, thorough = character.tuning, resolution.thorough
        footing = character.grounded or character.state == "climb"
        by_wall, on_one_way, by_ladder = self.goal.guide.surroundings(character)
        just_left_ground = node.parent is not None and character.vy >= 0 and abs(node.parent.y - node.y) < 4
        return steps(
            node.buttons,
            resolution.holds,
            grounded=character.grounded,
            can_jump=footing or thorough or just_left_ground or (by_wall and tuning.wall_jump) or tuning.air_jumps > 0,
            lifting=not footing and character.vy < tuning.apex_speed and character.state != "dash",
            can_dash=character.can_dash and tuning.dash,
            can_drop=footing and tuning.drop and (thorough or on_one_way),
            can_climb=tuning.climb and by_ladder,
            can_wait=can_wait,
        )

    def _offer(self, node: Node, run: Run, previous_estimate: float) -> None:
        character, resolution = run.character, self.resolution
        x, y, pixels, speed = node.x, node.y, resolution.pixels, resolution.speed
        periods = self._clock.periods(x, y)
        # A run's key says which timers are running but not for how long, which is all that waiting changes.
        waited = (run.tick - max(run.timers.values())) // resolution.phase if run.timers and not node.buttons else 0
        key = (
            x // pixels,
            (y + 1) // pixels,
            (character.vx + speed / 2) // speed,
            character.vy // speed,
            node.buttons & JUMP,
            run.key(),
            waited,
            *[run.tick % period // resolution.phase for period in periods],
        )
        flame = run.flame if self.goal.needs_flame else 0
        earlier = self._seen.get(key)
        if earlier and node.cost > earlier[0] - SOONER and flame < earlier[1] + resolution.flame:
            return
        self._seen[key] = (min(node.cost, earlier[0]), max(flame, earlier[1])) if earlier else (node.cost, flame)

        estimate = self.goal.ticks_left(run)
        if character.grounded:
            self.ground.add((round(x), round(y)))
            if estimate < self.least:
                self.least, self.best = estimate, (node, run)
            elif estimate == math.inf:
                estimate = previous_estimate + DOUBT
        else:
            estimate = min(estimate, previous_estimate + DOUBT)
        if estimate == math.inf:
            estimate = 0.0
        patch = x // PATCH, y // PATCH, run.lit, run.tick % periods[0] // PATCH_PHASE if periods else waited
        plain = node.cost + self._greed * estimate
        self._serial += 1
        heappush(self._waiting, (plain, self._serial, plain, estimate, patch, node, run))

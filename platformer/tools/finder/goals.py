"""What a search is after, and how many ticks it seems to be from a run."""

import math
from abc import ABC, abstractmethod
from functools import cache

import numpy as np

from platformer.game.run import Run
from platformer.game.things import Thing
from platformer.tools.finder.fields import states_touching
from platformer.tools.finder.graph import STRETCH
from platformer.tools.finder.guide import Field, Guide

NO_WAY = 1_000_000.0
"""Ticks charged for a leg that the model cannot make."""
LANTERN_WORTH = 120.0
"""Ticks charged for each unlit lantern, so that a search at a hard spot does not go over earlier legs again."""
FLAME_DOUBT = 1.2
"""The model's times can be this much too long, so only a longer leg is taken to outlast the flame."""
EXACT_ORDER = 9
"""With more lanterns than this left, the nearest safe one is taken, rather than trying every order."""
SMOOTH = 24.0
"""Ticks. Neighbouring states that differ by more are on either side of a jump that can just be made."""

Estimate = tuple[float, Field, Thing]
"""Ticks to the goal, and the field and the thing to head for."""


class Goal(ABC):
    fatal: frozenset[str]
    """Events that a route may not hold."""
    needs_flame: bool

    def __init__(self, guide: Guide) -> None:
        self.guide = guide

    @abstractmethod
    def reached(self, run: Run) -> bool: ...

    @abstractmethod
    def heading(self, run: Run, state: int) -> Estimate: ...

    def ticks_left(self, run: Run) -> float:
        """Infinite where the model knows no way."""
        left, right, share = self.guide.locate(run.character)
        ticks, field, _ = self.heading(run, left)
        other, other_field, _ = self.heading(run, right)
        if abs(ticks - other) < SMOOTH:
            ticks += (other - ticks) * share
        elif other < ticks:
            ticks, field, left = other + SMOOTH / 4 * (1 - share), other_field, right
        elif ticks == math.inf:
            return ticks
        else:
            ticks += SMOOTH / 4 * share
        return ticks + self.guide.miss(field, left, run.tick)

    @abstractmethod
    def next_thing(self, run: Run) -> Thing:
        """The first thing that a run has yet to reach."""


class Catch(Goal):
    """Catch one moth, unhurt."""

    fatal = frozenset({"respawn", "recall", "finish"})
    needs_flame = False

    def __init__(self, guide: Guide, moth: Thing) -> None:
        super().__init__(guide)
        self._moth = moth
        self._field = guide.field([moth.rect])

    def reached(self, run: Run) -> bool:
        return bool(run.caught >> self._moth.number & 1)

    def heading(self, run: Run, state: int) -> Estimate:
        return self._field[state], self._field, self._moth

    def next_thing(self, run: Run) -> Thing:
        return self._moth


class Finish(Goal):
    """Light every lantern and leave, unhurt and with the flame alive throughout."""

    fatal = frozenset({"respawn", "recall", "flame_out"})

    def __init__(self, guide: Guide, start: Run) -> None:
        super().__init__(guide)
        self.needs_flame = start.has_flame_timer
        self._full_flame = start.flame * FLAME_DOUBT
        self._lanterns = start.lanterns
        self._exit = start.exits[0]
        self._all_lit = (1 << len(self._lanterns)) - 1
        self._fields = [guide.field([lantern.rect]) for lantern in self._lanterns]
        self._fields.append(guide.field([gate.rect for gate in start.exits]))
        self._legs = self._time_legs()
        self._rest = cache(self._plan_rest)
        self._choices = cache(self._list_choices)
        self._headings: dict[tuple[int, int], Estimate] = {}

    def reached(self, run: Run) -> bool:
        return run.finished

    def heading(self, run: Run, state: int) -> Estimate:
        best = self._headings.get((run.lit, state))
        if best is None:
            best = self._headings[run.lit, state] = self._choose(run.lit, state, math.inf)
        if self.needs_flame and best[1][state] > run.flame * FLAME_DOUBT:
            return self._choose(run.lit, state, run.flame * FLAME_DOUBT)
        return best

    def next_thing(self, run: Run) -> Thing:
        if run.gate_open:
            return self._exit
        states = self.guide.locate(run.character)[:2]
        unlit = [choice for choice in self._choices(run.lit) if not run.lit >> choice[2].number & 1]

        def total(choice: Estimate) -> float:
            rest, field, _ = choice
            return rest + _doubts_last(min(field[state] for state in states), len(unlit))

        return min(unlit, key=total)[2]

    def _choose(self, lit: int, state: int, flame: float) -> Estimate:
        choices = self._choices(lit)
        best: Estimate = (math.inf, *choices[0][1:])
        unlit = len(self._lanterns) - lit.bit_count()
        for rest, field, thing in choices:
            ticks = _doubts_last(_with_flame(field[state], flame), unlit) + rest
            if ticks < best[0]:
                best = ticks, field, thing
        return best

    def _list_choices(self, lit: int) -> list[Estimate]:
        """Each thing worth heading for, with the ticks from there to the end. A lit lantern renews the flame."""
        worth = LANTERN_WORTH * (len(self._lanterns) - lit.bit_count())
        choices = [
            (worth + self._rest(lit | 1 << number, number), self._fields[number], lantern)
            for number, lantern in enumerate(self._lanterns)
        ]
        if lit == self._all_lit:
            return [(0.0, self._fields[-1], self._exit), *choices]
        return sorted(choices, key=lambda choice: lit >> choice[2].number & 1)

    def _time_legs(self) -> list[list[float]]:
        """Ticks from each lantern to each other and to the exit, by way of others where the flame needs it."""
        count = len(self._lanterns)
        legs = np.zeros((count, count + 1))
        for number, lantern in enumerate(self._lanterns):
            states = states_touching(self.guide.graph, [lantern.rect])
            for other, field in enumerate(self._fields):
                ticks = np.asarray(field)[states]
                # Any touch of the lantern will do, so the farther side must not look like a step back.
                typical = float(np.median(ticks[ticks < math.inf])) if (ticks < math.inf).any() else NO_WAY
                legs[number, other] = min(NO_WAY, _with_flame(typical, self._full_flame))
        for via in range(count):
            legs = np.minimum(legs, legs[:, via, None] + legs[via])
        return [[float(ticks) for ticks in row] for row in legs]

    def _plan_rest(self, lit: int, at: int) -> float:
        legs, total = self._legs, 0.0
        unlit = [number for number in range(len(self._lanterns)) if not lit >> number & 1]
        while len(unlit) > EXACT_ORDER:
            nearest = min(unlit, key=lambda next_: legs[at][next_] + self._stranded(next_, unlit))
            total, at, lit = total + legs[at][nearest], nearest, lit | 1 << nearest
            unlit.remove(nearest)
        if not unlit:
            return legs[at][-1]
        return total + min(
            _doubts_last(legs[at][number], len(unlit)) + self._rest(lit | 1 << number, number) for number in unlit
        )

    def _stranded(self, at: int, unlit: list[int]) -> float:
        return NO_WAY * sum(self._legs[at][number] >= NO_WAY for number in unlit)


def _doubts_last(ticks: float, unlit: int) -> float:
    """Floating costs more the earlier it is done, so that a search lights all that it can before it gets stuck."""
    return ticks + ticks // STRETCH * STRETCH * unlit if STRETCH <= ticks < math.inf else ticks


def _with_flame(ticks: float, flame: float) -> float:
    """A leg that outlasts the flame is charged heavily, but not ruled out: the model may be wrong."""
    return ticks + 4 * max(0.0, ticks % STRETCH - flame) if flame < ticks < math.inf else ticks

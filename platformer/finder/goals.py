"""What a search is after, and how many ticks it seems to be from a run."""

import math
from abc import ABC, abstractmethod
from functools import cache

from platformer.finder.guide import Field, Guide
from platformer.finder.tour import Tour, doubts_last, with_flame
from platformer.game.thing import Thing
from platformer.lamplighter.run import LampRun

LANTERN_WORTH = 120.0
"""Ticks charged for each unlit lantern, so that a search at a hard spot does not go over earlier legs again."""
FLAME_DOUBT = 1.2
"""The model's times can be this much too long, so only a longer leg is taken to outlast the flame."""
MAX_HEADINGS = 300_000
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
    def reached(self, run: LampRun) -> bool: ...

    @abstractmethod
    def heading(self, run: LampRun, state: int) -> Estimate: ...

    def ticks_left(self, run: LampRun, at_most: float = math.inf) -> float:
        """Infinite where the model knows no way. `at_most` caps the model's figure, but not the charge for timing."""
        left, right, share = self.guide.locate(run.hero)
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
        return min(ticks, at_most) + self.guide.mistiming(field, left, run.hero)

    @abstractmethod
    def next_thing(self, run: LampRun) -> Thing:
        """The first thing that a run has yet to reach."""


class Catch(Goal):
    """Catch one moth, unhurt."""

    fatal = frozenset({"respawn", "recall", "finish"})
    needs_flame = False

    def __init__(self, guide: Guide, moth: Thing) -> None:
        super().__init__(guide)
        self._moth = moth
        self._field = guide.field([moth.bounds])

    def reached(self, run: LampRun) -> bool:
        return bool(run.caught >> self._moth.number & 1)

    def heading(self, run: LampRun, state: int) -> Estimate:
        return self._field[state], self._field, self._moth

    def next_thing(self, run: LampRun) -> Thing:
        return self._moth


class Finish(Goal):
    """Light every lantern and leave, unhurt and with the flame alive throughout."""

    fatal = frozenset({"respawn", "recall", "flame_out"})

    def __init__(self, guide: Guide, start: LampRun) -> None:
        super().__init__(guide)
        self.needs_flame = start.has_flame_timer
        self._lanterns = start.lanterns
        self._exit = start.exits[0]
        self._all_lit = (1 << len(self._lanterns)) - 1
        self._fields = [guide.field([lantern.bounds]) for lantern in self._lanterns]
        self._fields.append(guide.field([gate.bounds for gate in start.exits]))
        self._tour = Tour(guide.graph, self._lanterns, self._fields, start.flame * FLAME_DOUBT)
        self._choices = cache(self._list_choices)
        self._headings: dict[tuple[int, int], Estimate] = {}

    def reached(self, run: LampRun) -> bool:
        return run.finished

    def heading(self, run: LampRun, state: int) -> Estimate:
        best = self._headings.get((run.lit, state))
        if best is None:
            if len(self._headings) > MAX_HEADINGS:
                self._headings.clear()
            best = self._headings[run.lit, state] = self._choose(run.lit, state, math.inf)
        if self.needs_flame and best[1][state] > run.flame * FLAME_DOUBT:
            return self._choose(run.lit, state, run.flame * FLAME_DOUBT)
        return best

    def next_thing(self, run: LampRun) -> Thing:
        if run.gate_open:
            return self._exit
        states = self.guide.locate(run.hero)[:2]
        unlit = [choice for choice in self._choices(run.lit) if not run.lit >> choice[2].number & 1]

        def total(choice: Estimate) -> float:
            rest, field, _ = choice
            return rest + doubts_last(min(field[state] for state in states), len(unlit))

        return min(unlit, key=total)[2]

    def _choose(self, lit: int, state: int, flame: float) -> Estimate:
        choices = self._choices(lit)
        best: Estimate = (math.inf, *choices[0][1:])
        unlit = len(self._lanterns) - lit.bit_count()
        for rest, field, thing in choices:
            ticks = doubts_last(with_flame(field[state], flame), unlit) + rest
            if ticks < best[0]:
                best = ticks, field, thing
        return best

    def _list_choices(self, lit: int) -> list[Estimate]:
        """Each thing worth heading for, with the ticks from there to the end. A lit lantern renews the flame."""
        worth = LANTERN_WORTH * (len(self._lanterns) - lit.bit_count())
        choices = [
            (worth + self._tour.rest(lit | 1 << number, number), self._fields[number], lantern)
            for number, lantern in enumerate(self._lanterns)
        ]
        if lit == self._all_lit:
            return [(0.0, self._fields[-1], self._exit), *choices]
        return sorted(choices, key=lambda choice: lit >> choice[2].number & 1)

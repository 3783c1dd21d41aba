"""The order in which to light the lanterns, by the model's times between them."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from platformer.finder.fields import states_touching
from platformer.finder.graph import STRETCH, Graph
from platformer.finder.guide import Field
from platformer.game.thing import Thing

NO_WAY = 1_000_000.0
"""Ticks charged for a leg that the model cannot make."""
SHORT_OF_FLAME = 600.0
EXACT_ORDER = 9
"""Every order is tried for this many lanterns; any before them are taken nearest first, leaving none behind."""


class Tour:
    def __init__(self, graph: Graph, lanterns: Sequence[Thing], fields: Sequence[Field], flame: float) -> None:
        """There is a field for each lantern, and a last one for the exit."""
        legs = np.array([_legs_from(graph, lantern, fields, flame) for lantern in lanterns]).reshape(-1, len(fields))
        # A leg that would outlast the flame goes by way of other lanterns.
        for via in range(len(lanterns)):
            legs = np.minimum(legs, legs[:, via, None] + legs[via])
        self._legs: list[list[float]] = legs.tolist()
        self.rest = cache(self._rest)

        self._order: list[int] = []
        left = np.arange(len(lanterns))
        while len(left):
            stranded = (legs[np.ix_(left, left)] >= STRETCH).sum(axis=1)
            distances = legs[self._order[-1], left] if self._order else -legs[left, -1]
            self._order.append(int(left[np.lexsort((distances, stranded))[0]]))
            left = left[left != self._order[-1]]

    def _rest(self, lit: int, at: int) -> float:
        """Ticks from a lantern, past all that are not in the mask `lit`, to the exit."""
        legs, total = self._legs, 0.0
        unlit = [number for number in self._order if not lit >> number & 1]
        if not unlit:
            return legs[at][-1]
        for number in unlit[:-EXACT_ORDER]:
            total, at, lit = total + legs[at][number], number, lit | 1 << number
        unlit = unlit[-EXACT_ORDER:]
        return total + min(
            doubts_last(legs[at][number], len(unlit)) + self.rest(lit | 1 << number, number) for number in unlit
        )


def _legs_from(graph: Graph, lantern: Thing, fields: Sequence[Field], flame: float) -> list[float]:
    states = states_touching(graph, [lantern.bounds])
    standing = states[states <= graph.ground_states]
    samples = (standing if len(standing) else states).tolist()
    return [
        min(NO_WAY, with_flame(min((field[state] for state in samples), default=math.inf), flame)) for field in fields
    ]


def doubts_last(ticks: float, unlit: int) -> float:
    """Floating costs more the earlier it is done, so that a search lights all that it can before it gets stuck."""
    return ticks + ticks // STRETCH * STRETCH * unlit if STRETCH <= ticks < math.inf else ticks


def with_flame(ticks: float, flame: float) -> float:
    """A leg that outlasts the flame is charged heavily, but not ruled out: the model may be wrong."""
    short = ticks % STRETCH - flame
    return ticks + SHORT_OF_FLAME + short if short > 0 else ticks

"""The order in which to call at the stops, by the model's times between them."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from platformer.finder.allowance import keep_within_allowance
from platformer.finder.guide import Field
from platformer.finder.stops import Stop
from platformer.finder.transitions import STRETCH

NO_WAY = 1_000_000.0
"""Ticks charged for a leg that the model cannot make."""
MODEL_SLACK = 1.2
"""The model's times can be this much too long, so only a longer leg is taken to outlast the fuel or a switch."""
SHORT_OF_FUEL = 600.0
THROUGH_A_HATCH = 12.0
WIDEST_DOOR = 60.0
"""Ticks to get through a door that is not walked through, and the most for one that is."""
EXACT_ORDER = 9
"""Every order is tried for this many stops; targets before them are taken nearest first, leaving none behind."""
FEWEST_EXACT = 5
MOST_ERRANDS = 4
"""Of the keys and crates that could come next, only so many of the nearest are tried."""


class Tour:
    def __init__(self, stops: Sequence[Stop], fields: Sequence[Field], ground_states: int, fuel: float) -> None:
        """There is a field for each stop. If there is one more, the tour ends there."""
        self._stops, self._fuel, self._has_end = stops, fuel, len(fields) > len(stops)
        legs = [[_leg(stop, field, ground_states) for field in fields] for stop in stops]
        self._direct = np.array(legs, np.float64).reshape(len(stops), len(fields))
        self._passages = [number for number, stop in enumerate(stops) if stop.is_passage]
        self._targets = [number for number, stop in enumerate(stops) if stop.is_target]
        self._errands = [number for number, stop in enumerate(stops) if not stop.is_passage and not stop.is_target]
        self._exact = max(FEWEST_EXACT, EXACT_ORDER - len(self._errands))
        self.ajar = sum(stop.ajar for stop in stops)
        """The facts that last only for a while."""

        self._all_open = all_open = _by_way_of(self._direct, self._passages)
        refuels = [number for number, stop in enumerate(stops) if stop.refuels] + [-1] * self._has_end
        self.dry = [0.0] * len(fields)
        """For each stop, the least ticks that the fuel must last after the hero gets there."""
        for number, stop in enumerate(stops):
            if refuels and not stop.refuels:
                self.dry[number] = stop.ticks + float(all_open[number, refuels].min()) % STRETCH
        self._still_ajar, self._opens = [0] * len(stops), [0] * len(stops)
        """For each stop, the doors that are still open there, and those that it opens."""
        for door, stop in enumerate(stops):
            for number in np.flatnonzero(self.in_time(door)).tolist():
                self._still_ajar[number] |= stop.ajar
                self._opens[number] |= stop.ajar * any(switch is stops[number] for switch, _ in stop.switches)
        on_the_way = [self._still_ajar[number] for number in (*self._targets, *self._errands)]
        self._switches = [
            number for number, opens in enumerate(self._opens) if any(opens & ajar for ajar in on_the_way)
        ]
        """Those that leave time for something else before their door."""
        self.rest = cache(self._rest)
        self._legs = cache(self._find_legs)
        self._order = self._rough_order(np.array(self._legs(tuple(self._passages), 0)).reshape(all_open.shape))

    def in_time(self, door: int) -> NDArray[np.bool_]:
        """The stops from which a door is still open, for one who came straight from its switch."""
        able = np.zeros(len(self._stops), np.bool_)
        for switch, ticks in self._stops[door].switches:
            since = self._all_open[self._stops.index(switch), : len(able)].copy()
            since[self._stops.index(switch)] = 0
            able |= since + self._direct[:, door] <= ticks * MODEL_SLACK
        return able

    def in_reach(self, facts: int, first_legs: Sequence[float]) -> set[int]:
        """The stops, and the end, that the model can get to at all, if nothing that is done had to be undone."""
        reached: set[int] = set()
        legs = np.array(first_legs)
        while new := [
            number
            for number, stop in enumerate(self._stops)
            if number not in reached and legs[number] < NO_WAY
            if stop.is_usable(facts) or self.in_time(number)[list(reached)].any()
        ]:
            reached.update(new)
            legs = np.minimum(legs, self._direct[new].min(axis=0))
            for number in new:
                facts |= self._stops[number].gives
        return reached | ({len(self._stops)} if self._has_end and legs[-1] < NO_WAY else set())

    def after(self, facts: int, number: int) -> int:
        """The facts once the hero has called at a stop."""
        stop = self._stops[number]
        return facts & ~stop.takes & ~(self.ajar & ~self._still_ajar[number]) | stop.gives | self._opens[number]

    def _find_legs(self, usable: tuple[int, ...], ajar: int) -> list[list[float]]:
        legs = self._direct.copy()
        for number in set(self._passages) - set(usable):
            # Unless the door is open already, the way to it must come straight from its switch.
            sources = np.array([stop.is_passage or bool(ajar & self._stops[number].ajar) for stop in self._stops])
            legs[~(self.in_time(number) & sources), number] = NO_WAY
        legs = _by_way_of(legs, self._passages)
        short = legs % STRETCH + np.array(self.dry) - self._fuel
        legs = np.where((short > 0) & (legs < NO_WAY), legs + SHORT_OF_FUEL + short, legs)
        # A leg that would outlast the fuel goes by way of other targets.
        refuels = [number for number, stop in enumerate(self._stops) if stop.refuels]
        found: list[list[float]] = _by_way_of(legs, refuels).tolist()
        return found

    def _rough_order(self, legs: NDArray[np.float64]) -> list[int]:
        order: list[int] = []
        left = np.array(self._targets, np.intp)
        while len(left):
            stranded = (legs[np.ix_(left, left)] >= STRETCH).sum(axis=1)
            distances = legs[order[-1], left] if order else -legs[left, -1]
            order.append(int(left[np.lexsort((distances, stranded))[0]]))
            left = left[left != order[-1]]
        return order

    def _rest(self, facts: int, at: int, may_switch: bool) -> float:
        """Ticks from a stop, past all the targets that are left, to the end."""
        keep_within_allowance()
        stops = self._stops
        usable = tuple([number for number in self._passages if stops[number].is_usable(facts)])
        legs = self._legs(usable, facts & self.ajar)[at]
        left = [number for number in self._order if not facts & stops[number].gives]
        best = math.inf if left else legs[-1] if self._has_end else 0.0
        nexts = left
        if len(left) > self._exact:
            nexts = [next((number for number in left if legs[number] < STRETCH), left[0])]
        if self._errands and best:
            errands = (number for number in self._errands if legs[number] < NO_WAY and is_due(stops[number], facts))
            nexts = nexts + sorted(errands, key=legs.__getitem__)[:MOST_ERRANDS]
        if best and may_switch:  # Not twice in a row, or the plan could go round in circles.
            nexts = nexts + self._switches
        for number in nexts:
            stop = stops[number]
            if (ticks := hard_legs_last(legs[number], len(left)) + stop.ticks) < best:
                best = min(best, ticks + self.rest(self.after(facts, number), number, not self._opens[number]))
        return best


def is_due(stop: Stop, facts: int) -> bool:
    """Whether a stop that changes the facts can be called at, and has not been."""
    return stop.is_usable(facts) and facts & ~stop.takes | stop.gives != facts


def _leg(stop: Stop, field: Field, ground_states: int) -> float:
    standing = stop.exits[stop.exits <= ground_states]
    ticks = np.asarray(field)[standing if len(standing) else stop.exits]
    ticks = ticks[ticks < NO_WAY]
    if not len(ticks):
        return NO_WAY
    if not stop.is_door:
        return float(ticks.min())
    # From its near side, or a search would see no gain in going through.
    least = float(ticks.min())
    return float(ticks[ticks < least + WIDEST_DOOR].max()) if len(standing) else least + THROUGH_A_HATCH


def _by_way_of(legs: NDArray[np.float64], vias: list[int]) -> NDArray[np.float64]:
    """Floyd and Warshall's shortest paths, through these stops only."""
    for via in vias:
        legs = np.minimum(legs, legs[:, via, None] + legs[via])
    return legs


def hard_legs_last(ticks: float, targets_left: int) -> float:
    """Floating costs more the earlier it is done, so that a search reaches all that it can before it gets stuck."""
    return ticks + ticks // STRETCH * STRETCH * targets_left if STRETCH <= ticks < math.inf else ticks


def with_fuel(ticks: float, fuel: float) -> float:
    """A leg that outlasts the fuel is charged heavily, but not ruled out: the model may be wrong."""
    short = ticks % STRETCH - fuel
    return ticks + SHORT_OF_FUEL + short if short > 0 else ticks

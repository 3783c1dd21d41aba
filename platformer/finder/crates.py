"""Turns the pushes that are of some use into stops: a crate onto a plate, or to where it serves as a step."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from platformer.collision.box import Box
from platformer.collision.units import Point, Rect
from platformer.finder.deeds import middle_of_body
from platformer.finder.fields import states_touching
from platformer.finder.guide import Guide
from platformer.finder.pushes import Moment, Push
from platformer.finder.stops import Stop, Stops
from platformer.finder.transitions import STRETCH
from platformer.game.run import Run

SHORT_CUT = 400.0
"""Ticks that a step must save to be worth a push."""
MOST_STEPS = 3
"""For one crate and one goal."""
STRIDE = 4
"""The hero's own way to a goal is looked up at one in so many moments of a push."""
LEEWAY = 1 / 4
"""In a crate's widths: how far from the best spot it still serves."""
ASTRAY = 1.0
"""In a crate's widths: how far from a known push it may be and still count as on it."""


@dataclass(eq=False)
class Spot:
    """The moments of a push in which the crate is of use."""

    push: Push
    first: int
    last: int
    ready: int
    there: int
    """The facts that the crate can be pushed here next, and that it is here."""


class Crates:
    def __init__(self, start: Run, pushes: list[Push], guide: Guide, stops: Stops, end: Stop | None) -> None:
        """Adds to `stops`, and to the needs of its doors."""
        self._start, self._guide, self._stops = start, guide, stops
        self._pushes = [push for root in pushes for push in root.family()]
        self._spots: dict[Push, list[Spot]] = {push: [] for push in self._pushes}
        self._known: dict[tuple[int, int, int], int] = {}
        self.jobs: dict[Stop, Spot] = {}
        goals = [stop.entry for stop in (*stops.all, *filter(None, [end]))]
        for push in self._pushes:
            self._find_plates(push)
        for crate in start.world.crates:
            own = [push for push in self._pushes if push.key == crate.key]
            others = [push for push in pushes if push.key != crate.key and len(push.moments) > 1]
            self._find_steps(own, list(dict.fromkeys(goals + [(self._body(push.moments[0].hero),) for push in others])))
        for push in reversed(self._pushes):
            leads_on = any(self._spots[later] for later in push.next)
            if leads_on or any(other.after is push and self._spots[other] for other in self._pushes):
                self._end_of(push)
        for push in self._pushes:
            self._spots[push].sort(key=lambda spot: spot.first)
        for root in pushes:
            self._add_jobs(root, self._end_of(root.after).there if root.after and self._spots[root] else 0)

    def facts(self, run: Run) -> int:
        facts = 0
        for crate in run.world.crates:
            key = crate.key, round(crate.left / crate.width * 8), round(crate.top / crate.height * 4)
            if key not in self._known:
                self._known[key] = self._facts_of(crate)
            facts |= self._known[key]
        return facts

    def handle(self, stop: Stop, run: Run) -> tuple[Point, float]:
        """Where the hero must be to go on with a push, and the ticks that are left of it."""
        spot = self.jobs[stop]
        moments = spot.push.moments
        crate = next(crate for crate in run.world.crates if crate.key == spot.push.key)
        number, _ = _nearest(moments[: spot.first], crate)
        (x, y), off = moments[number].hero, crate.left - moments[number].crate.left
        speed = abs(moments[min(4, len(moments) - 1)].crate.left - moments[0].crate.left) / 4
        return (x + off, y), spot.first - number + (abs(off) / max(speed, 0.1) if not number else 0.0)

    def _body(self, feet: Point) -> Rect:
        return middle_of_body(*feet, self._start)

    def _spot(self, push: Push, first: int, last: int) -> Spot:
        for spot in self._spots[push]:
            if (spot.first, spot.last) == (first, last):
                return spot
        self._spots[push].append(Spot(push, first, last, next(self._stops.new_facts), next(self._stops.new_facts)))
        return self._spots[push][-1]

    def _spot_around(self, push: Push, number: int) -> Spot:
        crate = push.moments[number].crate
        near = [n for n, moment in enumerate(push.moments) if _apart(moment.crate, crate) <= LEEWAY * crate.width]
        return self._spot(push, near[0], near[-1])

    def _end_of(self, push: Push) -> Spot:
        return self._spot_around(push, len(push.moments) - 1)

    def _find_plates(self, push: Push) -> None:
        switches = self._start.course.switches
        for barrier, door in self._stops.doors.items():
            for plate in barrier.switches:
                left, top, right, bottom = plate.bounds
                inset = min(right - left, push.moments[0].crate.width) / 4
                held = [
                    number
                    for number, moment in enumerate(push.moments)
                    if moment.crate.meets(left + inset, top - 1, right - inset, bottom)
                    and switches[door.thing.index] in moment.off
                ]
                if held:
                    door.needs.append(self._spot(push, held[0], held[-1]).there)

    def _find_steps(self, pushes: list[Push], goals: list[tuple[Rect, ...]]) -> None:
        """For each goal, the best spots from which a jump off this crate gets there much sooner than without."""
        guide, doors = self._guide, [barrier.bounds for barrier in self._stops.doors]
        tops = {push: guide.take_offs([moment.top for moment in push.moments]) for push in pushes}
        heroes = {moment.hero for push in pushes for moment in push.moments[::STRIDE]}
        beside = {hero: states_touching(guide.graph, [self._body(hero)])[:2].tolist() for hero in heroes}
        chosen: dict[tuple[Push, int], None] = {}
        for field in map(guide.field, goals):
            on_foot = {hero: min([math.inf, *(field[state] for state in states)]) for hero, states in beside.items()}
            found = []
            for push in pushes:
                moments = push.moments
                helps = [
                    (not moment.crate.fall or moment is moments[-1])
                    and not any(moment.crate.meets(*door) for door in doors)
                    and field[top] + SHORT_CUT < on_foot[moments[number - number % STRIDE].hero]
                    for number, (moment, top) in enumerate(zip(moments, tops[push], strict=True))
                ]
                found += [(field[tops[push][number]] + number, push, number) for number in _best_of(helps)]
            found.sort(key=lambda step: step[0])
            least = found[0][0] if found else 0.0
            chosen |= {
                (push, number): None for ticks, push, number in found[:MOST_STEPS] if ticks < least + STRETCH / 2
            }
        steps = {self._spot_around(push, number): number for push, number in chosen}
        for spot, number in steps.items():
            entry, exits = self._body(spot.push.moments[number].top), tops[spot.push][number : number + 1]
            self._stops.all.append(Stop(self._start.seen(spot.push.key), (entry,), exits, [spot.there]))

    def _add_jobs(self, push: Push, needs: int) -> None:
        moments, key, begin = push.moments, push.key, 0
        own = sum(s.ready | s.there for each in self._pushes if each.key == key for s in self._spots[each])
        for spot in self._spots[push]:
            if spot.first > begin:
                for barrier, door in self._stops.doors.items():
                    if barrier.keys and any(moment.crate.meets(*barrier.bounds) for moment in moments[: spot.first]):
                        needs |= door.needs[0]
                exits = states_touching(self._guide.graph, [self._body(moments[spot.first].hero)])
                stop = Stop(self._start.seen(key), (self._body(moments[begin].hero),), exits, [needs | spot.ready])
                stop.takes, stop.gives, stop.ticks = own, self._facts_at(push, spot.first), spot.first - begin
                self._stops.all.append(stop)
                self.jobs[stop], begin = spot, spot.first
        for later in push.next:
            self._add_jobs(later, 0)

    def _facts_at(self, push: Push, number: int) -> int:
        spots = self._spots[push]
        facts = sum(spot.there for spot in spots if spot.first <= number <= spot.last)
        if ahead := [spot for spot in spots if spot.first > number]:
            return facts | ahead[0].ready
        at_the_end = any(spot.first <= number and spot.last == len(push.moments) - 1 for spot in spots)
        return facts | sum(self._facts_at(later, 0) for later in push.next if at_the_end)

    def _facts_of(self, crate: Box) -> int:
        facts = 0
        for push in self._pushes:
            if push.key == crate.key:
                number, apart = _nearest(push.moments, crate)
                if apart <= LEEWAY * crate.width:
                    facts |= self._facts_at(push, number)
                elif apart <= ASTRAY * crate.width:
                    facts |= self._facts_at(push, number) & sum(spot.ready for spot in self._spots[push])
        return facts


def _apart(one: Box, other: Box) -> float:
    return abs(one.left - other.left) + abs(one.top - other.top)


def _nearest(moments: list[Moment], crate: Box) -> tuple[int, float]:
    apart, number = min((_apart(moment.crate, crate), number) for number, moment in enumerate(moments))
    return number, apart


def _best_of(helps: list[bool]) -> Iterator[int]:
    """Where the crate is already, if that helps; where it stops by itself; or else the middle of each stretch."""
    for helping, run in groupby(range(len(helps)), key=helps.__getitem__):
        numbers = list(run)
        if helping and numbers[0] == 0:
            yield 0
        if helping and (numbers[0] or numbers[-1] == len(helps) - 1):
            yield numbers[-1] if numbers[-1] == len(helps) - 1 else numbers[len(numbers) // 2]

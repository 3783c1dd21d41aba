"""What a search is after, and how many ticks it seems to be from a run."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import NamedTuple

from platformer.collision.units import Rect
from platformer.finder.crates import Crates
from platformer.finder.deeds import middle_of_body
from platformer.finder.guide import Field, Guide
from platformer.finder.pushes import Push
from platformer.finder.stops import Stop, Stops
from platformer.finder.survey import Survey
from platformer.finder.tour import MODEL_SLACK, Tour, hard_legs_last, is_due, with_fuel
from platformer.finder.transitions import STRETCH
from platformer.game.run import Run
from platformer.game.thing import Thing, overrides

TARGET_WORTH = 120.0
"""Ticks charged for each target that is left, so that a search at a hard spot does not go over earlier legs again."""
BLOW_WORTH = 60.0
"""The same for each blow that a target has yet to take."""
MAX_HEADINGS = 200_000
MAX_SITUATIONS = 20_000
MAX_BYTES_NEARBY = 80_000_000
"""For the fields of things that move."""
NEAR_A_CRATE = 90.0
NEAR_A_TARGET = 300.0
"""Ticks that the field of a thing which has moved reaches. Beyond that, the way to where it began stands in."""
SMOOTH = 24.0
"""Ticks. Neighbouring states that differ by more are on either side of a jump that can just be made."""
LATENESS = 4.0
MOST_LATENESS = 600.0
"""Ticks charged for each tick by which the hero seems too late for a door, and in all."""
FAR_OFF = 8
"""Cells of floating: about the height of a whole jump."""
NEARLY_EMPTY = 60
"""Ticks of fuel. A search that stops with less is said to have run out."""
SAFE_TICKS = 20
"""A part of a route ends where the hero could stand for this long."""


class Choice(NamedTuple):
    """A stop to head for."""

    rest: float
    """Ticks from there to the goal."""
    field: Field
    stop: Stop
    dry: float
    """Ticks that the fuel must last after it."""


class Situation:
    """What a run has achieved, and what it could do next."""

    def __init__(self, facts: int, targets_left: int = 0, choices: Sequence[Choice] = ()) -> None:
        self.facts, self.targets_left, self.choices = facts, targets_left, choices
        self.blows_left = 0
        self.headings: dict[int, tuple[float, Choice]] = {}
        """By state."""


class Goal(ABC):
    fuel = ""
    """The attribute of the run that a search must keep above 0, if any."""
    walled_off: Thing | None = None
    """A thing on the way that still walls shut off from the hero."""
    doubted: Sequence[Thing] = ()
    """Those that the model sees no way to without floating."""
    is_timed = False
    """Letting time pass is progress."""

    def __init__(self, survey: Survey, guide: Guide) -> None:
        self.survey, self.guide = survey, guide
        self.fatal = survey.start.setbacks
        """Events that a route may not hold."""
        self.outcomes = {"won"}
        """The ends of the run that reach the goal."""
        self.test: Callable[[Run], bool] | None = None
        """What else reaches it."""

    def reached(self, run: Run) -> bool:
        return run.outcome in self.outcomes if run.outcome else self.test is not None and self.test(run)

    def failing_fuel(self, run: Run) -> str:
        """The fuel's name, if the run is about to be out of it."""
        return self.fuel if self.fuel and getattr(run, self.fuel) < NEARLY_EMPTY else ""

    def is_safe(self, run: Run) -> bool:
        if not (run.hero.grounded or run.hero.state == "swim"):
            return False
        run = run.copy()
        for _ in range(SAFE_TICKS):
            run.step(0)
            if not self.fatal.isdisjoint(run.events) or run.outcome not in ("", *self.outcomes):
                return False
        return True

    @abstractmethod
    def situation(self, run: Run, progress: Hashable = None) -> Situation:
        """`progress` is the run's own, if it is at hand."""

    @abstractmethod
    def ticks_left(self, run: Run, situation: Situation | None = None, at_most: float = math.inf) -> float:
        """Infinite where the model knows no way. `at_most` caps the model's figure, but not the charge for timing."""

    def blows_left(self, run: Run) -> int:
        """At most how many the targets have yet to take."""
        return 0

    def next_thing(self, run: Run) -> Thing | None:
        """The first thing that a run has yet to reach."""
        return None

    def is_far_off(self, run: Run) -> bool:
        """Whether the model misses all that a run could do next by more than finer steps could make up."""
        return False


class Survive(Goal):
    """Stay unhurt until the level is won, or until a tick."""

    is_timed = True

    def __init__(self, survey: Survey, guide: Guide, until: int) -> None:
        super().__init__(survey, guide)
        self._until = until
        self.test = lambda run: run.tick > until and self.is_safe(run)

    def situation(self, run: Run, progress: Hashable = None) -> Situation:
        return Situation(run.tick // SAFE_TICKS)

    def ticks_left(self, run: Run, situation: Situation | None = None, at_most: float = math.inf) -> float:
        return max(0, self._until - run.tick)


class Visit(Goal):
    """Reach every target, and then one of the ends; with no ends, come to rest."""

    def __init__(
        self,
        survey: Survey,
        guide: Guide,
        pushes: list[Push],
        targets: Sequence[Thing],
        ends: Sequence[Thing] = (),
        fuel: str = "",
    ) -> None:
        super().__init__(survey, guide)
        start, self.fuel = survey.start, fuel
        self._stops = stops = Stops(survey, guide, targets, bool(fuel))
        self._end = stops.at(*ends) if ends else None
        self._crates = Crates(start, pushes, guide, stops, self._end) if pushes else None
        self._fields = [guide.field(stop.entry) for stop in (*stops.all, *filter(None, [self._end]))]
        tank = survey.full_tank * MODEL_SLACK if fuel else math.inf
        self._tour = Tour(stops.all, self._fields, guide.graph.ground_states, tank)
        self.targets = sum(stop.gives for stop in stops.all if stop.is_target)
        """The facts that they give."""
        self._roamers = [stop.thing for stop in stops.all if stop.is_target and overrides(type(stop.thing), "tick")]
        deeds = survey.deeds.found
        self._foes = [(thing, deeds[thing]) for thing in self._roamers if thing in deeds and deeds[thing].wounds]
        self._by_facts = cache(self._plan)
        self._situations: dict[Hashable, Situation] = {}
        self._nearby: dict[tuple[Rect, ...], Field] = {}
        if not ends:
            self.test = lambda run: not self.situation(run).targets_left and self.is_safe(run)

    def situation(self, run: Run, progress: Hashable = None) -> Situation:
        key = progress or run.progress(self.survey.deeds.counters)
        blows_left = self.blows_left(run)
        if self._crates or self._roamers:
            cell = self.guide.grid.cell
            things = [run.seen(thing.index) for thing in self._roamers if run.has(thing)]
            places = [(thing.x // (2 * cell), thing.y // (2 * cell)) for thing in things]
            key = key, blows_left, *places, *[(2 * crate.left // cell, crate.top // cell) for crate in run.world.crates]
        situation = self._situations.get(key)
        if situation is None:
            if len(self._situations) > MAX_SITUATIONS or len(self._nearby) * self.guide.field_bytes > MAX_BYTES_NEARBY:
                self._situations.clear()
                self._nearby.clear()
            situation = self._by_facts(self._stops.facts(run) | (self._crates.facts(run) if self._crates else 0))
            if self._crates or self._roamers:
                choices = [each for choice in situation.choices for each in self._as_things_are(choice, run)]
                situation = Situation(situation.facts, situation.targets_left, choices)
                situation.blows_left = blows_left
            self._situations[key] = situation
        return situation

    def ticks_left(self, run: Run, situation: Situation | None = None, at_most: float = math.inf) -> float:
        situation = situation or self.situation(run)
        if not situation.choices:
            return 0.0
        left, right, share = self.guide.locate(run.hero)
        fuel = getattr(run, self.fuel) * MODEL_SLACK if self.fuel else math.inf
        ticks, choice = self._heading(situation, left, fuel)
        other, other_choice = self._heading(situation, right, fuel)
        if abs(ticks - other) < SMOOTH:
            ticks += (other - ticks) * share
        elif other < ticks:
            ticks, choice, left = other + SMOOTH / 4 * (1 - share), other_choice, right
        elif ticks == math.inf:
            return ticks
        else:
            ticks += SMOOTH / 4 * share
        if situation.facts & self._tour.ajar:
            ticks += self._lateness(run, situation, left, choice, ticks)
        ticks += BLOW_WORTH * situation.blows_left
        for_speed = self.guide.for_speed(run.hero) if run.hero.motion.cramped else 0.0
        return min(ticks, at_most) + self.guide.mistiming(choice.field, left, run.hero) + for_speed

    def blows_left(self, run: Run) -> int:
        if not self._foes:
            return 0
        foes = ((thing, deed) for thing, deed in self._foes if run.has(thing))
        return sum(deed.blows - deed.blows_struck(thing, run.seen(thing.index)) for thing, deed in foes)

    def _lateness(self, run: Run, situation: Situation, state: int, best: Choice, ticks: float) -> float:
        """Ticks to add if a door on the way will close before the hero can be there."""
        late = 0.0
        for rest, field, door, _ in situation.choices:
            is_next = best.field[state] <= field[state] and field[state] + rest <= ticks + 1.5 * TARGET_WORTH
            if is_next and situation.facts & door.ajar and not door.is_usable(situation.facts):
                closes = [run.timers.get(switch.thing.index, -math.inf) + lasts for switch, lasts in door.switches]
                if max(closes) > -math.inf:
                    late = max(late, field[state] / math.sqrt(MODEL_SLACK) - (max(closes) - run.tick))
        return min(MOST_LATENESS, LATENESS * late)

    def next_thing(self, run: Run) -> Thing | None:
        situation, states = self.situation(run), self.guide.locate(run.hero)[:2]
        if not situation.targets_left:
            return self._end.thing if self._end else None

        def total(choice: Choice) -> float:
            return choice.rest + hard_legs_last(min(choice.field[state] for state in states), situation.targets_left)

        left = [
            choice for choice in situation.choices if choice.stop.is_target and not choice.stop.gives & situation.facts
        ]
        return min(left, key=total).stop.thing

    def is_far_off(self, run: Run) -> bool:
        situation, states = self.situation(run), self.guide.locate(run.hero)[:2]
        ahead = [choice.field for choice in situation.choices if not choice.stop.gives & situation.facts]
        least = min((field[state] for field in ahead for state in states), default=0.0)
        return FAR_OFF * STRETCH <= least < math.inf and not run.hero.moves

    def out_of_reach(self) -> Thing | None:
        """A target or an end that the model sees no way to."""
        start = self.survey.start
        states, facts = self.guide.locate(start.hero)[:2], self.situation(start).facts
        reached = self._tour.in_reach(facts, [min(field[state] for state in states) for field in self._fields])
        stops = enumerate((*self._stops.all, *filter(None, [self._end])))
        missed = (stop for number, stop in stops if number not in reached and not stop.gives & facts)
        return next((stop.thing for stop in missed if stop.is_target or stop is self._end), None)

    def _heading(self, situation: Situation, state: int, fuel: float) -> tuple[float, Choice]:
        best = situation.headings.get(state)
        if best is None:
            if len(situation.headings) > MAX_HEADINGS:
                situation.headings.clear()
            best = situation.headings[state] = _choose(situation, state, math.inf)
        choice = best[1]
        return _choose(situation, state, fuel) if choice.field[state] + choice.dry > fuel else best

    def _plan(self, facts: int) -> Situation:
        """Each stop worth heading for. A target that has been reached is one, if it gives fuel."""
        tour = self._tour
        left = (self.targets & ~facts).bit_count()
        if not left and not self._end:
            return Situation(facts)
        choices = [Choice(0.0, self._fields[-1], self._end, 0.0)] if self._end and not left else []
        detours: list[Choice] = []
        for number, stop in enumerate(self._stops.all):
            is_open = stop.is_passage and (stop.is_usable(facts) or (facts & stop.ajar and tour.in_time(number).any()))
            if is_open or stop.refuels or is_due(stop, facts):
                rest = TARGET_WORTH * left + stop.ticks + tour.rest(tour.after(facts, number), number, True)
                choice = Choice(rest, self._fields[number], stop, tour.dry[number])
                (choices if is_due(stop, facts) else detours).append(choice)
        return Situation(facts, left, choices + detours)

    def _as_things_are(self, choice: Choice, run: Run) -> list[Choice]:
        """The choice, for a crate or a target that may have moved since the start."""
        stop, cell = choice.stop, self.guide.grid.cell
        if self._crates and stop in self._crates.jobs:
            (x, y), ticks = self._crates.handle(stop, run)
            rects: tuple[Rect, ...] = (middle_of_body(round(x / cell) * cell, round(y / cell) * cell, run),)
            near, far, reach = ticks - stop.ticks, max(0.0, ticks - stop.ticks), NEAR_A_CRATE
        elif stop.thing in self._roamers and run.has(stop.thing):
            rects = self.survey.gesture(stop.thing).rects(run.seen(stop.thing.index), run)
            rects = tuple(
                (a // cell * cell, b // cell * cell, c // cell * cell, d // cell * cell) for a, b, c, d in rects
            )
            near, far, reach = 0.0, NEAR_A_TARGET, NEAR_A_TARGET
        else:
            return [choice]
        if rects not in self._nearby:
            self._nearby[rects] = self.guide.near_field(rects, reach)
        return [
            Choice(choice.rest + near, self._nearby[rects], stop, choice.dry + near),
            choice._replace(rest=choice.rest + far + 1),
        ]


def _choose(situation: Situation, state: int, fuel: float) -> tuple[float, Choice]:
    least, best = math.inf, situation.choices[0]
    for choice in situation.choices:
        rest, field, _, dry = choice
        ticks = hard_legs_last(with_fuel(field[state], fuel - dry), situation.targets_left) + rest
        if ticks < least:
            least, best = ticks, choice
    return least, best

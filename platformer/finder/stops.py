"""The places that a route may have to call at, and the facts that hold once it has. A fact is one bit of an int."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from platformer.collision.units import Rect
from platformer.finder.deeds import middle_of_body
from platformer.finder.fields import states_touching
from platformer.finder.grid import Ints
from platformer.finder.guide import Guide
from platformer.finder.survey import Barrier, Survey
from platformer.game.run import Run
from platformer.game.thing import Thing


@dataclass(eq=False)
class Stop:
    thing: Thing
    entry: tuple[Rect, ...]
    """The hero calls here by touching any of these."""
    exits: Ints
    """The states that he goes on from."""
    needs: list[int] = field(default_factory=lambda: [0])
    """It is of use when all the facts of any one of these hold."""
    gives: int = 0
    takes: int = 0
    """Facts that then hold, and that then no longer do. A stop that does neither is a way through."""
    ticks: float = 0.0
    """Spent here."""
    is_target: bool = False
    refuels: bool = False
    is_door: bool = False
    switches: list[tuple["Stop", int]] = field(default_factory=list)
    """Each opens this door for so many ticks."""
    ajar: int = 0
    """The fact that one of them has it open at this moment."""

    @property
    def is_passage(self) -> bool:
        return not (self.gives or self.takes)

    def is_usable(self, facts: int) -> bool:
        return any(facts & needs == needs for needs in self.needs)


class Stops:
    """The targets, the keys and switches, the doors and the portals of a survey."""

    def __init__(self, survey: Survey, guide: Guide, targets: Sequence[Thing], fuel: bool) -> None:
        self._survey, self._guide = survey, guide
        self.new_facts: Iterator[int] = (1 << number for number in count())
        keys = (key for barrier in survey.barriers for keys in barrier.keys for key in keys)
        self._things = list(dict.fromkeys((*targets, *keys)))
        self._facts = {thing: next(self.new_facts) for thing in self._things}
        self.all = [self.at(thing) for thing in self._things]
        for stop in self.all:
            stop.gives, stop.is_target = self._facts[stop.thing], stop.thing in targets
            stop.refuels = fuel and stop.thing in (survey.aims.targets or ())
            if survey.in_one_flight and (effect := survey.effects.get(stop.thing.index)):
                stop.exits = guide.thrown((stop.thing.x, stop.thing.y), effect.lift)
        switches = {thing: self.at(thing) for barrier in survey.barriers for thing in barrier.switches}
        self.doors = {barrier: self._door(barrier, switches) for barrier in survey.barriers}
        self.all += [*switches.values(), *self.doors.values(), *map(self._portal, survey.portals)]

    def facts(self, run: Run) -> int:
        done = self._survey.are_done(self._things, run)
        facts = sum(1 << number for number, is_done in enumerate(done) if is_done)
        return facts | sum(stop.ajar for barrier, stop in self.doors.items() if barrier.is_open(run))

    def at(self, thing: Thing, *others: Thing) -> Stop:
        survey = self._survey
        entry = tuple(rect for each in (thing, *others) for rect in survey.gesture(each).rects(each, survey.start))
        return Stop(thing, entry, states_touching(self._guide.graph, entry))

    def _door(self, barrier: Barrier, switches: dict[Thing, Stop]) -> Stop:
        left, top, right, bottom = barrier.bounds
        margin = self._guide.grid.cell * 1.5
        inside = self._guide.graph.states_at(self._guide.grid.places_inside(barrier.bounds))
        stop = Stop(barrier.things[0], ((left - margin, top - margin, right + margin, bottom + margin),), inside)
        stop.is_door, stop.needs = True, [sum(self._facts[key] for key in keys) for keys in barrier.keys]
        stop.switches = [(switches[thing], ticks) for thing, ticks in barrier.switches.items()]
        stop.ajar = next(self.new_facts) if stop.switches else 0
        return stop

    def _portal(self, thing: Thing) -> Stop:
        stop, lands = self.at(thing), self._survey.deeds.found[thing].lands
        assert lands
        stop.exits = states_touching(self._guide.graph, [middle_of_body(*lands, self._survey.start)])
        return stop

"""What the hero can do with each thing, found by putting him beside it in a copy of the run."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from platformer.collision.units import Point, Rect
from platformer.controller.buttons import DOWN, UP, own_button
from platformer.finder.allowance import keep_within_allowance
from platformer.finder.effects import kind_of
from platformer.game.run import Run
from platformer.game.thing import Fixture, Thing, overrides
from platformer.game.values import fields_of, frozen

FOR_EVER = 10**9
THROW_TICKS = 40
THROW_DISTANCE = 2.5
"""In the hero's widths."""
BLOWS_TO_TRY = (12, 40)
BLOW_TICKS = 90
"""A thing that a blow changes is struck again after this long, in case several remove it."""
TRIES_OF_A_KIND = 2
UNIMPORTANT = frozenset({"checkpoint", "safe_until", "_draws", "outcome", "leaves_for"})

Mark = str | tuple[int, str]
"""A variable, as `Run.changes` names it; or a thing's index and an attribute, which is empty for being gone."""


class Gesture(NamedTuple):
    """Where the hero is put, and what he then presses."""

    side: int = 0
    """-1 or 1: at a distance on that side, facing the thing."""
    level: int = 0
    """-1: falling onto it. 1: jumping into it from below."""
    buttons: int = 0

    def place(self, thing: Thing, run: Run) -> Point:
        width, height = run.hero.tuning.width, run.hero.tuning.height
        x = thing.x + self.side * (thing.width / 2 + THROW_DISTANCE * width)
        if self.level:
            return x, thing.y - thing.height - 1 if self.level < 0 else thing.y + height + 1
        return x, thing.y if thing.stands else thing.y + (height - thing.height) / 2

    def rects(self, thing: Thing, run: Run) -> tuple[Rect, ...]:
        """What the hero must touch to be in place."""
        if not (self.side or self.level):
            return (thing.reach,)
        places = {self._replace(side=self.side * way).place(thing, run) for way in (-1, 1)}
        return tuple(middle_of_body(x, y, run) for x, y in sorted(places))

    def make(self, thing: Thing, run: Run) -> bool:
        """Changes the run. Returns whether the hero came through unhurt."""
        keep_within_allowance()
        hero, unhurt = run.hero, True
        tuning, (x, y) = hero.tuning, self.place(thing, run)
        hero.teleport(x, y)
        ducks = tuning.crouch_height and abs(hero.x - x) + abs(hero.y - y) > tuning.height / 2
        if ducks:  # There is no room to stand.
            hero.tuning = low = replace(tuning, height=tuning.crouch_height, crouch_height=0)
            hero.teleport(x, y)
        hero.facing = -self.side or hero.facing
        if self.level:
            hero.vy = -self.level * hero.tuning.max_fall_speed / 2
        for tick in range(THROW_TICKS if self.side else 6 if self.level else 3):
            run.step(self.buttons * (tick == 1))
            unhurt = unhurt and run.setbacks.isdisjoint(run.events)
        if ducks and hero.tuning is low:
            hero.tuning = tuning
        return unhurt


@dataclass(frozen=True)
class Deed:
    gesture: Gesture
    outcome: str = ""
    removes: bool = False
    """The thing is gone afterwards."""
    marks: frozenset[Mark] = frozenset()
    """What else it changes."""
    lands: Point | None = None
    """Where it takes the hero."""
    empowers: bool = False
    """It changes the hero's tuning or moves."""
    blows: int = 1
    wounds: tuple[tuple[str, int], ...] = ()
    """Each attribute that a blow changes for good, such as health, and by how much."""

    @property
    def is_prize(self) -> bool:
        return (self.removes or self.empowers or bool(self.marks)) and not self.outcome and not self.lands

    def blows_struck(self, before: Thing, now: Thing) -> int:
        struck = ((getattr(now, name) - getattr(before, name, 0)) // step for name, step in self.wounds)
        return int(min(max(min(struck, default=0), 0), self.blows))

    def do(self, thing: Thing, run: Run) -> None:
        for blow in range(self.blows):
            for _ in range(BLOW_TICKS * bool(blow)):
                run.step(0)
            if run.has(thing):
                self.gesture.make(run.seen(thing.index), run)


def middle_of_body(x: float, y: float, run: Run) -> Rect:
    """A point that only a hero with his feet about here touches."""
    middle = y - run.hero.tuning.height / 2
    return x, middle, x, middle


def shielded(run: Run) -> Run:
    """A copy in which things and hazards do no harm."""
    run = run.copy()
    run.safe_until = run.hero.hazard_proof = FOR_EVER
    return run


def exposed(run: Run) -> Run:
    """A copy that is no longer shielded."""
    run = run.copy()
    run.safe_until = run.hero.hazard_proof = 0
    return run


def things_in(run: Run) -> list[Thing]:
    """All that are there, as they are now. Crates are left out."""
    placed = (run.seen(thing.index) for thing in run.course.things if run.has(thing))
    added = (thing for thing in run.seen_roaming() if thing.index >= len(run.course.things))
    crates = {crate.key for crate in run.world.crates}
    return [thing for thing in (*placed, *added) if thing.index not in crates]


def powers_of(run: Run) -> Hashable:
    return run.hero.tuning, tuple(map(type, run.hero.moves))


def gestures(thing: Thing, run: Run) -> Iterator[Gesture]:
    own = [own_button(number) for number in range(len(run.course.setup.buttons))]
    if overrides(type(thing), "touch") or overrides(type(thing), "tick"):
        yield from (Gesture(), Gesture(level=-1), *(Gesture(buttons=buttons) for buttons in (UP, DOWN, *own)))
        if thing.solid and not isinstance(thing, Fixture):
            yield Gesture(level=1)
    if not isinstance(thing, Fixture):
        yield from (Gesture(side, buttons=buttons) for buttons in own for side in (-1, 1))


def _readings(run: Run) -> dict[Mark, Hashable]:
    """The run's variables, and what differs in its placed things from how they were placed."""
    readings: dict[Mark, Hashable] = {}
    for name, value in run.changes().items():
        if isinstance(name, str):
            readings[name] = value
        elif value == "gone":
            readings[name, ""] = value
        elif name < len(run.course.things):
            placed = run.course.things[name]
            for attribute, now in fields_of(run.seen(name)).items():
                if now != frozen(getattr(placed, attribute, None)):
                    readings[name, attribute] = (now,) if now is None else now
    return readings


def find_counters(run: Run) -> set[str]:
    """The names of the attributes that change in each of the next ticks. They are clocks, not progress."""
    run, readings = shielded(run), []
    for _ in range(4):
        run.step(0)
        changes = run.changes()
        reading = {(-1, name.removeprefix("state.")): value for name, value in changes.items() if isinstance(name, str)}
        for index in changes:
            if isinstance(index, int):
                reading |= {(index, name): value for name, value in fields_of(run.seen(index)).items()}
        readings.append(reading)
    _, first, second, third = readings
    return {key[1] for key, value in second.items() if first.get(key) != value != third.get(key)}


class Deeds:
    def __init__(self, start: Run, leave_out: set[int]) -> None:
        """Things with an index in `leave_out` are not tried."""
        self._start, self._readings = start, _readings(start)
        self.counters = find_counters(start)
        for number in range(len(start.course.setup.buttons)):
            pressed = start.copy()
            pressed.step(own_button(number))
            self.counters |= find_counters(pressed)
        self.found: dict[Thing, Deed] = {}
        self.idle: list[Thing] = []
        """Those that do nothing as yet."""
        alike: dict[object, list[Deed | None]] = {}
        for thing in things_in(start):
            if thing.index in leave_out:
                continue
            earlier = alike.setdefault(kind_of(thing), [])
            deed = next((deed for deed in earlier if deed and _is_the_same_anywhere(deed)), None)
            if not deed and (any(earlier) or len(earlier) < TRIES_OF_A_KIND):
                deed = self._find(thing)
                earlier.append(deed)
            if deed:
                self.found[thing] = deed
            else:
                self.idle.append(thing)

    def are_done(self, things: list[Thing], run: Run) -> Iterator[bool]:
        readings = None
        for thing in things:
            deed = self.found[thing]
            if deed.removes:
                yield not run.has(thing)
            elif deed.marks:
                readings = readings or _readings(run)
                yield all(readings.get(mark) != self._readings.get(mark) for mark in deed.marks)
            else:
                yield powers_of(run) != powers_of(self._start)

    def _find(self, thing: Thing) -> Deed | None:
        return next(filter(None, (self._try(thing, gesture) for gesture in gestures(thing, self._start))), None)

    def _try(self, thing: Thing, gesture: Gesture) -> Deed | None:
        """What a gesture does that it would not do without the thing."""
        run, control = self._start.copy(), self._start.copy()
        control.remove(thing)
        unhurt = gesture.make(thing, run)
        is_to_blame = gesture.make(thing, control) or thing.index >= len(run.course.things)  # A shot, by its shooter.
        if (is_to_blame and not unhurt) or run.outcome == "lost":
            return None
        self.counters |= find_counters(run) if run.progress() != self._start.progress() else set()
        if run.outcome and not control.outcome:
            return Deed(gesture, run.outcome)
        hero, removes = run.hero, not run.has(thing)
        empowers = powers_of(run) != powers_of(control)
        leap = abs(hero.safe_x - control.hero.safe_x) + abs(hero.safe_y - control.hero.safe_y)  # A teleport moves it.
        if unhurt and not gesture.side and not thing.solid and leap > thing.width + thing.height:
            return Deed(gesture, lands=(hero.x, hero.y))
        deed = Deed(gesture, "", removes, self._marks(thing, run, control), None, empowers)
        if not removes and (wounds := self._wounds(thing, run)):
            deed = self._finish_off(thing, deed, wounds, run) or deed
        return deed if deed.is_prize else None

    def _marks(self, thing: Thing, run: Run, control: Run) -> frozenset[Mark]:
        moving = {other.index for each in (run, self._start) for other in each.seen_roaming()}
        before, after, usual = self._readings, _readings(run), _readings(control)
        marks = set[Mark]()
        for mark in {**before, **after}:
            index, name = (-1, mark.removeprefix("state.")) if isinstance(mark, str) else mark
            is_noise = isinstance(after.get(mark), float) or name in UNIMPORTANT or name in self.counters
            is_its_own = index == thing.index or after.get(mark) != usual.get(mark)
            if before.get(mark) != after.get(mark) and is_its_own and not is_noise and not (name and index in moving):
                marks.add(mark)
        return frozenset(marks - {(thing.index, "")})

    def _wounds(self, thing: Thing, run: Run) -> dict[str, int]:
        """The whole numbers that have changed in a thing that ticks, such as its health, and by how much."""
        now = vars(run.seen(thing.index)) if overrides(type(thing), "tick") and run.has(thing) else {}
        numbers = {name: value for name, value in now.items() if type(value) is int and name not in self.counters}
        was = {name: before for name in numbers if isinstance(before := getattr(thing, name, 0), int)}
        return {name: numbers[name] - was[name] for name in was if name != "facing" and numbers[name] != was[name]}

    def _finish_off(self, thing: Thing, deed: Deed, wounds: dict[str, int], struck: Run) -> Deed | None:
        """The deed of several blows that removes the thing or wins, if there is one."""
        rested = shielded(struck)
        for _ in range(BLOW_TICKS):
            rested.step(0)
        lasting = tuple(sorted(wounds.items() & self._wounds(thing, rested).items()))
        for blows in BLOWS_TO_TRY[: None if lasting else 1]:
            run, several = shielded(self._start), replace(deed, removes=True, blows=blows, wounds=lasting)
            several.do(thing, run)
            if not run.has(thing) or (lasting and run.finished):
                return several
        return None


def _is_the_same_anywhere(deed: Deed) -> bool:
    return deed.removes and all(isinstance(mark, str) for mark in deed.marks)

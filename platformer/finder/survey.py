"""What a level asks of the hero from some moment on: its exits, the targets before them, its doors and its portals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from platformer.collision.units import TICKS_PER_SECOND, Rect
from platformer.controller.buttons import UP, own_button
from platformer.finder.allowance import keep_within_allowance
from platformer.finder.deeds import Deed, Deeds, Gesture, exposed, gestures, shielded, things_in
from platformer.finder.effects import effects_of
from platformer.game.game import Game
from platformer.game.run import Run
from platformer.game.thing import Thing, overrides

LONGEST_TIMER = 30 * TICKS_PER_SECOND
"""A door that stays open for longer counts as open for good."""
LONGEST_WAIT = 5 * 60 * TICKS_PER_SECOND
MOST_TO_SIFT = 40
"""Of more things than this, whole kinds are left out or kept."""


@dataclass(eq=False)
class Barrier:
    """Solid things side by side that open together."""

    things: list[Thing]
    keys: list[list[Thing]] = field(default_factory=list)
    """All the things of any one list open it for good."""
    switches: dict[Thing, int] = field(default_factory=dict)
    """Each opens it for so many ticks."""
    gesture: Gesture = Gesture()  # noqa: RUF009

    @property
    def bounds(self) -> Rect:
        lefts, tops, rights, bottoms = zip(*(thing.bounds for thing in self.things), strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def is_open(self, run: Run) -> bool:
        return run.course.switches[self.things[0].index] in run.world.off


class Survey:
    def __init__(self, game: Game, start: Run) -> None:
        self.start, self.aims = start, start.aims()
        self.full_tank: float = getattr(start, self.aims.fuel) if self.aims.fuel else 0
        """Ticks of fuel at the start of the level."""
        self.effects = effects_of(game, start)
        switches, effects = start.course.switches, self.effects
        # What crumbles or breaks is the model's business.
        frail = {index for index in effects if effects[index].gives_way or switches.get(index) in start.hero.breakable}
        named = [*(self.aims.exits or ()), *(self.aims.targets or ()), *self.aims.bonuses]
        self.deeds = Deeds(start, frail | {thing.index for thing in named})
        self.prizes = [thing for thing, deed in self.deeds.found.items() if deed.is_prize]
        """Whatever changes the run when the hero deals with it."""
        self.portals = [thing for thing, deed in self.deeds.found.items() if deed.lands]
        self.solids = [thing for thing in things_in(start) if thing.index in switches and thing.index not in frail]
        self.barriers = _joined([barrier for barrier in map(self._barrier, self.solids) if barrier])

        self.wins_at: int | None = None
        """The tick by which waiting wins, or brings something new to collect."""
        self.exits: Sequence[Thing] = self.aims.exits or ()
        self.targets: Sequence[Thing] = self.aims.targets or ()
        self._unlocked: dict[Thing, Gesture] = {}
        if self.aims.exits is None:
            self._find_the_win()
        self.can_end = bool(self.exits or self.wins_at or (self.targets and self.aims.exits is None))
        self.in_one_flight = self._landing_undoes()
        """The targets must all be reached without touching the ground."""

    def gesture(self, thing: Thing) -> Gesture:
        deed = self.deeds.found.get(thing)
        return deed.gesture if deed else self._unlocked.get(thing, Gesture())

    @property
    def prompts(self) -> list[tuple[Rect, int]]:
        """Where a thing answers to a button."""
        known = {thing: self.gesture(thing) for thing in (*self.deeds.found, *self._unlocked)}
        known |= {thing: barrier.gesture for barrier in self.barriers for thing in barrier.things}
        return [(thing.reach, gesture.buttons) for thing, gesture in known.items() if gesture.buttons]

    @property
    def keepsakes(self) -> list[Thing]:
        """The prizes that a later level may need: powers, keys, and anything else that is not just a number."""
        return [thing for thing in self.prizes if _is_keepsake(self.deeds.found[thing], self.start)]

    def price_of_a_keepsake(self) -> list[Thing]:
        """The prizes to take before some idle thing, such as a shop, gives a keepsake."""
        if not (self.prizes and self.deeds.idle) or self._after_everything.outcome:
            return []

        def keepsakes(things: list[Thing], run: Run) -> list[Thing]:
            others = {thing.index for thing in things_in(run)} - {thing.index for thing in things}
            found = Deeds(exposed(run), others).found
            return [thing for thing, deed in found.items() if deed.is_prize and _is_keepsake(deed, run)]

        shops = keepsakes(self.deeds.idle, self._after_everything)[:1]
        price = self._sift(lambda run: keepsakes(shops, run)) if shops else []
        # What stays in place could be asked for again and again.
        return [thing for thing in price if thing in self.prizes and self.deeds.found[thing].removes]

    def are_done(self, things: list[Thing], run: Run) -> list[bool]:
        found = self.deeds.found
        tried = self.deeds.are_done([thing for thing in things if thing in found], run)
        return [next(tried) if thing in found else run.has_reached(thing) for thing in things]

    def _landing_undoes(self) -> bool:
        if len(self.targets) < 2 or self.targets[0] not in self.deeds.found:
            return False
        first, hero = [self.targets[0]], self.start.hero
        run = self._after(first)
        was_done = self.are_done(first, run)[0]
        run.hero.teleport(hero.x, hero.y)
        for _ in range(TICKS_PER_SECOND):
            run.step(0)
            if run.hero.grounded:
                break
        return was_done and not self.are_done(first, run)[0]

    def _after(self, things: Sequence[Thing]) -> Run:
        run = shielded(self.start)
        for thing in things:
            self.deeds.found.get(thing, Deed(Gesture())).do(thing, run)
        return run

    @cached_property
    def _everything(self) -> list[Thing]:
        return [*(self.aims.targets or ()), *self.prizes]

    @cached_property
    def _after_everything(self) -> Run:
        return self._after(self._everything)

    @cached_property
    def _after_each(self) -> dict[Thing, Run]:
        return {thing: self._after([thing]) for thing in self.prizes}

    def _sift(self, test: Callable[[Run], object]) -> list[Thing]:
        """As few things as pass a test that all together pass. Those far from the hero are left out first."""
        hero = self.start.hero
        kept = self._everything
        for kind in dict.fromkeys(thing.kind for thing in kept):
            if test(self._after(fewer := [thing for thing in kept if thing.kind != kind])):
                kept = fewer
        by_distance = sorted(kept, key=lambda thing: -abs(thing.x - hero.x) - abs(thing.y - hero.y))
        for thing in by_distance if len(kept) <= MOST_TO_SIFT else ():
            if test(self._after(fewer := [other for other in kept if other is not thing])):
                kept = fewer
        return kept

    def _barrier(self, door: Thing) -> Barrier | None:
        barrier = Barrier([door])
        own = map(own_button, range(len(self.start.course.setup.buttons)))
        knocks = [Gesture(buttons=buttons) for buttons in (0, UP, *own)] if overrides(type(door), "touch") else []

        def opens(run: Run) -> bool:
            for gesture in knocks if not barrier.is_open(run) else ():
                gesture.make(door, knocked := run.copy())
                if barrier.is_open(knocked):
                    barrier.gesture = gesture
                    return True
            return barrier.is_open(run)

        if not self.start.timers and opens(self._after([])):
            barrier.keys.append([])
            return barrier
        in_the_end = opens(self._after_everything)
        for thing, run in self._after_each.items():
            if barrier.is_open(run) and (ticks := self._ticks_open(barrier, run)) < LONGEST_TIMER:
                barrier.switches[thing] = ticks
            elif (in_the_end or barrier.is_open(run)) and opens(run):
                barrier.keys.append([] if thing is door else [thing])
        if in_the_end and not barrier.keys and not barrier.switches:
            barrier.keys.append([thing for thing in self._sift(opens) if thing is not door])
        return barrier if barrier.keys or barrier.switches else None

    def _ticks_open(self, barrier: Barrier, run: Run) -> int:
        if not run.has(barrier.things[0]):
            return LONGEST_TIMER
        run, hero = run.copy(), self.start.hero
        for ticks in range(LONGEST_TIMER):
            keep_within_allowance()
            run.hero.teleport(hero.x, run.level.bounds[1] - 2 * hero.height)
            run.step(0)
            if not barrier.is_open(run):
                return ticks
        return LONGEST_TIMER

    def _find_the_win(self) -> None:
        ends = {thing: deed.outcome for thing, deed in self.deeds.found.items() if deed.outcome}
        self.exits = [thing for thing, outcome in ends.items() if outcome == "won"]
        if self.exits:
            return
        everything = self._after_everything
        if everything.finished:
            self.targets = self.aims.targets or self._sift(lambda run: run.finished)
            return
        # An exit may be locked until something has been done, or appear only then.
        for thing in things_in(everything) if not everything.outcome and self._everything else ():
            if gesture := next((each for each in gestures(thing, everything) if _wins(each, thing, everything)), None):
                self._unlocked[thing] = gesture
        if self._unlocked:
            thing, gesture = next(iter(self._unlocked.items()))
            self.targets = self.aims.targets or self._sift(lambda run: run.has(thing) and _wins(gesture, thing, run))
            self.exits = list(self._unlocked)
        elif ends:
            self.exits = list(ends)  # A dead end, whose only way out leads back.
        else:
            self._wait()

    def _wait(self) -> None:
        """Keep the hero out of the way, and see whether time alone wins, or brings a prize."""
        start, run = self.start, shielded(self.start)
        tried = {type(thing) for thing in self.deeds.idle}
        can_change = type(start).each_tick is not Run.each_tick or start.seen_roaming()
        has_appeared = any(thing.index >= len(start.course.things) for thing in self.prizes)
        for _ in range(LONGEST_WAIT if can_change and not has_appeared else 0):
            keep_within_allowance()
            run.hero.teleport(start.hero.x, start.level.bounds[1] - 2 * start.hero.height)
            run.step(0)
            new = [thing for thing in run.seen_roaming() if not start.has(thing) and type(thing) not in tried]
            tried.update(map(type, new))
            if run.finished or (new and not self.prizes and self._holds_a_prize(run, new)):
                self.wins_at = run.tick
            if run.outcome or self.wins_at:
                break
        if not self.wins_at:
            self.targets = self._everything

    def _holds_a_prize(self, run: Run, things: list[Thing]) -> bool:
        return bool(Deeds(exposed(run), {other.index for other in things_in(run) if other not in things}).found)


def _is_keepsake(deed: Deed, before: Run) -> bool:
    values = before.changes()
    return deed.empowers or any(isinstance(mark, str) and type(values.get(mark)) is not int for mark in deed.marks)


def _wins(gesture: Gesture, thing: Thing, run: Run) -> bool:
    gesture.make(thing, run := run.copy())
    return run.finished


def _joined(barriers: list[Barrier]) -> list[Barrier]:
    """A door that is built of several blocks is one."""
    joined: list[Barrier] = []
    for _, alike in groupby(barriers, key=lambda barrier: (barrier.keys, barrier.switches)):
        first = len(joined)
        for barrier in alike:
            left, top, right, bottom = barrier.bounds
            for other in joined[first:]:
                a, b, c, d = other.bounds
                if a <= right and left <= c and b <= bottom and top <= d:
                    other.things += barrier.things
                    break
            else:
                joined.append(barrier)
    return joined

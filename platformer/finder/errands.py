"""Chooses what to search for next. Most levels are one goal; a new power, or too many targets, makes several."""

import gc
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain

from platformer.finder.allowance import OutOfRoomError, beside_other_models
from platformer.finder.deeds import powers_of
from platformer.finder.goals import Goal, Survive, Visit
from platformer.finder.guide import Guide
from platformer.finder.outcome import Outcome
from platformer.finder.pushes import find_pushes
from platformer.finder.reach import Reach, Wanted
from platformer.finder.survey import Survey
from platformer.finder.tour import NO_WAY
from platformer.game.game import Game
from platformer.game.run import Run
from platformer.game.thing import Thing

MOST_TARGETS = 32
"""For one goal, as each has a field of its own."""


class Errands:
    def __init__(self, game: Game, start: Run, earlier: "Errands | None" = None) -> None:
        """The models of the `earlier` part of the route are kept, if the hero and the world are as they were."""
        self._start, self._survey = start, Survey(game, start)
        self._pushes = find_pushes(self._survey)
        self._reaches: dict[bool, Reach] = {}
        self._guides: dict[bool, Guide] = {}
        """Both by whether the hero can float."""
        self._coarseness: int = earlier._coarseness if earlier else 1
        if earlier:
            self._survey.full_tank = earlier._survey.full_tank
            if powers_of(earlier._start) == powers_of(start) and earlier._start.world == start.world:
                self._reaches, self._guides = earlier._reaches, earlier._guides

    def coarsen(self) -> None:
        """Make the models that are yet to be built about a quarter of the size."""
        self._coarseness *= 2
        self._reaches = {stretch: self._reaches[stretch] for stretch in self._guides}

    def hopeless(self, bonus: Thing | None = None) -> Outcome | None:
        """The failure of the route, or of the way to a bonus, if the model alone makes it plain."""
        survey = self._survey
        if not survey.can_end or survey.wins_at or self._powers or self._start.hero.moves:
            return None
        reach = self._reach(False)
        with beside_other_models(self._megabytes), suppress(OutOfRoomError):
            return reach.hopeless([[bonus]] if bonus else _wanted(*self._targets_and_exits))
        return None

    @cached_property
    def _targets_and_exits(self) -> tuple[list[Thing], Sequence[Thing]]:
        """Those that are left, and those that are there as yet."""
        survey, start = self._survey, self._start
        done = survey.are_done(list(survey.targets), start)
        targets = [thing for thing, is_done in zip(survey.targets, done, strict=True) if not is_done]
        return targets, survey.exits if all(map(start.has, survey.exits)) else ()

    @property
    def _powers(self) -> list[Thing]:
        return [thing for thing in self._survey.prizes if self._survey.deeds.found[thing].empowers]

    def next_goal(self, for_later: bool, doubt: Callable[[Thing], None] = lambda thing: None) -> Goal | None:
        """None if nothing seems to win the level. `doubt` is told of a thing that the model sees no way to."""
        survey = self._survey
        if not survey.can_end:
            return None
        if survey.wins_at:
            return Survive(survey, self._guide(False), survey.wins_at)
        (targets, exits), powers = self._targets_and_exits, self._powers
        missed = [] if powers else [*chain(*self._reach(False).missed(_wanted(targets, exits)))]
        if missed:
            doubt(missed[0])  # Before the rest of the model is built, which takes twice as long again.
        goal = None
        if len(targets) > MOST_TARGETS:
            targets, exits = self._first_of(targets), ()
        elif survey.aims.fuel:
            targets = list(survey.targets) if len(survey.targets) <= MOST_TARGETS else targets
        if for_later:
            keepsakes = [thing for thing in survey.keepsakes if thing not in targets][:MOST_TARGETS]
            wanted = [thing for thing in keepsakes if self._is_plain(self._visit(False, [thing], ()))]
            if power := next((thing for thing in wanted if thing in powers), None):
                return self._visit(False, [power], ())
            price = survey.price_of_a_keepsake()
            if 0 < len(price) <= MOST_TARGETS and self._is_plain(saving_up := self._visit(False, price, ())):
                return saving_up
            if wanted and self._is_plain(with_keepsakes := self._visit(False, [*targets, *wanted], exits)):
                goal = with_keepsakes
        if not (targets or exits):
            return None
        goal = goal or self._visit(False, targets, exits)
        if not self._is_plain(goal):
            for power in powers:
                if self._is_plain(detour := self._visit(False, [power], ())):
                    return detour
        if not self._serves(goal, [*targets, *exits[:1]]):
            if thing := goal.out_of_reach():
                doubt(thing)
                missed.append(thing)
            del goal, self._guides[False], self._reaches[False]  # Two models at once would take much memory.
            gc.collect()  # A goal refers to itself, through its caches.
            goal = self._visit(True, targets, exits)
            goal.doubted = missed
        goal.outcomes |= {deed.outcome for thing in exits if (deed := survey.deeds.found.get(thing)) and deed.outcome}
        return goal

    def bonus(self, thing: Thing) -> Goal:
        """The fuel may run out on the way, and the way need not lead on to an exit."""

        def catch(stretch: bool) -> Visit:
            goal = Visit(self._survey, self._guide(stretch), self._pushes, (), [thing])
            goal.fatal -= {f"{self._survey.aims.fuel}_out"}
            goal.outcomes, goal.test = set(), lambda run: run.has_reached(thing)
            return goal

        goal = catch(False)
        if not self._serves(goal, [thing]):
            goal = catch(True)
            goal.doubted = [thing]
        return goal

    def _reach(self, stretch: bool) -> Reach:
        if stretch not in self._reaches:
            with beside_other_models(self._megabytes):
                self._reaches[stretch] = Reach(self._survey, self._pushes, stretch, self._coarseness)
        return self._reaches[stretch]

    def _guide(self, stretch: bool) -> Guide:
        if stretch not in self._guides:
            reach = self._reach(stretch)
            with beside_other_models(self._megabytes):
                self._guides[stretch] = Guide(self._survey, reach, self._megabytes)
        return self._guides[stretch]

    @property
    def _megabytes(self) -> float:
        return max((guide.megabytes for guide in self._guides.values()), default=0.0)

    def _visit(self, stretch: bool, targets: Sequence[Thing], exits: Sequence[Thing]) -> Visit:
        return Visit(self._survey, self._guide(stretch), self._pushes, targets, exits, self._survey.aims.fuel)

    def _is_plain(self, goal: Goal) -> bool:
        """Whether the model can finish it without floating."""
        return goal.ticks_left(self._start) < NO_WAY

    def _serves(self, goal: Visit, things: Sequence[Thing]) -> bool:
        """Whether the plain model will do: it can finish the goal, or can see that one of the things is walled off."""
        if self._is_plain(goal):
            return not self._start.hero.moves  # It knows an author's moves only roughly.
        exits = list(self._survey.exits)
        walled = (thing for thing in things if self._reach(False).is_walled_off(exits if thing in exits else [thing]))
        goal.walled_off = next(walled, None)
        return goal.walled_off is not None

    def _first_of(self, targets: list[Thing]) -> list[Thing]:
        hero = self._start.hero
        return sorted(targets, key=lambda thing: abs(thing.x - hero.x) + abs(thing.y - hero.y))[: MOST_TARGETS // 4]


def _wanted(targets: Sequence[Thing], exits: Sequence[Thing]) -> Wanted:
    return [*([thing] for thing in targets), *filter(None, [exits])]

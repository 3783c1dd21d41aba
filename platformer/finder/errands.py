"""Chooses what to search for next. Most levels are one goal; a new power, or too many targets, makes several."""

import gc
from collections.abc import Callable, Sequence

from platformer.finder.deeds import powers_of
from platformer.finder.goals import Goal, Survive, Visit
from platformer.finder.guide import Guide
from platformer.finder.pushes import find_pushes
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
        self._guides: dict[bool, Guide] = {}
        if earlier:
            self._survey.full_tank = earlier._survey.full_tank
            if powers_of(earlier._start) == powers_of(start) and earlier._start.world == start.world:
                self._guides = earlier._guides

    def next_goal(self, for_later: bool, doubt: Callable[[Thing], None] = lambda thing: None) -> Goal | None:
        """None if nothing seems to win the level. `doubt` is told of a thing that the model sees no way to."""
        survey, start = self._survey, self._start
        if not survey.can_end:
            return None
        if survey.wins_at:
            return Survive(survey, self._guide(False), survey.wins_at)
        done = survey.are_done(list(survey.targets), start)
        targets = [thing for thing, is_done in zip(survey.targets, done, strict=True) if not is_done]
        exits = survey.exits if all(map(start.has, survey.exits)) else ()
        powers = [thing for thing in survey.prizes if survey.deeds.found[thing].empowers]
        if not powers and (thing := self._unvisited(targets, exits)):
            doubt(thing)  # Before the fields are worked out, which takes as long again.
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
            del goal, self._guides[False]  # Two models at once would take much memory.
            gc.collect()  # A goal refers to itself, through its caches.
            goal = self._visit(True, targets, exits)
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
        return goal if self._serves(goal, [thing]) else catch(True)

    def _guide(self, stretch: bool) -> Guide:
        if stretch not in self._guides:
            self._guides[stretch] = Guide(self._survey, self._pushes, stretch)
        return self._guides[stretch]

    def _visit(self, stretch: bool, targets: Sequence[Thing], exits: Sequence[Thing]) -> Visit:
        return Visit(self._survey, self._guide(stretch), self._pushes, targets, exits, self._survey.aims.fuel)

    def _unvisited(self, targets: Sequence[Thing], exits: Sequence[Thing]) -> Thing | None:
        """A target, or else the exit, that the plain model does not get to even with every door open."""
        survey = self._survey

        def is_visited(thing: Thing) -> bool:
            guide, rects = self._guide(False), survey.gesture(thing).rects(thing, self._start)
            return any(guide.graph.visited[guide.grid.places_touching(rect)].any() for rect in rects)

        missed = [thing for thing in targets if not is_visited(thing)]
        return next(iter(missed or (() if any(map(is_visited, exits)) else exits)), None)

    def _is_plain(self, goal: Goal) -> bool:
        """Whether the model can finish it without floating."""
        return goal.ticks_left(self._start) < NO_WAY

    def _serves(self, goal: Visit, things: Sequence[Thing]) -> bool:
        """Whether the plain model will do: it can finish the goal, or can see that one of the things is walled off."""
        if self._is_plain(goal):
            return not self._start.hero.moves  # It knows an author's moves only roughly.
        exits = list(self._survey.exits)
        walled = (thing for thing in things if goal.guide.is_walled_off(exits if thing in exits else [thing]))
        goal.walled_off = next(walled, None)
        return goal.walled_off is not None

    def _first_of(self, targets: list[Thing]) -> list[Thing]:
        hero = self._start.hero
        return sorted(targets, key=lambda thing: abs(thing.x - hero.x) + abs(thing.y - hero.y))[: MOST_TARGETS // 4]

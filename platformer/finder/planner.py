"""Searches with the model's help: for a route, in as many parts as it takes, and for the way to a bonus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from platformer.finder.allowance import Allowance, OutOfRoomError, OutOfTimeError
from platformer.finder.errands import Errands
from platformer.finder.goals import Goal, Visit
from platformer.finder.moves import Step, diced, merged
from platformer.finder.outcome import Outcome
from platformer.finder.polish import polish
from platformer.finder.progress import NOTE
from platformer.finder.pursuit import pursue
from platformer.finder.trail import Lead, end_of, follow
from platformer.game.game import Game
from platformer.game.lint import describe, place
from platformer.game.run import Run
from platformer.game.thing import Thing

Built = TypeVar("Built")


class Planner:
    def __init__(self, game: Game, start: Run, report: Callable[[str], None], thorough: bool) -> None:
        self._game, self._start, self._report, self._thorough = game, start, report, thorough
        self._doubted: dict[int, Thing] = {}
        self._last_part: tuple[Goal, list[Step], list[Step]] | None = None
        """Its goal, the script before it, and its own."""

    @cached_property
    def _errands(self) -> Errands:
        return Errands(self._game, self._start)

    def route(self, allowance: Allowance, leads: list[Lead], for_later: bool) -> tuple[Outcome | None, Run]:
        """None if nothing seems to win the level; and the run at the end of the route, or of the best attempt."""
        script, end = list[Step](), self._start
        try:
            with allowance.building():
                errands = self._errands
            if not self._thorough and (failure := _build(errands, errands.hopeless, allowance)):
                return failure, end
            while goal := _build(errands, partial(errands.next_goal, for_later, self._tell_doubt), allowance):
                outcome = pursue(goal, allowance, leads, partial(self._tell_progress, goal), self._thorough)
                self._last_part = (goal, script, outcome.script) if outcome.script is not None else None
                script = merged(script + (outcome.script or outcome.attempt))
                end = end_of(self._start, script)
                if outcome.script is None or (allowance.over and not end.outcome):
                    return replace(outcome, script=None, attempt=script), end
                if end.outcome:
                    return replace(outcome, script=script), end
                self._doubted.clear()
                with allowance.building():
                    errands, leads = Errands(self._game, end, errands), []
        except OutOfTimeError:
            return _cut_short(end, script, next(iter(self._doubted.values()), None)), end
        return None, end

    def is_won(self, run: Run) -> bool:
        """Whether a run ends as the route that was just found should."""
        return self._last_part is not None and self._last_part[0].reached(run)

    def tidied(self, allowance: Allowance) -> list[Step] | None:
        """The route that was just found, if it can be tidied. Of several parts, only the last is."""
        if not self._last_part:
            return None
        goal, before, part = self._last_part
        return merged(before + polish(goal, part, allowance, self._report)) if isinstance(goal, Visit) else None

    def bonus(self, thing: Thing, allowance: Allowance, way: Sequence[Step]) -> Outcome:
        """It may branch off the `way` anywhere."""
        try:
            with allowance.building():
                errands = self._errands
            if not self._thorough and (failure := _build(errands, partial(errands.hopeless, thing), allowance)):
                return failure
            goal = _build(errands, partial(errands.bonus, thing), allowance)
        except OutOfTimeError:
            return _cut_short(self._start, [], thing)
        leads = [lead for lead in follow(self._start, diced(way)) if not lead[1].outcome]
        return pursue(goal, allowance, leads, thorough=self._thorough)

    def _tell_doubt(self, thing: Thing, reason: str = "seems out of reach") -> None:
        if thing.index not in self._doubted:
            self._doubted[thing.index] = thing
            self._report(f"{NOTE}{describe(thing)} {reason}; searching on, in case there is a way")

    def _tell_progress(self, goal: Goal, best: Run, is_stuck: bool) -> None:
        thing = goal.next_thing(best)
        if thing and is_stuck:
            fuel = goal.failing_fuel(best)
            trouble = f"before the {fuel} fails" if fuel else f"from {place(best.hero.x, best.hero.y)}"
            self._tell_doubt(thing, f"is hard or impossible to reach {trouble}")
        self._report(f"heading for {describe(thing)}" if thing else "staying unhurt")


def _build(errands: Errands, build: Callable[[], Built], allowance: Allowance) -> Built:
    """Work that needs a model, which is made coarser until it fits. A worker gives up instead, to be run alone."""
    while True:
        try:
            with allowance.building():
                return build()
        except OutOfRoomError:
            if allowance.memory.workers > 1:
                raise
        errands.coarsen()


def _cut_short(end: Run, script: list[Step], missed: Thing | None) -> Outcome:
    return Outcome(None, missed=missed, nearest=(end.hero.x, end.hero.y), attempt=script, unstarted=True)

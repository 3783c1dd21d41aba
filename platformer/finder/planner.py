"""Searches with the model's help: for a route, in as many parts as it takes, and for the way to a bonus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from platformer.finder.allowance import Allowance
from platformer.finder.errands import Errands
from platformer.finder.goals import Goal, Visit
from platformer.finder.moves import Step, diced, merged
from platformer.finder.outcome import Outcome
from platformer.finder.polish import polish
from platformer.finder.progress import NOTE
from platformer.finder.pursuit import pursue
from platformer.finder.trail import Lead, end_of, follow
from platformer.game.game import Game
from platformer.game.lint import describe
from platformer.game.run import Run
from platformer.game.thing import Thing


class Planner:
    def __init__(self, game: Game, start: Run, report: Callable[[str], None]) -> None:
        self._game, self._start, self._report = game, start, report
        self._errands = Errands(game, start)
        self._doubted: set[int] = set()
        self._last_part: tuple[Goal, list[Step], list[Step]] | None = None
        """Its goal, the script before it, and its own."""

    def route(self, allowance: Allowance, leads: list[Lead], for_later: bool) -> tuple[Outcome | None, Run]:
        """None if nothing seems to win the level; and the run at the end of the route, or of the best attempt."""
        errands, script, end = self._errands, list[Step](), self._start
        while goal := errands.next_goal(for_later, self._tell_doubt):
            outcome = pursue(goal, allowance, leads, partial(self._tell_progress, goal))
            self._last_part = (goal, script, outcome.script) if outcome.script is not None else None
            script = merged(script + (outcome.script or outcome.attempt))
            end = end_of(self._start, script)
            if outcome.script is None or (allowance.over and not end.outcome):
                return replace(outcome, script=None, attempt=script), end
            if end.outcome:
                return replace(outcome, script=script), end
            errands, leads = Errands(self._game, end, errands), []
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
        leads = [lead for lead in follow(self._start, diced(way)) if not lead[1].outcome]
        return pursue(self._errands.bonus(thing), allowance, leads)

    def _tell_doubt(self, thing: Thing) -> None:
        if thing.index not in self._doubted:
            self._doubted.add(thing.index)
            self._report(f"{NOTE}{describe(thing)} seems out of reach; searching on, in case it is not")

    def _tell_progress(self, goal: Goal, best: Run) -> None:
        thing = goal.next_thing(best)
        self._report(f"heading for {describe(thing)}" if thing else "staying unhurt")

"""Finds a route through a level and to each of its moths, and checks every one by replaying it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from platformer.controller.tuning import Tuning
from platformer.finder.budget import Budget
from platformer.finder.goals import Catch, Finish, Goal
from platformer.finder.guide import Guide
from platformer.finder.moves import HOLD, Step
from platformer.finder.polish import polish
from platformer.finder.pursuit import Outcome, pursue
from platformer.finder.tour import NO_WAY
from platformer.finder.trail import Lead, follow
from platformer.game.replay import Replay
from platformer.game.thing import Thing
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import LampRun
from platformer.level.level import Level


@dataclass(frozen=True)
class Finding:
    outcome: Outcome
    replay: Replay | None
    """The verified way to the goal, if one was found."""


class Finder:
    def __init__(
        self, level: Level, tuning: Tuning, reference: str, report: Callable[[str], None] = lambda news: None
    ) -> None:
        """`reference` names the level in replays; `report` is told how the search is getting on."""
        self.start = WICKHILL.start(level, tuning)
        self._reference, self._report = reference, report
        self._leads: list[Lead] = []

    @cached_property
    def _plain(self) -> Guide:
        return Guide(self.start)

    @cached_property
    def _stretched(self) -> Guide:
        return Guide(self.start, stretch=True)

    def _guided(self, goal_for: Callable[[Guide], Goal]) -> Goal:
        goal = goal_for(self._plain)
        return goal if goal.ticks_left(self.start) < NO_WAY else goal_for(self._stretched)

    def route(self, budget: Budget, polished: bool = False) -> Finding:
        """The level needs an exit. A `polished` route is fit to set medal times by, and takes longer to find."""
        self._report("measuring distances")
        goal = self._guided(lambda guide: Finish(guide, self.start))
        lanterns = len(self.start.lanterns)

        def on_turn(best: LampRun) -> None:
            self._report(f"{best.lit.bit_count()} of {lanterns} lanterns lit" if lanterns else "seeking the exit")

        outcome = pursue(goal, self.start, budget, on_turn=on_turn)
        if outcome.script and polished:
            outcome = replace(outcome, script=polish(goal, self.start, outcome.script, budget, self._report))
        self._leads = list(follow(self.start, _diced(outcome.script)[:-1] if outcome.script else outcome.attempt))
        return Finding(outcome, self._verified(goal, outcome.script))

    def moth(self, moth: Thing, budget: Budget) -> Finding:
        """Branches off the route, if one has been looked for."""
        self._report(f"moth {moth.number + 1} of {len(self.start.moths)}")
        goal = self._guided(lambda guide: Catch(guide, moth))
        outcome = pursue(goal, self.start, budget, self._leads)
        return Finding(outcome, self._verified(goal, outcome.script))

    def _verified(self, goal: Goal, script: list[Step] | None) -> Replay | None:
        """Play the script on a run that was never copied, then once more from the text of its replay."""
        if script is None:
            return None
        run = WICKHILL.start(self.start.level, self.start.tuning)
        buttons = [held for held, ticks in script for _ in range(ticks)]
        unhurt = True
        for held in buttons:
            run.step(held)
            unhurt = unhurt and goal.fatal.isdisjoint(run.events)
        replay = Replay.loads(Replay.of(run, buttons, self._reference).dumps(), self._reference)
        playable = all(ticks >= HOLD for _, ticks in replay.script)
        if not (
            unhurt and playable and goal.reached(run) and replay.play(WICKHILL, run.level).digest() == replay.digest
        ):
            raise AssertionError(f"{self._reference}: a route did not replay as it was found, which is a bug")
        return replay


def _diced(script: list[Step]) -> list[Step]:
    """The same buttons in the shortest steps that can be held, so that a branch can leave them anywhere."""
    diced = []
    for buttons, ticks in script:
        extra_steps = max(0, ticks // HOLD - 1)
        diced += [*[(buttons, HOLD)] * extra_steps, (buttons, ticks - HOLD * extra_steps)]
    return diced

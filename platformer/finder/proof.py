"""Finds a route through a level and to each of its bonuses, and checks every one by replaying it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from platformer.controller.tuning import Tuning
from platformer.errors import InputError
from platformer.finder.allowance import Allowance
from platformer.finder.errands import Errands
from platformer.finder.goals import Goal, Visit
from platformer.finder.moves import HOLD, Step, merged
from platformer.finder.polish import polish
from platformer.finder.pursuit import Outcome, pursue
from platformer.finder.trail import Lead, follow
from platformer.finder.workers import NOTE
from platformer.game.game import Game
from platformer.game.hidden_state import hidden_state
from platformer.game.lint import describe
from platformer.game.replay import Replay
from platformer.game.run import Run
from platformer.game.state import NEW_GAME, Carried
from platformer.game.thing import Thing
from platformer.level.level import Level

OVERTIME = 60
"""Ticks that an old route's last buttons are held on for, in case the exit has moved a little."""


@dataclass(frozen=True)
class Finding:
    outcome: Outcome
    replay: Replay | None
    """The verified way to the goal, if one was found."""


class Finder:
    def __init__(
        self,
        game: Game,
        level: Level,
        tuning: Tuning | None = None,
        reference: str = "",
        report: Callable[[str], None] = lambda news: None,
        carried: Carried = NEW_GAME,
    ) -> None:
        """`reference` names the level in replays; `report` is told how the search is getting on."""
        self._game, self._reference, self._report = game, reference or level.name, report
        self.start = game.start(level, tuning, carried=carried)
        self._leads: list[Lead] = []
        self._last_part: tuple[Goal, list[Step], list[Step]] | None = None
        """Its goal, the script before it, and its own."""

    @cached_property
    def _errands(self) -> Errands:
        return Errands(self._game, self.start)

    def route(self, allowance: Allowance, old: Sequence[Step] = (), for_later: bool = False) -> Finding | None:
        """None if nothing seems to win the level.

        As much as still works of an `old` route is kept. A route `for_later` also takes the keys and powers in reach,
        which later levels may need.
        """
        start = self.start
        self._leads = list(follow(start, _diced([*old, (old[-1][0], OVERTIME)] if old else []), start.setbacks))
        if start.outcome or (self._leads and self._leads[-1][1].finished):
            script = merged(self._leads.pop()[0].script()) if self._leads else []
            if _is_playable(script):
                return Finding(Outcome(script), self._verified(script, start.setbacks, lambda run: bool(run.outcome)))
        self._report("measuring distances")
        errands, script, leads = self._errands, list[Step](), self._leads
        while goal := errands.next_goal(for_later, self._tell_doubt):
            outcome = pursue(goal, allowance, leads, partial(self._tell_progress, goal))
            self._last_part = goal, script, outcome.script or []
            script = merged(script + (outcome.script or outcome.attempt))
            way = list(follow(start, _diced(script)))
            self._leads = [lead for lead in way if not lead[1].outcome]
            end = way[-1][1] if way else start
            if outcome.script is None or (allowance.over and not end.outcome):
                return Finding(replace(outcome, script=None, attempt=script), None)
            if end.outcome:
                return Finding(replace(outcome, script=script), self._verified(script, goal.fatal, goal.reached))
            errands, leads = Errands(self._game, end, errands), []
        return None

    def tidied(self, route: Finding, allowance: Allowance) -> Finding:
        """The route that was just found, made fit to set medal times by. Of several parts, only the last is tidied."""
        if not (route.replay and self._last_part):
            return route
        goal, before, part = self._last_part
        if not isinstance(goal, Visit):
            return route
        script = merged(before + polish(goal, part, allowance, self._report))
        return Finding(replace(route.outcome, script=script), self._verified(script, goal.fatal, goal.reached))

    def bonus(self, thing: Thing, allowance: Allowance) -> Finding:
        """Branches off the route, if one has been looked for."""
        self._report(f"heading for {describe(thing)}")
        goal = self._errands.bonus(thing)
        outcome = pursue(goal, allowance, self._leads)
        if outcome.script is None:
            return Finding(outcome, None)
        return Finding(outcome, self._verified(outcome.script, goal.fatal, goal.reached))

    def _tell_doubt(self, thing: Thing) -> None:
        self._report(f"{NOTE}{describe(thing)} seems out of reach; searching on, in case it is not")

    def _tell_progress(self, goal: Goal, best: Run) -> None:
        thing = goal.next_thing(best)
        self._report(f"heading for {describe(thing)}" if thing else "staying unhurt")

    def _verified(self, script: list[Step], fatal: frozenset[str], reached: Callable[[Run], bool]) -> Replay:
        """Play the script on a run that was never copied, then once more from the text of its replay."""
        run = self._fresh()
        buttons = [held for held, ticks in script for _ in range(ticks)]
        unhurt = True
        for held in buttons:
            run.step(held)
            unhurt = unhurt and fatal.isdisjoint(run.events)
        replay = Replay.loads(Replay.of(run, buttons, self._reference).dumps(), self._reference)
        same = replay.play(self._game, run.level).digest() == replay.digest
        if not (unhurt and same and reached(run) and _is_playable(replay.script)):
            self.refuse_hidden_state(script)
            raise AssertionError(f"{self._reference}: a route did not replay as it was found, which is a bug")
        return replay

    def refuse_hidden_state(self, script: Sequence[Step]) -> None:
        """Raises `InputError` if, along these buttons, a rule reads something that is not part of the run."""
        if complaint := hidden_state(self._fresh, [held for held, ticks in script for _ in range(ticks)]):
            raise InputError(f"{self.start.level.name}: {complaint}")

    def _fresh(self) -> Run:
        return self._game.start(self.start.level, self.start.tuning, carried=self.start.carried)


def _is_playable(script: Sequence[Step]) -> bool:
    """No button changes soon after another. The last ones can be held on after the end."""
    return all(ticks >= HOLD for _, ticks in script[:-1])


def _diced(script: Sequence[Step]) -> list[Step]:
    """The same buttons in the shortest steps that can be held, so that a branch can leave them anywhere."""
    diced = []
    for buttons, ticks in merged(script):
        extra_steps = max(0, ticks // HOLD - 1)
        diced += [*[(buttons, HOLD)] * extra_steps, (buttons, ticks - HOLD * extra_steps)]
    return diced

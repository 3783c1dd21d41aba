"""Finds a route through a level and to each of its bonuses, and checks every one by replaying it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from platformer.controller.tuning import Tuning
from platformer.errors import InputError
from platformer.finder.allowance import Allowance
from platformer.finder.deeds import shielded
from platformer.finder.moves import HOLD, Step, diced, merged
from platformer.finder.old_path import OldRoute, traced
from platformer.finder.outcome import Outcome
from platformer.finder.repair import Repair
from platformer.finder.trail import Lead, end_of, follow
from platformer.game.game import Game
from platformer.game.hidden_state import hidden_state
from platformer.game.lint import describe
from platformer.game.replay import Replay
from platformer.game.run import Run
from platformer.game.state import NEW_GAME, Carried
from platformer.game.thing import Thing
from platformer.level.level import Level

if TYPE_CHECKING:
    from platformer.finder.planner import Planner

OVERTIME = 60
"""Ticks that an old route's last buttons are held on for, in case the exit has moved a little."""
NO_ROUTE = OldRoute()


@dataclass(frozen=True)
class Finding:
    outcome: Outcome
    replay: Replay | None
    """The verified way to the goal, if one was found."""
    way: OldRoute = NO_ROUTE
    """The same, as a later repair needs it."""


class Finder:
    def __init__(
        self,
        game: Game,
        level: Level,
        tuning: Tuning | None = None,
        reference: str = "",
        report: Callable[[str], None] = lambda news: None,
        carried: Carried = NEW_GAME,
        thorough: bool = True,
    ) -> None:
        """`reference` names the level in replays; `report` is told how the search is getting on.

        Unless it is `thorough`, it does not search for what the model shows to be hopeless.
        """
        self._thorough = thorough
        self._game, self._reference, self._report = game, reference or level.name, report
        self.start = game.start(level, tuning, carried=carried)
        self._way: Sequence[Step] = ()
        """The route, or the best attempt at one."""

    @cached_property
    def _planner(self) -> "Planner":
        from platformer.finder.planner import Planner  # Imports numpy, which takes as long as a repair.

        return Planner(self._game, self.start, self._report, self._thorough)

    def route(self, allowance: Allowance, old: OldRoute = NO_ROUTE, for_later: bool = False) -> Finding | None:
        """None if nothing seems to win the level.

        As much as still works of an `old` route is kept. A route `for_later` also takes the keys and powers in reach,
        which later levels may need.
        """
        start, aims = self.start, self.start.aims()
        if start.outcome:
            return self._verified(Outcome([]), start, start.setbacks, lambda run: bool(run.outcome))
        leads, end = self._reuse(old, aims.targets or (), aims.exits or (), start.setbacks, _is_finished, allowance)
        if end:
            self._way = script = merged(end[0].script())
            return self._verified(Outcome(script), end[1], start.setbacks, _is_finished)
        self._report("measuring distances")
        outcome, last = self._planner.route(allowance, leads, for_later)
        if outcome is None:
            return None
        self._way = outcome.script or outcome.attempt
        if outcome.script is None:
            return Finding(outcome, None)
        return self._verified(outcome, last, start.setbacks, self._planner.is_won)

    def tidied(self, route: Finding, allowance: Allowance) -> Finding:
        """The route that was just searched for, made fit to set medal times by."""
        if not (route.replay and route.replay.script and (script := self._planner.tidied(allowance))):
            return route
        outcome, end = replace(route.outcome, script=script), end_of(self.start, script)
        return self._verified(outcome, end, self.start.setbacks, self._planner.is_won)

    def bonus(self, thing: Thing, allowance: Allowance, old: OldRoute = NO_ROUTE) -> Finding:
        """Branches off the route, if one has been looked for. The fuel may run out on the way."""
        fatal = self.start.setbacks - {f"{self.start.aims().fuel}_out"}

        def is_caught(run: Run) -> bool:
            return not run.outcome and run.has_reached(thing)

        if end := self._reuse(old, (), [thing], fatal, is_caught, allowance)[1]:
            return self._verified(Outcome(merged(end[0].script())), end[1], fatal, is_caught)
        self._report(f"heading for {describe(thing)}")
        outcome = self._planner.bonus(thing, allowance, self._way)
        if outcome.script is None:
            return Finding(outcome, None)
        return self._verified(outcome, end_of(self.start, outcome.script), fatal, is_caught)

    def _reuse(
        self,
        old: OldRoute,
        targets: Sequence[Thing],
        ends: Sequence[Thing],
        fatal: frozenset[str],
        reached: Callable[[Run], bool],
        allowance: Allowance,
    ) -> tuple[list[Lead], Lead | None]:
        """The states along as much of an old route as is safe; and its end, if it works or can be repaired."""
        leads: list[Lead] = []
        if not old.script:
            return leads, None
        following = follow(self.start, diced([*old.script, (old.script[-1][0], OVERTIME)]), fatal)

        def play_on(until: Callable[[Run], bool]) -> Lead | None:
            for link, run in following:
                if reached(run) and _is_playable(merged(link.script())):
                    return link, run
                leads.append((link, run))
                if until(run):
                    break
            return None

        if end := play_on(old.is_left_by):
            return leads, end
        # Unless a wall or a floor has changed, a hero whom nothing hurts still takes the old path.
        guide = old if old.path else traced(shielded(self.start), old.script)
        end = Repair(self.start, guide, targets, ends, fatal, reached).search(leads, allowance)
        return leads, end if end and _is_playable(merged(end[0].script())) else play_on(lambda run: False)

    def _verified(self, outcome: Outcome, end: Run, fatal: frozenset[str], reached: Callable[[Run], bool]) -> Finding:
        """Play the script from the text of its replay, on a run that was never copied. It must come to the same end."""
        script = outcome.script or []
        buttons = (held for held, ticks in script for _ in range(ticks))
        replay = Replay.loads(Replay.of(end, buttons, self._reference).dumps(), self._reference)
        run = replay.start(self._game, self.start.level)
        events: set[str] = set()
        way = traced(run, replay.script, lambda run: events.update(run.events))
        if not (
            fatal.isdisjoint(events) and run.digest() == replay.digest and reached(run) and _is_playable(replay.script)
        ):
            self.refuse_hidden_state(script)
            raise AssertionError(f"{self._reference}: a route did not replay as it was found, which is a bug")
        return Finding(outcome, replay, way)

    def refuse_hidden_state(self, script: Sequence[Step]) -> None:
        """Raises `InputError` if, along these buttons, a rule reads something that is not part of the run."""
        if complaint := hidden_state(self._fresh, [held for held, ticks in script for _ in range(ticks)]):
            raise InputError(f"{self.start.level.name}: {complaint}")

    def _fresh(self) -> Run:
        return self._game.start(self.start.level, self.start.tuning, carried=self.start.carried)


def _is_finished(run: Run) -> bool:
    return run.finished


def _is_playable(script: Sequence[Step]) -> bool:
    """No button changes soon after another. The last ones can be held on after the end."""
    return all(ticks >= HOLD for _, ticks in script[:-1])

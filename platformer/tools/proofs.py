"""Finds the campaign's two proofs of fairness, as scripts of buttons. Both use only the moves taught by then.

A taught route wins a level from its start. A second lap begins one tick before that route reaches the gate, with every
lantern dark again. It goes back to the start, lights them all in the level as the first lap left it, and wins.
"""

import math
from collections.abc import Iterator, Sequence

from platformer.controller.buttons import JUMP, LEFT, RIGHT, UP
from platformer.finder.allowance import Allowance
from platformer.finder.errands import Errands
from platformer.finder.goals import Goal
from platformer.finder.moves import HOLD, Step, merged
from platformer.finder.pursuit import pursue
from platformer.finder.trail import Lead, follow
from platformer.game.run import Run
from platformer.game.thing import Thing
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import START_OVER_TICKS, LampRun
from platformer.level.level import Level
from platformer.tools.lessons import Pupil

Script = list[Step]
_MOST_BRAKING = 60
_LONGEST_WAIT = 12_000
"""Both in ticks."""
_GOING_BACK = frozenset({"recall", "flame_out"})
"""What may happen in the shut gate."""


def played(run: LampRun, script: Sequence[Step]) -> Iterator[LampRun]:
    """The same run, after each tick."""
    for buttons, ticks in script:
        for _ in range(ticks):
            run.step(buttons)
            yield run


def miss_every_lantern(run: LampRun, route: Sequence[Step]) -> None:
    """Play all but the last tick of a route, and put the lanterns out."""
    *most, (buttons, ticks) = route
    for _ in played(run, [*most, (buttons, ticks - 1)]):
        pass
    run.lit = 0


def taught_route(level: Level, route: Sequence[Step], allowance: Allowance, old: Sequence[Step] = ()) -> Script | None:
    """`route` is the level's own, and `old` the last one found. Either is kept if it will do."""
    start = Pupil.of(level)
    kept = next((list(script) for script in (route, old) if _wins(start, script)), None)
    return kept or _search(start, _lighting_order(level, route), route, allowance)


def second_lap(level: Level, route: Sequence[Step], allowance: Allowance, old: Sequence[Step] = ()) -> Script | None:
    """After a taught `route`."""
    at_gate = Pupil.of(level)
    miss_every_lantern(at_gate, route)
    if _wins(at_gate, old, allowed=_GOING_BACK):
        return list(old)
    for back in _ways_to_stop(route[-1][0]):
        run = at_gate.copy()
        setbacks = {event for now in played(run, back) for event in now.events} & run.setbacks
        if "recall" in setbacks and setbacks <= _GOING_BACK:
            break
    else:
        return None
    # If he waits in the gate until every cycle is at its beginning again, the same buttons may do.
    periods = [mover.period for mover in level.movers] + [thing.period for thing in run.course.things]
    wait = -run.tick % math.lcm(*(round(period) for period in periods if period))
    if wait <= _LONGEST_WAIT and _wins(at_gate, again := [*back[:-1], (0, wait), back[-1], *route], _GOING_BACK):
        return merged(again)
    lap = _search(run, _lighting_order(level, route), route, allowance)
    return lap and merged([*back, *lap])


def _ways_to_stop(held: int) -> Iterator[Script]:
    """Ways to come to rest in the gate and hold up there. One of them may work."""
    rest = 0, _MOST_BRAKING
    for ticks in range(HOLD, _MOST_BRAKING):
        braking = [[(buttons, ticks)] for buttons in (held, 0, LEFT, RIGHT)]
        hopping = [[rest, (side | JUMP, ticks)] for side in (LEFT, RIGHT)]
        for steps in (*braking, *hopping):
            yield [(held, HOLD), *steps, rest, (UP, START_OVER_TICKS)]


def _wins(start: LampRun, script: Sequence[Step], allowed: frozenset[str] = frozenset()) -> bool:
    run, fatal = start.copy(), start.setbacks - allowed
    return all(fatal.isdisjoint(now.events) for now in played(run, script)) and run.finished


def _lighting_order(level: Level, route: Sequence[Step]) -> list[Thing]:
    run = WICKHILL.start(level)
    assert isinstance(run, LampRun)
    return [thing for now in played(run, route) for event, thing in now.happenings if event == "light"]


def _search(run: Run, order: Sequence[Thing], old: Sequence[Step], allowance: Allowance) -> Script | None:
    """One lantern at a time, so that none overhead draws the search astray. It begins with what works of `old`."""
    leads: list[Lead] = list(follow(run, old, run.setbacks))
    script: Script = []
    errands = None
    while not run.finished:
        errands = Errands(WICKHILL, run, errands)
        farthest = leads[-1][1] if leads else run
        lantern = next((lantern for lantern in order if not farthest.has_reached(lantern)), None)
        goal = _light(errands, lantern) if lantern else errands.next_goal(for_later=False)
        leg = pursue(goal, allowance, leads).script if goal else None
        if leg is None:
            return None
        *_, (_, run) = follow(run, leg)
        script, leads = script + leg, []
    return merged(script)


def _light(errands: Errands, lantern: Thing) -> Goal:
    goal = errands.bonus(lantern)
    goal.fatal, goal.outcomes = Pupil.setbacks, {"won"}
    goal.test = lambda run: run.has_reached(lantern) and goal.is_safe(run)
    return goal

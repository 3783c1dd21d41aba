"""Pursues one goal at every resolution, in turns."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from platformer.collision.units import Point
from platformer.finder.budget import Budget
from platformer.finder.goals import Goal
from platformer.finder.moves import RESOLUTIONS, Resolution, Step
from platformer.finder.search import Search
from platformer.finder.tour import NO_WAY
from platformer.finder.trail import Lead, Node, retrace
from platformer.game.thing import Thing
from platformer.lamplighter.run import LampRun

TURN = 15_000
"""Simulated ticks that a search has before another may take over."""
HEAD_START = 4
"""Turns without progress before a finer search begins."""
LAST_FLICKER = 60
"""Ticks of flame. A search that stops with less is said to have burned out."""
PROGRESS = 8.0
"""Ticks off the estimate that count as getting somewhere."""


@dataclass(frozen=True)
class Outcome:
    script: list[Step] | None
    exhausted_at: Resolution | None
    """The finest resolution at which every state was tried, if the goal was not reached."""
    missed: Thing
    """The first thing on the way that was not reached, if the goal was not."""
    nearest: Point
    attempt: list[Step]
    """The way that got farthest."""
    ground: set[tuple[int, int]]
    """Every px that was stood on."""
    burned_out: bool = False
    """The flame was failing at `nearest`."""


def pursue(
    goal: Goal,
    start: LampRun,
    budget: Budget,
    leads: Iterable[Lead] = (),
    on_turn: Callable[[LampRun], None] = lambda best: None,
) -> Outcome:
    """A coarse search keeps the turn while it gets nearer. When it stalls, finer ones share the time and its leads."""
    searches = [Search(goal, start, resolution) for resolution in RESOLUTIONS]
    for lead in ((Node(start), start), *leads):
        if goal.reached(lead[1]):
            return Outcome(lead[0].script(), None, goal.next_thing(start), (lead[0].x, lead[0].y), [], set())
        for search in searches:
            search.adopt(lead)
    leader, least, stalled, found = searches[0], math.inf, 0, None
    while not found and not budget.over and (live := [search for search in searches if not search.exhausted]):
        search = live[0 if stalled < HEAD_START else stalled % len(live)]
        if search.least > leader.least:
            for lead in retrace(start, leader.best[0]):
                search.adopt(lead)
        found = search.advance(Budget(ticks=TURN, within=budget))
        leader = min(searches, key=lambda search: search.least)
        least, stalled = (leader.least, 0) if leader.least < least - PROGRESS else (least, stalled + 1)
        on_turn(leader.best[1])
        if least >= NO_WAY and searches[0].exhausted:
            break  # Even floating, the model sees no way: the goal is walled off, and a finer search is no use.

    node, run = leader.best
    missed, nearest = goal.next_thing(run), (node.x, node.y)
    ground = set[tuple[int, int]]().union(*(search.ground for search in searches))
    if leader.least >= NO_WAY:
        middle = (missed.bounds[0] + missed.bounds[2]) / 2, missed.bounds[3]
        nearest = min(ground, key=lambda point: (math.dist(point, middle), point), default=nearest)
    tried = [search.resolution for search in searches if search.exhausted and search.complete]
    return Outcome(
        script=found.script() if found else None,
        exhausted_at=tried[-1] if tried and not found else None,
        missed=missed,
        nearest=nearest,
        attempt=node.script(),
        ground=ground,
        burned_out=goal.needs_flame and run.flame < LAST_FLICKER,
    )

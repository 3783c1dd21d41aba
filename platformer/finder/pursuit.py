"""Pursues one goal at every resolution, in turns."""

import math
from collections.abc import Callable, Iterable

from platformer.finder.allowance import Allowance
from platformer.finder.goals import Goal
from platformer.finder.moves import RESOLUTIONS
from platformer.finder.outcome import Outcome
from platformer.finder.search import Search
from platformer.finder.tour import NO_WAY
from platformer.finder.trail import Lead, Link, retrace
from platformer.game.run import Run

TURN = 15_000
"""Simulated ticks that a search has before another may take over."""
HEAD_START = 4
"""Turns without progress before a search counts as stuck, and a finer one begins."""
TURNS_IN_DOUBT = 8
"""Turns without progress after which a search that is not thorough takes the model's word."""
PROGRESS = 8.0
"""Ticks off the estimate that count as getting somewhere."""
WALLED_OFF_TICKS = 30_000
"""How long to search for a thing that is walled off, to see how near the hero gets."""


def pursue(
    goal: Goal,
    allowance: Allowance,
    leads: Iterable[Lead] = (),
    on_turn: Callable[[Run, bool], None] = lambda best, is_stuck: None,
    thorough: bool = True,
) -> Outcome:
    """A coarse search keeps the turn while it gets nearer. When it stalls, finer ones share the time and its leads.

    Unless it is `thorough`, it gives up when it has long been stuck at a thing that the model sees no way to either.
    """
    start = goal.survey.start
    if goal.walled_off:
        allowance = Allowance(ticks=WALLED_OFF_TICKS, within=allowance)
    searches = [Search(goal, start, resolution) for resolution in RESOLUTIONS]
    for lead in ((Link(start), start), *leads):
        if lead[0].parent and goal.reached(lead[1]):
            return Outcome(lead[0].script())
        for search in searches if not lead[1].outcome else ():
            search.adopt(lead)
    leader, least, stalled, found = searches[0], math.inf, 0, None
    is_hopeless = gave_up = False
    while not found and not allowance.over and (live := [search for search in searches if not search.exhausted]):
        search = live[0 if stalled < HEAD_START or is_hopeless else stalled % len(live)]
        if search.least > leader.least:
            for lead in retrace(start, leader.best[0]):
                search.adopt(lead)
        found = search.advance(Allowance(ticks=TURN, within=allowance))
        leader = min(searches, key=lambda search: search.least)
        least, stalled = (leader.least, 0) if leader.least < least - PROGRESS else (least, stalled + 1)
        on_turn(leader.best[1], stalled >= HEAD_START and not found)
        if least >= NO_WAY and searches[0].exhausted:
            break  # Even floating, the model sees no way: the goal is walled off, and a finer search is no use.
        is_hopeless = searches[0].complete and goal.is_far_off(leader.best[1])
        if is_hopeless and searches[0].exhausted:
            break  # The real simulation and the model agree, and it is no near miss.
        if gave_up := not thorough and stalled >= TURNS_IN_DOUBT and goal.next_thing(leader.best[1]) in goal.doubted:
            break

    link, run = leader.best
    missed, nearest = goal.walled_off or goal.next_thing(run), (link.x, link.y)
    ground = set[tuple[int, int]]().union(*(search.ground for search in searches))
    if missed and leader.least >= NO_WAY:
        middle = (missed.bounds[0] + missed.bounds[2]) / 2, missed.bounds[3]
        nearest = min(ground, key=lambda point: (math.dist(point, middle), point), default=nearest)
    tried = [search.resolution for search in searches if search.exhausted and search.complete]
    return Outcome(
        script=found.script() if found else None,
        exhausted_at=tried[-1] if tried and not found else None,
        missed=missed,
        nearest=nearest,
        attempt=link.script(),
        ground=ground,
        ran_out_of=goal.failing_fuel(run),
        walled_off=bool(goal.walled_off) and not found,
        unlikely=gave_up and not found,
    )

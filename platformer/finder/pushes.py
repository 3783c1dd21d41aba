"""Where each crate can be pushed to, found by pushing it in copies of the run."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from platformer.collision.box import Box
from platformer.collision.units import TICKS_PER_SECOND, Point
from platformer.controller.buttons import LEFT, RIGHT
from platformer.finder.allowance import keep_within_allowance
from platformer.finder.deeds import shielded
from platformer.finder.survey import Survey
from platformer.game.run import Run

LONGEST_PUSH = 25 * TICKS_PER_SECOND
LONGEST_SETTLING = 4 * TICKS_PER_SECOND
STILL_TICKS = 20
"""A crate that has not moved for this long has stopped."""
MOST_TURNS = 3
"""Times that a crate is followed to another floor and pushed again."""


class Moment(NamedTuple):
    crate: Box
    hero: Point
    """Where he pushes, or where he let the crate go."""
    off: frozenset[int]
    """The world's switched solids that are not there."""

    @property
    def top(self) -> Point:
        return self.crate.left + self.crate.width / 2, self.crate.top


@dataclass(eq=False)
class Push:
    """One crate, pushed one way for as long as it goes."""

    moments: list[Moment]
    """One for each tick in which it moved."""
    end: Run
    after: "Push | None" = None
    """Of another crate, which must have been done first."""
    next: list["Push"] = field(default_factory=list)
    """Those that can follow, from where this one leaves the crate."""

    @property
    def key(self) -> int:
        return self.moments[0].crate.key

    def family(self) -> Iterator["Push"]:
        yield self
        for push in self.next:
            yield from push.family()


def find_pushes(survey: Survey) -> list[Push]:
    """The first push of each crate to each side. Doors that a key opens are taken away."""
    if not survey.start.world.crates:
        return []
    run = shielded(survey.start)
    for barrier in survey.barriers:
        for thing in barrier.things if barrier.keys else ():
            run.remove(thing)
    for _ in range(LONGEST_SETTLING):
        if run.world.awake:
            run.step(0)
    alone = [push for crate in run.world.crates for push in _pushes(run, crate.key, MOST_TURNS)]
    # One crate may fill a hole for another, be stacked on, or just be in its way.
    together = []
    for first in (push for root in alone for push in root.family() if len(push.moments) > 1):
        key = first.key
        others = {push.key for push in alone if _meet(first, push)} - {key}
        for push in (push for other in sorted(others) for push in _pushes(first.end, other, 1)):
            if not any(_ends_alike(push, other) for other in alone):
                push.after = first
                together.append(push)
    return alone + together


def _pushes(start: Run, key: int, turns: int) -> Iterator[Push]:
    for way in (-1, 1) if key in start.world.boxes else ():
        pushes = [_push(start.copy(), key, way, follow=False)]
        if _changes_floor(pushes[0]):
            # Going over the edge with it may leave room behind it.
            followed = _push(start.copy(), key, way, follow=True)
            pushes += [followed] * (not _ends_alike(followed, pushes[0]))
        for push in pushes:
            if turns and _changes_floor(push):
                push.next = [later for later in _pushes(push.end, key, turns - 1) if len(later.moments) > 1]
            yield push


def _changes_floor(push: Push) -> bool:
    first, last = push.moments[0].crate, push.moments[-1].crate
    return last.top - first.top > first.height / 4 and any(moment.crate.fall > 0 for moment in push.moments)


def _push(run: Run, key: int, way: int, follow: bool) -> Push:
    keep_within_allowance()
    hero, crate = run.hero, run.world.boxes[key]
    reach = (crate.width + hero.width) / 2
    x, y = crate.left + crate.width / 2 - way * (reach + 1), crate.top + crate.height
    hero.teleport(x, y)
    moments = [Moment(crate, (hero.x, hero.y), run.world.off)]
    pushing, still = abs(hero.x - x) + abs(hero.y - y) < crate.height * 0.9, 0
    for _ in range(LONGEST_PUSH * pushing):
        run.outcome = ""
        run.step((RIGHT if way > 0 else LEFT) * pushing)
        now = run.world.boxes.get(key)
        if now is None or still > STILL_TICKS or abs(now.left - crate.left) > crate.width:
            break
        if pushing and "respawn" in run.events:
            hero.teleport(*moments[-1].hero)
        gap = abs(now.left + now.width / 2 - hero.x) - reach
        is_falling = now.fall > hero.tuning.gravity / TICKS_PER_SECOND / 2  # A floating one settles more slowly.
        is_level = now.top < hero.y and hero.y - hero.height < now.top + now.height
        pushing = pushing and gap < hero.width / 2 and is_level and (follow or not is_falling)
        still = still + 1 if abs(now.left - crate.left) + abs(now.top - crate.top) < 1 / 8 else 0
        if not still:
            crate = now
            moments.append(Moment(now, (hero.x, hero.y) if pushing else moments[-1].hero, run.world.off))
    return Push(moments, run)


def _meet(one: Push, other: Push) -> bool:
    """Whether the other's crate comes near where the first one's began or ended."""
    ends = one.moments[0].crate, one.moments[-1].crate
    return any(
        abs(end.left - moment.crate.left) < 1.5 * end.width and abs(end.top - moment.crate.top) < 1.5 * end.height
        for end in ends
        for moment in other.moments
    )


def _ends_alike(one: Push, other: Push) -> bool:
    a, b = one.moments[-1].crate, other.moments[-1].crate
    return a.key == b.key and abs(a.left - b.left) + abs(a.top - b.top) < a.width / 4

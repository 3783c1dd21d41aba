"""What a thing does to a character that meets it, found by trial: the finder knows no thing's rules."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from platformer.collision.units import Point
from platformer.controller.buttons import DASH, RIGHT
from platformer.controller.tuning import Tuning
from platformer.finder.abilities import empty_room, hold
from platformer.lamplighter.run import LampRun
from platformer.level.level import Placement
from platformer.level.vocabulary import Value

DROP_TICKS = 70
DRIFT_TICKS = 12
ASIDE = 8000.0
"""px to the left of the thing, where the character is free of it."""
MOMENTS = 4
"""How many moments of its cycle a thing that follows the clock is tried at."""
FAR_LANTERN = Placement("lantern", (-9000, -9000, -8984, -8960))
"""Out of the way of any trial; without a lantern the flame does not burn down."""


@dataclass(frozen=True, slots=True)
class Effect:
    holds: bool = False
    """It can be stood on."""
    lift: float = 0.0
    """px above its top that it throws the character."""
    throw: float = 0.0
    """The upward px/s that it does so with."""
    drift: Point = (0.0, 0.0)
    """px a tick that it adds to a fall."""
    steady: bool = True
    """The drift is always there."""
    refills: bool = False
    burn: float = 1.0
    """Ticks of flame that a tick in it costs."""


def effect_of(placement: Placement, tuning: Tuning) -> Effect:
    left, top, right, bottom = placement.rect
    return _try(placement.kind, right - left, bottom - top, tuple(placement.properties.items()), tuning)


@cache
def _try(kind: str, width: float, height: float, properties: tuple[tuple[str, Value], ...], tuning: Tuning) -> Effect:
    """Drop the character onto a copy of the thing whose top middle is the origin, then into it, then dash through."""
    placement = Placement(kind, (-width / 2, 0, width / 2, height), dict(properties))
    room = empty_room(tuning, (-ASIDE, 0), things=(placement, FAR_LANTERN))
    period = next(thing.period for thing in room.course.things if thing.placement == placement)
    effects = []
    for _ in range(MOMENTS if period else 1):
        effects.append(_try_now(room, width, height, tuning))
        for _ in range(min(int(period), 2400) // MOMENTS):
            room.hero.teleport(-ASIDE, 0)
            room.step(0)
    strongest = max(effects, key=lambda effect: (effect.lift, abs(effect.drift[0]) + abs(effect.drift[1])))
    return replace(strongest, steady=not period)


def _placed(room: LampRun, x: float, y: float) -> LampRun:
    run = room.copy()
    run.hero.teleport(x, y)
    return run


def _try_now(room: LampRun, width: float, height: float, tuning: Tuning) -> Effect:
    lift = throw = 0.0
    middle = (height + tuning.height) / 2
    for y in (-1, middle):
        for character in hold(_placed(room, 0, y), 0, DROP_TICKS):
            if character.state == "respawn":
                return Effect()
            if character.grounded:
                return Effect(holds=True)
            if character.vy < 0:
                lift, throw = max(lift, -character.y, 1.0), max(throw, -character.vy)

    inside, outside = _placed(room, 0, middle), _placed(room, -ASIDE, middle)
    paths = [(a.x, a.y - b.y) for a, b in zip(hold(inside, 0, DRIFT_TICKS), hold(outside, 0, DRIFT_TICKS), strict=True)]
    drift = max((bx - ax for (ax, _), (bx, _) in pairwise(paths)), key=abs), paths[-1][1] / DRIFT_TICKS
    burn = (room.flame - inside.flame) / max(1, room.flame - outside.flame)

    dashing = _placed(room, -width / 2 - 3 * tuning.width, middle)
    had_dash = [character.can_dash for character in hold(dashing, RIGHT | DASH, 20)]
    return Effect(
        lift=lift,
        throw=throw,
        drift=(drift[0], 0.0) if lift else drift,
        refills=had_dash[-1] and not all(had_dash),
        burn=max(1.0, burn),
    )

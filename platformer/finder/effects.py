"""How a thing moves a character that meets it, found by trial in an empty room: the finder knows no thing's rules."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from platformer.collision.shape import Shape
from platformer.collision.units import Point
from platformer.controller.buttons import DASH, RIGHT
from platformer.finder.allowance import keep_within_allowance
from platformer.game.game import Game
from platformer.game.run import Run
from platformer.game.thing import Thing
from platformer.level.level import Level

ROOM = 100_000.0
"""px from the origin to each side of the room: farther than any trial travels."""
DROP_TICKS = 70
DRIFT_TICKS = 12
FLOW_TICKS = 40
FLOW_ROOM = 16
"""In body heights, to each side."""
ASIDE = 8000.0
"""px to the left of the thing, where the character is free of it."""
MOMENTS = 4
"""How many moments of its cycle a thing that follows the clock is tried at."""


@dataclass(frozen=True, slots=True)
class Effect:
    holds: bool = False
    """It can be stood on."""
    gives_way: bool = False
    """Standing on it starts its timer, or removes it."""
    lift: float = 0.0
    """px above its top that it throws the character."""
    throw: float = 0.0
    """The upward px/s that it does so with."""
    drift: Point = (0.0, 0.0)
    """px a tick that it adds to a fall."""
    steady: bool = True
    """The drift is always there."""
    flow: Point = (0.0, 0.0)
    """px/s that it adds to a swimmer."""
    refills: bool = False
    burn: float = 1.0
    """Ticks of fuel that a tick in it costs."""


def kind_of(thing: Thing) -> Hashable:
    """Equal for things that follow the same rules. What a thing says is no rule."""
    return thing.kind, *(item for item in thing.placement.properties.items() if item[0] != "text")


def effects_of(game: Game, run: Run) -> dict[int, Effect]:
    """By index, for each placed thing that is there. Things that are alike are tried once."""
    known: dict[object, Effect] = {}
    effects = {}
    for thing in filter(run.has, run.course.things):
        alike = kind_of(thing), thing.width, thing.height
        if alike not in known:
            keep_within_allowance()
            try:
                known[alike] = _try(game, run, thing)
            except Exception:
                # An author's rules may need the rest of their level. A real mistake shows again in the search.
                known[alike] = Effect(holds=thing.solid)
        effects[thing.index] = known[alike]
    return effects


def _try(game: Game, real: Run, thing: Thing) -> Effect:
    """Drop the character onto a copy of the thing whose top middle is the origin, then into it, then dash through."""
    aims, half = real.aims(), thing.width / 2
    placed = [replace(thing.placement, rect=(-half, 0, half, thing.height))]
    if aims.fuel and aims.targets:  # Fuel burns only while there is a target.
        placed.append(replace(aims.targets[0].placement, rect=(-9000, -9000, -8984, -8984)))
    level = Level(real.level.name, (-ROOM, -ROOM, ROOM, ROOM), (-ASIDE, 0), things=tuple(placed))
    room = game.start(level, real.hero.tuning)
    if room.world.crates:
        return Effect()
    period = room.seen(0).period
    effects = []
    for _ in range(MOMENTS if period else 1):
        effects.append(_try_now(room, thing, aims.fuel))
        for _ in range(min(int(period), 2400) // MOMENTS):
            room.hero.teleport(-ASIDE, 0)
            room.step(0)
    strongest = max(effects, key=lambda effect: (effect.lift, abs(effect.drift[0]) + abs(effect.drift[1])))
    if real.world.has_water and strongest == Effect():
        strongest = Effect(flow=_flow(game, real, thing))
    return replace(strongest, steady=not period)


def _flow(game: Game, real: Run, thing: Thing) -> Point:
    """Let the character float in a copy of the thing that is too large to leave, and beside it."""
    half = FLOW_ROOM * real.hero.height
    large = replace(thing.placement, rect=(-half, -half, half, half))
    sea = Shape.box(-2 * ASIDE, -ASIDE, 4 * ASIDE, 2 * ASIDE, "water")
    level = Level(real.level.name, (-ROOM, -ROOM, ROOM, ROOM), (-ASIDE, 0), (sea,), things=(large,))
    room = game.start(level, real.hero.tuning)
    inside, outside = ([*_hold(_placed(room, x, 0), 0, FLOW_TICKS)][-1].hero for x in (0, -ASIDE))
    return (inside.vx - outside.vx, inside.vy - outside.vy) if inside.state == "swim" else (0.0, 0.0)


def _placed(room: Run, x: float, y: float) -> Run:
    run = room.copy()
    run.hero.teleport(x, y)
    return run


def _hold(run: Run, buttons: int, ticks: int) -> Iterator[Run]:
    for _ in range(ticks):
        run.outcome = ""  # A room with nothing left to collect may be won at once.
        run.step(buttons)
        yield run


def _try_now(room: Run, thing: Thing, fuel: str) -> Effect:
    lift = throw = 0.0
    tuning = room.hero.tuning
    middle = (thing.height + tuning.height) / 2
    for y in (-1, middle):
        for run in _hold(_placed(room, 0, y), 0, DROP_TICKS):
            hero = run.hero
            if "hurt" in run.events or hero.state == "respawn":
                return Effect()
            if hero.grounded:
                gives_way = any(run.timers or run.world.off for _ in _hold(run, 0, DROP_TICKS))
                return Effect(holds=True, gives_way=gives_way)
            if hero.vy < 0:
                lift, throw = max(lift, -hero.y, 1.0), max(throw, -hero.vy)

    inside, outside = _placed(room, 0, middle), _placed(room, -ASIDE, middle)
    falls = zip(_hold(inside, 0, DRIFT_TICKS), _hold(outside, 0, DRIFT_TICKS), strict=True)
    paths = [(a.hero.x, a.hero.y - b.hero.y) for a, b in falls]
    drift = max((bx - ax for (ax, _), (bx, _) in pairwise(paths)), key=abs), paths[-1][1] / DRIFT_TICKS
    burned, usual = (getattr(room, fuel) - getattr(run, fuel) if fuel else 0 for run in (inside, outside))

    dashing = _placed(room, -thing.width / 2 - 3 * tuning.width, middle)
    had_dash = [run.hero.can_dash for run in _hold(dashing, RIGHT | DASH, 20)]
    return Effect(
        lift=lift,
        throw=throw,
        drift=(drift[0], 0.0) if lift else drift,
        refills=had_dash[-1] and not all(had_dash),
        burn=max(1.0, burned / max(1, usual)),
    )

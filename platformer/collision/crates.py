"""A tick of the world's crates: they ride, are pushed, fall or float, and return when they are lost."""

from functools import partial
from typing import NamedTuple

from platformer.collision.box import Box
from platformer.collision.collider import PROBE, Collider
from platformer.collision.crowd import HERO, Crowd, shift
from platformer.collision.fly import fly, travel
from platformer.collision.overlap import TOUCH
from platformer.collision.ride import ride
from platformer.collision.units import CONTACT, HAIR, MAX_COORDINATE, TICK, TICKS_PER_SECOND
from platformer.collision.unstick import nearest_free
from platformer.collision.world import World

_DRAUGHT = 5 / 8
"""The share of a floating crate that is under water."""
_BUOYANCY = 5.0
"""px/s toward its floating height, for each px that it is off."""
_MAX_RISE = 4.0
"""In its own heights a second."""
_WATER_BRAKE = 2.0
"""In gravities: how quickly water changes its speed."""
_AFLOAT = 1 / 16
"""px from its floating height at which it comes to rest."""


class Pull(NamedTuple):
    gravity: float
    max_fall_speed: float


def crate_beside(hero: Collider, side: int) -> Box | None:
    """The crate that stopped him on this side in this tick. One on his head can stop him too, but is not beside him."""
    face = hero.wall_touch[0] if hero.wall_touch and hero.wall == side != 0 else None
    box = face.mover if face and face.nx == -side else None
    return box if isinstance(box, Box) and box.home and box.key in hero.world.boxes else None


def step_crates(hero: Collider, pull: Pull, pushed: Box | None = None, stride: float = 0.0) -> World:
    """The world after its crates have had the tick that the hero just had. He pushes one of them by `stride` px."""
    before = hero.world
    crowd = Crowd(hero, *(hero.shoved_from or (hero.x, hero.y)))
    if hero.shoved_from:
        _make_way(crowd)
    # From the bottom up, so that each finds its floor where that will be.
    for crate in sorted(before.crates, key=lambda crate: -crate.top - crate.height):
        key = crate.key
        if key in crowd.world.boxes and (key in crowd.world.awake or (pushed and key == pushed.key)):
            _step(crowd, key, pull, stride if pushed and key == pushed.key else 0.0)
        crowd.ridden.add(key)
    for crate in before.lost:
        _bring_back(crowd, crate)
    return _with_speeds(crowd.around(HERO), before)


def crate_that_traps(hero: Collider) -> Box | None:
    """The ceiling that he met in this tick, if it is a crate on his head that he cannot walk out from under."""
    crate = hero.ceiling_touch[0].mover if hero.ceiling and hero.ceiling_touch else None
    if not (isinstance(crate, Box) and crate.home and crate.key in hero.world.awake):
        return None
    for way_out in crate.left - hero.width / 2, crate.left + crate.width + hero.width / 2:
        scout = hero.copy()
        scout.wall = 0
        scout.find_ground()
        travel(scout, way_out - hero.x)
        if not scout.wall:
            return None
    return crate


def _step(crowd: Crowd, key: int, pull: Pull, stride: float) -> None:
    crate, world = crowd.world.boxes[key], crowd.world
    if world.disturbed:
        crate = _move_out_of_solids(crowd, crate, crowd.hero.tick - 1)
    body = crowd.collider(crate)
    if _meets_a_mover(body) or (world.has_surfaces and body.belt):
        body = crowd.move(key, _ride)
        if body.crushed or (body.struck and not body.fits(body.width, body.height)):
            _lose(crowd, key)
            return
        crowd.ridden.add(key)
        if not body.support:
            body = crowd.collider(crowd.world.boxes[key])
    crowd.ridden.add(key)
    body.tick = crowd.hero.tick
    if isinstance(floor := body.carrier, Box) and not floor.home:
        stride += floor.vx * TICK  # The game moves this box, not the crowd.
    if stride:
        body = crowd.move(key, partial(_slide, dx=stride))
    speed, drop = _sink(body, crate.fall, pull)
    if drop < 0 or (drop and not body.support):
        body = crowd.move(key, partial(shift, dx=0.0, dy=drop), forceful=False)
        speed = 0.0 if body.ceiling else speed
    if body.support:
        speed = 0.0
    if body.y - body.height > min(world.bottom, MAX_COORDINATE):
        _lose(crowd, key)
    elif speed != crate.fall:
        crate = crowd.world.boxes[key]
        crowd.world = crowd.world.replaced(key, crate.at(crate.left, crate.top, speed))
    elif crowd.world.boxes[key] is crowd.hero.world.boxes[key] and _is_left_alone(crowd, crate, body):
        crowd.world = crowd.world.varied(awake=crowd.world.awake - {key})


def _meets_a_mover(body: Collider) -> bool:
    tracks = body.space.cell_at(body.x, body.y).tracks
    return any(track.comes_within(body.tick + 1, body.x, body.y, 2 * PROBE) for track in tracks)


def _ride(body: Collider) -> None:
    start = body.copy()
    if ride(body) is None:  # Else a mover has pushed it, and is now over the hole.
        _catch_in_hole(body, start)


def _slide(body: Collider, dx: float) -> None:
    start = body.copy()
    if body.support:
        travel(body, dx)
    else:
        fly(body, dx, 0.0)
    _catch_in_hole(body, start)


def _catch_in_hole(body: Collider, start: Collider) -> None:
    """A hero walks over a hole of just his width, but a crate is meant to fill one."""
    floor = start.support
    if floor is None or floor.slanted or floor.left < body.x < floor.right or (floor.mover and start.tick != body.tick):
        return
    start.tick = body.tick
    end = floor.right if body.x > start.x else floor.left
    if start.advance(end - start.x, 0.0) is None and start.cast(0.0, HAIR + PROBE) is None:
        body.x, body.y = start.x, start.y
        body.leave_ground()


def _sink(body: Collider, speed: float, pull: Pull) -> tuple[float, float]:
    """Its next downward speed, and the px that it goes down in this tick."""
    surface = body.water_top(body.y - CONTACT) if body.world.has_water else None
    if surface is None:
        speed = min(speed + pull.gravity * TICK, pull.max_fall_speed)
        return speed, speed * TICK
    gap, brake = surface + _DRAUGHT * body.height - body.y, _WATER_BRAKE * pull.gravity * TICK
    if abs(gap) < _AFLOAT and abs(speed) < brake:
        return 0.0, gap if abs(gap) > CONTACT / 1024 else 0.0
    wanted = min(max(gap * _BUOYANCY, -_MAX_RISE * body.height), pull.max_fall_speed)
    speed += min(max(wanted - speed, -brake), brake)
    return speed, speed * TICK


def _make_way(crowd: Crowd) -> None:
    """A mover has pushed the hero into crates. They give way or are lost, and he is not harmed."""
    hero, stand_in = crowd.hero, crowd.world.boxes[HERO]
    left, top = hero.x - hero.width / 2, hero.y - hero.height
    inner = left + TOUCH, top + TOUCH, left + hero.width - TOUCH, hero.y - TOUCH

    def entered() -> list[Box]:
        return [box for box in crowd.world.boxes.values() if box.home and box.meets(*inner)]

    crowd.push_aside(stand_in, left - stand_in.left, top - stand_in.top, entered(), (HERO,))
    for crate in entered():
        _lose(crowd, crate.key)
    crowd.put(stand_in, hero.x, hero.y)


def _lose(crowd: Crowd, key: int) -> None:
    crowd.world = losing(crowd.world, key)


def losing(world: World, key: int) -> World:
    """It is away for a tick at least, so that nothing takes its return for a move."""
    crate, world = world.boxes[key], world.replaced(key, None)
    assert crate.home
    waiting = Box(key, crate.home[0], crate.home[1], crate.width, crate.height, tag=crate.tag, home=crate.home)
    return world.varied(lost=(*world.lost, waiting))


def _bring_back(crowd: Crowd, crate: Box) -> None:
    """It waits for the hero to step aside, and goes on top of anything else that has taken its place."""
    if crowd.world.boxes[HERO].meets(crate.left, crate.top, crate.left + crate.width, crate.top + crate.height):
        return
    crowd.world = crowd.world.replaced(crate.key, crate)
    _move_out_of_solids(crowd, crate, crowd.hero.tick)


def _move_out_of_solids(crowd: Crowd, crate: Box, tick: int) -> Box:
    x, y, others = crate.left + crate.width / 2, crate.top + crate.height, crowd.around(crate.key)
    return crowd.put(crate, *nearest_free(others, x, y, crate.width, crate.height, tick, crowd.hero.facing))


def _surroundings(crate: Box) -> tuple[float, float, float, float]:
    return crate.left - HAIR, crate.top - HAIR, crate.left + crate.width + HAIR, crate.top + crate.height + HAIR


def _is_left_alone(crowd: Crowd, crate: Box, body: Collider) -> bool:
    """Whether a crate that did not move will stay so until the world beside it changes, or it is pushed."""
    if crate.vx or crate.vy or body.belt or crowd.world.terrain.mover_grid.near(*_surroundings(crate)):
        return False
    on_a_floor = body.support and not body.wedged and not (isinstance(body.carrier, Box) and body.carrier.key == HERO)
    return bool(on_a_floor) or not crowd.world.boxes[HERO].meets(*_surroundings(crate))


def _with_speeds(world: World, before: World) -> World:
    """Note how fast each crate went, for whoever jumps from it or follows it."""
    boxes = dict(world.boxes)
    for key, now in world.boxes.items():
        if now.home and (was := before.boxes.get(key)):
            vx, vy = (now.left - was.left) * TICKS_PER_SECOND, (now.top - was.top) * TICKS_PER_SECOND
            if (vx, vy) != (now.vx, now.vy):
                boxes[key] = Box(key, now.left, now.top, now.width, now.height, vx, vy, now.tag, now.home, now.fall)
    if boxes == before.boxes and (world.awake, world.lost) == (before.awake, before.lost) and not before.disturbed:
        return before
    return world.varied(boxes=boxes, disturbed=False)

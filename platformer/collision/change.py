"""Gives a box a changed world: what has moved carries or pushes it, and it never ends inside anything."""

from platformer.collision.blocker import PERMANENT, Blocker
from platformer.collision.box import Box
from platformer.collision.collider import PROBE, Collider
from platformer.collision.crowd import shift
from platformer.collision.overlap import TOUCH
from platformer.collision.ride import SQUEEZE, carry, push
from platformer.collision.units import Rect
from platformer.collision.unstick import nearest_free
from platformer.collision.world import World

MAX_SHOVE = 64.0
"""px. A loose box that moves farther at once has been put somewhere else, and takes nothing with it."""


def change_world(box: Collider, world: World) -> None:
    """Afterwards `box.crushed` is true if a loose box that moved left it no room, so that it had to be lifted out."""
    old, grounded = box.world, box.support is not None
    if world is old:
        return
    box.set_world(world)
    if not world.same_place(old):
        box.passing, shoved = (), False
        box.forget_contacts()
    elif world.off != old.off or _changes_near(box, old):
        shoved = _follow_boxes(box, old)
    else:
        return
    only_boxes = world.same_place(old) and world.off == old.off
    if only_boxes and _is_in_a_box(box):
        _leave_entered_crates(box, old)
    if _is_in_a_box(box) if only_boxes else not box.fits(box.width, box.height):
        x, y = box.x, box.y
        box.x, box.y = nearest_free(world, x, y, box.width, box.height, box.tick, box.facing)
        box.crushed = box.crushed or (shoved and abs(box.x - x) + abs(box.y - y) > SQUEEZE)
        box.choose_ground()
    elif shoved and (grounded or box.support):
        box.choose_ground(box.step_height if box.wall else 0.0)
    elif grounded and not (world.same_place(old) and _is_on_lasting_ground(box)):
        box.find_ground()


def _is_on_lasting_ground(box: Collider) -> bool:
    floor = box.support
    return floor is not None and floor.mover is None and floor.switch == PERMANENT and not box.wedged


def _follow_boxes(box: Collider, old: World) -> bool:
    """Be carried and pushed by the loose boxes that have moved since `old`. Returns whether any did either."""
    moves = [
        (was, now, now.left - was.left, now.top - was.top)
        for was, now in _changes_near(box, old)
        if was and now and abs(now.left - was.left) + abs(now.top - was.top) <= MAX_SHOVE
    ]
    x, y, carrier, shoved = box.x, box.y, box.carrier, False
    for was, now, dx, dy in moves:
        if isinstance(carrier, Box) and carrier.key == was.key:
            carry(box, now, dx, dy)
            shoved = True
    for _, now, dx, dy in moves:
        if push(box, now, now.blockers(box.width, box.height), dx, dy, x, y):
            shoved = True
    return shoved


def _inner(box: Collider) -> Rect:
    half = box.width / 2 - TOUCH
    return box.x - half, box.y - box.height + TOUCH, box.x + half, box.y - TOUCH


def _is_in_a_box(box: Collider) -> bool:
    inner = _inner(box)
    return any(loose.meets(*inner) for loose in box.world.boxes.values())


def _leave_entered_crates(box: Collider, old: World) -> None:
    """A mover pushed it into a crate, which gave way and then came back. Go out by the shortest way."""
    for was in old.boxes.values():
        now = box.world.boxes.get(was.key)
        if now and now.home and was.meets(*_inner(box)) and now.meets(*_inner(box)):
            side = min(now.blockers(box.width, box.height), key=lambda side: _depth_behind(side, box))
            depth, passing = _depth_behind(side, box), box.passing
            box.passing = (*passing, now)
            shift(box, side.nx * depth, side.ny * depth)
            box.passing = passing
            box.choose_ground()


def _depth_behind(side: Blocker, box: Collider) -> float:
    return side.front - side.nx * box.x - side.ny * box.y


def _changes_near(box: Collider, old: World) -> list[tuple[Box | None, Box | None]]:
    """Each loose box that differs from `old` and may matter to this one, as it was and as it is."""
    before, after = old.boxes, box.world.boxes
    if before is after:
        return []
    reach = MAX_SHOVE + PROBE
    around = box.x - box.width / 2 - reach, box.y - box.height - reach, box.x + box.width / 2 + reach, box.y + reach
    pairs = [(before.get(key), after.get(key)) for key in {**before, **after}]
    return [
        (was, now)
        for was, now in pairs
        if was is not now and ((was and was.meets(*around)) or (now and now.meets(*around)))
    ]

"""A short cut for the usual push: one crate, along a level floor, with nothing else about.

It gives just what `step_crates` would, at a fraction of the cost. The route finder pushes crates a great deal.
"""

from platformer.collision.box import Box
from platformer.collision.collider import Collider
from platformer.collision.space import REACH
from platformer.collision.units import CONTACT, HAIR, SKIN, TICKS_PER_SECOND


def push_plainly(hero: Collider, crate: Box, stride: float) -> bool:
    """Move the crate by `stride` px, and the hero after it. Returns false, and does nothing, if it is not so simple."""
    world, key, half = hero.world, crate.key, crate.width / 2
    busy = world.lost or world.disturbed or hero.shoved_from or crate.fall or not world.awake <= {key}
    if busy or not SKIN < abs(stride) < REACH - HAIR or not _has_a_clear_way(hero, crate, stride):
        return False
    left = crate.left + half + stride - half
    gone = left - crate.left
    moved = Box(key, left, crate.top, crate.width, crate.height, gone * TICKS_PER_SECOND, 0.0, crate.tag, crate.home)
    hero.set_world(world.varied(boxes={**world.boxes, key: moved}, awake=frozenset((key,))))
    hero.x += gone if abs(gone) < abs(stride) else stride
    return True


def _has_a_clear_way(hero: Collider, crate: Box, stride: float) -> bool:
    world, floor, reach = hero.world, hero.support, abs(stride) + HAIR
    x, y = crate.left + crate.width / 2, hero.y
    if floor is None or floor.slanted or floor.mover or not crate.top + crate.height == floor.top == y < world.bottom:
        return False
    if crate.top != y - crate.height or crate is not world.boxes[crate.key]:
        return False
    if world.has_water and world.terrain.water.surface_over(x + stride, y - CONTACT) is not None:
        return False
    across, top = crate.width / 2 + hero.width + reach, y - max(crate.height, hero.height) - reach
    for other in world.boxes.values():
        if other is not crate and other.meets(x - across, top, x + across, y + reach):
            return False
    for space, at in (world.spaces.of_size(crate.width, crate.height), x), (hero.space, hero.x):
        cell = space.cell_at(at, y)
        if not cell.still:
            return False
        for each in cell.blockers:
            near = each.left - reach < at < each.right + reach and each.top - HAIR < y < each.bottom + HAIR
            if near and each.edge is not floor.edge and each.switch not in world.off:
                return False
    return floor.is_under(x + stride) and floor.is_under(x) and floor.is_under(hero.x)

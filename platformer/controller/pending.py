# type: ignore
"""Stands in for what the collision layer is about to offer."""

from platformer.collision.collider import Collider
from platformer.collision.world import World


def _resize(box, width, height):
    if (width, height) != (box.width, box.height):
        box.width, box.height, box.space = width, height, box.world._space(width, height)
        if box.support:
            box.find_ground()


def _fits(box, width, height):
    return not box.world.overlaps(box.x - width / 2, box.y - height, width, height, tick=box.tick)


def _set_world(box, world):
    box.world, box.space = world, world._space(box.width, box.height)


for _owner, _name, _stand_in in (
    (Collider, "resize", _resize),
    (Collider, "fits", _fits),
    (Collider, "set_world", _set_world),
    (World, "same_place", lambda world, other: world is other),
):
    if not hasattr(_owner, _name):
        setattr(_owner, _name, _stand_in)

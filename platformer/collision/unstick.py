"""Finds room for a box that was put inside something solid."""

from platformer.collision.collider import Collider
from platformer.collision.units import Point
from platformer.collision.world import World


def nearest_free(
    world: World, x: float, y: float, width: float, height: float, tick: int = 0, facing: int = 1
) -> Point:
    """Feet at `x`, `y`, moved out of any solid by a short straight way. Up to the box's height, up is preferred.

    Of ways that are about as short, it takes up, then backward, then forward, then down.
    """

    def is_free(dx: float, dy: float) -> bool:
        return not world.overlaps(x + dx - width / 2, y + dy - height, width, height, tick=tick)

    def settled(dx: float, dy: float) -> Point:
        """Come back from the free place as far as there is room."""
        scout = Collider(world, width, height, 0.0, 0.0)
        scout.x, scout.y, scout.tick = x + dx, y + dy, tick
        contact = scout.cast(-dx, -dy)
        share = 1 - contact[0] if contact else 1
        return x + dx * share, y + dy * share

    if is_free(0, 0):
        return x, y
    for eighths in range(1, 9):
        if is_free(0, -height * eighths / 8):
            return settled(0, -height * eighths / 8)
    distance = 1.0
    while True:  # The world is finite, so there is room above it at the latest.
        for dx, dy in ((0.0, -distance), (-facing * distance, 0.0), (facing * distance, 0.0), (0.0, distance)):
            if (dy <= 0 or y + dy < world.bottom) and is_free(dx, dy):
                return settled(dx, dy)
        distance += max(1.0, distance // 16)

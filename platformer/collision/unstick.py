"""Finds room for a box that was put inside something solid."""

from platformer.collision.sweep import sweep
from platformer.collision.units import Point
from platformer.collision.world import World


def nearest_free(world: World, x: float, y: float, width: float, height: float, tick: int = 0) -> Point:
    """Feet at `x`, `y`, moved out of any solid by a short straight way. Up to the box's height, up is preferred."""

    def is_free(dx: float, dy: float) -> bool:
        return not world.overlaps(x + dx - width / 2, y + dy - height, width, height, tick=tick)

    def settled(dx: float, dy: float) -> Point:
        """Come back from the free place as far as there is room."""
        cell = world._space(width, height).gather(min(x, x + dx), min(y, y + dy), max(x, x + dx), max(y, y + dy))
        blockers = list(cell.blockers)
        for track in cell.tracks:
            track.comes_within(tick, x, y, 0)  # Turns it to this tick.
            blockers += track.blockers()
        contact = sweep(blockers, x + dx, y + dy, -dx, -dy)
        share = 1 - contact[0] if contact else 1
        return x + dx * share, y + dy * share

    if is_free(0, 0):
        return x, y
    for eighths in range(1, 9):
        if is_free(0, -height * eighths / 8):
            return settled(0, -height * eighths / 8)
    distance = 1.0
    while True:  # The world is finite, so there is room above it at the latest.
        for dx, dy in ((0.0, -distance), (-distance, 0.0), (distance, 0.0), (0.0, distance)):
            if (dy <= 0 or y + dy < world.bottom) and is_free(dx, dy):
                return settled(dx, dy)
        distance += max(1.0, distance // 16)

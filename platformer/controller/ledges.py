"""Finding the top corner of a wall, and getting onto it."""

from typing import NamedTuple

from platformer.collision.collider import PROBE, Collider
from platformer.collision.fly import fly
from platformer.collision.units import TICK, Point

_FOOTHOLD = 1 / 8
"""In body widths. A top that is narrower, such as a hairline in a hand-placed wall, is no ledge."""


class Ledge(NamedTuple):
    y: float
    x: float
    """Where the middle of the body is when its side touches the corner."""
    gradient: float
    step: Point
    """How far a mover took it in this tick."""


def ledges_near(box: Collider, side: int, reach_x: float, reach_y: float) -> list[Ledge]:
    """The near ends of floors on that side which the body is within `reach_x` px of, but not of one-ways.

    The highest comes first, and then the nearest.
    """
    ledges = []
    for floor in box.blockers(side * reach_x, reach_y):
        if floor.ny >= 0.0 or floor.edge.droppable:
            continue
        x = floor.left if side > 0 else floor.right
        gap = (x - box.x) * side
        if gap < -PROBE or not (floor.ny <= box.floor_limit or floor.edge.stairs):
            continue
        speed_x, speed_y = floor.mover.velocity(box.tick) if floor.mover else (0.0, 0.0)
        if gap <= reach_x + abs(speed_x) * TICK + PROBE:
            ledges.append(Ledge(floor.floor_at(x), x, floor.gradient, (speed_x * TICK, speed_y * TICK)))
    if len(ledges) > 1:
        ledges.sort(key=lambda ledge: (ledge.y, ledge.x * side))
    return ledges


def is_open(box: Collider, ledge: Ledge, side: int) -> bool:
    """Whether there is room for fingers on it. At a seam in a wall there is none."""
    depth = box.width * _FOOTHOLD
    corner = ledge.x + side * box.width / 2
    top = ledge.y - depth * (1 + abs(ledge.gradient))
    return not box.world.overlaps(min(corner, corner + side * depth), top, depth, depth, tick=box.tick)


def go_to(box: Collider, x: float, y: float) -> bool:
    """Move along y and then along x, in the air. Returns whether nothing stopped it short."""
    box.leave_ground()
    if y != box.y:
        box.advance(0.0, y - box.y)
    if x != box.x:
        box.advance(x - box.x, 0.0)
    return abs(box.x - x) + abs(box.y - y) <= PROBE


def mount(box: Collider, ledge: Ledge, side: int) -> bool:
    """Rise to the ledge and put a foot on it. If this fails the box is left part of the way, so try it on a copy."""
    if not go_to(box, ledge.x, ledge.y):
        return False
    foothold = box.width * _FOOTHOLD
    fly(box, side * foothold, 0.0)
    return (box.x - ledge.x) * side > foothold / 2 and box.find_ground(foothold * (1 + abs(ledge.gradient)))

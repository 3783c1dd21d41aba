"""Whether a box overlaps a shape. Touching is not overlapping."""

from itertools import pairwise

from platformer.collision.shape import Shape
from platformer.collision.units import CONTACT, ROUNDING, Point

TOUCH = CONTACT / 2 + ROUNDING
"""px off each side. At a corner that is still less than CONTACT, so a box that is free here is outside for a sweep.
A walk goes just half of CONTACT past the end of a floor."""


def box_overlaps(shape: Shape, left: float, top: float, right: float, bottom: float) -> bool:
    middle_x, middle_y = (left + right) / 2, (top + bottom) / 2
    half_width, half_height = max((right - left) / 2 - TOUCH, 0), max((bottom - top) / 2 - TOUCH, 0)
    points = [(x - middle_x, y - middle_y) for x, y in shape.points]
    if shape.closed:
        points.append(points[0])
    for (ax, ay), (bx, by) in pairwise(points):
        # A segment misses a box if x, y or its own normal separates them.
        if (
            min(ax, bx) < half_width
            and max(ax, bx) > -half_width
            and min(ay, by) < half_height
            and max(ay, by) > -half_height
            and abs(ax * by - ay * bx) < half_width * abs(by - ay) + half_height * abs(bx - ax)
        ):
            return True
    return shape.closed and _surrounds_origin(points)


def _surrounds_origin(ring: list[Point]) -> bool:
    inside = False
    for (ax, ay), (bx, by) in pairwise(ring):
        if (ay > 0) != (by > 0) and ax - ay * (bx - ax) / (by - ay) > 0:
            inside = not inside
    return inside


def is_solid(shape: Shape) -> bool:
    """Blocks from every side, so that no body may ever be inside it."""
    return shape.kind in ("solid", "stairs") and len(shape.sides) == 4

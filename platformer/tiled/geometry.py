"""The outlines of Tiled's objects, and the ways in which they are flipped, turned and moved."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from platformer.collision.units import Point, Rect
from platformer.level.scenery import FLIP_DIAGONAL, FLIP_X, FLIP_Y

ARC_STEPS = 6
"""Edges in a quarter of an ellipse."""

SNAP_SHARE = 0.0125
"""Of a tile's size. Hand-drawn corners miss by up to 1%, and a lip of 0.1 px is a ledge to the controller."""


class Outline(NamedTuple):
    points: tuple[Point, ...]
    closed: bool = True

    @property
    def bounds(self) -> Rect:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def is_box(self) -> bool:
        if not self.closed or len(self.points) != 4:
            return False
        left, top, right, bottom = self.bounds
        a, b = self.points[:2]
        c = self.points[2]
        corners = {(left, top), (right, top), (right, bottom), (left, bottom)}
        return len(corners) == 4 and set(self.points) == corners and a[0] != c[0] and a[1] != c[1] and a != b

    def fitted(self, x: float, y: float, scale_x: float = 1.0, scale_y: float = 1.0) -> "Outline":
        """Stretched about the origin, then moved by `x`, `y`."""
        return Outline(tuple((px * scale_x + x, py * scale_y + y) for px, py in self.points), self.closed)

    def turned(self, degrees: float) -> "Outline":
        """Clockwise about the origin."""
        if not degrees:
            return self
        cos, sin = direction(degrees)
        return Outline(tuple((x * cos - y * sin, x * sin + y * cos) for x, y in self.points), self.closed)

    def flipped(self, flips: int, width: float, height: float) -> "Outline":
        """Flipped inside a tile of this size."""
        points: Iterable[Point] = self.points
        if flips & FLIP_DIAGONAL:
            points, width, height = [(y, x) for x, y in points], height, width
        across, down = flips & FLIP_X, flips & FLIP_Y
        return Outline(tuple((width - x if across else x, height - y if down else y) for x, y in points), self.closed)

    def snapped(self, width: float, height: float) -> "Outline":
        """With the corners that nearly meet a tile's edge or midline put on it, unless that would flatten it."""
        snapped = Outline(tuple((_snap(x, width), _snap(y, height)) for x, y in self.points), self.closed)
        left, top, right, bottom = snapped.bounds
        return self if self.closed and (left == right or top == bottom) else snapped


def _snap(value: float, size: float) -> float:
    return next((line for line in (0.0, size / 2, size) if abs(value - line) <= size * SNAP_SHARE), value)


@lru_cache
def direction(degrees: float) -> Point:
    """Cosine and sine, rounded so that every platform's maths library gives the same level."""
    radians = math.radians(degrees % 360)
    return round(math.cos(radians), 10), round(math.sin(radians), 10)


def box(left: float, top: float, right: float, bottom: float) -> Outline:
    return Outline(((left, top), (right, top), (right, bottom), (left, bottom)))


def rounded_box(width: float, height: float, radius_x: float, radius_y: float) -> Outline:
    """An ellipse, when the radii are half the size; a capsule, when both are half its shorter side."""
    left, top, right, bottom = radius_x, radius_y, width - radius_x, height - radius_y
    points = []
    for quarter, (x, y) in enumerate(((right, bottom), (left, bottom), (left, top), (right, top))):
        for step in range(ARC_STEPS + 1):
            cos, sin = direction(90 * (quarter + step / ARC_STEPS))
            points.append((x + radius_x * cos, y + radius_y * sin))
    return Outline(tuple(dict.fromkeys(points)))


def flipped_sides(sides: tuple[str, ...], flips: int) -> tuple[str, ...]:
    swaps = (
        (FLIP_DIAGONAL, {"top": "left", "left": "top", "bottom": "right", "right": "bottom"}),
        (FLIP_X, {"left": "right", "right": "left"}),
        (FLIP_Y, {"top": "bottom", "bottom": "top"}),
    )
    for bit, swap in swaps:
        if flips & bit and len(sides) < 4:
            sides = tuple(swap.get(side, side) for side in sides)
    return sides


def union(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)

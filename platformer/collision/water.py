"""Where the water is, and where its surface is. Areas that touch are one."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from platformer.collision.grid import Grid
from platformer.collision.shape import Shape, signed_area
from platformer.collision.units import HAIR, MAX_COORDINATE, SKIN, Rect

_COLUMN = 32.0
"""px. The areas are looked up by upright strips of this width, since a surface can be any way up."""
_MAX_COLUMNS = 4096

_Area = tuple[Rect, Shape | None]
"""Its bounds, and its shape unless it fills them."""


class Water:
    def __init__(self, shapes: Iterable[Shape]) -> None:
        self._grid = Grid[_Area]()
        self._columns: dict[float, list[_Area]] = {}
        for shape in shapes:
            left, top, right, bottom = shape.bounds
            filled = abs(signed_area(shape.points)) == (right - left) * (bottom - top)
            bounds = left - HAIR / 2, top, right + HAIR / 2, bottom
            self._grid.add(bounds, (bounds, None if filled else shape))

    def surface_over(self, x: float, y: float) -> float | None:
        """The y of the surface above a point, or None if the point is dry. One on the border is wet."""
        areas = self._columns.get(x // _COLUMN)
        if areas is None:
            areas = self._new_column(x // _COLUMN)
        if not areas:
            return None
        spans: list[tuple[float, float]] = []
        for (left, top, right, bottom), shape in areas:
            if top <= y + HAIR and left - SKIN <= x <= right + SKIN:
                spans += _spans(shape, x) if shape else ((top, bottom),)
        surface = reached = -math.inf
        for top, bottom in sorted(spans):
            if top > reached + HAIR:
                if top > y + SKIN:
                    break
                surface = top
            reached = max(reached, bottom)
        return surface if y <= reached + SKIN else None

    def _new_column(self, number: float) -> list[_Area]:
        if len(self._columns) >= _MAX_COLUMNS:
            self._columns.clear()
        left = number * _COLUMN
        areas = self._columns[number] = self._grid.near(left, -MAX_COORDINATE, left + _COLUMN, MAX_COORDINATE)
        return areas


def _spans(shape: Shape, x: float) -> Iterator[tuple[float, float]]:
    """Where an upright line lies in the polygon. It is taken from both sides, so that a corner counts either way."""
    ends = list(pairwise((*shape.points, shape.points[0])))
    for way in (1, -1):
        crossings = sorted(
            ay + (by - ay) * (x - ax) / (bx - ax)
            for (ax, ay), (bx, by) in ends
            if (ax * way > x * way) != (bx * way > x * way)
        )
        yield from zip(crossings[::2], crossings[1::2], strict=True)

"""Finds the edges near a place. Those of a crowded line are made only when something first comes near that line."""

from functools import cached_property

from platformer.collision.edges import Edge, Line
from platformer.collision.grid import Grid
from platformer.collision.units import MAX_COORDINATE

CROWDED = 64
"""Boxes on one line. Making every edge of a world full of such lines would take most of its loading time."""


class _CrowdedLine:
    def __init__(self, line: Line, number: int) -> None:
        self._line, self._number = line, number

    @cached_property
    def grid(self) -> Grid[tuple[Edge, int]]:
        grid, edges = Grid[tuple[Edge, int]](), self._line.edges
        grid.add_all([edge.bounds for edge in edges], ((edge, self._number) for edge in edges))
        return grid


class EdgeGrid:
    def __init__(self) -> None:
        self._grid = Grid[tuple[Edge, int] | _CrowdedLine]()

    def add_line(self, line: Line, number: int) -> None:
        """Each of its edges is given back with `number`."""
        if len(line.boxes) < CROWDED:
            self._grid.add_all([edge.bounds for edge in line.edges], ((edge, number) for edge in line.edges))
            return
        (x, y), (other_x, _) = line.side_of(line.boxes[0])
        rect = (x, -MAX_COORDINATE, x, MAX_COORDINATE) if x == other_x else (-MAX_COORDINATE, y, MAX_COORDINATE, y)
        self._grid.add(rect, _CrowdedLine(line, number))

    def near(self, left: float, top: float, right: float, bottom: float) -> list[tuple[Edge, int]]:
        """The edges that touch this rectangle, in the order that they were added."""
        found = []
        for item in self._grid.near(left, top, right, bottom):
            if isinstance(item, tuple):
                found.append(item)
            else:
                found += item.grid.near(left, top, right, bottom)
        return found

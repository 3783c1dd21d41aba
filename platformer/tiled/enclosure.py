"""Finds the closed room that a map is played in, if there is one."""

import math
from collections.abc import Sequence

from platformer.collision.units import Point, Rect
from platformer.collision.world import World
from platformer.tiled.geometry import union

MOST_CELLS = 10_000
"""A larger map is looked at in larger cells."""
LEAST_SHARE = 0.5
"""Of the width and of the height of all that is built. A smaller room is a cave or a house in an open level."""

_Cell = tuple[int, int]


class Room:
    def __init__(self, cells: set[_Cell], origin: Point, size: float) -> None:
        self._cells, self._origin, self._size = cells, origin, size
        left, top, right, bottom = union((x, y, x + 1, y + 1) for x, y in cells)
        self.bounds = (
            origin[0] + left * size,
            origin[1] + top * size,
            origin[0] + right * size,
            origin[1] + bottom * size,
        )

    def holds(self, x: float, y: float) -> bool:
        return (
            math.floor((x - self._origin[0]) / self._size),
            math.floor((y - self._origin[1]) / self._size),
        ) in self._cells


def main_room(world: World, tile: float, things: Sequence[Point]) -> Room | None:
    """The room with most of the things in it; with no things, one that spans most of the map."""
    left, top, right, bottom = union(shape.bounds for shape in world.shapes)
    width, height = right - left, bottom - top
    size = tile * math.ceil(max(math.sqrt(width * height / MOST_CELLS), max(width, height) / MOST_CELLS, 1) / tile)
    rooms = [Room(cells, (left, top), size) for cells in _sealed(world, (left, top, right, bottom), size)]
    if things:
        return next((room for room in rooms if 2 * sum(room.holds(*spot) for spot in things) > len(things)), None)
    for room in rooms:
        west, north, east, south = room.bounds
        if east - west >= LEAST_SHARE * width and south - north >= LEAST_SHARE * height:
            return room
    return None


def _sealed(world: World, area: Rect, size: float) -> list[set[_Cell]]:
    """The groups of free cells that do not reach the edge of the area, largest first."""
    left, top, right, bottom = area
    columns, rows = math.ceil((right - left) / size), math.ceil((bottom - top) / size)
    free = {
        (x, y)
        for x in range(-1, columns + 1)
        for y in range(-1, rows + 1)
        if not world.overlaps(left + x * size, top + y * size, size, size)
    }
    groups = []
    for start in sorted(free):
        if start in free:
            free.remove(start)
            group = [start]
            for x, y in group:
                beside = free & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
                free -= beside
                group += beside
            groups.append(set(group))
    return sorted((group for group in groups if (-1, -1) not in group), key=len, reverse=True)

"""A spatial index that costs the same for each item, however long or large the item is."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from platformer.collision.units import Rect

Item = TypeVar("Item")

_FINEST_CELL = 256
_PATCH = 64
"""px. A query is widened to whole patches, and what it finds is kept, as the next one is usually close by."""
_MOST_KEPT = 256
"""Queries, and items in each."""


def _cell_size(length: float) -> int:
    size = _FINEST_CELL
    while size < length:
        size *= 8
    return size


class Grid(Generic[Item]):
    """Each item is filed once, by its top left, in cells at least as wide and as tall as itself."""

    def __init__(self) -> None:
        self._rects: list[Rect] = []
        self._items: list[Item] = []
        self._layers: dict[tuple[int, int], dict[tuple[int, int], list[int]]] = {}
        self._kept: dict[Rect, list[int]] = {}

    def add(self, rect: Rect, item: Item) -> None:
        self.add_all([rect], [item])

    def add_all(self, rects: list[Rect], items: Iterable[Item]) -> None:
        """Neighbours in the list are often neighbours in the world, so the last cell is tried first."""
        cell: list[int] = []
        west = north = east = south = 0.0
        for number, (left, top, right, bottom) in enumerate(rects, len(self._rects)):
            if west <= left < east and north <= top < south and right - left <= _FINEST_CELL >= bottom - top:
                cell.append(number)
                continue
            width, height = _cell_size(right - left), _cell_size(bottom - top)
            column, row = int(left // width), int(top // height)
            cell = self._layers.setdefault((width, height), {}).setdefault((column, row), [])
            cell.append(number)
            west, north = float(column * width), float(row * height)
            east, south = (west + width, north + height) if width == height == _FINEST_CELL else (west, north)
        self._kept.clear()
        self._rects += rects
        self._items += items

    def near(self, left: float, top: float, right: float, bottom: float) -> list[Item]:
        """The items whose rectangles touch this one, in the order that they were added."""
        patches = left // _PATCH, top // _PATCH, right // _PATCH + 1, bottom // _PATCH + 1
        numbers = self._kept.get(patches)
        if numbers is None:
            numbers = self._touching(*(side * _PATCH for side in patches))
            if len(self._kept) == _MOST_KEPT:
                self._kept.clear()
            if len(numbers) <= _MOST_KEPT:
                self._kept[patches] = numbers
        rects, items = self._rects, self._items
        return [
            items[number]
            for number in numbers
            if (rect := rects[number])[0] <= right and rect[2] >= left and rect[1] <= bottom and rect[3] >= top
        ]

    def _touching(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        numbers: list[int] = []
        for (width, height), cells in self._layers.items():
            columns = range(int(left // width) - 1, int(right // width) + 1)
            rows = range(int(top // height) - 1, int(bottom // height) + 1)
            if len(columns) * len(rows) > len(cells):
                numbers += [number for cell in cells.values() for number in cell]
            else:
                numbers += [number for column in columns for row in rows for number in cells.get((column, row), ())]
        rects = self._rects
        return [
            number
            for number in sorted(numbers)
            if (rect := rects[number])[0] <= right and rect[2] >= left and rect[1] <= bottom and rect[3] >= top
        ]

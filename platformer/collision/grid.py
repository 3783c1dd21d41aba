"""A spatial index that costs the same for each item, however long or large the item is."""

from typing import Generic, TypeVar

from platformer.collision.units import Rect

Item = TypeVar("Item")

_FINEST_CELL = 256


def _cell_size(length: float) -> int:
    size = _FINEST_CELL
    while size < length:
        size *= 8
    return size


class Grid(Generic[Item]):
    """Each item is filed once, by its top left, in cells at least as wide and as tall as itself."""

    def __init__(self) -> None:
        self._entries: list[tuple[Rect, Item]] = []
        self._layers: dict[tuple[int, int], dict[tuple[int, int], list[int]]] = {}

    def add(self, rect: Rect, item: Item) -> None:
        left, top, right, bottom = rect
        width, height = _cell_size(right - left), _cell_size(bottom - top)
        cells = self._layers.setdefault((width, height), {})
        cells.setdefault((int(left // width), int(top // height)), []).append(len(self._entries))
        self._entries.append((rect, item))

    def near(self, left: float, top: float, right: float, bottom: float) -> list[Item]:
        """The items whose rectangles touch this one, in the order that they were added."""
        numbers: list[int] = []
        for (width, height), cells in self._layers.items():
            columns = range(int(left // width) - 1, int(right // width) + 1)
            rows = range(int(top // height) - 1, int(bottom // height) + 1)
            if len(columns) * len(rows) > len(cells):
                numbers += [number for cell in cells.values() for number in cell]
            else:
                numbers += [number for column in columns for row in rows for number in cells.get((column, row), ())]
        entries = [self._entries[number] for number in sorted(numbers)]
        return [
            item
            for rect, item in entries
            if rect[0] <= right and rect[2] >= left and rect[1] <= bottom and rect[3] >= top
        ]

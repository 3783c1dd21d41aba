"""Copies of one shape on a grid."""

from platformer.collision.shape import Shape, unchecked_shape
from platformer.collision.units import MAX_COORDINATE, Point


class _Axis(dict[int, tuple[tuple[float, ...], float, float] | None]):
    """For each column or row, the corners' coordinates, their least and their greatest. None if they need checking."""

    def __init__(self, coordinates: tuple[float, ...], first: int, step: float) -> None:
        self._coordinates, self._first, self._step = coordinates, first, step

    def offset(self, index: int) -> float:
        return (index - self._first) * self._step

    def __missing__(self, index: int) -> tuple[tuple[float, ...], float, float] | None:
        offset = self.offset(index)
        moved = tuple([coordinate + offset for coordinate in self._coordinates])
        least, greatest = min(moved), max(moved)
        is_valid = max(-least, greatest) <= MAX_COORDINATE and not offset * 256 % 1
        self[index] = found = (moved, least, greatest) if is_valid else None
        return found


class Tiling:
    """The copies in one column or row share their numbers, which saves much of a large map's memory and time."""

    def __init__(self, shape: Shape, column: int, row: int, cell_width: float, cell_height: float) -> None:
        """`shape` is the copy at `column`, `row`."""
        xs, ys = zip(*shape.points, strict=True)
        self._shape, self._columns, self._rows = shape, _Axis(xs, column, cell_width), _Axis(ys, row, cell_height)

    def at(self, column: int, row: int) -> Shape:
        shape, across, down = self._shape, self._columns[column], self._rows[row]
        if across is None or down is None:
            return shape.moved(self._columns.offset(column), self._rows.offset(row))
        (xs, left, right), (ys, top, bottom) = across, down
        if len(xs) == 4:  # Most tiles are boxes, and this takes a third of the time of `zip`.
            points: tuple[Point, ...] = (xs[0], ys[0]), (xs[1], ys[1]), (xs[2], ys[2]), (xs[3], ys[3])
        else:
            points = tuple(zip(xs, ys, strict=True))
        bounds = left, top, right, bottom
        return unchecked_shape(points, shape.kind, shape.sides, shape.closed, shape.grip, shape.belt, shape.tag, bounds)

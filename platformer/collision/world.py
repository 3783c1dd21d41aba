"""The surfaces and areas of a place, and the questions that can be asked of them."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from platformer.collision.blocker import PERMANENT
from platformer.collision.bulk import collector_paused
from platformer.collision.edges import Edge, edges_of
from platformer.collision.grid import Grid
from platformer.collision.mover import Mover
from platformer.collision.overlap import box_overlaps, is_solid
from platformer.collision.rows import shapes_of_rows
from platformer.collision.shape import BLOCKING_KINDS, KINDS, Shape
from platformer.collision.space import Space
from platformer.collision.units import MAX_COORDINATE, SKIN, Rect
from platformer.errors import InputError, require_number


class Hit(NamedTuple):
    """Where a ray met a surface."""

    x: float
    y: float
    nx: float
    ny: float
    distance: float
    mover: Mover | None


class Ground(NamedTuple):
    y: float
    gradient: float
    """dy/dx: negative where the ground rises to the right."""


class World:
    """Never changes once built, so any number of bodies and copies of them can share it.

    A character that falls below `bottom` returns to safe ground; by default there is no bottom.
    """

    def __init__(
        self, shapes: Iterable[Shape] = (), movers: Iterable[Mover] = (), *, bottom: float | None = None
    ) -> None:
        self.shapes: tuple[Shape, ...] = _all_of("shapes", shapes, Shape)
        self.movers: tuple[Mover, ...] = _all_of("movers", movers, Mover)
        self.bottom = math.inf if bottom is None else require_number("bottom", bottom, -MAX_COORDINATE, math.inf)
        self._spaces: dict[tuple[float, float], Space] = {}
        self._shape_grid = Grid[Shape]()
        self._hazard_grid = Grid[tuple[Rect, Shape]]()
        self._ladder_grid = Grid[Rect]()
        self._edge_grid = Grid[tuple[Edge, int]]()
        self._mover_grid = Grid[int]()
        self._peril_grid = Grid[Rect]()
        self._vanishing_count = 0
        with collector_paused():
            self._index_shapes()
            self._index_movers()

    @classmethod
    def from_rows(
        cls,
        rows: str | Iterable[Sequence[Any]],
        tile: float = 16,
        *,
        legend: Mapping[Any, Shape | None] | None = None,
        movers: Iterable[Mover] = (),
    ) -> "World":
        r"""Build from a picture: `#` solid, `/` and `\` slopes, `-` one-way, `H` ladder, `^` hazard, `.` nothing.

        `legend` adds characters, each a shape placed from its tile's top left. The bottom is below the last row.
        """
        with collector_paused():
            shapes, height = shapes_of_rows(rows, tile, legend or {})
            return cls(shapes, movers, bottom=height)

    def _index_shapes(self) -> None:
        for shape in self.shapes:
            bounds = shape.bounds
            self._shape_grid.add(bounds, shape)
            if shape.kind == "hazard":
                self._hazard_grid.add(bounds, (bounds, shape))
        blocking = [shape for shape in self.shapes if shape.kind in BLOCKING_KINDS]
        for ladder in _stacked(shape.bounds for shape in self.shapes if shape.kind == "ladder"):
            left, top, right, _ = ladder
            self._ladder_grid.add(ladder, ladder)
            blocking.append(Shape(((left, top), (right, top)), "one_way", closed=False))
        self.edges = tuple(edges_of(blocking))
        for edge in self.edges:
            self._edge_grid.add(edge.bounds, (edge, PERMANENT))

    def _index_movers(self) -> None:
        self._mover_edges = [edges_of([mover.shape]) for mover in self.movers]
        for number, mover in enumerate(self.movers):
            for rect in mover.swept_rects():
                self._mover_grid.add(rect, number)
                if is_solid(mover.shape):
                    self._add_peril(rect)

    def _add_peril(self, rect: Rect) -> None:
        """While building: no ground in `rect` counts as safe."""
        self._peril_grid.add(rect, rect)

    def _add_vanishing(self, shape: Shape) -> int:
        """While building: add a solid that a body can be told is gone, by the number returned."""
        for edge in edges_of([shape]):
            self._edge_grid.add(edge.bounds, (edge, self._vanishing_count))
        self._vanishing_count += 1
        return self._vanishing_count - 1

    def _space(self, width: float, height: float) -> Space:
        if (width, height) not in self._spaces:
            self._spaces[width, height] = Space(self, width, height)
        return self._spaces[width, height]

    def overlaps(self, x: float, y: float, width: float, height: float, kind: str = "solid", tick: int = 0) -> bool:
        """Whether the box with its top left at `x`, `y` overlaps a shape of this kind; touching does not count.

        `solid` means all that blocks from every side, stairs and movers too.
        """
        if kind not in KINDS:
            raise InputError(f"kind must be one of {', '.join(KINDS)}, not {kind!r}")
        _require_place(tick, x=x, y=y)
        right = x + require_number("width", width, 0, 4 * MAX_COORDINATE)
        bottom = y + require_number("height", height, 0, 4 * MAX_COORDINATE)
        placed = [(shape, (0.0, 0.0)) for shape in self._shape_grid.near(x, y, right, bottom)]
        movers = [self.movers[number] for number in self._mover_grid.near(x, y, right, bottom)]
        placed += [(mover.shape, mover.offset(tick)) for mover in movers]
        return any(
            (is_solid(shape) if kind == "solid" else shape.kind == kind)
            and box_overlaps(shape, x - dx, y - dy, right - dx, bottom - dy)
            for shape, (dx, dy) in placed
        )

    def ray(self, x: float, y: float, dx: float, dy: float, tick: int = 0) -> Hit | None:
        """The first surface that faces the segment from `x`, `y` to `x + dx`, `y + dy`."""
        _require_place(tick, x=x, y=y, dx=dx, dy=dy)
        first = None
        for edge, mover, moved_x, moved_y in self._edges_along(x, y, dx, dy, tick):
            from_x, from_y = x - moved_x, y - moved_y
            closing = -(edge.nx * dx + edge.ny * dy)
            gap = edge.nx * (from_x - edge.ax) + edge.ny * (from_y - edge.ay)
            if closing <= 0 or not -SKIN <= gap <= closing:
                continue
            share = max(gap, 0) / closing
            left, top, right, bottom = edge.bounds
            distance = share * math.sqrt(dx * dx + dy * dy)
            if (
                left - SKIN <= from_x + dx * share <= right + SKIN
                and top - SKIN <= from_y + dy * share <= bottom + SKIN
                and (first is None or distance < first.distance)
            ):
                # On a level or upright edge the place is exact, so that whole numbers stay whole.
                hit_x = x + dx * share if edge.ny else edge.ax + moved_x
                hit_y = y + dy * share if edge.nx else edge.ay + moved_y
                first = Hit(hit_x, hit_y, edge.nx, edge.ny, distance, mover)
        return first

    def ground(self, x: float, y: float, reach: float = MAX_COORDINATE, tick: int = 0) -> Ground | None:
        """The first upward-facing surface at or below a point, no more than `reach` px down."""
        hit = self.ray(x, y, 0, max(require_number("reach", reach, 0, 4 * MAX_COORDINATE), SKIN), tick)
        return Ground(hit.y, -hit.nx / hit.ny + 0.0) if hit else None

    def _edges_along(
        self, x: float, y: float, dx: float, dy: float, tick: int
    ) -> Iterator[tuple[Edge, Mover | None, float, float]]:
        """Each edge near the segment, with its mover and how far that has moved it."""
        rect = min(x, x + dx) - SKIN, min(y, y + dy) - SKIN, max(x, x + dx) + SKIN, max(y, y + dy) + SKIN
        for edge, _ in self._edge_grid.near(*rect):
            yield edge, None, 0.0, 0.0
        for number in self._mover_grid.near(*rect):
            moved_x, moved_y = self.movers[number].offset(tick)
            for edge in self._mover_edges[number]:
                yield edge, self.movers[number], moved_x, moved_y


def _all_of(name: str, items: Iterable[Any], kind: type) -> tuple[Any, ...]:
    kept = tuple(items) if isinstance(items, Iterable) else (None,)
    if not all(isinstance(item, kind) for item in kept):
        raise InputError(f"{name} must be a list of {kind.__name__} objects")
    return kept


def _require_place(tick: int, **lengths: float) -> None:
    require_number("tick", tick, -1e15, 1e15)
    for name, length in lengths.items():
        require_number(name, length, -4 * MAX_COORDINATE, 4 * MAX_COORDINATE)


def _stacked(rects: Iterable[Rect]) -> list[Rect]:
    """Join pieces of ladder that stand on one another. One drawn as a line gets a width."""
    ladders: list[Rect] = []
    for left, right, top, bottom in sorted((left, right, top, bottom) for left, top, right, bottom in rects):
        if left == right:
            left, right = left - 4, right + 4
        if ladders and (ladders[-1][0], ladders[-1][2]) == (left, right) and top <= ladders[-1][3] + 1:
            ladders[-1] = left, ladders[-1][1], right, max(bottom, ladders[-1][3])
        else:
            ladders.append((left, top, right, bottom))
    return ladders

"""All of a world that never changes, indexed by place. Every variant of the world shares it."""

from collections.abc import Iterable
from functools import cached_property

from platformer.collision.blocker import PERMANENT
from platformer.collision.edge_grid import EdgeGrid
from platformer.collision.edges import Edge, edges_of, lines_of
from platformer.collision.grid import Grid
from platformer.collision.mover import Mover
from platformer.collision.overlap import is_solid
from platformer.collision.shape import BLOCKING_KINDS, Shape
from platformer.collision.units import Rect
from platformer.collision.water import Water


class Terrain:
    def __init__(
        self, shapes: tuple[Shape, ...], movers: tuple[Mover, ...], switched: tuple[Shape, ...], perils: Iterable[Rect]
    ) -> None:
        self.movers = movers
        self.shape_grid = Grid[Shape | tuple[Shape, int]]()
        """Each shape, with its number if it is switched."""
        self.edge_grid = EdgeGrid()
        self.hazard_grid = Grid[tuple[Rect, Shape]]()
        self.ladder_grid = Grid[Rect]()
        self.mover_grid = Grid[int]()
        self.peril_grid = Grid[Rect]()
        self.areas = [shape for shape in shapes if shape.kind not in BLOCKING_KINDS]
        """Ladders, hazards and water."""
        self.water = Water(shape for shape in self.areas if shape.kind == "water")
        self._index_shapes(shapes)
        self.mover_edges = [edges_of([mover.shape]) if mover.shape.kind != "hazard" else [] for mover in movers]
        self._index_movers()
        for number, shape in enumerate(switched):
            self.shape_grid.add(shape.bounds, (shape, number))
            for line in lines_of([shape]):
                self.edge_grid.add_line(line, number)
        for rect in perils:
            self.peril_grid.add(rect, rect)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """Every edge that is always there. In a huge world this is slow, and `edge_grid` is not."""
        return tuple(edge for line in self._lines for edge in line.edges)

    def _index_shapes(self, shapes: tuple[Shape, ...]) -> None:
        self.shape_grid.add_all([shape.bounds for shape in shapes], shapes)
        hazards = [(shape.bounds, shape) for shape in self.areas if shape.kind == "hazard"]
        self.hazard_grid.add_all([bounds for bounds, _ in hazards], hazards)
        blocking = [shape for shape in shapes if shape.kind in BLOCKING_KINDS]
        ladders = [shape for shape in self.areas if shape.kind == "ladder"]
        tags = {shape.bounds[:2]: shape.tag for shape in ladders}
        for ladder in _stacked(shape.bounds for shape in ladders):
            left, top, right, _ = ladder
            self.ladder_grid.add(ladder, ladder)
            blocking.append(Shape(((left, top), (right, top)), "one_way", closed=False, tag=tags.get((left, top))))
        self._lines = lines_of(blocking)
        for line in self._lines:
            self.edge_grid.add_line(line, PERMANENT)

    def _index_movers(self) -> None:
        for number, mover in enumerate(self.movers):
            for rect in mover.swept_rects():
                self.mover_grid.add(rect, number)
                if is_solid(mover.shape) or mover.shape.kind == "hazard":
                    self.peril_grid.add(rect, rect)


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

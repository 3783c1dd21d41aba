"""Turns shapes into one-sided edges: shared ones dropped, collinear ones merged."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from platformer.collision.shape import SIDES, Shape, signed_area
from platformer.collision.units import CONTACT, Point, Rect

TOP, BOTTOM, LEFT, RIGHT = 1, 2, 4, 8
_ALL_FACES = TOP | BOTTOM | LEFT | RIGHT
_FACE_OF_SIDE = dict(zip(SIDES, (TOP, BOTTOM, LEFT, RIGHT), strict=True))

_ONE_WAY_MAX_GRADIENT = 8
"""About 83°. A steeper edge of a one-way shape is its hand-drawn side, and must not act as a wall."""

_Line = tuple[int, int, int]
"""A direction in lowest terms and the line's offset, exact because corners lie on a 1/256 px lattice."""
_Span = tuple[Point, Point]
"""The two ends of a piece of a line, the lesser first."""
_Style = tuple[int, bool, bool]
"""Faces, droppable, stairs."""


class Patches:
    """Which shape each part of a line came from, kept for the shapes that are not plain.

    Edges are merged whatever their grip, belt or tag, so these never make a seam.
    """

    def __init__(self, pieces: list[tuple[_Span, Shape]], upright: bool) -> None:
        self._upright = upright
        self._pieces = sorted((a[upright], b[upright], order) for order, ((a, b), _) in enumerate(pieces))
        self._shapes = [shape for _, shape in pieces]
        self._longest = max(end - start for start, end, _ in self._pieces)
        self.has_belt = any(shape.belt for shape in self._shapes)

    def shape_at(self, x: float, y: float) -> Shape | None:
        """Where shapes meet or overlap, the one given last."""
        along, found = y if self._upright else x, -1
        for index in reversed(range(bisect_right(self._pieces, (along + CONTACT,)))):
            start, end, order = self._pieces[index]
            if start + self._longest < along - CONTACT:
                break
            if end >= along - CONTACT:
                found = max(found, order)
        return self._shapes[found] if found >= 0 else None


@dataclass(slots=True, eq=False)
class Edge:
    """A surface from a to b that stops only what comes at it against its normal, (nx, ny)."""

    ax: float
    ay: float
    bx: float
    by: float
    nx: float
    ny: float
    faces: int
    """Which of TOP, BOTTOM, LEFT and RIGHT stop a box's flat side, as when it rests on one of the edge's ends."""
    droppable: bool
    stairs: bool
    platform: object = None
    """Shared by droppable edges that are joined end to end, which one drop goes through together."""
    patches: Patches | None = None

    def shape_at(self, x: float, y: float) -> Shape | None:
        """The shape behind the edge's point that is nearest to this one, unless it is plain."""
        if self.patches is None:
            return None
        left, top, right, bottom = self.bounds
        return self.patches.shape_at(min(max(x, left), right), min(max(y, top), bottom))

    @property
    def bounds(self) -> Rect:
        return min(self.ax, self.bx), min(self.ay, self.by), max(self.ax, self.bx), max(self.ay, self.by)


def edges_of(shapes: Iterable[Shape]) -> list[Edge]:
    spans: dict[tuple[_Line, _Style], list[_Span]] = {}
    backed: dict[_Line, list[_Span]] = {}
    marked: dict[tuple[_Line, _Style], list[tuple[_Span, Shape]]] = {}
    for shape in shapes:
        plain = shape.plain
        filled = shape.closed and shape.kind != "one_way" and shape.sides == SIDES
        for a, b in _outline(shape):
            if style := _style(shape, b[0] - a[0], b[1] - a[1]):
                line, span = _line(a, b), (a, b) if a < b else (b, a)
                spans.setdefault((line, style), []).append(span)
                if not plain:
                    marked.setdefault((line, style), []).append((span, shape))
                if filled:
                    backed.setdefault(line, []).append(span)
    edges = []
    for (line, style), pieces in spans.items():
        # An edge that faces straight into a solid can never be reached.
        covered = _merged(backed.get((-line[0], -line[1], -line[2]), []))
        patches = Patches(marked[line, style], line[0] == 0) if marked and (line, style) in marked else None
        edges += [_edge(line, span, style, patches) for span in _without(_merged(pieces), covered)]
    _join_platforms([edge for edge in edges if edge.droppable])
    return edges


def _outline(shape: Shape) -> Iterable[tuple[Point, Point]]:
    """Directed so that the outside is on the left, as seen on the screen. A polyline has two outsides."""
    points = shape.points
    if not shape.closed:
        return (*pairwise(points), *pairwise(points[::-1]))
    if signed_area(points) < 0:
        points = points[::-1]
    return pairwise((*points, points[0]))


def _style(shape: Shape, dx: float, dy: float) -> _Style | None:
    """How the edge with this direction blocks, if it does."""
    if shape.kind == "one_way":
        return (TOP, True, False) if dx * _ONE_WAY_MAX_GRADIENT >= abs(dy) else None
    vertical = TOP if dx > 0 else BOTTOM if dx < 0 else 0
    horizontal = RIGHT if dy > 0 else LEFT if dy < 0 else 0
    faces = vertical | horizontal
    if not shape.closed and not (vertical and horizontal):
        faces |= LEFT | RIGHT if vertical else TOP | BOTTOM  # A line has no other edge to cap its ends.
    allowed = _ALL_FACES if shape.sides == SIDES else sum(_FACE_OF_SIDE[side] for side in shape.sides)
    stairs = shape.kind == "stairs" and dx > 0
    if not allowed & (vertical if abs(dx) >= abs(dy) or stairs else horizontal):
        return None
    faces &= allowed
    return faces, bool(faces & TOP) and not allowed & BOTTOM, stairs


def _line(a: Point, b: Point) -> _Line:
    x, y = int(a[0] * 256), int(a[1] * 256)
    dx, dy = int(b[0] * 256) - x, int(b[1] * 256) - y
    common = math.gcd(dx, dy)
    dx, dy = dx // common, dy // common
    return dx, dy, dx * y - dy * x


def _merged(spans: list[_Span]) -> list[_Span]:
    merged: list[_Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _without(spans: list[_Span], holes: list[_Span]) -> Iterator[_Span]:
    """Both lists are sorted, with no overlaps of their own."""
    index = 0
    for start, end in spans:
        while index < len(holes) and holes[index][0] < end:
            hole_start, hole_end = holes[index]
            if hole_start > start:
                yield start, hole_start
            start = max(start, hole_end)
            if hole_end > end:
                break
            index += 1
        if start < end:
            yield start, end


def _edge(line: _Line, span: _Span, style: _Style, patches: Patches | None) -> Edge:
    dx, dy, _ = line
    a, b = span if (dx, dy) > (0, 0) else span[::-1]
    length = math.sqrt(dx * dx + dy * dy)
    faces, droppable, stairs = style
    return Edge(a[0], a[1], b[0], b[1], dy / length, -dx / length, faces, droppable, stairs, None, patches)


def _join_platforms(edges: list[Edge]) -> None:
    """A platform runs left to right and ends at a fork, so that no part of it lies under another."""
    starts = Counter((edge.ax, edge.ay) for edge in edges)
    ends = Counter((edge.bx, edge.by) for edge in edges)
    ending_at: dict[Point, object] = {}
    for edge in sorted(edges, key=lambda edge: edge.ax):
        start = edge.ax, edge.ay
        edge.platform = ending_at[start] if starts[start] == 1 and start in ending_at else object()
        if ends[edge.bx, edge.by] == 1:
            ending_at[edge.bx, edge.by] = edge.platform

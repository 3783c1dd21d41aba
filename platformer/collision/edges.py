"""Turns shapes into one-sided edges: shared ones dropped, collinear ones merged."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from platformer.collision.shape import SIDES, Shape, signed_area
from platformer.collision.units import CONTACT, Point, Rect

TOP, BOTTOM, LEFT, RIGHT = 1, 2, 4, 8
_ALL_FACES = TOP | BOTTOM | LEFT | RIGHT
_FACE_OF_SIDE = dict(zip(SIDES, (TOP, BOTTOM, LEFT, RIGHT), strict=True))
_ENDS_OF_SIDE = {TOP: (0, 1), RIGHT: (1, 2), BOTTOM: (3, 2), LEFT: (0, 3)}
"""Of a box whose corners run clockwise from its top left."""

_ONE_WAY_MAX_GRADIENT = 8
"""About 83°. A steeper edge of a one-way shape is its hand-drawn side, and must not act as a wall."""

_Line = tuple[int, int, int]
"""A direction in lowest terms and the line's offset, exact because corners lie on a 1/256 px lattice."""
_Span = tuple[Point, Point]
"""The two ends of a piece of a line, the lesser first."""
_Style = tuple[int, bool, bool]
"""Faces, droppable, stairs."""
_NO_HOLE = (math.inf, math.inf), (math.inf, math.inf)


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
        ax, ay, bx, by = self.ax, self.ay, self.bx, self.by
        return ax if ax < bx else bx, ay if ay < by else by, bx if ax < bx else ax, by if ay < by else ay


class Line:
    """All the sides that lie on one line and block in one way. They become edges when those are first asked for."""

    def __init__(self, line: _Line, style: _Style) -> None:
        self.line, self.style = line, style
        self.spans: list[_Span] = []
        self.boxes: list[tuple[Point, ...]] = []
        """The corners of plain, upright, solid boxes that have a side here. Most shapes are such."""
        self.filled: list[_Span] = []
        """Those of `spans` that have a solid behind them."""
        self.marked: list[tuple[_Span, Shape]] = []
        self.facing: Sequence[Line] = ()
        """The same line, facing the other way."""
        self._edges: list[Edge] | None = None

    def side_of(self, box: tuple[Point, ...]) -> _Span:
        first, second = _ENDS_OF_SIDE[self.style[0]]
        return box[first], box[second]

    def box_sides(self) -> list[_Span]:
        return list(map(self.side_of, self.boxes))

    @property
    def edges(self) -> list[Edge]:
        if self._edges is None:  # Not `cached_property`, which forgets when it is compiled for the soak.
            # An edge that faces straight into a solid can never be reached.
            covered = sorted(span for other in self.facing for span in (*other.filled, *other.box_sides()))
            patches = Patches(self.marked, self.line[0] == 0) if self.marked else None
            spans = _without(_merged(self.spans + self.box_sides()), covered)
            self._edges = _edges(self.line, spans, self.style, patches)
        return self._edges


def edges_of(shapes: Iterable[Shape]) -> list[Edge]:
    return [edge for line in lines_of(shapes) for edge in line.edges]


def lines_of(shapes: Iterable[Shape]) -> list[Line]:
    lines: dict[tuple[_Line, _Style], Line] = {}
    on_line: dict[_Line, list[Line]] = {}
    tops, rights, bottoms, lefts = (dict[float, Line]() for _ in SIDES)

    def line_through(a: Point, b: Point, style: _Style) -> Line:
        key = _line(a, b), style
        if key not in lines:
            lines[key] = Line(*key)
            on_line.setdefault(key[0], []).append(lines[key])
        return lines[key]

    def new_side(known: dict[float, Line], place: float, face: int, a: Point, b: Point) -> Line:
        known[place] = line_through(a, b, (face, False, False))
        return known[place]

    for shape in shapes:
        plain, corners = shape.plain, shape.points
        filled = shape.closed and shape.kind != "one_way" and (shape.sides is SIDES or shape.sides == SIDES)
        if filled and plain and shape.kind == "solid" and len(corners) == 4:
            a, b, c, d = corners
            (left, top), (right, bottom) = a, c
            if d[0] == left < right == b[0] and b[1] == top < bottom == d[1]:
                (tops.get(top) or new_side(tops, top, TOP, a, b)).boxes.append(corners)
                (rights.get(right) or new_side(rights, right, RIGHT, b, c)).boxes.append(corners)
                (bottoms.get(bottom) or new_side(bottoms, bottom, BOTTOM, c, d)).boxes.append(corners)
                (lefts.get(left) or new_side(lefts, left, LEFT, d, a)).boxes.append(corners)
                continue
        for a, b in _outline(shape):
            if style := _style(shape, b[0] - a[0], b[1] - a[1]):
                line, span = line_through(a, b, style), (a, b) if a < b else (b, a)
                line.spans.append(span)
                if not plain:
                    line.marked.append((span, shape))
                if filled:
                    line.filled.append(span)
    for ((dx, dy, offset), _), line in lines.items():
        line.facing = on_line.get((-dx, -dy, -offset), ())
    _join_platforms([edge for (_, (_, droppable, _)), line in lines.items() if droppable for edge in line.edges])
    return list(lines.values())


def _outline(shape: Shape) -> Iterable[tuple[Point, Point]]:
    """Each directed so that the outside is on the left, as seen on the screen. A polyline has two outsides.

    They keep the order of the points in either winding. That order breaks ties, and a mirror reverses the winding.
    """
    points = shape.points
    if not shape.closed:
        return [side for a, b in pairwise(points) for side in ((a, b), (b, a))]
    sides = pairwise((*points, points[0]))
    return sides if signed_area(points) > 0 else [(b, a) for a, b in sides]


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
    reached = (-math.inf, -math.inf)
    for span in sorted(spans):
        if span[0] > reached:
            merged.append(span)
            reached = span[1]
        elif span[1] > reached:
            reached = span[1]
            merged[-1] = merged[-1][0], reached
    return merged


def _without(spans: list[_Span], holes: list[_Span]) -> Iterator[_Span]:
    """Both lists are sorted. The holes may overlap one another."""
    ahead = iter(holes)
    hole_start, hole_end = next(ahead, _NO_HOLE)
    for start, end in spans:
        while hole_start < end:
            if hole_start > start:
                yield start, hole_start
            if hole_end > start:
                start = hole_end
            if hole_end > end:
                break
            hole_start, hole_end = next(ahead, _NO_HOLE)
        if start < end:
            yield start, end


def _edges(line: _Line, spans: Iterable[_Span], style: _Style, patches: Patches | None) -> list[Edge]:
    dx, dy, _ = line
    length = math.sqrt(dx * dx + dy * dy)
    nx, ny, (faces, droppable, stairs) = dy / length, -dx / length, style
    if (dx, dy) > (0, 0):
        return [Edge(ax, ay, bx, by, nx, ny, faces, droppable, stairs, None, patches) for (ax, ay), (bx, by) in spans]
    return [Edge(ax, ay, bx, by, nx, ny, faces, droppable, stairs, None, patches) for (bx, by), (ax, ay) in spans]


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

"""Plain geometry to judge the engine by. It shares no code with the collision module, on purpose."""

import math
from collections.abc import Iterator
from itertools import pairwise

from platformer.collision.shape import Shape
from platformer.collision.units import Point, Rect

TOLERANCE = 0.02
"""px."""
_GRAZE = TOLERANCE / 40
"""px. A box that is no deeper than this behind a side only touches it."""


def apart(one: Rect, other: Rect, reach: float) -> bool:
    return (
        other[0] - one[2] > reach or one[0] - other[2] > reach or other[1] - one[3] > reach or one[1] - other[3] > reach
    )


def shifted(box: Rect, dx: float, dy: float) -> Rect:
    return box[0] + dx, box[1] + dy, box[2] + dx, box[3] + dy


class Convex:
    """A convex polygon or a segment, as its shadows on each separating axis."""

    def __init__(self, points: tuple[Point, ...]) -> None:
        normals = [_normal(a, b) for a, b in pairwise((*points, points[0]))]
        self._shadows: list[tuple[float, float, float, float]] = []
        for x, y in dict.fromkeys([(1.0, 0.0), (0.0, 1.0), *normals]):
            along = [px * x + py * y for px, py in points]
            self._shadows.append((x, y, min(along), max(along)))

    def holds(self, box: Rect, depth: float) -> bool:
        """Whether the box is more than `depth` inside; with a negative depth, whether it is that near."""
        left, top, right, bottom = box
        for x, y, low, high in self._shadows:
            start = (left if x > 0 else right) * x + (top if y > 0 else bottom) * y
            end = (right if x > 0 else left) * x + (bottom if y > 0 else top) * y
            if end - low <= depth or high - start <= depth:
                return False
        return True


class Way:
    """The straight pieces of one tick's move, each as the box at its start and at its end."""

    def __init__(self, pieces: list[tuple[Rect, Rect]]) -> None:
        self.pieces, self.length = pieces, 0.0
        for start, end in pieces:
            self.length += math.hypot(end[0] - start[0], end[3] - start[3])


class Side:
    """A segment that blocks what comes against its outward normal."""

    def __init__(self, a: Point, b: Point, normal: Point) -> None:
        self.a, self.b, self.normal = a, b, normal
        self._plane = a[0] * normal[0] + a[1] * normal[1]

    def touches(self, box: Rect, reach: float) -> bool:
        return Convex((self.a, self.b)).holds(box, -reach)

    def _gap(self, box: Rect) -> float:
        """How far the box's leading corner is in front of the side's line."""
        x, y = self.normal
        return (box[0] if x > 0 else box[2]) * x + (box[1] if y > 0 else box[3]) * y - self._plane

    def _passes_line(self, before: Rect, after: Rect) -> bool:
        return self._gap(before) > -_GRAZE and self._gap(after) < -TOLERANCE

    def _is_abreast(self, box: Rect, margin: float) -> bool:
        (x, y), a, b = self.normal, self.a, self.b
        start, end, lean, low, high = (
            (box[0], box[2], x, a[0], b[0]) if abs(y) >= abs(x) else (box[1], box[3], y, a[1], b[1])
        )
        if lean:
            start = end = start if lean > 0 else end
        return end > min(low, high) + margin and start < max(low, high) - margin

    def crossed_along(self, way: Way) -> bool:
        for start, end in way.pieces:
            if self._passes_line(start, end) and self._meets(start, end, 0.0) and self._meets(start, end, _GRAZE):
                return True
        return False

    def _meets(self, start: Rect, end: Rect, depth: float) -> bool:
        """Whether a straight move is abreast of the side as it gets this far behind its line."""
        share = max(self._gap(start) + depth, 0.0) / (self._gap(start) - self._gap(end))
        return self._is_abreast(shifted(start, (end[0] - start[0]) * share, (end[1] - start[1]) * share), TOLERANCE)

    def crossed_somehow(self, before: Rect, after: Rect, detour: float) -> bool:
        """By any way that strays no more than `detour` px, which is then too little to go round an end."""
        return self._passes_line(before, after) and self._is_abreast(before, detour) and self._is_abreast(after, detour)


class Outline:
    def __init__(self, shape: Shape) -> None:
        self.shape, self.bounds = shape, shape.bounds
        ends = list(pairwise((*shape.points, shape.points[0]) if shape.closed else shape.points))
        self._ends = ends
        self._segments: list[Convex] = []
        self.solid = shape.kind in ("solid", "stairs") and len(shape.sides) == 4
        self.pieces = [Convex(shape.points)] if shape.closed else self.segments()
        self.sides = [] if shape.kind in ("ladder", "hazard", "water") else list(_blocking_sides(shape, ends))
        self.droppable = shape.kind == "one_way" or "bottom" not in shape.sides

    def sides_against(self, pushing: Side) -> list[Side]:
        """Those that can stop its push, along x or y. A ladder's top is a floor, and a solid line has ends."""
        if self.solid and not self.shape.closed:
            return self.sides
        (x, y), (left, top, right, _) = pushing.normal, self.bounds
        sides = [Side((left, top), (right, top), (0.0, -1.0))] if self.shape.kind == "ladder" else self.sides
        return [side for side in sides if side.normal[0] * x < 0 or side.normal[1] * y < 0]

    def segments(self) -> list[Convex]:
        if not self._segments:
            self._segments = [Convex(pair) for pair in self._ends]
        return self._segments

    def holds(self, box: Rect) -> bool:
        """Whether the box is inside a shape that nothing may be inside."""
        if not self.solid or apart(box, self.bounds, -TOLERANCE):
            return False
        return any(piece.holds(box, TOLERANCE) for piece in self.pieces)

    def touches(self, box: Rect, reach: float) -> bool:
        return not apart(box, self.bounds, reach) and any(segment.holds(box, -reach) for segment in self.segments())


def _normal(a: Point, b: Point) -> Point:
    length = math.dist(a, b)
    return (b[1] - a[1]) / length, (a[0] - b[0]) / length


def _blocking_sides(shape: Shape, ends: list[tuple[Point, Point]]) -> Iterator[Side]:
    middle_x, middle_y = (sum(lengths) / len(shape.points) for lengths in zip(*shape.points, strict=True))
    for a, b in ends:
        for nx, ny in (_normal(a, b), _normal(b, a)):
            if shape.closed and nx * (a[0] - middle_x) + ny * (a[1] - middle_y) < 0:
                continue
            side = ("top" if ny < 0 else "bottom") if abs(ny) >= abs(nx) else "left" if nx < 0 else "right"
            if ny < -0.13 if shape.kind == "one_way" else side in shape.sides:
                yield Side(a, b, (nx, ny))

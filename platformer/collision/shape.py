"""The polygons and polylines that a world is made of."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from platformer.collision.rects import RectLike, unpacked
from platformer.collision.units import MAX_COORDINATE, Point, Rect, snap
from platformer.errors import InputError, require_flag, require_number

SIDES = ("top", "bottom", "left", "right")
BLOCKING_KINDS = ("solid", "one_way", "stairs")
KINDS = (*BLOCKING_KINDS, "ladder", "hazard", "water")
_USUAL_GRIP, _NO_BELT = 1.0, 0.0


def checked_points(name: str, points: Iterable[Point]) -> tuple[Point, ...]:
    """The points rounded to 1/256 px, without repeats in a row."""
    kept: list[Point] = []
    try:
        pairs = [(x, y) for x, y in points]
    except (TypeError, ValueError):
        raise InputError(f"{name} must be pairs of x and y") from None
    for x, y in pairs:
        point = (
            snap(require_number(f"{name}: x", x, -MAX_COORDINATE, MAX_COORDINATE)),
            snap(require_number(f"{name}: y", y, -MAX_COORDINATE, MAX_COORDINATE)),
        )
        if not kept or point != kept[-1]:
            kept.append(point)
    return tuple(kept)


def signed_area(points: tuple[Point, ...]) -> float:
    """Positive when the points run clockwise on the screen."""
    origin_x, origin_y = points[0]
    twice = 0.0
    for (ax, ay), (bx, by) in zip(points, (*points[1:], points[0]), strict=True):
        twice += (ax - origin_x) * (by - origin_y) - (bx - origin_x) * (ay - origin_y)
    return twice / 2


@dataclass(frozen=True, slots=True)
class Shape:
    """A polygon (concave too, in either winding) or, with `closed=False`, a polyline."""

    points: tuple[Point, ...]
    kind: str = "solid"
    """`solid`, `one_way`, `stairs`, `ladder`, `hazard` or `water`."""
    sides: tuple[str, ...] = SIDES
    """The sides on which a solid or stairs blocks."""
    closed: bool = True
    grip: float = _USUAL_GRIP
    """Scales speeding up and stopping on it. Ice is about 0.1."""
    belt: float = _NO_BELT
    """px/s to the right at which it carries what stands on it."""
    tag: Any = field(default=None, hash=False)
    """Any value of your own. Hits and contacts give it back."""
    bounds: Rect = field(init=False, repr=False, compare=False)
    """Left, top, right, bottom."""

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise InputError(f"kind must be one of {', '.join(KINDS)}, not {self.kind!r}")
        if self.sides is not SIDES:
            listed = isinstance(self.sides, (tuple, list, set, frozenset))
            if not listed or not self.sides or any(side not in SIDES for side in self.sides):
                raise InputError(f"sides must be a tuple of some of {', '.join(SIDES)}, not {self.sides!r}")
            object.__setattr__(self, "sides", tuple(side for side in SIDES if side in self.sides))
        require_flag("closed", self.closed)
        if self.grip is not _USUAL_GRIP or self.belt is not _NO_BELT:
            object.__setattr__(self, "grip", require_number("grip", self.grip, 0.001, 1000))
            object.__setattr__(self, "belt", require_number("belt", self.belt, -100_000, 100_000))
        if self.kind == "water" and not self.closed:
            raise InputError("water must be an area, not a line")
        points = checked_points("points", self.points)
        if self.closed and len(points) > 1 and points[0] == points[-1]:
            points = points[:-1]
        if self.closed and (len(points) < 3 or signed_area(points) == 0):
            raise InputError("points must enclose an area; for a line, pass closed=False")
        if len(points) < 2:
            raise InputError("points must hold two different points at least")
        object.__setattr__(self, "points", points)
        object.__setattr__(self, "bounds", _bounds_of(points))

    @classmethod
    def box(
        cls,
        x: float | RectLike,
        y: float | str | None = None,
        width: float | None = None,
        height: float | None = None,
        kind: str = "solid",
        sides: tuple[str, ...] = SIDES,
        *,
        grip: float = _USUAL_GRIP,
        belt: float = _NO_BELT,
        tag: Any = None,
    ) -> "Shape":
        """A rectangle with its top left at `x`, `y`; or `Shape.box(rect, kind)`."""
        if isinstance(y, str) and width is None:
            kind = y
            y = None
        x, y, width, height = unpacked(x, y, width, height)
        left = require_number("x", x, -MAX_COORDINATE, MAX_COORDINATE)
        top = require_number("y", y, -MAX_COORDINATE, MAX_COORDINATE)
        right = left + require_number("width", width, 1 / 256, MAX_COORDINATE)
        bottom = top + require_number("height", height, 1 / 256, MAX_COORDINATE)
        return cls(((left, top), (right, top), (right, bottom), (left, bottom)), kind, sides, True, grip, belt, tag)

    def moved(self, dx: float, dy: float) -> "Shape":
        return replace(self, points=tuple((x + dx, y + dy) for x, y in self.points))

    @property
    def plain(self) -> bool:
        """Whether touching it tells nothing: it has the usual grip, no belt and no tag."""
        return self.grip == 1 and not self.belt and self.tag is None


def _bounds_of(points: tuple[Point, ...]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


class _Unfrozen:
    """Has the slots of a `Shape`, so it can become one. Filling a frozen object takes several times as long."""

    __slots__ = Shape.__slots__


def unchecked_shape(
    points: tuple[Point, ...],
    kind: str = "solid",
    sides: Iterable[str] = SIDES,
    closed: bool = True,
    grip: float = _USUAL_GRIP,
    belt: float = _NO_BELT,
    tag: Any = None,
    bounds: Rect | None = None,
) -> Shape:
    """Far quicker than `Shape`, for values that a shape has held before."""
    shape: Any = _Unfrozen()
    shape.points, shape.bounds = points, bounds or _bounds_of(points)
    shape.kind, shape.sides, shape.closed = kind, tuple(sides), closed
    shape.grip, shape.belt, shape.tag = grip, belt, tag
    shape.__class__ = Shape
    return shape  # type: ignore[no-any-return]

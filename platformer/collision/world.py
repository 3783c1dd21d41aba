"""The surfaces and areas of a place, and the questions that can be asked of them."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from platformer.collision.box import Box
from platformer.collision.bulk import collector_paused
from platformer.collision.edges import Edge
from platformer.collision.mover import Mover
from platformer.collision.overlap import TOUCH, box_overlaps, is_solid
from platformer.collision.rects import HasSides, RectLike, unpacked
from platformer.collision.rows import shapes_of_rows
from platformer.collision.shape import BLOCKING_KINDS, KINDS, Shape
from platformer.collision.space import Spaces
from platformer.collision.terrain import Terrain
from platformer.collision.units import HAIR, MAX_COORDINATE, SKIN, Rect
from platformer.errors import InputError, require_number


class _Hit(NamedTuple):
    x: float
    y: float
    nx: float
    ny: float
    distance: float
    mover: Mover | None


class Hit(_Hit):
    """Where a ray met a surface."""

    tag: Any = None
    """That of the shape or loose box. It is read by name only: the tuple does not hold it."""


class _Ground(NamedTuple):
    y: float
    gradient: float
    """dy/dx: negative where the ground rises to the right."""


class Ground(_Ground):
    tag: Any = None


class World:
    """A value that never changes, so any number of bodies and copies of them can share it.

    `switch`, `with_box` and the like return a variant, which shares all else with this one and costs next to nothing.
    A character that falls below `bottom` returns to safe ground; by default there is no bottom. `switched` are solids
    that can be turned off, by their place in that list. No ground is safe within `perils`, each of which is left, top,
    right and bottom.
    """

    def __init__(
        self,
        shapes: Iterable[Shape | HasSides] = (),
        movers: Iterable[Mover] = (),
        *,
        bottom: float | None = None,
        switched: Iterable[Shape | HasSides] = (),
        perils: Iterable[Rect | HasSides] = (),
    ) -> None:
        self.shapes, self.switched = _shapes("shapes", shapes), _shapes("switched", switched)
        if any(shape.kind not in BLOCKING_KINDS for shape in self.switched):
            raise InputError(f"switched must hold shapes of kind {', '.join(BLOCKING_KINDS)}")
        self.movers: tuple[Mover, ...] = _all_of("movers", movers, Mover)
        self.bottom = math.inf if bottom is None else require_number("bottom", bottom, -MAX_COORDINATE, math.inf)
        with collector_paused():
            self.terrain = Terrain(self.shapes, self.movers, self.switched, map(_bounds, perils))
        self.spaces = Spaces(self.terrain)
        changing = (*self.switched, *(mover.shape for mover in self.movers))
        self.has_surfaces = any(shape.grip != 1 or shape.belt for shape in (*self.shapes, *changing))
        self.has_hazards = any(shape.kind == "hazard" for shape in (*self.terrain.areas, *changing))
        self.has_water = any(shape.kind == "water" for shape in self.terrain.areas)
        self.off: frozenset[int] = frozenset()
        """The numbers of the switched solids that are not there."""
        self.boxes: Mapping[int, Box] = {}
        """The loose boxes, in the order of their keys."""
        self.lost: tuple[Box, ...] = ()
        """The crates that wait for room where they began."""
        self.awake: frozenset[int] = frozenset()
        """The keys of the crates that may not be at rest. It saves work, and changes no result."""
        self.disturbed = False
        """Whether a solid may have been put where a crate is, since the crates last moved."""

    @classmethod
    def from_rows(
        cls,
        rows: str | Iterable[Sequence[Any]],
        tile: float = 16,
        *,
        legend: Mapping[Any, Shape | None] | None = None,
        movers: Iterable[Mover] = (),
        switched: Iterable[Shape | HasSides] = (),
    ) -> "World":
        r"""Build from a picture: `#` solid, `/` and `\` slopes, `-` one-way, `H` ladder, `^` hazard, `~` water.

        `.` is nothing. `legend` adds characters, each a shape placed from its tile's top left. The bottom is below the
        last row.
        """
        with collector_paused():
            shapes, height = shapes_of_rows(rows, tile, legend or {})
            return cls(shapes, movers, bottom=height, switched=switched)

    @property
    def state(self) -> tuple[object, ...]:
        """All that tells it from the other variants of its place, as plain numbers. Empty for a world as built."""
        if not (self.off or self.boxes or self.lost):
            return ()
        boxes = tuple(box.state for box in self.boxes.values())
        return tuple(sorted(self.off)), boxes, tuple(crate.key for crate in self.lost)

    def same_place(self, other: "World") -> bool:
        """Whether the two are variants of one world."""
        return self.terrain is other.terrain

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, World) and self.same_place(other) and self.state == other.state)

    def __hash__(self) -> int:
        return hash(self.state)

    def is_on(self, number: int) -> bool:
        """Whether this switched solid is there. All are at first."""
        if not isinstance(number, int) or not 0 <= number < len(self.switched):
            raise InputError(f"there is no switched solid {number!r:.60}: the world has {len(self.switched)}, from 0")
        return number not in self.off

    @property
    def edges(self) -> tuple[Edge, ...]:
        """The surfaces that are always there."""
        return self.terrain.edges

    def switch(self, number: int, on: bool) -> "World":
        if self.is_on(number) == bool(on):
            return self
        crates = frozenset(key for key, box in self.boxes.items() if box.home)
        return self.varied(off=self.off ^ {number}, awake=crates, disturbed=True)

    def with_box(
        self,
        key: int,
        x: float | RectLike,
        y: float | None = None,
        width: float | None = None,
        height: float | None = None,
        *,
        vx: float = 0.0,
        vy: float = 0.0,
        tag: Any = None,
    ) -> "World":
        """With a solid box at this top left, in place of any that had this key. A jump from it keeps `vx`, `vy`."""
        vx = require_number("vx", vx, -MAX_COORDINATE, MAX_COORDINATE)
        vy = require_number("vy", vy, -MAX_COORDINATE, MAX_COORDINATE)
        box, old = Box(_key(key), *_checked(x, y, width, height), vx, vy, tag), self.boxes.get(key)
        if old and old.state == box.state and old.tag is tag and not old.home:
            return self
        return self.replaced(key, box).varied(disturbed=True)

    def with_crate(
        self,
        key: int,
        x: float | RectLike,
        y: float | None = None,
        width: float | None = None,
        height: float | None = None,
        *,
        tag: Any = None,
    ) -> "World":
        """With a box that `step_crates` moves. If it is lost, it returns to this top left."""
        left, top, width, height = _checked(x, y, width, height)
        crate = Box(_key(key), left, top, width, height, tag=tag, home=(left, top))
        return self.replaced(key, crate).varied(disturbed=True)

    def without_box(self, key: int) -> "World":
        """Without this box or crate, if it has one."""
        return self.replaced(key, None) if key in self.boxes or any(each.key == key for each in self.lost) else self

    @property
    def crates(self) -> list[Box]:
        """In the order of their keys. One that is lost is listed where it began."""
        return sorted((box for box in (*self.boxes.values(), *self.lost) if box.home), key=lambda box: box.key)

    def replaced(self, key: int, box: Box | None) -> "World":
        """With `box` under this key, or nothing. The crates beside it wake."""
        boxes, old = dict(self.boxes), self.boxes.get(key)
        if box is None:
            boxes.pop(key, None)
        else:
            boxes[key] = box
            if old is None:
                boxes = dict(sorted(boxes.items()))
        woken = [
            other.key
            for each in (old, box)
            if each
            for other in boxes.values()
            if other.home
            and other.meets(
                each.left - HAIR, each.top - HAIR, each.left + each.width + HAIR, each.top + each.height + HAIR
            )
        ]
        lost = self.lost and tuple(crate for crate in self.lost if crate.key != key)
        return self.varied(boxes=boxes, lost=lost, awake=(self.awake - {key}).union(woken))

    def varied(self, **changes: object) -> "World":
        """With other values of `off`, `boxes`, `lost`, `awake` or `disturbed`, unchecked."""
        variant = object.__new__(type(self))
        variant.__dict__ = self.__dict__ | changes
        return variant

    def overlaps(
        self,
        x: float | RectLike,
        y: float | str | None = None,
        width: float | None = None,
        height: float | None = None,
        kind: str = "solid",
        tick: int = 0,
    ) -> bool:
        """Whether the box with its top left at `x`, `y` overlaps a shape of this kind; touching does not count.

        `solid` means all that blocks from every side: stairs, movers and loose boxes too.
        """
        return bool(self.tags_in(x, y, width, height, kind, tick))

    def tags_in(
        self,
        x: float | RectLike,
        y: float | str | None = None,
        width: float | None = None,
        height: float | None = None,
        kind: str = "solid",
        tick: int = 0,
    ) -> list[Any]:
        """The tag of everything that `overlaps` finds; None for each that has no tag."""
        if isinstance(y, str) and width is None:
            kind = y
            y = None
        if kind not in KINDS:
            raise InputError(f"kind must be one of {', '.join(KINDS)}, not {kind!r}")
        left, top, wide, tall = unpacked(x, y, width, height)
        _require_place(tick, x=left, y=top)
        right = left + require_number("width", wide, 0, 4 * MAX_COORDINATE)
        bottom = top + require_number("height", tall, 0, 4 * MAX_COORDINATE)
        near = self.terrain.shape_grid.near(left, top, right, bottom)
        placed = [
            (item if isinstance(item, Shape) else item[0], (0.0, 0.0))
            for item in near
            if isinstance(item, Shape) or item[1] not in self.off
        ]
        movers = [
            self.movers[number] for number in dict.fromkeys(self.terrain.mover_grid.near(left, top, right, bottom))
        ]
        placed += [(mover.shape, mover.offset(tick)) for mover in movers]
        tags = [
            shape.tag
            for shape, (dx, dy) in placed
            if (is_solid(shape) if kind == "solid" else shape.kind == kind)
            and box_overlaps(shape, left - dx, top - dy, right - dx, bottom - dy)
        ]
        if kind == "solid":
            inner = left + TOUCH, top + TOUCH, right - TOUCH, bottom - TOUCH
            tags += [box.tag for box in self.boxes.values() if box.meets(*inner)]
        return tags

    def ray(self, x: float, y: float, dx: float, dy: float, tick: int = 0) -> Hit | None:
        """The first surface that faces the segment from `x`, `y` to `x + dx`, `y + dy`."""
        _require_place(tick, x=x, y=y, dx=dx, dy=dy)
        first = None
        for edge, owner, moved_x, moved_y in self._edges_along(x, y, dx, dy, tick):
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
                first = Hit(hit_x, hit_y, edge.nx, edge.ny, distance, owner if isinstance(owner, Mover) else None)
                if tagged := owner if isinstance(owner, Box) else edge.shape_at(hit_x - moved_x, hit_y - moved_y):
                    first.tag = tagged.tag
        return first

    def ground(self, x: float, y: float, reach: float = MAX_COORDINATE, tick: int = 0) -> Ground | None:
        """The first upward-facing surface at or below a point, no more than `reach` px down."""
        hit = self.ray(x, y, 0, max(require_number("reach", reach, 0, 4 * MAX_COORDINATE), SKIN), tick)
        if hit is None:
            return None
        ground = Ground(hit.y, -hit.nx / hit.ny + 0.0)
        ground.tag = hit.tag
        return ground

    def water_top(self, x: float, y: float) -> float | None:
        """The y of the water's surface above a point, or None if the point is dry."""
        _require_place(0, x=x, y=y)
        return self.terrain.water.surface_over(x, y)

    def _edges_along(
        self, x: float, y: float, dx: float, dy: float, tick: int
    ) -> Iterator[tuple[Edge, Mover | Box | None, float, float]]:
        """Each edge near the segment, with its mover or box and how far that has moved it."""
        rect = min(x, x + dx) - SKIN, min(y, y + dy) - SKIN, max(x, x + dx) + SKIN, max(y, y + dy) + SKIN
        for edge, number in self.terrain.edge_grid.near(*rect):
            if number not in self.off:
                yield edge, None, 0.0, 0.0
        for box in self.boxes.values():
            if box.meets(*rect):
                yield from ((edge, box, 0.0, 0.0) for edge in box.edges())
        for number in self.terrain.mover_grid.near(*rect):
            moved_x, moved_y = self.movers[number].offset(tick)
            for edge in self.terrain.mover_edges[number]:
                yield edge, self.movers[number], moved_x, moved_y


def _all_of(name: str, items: Iterable[Any], kind: type) -> tuple[Any, ...]:
    kept = tuple(items) if isinstance(items, Iterable) else (None,)
    if not all(issubclass(each, kind) for each in set(map(type, kept))):
        raise InputError(f"{name} must be a list of {kind.__name__} objects")
    return kept


def _require_place(tick: int, **lengths: float) -> None:
    require_number("tick", tick, -1e15, 1e15)
    for name, length in lengths.items():
        require_number(name, length, -4 * MAX_COORDINATE, 4 * MAX_COORDINATE)


def _shapes(name: str, items: Iterable[Any]) -> tuple[Shape, ...]:
    """A rectangle among them is a solid."""
    if isinstance(items, Iterable):
        items = [
            item if isinstance(item, Shape) or not isinstance(item, HasSides) else Shape.box(item) for item in items
        ]
    return _all_of(name, items, Shape)


def _bounds(peril: Rect | HasSides) -> Rect:
    left, top, third, fourth = (require_number("perils", side, -math.inf, math.inf) for side in unpacked(peril))
    return (left, top, third, fourth) if isinstance(peril, (tuple, list)) else (left, top, left + third, top + fourth)


def _key(key: int) -> int:
    if not isinstance(key, int):
        raise InputError(f"key must be a whole number, not {key!r:.60}")
    return key


def _checked(*box: object) -> tuple[float, float, float, float]:
    x, y, width, height = unpacked(*box)
    return (
        require_number("x", x, -MAX_COORDINATE, MAX_COORDINATE),
        require_number("y", y, -MAX_COORDINATE, MAX_COORDINATE),
        require_number("width", width, 0.125, MAX_COORDINATE),
        require_number("height", height, 0.125, MAX_COORDINATE),
    )

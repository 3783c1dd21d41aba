"""A plain box that collides: a crate, an enemy, or the body of a character."""

from typing import Any, Self

from platformer.collision.change import change_world
from platformer.collision.collider import PROBE, Collider, tag_of
from platformer.collision.fly import fly, travel
from platformer.collision.mover import Mover
from platformer.collision.rects import RectLike, unpacked
from platformer.collision.ride import ride
from platformer.collision.units import MAX_COORDINATE
from platformer.collision.unstick import nearest_free
from platformer.collision.walk import walk
from platformer.collision.world import World
from platformer.errors import InputError, require_number

MAX_SIZE = 10_000


def place(box: Collider, x: float, y: float) -> None:
    """Put a box at a new place, out of any solid, and on the ground if it touches some."""
    x = require_number("x", x, -MAX_COORDINATE, MAX_COORDINATE)
    y = require_number("y", y, -MAX_COORDINATE, MAX_COORDINATE)
    box.x, box.y = nearest_free(box.world, x, y, box.width, box.height, box.tick, box.facing)
    box.passing = ()
    box.forget_contacts()
    box.choose_ground()


class Contacts:
    """What a box touched in its last tick. It can be read, not moved."""

    def __init__(self, box: Collider) -> None:
        self.box = box

    def copy(self) -> Self:
        """A twin that shares only the world, and continues exactly as this one would."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.box = self.box.copy()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    @property
    def x(self) -> float:
        """The middle of the feet."""
        return self.box.x

    @property
    def y(self) -> float:
        return self.box.y

    @property
    def width(self) -> float:
        return self.box.width

    @property
    def height(self) -> float:
        return self.box.height

    @property
    def rect(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, as pygame takes them."""
        box = self.box
        return box.x - box.width / 2, box.y - box.height, box.width, box.height

    @property
    def tick(self) -> int:
        """Its own clock, which says where the movers are."""
        return self.box.tick

    @property
    def grounded(self) -> bool:
        return self.box.support is not None

    @property
    def wall(self) -> int:
        """-1 or 1 if something stopped it on that side, else 0."""
        return self.box.wall

    @property
    def ceiling(self) -> bool:
        return self.box.ceiling

    @property
    def crushed(self) -> bool:
        """A solid mover or a loose box left it no room."""
        return self.box.crushed

    @property
    def gradient(self) -> float:
        """dy/dx of the ground under it."""
        return self.box.gradient

    @property
    def carrier(self) -> Mover | None:
        """The mover that it stands on."""
        carrier = self.box.carrier
        return carrier if isinstance(carrier, Mover) else None

    @property
    def ground_tag(self) -> Any:
        """The tag of what it stands on; None in the air."""
        return tag_of(self.box.floor_touch)

    @property
    def wall_tag(self) -> Any:
        return tag_of(self.box.wall_touch) if self.box.wall else None

    @property
    def ceiling_tag(self) -> Any:
        return tag_of(self.box.ceiling_touch) if self.box.ceiling else None

    def wall_ahead(self, side: int, reach: float = 0.0) -> bool:
        """Whether going `reach` px to that side, -1 or 1, would end at a wall. A step or a slope is none."""
        scout = self.box.copy()
        scout.wall = 0
        (travel if scout.support else _glide)(scout, side * (reach + PROBE))
        return scout.wall != 0

    def edge_ahead(self, side: int, reach: float = 0.0) -> bool:
        """Whether it stands with its front on that side, -1 or 1, within `reach` px of a drop that it would go over."""
        box = self.box
        floor, stride = box.support, side * (box.width + reach)
        if floor is None or (floor.left < box.x + stride < floor.right and floor.ny <= box.floor_limit):
            return False
        scout = box.copy()
        walk(scout, stride)
        return scout.support is None


def _glide(box: Collider, dx: float) -> None:
    fly(box, dx, 0.0)


class Body(Contacts):
    """A box with the middle of its feet at `x`, `y`. It has no speed of its own: tell it each tick how far to go.

    `Body(world, rect)` starts it in a rectangle.
    """

    def __init__(
        self,
        world: World,
        x: float | RectLike,
        y: float | None = None,
        width: float | None = None,
        height: float | None = None,
        *,
        step_height: float = 0,
        max_slope: float = 45,
        tick: int = 0,
    ) -> None:
        at_x, at_y, wide, tall = unpacked(x, y, width, height)
        super().__init__(new_collider(world, wide, tall, step_height, max_slope, tick))
        if y is None:
            at_x = require_number("x", at_x, -MAX_COORDINATE, MAX_COORDINATE) + wide / 2
            at_y = require_number("y", at_y, -MAX_COORDINATE, MAX_COORDINATE) + tall
        place(self.box, at_x, at_y)

    @property
    def world(self) -> World:
        """Assign a changed world or another one. The body is carried or pushed by what moved, and is never inside."""
        return self.box.world

    @world.setter
    def world(self, world: World) -> None:
        if world is not self.box.world:
            change_world(self.box, require_world(world))

    def move(self, dx: float, dy: float) -> None:
        """One tick: ride the movers, then go by `dx`, `dy` px. On the ground, only an upward `dy` counts."""
        if not (type(dx) is type(dy) is float and abs(dx) + abs(dy) <= MAX_COORDINATE):
            dx = require_number("dx", dx, -MAX_COORDINATE, MAX_COORDINATE)
            dy = require_number("dy", dy, -MAX_COORDINATE, MAX_COORDINATE)
        box = self.box
        ride(box, 0.0 if box.support else -dy)
        if box.support and dy >= 0:
            if dx:
                travel(box, dx)
        else:
            box.leave_ground()
            fly(box, dx, dy)

    def teleport(self, x: float, y: float) -> None:
        place(self.box, x, y)


def require_world(world: object) -> World:
    if not isinstance(world, World):
        raise InputError(f"world must be a World, not {type(world).__name__}")
    return world


def new_collider(
    world: World, width: float, height: float, step_height: float, max_slope: float, tick: int
) -> Collider:
    if not isinstance(tick, int):
        raise InputError(f"tick must be a whole number, not {tick!r}")
    box = Collider(
        require_world(world),
        require_number("width", width, 0.125, MAX_SIZE),
        require_number("height", height, 0.125, MAX_SIZE),
        require_number("step_height", step_height, 0, MAX_SIZE),
        require_number("max_slope", max_slope, 0, 89),
    )
    box.tick = tick
    return box

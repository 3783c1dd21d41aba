"""A plain box that collides: a crate, an enemy, or the body of a character."""

from typing import Self

from platformer.collision.collider import Collider
from platformer.collision.fly import fly, travel
from platformer.collision.mover import Mover
from platformer.collision.ride import ride
from platformer.collision.units import MAX_COORDINATE
from platformer.collision.unstick import nearest_free
from platformer.collision.world import World
from platformer.errors import InputError, require_number

MAX_SIZE = 10_000


def place(box: Collider, x: float, y: float) -> None:
    """Put a box at a new place, out of any solid, and on the ground if it touches some."""
    x = require_number("x", x, -MAX_COORDINATE, MAX_COORDINATE)
    y = require_number("y", y, -MAX_COORDINATE, MAX_COORDINATE)
    box.x, box.y = nearest_free(box.world, x, y, box.width, box.height, box.tick)
    box.passing = ()
    box.forget_contacts()
    box.choose_ground()


class Contacts:
    """What a box touched in its last tick. It can be read, not moved."""

    def __init__(self, box: Collider) -> None:
        self._box = box

    def copy(self) -> Self:
        """A twin that shares only the world, and continues exactly as this one would."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._box = self._box.copy()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    @property
    def x(self) -> float:
        """The middle of the feet."""
        return self._box.x

    @property
    def y(self) -> float:
        return self._box.y

    @property
    def width(self) -> float:
        return self._box.width

    @property
    def height(self) -> float:
        return self._box.height

    @property
    def rect(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, as pygame takes them."""
        box = self._box
        return box.x - box.width / 2, box.y - box.height, box.width, box.height

    @property
    def tick(self) -> int:
        """Its own clock, which says where the movers are."""
        return self._box.tick

    @property
    def grounded(self) -> bool:
        return self._box.support is not None

    @property
    def wall(self) -> int:
        """-1 or 1 if something stopped it on that side, else 0."""
        return self._box.wall

    @property
    def ceiling(self) -> bool:
        return self._box.ceiling

    @property
    def crushed(self) -> bool:
        """A solid mover left it no room."""
        return self._box.crushed

    @property
    def gradient(self) -> float:
        """dy/dx of the ground under it."""
        return self._box.gradient

    @property
    def carrier(self) -> Mover | None:
        """The mover that it stands on."""
        return self._box.carrier


class Body(Contacts):
    """A box with the middle of its feet at `x`, `y`. It has no speed of its own: tell it each tick how far to go."""

    def __init__(
        self,
        world: World,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        step_height: float = 0,
        max_slope: float = 45,
        tick: int = 0,
    ) -> None:
        super().__init__(new_collider(world, width, height, step_height, max_slope, tick))
        place(self._box, x, y)

    def move(self, dx: float, dy: float) -> None:
        """One tick: ride the movers, then go by `dx`, `dy` px. On the ground, only an upward `dy` counts."""
        dx = require_number("dx", dx, -MAX_COORDINATE, MAX_COORDINATE)
        dy = require_number("dy", dy, -MAX_COORDINATE, MAX_COORDINATE)
        box = self._box
        ride(box, 0.0 if box.support else -dy)
        if box.support and dy >= 0:
            travel(box, dx)
        else:
            box.leave_ground()
            fly(box, dx, dy)

    def teleport(self, x: float, y: float) -> None:
        place(self._box, x, y)


def new_collider(
    world: World, width: float, height: float, step_height: float, max_slope: float, tick: int
) -> Collider:
    if not isinstance(world, World):
        raise InputError(f"world must be a World, not {type(world).__name__}")
    if not isinstance(tick, int):
        raise InputError(f"tick must be a whole number, not {tick!r}")
    box = Collider(
        world,
        require_number("width", width, 0.125, MAX_SIZE),
        require_number("height", height, 0.125, MAX_SIZE),
        require_number("step_height", step_height, 0, MAX_SIZE),
        require_number("max_slope", max_slope, 0, 89),
    )
    box.tick = tick
    return box

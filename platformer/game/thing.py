"""Anything in a level that has rules: a coin, an enemy, a door."""

import math
import re
from typing import Any, ClassVar, TypeVar

from platformer.collision.body import Body
from platformer.collision.units import TICKS_PER_SECOND, Rect
from platformer.errors import InputError
from platformer.game.art import Frames
from platformer.level.level import Placement


class Thing:
    """Subclass it, and write the hooks that it needs: `start`, `touch`, `tick` and `age`.

    An annotated class attribute, such as `value: int = 10`, is a property that a map can set. Any attribute may change
    during play; the run copies it, replays it and searches over it.
    """

    kind: ClassVar[str] = "thing"
    """Its class in Tiled. `GoldCoin` is `gold_coin`."""
    size: ClassVar[tuple[int, int]] = (16, 16)
    """px, for one that is placed as a point or added during play."""
    stands: ClassVar[bool] = True
    """A point is the middle of its feet; otherwise it is its centre."""
    ranges: ClassVar[dict[str, tuple[float, float]]] = {}
    """The least and the most that a map may set each number to."""
    named: ClassVar[dict[str, str]] = {}
    """What maps call a property, where its attribute must have another name."""
    takes_path: ClassVar[bool] = False
    """A map may give it a `path`, which is then in `placement.path`."""
    on_ground: ClassVar[bool] = False
    """Lint warns of one that is not placed on the ground."""
    unsafe: ClassVar[bool] = False
    """A hurt hero is never returned to the ground within its reach."""

    art: Frames | None = None
    """Without any, it is drawn as the tile that placed it."""
    visible = True
    facing = 1
    solid = False
    margin = 0.0
    """px around it in which it is touched. A solid thing needs some, as the hero never gets inside it."""
    wake_margin = 0.0
    """px that it stays awake beyond the usual distance from the hero."""
    period = 0
    """Ticks after which it repeats itself, if it follows the clock. The route finder then tries waiting for it."""
    body: Body | None = None
    """What it met in its last `move`."""

    placement: Placement
    index: int
    """Its number among all the things of the run."""
    number: int
    """Its number among the level's things of its kind."""
    x: float
    y: float
    """The middle of its feet."""
    width: float
    height: float

    def __init_subclass__(cls) -> None:
        if "kind" not in vars(cls):
            cls.kind = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", cls.__name__).lower()

    def __repr__(self) -> str:
        return f"the {self.kind} at ({self.x:g}, {self.y:g})"

    def start(self, run: Any) -> None:
        """Called once, when the level starts or when it is added."""

    def touch(self, run: Any) -> None:
        """Called in each tick that the hero overlaps it."""

    def tick(self, run: Any) -> None:
        """Called in each tick while it is awake, which is within a screen of the hero."""

    def age(self, run: Any, ticks: int) -> None:
        """Called in each tick from `run.start_timer(self)` to `run.stop_timer(self)`, however far off the hero is."""

    def draw(self, run: Any, picture: Any, x: int, y: int) -> None:
        """Paint on the pygame surface, over its `art`, with the middle of its feet at `x`, `y`. Change nothing here."""

    def move(self, run: Any, dx: float, dy: float) -> Body:
        """Go by `dx`, `dy` px as far as the world allows, riding what it stands on. Call it once a tick."""
        body, world = self.body, run.world_around(self) if self.solid else run.world
        if body and (body.tick, body.rect) == (run.tick - 1, self.rect):
            body.world = world
        else:  # It is new, has slept, or was moved or resized by hand.
            body = Body(world, self.x, self.y, self.width, self.height, step_height=self.height / 4, tick=run.tick - 1)
        body.move(dx, dy)
        self.body, self.x, self.y = body, body.x, body.y
        return body

    @property
    def rect(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, as pygame takes them."""
        return self.x - self.width / 2, self.y - self.height, self.width, self.height

    @property
    def bounds(self) -> Rect:
        """Left, top, right and bottom."""
        half = self.width / 2
        return self.x - half, self.y - self.height, self.x + half, self.y

    @property
    def reach(self) -> Rect:
        """The bounds within which the hero touches it."""
        half, margin = self.width / 2 + self.margin, self.margin
        return self.x - half, self.y - self.height - margin, self.x + half, self.y + margin


SomeThing = TypeVar("SomeThing", bound=Thing)


class Fixture(Thing):
    """A thing that never changes, so that all runs share one object and it costs the route finder nothing.

    Whatever happens to it is kept by the run: a timer, its removal, or an attribute of the game's rules.
    """

    sealed = False

    def __setattr__(self, name: str, value: object) -> None:
        if self.sealed:
            raise InputError(f"{type(self).__name__} is a Fixture, whose `{name}` cannot change; subclass Thing")
        super().__setattr__(name, value)


def ticks_in(seconds: float) -> int:
    return math.floor(seconds * TICKS_PER_SECOND + 0.5)


def overrides(thing_class: type[Thing], hook: str) -> bool:
    return getattr(thing_class, hook) is not getattr(Thing, hook)

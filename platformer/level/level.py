"""A level as plain data, in the pixels that are played."""

from dataclasses import dataclass, field

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.collision.units import MAX_COORDINATE, Point, Rect, snap
from platformer.errors import InputError, require_number
from platformer.level.scenery import Scenery, Sprite
from platformer.level.vocabulary import Value


@dataclass(frozen=True, slots=True)
class Placement:
    """One thing of a game's vocabulary, in a rectangle."""

    kind: str
    rect: Rect
    properties: dict[str, Value] = field(default_factory=dict)
    name: str = ""
    path: tuple[Point, ...] = ()
    """Where it goes. Only the points' places relative to the first one matter."""
    sprite: Sprite | None = None
    """The tile that placed it, relative to the middle of its feet."""

    def __post_init__(self) -> None:
        rect = tuple(snap(require_number("rect", side, -MAX_COORDINATE, MAX_COORDINATE)) for side in self.rect)
        if rect[0] >= rect[2] or rect[1] >= rect[3]:
            raise InputError(f"a {self.kind} needs a width and a height")
        object.__setattr__(self, "rect", rect)


@dataclass(frozen=True, eq=False)
class Level:
    name: str
    bounds: Rect
    """What the camera may show. Falling below it is a fall."""
    spawn: Point
    """The middle of the feet. A character moves itself out of any solid that it starts in."""
    shapes: tuple[Shape, ...] = ()
    movers: tuple[Mover, ...] = ()
    things: tuple[Placement, ...] = ()
    title: str = ""
    district: str = ""
    """Chooses the backdrop and the tune; empty for a map from another game."""
    scenery: Scenery = field(default_factory=Scenery)
    tuning: dict[str, Value] = field(default_factory=dict)
    """The fields of `Tuning` that the level sets, over the game's."""
    rooms: tuple[Rect, ...] = ()
    """The camera keeps to the one that the hero is in."""

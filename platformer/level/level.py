"""A level as plain data, in the pixels that are played."""

from dataclasses import dataclass, field

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.collision.units import MAX_COORDINATE, Point, Rect, snap
from platformer.errors import InputError, require_number
from platformer.level.scenery import Scenery
from platformer.level.vocabulary import THING_CLASSES, Value


@dataclass(frozen=True, slots=True)
class Placement:
    """One thing of `THING_CLASSES`, in a rectangle. Properties that are left out take their defaults."""

    kind: str
    rect: Rect
    properties: dict[str, Value] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.kind not in THING_CLASSES:
            raise InputError(f"kind must be one of {', '.join(THING_CLASSES)}, not {self.kind!r}")
        thing = THING_CLASSES[self.kind]
        rect = tuple(snap(require_number("rect", side, -MAX_COORDINATE, MAX_COORDINATE)) for side in self.rect)
        if rect[0] >= rect[2] or rect[1] >= rect[3]:
            raise InputError(f"a {self.kind} needs a width and a height")
        properties = {name: self.properties.get(name, default) for name, default in thing.defaults.items()}
        for name, (low, high) in thing.ranges.items():
            properties[name] = require_number(name, properties[name], low, high)
        object.__setattr__(self, "rect", rect)
        object.__setattr__(self, "properties", properties)

    def number(self, name: str) -> float:
        return float(self.properties[name])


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

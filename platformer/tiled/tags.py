"""What `load_tiled` tells a program of the tiles and objects in a map."""

from dataclasses import dataclass, field
from typing import Any

from platformer.collision.units import Point
from platformer.level.scenery import Sprite
from platformer.tiled.figures import Traits
from platformer.tiled.node import spelling


@dataclass(frozen=True, eq=False)
class Tag:
    """Where a shape came from. Tiles of one layer that agree in class and properties share one."""

    layer: str
    kind: str
    """Its class in Tiled, else its tile's, else its layer's, else empty."""
    properties: dict[str, Any]
    """As they are spelt and typed in Tiled, with those of its layer, tile, template and class."""
    name: str = ""
    id: int = 0


@dataclass(frozen=True, eq=False)
class TiledObject(Tag):
    """An object of a map, or a painted tile that was asked for as a thing. An object's shapes have it as their tag."""

    rect: tuple[float, float, float, float] = (0, 0, 0, 0)
    """x, y, width and height, as `pygame.FRect` takes them."""
    points: tuple[Point, ...] = ()
    """Its corners in the map. A point has one."""
    sprite: Sprite | None = field(default=None, repr=False)
    """For `TiledMap.draw_object`, if it is a tile."""


def described(*nearest_first: Traits) -> tuple[str, dict[str, Any]]:
    """The class and the properties that a tag shows."""
    kind = next((traits.tiled_class for traits in nearest_first if traits.tiled_class), "")
    found = {name: value for traits in reversed(nearest_first) for name, value in traits.properties.items()}
    return kind, {spelling(name): value for name, value in found.items()}

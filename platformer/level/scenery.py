"""What a level looks like, in the pixels that are played. The simulation never reads it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from platformer.collision.units import Point

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 4, 2, 1
"""Tiled's flip bits. The diagonal flip, which swaps x and y, is applied first."""

MISSING = -1
"""The image of a frame that is drawn as a placeholder."""

MAX_SPRITE_AREA = 4096 * 4096
"""px². A rotated sprite is drawn whole before it is placed, so a bigger one is left out."""

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)

Rows = dict[int, list[tuple[int, bytes]]]
"""A sparse grid of tile ids: for each row that holds any, its strips from left to right as (first column, strip)."""


def ids_of(strip: bytes) -> Sequence[int]:
    """A strip holds 32-bit ids, little-endian as in Tiled and on every platform that pygame-ce is built for."""
    return memoryview(strip).cast("I")


class Image(NamedTuple):
    data: bytes
    """The image's file."""
    transparent: str = ""
    """A colour, `#rrggbb`, that is not drawn."""


class Frame(NamedTuple):
    """A rectangle of one of the scenery's images."""

    image: int
    x: int
    y: int
    width: int
    height: int
    milliseconds: int = 0


class Sprite(NamedTuple):
    """Frames, flipped, then stretched over a rectangle that is relative to a cell's top left or a stamp's pivot."""

    frames: tuple[Frame, ...]
    flips: int
    x: float
    y: float
    width: float
    height: float


class Stamp(NamedTuple):
    """A sprite placed freely."""

    sprite: Sprite
    x: float
    y: float
    rotation: float = 0.0
    """Degrees, clockwise about `x`, `y`."""
    opacity: float = 1.0
    mover: int = -1
    """The index of the mover that carries it, if any."""


class Label(NamedTuple):
    """A text object, wrapped to its width."""

    text: str
    x: float
    y: float
    width: float
    colour: Colour
    align: str = "left"


class Grid(NamedTuple):
    cell_width: float
    cell_height: float
    rows: Rows
    sprites: dict[int, Sprite]
    """By tile id. An id that has none is not drawn."""
    order: str = "right-down"
    """The order in which tiles that overlap are drawn."""

    def sprite_at(self, column: int, row: int) -> Sprite | None:
        strips = self.rows.get(row, [])
        index = bisect_right(strips, column, key=lambda strip: strip[0]) - 1
        if index < 0:
            return None
        first, ids = strips[index][0], ids_of(strips[index][1])
        return self.sprites.get(ids[column - first]) if column - first < len(ids) else None


class Layer(NamedTuple):
    grid: Grid | None = None
    stamps: tuple[Stamp, ...] = ()
    labels: tuple[Label, ...] = ()
    offset: Point = (0.0, 0.0)
    parallax: Point = (1.0, 1.0)
    tint: Colour = WHITE
    """Multiplies every pixel; its alpha includes the layer's opacity."""
    repeat: tuple[bool, bool] = (False, False)
    """Whether its stamps repeat without end, across and down."""
    blend: str = "normal"
    front: bool = False
    """Drawn over the character."""


@dataclass(frozen=True)
class Scenery:
    background: str = ""
    """The map's own background colour, `#rrggbb`, if it has one."""
    images: tuple[Image, ...] = ()
    layers: tuple[Layer, ...] = ()
    """From back to front."""
    parallax_origin: Point = (0.0, 0.0)
    """With the middle of the view here, no layer is shifted."""
    bare_shapes: tuple[int, ...] | None = None
    """The indexes of the level's shapes that no art shows, which are drawn plainly. None means all."""
    dressed_movers: tuple[int, ...] = ()
    """The indexes of the level's movers that the map's own art shows."""

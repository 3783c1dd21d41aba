"""Small tools that the town's painters share."""

import math

from platformer.draft.forms import TILE
from platformer.tools.art.canvas import Canvas, Mask, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, NIGHT, PANE, SLATE, STONE, WOOD, Colour

Tones = tuple[Colour, Colour, Colour]
"""Shade, body and light."""

TIMBER: Tones = (WOOD[0], WOOD[1], WOOD[2])
IRON: Tones = (NIGHT[0], STONE[0], STONE[1])
GREY: Tones = (STONE[0], STONE[1], STONE[2])
PALE_STONE: Tones = (STONE[1], STONE[2], STONE[3])
GREEN: Tones = (LEAF[0], LEAF[1], LEAF[2])
BLUE: Tones = (NIGHT[1], SLATE[0], SLATE[1])
PLUM: Tones = (WOOD[0], MAUVE[0], MAUVE[1])
ROSE: Tones = (MAUVE[0], MAUVE[1], AFTERGLOW[0])
RUST: Tones = (WOOD[0], WOOD[1], FLAME[0])
BRASS: Tones = (WOOD[1], WOOD[2], WOOD[3])

_RAMPS = {"knjJl": NIGHT, "abcde": WOOD, "fghiI": LEAF, "stuvV": STONE, "mM": MAUVE}
_RAMPS |= {"pPq": AFTERGLOW, "rRoyY": FLAME, "xzZ": SLATE, "wW": PANE}
_LEGEND = {letter: colour for letters, ramp in _RAMPS.items() for letter, colour in zip(letters, ramp, strict=True)}


def grid(rows: str) -> Canvas:
    """A picture whose letters are those of `_RAMPS`, from dark to light."""
    return Canvas.from_grid(rows, _LEGEND)


def _padded(picture: Canvas, down: float) -> Canvas:
    cells = Canvas(-(-picture.width // TILE) * TILE, -(-picture.height // TILE) * TILE)
    cells.paste(picture, (cells.width - picture.width) // 2, int((cells.height - picture.height) * down))
    return cells


def standing(picture: Canvas) -> Canvas:
    """At the bottom of whole tiles."""
    return _padded(picture, 1)


def hanging(picture: Canvas) -> Canvas:
    return _padded(picture, 0)


def centred(picture: Canvas) -> Canvas:
    return _padded(picture, 0.5)


def about_a_cell(picture: Canvas, rows_too: bool = True) -> Canvas:
    """Centred in an odd number of columns and rows, so that its middle is a tile's."""
    columns, rows = -(-picture.width // TILE) | 1, -(-picture.height // TILE) | rows_too
    width, height = columns * TILE, rows * TILE
    return picture.cropped((picture.width - width) // 2, (picture.height - height) // 2, width, height)


def box(canvas: Canvas, x: int, y: int, width: int, height: int) -> Mask:
    xs, ys = canvas.coordinates()
    return (xs >= x) & (xs < x + width) & (ys >= y) & (ys < y + height)


def arch(canvas: Canvas, x: int, y: int, width: int, height: int, pointed: bool = False) -> Mask:
    rise = width * 7 // 8 if pointed else width // 2
    if pointed:
        head = canvas.oval(x, y + rise, width, width) & canvas.oval(x + width, y + rise, width, width)
    else:
        head = canvas.oval(x + width / 2, y + rise, width / 2, rise)
    return head & box(canvas, x, y, width, height) | box(canvas, x, y + rise, width, height - rise)


def mould(canvas: Canvas, mask: Mask, tones: Tones, shadow: int = 1) -> None:
    """Fill a shape, lit from the upper left as the whole town is."""
    canvas.fill(mask, tones[1])
    canvas.fill(mask & ~(shifted(mask, 1, 0) & shifted(mask, 0, 1)), tones[2])
    canvas.fill(mask & ~(shifted(mask, -shadow, 0) & shifted(mask, 0, -1)), tones[0])


def cover(canvas: Canvas, mask: Mask, texture: Canvas) -> None:
    """Fill a shape with a texture that repeats."""
    xs, ys = canvas.coordinates()
    canvas.pixels[mask] = texture.pixels[ys % texture.height, xs % texture.width][mask]


def polar(x: float, y: float, radius: float, turns: float) -> tuple[float, float]:
    """Rounded, since the last bits of a sine differ between platforms."""
    angle = math.tau * turns
    return round(x + radius * math.cos(angle), 4), round(y + radius * math.sin(angle), 4)


def sag(x: int, width: int, depth: int) -> int:
    """How far a line across `width` px hangs at `x`."""
    return 4 * depth * x * (width - 1 - x) // ((width - 1) * (width - 1))

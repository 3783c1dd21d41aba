"""A band of landscape that repeats sideways. At the foot of a level, its last row is the screen's last."""

import numpy as np

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, Whole, shifted
from platformer.tools.art.palette import Colour
from platformer.tools.art.sprites.sprite import Pixel, Sprite

_HEIGHT = 296
"""Taller than the screen, which lifts the bright horizon over the lamplighter's head."""

WINDOW = (255, 0, 255)
"""Stands for the top left pixel of a window until the layer is finished."""


def haze(near: Colour, far: Colour, eighths: int = 4) -> Colour:
    """A colour of the palette seen through air of another."""
    red, green, blue = (a + (b - a) * eighths // 8 for a, b in zip(near, far, strict=True))
    return red, green, blue


def skyline(width: int, seed: int, middle: int, *swells: tuple[int, int]) -> Whole:
    """The y of a line at each x. Each swell is a count of rises and falls across the width, and their reach in px."""
    line = np.full(width, float(middle))
    for count, reach in swells:
        knots = np.array([(-1) ** knot * (40 + noise(seed, count, knot % count) % 61) for knot in range(count + 1)])
        cell, rest = np.divmod(np.arange(width) * count, width)
        along = rest / width
        blend = along * along * (3 - 2 * along)
        line += (knots[cell] + (knots[cell + 1] - knots[cell]) * blend) * reach / 100
    return np.asarray(np.floor(line), np.int64)


class Layer(Canvas):
    def __init__(self, width: int) -> None:
        super().__init__(width, _HEIGHT)

    def stand(self, art: Canvas, x: int, y: int) -> None:
        """Paste `art` with the middle of its foot at `x`, `y`; what overhangs one end comes in at the other."""
        for lap in (-self.width, 0, self.width):
            self.paste(art, x % self.width - art.width // 2 + lap, y - art.height)

    def land(self, line: Whole, body: Colour, rim: Colour | None = None) -> None:
        """Fill everything below a line. A `rim` is the sky's light on its top, fading downward."""
        _, ys = self.coordinates()
        depth = ys - line
        self.fill(depth >= 0, body)
        if rim:
            self.fill((depth >= 0) & self.dither(1 - depth / 7), rim)

    def mist(self, top: int, bottom: int, colour: Colour) -> None:
        """Fade what is painted into a colour, in dithered steps from `top` down to `bottom`."""
        _, ys = self.coordinates()
        depth = (ys - top) / (bottom - top) * 3
        steps = np.add.reduce([self.dither((depth - step) * 1.6) for step in range(3)], dtype=np.int64)[..., None]
        paint = self.pixels[..., :3].astype(np.int64)
        misty = self.opaque & ~self.where(WINDOW)
        self.pixels[..., :3][misty] = (paint + (np.array(colour) - paint) * steps // 3)[misty]

    def finished(self, name: str, window: Canvas | None = None) -> dict[str, Sprite]:
        """The layer, cut off above its highest pixel, and its lit window with the places for it.

        The anchor's y is the first row from which the layer hides all behind it.
        """
        top = int(self.opaque.any(axis=1).argmax())
        gaps = np.flatnonzero(~self.opaque.all(axis=1))
        markers = self.where(WINDOW)
        places: list[Pixel] = [(int(x), int(y) - top) for y, x in np.argwhere(markers)]
        self.pixels[markers] = self.pixels[shifted(markers, 0, 1)]
        art = self.cropped(0, top, self.width, self.height - top)
        sprites = {name: Sprite([art], (0, int(gaps[-1]) + 1 - top))}
        if window:
            sprites[f"{name}_window"] = Sprite([window], marks=sorted(places, key=lambda place: noise(*place)))
        return sprites

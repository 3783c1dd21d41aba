"""Skies: a dithered gradient, stars, a moon, and clouds that drift in front."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from platformer.draft.luck import noise
from platformer.tools.art.backdrops.layer import haze, skyline
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, NIGHT, STONE, Colour
from platformer.tools.art.screen import HEIGHT, WIDTH
from platformer.tools.art.sprites.sprite import Sprite

_SEAS = (
    (-38, -30, 26), (-52, 4, 22), (-14, -50, 18), (18, -38, 17), (34, -10, 21), (58, 12, 13), (-26, 30, 15),
    (66, -30, 9), (8, 66, 7), (36, 50, 5), (-4, 6, 5),
)  # fmt: skip
"""x, y and radius, in hundredths of the moon's radius."""


class Sky(Canvas):
    def __init__(self, stops: Sequence[tuple[int, Colour]]) -> None:
        """`stops` are colours with the y at which each is pure."""
        super().__init__(WIDTH, HEIGHT, stops[0][1])
        self._twinkling: list[tuple[int, int]] = []
        _, ys = self.coordinates()
        for (top, above), (bottom, below) in pairwise(stops):
            share = (ys - top) / (bottom - top)
            self.fill(self.dither((share - 0.1) / 0.32), haze(above, below))
            self.fill(self.dither((share - 0.6) / 0.32), below)

    def _colour_at(self, x: int, y: int) -> Colour:
        red, green, blue, _ = map(int, self.pixels[y, x])
        return red, green, blue

    def lighten(self, x: int, y: int, radius: float, softness: int, colour: Colour, sixteenths: int) -> None:
        xs, ys = self.coordinates()
        within = self.dither((radius - ((xs + 0.5 - x) ** 2 + (ys + 0.5 - y) ** 2) ** 0.5) / softness)
        paint = self.pixels[within, :3].astype(int)
        self.pixels[within, :3] = paint + (colour - paint) * sixteenths // 16

    def stars(self, count: int, lowest: int) -> None:
        """They thin out and dim toward the glow of the horizon."""
        for star in range(count):
            x, y = noise(star, 11) % self.width, min(noise(star, 12) % lowest, noise(star, 13) % (2 * lowest))
            self.dot(x, y, haze(self._colour_at(x, y), STONE[4], max(2, 3 + star % 6 - 4 * y // lowest)))
            if star % 11 == 0 and y < lowest * 0.7:
                self._twinkling.append((x, y))

    def moon(self, x: int, y: int, radius: int, phase: float) -> None:
        """`phase` is the share of its width that is lit."""
        for halo in (radius * 1.5 + 16, radius * 1.2 + 8):
            self.lighten(x, y, halo, 5, STONE[3], 1)
        behind = self._colour_at(x, y)
        xs, ys = self.coordinates()
        disc = self.oval(x, y, radius, radius)
        self.fill(disc, FLAME[4])
        for across, down, size in _SEAS:
            sea = (x + radius * across / 100, y + radius * down / 100)
            reach = radius * size / 100
            edge = self.oval(*sea, reach + radius / 20, reach + radius / 20) & self.dither(0.5)
            self.fill(disc & (self.oval(*sea, reach, reach) | edge), haze(FLAME[4], AFTERGLOW[2], 2))
        # The line between day and night is half an ellipse, tipped toward the set sun.
        toward, along = (xs + 0.5 - x) * 0.92 - (ys + 0.5 - y) * 0.39, (xs + 0.5 - x) * 0.39 + (ys + 0.5 - y) * 0.92
        night = toward - (2 * phase - 1) * (radius * radius - along * along).clip(0) ** 0.5
        self.fill(disc & self.dither(night / 3 + 1), haze(FLAME[4], NIGHT[4], 3))
        self.fill(disc & (night > 0) & (phase < 1), haze(behind, STONE[3], 1))
        self._twinkling = [(a, b) for a, b in self._twinkling if max(abs(a - x), abs(b - y)) > radius + 6]

    def aurora(self, seed: int, hem: int, height: int, colours: tuple[Colour, Colour]) -> None:
        """A curtain of rays, brightest along its waving hem. `colours` are of the hem and of the top."""
        xs, ys = self.coordinates()
        line = skyline(self.width, seed, hem, (4, 18), (14, 4), (96, 2))
        rays = skyline(self.width, seed + 1, height, (10, height // 3), (120, height // 5))
        risen = (line - ys) / rays
        fading = (skyline(self.width, seed + 2, 62, (6, 62))[xs] / 100).clip(0, 1)
        glow = np.where(risen >= 0, 1 - risen, 1 + risen * 5).clip(0) * fading
        steps = np.add.reduce([self.dither((glow * 5 - step) * 1.4) for step in range(5)], dtype=np.int64)[..., None]
        light = np.where(steps > 2, colours[0], colours[1])
        paint = self.pixels[..., :3].astype(np.int64)
        self.pixels[..., :3] = paint + (light - paint) * steps // 8

    def finished(self) -> dict[str, Sprite]:
        legend = {"a": STONE[3], "b": NIGHT[4], "W": FLAME[4]}
        grids = ("..... ..b.. .bWb. ..b.. .....", "..b.. ..a.. baWab ..a.. ..b..")
        star = Sprite([Canvas.from_grid(grid, legend) for grid in grids], (2, 2), self._twinkling)
        return {"sky": Sprite([self]), "star": star}


def cloud(seed: int, width: int, height: int, body: Colour, light: Colour, *, lit_from_below: bool) -> Canvas:
    """Heaped on top and drawn out flat below, with stray wisps."""
    art = Canvas(width, height + 6)
    _, ys = art.coordinates()
    heap = art.oval(width / 2, height - 1, width / 2, 2)
    puffs = max(3, width // 15)
    for puff in range(puffs):
        along = (puff + 0.5) / puffs
        rise = height * (1.1 - 1.7 * abs(along - 0.42)) * (50 + noise(seed, puff) % 40) / 100
        heap |= art.oval(width * (0.14 + 0.72 * along), height - rise * 0.45, 5 + rise * 0.62, max(2, rise * 0.6))
    heap &= ys <= height
    heap |= art.oval(width * (0.3 + noise(seed) % 40 / 100), height + 1.5, width / 4, 1.6)
    heap |= art.oval(width * (0.2 + noise(seed, 99) % 60 / 100), height + 5.5, width / 7, 0.7)
    toward = -1 if lit_from_below else 1
    art.fill(heap, body)
    art.fill(heap & ~shifted(heap, 0, 7 * toward) & art.dither(0.5), haze(body, light))
    art.fill(heap & ~shifted(heap, 0, 4 * toward), haze(body, light))
    art.fill(heap & ~shifted(heap, 0, 2 * toward), light)
    return art

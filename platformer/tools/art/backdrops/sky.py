"""Skies: a dithered gradient, stars, a moon, and clouds that drift in front."""

from collections.abc import Sequence
from itertools import pairwise

from platformer.tools.art.backdrops.layer import SCREEN_HEIGHT, SCREEN_WIDTH, haze
from platformer.tools.art.canvas import Canvas, noise, shifted
from platformer.tools.art.palette import FLAME, NIGHT, STONE, WOOD, Colour
from platformer.tools.art.sprites.sprite import Sprite

_CRATERS = ((-30, -25, 26), (-2, -42, 16), (28, 8, 20), (-38, 22, 13), (2, 48, 15), (48, -34, 9), (-8, 8, 8))
"""x, y and radius, in hundredths of the moon's radius."""


class Sky(Canvas):
    def __init__(self, stops: Sequence[tuple[int, Colour]]) -> None:
        """`stops` are colours with the y at which each is pure."""
        super().__init__(SCREEN_WIDTH, SCREEN_HEIGHT, stops[0][1])
        self._twinkling: list[tuple[int, int]] = []
        _, ys = self.coordinates()
        for (top, above), (bottom, below) in pairwise(stops):
            share = (ys - top) / (bottom - top)
            self.fill(self.dither((share - 0.1) / 0.32), haze(above, below))
            self.fill(self.dither((share - 0.6) / 0.32), below)

    def _colour_at(self, x: int, y: int) -> Colour:
        red, green, blue, _ = map(int, self.pixels[y, x])
        return red, green, blue

    def _lighten(self, x: int, y: int, radius: float, softness: int, colour: Colour, sixteenths: int) -> None:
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

    def moon(self, x: int, y: int, radius: int, shadow_shift: int | None) -> None:
        """The shadow is a second disc, this far up and to the right; `None` is a full moon."""
        for halo in (radius * 1.5 + 16, radius * 1.2 + 8):
            self._lighten(x, y, halo, 5, STONE[3], 1)
        behind = self._colour_at(x, y)
        disc = self.oval(x, y, radius, radius)
        self.fill(disc, WOOD[4])
        self.fill(disc & self.oval(x - radius / 9, y - radius / 12, radius, radius), FLAME[4])
        for across, down, size in _CRATERS:
            crater = self.oval(x + radius * across / 70, y + radius * down / 70, *(radius * size / 100,) * 2) & disc
            self.fill(crater, haze(FLAME[4], WOOD[4]))
            self.fill(crater & ~shifted(crater, 1, 1) & (radius > 20), WOOD[4])
        if shadow_shift is not None:
            shadow = self.oval(x + shadow_shift, y - shadow_shift / 2.5, radius, radius * 1.05)
            self.fill(disc & shadow, haze(behind, NIGHT[4], 2))
        self._twinkling = [(a, b) for a, b in self._twinkling if max(abs(a - x), abs(b - y)) > radius + 6]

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
    puffs = max(3, width // 13)
    for puff in range(puffs):
        along = (puff + 0.5) / puffs
        rise = height * (1.15 - 2 * abs(along - 0.45)) * (55 + noise(seed, puff) % 35) / 100
        heap |= art.oval(width * (0.14 + 0.72 * along), height - rise * 0.3, 7 + rise * 0.7, max(2, rise * 0.7))
    heap &= ys <= height
    heap |= art.oval(width * (0.3 + noise(seed) % 40 / 100), height + 1.5, width / 4, 1.6)
    heap |= art.oval(width * (0.2 + noise(seed, 99) % 60 / 100), height + 5.5, width / 7, 0.7)
    toward = -1 if lit_from_below else 1
    art.fill(heap, body)
    art.fill(heap & ~shifted(heap, 3, 5 * toward) & art.dither(0.5), haze(body, light))
    art.fill(heap & ~shifted(heap, 2, 3 * toward), haze(body, light))
    art.fill(heap & ~shifted(heap, 1, toward), light)
    return art

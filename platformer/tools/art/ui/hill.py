"""What both sides of the town map are built from: terraces, walls, roads, and moonlight."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from platformer.draft.luck import noise
from platformer.tools.art.backdrops import props
from platformer.tools.art.backdrops.layer import Layer, haze, skyline
from platformer.tools.art.canvas import Canvas, Whole, shifted
from platformer.tools.art.palette import LEAF, NIGHT, SLATE, STONE, WOOD, Colour
from platformer.tools.art.screen import HEIGHT, WIDTH
from platformer.tools.art.ui import town_props

_LEAVES = (LEAF[1], LEAF[2])
DARK_LEAVES = (LEAF[0], LEAF[1])
_WALL_DEPTH = 13


def road_line(street: Sequence[tuple[int, int]]) -> Whole:
    """The y of a street at each x, with its corners rounded."""
    xs, ys = zip(*sorted(street), strict=True)
    straight = np.interp(np.arange(-8, WIDTH + 8), xs, ys).round().astype(np.int64)
    return np.asarray(np.convolve(straight, np.ones(17, np.int64), "valid") // 17, np.int64)


def shoulders(line: Whole, left: int, right: int, steepness: int) -> Whole:
    """A terrace's outline, which falls away beyond its ends. `steepness` is in tenths."""
    xs = np.arange(WIDTH)
    beyond = np.maximum(left - xs, xs - right).clip(0)
    return np.asarray(line + beyond * beyond * steepness // (10 * (beyond + 14)) + skyline(WIDTH, left, 1, (60, 1)))


class Hill(Layer):
    def place(self, art: Canvas, x: int, y: int) -> None:
        self.paste(art, x - art.width // 2, int(y) - art.height)

    def slope(self, line: Whole, body: Colour, rim: Colour) -> None:
        self.land(line, body, rim)
        _, ys = self.coordinates()
        for tuft in range(260):
            x, y = noise(tuft, line[0]) % WIDTH, noise(tuft, 7) % HEIGHT
            if y > line[x] + 7:
                self.rect(x, y, 2 + tuft % 3, 1, haze(body, rim, 5))
        self.fill(ys == line, haze(rim, LEAF[4], 2))

    def wall(self, line: Whole, left: int, right: int, arches: bool) -> None:
        """What holds a street up."""
        xs, ys = self.coordinates()
        depth = ys - line - 3
        face = (depth >= 0) & (depth < _WALL_DEPTH + 8) & (xs >= left - depth // 5) & (xs < right + depth // 5)
        self.fill(face, STONE[1])
        self.fill(face & ((depth % 4 == 0) | ((xs + depth // 4 * 4) % 8 == 0)), haze(STONE[1], STONE[0]))
        self.fill(face & (depth % 4 == 1) & ((xs * 7 + depth * 5) // 21 % 4 == 0), STONE[2])
        self.fill(face & (depth < 2), STONE[0])
        if arches:
            across = (xs - left) % 23 - 11
            self.fill(face & (across * across + (depth - 12).clip(None, 0) ** 2 < 46), NIGHT[1])

    def road(self, line: Whole, left: int, right: int) -> None:
        xs, ys = self.coordinates()
        way = (abs(ys - line) <= 2) & (xs >= left) & (xs < right)
        self.fill(shifted(way, 0, 1), WOOD[1])
        self.fill(way, WOOD[3])
        self.fill(way & ((xs * 3 + ys * 7) % 11 == 0), WOOD[2])
        self.fill(way & ~shifted(way, 0, 1), WOOD[4])

    def stairs(self, *corners: tuple[int, int]) -> None:
        """From the end of one street up to the start of the next."""
        for (ax, ay), (bx, by) in pairwise(corners):
            for y in range(ay, by - 1, -1):
                x = ax + (bx - ax) * (ay - y) // (ay - by)
                self.rect(x - 6, y, 12, 1, WOOD[1])
                self.rect(x - 5, y, 10, 1, (WOOD[4], WOOD[3], WOOD[2])[y % 3])

    def trees(
        self,
        line: Whole,
        left: int,
        right: int,
        gap: int,
        sink: int,
        pines: bool = False,
        leaves: props.Tones = _LEAVES,
    ) -> None:
        for at in range(left, right, gap):
            pick = noise(at, sink)
            x, size = min(at + pick % gap // 2, WIDTH - 1), 11 + pick % 7
            art = props.pine(pick, size + 8, DARK_LEAVES) if pines else props.tree(pick, size, size - 2, leaves, 3)
            self.place(art, x, line[x] + sink + pick // 8 % 4)

    def houses(self, line: Whole, places: range, height: int, sink: int, roofs: tuple[int, ...]) -> None:
        for x in places:
            pick = noise(x, height)
            art = town_props.house(
                pick, places.step - 4 + pick % 3 * 2, height + pick // 4 % 5, roofs[pick // 32 % len(roofs)]
            )
            self.place(art, x, line[x] + sink)


def chilled(warm: Canvas) -> Canvas:
    """Moonlight: no lit windows, less colour, and blue in what is left."""
    cold = warm.recoloured({town_props.GLASS: NIGHT[1], town_props.DIM_GLASS: NIGHT[1]})
    paint = cold.pixels[..., :3].astype(np.int64)
    grey = (paint @ np.array([3, 6, 1]) // 10)[..., None]
    night = np.array(NIGHT[0]) + grey * np.array(haze(SLATE[2], NIGHT[4], 6)) // 230
    cold.pixels[..., :3] = ((night * 5 + paint * np.array([4, 4, 5]) // 2) // 7).clip(0, 235)
    return cold

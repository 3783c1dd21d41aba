"""The town map: four terraces up the hill, painted warm, and again as they are before anyone lights them."""

from itertools import pairwise

import numpy as np

from platformer.app.theme import HEIGHT, WIDTH
from platformer.app.town_picture import SHADE, STREETS, WARM_REACH
from platformer.tools.art.backdrops import props
from platformer.tools.art.backdrops.layer import Layer, haze, skyline
from platformer.tools.art.backdrops.sky import Sky, cloud
from platformer.tools.art.canvas import Canvas, Whole, noise, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, NIGHT, SLATE, STONE, WOOD, Colour
from platformer.tools.art.ui import town_props

_LEAVES = (LEAF[1], LEAF[2])
_DARK_LEAVES = (LEAF[0], LEAF[1])
_WALL_DEPTH = 13
_MOUNTAINS = (
    (-10, 160, 52, (NIGHT[4], AFTERGLOW[0])),
    (380, 128, 60, (NIGHT[3], NIGHT[4])),
    (-90, 174, 48, (NIGHT[3], NIGHT[4])),
)


def _sky() -> Canvas:
    sky = Sky(
        [(0, NIGHT[0]), (45, NIGHT[1]), (90, NIGHT[2]), (125, NIGHT[3]), (155, AFTERGLOW[0]), (185, AFTERGLOW[1])]
    )
    sky.stars(150, 130)
    sky.moon(342, 34, 13, 0.28)
    for x, y, width in ((10, 122, 96), (396, 84, 90), (168, 60, 60)):
        sky.paste(cloud(x, width, 8, NIGHT[3], AFTERGLOW[0], lit_from_below=True), x, y)
    for x, y, height, tones in _MOUNTAINS:
        sky.paste(props.mountain(x, height * 7 // 2, height, tones), x, y)
    return sky


def _road_line(street: int) -> Whole:
    """The y of a street at each x, with its corners rounded."""
    xs, ys = zip(*sorted(STREETS[street]), strict=True)
    straight = np.interp(np.arange(-8, WIDTH + 8), xs, ys).round().astype(np.int64)
    return np.asarray(np.convolve(straight, np.ones(17, np.int64), "valid") // 17, np.int64)


def _shoulders(line: Whole, left: int, right: int, steepness: int) -> Whole:
    """A terrace's outline, which falls away beyond its ends. `steepness` is in tenths."""
    xs = np.arange(WIDTH)
    beyond = np.maximum(left - xs, xs - right).clip(0)
    return np.asarray(line + beyond * beyond * steepness // (10 * (beyond + 14)) + skyline(WIDTH, left, 1, (60, 1)))


class _Hill(Layer):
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
            art = props.pine(pick, size + 8, _DARK_LEAVES) if pines else props.tree(pick, size, size - 2, leaves, 3)
            self.place(art, x, line[x] + sink + pick // 8 % 4)

    def houses(self, line: Whole, places: range, height: int, sink: int, roofs: tuple[int, ...]) -> None:
        for x in places:
            pick = noise(x, height)
            art = town_props.house(
                pick, places.step - 4 + pick % 3 * 2, height + pick // 4 % 5, roofs[pick // 32 % len(roofs)]
            )
            self.place(art, x, line[x] + sink)


def _belfry(hill: _Hill) -> None:
    line = _road_line(3)
    ground = _shoulders(line - 8, 244, 396, 15)
    hill.trees(ground, 214, 246, 8, 6, pines=True)
    hill.trees(ground, 392, 440, 9, 6, pines=True)
    hill.slope(ground, LEAF[0], LEAF[1])
    hill.houses(line, range(288, 385, 19), 15, -7, (2,))
    hill.houses(line, range(280, 395, 17), 7, -2, (2, 2, 1))
    hill.place(town_props.belfry(), 258, line[258] - 2)
    hill.wall(line, 240, 404, arches=False)
    hill.trees(line, 228, 330, 8, 33, pines=True)
    hill.road(line, 240, 404)


def _mills(hill: _Hill) -> None:
    line = _road_line(2)
    ground = _shoulders(line - 24, 206, 410, 8)
    hill.slope(ground, LEAF[1], LEAF[2])
    hill.trees(ground, 130, 240, 10, 7, pines=True)
    hill.trees(ground, 430, 480, 9, 9, pines=True)
    hill.trees(line, 226, 410, 21, -13)
    hill.stairs((412, 146), (426, 128), (400, 109))
    for x in (198, 292, 382):
        hill.place(town_props.windmill(x), x, line[x] - 2)
    hill.houses(line, range(245, 246, 22), 9, -2, (3,))
    hill.houses(line, range(337, 338, 24), 10, -2, (0,))
    hill.wall(line, 152, 420, arches=True)
    hill.road(line, 152, 420)


def _market(hill: _Hill) -> None:
    line = _road_line(1)
    ground = _shoulders(line - 24, 130, 450, 5)
    hill.slope(ground, LEAF[1], LEAF[2])
    hill.trees(ground, 40, 124, 11, 6)
    hill.trees(ground, 440, 480, 11, 6)
    hill.stairs((126, 195), (122, 176), (157, 151))
    hill.houses(line, range(170, 440, 21), 11, -8, (0, 1, 2, 0))
    hill.houses(line, range(159, 440, 19), 8, -2, (0, 0, 1))
    for x in range(166, 420, 56):
        hill.place(town_props.stall(x), x, line[x] - 1)
    hill.wall(line, 118, 440, arches=False)
    hill.road(line, 118, 440)


def _meadows(hill: _Hill) -> None:
    line = _road_line(0)
    ground = skyline(WIDTH, 5, 214, (8, 4))
    hill.slope(ground, LEAF[2], LEAF[3])
    xs, ys = hill.coordinates()
    for left, width in ((74, 60), (206, 52), (300, 64)):
        field = hill.polygon([(left + 8, 221), (left + width + 6, 222), (left + width, 234), (left - 4, 233)])
        hill.fill(field, WOOD[3])
        hill.fill(field & ((xs + ys) % 4 == 0), WOOD[2])
        hill.place(town_props.haycock(), left + width // 2, 229)
        hill.place(town_props.haycock(), left + width // 2 + 14, 233)
    hill.stairs((428, 241), (452, 218), (436, 196))
    for left, right in ((0, 30), (140, 160), (268, 292), (374, 420), (464, 480)):
        hill.trees(ground, left, right, 10, 13, leaves=_DARK_LEAVES)
    hill.houses(line, range(30, 31, 22), 9, -4, (3,))
    hill.houses(line, range(180, 181, 24), 9, -8, (3,))
    hill.road(line, 0, 434)
    for left, right in ((66, 106), (206, 248), (348, 392)):
        for x in range(left, right):
            hill.rect(x, line[x] + 8, 1, 4 if x % 5 == 0 else 1, WOOD[4])
    for x, y in ((146, 258), (160, 261), (290, 259), (303, 256)):
        hill.place(town_props.sheep(), x, y)
    for x in range(4, WIDTH, 13):
        hill.dot(x, int(line[x]) + 7 + noise(x) % 11, (FLAME[4], AFTERGLOW[1], FLAME[3])[noise(x, 1) % 3])
        hill.place(props.tree(x, 20, 9 + noise(x) % 5, _DARK_LEAVES), x, HEIGHT + 5)


def _chilled(warm: Canvas) -> Canvas:
    """Moonlight: no lit windows, less colour, and blue in what is left."""
    cold = warm.recoloured({town_props.GLASS: NIGHT[1], town_props.DIM_GLASS: NIGHT[1]})
    paint = cold.pixels[..., :3].astype(np.int64)
    grey = (paint @ np.array([3, 6, 1]) // 10)[..., None]
    night = np.array(NIGHT[0]) + grey * np.array(haze(SLATE[2], NIGHT[4], 6)) // 230
    cold.pixels[..., :3] = ((night * 5 + paint * np.array([4, 4, 5]) // 2) // 7).clip(0, 235)
    return cold


def _shade() -> Canvas:
    """Covers what lies outside a round patch with a dithered rim."""
    shade = Canvas(2 * WARM_REACH, 2 * WARM_REACH)
    xs, ys = shade.coordinates()
    distance = np.sqrt((xs + 0.5 - WARM_REACH) ** 2 + ((ys + 0.5 - WARM_REACH) * 1.45) ** 2)
    shade.fill(shade.dither((distance - WARM_REACH + 14) / 14), SHADE)
    return shade


def town_pictures() -> dict[str, Canvas]:
    hill = _Hill(WIDTH)
    for paint in (_belfry, _mills, _market, _meadows):
        paint(hill)
    warm = _sky()
    cold = Canvas.from_pixels(warm.pixels)
    warm.paste(hill)
    cold.paste(_chilled(hill))
    return {"town-warm": warm, "town-cold": cold, "town-shade": _shade()}

"""The town map: four terraces up the hill, painted warm, and again as they are before anyone lights them."""

import numpy as np

from platformer.draft.luck import noise
from platformer.lamplighter.screens.town_picture import SHADE, STREETS, WARM_REACH
from platformer.tools.art.backdrops import props
from platformer.tools.art.backdrops.layer import skyline
from platformer.tools.art.backdrops.sky import Sky, cloud
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, NIGHT, WOOD
from platformer.tools.art.screen import HEIGHT, WIDTH
from platformer.tools.art.ui import town_props
from platformer.tools.art.ui.hill import DARK_LEAVES, Hill, chilled, road_line, shoulders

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


def _belfry(hill: Hill) -> None:
    line = road_line(STREETS[3])
    ground = shoulders(line - 8, 244, 396, 15)
    hill.trees(ground, 214, 246, 8, 6, pines=True)
    hill.trees(ground, 392, 440, 9, 6, pines=True)
    hill.slope(ground, LEAF[0], LEAF[1])
    hill.houses(line, range(288, 385, 19), 15, -7, (2,))
    hill.houses(line, range(280, 395, 17), 7, -2, (2, 2, 1))
    hill.place(town_props.belfry(), 258, line[258] - 2)
    hill.wall(line, 240, 404, arches=False)
    hill.trees(line, 228, 330, 8, 33, pines=True)
    hill.road(line, 240, 404)


def _mills(hill: Hill) -> None:
    line = road_line(STREETS[2])
    ground = shoulders(line - 24, 206, 410, 8)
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


def _market(hill: Hill) -> None:
    line = road_line(STREETS[1])
    ground = shoulders(line - 24, 130, 450, 5)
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


def _meadows(hill: Hill) -> None:
    line = road_line(STREETS[0])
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
        hill.trees(ground, left, right, 10, 13, leaves=DARK_LEAVES)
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
        hill.place(props.tree(x, 20, 9 + noise(x) % 5, DARK_LEAVES), x, HEIGHT + 5)


def _shade() -> Canvas:
    """Covers what lies outside a round patch with a dithered rim."""
    shade = Canvas(2 * WARM_REACH, 2 * WARM_REACH)
    xs, ys = shade.coordinates()
    distance = np.sqrt((xs + 0.5 - WARM_REACH) ** 2 + ((ys + 0.5 - WARM_REACH) * 1.45) ** 2)
    shade.fill(shade.dither((distance - WARM_REACH + 14) / 14), SHADE)
    return shade


def town_pictures() -> dict[str, Canvas]:
    hill = Hill(WIDTH)
    for paint in (_belfry, _mills, _market, _meadows):
        paint(hill)
    warm = _sky()
    cold = Canvas.from_pixels(warm.pixels)
    warm.paste(hill)
    cold.paste(chilled(hill))
    return {"town-warm": warm, "town-cold": cold, "town-shade": _shade()}

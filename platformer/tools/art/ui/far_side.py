"""The map of the hill's far side: down from the belfry to the quay, back past the fair, and up to the beacon."""

import numpy as np

from platformer.draft.luck import noise
from platformer.tools.art.backdrops import far_props, props
from platformer.tools.art.backdrops.layer import WINDOW, haze, skyline
from platformer.tools.art.backdrops.sky import Sky, cloud
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, MIST, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.screen import HEIGHT, WIDTH
from platformer.tools.art.sprites.beacon import fire
from platformer.tools.art.sprites.sprite import outlined
from platformer.tools.art.tiles.town.fair import snowy_fir
from platformer.tools.art.tiles.town.kit import PALE_STONE, box, grid, mould
from platformer.tools.art.ui import town_props
from platformer.tools.art.ui.hill import DARK_LEAVES, Hill, chilled, road_line, shoulders

_STREETS = {
    "harbour": ((44, 214), (88, 234), (140, 240), (196, 238), (252, 240), (308, 238)),
    "frost": ((330, 196), (292, 198), (254, 195), (216, 198), (178, 195), (140, 192)),
    "crags": ((184, 152), (232, 147), (280, 138), (324, 125), (362, 106), (398, 86)),
}
_FIRE_FOOT = (417, 42)
_HORIZON = 186
PLACES = {"streets": _STREETS, "beacon": _FIRE_FOOT}
"""What the game needs to know of the picture."""


def _sky() -> Hill:
    sky = Sky([(0, NIGHT[0]), (55, NIGHT[1]), (110, NIGHT[2]), (150, NIGHT[3]), (184, AFTERGLOW[0])])
    sky.stars(210, 140)
    sky.aurora(8, 62, 44, (haze(LEAF[2], SLATE[2], 2), SLATE[1]))
    sky.moon(300, 30, 11, 0.3)
    sky.paste(cloud(4, 80, 8, NIGHT[3], AFTERGLOW[0], lit_from_below=True), 424, 138)
    view = Hill(WIDTH)
    view.paste(sky)
    far_props.sea(view, _HORIZON, SLATE[0], MIST[1])
    return view


def _lit(silhouette: Canvas, outline: bool = True) -> Canvas:
    """A backdrop's prop, with its windows on."""
    windows = silhouette.where(WINDOW).nonzero()
    for y, x in zip(*windows, strict=True):
        silhouette.rect(x, y, 2, 2, town_props.GLASS)
    return outlined(silhouette, stands=True) if outline else silhouette


def _beacon_tower() -> Canvas:
    art = Canvas(20, 44)
    xs, ys = art.coordinates()
    mould(art, art.polygon([(4, 10), (16, 10), (18, 44), (2, 44)]), PALE_STONE, 4)
    art.fill(art.where(STONE[2]) & (ys % 4 == 0) & ((xs + ys * 5 // 4) % 6 < 3), STONE[3])
    mould(art, box(art, 1, 8, 18, 4), PALE_STONE, 4)
    art.paste(grid("c.c.c..c.c.c cccccccccccc .b.b.bb.b.b. ..bbbbbbbb.. .....bb..... ....bbbb...."), 4, 2)
    for y in (17, 27):
        art.rect(8, y, 2, 4, town_props.GLASS)
    art.rect(7, 37, 4, 7, WOOD[0])
    return outlined(art, stands=True)


def _crags(hill: Hill) -> None:
    line = road_line(_STREETS["crags"])
    rock = (MAUVE[0], MAUVE[1])
    for x, foot, width, height in ((226, 160, 50, 48), (276, 150, 60, 62), (334, 140, 64, 76), (378, 120, 44, 58)):
        hill.place(far_props.crag(x, width, height, (NIGHT[2], NIGHT[4])), x, foot)
    hill.trees(line, 168, 330, 19, -3, pines=True)
    xs, ys = hill.coordinates()
    ground = shoulders(line - 3, 160, 432, 42)
    hill.fill((ys >= ground) & (ys < 226), rock[0])
    for drop in (1, 26, 54, 84):
        for x in range(150 + drop % 9, 446, 17):
            top = int(ground[x]) + drop + noise(x, drop) % 6
            if top < 186:
                tones = (haze(rock[0], NIGHT[1], drop // 20), haze(AFTERGLOW[0], rock[1], 3 + drop // 20))
                hill.paste(far_props.crag(x + drop, 30, 46, tones), x - 19, top)
    hill.fill((ys >= ground) & (ys < ground + 7 + xs * 7 % 3) & (xs > 150) & (xs < 438), LEAF[1])
    hill.place(far_props.crag(1, 34, 52, rock), 456, 230)
    hill.place(_beacon_tower(), _FIRE_FOOT[0], line[_FIRE_FOOT[0]] - 2)
    hill.houses(line, range(256, 257, 18), 8, -2, (3,))
    hill.road(line, 160, 426)


def _town_behind(hill: Hill) -> None:
    line = road_line(((0, 160), (34, 166), (110, 214)))
    hill.place(_lit(props.tower(9, 26, (STONE[1], STONE[3]))), 16, 166)
    hill.trees(line, 30, 96, 8, 5, pines=True)
    _, ys = hill.coordinates()
    hill.fill((ys >= line) & (ys < 236) & (hill.coordinates()[0] < 150), LEAF[1])
    hill.trees(line, 36, 100, 11, 17, leaves=DARK_LEAVES)


def _frost(hill: Hill) -> None:
    line = road_line(_STREETS["frost"])
    xs, ys = hill.coordinates()
    ground = shoulders(line - 21, 136, 344, 8) + skyline(WIDTH, 9, 0, (22, 4))
    snow = (ys >= ground) & (ys < 236)
    hill.fill(snow, STONE[3])
    hill.fill(snow & hill.dither(1.2 - (ys - ground) / 9), STONE[4])
    hill.fill(snow & hill.dither((ys - 204) / 22), STONE[2])
    for x in (*range(96, 132, 12), *range(348, 392, 11)):
        hill.place(snowy_fir(2, 1), x, ground[x] + 9 + noise(x) % 6)
    hill.stairs((128, 192), (138, 172), (164, 154))
    hill.place(_lit(far_props.big_wheel(17, (FLAME[1], WOOD[4])), outline=False), 274, line[274] - 2)
    for x, stripe in ((160, FLAME[1]), (198, SLATE[1]), (235, FLAME[1]), (312, LEAF[2])):
        hill.place(_lit(far_props.tent(26, (stripe, FLAME[4]))), x, line[x] - 3)
    pond = hill.oval(226, 208, 58, 5) | hill.oval(268, 211, 40, 5)
    hill.fill(shifted(pond, 0, -1), SLATE[1])
    hill.fill(pond, SLATE[2])
    hill.fill(pond & np.isin((xs + 2 * ys) % 47, (0, 1, 2, 6)), STONE[4])
    for x, coat in ((196, FLAME[1]), (232, LEAF[1]), (238, FLAME[0]), (280, NIGHT[3])):
        skater = Canvas.from_grid(".f. ccc .c. k.k", {"f": AFTERGLOW[2], "c": coat, "k": NIGHT[0]})
        hill.place(skater, x, 209 + x % 3)
    for x, height in ((372, 22), (396, 34), (418, 26), (440, 30), (464, 20)):
        hill.place(far_props.crag(x, 28, height, (MAUVE[0], MAUVE[1])), x, 238)
    hill.road(line, 122, 342)


def _harbour(hill: Hill) -> None:
    line = road_line(((0, 206), (20, 206), *_STREETS["harbour"]))
    xs, ys = hill.coordinates()
    shore = (ys >= line - 12 + skyline(WIDTH, 3, 0, (30, 2))) & (ys < 250) & (xs < 332 + (ys - 226) // 2)
    hill.fill(shore, LEAF[1])
    hill.stairs((26, 205), (8, 186), (20, 166))
    hill.stairs((322, 238), (354, 216), (338, 197))
    hill.houses(line, range(62, 130, 21), 9, 0, (0, 2, 1))
    hill.houses(line, range(142, 306, 19), 6, -2, (0, 2, 0, 1))
    hill.wall(line, 0, 392, arches=True)
    hill.fill((ys > line + 23) & (xs < 90), LEAF[0])
    hill.trees(line, 0, 70, 9, 36, leaves=DARK_LEAVES)
    hill.road(line, 18, 392)
    hill.place(_lit(far_props.lighthouse(40, (FLAME[1], STONE[4]))), 382, line[382] - 2)
    sea = Hill(WIDTH)
    far_props.sea(sea, 254, SLATE[0], SLATE[2])
    sea.fill(sea.dither((xs - 402) / 30), None)
    hill.paste(sea)
    for x, y, size in ((112, 266, 24), (224, 268, 26), (282, 265, 20), (438, 266, 36)):
        hill.place(_lit(far_props.ship(size, (WOOD[2], WOOD[4]))), x, y)


def far_side_pictures() -> dict[str, Canvas]:
    hill = Hill(WIDTH)
    for paint in (_town_behind, _crags, _frost, _harbour):
        paint(hill)
    sky = _sky()
    warm, cold = (sky.cropped(0, 0, WIDTH, HEIGHT) for _ in range(2))
    warm.paste(hill)
    warm.paste(fire(18, 26, 0), _FIRE_FOOT[0] - 9, _FIRE_FOOT[1] - 26)
    cold.paste(chilled(hill))
    return {"far-side-warm": warm, "far-side-cold": cold}

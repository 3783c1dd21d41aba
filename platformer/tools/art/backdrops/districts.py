"""The four views from the near side of the hill. The belfry that is a speck from the meadows is nearer in each."""

import numpy as np

from platformer.tools.art.backdrops import props
from platformer.tools.art.backdrops.landscape import (
    WIDTH,
    cloud_bank,
    hill_town,
    layers,
    mountain_range,
    spots,
    street,
    wood,
)
from platformer.tools.art.backdrops.layer import Layer, haze, skyline
from platformer.tools.art.backdrops.sky import Sky
from platformer.tools.art.palette import AFTERGLOW, HAZE, MIST, NIGHT, SLATE, STONE
from platformer.tools.art.sprites.sprite import Sprite


def meadows() -> dict[str, Sprite]:
    """Just after sunset, among hedged fields."""
    sky = Sky(
        ((0, NIGHT[2]), (22, NIGHT[3]), (46, NIGHT[4]), (72, AFTERGLOW[0]), (98, AFTERGLOW[1]), (128, AFTERGLOW[2]))
    )
    sky.stars(70, 62)
    sky.moon(94, 46, 14, 0.3)
    clouds = cloud_bank(
        (50, 92, 130, 14, AFTERGLOW[0], AFTERGLOW[2]),
        (270, 70, 170, 26, haze(NIGHT[3], AFTERGLOW[0], 3), AFTERGLOW[1]),
        (450, 48, 110, 15, HAZE[0], AFTERGLOW[0]),
        (490, 104, 150, 12, haze(AFTERGLOW[0], AFTERGLOW[1]), AFTERGLOW[2]),
        (630, 78, 140, 22, haze(NIGHT[3], AFTERGLOW[0]), AFTERGLOW[1]),
        lit_from_below=True,
    )

    far = Layer(WIDTH)
    mountain_range(far, 1, 170, 46, (haze(AFTERGLOW[0], AFTERGLOW[1], 2), haze(AFTERGLOW[0], AFTERGLOW[1], 6)))
    lilac = haze(NIGHT[4], AFTERGLOW[0], 3)
    hill_town(far, 360, 108, 84, 6, (lilac, haze(lilac, AFTERGLOW[1], 5)))
    far.land(skyline(WIDTH, 2, 166, (6, 9), (16, 2)), lilac)
    far.mist(150, 196, HAZE[2])

    middle, tones = Layer(WIDTH), (haze(NIGHT[3], NIGHT[4], 2), haze(NIGHT[3], HAZE[2], 5))
    line = skyline(WIDTH, 3, 184, (6, 13), (14, 2))
    wood(middle, 4, line, 19, (tones[0], haze(*tones)), 30)
    middle.land(line + 2, tones[0], tones[1])
    for x, pick in spots(5, 120):
        middle.stand(props.house(pick, 18, 11, tones), x, line[x] + 5)
        middle.stand(props.house(pick + 1, 13, 9, tones), x + 17, line[x] + 7)
    for row, y in enumerate((208, 230)):
        hedge, tones = (
            skyline(WIDTH, y, y, (8 - 2 * row, 18 * row - 9)),
            (haze(NIGHT[3], HAZE[0], 2 + 3 * row), tones[0]),
        )
        middle.land(hedge, NIGHT[3], HAZE[1])
        for x, pick in spots(y, 9):
            if pick % 17 == 0:
                middle.stand(props.tree(pick, 20 + 4 * row, 18 + 3 * row, tones, 3), x, hedge[x] + 2)
            middle.stand(props.tree(pick, 13, 6 + pick % 4, tones), x, hedge[x] + 3)
    middle.mist(226, 264, HAZE[1])

    near, tones = Layer(WIDTH), (haze(NIGHT[2], NIGHT[3], 2), NIGHT[3])
    line = skyline(WIDTH, 8, 244, (4, 9), (12, 3))
    wood(near, 9, line, 58, tones, 56)
    near.land(line + 6, tones[0])
    near.mist(250, 296, NIGHT[2])
    return sky.finished() | clouds | layers(far, middle, near)


def market() -> dict[str, Sprite]:
    """The last rose light, over crowded gables."""
    sky = Sky(((0, NIGHT[1]), (26, NIGHT[2]), (54, NIGHT[3]), (80, NIGHT[4]), (104, AFTERGLOW[0]), (134, AFTERGLOW[1])))
    sky.stars(130, 90)
    sky.moon(340, 46, 17, 0.5)
    clouds = cloud_bank(
        (70, 66, 160, 22, HAZE[0], AFTERGLOW[0]),
        (330, 94, 130, 14, HAZE[1], AFTERGLOW[1]),
        (560, 62, 190, 26, NIGHT[2], HAZE[2]),
        lit_from_below=True,
    )

    far, tones = Layer(WIDTH), (haze(NIGHT[3], NIGHT[4], 6), haze(NIGHT[4], AFTERGLOW[1], 3))
    far.land(skyline(WIDTH, 11, 152, (6, 12), (18, 2)), haze(NIGHT[4], AFTERGLOW[0], 5))
    hill_town(far, 170, 100, 130, 9, tones)
    line = skyline(WIDTH, 12, 168, (4, 6))
    for x, pick in spots(13, 130, 330):
        far.stand(props.tower(8, 30 + pick % 12, tones, dome=pick % 2 == 0), x, line[x])
    for x, pick in spots(14, 12):
        far.stand(props.house(pick, 10 + pick % 3, 12 + pick % 7, tones, (1, 2)), x, line[x] + 8)
    far.land(line + 6, tones[0])
    far.mist(150, 195, haze(NIGHT[4], AFTERGLOW[0], 3))

    middle, tones = Layer(WIDTH), (NIGHT[3], haze(NIGHT[4], AFTERGLOW[0], 2))
    line = skyline(WIDTH, 15, 204, (4, 14))
    for x, dome in ((350, True), (610, False), (40, False)):
        middle.stand(props.tower(16, 62, tones, dome=dome), x, line[x] + 6)
    street(middle, 16, line, 24, tones)
    middle.mist(196, 232, HAZE[1])
    street(middle, 20, skyline(WIDTH, 20, 246, (6, 8)), 30, (haze(HAZE[0], NIGHT[3]), HAZE[1]))

    near, tones = Layer(WIDTH), (haze(NIGHT[2], NIGHT[3], 2), NIGHT[3])
    line = skyline(WIDTH, 17, 266, (6, 9))
    for x, pick in spots(18, 90):
        near.stand(props.tree(pick, 46, 44, tones, 14), x, line[x] - 4)
    for x, pick in spots(19, 60):
        near.stand(props.house(pick, 36 + pick % 3 * 4, 30, tones), x, line[x] + 16 + pick % 9)
    near.land(line + 8, tones[0])
    near.mist(256, 300, NIGHT[2])
    return sky.finished() | clouds | layers(far, middle, near)


def mills() -> dict[str, Sprite]:
    """The blue hour, on a windy shoulder of the hill."""
    sky = Sky(
        ((0, NIGHT[1]), (32, haze(NIGHT[2], SLATE[0])), (62, MIST[0]), (94, MIST[1]), (132, haze(SLATE[2], STONE[3])))
    )
    sky.stars(190, 90)
    sky.moon(140, 44, 19, 0.86)
    dusk = haze(SLATE[1], NIGHT[3])
    clouds = cloud_bank(
        (100, 76, 200, 14, dusk, haze(SLATE[2], NIGHT[4])),
        (340, 50, 150, 14, MIST[0], MIST[1]),
        (470, 90, 220, 18, MIST[1], haze(SLATE[2], STONE[3])),
        (640, 60, 120, 12, dusk, haze(SLATE[2], NIGHT[4])),
        lit_from_below=False,
    )

    far, blue = Layer(WIDTH), haze(SLATE[1], HAZE[1])
    snow = haze(blue, STONE[3], 2), haze(SLATE[2], STONE[3])
    mountain_range(far, 21, 176, 72, (blue, haze(blue, SLATE[2], 3)), snow)
    far.mist(140, 180, MIST[1])
    hill_town(far, 430, 132, 110, 9, (blue, haze(blue, SLATE[2])))
    far.land(skyline(WIDTH, 22, 176, (6, 8)), blue)
    far.mist(170, 210, haze(blue, MIST[1]))

    middle, tones = Layer(WIDTH), (MIST[0], blue)
    line = skyline(WIDTH, 23, 196, (6, -17), (16, 2))
    middle.stand(props.viaduct(8, 44, tones), 360, 222)
    hubs = []
    for x, height in ((22, 46), (236, 54), (486, 48), (606, 56)):
        middle.stand(props.windmill(height, tones), x, line[x] + 4)
        middle.stand(props.house(x, 20, 12, tones), x + 26, line[x] + 6)
        hubs.append((x, int(line[x]) + 4 - height + props.HUB_DEPTH))
    middle.land(line, tones[0], haze(*tones, 2))
    for x, pick in spots(24, 11):
        if pick % 3:
            middle.stand(props.pine(pick, 14 + pick % 9, (tones[0], haze(*tones))), x, line[x] + 3 + pick % 7)
    middle.mist(200, 250, haze(MIST[0], blue))
    top = int(middle.opaque.any(axis=1).argmax())
    frames = [props.sails(step / 16, 29, tones) for step in range(16)]
    turning = {"sails": Sprite(frames, (31, 31), [(x, y - top) for x, y in hubs])}

    near, tones = Layer(WIDTH), (haze(SLATE[0], NIGHT[2]), MIST[0])
    line = skyline(WIDTH, 25, 266, (6, 12))
    for x, pick in spots(26, 17):
        near.stand(props.pine(pick, 30 + pick % 23 + (pick % 4 == 0) * 44, tones), x, line[x] + 6)
    near.land(line, tones[0])
    near.mist(254, 300, haze(SLATE[0], NIGHT[1], 3))
    return sky.finished() | clouds | turning | layers(far, middle, near)


def belfry() -> dict[str, Sprite]:
    """Full night, above the clouds."""
    sky = Sky(((0, NIGHT[0]), (40, NIGHT[1]), (90, NIGHT[2]), (130, NIGHT[3]), (170, NIGHT[4])))
    sky.stars(380, 130)
    sky.moon(326, 70, 40, 1)
    clouds = cloud_bank(
        (100, 60, 150, 18, haze(NIGHT[1], NIGHT[2]), NIGHT[3]),
        (380, 112, 190, 18, NIGHT[3], haze(NIGHT[4], STONE[3])),
        (610, 84, 130, 16, NIGHT[2], NIGHT[4]),
        lit_from_below=False,
    )

    far, tones = Layer(WIDTH), (haze(NIGHT[3], NIGHT[4], 5), haze(NIGHT[4], STONE[3], 3))
    mountain_range(far, 31, 182, 50, (haze(NIGHT[3], NIGHT[4], 1), haze(NIGHT[3], NIGHT[4], 5)), (NIGHT[4], tones[1]))
    for y, width in ((182, 70), (202, 96)):
        far.land(np.full(WIDTH, y - 5), tones[0])
        for x, pick in spots(y, width * 3 // 4):
            far.stand(props.billow(pick, width + pick % 30, tones), x, y + pick % 8)

    middle, tones = Layer(WIDTH), (haze(NIGHT[2], NIGHT[3], 5), NIGHT[4])
    for x, pick in spots(33, 120):
        middle.stand(props.house(pick, 22, 36 + pick % 9, tones), x + 18, 232)
        middle.stand(props.tower(12 + pick % 3 * 3, 62 + pick // 4 % 44, tones, dome=pick % 4 == 0), x, 232)
    tones = (haze(NIGHT[3], NIGHT[4], 1), haze(NIGHT[3], NIGHT[4], 6))
    middle.land(np.full(WIDTH, 230), tones[0])
    for x, pick in spots(34, 90):
        middle.stand(props.billow(pick, 110 + pick % 36, tones), x, 238 + pick % 7)

    near, tones = Layer(WIDTH), (NIGHT[2], haze(NIGHT[2], NIGHT[3], 6))
    for x, pick in spots(35, 180):
        near.stand(props.tower(22, 56 + pick % 24, tones), x, 298)
    for x, pick in spots(36, 30):
        near.stand(props.tree(pick, 16 + pick % 5, 44 + pick // 8 % 34, tones), x, 298)
    wood(near, 37, np.full(WIDTH, 284), 36, tones, 120)
    near.land(np.full(WIDTH, 286), tones[0])
    return sky.finished() | clouds | layers(far, middle, near)

"""The four views from the hill. The belfry that is a speck from the meadows is nearer in each."""

from collections.abc import Iterator

import numpy as np

from platformer.tools.art.backdrops import props
from platformer.tools.art.backdrops.layer import Layer, haze, skyline
from platformer.tools.art.backdrops.props import Tones
from platformer.tools.art.backdrops.sky import Sky, cloud
from platformer.tools.art.canvas import Canvas, Whole, noise
from platformer.tools.art.palette import AFTERGLOW, FLAME, NIGHT, SLATE, STONE, Colour
from platformer.tools.art.sprites.sprite import Sprite

_WIDTH = 720
_FAR_WINDOW = Canvas.from_grid("y o", {"y": FLAME[3], "o": AFTERGLOW[2]})
_WINDOW = Canvas.from_grid("yy yy oo", {"y": FLAME[3], "o": FLAME[2]})


def _spots(seed: int, gap: int, start: int = 0, end: int = _WIDTH) -> Iterator[tuple[int, int]]:
    """Places about `gap` px apart, each with a number to vary what stands there."""
    for x in range(start, end, gap):
        yield (x + noise(seed, x) % gap * 2 // 3) % _WIDTH, noise(seed, x, 1)


def _hill(x: int, top: int, reach: int) -> Whole:
    """A steep hill with a rounded summit at `x`, which has dropped 70 px at `reach` px to either side."""
    distance = abs((np.arange(_WIDTH) - x + _WIDTH // 2) % _WIDTH - _WIDTH // 2) / reach
    return np.asarray(top + 140 * distance * distance / (1 + distance * distance), np.int64)


def _clouds(*clouds: tuple[int, int, int, int, Colour, Colour], lit_from_below: bool) -> dict[str, Sprite]:
    layer = Layer(_WIDTH)
    for x, y, width, height, body, light in clouds:
        layer.stand(cloud(x, width, height, body, light, lit_from_below=lit_from_below), x, y)
    return {"clouds": Sprite([layer.cropped(0, 0, _WIDTH, max(y for _, y, *_ in clouds))])}


def _hill_town(layer: Layer, x: int, top: int, reach: int, size: int, tones: Tones) -> None:
    """Wickhill itself: houses about `size` px wide, in tiers under the belfry."""
    line = _hill(x, top, reach)
    layer.land(line, tones[0])
    layer.stand(props.tower(size + 1, size * 4, tones), x, top + 4)
    for tier in range(5):
        spread = reach * (4 + tier) // 8
        for at, pick in _spots(tier, size + 2 + tier, x - spread, x + spread):
            if pick % 5 and (tier or abs(at - x) > size):
                art = props.house(pick, size + pick % 3, size * 2 // 3 + pick % 4 + 2, tones, (1, 2))
                layer.stand(art, at, line[at] + 5 + tier * (size + 4))


def _wood(layer: Layer, seed: int, line: Whole, size: int, tones: Tones, gap: int) -> None:
    """Round trees with a poplar here and there, and bushes between them."""
    for x, pick in _spots(seed, gap):
        width = size * (70 + pick % 45) // 100
        if pick % 7 < 2:
            layer.stand(props.tree(pick, width * 2 // 5, width * 3 // 2, tones, 2), x, line[x] + 4)
        elif pick % 7 < 6:
            layer.stand(props.tree(pick, width, width * 5 // 6, tones, size // 6), x, line[x] + 3)
    for x, pick in _spots(seed + 1, size // 2):
        layer.stand(props.tree(pick, size * 2 // 3, size // 3 + pick % 5, tones), x, line[x] + size // 4)


def _street(layer: Layer, seed: int, line: Whole, width: int, tones: Tones) -> None:
    for x, pick in _spots(seed, width):
        layer.stand(props.house(pick, width - 4 + pick % 5 * 2, 34 + pick // 8 % 14, tones), x, line[x] + 26)
    layer.land(line + 24, tones[0])


def meadows() -> dict[str, Sprite]:
    """Just after sunset, among hedged fields."""
    gold = haze(AFTERGLOW[2], FLAME[3])
    sky = Sky(((0, NIGHT[2]), (30, NIGHT[3]), (58, NIGHT[4]), (84, AFTERGLOW[0]), (108, AFTERGLOW[1]),
               (132, AFTERGLOW[2]), (156, gold)))  # fmt: skip
    sky.stars(70, 80)
    sky.moon(104, 50, 14, 7)
    clouds = _clouds(
        (40, 112, 130, 10, AFTERGLOW[0], AFTERGLOW[2]),
        (230, 84, 170, 22, NIGHT[4], AFTERGLOW[1]),
        (430, 58, 110, 12, NIGHT[3], AFTERGLOW[0]),
        (480, 122, 150, 9, AFTERGLOW[1], gold),
        (620, 92, 140, 18, NIGHT[4], AFTERGLOW[1]),
        lit_from_below=True,
    )

    far, rose = Layer(_WIDTH), haze(AFTERGLOW[0], AFTERGLOW[1], 5)
    far.peaks(skyline(_WIDTH, 1, 146, (10, 13), (34, 3), jagged=True), rose, haze(AFTERGLOW[1], AFTERGLOW[2], 2))
    lilac = haze(NIGHT[4], AFTERGLOW[0], 3)
    _hill_town(far, 360, 108, 84, 6, (lilac, haze(lilac, AFTERGLOW[1], 5)))
    far.land(skyline(_WIDTH, 2, 166, (6, 9), (16, 2)), lilac)
    far.mist(150, 200, haze(NIGHT[4], AFTERGLOW[0], 6))

    middle, tones = Layer(_WIDTH), (haze(NIGHT[3], NIGHT[4], 3), haze(NIGHT[4], AFTERGLOW[0], 2))
    line = skyline(_WIDTH, 3, 184, (6, 13), (14, 2))
    middle.land(line, tones[0], haze(*tones))
    _wood(middle, 4, line, 15, tones, 26)
    for x, pick in _spots(5, 120):
        middle.stand(props.house(pick, 18, 11, tones), x, line[x] + 5)
        middle.stand(props.house(pick + 1, 13, 9, tones), x + 17, line[x] + 7)
    fields = skyline(_WIDTH, 6, 204, (8, -9))
    middle.land(fields, haze(NIGHT[3], NIGHT[4], 1), tones[0])
    for x, pick in _spots(7, 9):
        middle.stand(props.tree(pick, 11, 6 + pick % 4, (NIGHT[3], tones[0])), x, fields[x] + 4)
    middle.mist(205, 250, tones[0])

    near, tones = Layer(_WIDTH), (haze(NIGHT[2], NIGHT[3], 2), NIGHT[3])
    line = skyline(_WIDTH, 8, 236, (4, 9), (12, 3))
    _wood(near, 9, line, 50, tones, 66)
    near.land(line + 6, tones[0])
    near.mist(236, 280, NIGHT[2])
    return sky.finished() | clouds | _layers(far, middle, near)


def market() -> dict[str, Sprite]:
    """The last rose light, over crowded gables."""
    sky = Sky(((0, NIGHT[1]), (34, NIGHT[2]), (68, NIGHT[3]), (98, NIGHT[4]), (126, AFTERGLOW[0]), (160, AFTERGLOW[1])))
    sky.stars(130, 110)
    sky.moon(372, 54, 17, 13)
    clouds = _clouds(
        (90, 78, 160, 16, NIGHT[3], AFTERGLOW[0]),
        (330, 108, 130, 10, NIGHT[4], AFTERGLOW[1]),
        (560, 66, 190, 20, haze(NIGHT[2], NIGHT[3]), NIGHT[4]),
        lit_from_below=True,
    )

    far, tones = Layer(_WIDTH), (haze(NIGHT[3], NIGHT[4], 6), haze(NIGHT[4], AFTERGLOW[1], 3))
    far.land(skyline(_WIDTH, 11, 152, (6, 12), (18, 2)), haze(NIGHT[4], AFTERGLOW[0], 5))
    _hill_town(far, 170, 100, 130, 9, tones)
    line = skyline(_WIDTH, 12, 168, (4, 6))
    for x, pick in _spots(13, 130, 330):
        far.stand(props.tower(8, 30 + pick % 12, tones, dome=pick % 2 == 0), x, line[x])
    for x, pick in _spots(14, 12):
        far.stand(props.house(pick, 10 + pick % 3, 12 + pick % 7, tones, (1, 2)), x, line[x] + 8)
    far.land(line + 6, tones[0])
    far.mist(150, 195, haze(NIGHT[4], AFTERGLOW[0], 3))

    middle, tones = Layer(_WIDTH), (NIGHT[3], haze(NIGHT[4], AFTERGLOW[0], 2))
    line = skyline(_WIDTH, 15, 204, (4, 14))
    for x, dome in ((350, True), (610, False), (40, False)):
        middle.stand(props.tower(16, 62, tones, dome=dome), x, line[x] + 6)
    _street(middle, 16, line, 24, tones)
    middle.mist(200, 246, haze(NIGHT[3], NIGHT[4], 3))

    near, tones = Layer(_WIDTH), (haze(NIGHT[2], NIGHT[3], 2), NIGHT[3])
    line = skyline(_WIDTH, 17, 256, (6, 9))
    for x, pick in _spots(18, 90):
        near.stand(props.tree(pick, 46, 44, tones, 14), x, line[x] - 4)
    for x, pick in _spots(19, 60):
        near.stand(props.house(pick, 36 + pick % 3 * 4, 30, tones), x, line[x] + 16 + pick % 9)
    near.land(line + 8, tones[0])
    near.mist(240, 284, NIGHT[2])
    return sky.finished() | clouds | _layers(far, middle, near)


def mills() -> dict[str, Sprite]:
    """The blue hour, on a windy shoulder of the hill."""
    pale = haze(SLATE[2], AFTERGLOW[2], 3)
    sky = Sky(((0, NIGHT[1]), (40, haze(NIGHT[2], SLATE[0])), (82, haze(SLATE[1], NIGHT[3], 3)),
               (120, haze(SLATE[2], NIGHT[3], 3)), (152, pale)))  # fmt: skip
    sky.stars(190, 115)
    sky.moon(130, 56, 20, 31)
    dusk = haze(SLATE[1], NIGHT[3])
    clouds = _clouds(
        (120, 88, 200, 9, dusk, haze(SLATE[2], NIGHT[4])),
        (340, 56, 150, 8, haze(SLATE[0], NIGHT[3]), dusk),
        (470, 104, 220, 12, haze(SLATE[1], NIGHT[4]), haze(SLATE[2], STONE[3])),
        (640, 70, 120, 7, dusk, haze(SLATE[2], NIGHT[4])),
        lit_from_below=False,
    )

    far, blue = Layer(_WIDTH), haze(SLATE[1], NIGHT[4])
    line = skyline(_WIDTH, 21, 134, (8, 26), (22, 6), (70, 1), jagged=True)
    far.peaks(line, haze(blue, SLATE[2], 2), haze(SLATE[2], STONE[3]))
    far.mist(128, 176, haze(blue, SLATE[2], 3))
    _hill_town(far, 430, 132, 110, 9, (blue, haze(blue, SLATE[2])))
    far.land(skyline(_WIDTH, 22, 176, (6, 8)), blue)
    far.mist(170, 210, haze(blue, SLATE[2], 2))

    middle, tones = Layer(_WIDTH), (haze(dusk, SLATE[0], 2), haze(blue, SLATE[2], 1))
    line = skyline(_WIDTH, 23, 196, (6, -17), (16, 2))
    middle.stand(props.viaduct(8, 44, tones), 360, 222)
    hubs = []
    for x, height in ((22, 46), (236, 54), (486, 48), (606, 56)):
        middle.stand(props.windmill(height, tones), x, line[x] + 4)
        middle.stand(props.house(x, 20, 12, tones), x + 26, line[x] + 6)
        hubs.append((x, int(line[x]) + 4 - height + props.HUB_DEPTH))
    middle.land(line, tones[0], haze(*tones, 2))
    for x, pick in _spots(24, 11):
        if pick % 3:
            middle.stand(props.pine(pick, 12 + pick % 9, tones), x, line[x] + 8 + pick % 13)
    middle.mist(200, 250, haze(dusk, blue, 3))
    top = int(middle.opaque.any(axis=1).argmax())
    frames = [props.sails(step / 16, 29, tones) for step in range(16)]
    turning = {"sails": Sprite(frames, (31, 31), [(x, y - top) for x, y in hubs])}

    near, tones = Layer(_WIDTH), (haze(SLATE[0], NIGHT[3], 3), haze(SLATE[0], dusk, 6))
    line = skyline(_WIDTH, 25, 250, (6, 12))
    for x, pick in _spots(26, 17):
        near.stand(props.pine(pick, 30 + pick % 23 + (pick % 5 == 0) * 26, tones), x, line[x] + 6)
    near.land(line, tones[0])
    near.mist(238, 284, haze(SLATE[0], NIGHT[2]))
    return sky.finished() | clouds | turning | _layers(far, middle, near)


def belfry() -> dict[str, Sprite]:
    """Full night, above the clouds."""
    sky = Sky(((0, NIGHT[0]), (50, NIGHT[1]), (112, NIGHT[2]), (160, NIGHT[3]), (200, NIGHT[4])))
    sky.stars(420, 160)
    sky.moon(336, 84, 42, None)
    clouds = _clouds(
        (100, 70, 150, 12, haze(NIGHT[1], NIGHT[2]), NIGHT[3]),
        (380, 122, 190, 13, NIGHT[3], STONE[3]),
        (610, 96, 130, 10, NIGHT[2], NIGHT[4]),
        lit_from_below=False,
    )

    far, tones = Layer(_WIDTH), (haze(NIGHT[3], NIGHT[4], 5), haze(NIGHT[4], STONE[3], 5))
    far.peaks(skyline(_WIDTH, 31, 160, (8, 22), (26, 4), jagged=True), haze(NIGHT[3], NIGHT[4], 2), NIGHT[4])
    for y, width in ((182, 56), (198, 76)):
        far.land(np.full(_WIDTH, y - 4), tones[0])
        for x, pick in _spots(y, width * 2 // 3):
            far.stand(props.billow(pick, width + pick % 20, tones), x, y + pick % 8)

    middle, tones = Layer(_WIDTH), (haze(NIGHT[2], NIGHT[3], 5), NIGHT[4])
    for x, pick in _spots(33, 90):
        middle.stand(props.house(pick, 22, 36 + pick % 9, tones), x + 18, 232)
        middle.stand(props.tower(12 + pick % 3 * 3, 62 + pick // 4 % 44, tones, dome=pick % 4 == 0), x, 232)
    tones = (haze(NIGHT[3], NIGHT[4], 1), NIGHT[4])
    middle.land(np.full(_WIDTH, 228), tones[0])
    for x, pick in _spots(34, 56):
        middle.stand(props.billow(pick, 84 + pick % 26, tones), x, 238 + pick % 9)

    near, tones = Layer(_WIDTH), (NIGHT[2], haze(NIGHT[2], NIGHT[3], 6))
    for x, pick in _spots(35, 180):
        near.stand(props.tower(22, 56 + pick % 24, tones), x, 280)
    for x, pick in _spots(36, 30):
        near.stand(props.tree(pick, 16 + pick % 5, 44 + pick // 8 % 34, tones), x, 280)
    _wood(near, 37, np.full(_WIDTH, 262), 36, tones, 120)
    near.land(np.full(_WIDTH, 264), tones[0])
    return sky.finished() | clouds | _layers(far, middle, near)


def _layers(far: Layer, middle: Layer, near: Layer) -> dict[str, Sprite]:
    return far.finished("far", _FAR_WINDOW) | middle.finished("middle", _WINDOW) | near.finished("near", _WINDOW)

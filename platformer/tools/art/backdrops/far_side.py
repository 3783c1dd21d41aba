"""The three views from the far side of the hill. The beacon's crag is nearer in each."""

import numpy as np

from platformer.tools.art.backdrops import far_props, props
from platformer.tools.art.backdrops.landscape import WIDTH, cloud_bank, hill, hill_town, layers, mountain_range, spots
from platformer.tools.art.backdrops.layer import Layer, haze, skyline
from platformer.tools.art.backdrops.props import Tones
from platformer.tools.art.backdrops.sky import Sky
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, HAZE, LEAF, MAUVE, MIST, NIGHT, SLATE, STONE
from platformer.tools.art.sprites.sprite import Sprite


def _beacon_crag(layer: Layer, x: int, foot: int, height: int, tones: Tones) -> None:
    size = height // 14
    tower = Canvas(size + 4, size * 4)
    tower.rect(2, size, size, size * 3, tones[0])
    tower.rect(2, size, size // 3, size * 3, tones[1])
    tower.rect(1, size, size + 2, 2, tones[0])
    tower.fill(tower.oval(size / 2 + 2, 0, size / 2 + 1, size * 0.8) & (tower.coordinates()[1] > size // 4), tones[0])
    tower.rect(size // 2 + 1, size // 2, 2, size, tones[0])
    layer.stand(tower, x, foot - height + size * 3 // 2)
    layer.stand(far_props.crag(7, height, height, tones), x, foot)


def _snowy_pine(seed: int, height: int, tones: Tones) -> Canvas:
    pine = props.pine(seed, height, (tones[0], tones[0]))
    boughs = pine.opaque
    xs, ys = pine.coordinates()
    tier = max(4, height // 8)
    laden = (ys - abs(xs - pine.width // 2) // 3 + abs(xs % 6 - 3) * tier // 9) % tier < tier * 0.45
    pine.fill(boughs & laden, haze(*tones, 5))
    pine.fill(boughs & laden & (xs <= pine.width // 2), tones[1])
    return pine


def harbour() -> dict[str, Sprite]:
    """Past midnight, with a low moon over a green sea."""
    shallows = haze(SLATE[1], LEAF[2], 3)
    glow = haze(shallows, LEAF[4], 2)
    sky = Sky(((0, NIGHT[0]), (30, NIGHT[1]), (66, SLATE[0]), (104, haze(SLATE[0], shallows, 6)), (136, glow)))
    sky.stars(240, 100)
    sky.moon(300, 74, 25, 1)
    clouds = cloud_bank(
        (90, 72, 170, 18, SLATE[0], shallows),
        (340, 104, 190, 10, haze(SLATE[0], shallows, 6), haze(glow, FLAME[4], 2)),
        (560, 58, 150, 16, haze(NIGHT[1], SLATE[0]), MIST[0]),
        lit_from_below=False,
    )

    far, tones = Layer(WIDTH), (haze(SLATE[0], shallows, 4), shallows)
    hill_town(far, 90, 112, 76, 6, tones)
    far.rect(190, 0, WIDTH - 200, far.height, None)
    far.land(hill(90, 150, 150), tones[0])
    _beacon_crag(far, 560, 168, 56, tones)
    far_props.sea(far, 164, haze(SLATE[0], shallows, 5), glow, 240)
    for x, y, size in ((250, 168, 20), (372, 173, 28), (460, 167, 16), (660, 171, 24)):
        far.stand(far_props.ship(size, (SLATE[0], haze(glow, STONE[3], 3))), x, y)

    middle, tones = Layer(WIDTH), (haze(SLATE[0], MIST[0], 3), haze(MIST[0], shallows, 6))
    far_props.sea(middle, 222, haze(SLATE[0], shallows, 3), shallows)
    middle.stand(far_props.lighthouse(58, (tones[0], haze(shallows, STONE[3], 2))), 420, 208)
    middle.stand(props.viaduct(9, 22, tones), 510, 228)
    middle.stand(far_props.crag(3, 50, 34, tones), 420, 229)
    for x, pick in spots(41, 19, 580, 720):
        middle.stand(props.house(pick, 18 + pick % 3 * 2, 20 + pick // 8 % 16, tones), x, 226)
    middle.stand(props.viaduct(8, 10, tones), 660, 231)
    for x, y, size, furled in ((110, 230, 76, False), (270, 234, 64, True)):
        middle.stand(far_props.ship(size, tones, furled=furled), x, y)

    near, tones = Layer(WIDTH), (haze(NIGHT[1], SLATE[0], 4), haze(SLATE[0], MIST[0], 5))
    for x, size in ((150, 120), (520, 104)):
        near.stand(far_props.ship(size, tones, furled=True), x, 284)
    for x, pick in spots(43, 34, 270, 420):
        near.stand(props.house(pick, 34 + pick % 3 * 4, 30 + pick // 8 % 16, tones), x, 286)
    far_props.sea(near, 278, tones[0], MIST[0])
    for x, pick in spots(44, 26):
        near.stand(Canvas(4, 12 + pick % 9, tones[0]), x, 284)
    return sky.finished() | clouds | layers(far, middle, near)


def frost() -> dict[str, Sprite]:
    """The coldest hour, under the northern lights."""
    sky = Sky(((0, NIGHT[0]), (50, NIGHT[1]), (100, NIGHT[2]), (150, MIST[0])))
    sky.stars(330, 130)
    sky.aurora(3, 52, 40, (AFTERGLOW[0], NIGHT[4]))
    sky.aurora(8, 88, 62, (haze(LEAF[3], SLATE[2], 3), SLATE[1]))
    sky.moon(410, 36, 10, 0.35)
    clouds = cloud_bank(
        (160, 124, 170, 8, NIGHT[2], MIST[1]), (520, 116, 140, 9, NIGHT[2], MIST[1]), lit_from_below=False
    )

    far, rock = Layer(WIDTH), haze(MIST[0], NIGHT[3])
    _beacon_crag(far, 330, 184, 76, (rock, haze(rock, STONE[2])))
    mountain_range(far, 51, 186, 62, (rock, haze(rock, MIST[1], 4)), (haze(rock, STONE[2]), haze(MIST[1], STONE[3], 3)))
    far.mist(160, 200, haze(rock, MIST[1], 4))

    middle, tones = Layer(WIDTH), (haze(NIGHT[2], MIST[0]), haze(MIST[1], NIGHT[4], 3))
    snow = haze(rock, STONE[2], 3)
    line = skyline(WIDTH, 52, 210, (6, 8), (14, 2))
    for x, pick in spots(53, 9):
        if x % 240 > 120:
            middle.stand(_snowy_pine(pick, 18 + pick % 16, tones), x, line[x] + 3)
    middle.stand(far_props.big_wheel(32, tones), 300, line[300] + 4)
    middle.land(line, snow, haze(snow, STONE[3], 2))
    for x, pick in spots(54, 27):
        if x % 240 < 130:
            stripes = (haze(tones[0], AFTERGLOW[0], pick % 2 * 3), tones[1])
            middle.stand(far_props.tent(22 + pick % 4 * 4, stripes), x, line[x] + 6 + pick % 5)
    middle.land(skyline(WIDTH, 55, 238, (8, 6)), haze(snow, rock), haze(snow, STONE[3], 1))
    middle.mist(236, 280, rock)

    near, tones = Layer(WIDTH), (haze(NIGHT[1], SLATE[0], 5), haze(MIST[0], STONE[2], 3))
    line = skyline(WIDTH, 56, 274, (6, 8))
    for x, pick in spots(57, 26):
        near.stand(_snowy_pine(pick, 34 + pick % 25 + (pick % 5 == 0) * 40, tones), x, line[x] + 6)
    near.land(line, haze(*tones, 3), tones[1])
    return sky.finished() | clouds | layers(far, middle, near)


def crags() -> dict[str, Sprite]:
    """A storm overhead, and the first red of dawn under its edge."""
    ember = haze(FLAME[0], AFTERGLOW[0], 3)
    sky = Sky(
        (
            (0, NIGHT[0]),
            (36, NIGHT[1]),
            (70, MAUVE[0]),
            (104, ember),
            (130, haze(FLAME[1], AFTERGLOW[1])),
            (156, haze(FLAME[2], AFTERGLOW[2])),
        )
    )
    sky.stars(150, 70)
    sky.moon(84, 62, 11, 0.22)
    clouds = cloud_bank(
        (110, 40, 250, 30, NIGHT[1], MAUVE[1]),
        (350, 62, 220, 34, haze(NIGHT[1], MAUVE[0]), ember),
        (590, 46, 260, 32, NIGHT[1], MAUVE[1]),
        (200, 106, 170, 12, haze(MAUVE[0], ember), haze(ember, AFTERGLOW[1], 3)),
        (560, 118, 200, 14, ember, haze(ember, AFTERGLOW[1])),
        lit_from_below=True,
    )

    far, tones = Layer(WIDTH), (haze(MAUVE[1], AFTERGLOW[0], 3), haze(AFTERGLOW[0], AFTERGLOW[1], 3))
    for x, pick in spots(61, 80):
        far.stand(far_props.crag(pick, 36 + pick % 30, 30 + pick // 8 % 34, tones), x, 186)
    _beacon_crag(far, 350, 190, 112, (haze(MAUVE[1], AFTERGLOW[0], 1), tones[1]))
    far_props.sea(far, 182, tones[0], AFTERGLOW[1], 240)
    far.mist(176, 250, haze(MAUVE[1], HAZE[2], 3))

    middle, tones = Layer(WIDTH), (haze(MAUVE[0], NIGHT[3], 3), haze(MAUVE[1], AFTERGLOW[0], 2))
    for x, pick in spots(62, 120):
        middle.stand(far_props.crag(pick, 64 + pick % 30, 70 + pick // 8 % 50, tones), x, 252)
    fog = (haze(MAUVE[1], NIGHT[3], 4), haze(MAUVE[1], HAZE[2], 5))
    middle.land(np.full(WIDTH, 244), fog[0])
    for x, pick in spots(63, 80):
        middle.stand(props.billow(pick, 96 + pick % 36, fog), x, 250 + pick % 7)

    near, tones = Layer(WIDTH), (haze(NIGHT[1], MAUVE[0], 4), haze(MAUVE[0], MAUVE[1], 3))
    for x, pick in spots(64, 144):
        near.stand(far_props.crag(pick, 80 + pick % 40, 56 + pick // 8 % 50, tones), x, 298)
    line = skyline(WIDTH, 65, 286, (10, 5))
    for x, pick in spots(66, 34):
        near.stand(props.pine(pick, 22 + pick % 24, tones), x, line[x] + 4)
    near.land(line, tones[0])
    return sky.finished() | clouds | layers(far, middle, near)

"""The view from the beacon, before and after it is lit. The game stands the sprite `beacon` on the summit."""

from platformer.draft.luck import noise
from platformer.tools.art.backdrops import far_props, props
from platformer.tools.art.backdrops.layer import WINDOW, Layer, haze, skyline
from platformer.tools.art.backdrops.sky import Sky, cloud
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, HAZE, MAUVE, NIGHT, WOOD
from platformer.tools.art.screen import HEIGHT, WIDTH
from platformer.tools.art.tiles.town import moor
from platformer.tools.art.tiles.town.finishes import courses
from platformer.tools.art.tiles.town.kit import Tones, box, cover, mould
from platformer.tools.art.ui.hill import chilled, road_line

BEACON_FOOT = (372, 190)
_HORIZON = 180


def _sky(lit: bool) -> Sky:
    night = (NIGHT[0], NIGHT[0], NIGHT[1], NIGHT[2], NIGHT[3], NIGHT[4])
    dawn = (NIGHT[1], NIGHT[2], NIGHT[3], AFTERGLOW[0], AFTERGLOW[1], haze(AFTERGLOW[2], FLAME[3]))
    tones = dawn if lit else night
    sky = Sky(list(zip((0, 46, 88, 126, 154, _HORIZON), tones, strict=True)))
    sky.stars(90 if lit else 300, 80 if lit else 140)
    for x, y, width in ((130, 124, 130), (400, 140, 100), (236, 154, 80)):
        sky.paste(cloud(x, width, 9, tones[3], tones[5], lit_from_below=True), x, y)
    return sky


def _distance(lit: bool) -> Layer:
    """The town, whose every window is alight, and the ships that come home by the beacon."""
    view = Layer(WIDTH)
    far_props.sea(view, _HORIZON, *((HAZE[1], AFTERGLOW[2]) if lit else (NIGHT[1], NIGHT[3])))
    tones = (NIGHT[2], HAZE[2]) if lit else (NIGHT[2], NIGHT[4])
    line = road_line(((0, 176), (110, 170), (184, 122), (208, 122), (250, 166), (290, 204)))
    xs, ys = view.coordinates()
    shore = skyline(WIDTH, 6, 206, (12, 3))
    view.fill((ys >= line) & (ys < shore) & (xs < 300), tones[0])
    view.stand(props.tower(9, 34, tones), 196, 126)
    for y in range(134, 206, 10):
        for x in range(10 + y % 7, 280, 12):
            if line[x] + 3 < y < shore[x] and noise(x, y) % 6:
                view.stand(props.house(noise(x, y), 9, 8, tones, (1, 2)), x, y + noise(y, x) % 3)
    view.stand(far_props.lighthouse(30, (tones[0], NIGHT[4])), 294, 204)
    for x, y, size in ((70, 228, 22), (250, 234, 30), (156, 250, 44), (452, 190, 16)) if lit else ():
        view.stand(far_props.ship(size, (NIGHT[1], haze(AFTERGLOW[2], FLAME[4]))), x, y)
    windows = view.where(WINDOW)
    view.fill(windows | shifted(windows, 0, 1), FLAME[3])
    return view


def _summit() -> Layer:
    """In the colours that the fire gives it."""
    rock = Layer(WIDTH)
    x, y = BEACON_FOOT
    stone: Tones = (WOOD[1], WOOD[2], WOOD[3])
    rock.stand(moor.bent_pine(4, 4), 448, 258)
    shaft = box(rock, x - 42, y, 76, 90)
    cover(rock, shaft, courses(stone, 16, 8, lit=30))
    _, ys = rock.coordinates()
    rock.fill(shaft & rock.dither((ys - y - 14) / 50), MAUVE[0])
    for left in range(x - 48, x + 40, 11):
        mould(rock, box(rock, left + 2, y + 7, 7, 7), (WOOD[0], WOOD[1], WOOD[2]), 2)
        mould(rock, box(rock, left, y, 11, 8), (WOOD[2], WOOD[3], FLAME[3]))
    for at, foot, height in ((424, 284, 70), (318, 286, 72), (372, 300, 66), (274, 296, 52), (446, 300, 60)):
        rock.stand(far_props.crag(at, 60, height, (WOOD[0], haze(MAUVE[1], FLAME[1], 2))), at, foot)
    line = skyline(WIDTH, 4, 268, (8, 4))
    for at in range(6, 250, 13):
        rock.stand(props.pine(at, 14 + noise(at) % 20, (NIGHT[0], NIGHT[2])), at, line[at] + 4)
    rock.land(line, NIGHT[0])
    return rock


def ending_pictures() -> dict[str, Canvas]:
    summit = _summit()
    pictures = {}
    for name, lit in (("beacon-cold", False), ("beacon-warm", True)):
        view = _sky(lit)
        if lit:
            for radius in (120, 84, 54):
                view.lighten(BEACON_FOOT[0], BEACON_FOOT[1] - 56, radius, 14, FLAME[2], 2)
        view.paste(_distance(lit))
        view.paste(summit if lit else chilled(summit))
        pictures[name] = view.cropped(0, 0, WIDTH, HEIGHT)
    return pictures

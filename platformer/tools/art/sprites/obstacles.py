"""Walls that break, saws, icicles, a belt's band and the storm that chases."""

import numpy as np

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, grown, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, MAUVE, NIGHT, SLATE, STONE, WOOD, Colour
from platformer.tools.art.sprites.sprite import Sprite, outlined
from platformer.tools.art.tiles.town.kit import box, grid, mould, polar

_CRACKS = ((7, 7, 9, 3), (9, 3, 8, 0), (7, 7, 3, 8), (3, 8, 0, 6), (7, 7, 11, 10), (11, 10, 15, 9), (7, 8, 5, 14))
_ICICLE = """
    VVVVVVVVZz VVVZVVZZZz .VVZVVZZz. .VZzVVZZz. .VZ.VVZzz. .Z..VVZz.. ...VVZZz.. ...VVZz... ...VVZz...
    ...PVZr... ....RR.... ....PR.... ....YR.... ....Y..... ....Y.....
"""
_STORM_WIDTH = 96


def _cracked(art: Canvas, dark: Colour, light: Colour) -> Canvas:
    cracks = Canvas(16, 16)
    for crack in _CRACKS:
        cracks.line(*crack, dark)
    art.fill(shifted(cracks.opaque, 1, 1) & box(art, 1, 1, 14, 14), light)
    art.paste(cracks)
    return art


def _ice_wall() -> Canvas:
    art = Canvas(16, 16, SLATE[0])
    mould(art, box(art, 0, 0, 15, 15), (SLATE[2], STONE[3], STONE[4]), 2)
    xs, ys = art.coordinates()
    art.fill(art.where(STONE[3]) & art.dither((xs + ys - 10) / 14), SLATE[2])
    art.fill(box(art, 1, 1, 13, 13) & np.isin(xs + ys, (4, 5, 7)), STONE[4])
    return _cracked(art, SLATE[1], STONE[4])


def _cracked_rock() -> Canvas:
    art = Canvas(16, 16, WOOD[0])
    mould(art, box(art, 0, 0, 15, 15) & art.oval(7.5, 7.5, 9.6, 9.6), (WOOD[2], WOOD[3], WOOD[4]), 2)
    for x, y in ((3, 3), (12, 5), (9, 12), (2, 11)):
        art.rect(x, y, 2, 1, WOOD[2])
    return _cracked(art, WOOD[0], WOOD[4])


def _saw(radius: int, teeth: int, frame: int) -> Canvas:
    """White points on red, like all that hurts."""
    art = Canvas(2 * radius, 2 * radius)
    corners = []
    for tooth in range(teeth):
        turns = (tooth + frame / 4) / teeth
        corners += [polar(radius, radius, radius * 0.62, turns), polar(radius, radius, radius + 0.5, turns + 1 / teeth)]
    art.fill(art.polygon(corners), STONE[4])
    for share, colour in ((0.66, STONE[3]), (0.54, FLAME[0]), (0.44, FLAME[1]), (0.2, NIGHT[0])):
        art.fill(art.oval(radius, radius, radius * share, radius * share), colour)
    for half in (0, 0.5):
        x, y = polar(radius, radius, radius * 0.36, half + frame / 8)
        art.dot(int(x), int(y), FLAME[4])
    return outlined(art)


def _belt(frame: int) -> Canvas:
    """Arrows that move a pixel to the right each frame."""
    art = Canvas(16, 7, WOOD[0])
    for x in range(frame - 8, 16, 8):
        art.paste(grid("Ro... .Ro.. ..oy. .Ro.. Ro..."), x, 1)
    art.rect(0, 0, 16, 1, FLAME[3])
    return art


def _storm(frame: int) -> Canvas:
    """Its rolling edge, which repeats sideways. Behind it all is the darkest night."""
    art = Canvas(3 * _STORM_WIDTH, 56)
    _, ys = art.coordinates()
    rows = ((17, MAUVE[1], AFTERGLOW[1]), (28, NIGHT[1], AFTERGLOW[0]), (41, NIGHT[0], NIGHT[3]))
    for row, (top, body, rim) in enumerate(rows):
        bank = ys > top + 4
        for puff in range(15):
            x, y = polar(puff * 19.2 + row * 9, top, 2.5, frame / 8 + noise(puff % 5, row) % 8 / 8)
            radius = 8 + noise(row, puff % 5) % 6
            bank |= art.oval(x, y, radius + 1, radius) | art.oval(x, y + 6, radius, radius)
        bank = np.logical_or.accumulate(bank)
        art.fill(grown(bank), NIGHT[0])
        art.fill(bank, body)
        art.fill(bank & ~shifted(bank, 0, 5) & art.dither(0.5), rim)
        art.fill(bank & ~shifted(bank, 0, 2), rim)
    if frame in (2, 3):
        for ends in ((130, 20, 136, 28), (136, 28, 132, 31), (132, 31, 141, 43)):
            art.line(*ends, FLAME[4] if frame == 2 else NIGHT[4])
    return art.cropped(_STORM_WIDTH, 0, _STORM_WIDTH, art.height)


def sprites() -> dict[str, Sprite]:
    icicle = outlined(grid(_ICICLE)).cropped(0, 1, 12, 16)
    return {
        "breakable_ice": Sprite([_ice_wall()]),
        "breakable_rock": Sprite([_cracked_rock()]),
        "saw": Sprite.centred([_saw(8, 8, frame) for frame in range(4)]),
        "saw_large": Sprite.centred([_saw(16, 12, frame) for frame in range(4)]),
        "icicle": Sprite([icicle, icicle.cropped(0, 0, 12, 4).cropped(0, 0, 12, 16)], (6, 0)),
        "belt": Sprite([_belt(frame) for frame in range(8)]),
        "storm": Sprite([_storm(frame) for frame in range(8)], (0, 14)),
    }

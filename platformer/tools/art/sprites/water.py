"""Water to swim in, and what floats on it or rises through it."""

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import FLAME, MIST, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.sprites.effects import WEATHER_TILE
from platformer.tools.art.sprites.sprite import Sprite
from platformer.tools.art.tiles.town.kit import box, cover, grid, polar

_BUBBLES = """
    .....  .....  .ZZZ.  Z...Z
    .....  ..Z..  ZV..Z  .....
    ..V..  .V.Z.  Z...Z  .....
    .....  ..Z..  Z...Z  .....
    .....  .....  .ZZZ.  Z...Z
"""
_SWELL = "11000000011111222222222221111111"
"""How low the surface lies at each x."""


def _surface(frame: int) -> Canvas:
    """A broken, rolling line, so that it is not taken for a floor."""
    art = Canvas(len(_SWELL), 8)
    for x in range(art.width):
        top = int(_SWELL[(x - 4 * frame) % art.width])
        art.rect(x, top, 1, 4 - top // 2, SLATE[1])
        art.rect(x, top, 1, 2 - top // 2, SLATE[2])
        if top == 0:
            art.dot(x, 0, STONE[4])
    for x, y, length in ((3, 5, 6), (19, 7, 4)):
        art.rect(x + abs(frame - 4), y, length, 1, SLATE[2])
    return art


def _splash(age: int) -> Canvas:
    """A crown that rises and breaks into drops."""
    art = Canvas(28, 20)
    height, spread = (7, 12, 10, 5, 2, 0)[age], 4 + 1.5 * age
    for side in (-1, 1):
        foot = 14 + side * spread
        art.fill(art.polygon([(14 + side * age, 20), (foot + side * 2, 20 - height), (foot, 20)]), SLATE[2])
    art.fill(art.polygon([(11, 20), (14, 20 - (4, 7, 13, 11, 6, 2)[age]), (17, 20)]), SLATE[2])
    art.fill(art.opaque & ~shifted(art.opaque, 0, 3), STONE[4])
    for drop in range(6 if age else 0):
        x, y = polar(14, 17 + age * age * 0.35, 7 + age * 2.2 + noise(drop) % 3, 0.625 + drop * 0.05)
        art.rect(int(x), int(y), 1 + (age < 4), 1 + (age < 3), STONE[4] if drop % 2 else SLATE[2])
    return art


def _current() -> Canvas:
    """Flowing to the right."""
    art = Canvas(WEATHER_TILE, WEATHER_TILE)
    for streak in range(21):
        length, y = 7 + noise(streak) % 10, 2 + streak * 6
        for x in (streak * 49 % WEATHER_TILE, streak * 49 % WEATHER_TILE - WEATHER_TILE):
            art.rect(x, y + 1, length, 1, MIST[1])
            art.rect(x + length, y, length // 2, 1, SLATE[2])
            if streak % 3 == 0:
                art.paste(grid("Z.. .Z. ..V .Z. Z.."), x + length * 3 // 2, y - 2)
    return art


def _boat() -> Canvas:
    """Its gunwale is the top of the mover. All but 16 px at each end repeats."""
    art = Canvas(48, 16)
    hull = art.polygon([(0, 0), (48, 0), (46, 6), (42, 11), (36, 15), (11, 15), (5, 11), (1, 5)])
    strakes = Canvas(16, 16, WOOD[2])
    for y, height, colour in ((1, 1, WOOD[4]), (2, 1, WOOD[1]), (3, 3, FLAME[1]), (6, 1, FLAME[0]), (7, 1, WOOD[3])):
        strakes.rect(0, y, 16, height, colour)
    for y, joint in ((9, 4), (12, 11)):
        strakes.rect(0, y, 16, 1, WOOD[1])
        strakes.rect(joint, y, 1, 3, WOOD[1])
    cover(art, hull, strakes)
    art.fill(hull & ~(shifted(hull, 1, 0) & shifted(hull, -1, 0) & shifted(hull, 0, -1)), NIGHT[0])
    art.fill(box(art, 0, 0, 48, 1), FLAME[4])
    art.paste(grid(".VV. VVkV .VV."), 39, 3)
    art.paste(grid(".VRV. Va.aV R...R Va.aV .VRV."), 7, 4)
    return art


def sprites() -> dict[str, Sprite]:
    rows = _BUBBLES.split()
    return {
        "water_surface": Sprite([_surface(frame) for frame in range(8)], (0, 2)),
        "water_body": Sprite([Canvas(16, 16, SLATE[1])]),
        "water_splash": Sprite.standing([_splash(age) for age in range(6)]),
        "bubble": Sprite.centred([grid(" ".join(rows[size::4])) for size in range(4)]),
        "current": Sprite([_current()]),
        "boat": Sprite([_boat()]),
    }

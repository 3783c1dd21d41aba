"""The flame, particles, weather and the pointer."""

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, grown, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, NIGHT, SLATE, STONE, WOOD, Colour
from platformer.tools.art.sprites.sprite import Sprite, outlined

_FIRE = {"R": FLAME[1], "O": FLAME[2], "y": FLAME[3], "W": FLAME[4], "s": STONE[2], "r": FLAME[0]}
_FLAMES = """
    .......  .......  .......  .......  .......  .......  .......  .......  .......  ...R...  ..R....  ....R..
    .......  ....s..  ..s....  .......  .......  .......  .......  .......  .......  ...O...  ...O...  .......
    ...s...  .......  .......  .......  .......  .......  ...R...  ..R....  .......  ..OO...  ...OO..  ..RO...
    .......  ...s...  ....s..  .......  .......  .......  ...O...  ...O...  ...OR..  ..OyO..  ..OyOR.  ..OOO..
    ....s..  .......  ...s...  .......  ...R...  .......  ..OyO..  ..OOO..  ..OyO..  .OyyyO.  .ROyyO.  .OyyOR.
    ...s...  ..s....  .......  ...R...  ...O...  ..RO...  ..yWy..  ..yyy..  ..yWy..  .OyWyO.  .OyWyO.  .OyWyO.
    .......  ...s...  ...s...  ..ROR..  ..ROR..  ..OOR..  ..yWy..  ..yWy..  ..yWy..  .OWWWO.  .OyWWO.  .OWWyO.
    ...r...  ...R...  ...r...  ..OyO..  ..OyO..  ..OyO..  ..OWO..  ..OWO..  ..OWO..  ..yWy..  ..yWy..  ..yWy..
"""
_TWINKLES = (
    "...a... ...a... ..aWa.. aaWWWaa ..aWa.. ...a... ...a...",
    "....... ...a... ...W... .aWWWa. ...W... ...a... .......",
    "....... ....... ...a... ..aWa.. ...a... ....... .......",
    "....... ....... ....... ...a... ....... ....... .......",
)
_ARROWS = (
    "...a... ...aa.. ...aaa. ...aaaa ...aaa. ...aa.. ...a...",
    "....... ......a .....aa ....aaa ...aaaa ..aaaaa .aaaaaa",
)
_POINTER_ICONS = (
    "...I... .IIIII. IIIIIII .IaaaI. .IaaaI. .IaaaI. ..III.. ...I...",
    "..III.. .IaaaI. IaaaaaI IaaaaaI IaaaaaI IaaaaaI IaaaaaI IaaaaaI",
)
WEATHER_TILE = 128


def _flames() -> list[Canvas]:
    """Three flickers of each size: dead, guttering, low and full."""
    flames = Canvas.from_grids(_FLAMES, 12, _FIRE)
    for flame in flames[3:]:
        # A red edge keeps it clear against the sunset.
        flame.fill(grown(flame.opaque & ~flame.where(FLAME[1])) & ~flame.opaque, FLAME[1])
    return flames


def _puff(radii: tuple[float, ...], light: Colour, shade: Colour) -> Sprite:
    """A ball that swells, and is then eaten away from below."""
    frames = []
    for age, radius in enumerate(radii):
        art = Canvas(11, 11)
        ball = art.oval(5.5, 5.5, radius, radius)
        art.fill(ball, shade)
        art.fill(ball & shifted(ball, 0, -1) & shifted(ball, -1, -1), light)
        if age > 1:
            art.fill(art.oval(6, 5.5 + radius * (1.6 - age * 0.3), radius, radius * 0.9), None)
        frames.append(art)
    return Sprite.centred(frames)


def _twinkle(edge: Colour, core: Colour) -> Sprite:
    return Sprite.centred([Canvas.from_grid(grid, {"a": edge, "W": core}) for grid in _TWINKLES])


def _chip(grid: str, light: Colour, shade: Colour) -> Sprite:
    """A scrap that turns over as it falls."""
    art = Canvas.from_grid(grid, {"a": light, "b": shade})
    return Sprite.centred([art.turned(quarter) for quarter in range(8)])


def _ring(radii: tuple[int, ...], colours: tuple[Colour, ...]) -> Sprite:
    frames = []
    size = 2 * radii[-1] + 2
    for age, radius in enumerate(radii):
        art = Canvas(size, size)
        inner = radius - max(1, 3 - age)
        ring = art.oval(size / 2, size / 2, radius, radius) & ~art.oval(size / 2, size / 2, inner, inner)
        art.fill(ring & art.dither(2.2 - 2.2 * age / len(radii)), colours[age * len(colours) // len(radii)])
        frames.append(art)
    return Sprite.centred(frames)


def _wrapped(art: Canvas) -> Canvas:
    """A double-sized drawing folded onto one weather tile, so that strokes over the edge repeat without a seam."""
    tile = Canvas(WEATHER_TILE, WEATHER_TILE)
    for x in (0, -WEATHER_TILE):
        for y in (0, -WEATHER_TILE):
            tile.paste(art, x, y)
    return tile


def _rain() -> Canvas:
    art = Canvas(2 * WEATHER_TILE, 2 * WEATHER_TILE)
    for drop in range(96):
        x, y = drop * 4 % WEATHER_TILE + noise(drop, 1) % 4, noise(drop, 2) % WEATHER_TILE
        art.rect(x, y, 1, 5 + drop % 4, SLATE[1] if drop % 3 else SLATE[2])
        art.rect(x, y + 5 + drop % 4, 1, 2, SLATE[2] if drop % 3 else STONE[4])
    return _wrapped(art)


def _specks(count: int, grids: tuple[str, ...]) -> Canvas:
    """A weather tile of flakes or drops."""
    art = Canvas(2 * WEATHER_TILE, 2 * WEATHER_TILE)
    for speck in range(count):
        picture = Canvas.from_grid(grids[speck % len(grids)], {"a": STONE[4], "b": STONE[3], "c": SLATE[2]})
        art.paste(picture, noise(speck, count) % WEATHER_TILE, speck * WEATHER_TILE // count)
    return _wrapped(art)


def _wind() -> list[Canvas]:
    """Blowing to the right, then the few motes that mark the place between gusts."""
    gust, lull = Canvas(2 * WEATHER_TILE, 2 * WEATHER_TILE), Canvas(WEATHER_TILE, WEATHER_TILE)
    curl = Canvas.from_grid(".aaa. a...a a...a .a..a ....a aaaa.", {"a": STONE[4]})
    for streak in range(16):
        x, y = streak * 49 % WEATHER_TILE + noise(streak, 3) % 16, 6 + streak * 8 + noise(streak, 4) % 4
        length = 10 + noise(streak, 5) % 14
        gust.rect(x, y + 1, 3, 1, STONE[2])
        gust.rect(x + 5, y + 1, length // 2, 1, STONE[2])
        gust.rect(x + 5 + length // 2, y, length, 1, STONE[3])
        if streak % 4 == 0:
            gust.paste(curl, x + 5 + length // 2 + length, y - 5)
        elif streak % 4 == 2:
            gust.paste(Canvas.from_grid(".aa aab", {"a": LEAF[4], "b": LEAF[3]}), x + 50, y + 3)
        lull.rect(x % WEATHER_TILE, y % WEATHER_TILE, 3, 1, STONE[2])
    return [_wrapped(gust), lull]


def _rain_cloud() -> Canvas:
    """Its middle repeats, like a lift's."""
    art = Canvas(64, 24)
    for x, y, radius in ((9, 15, 7), (56, 15, 7), (16, 11, 9), (48, 11, 9), (32, 10, 10), (24, 16, 7), (40, 16, 7)):
        ball = art.oval(x, y, radius + 2, radius)
        art.fill(ball, STONE[0])
        art.fill(ball & shifted(ball, 0, -3), STONE[1])
        art.fill(ball & ~shifted(ball, 1, 2) & art.dither(0.5), STONE[2])
    return art


def _pointer() -> dict[str, Sprite]:
    straight, slanted = (Canvas.from_grid(grid, {"a": FLAME[3]}) for grid in _ARROWS)
    lantern, gate = _POINTER_ICONS
    icons = ((lantern, SLATE[1]), (lantern, FLAME[3]), (gate, FLAME[3]))
    return {
        "pointer_arrow": Sprite.centred(
            [outlined(arrow.turned(quarter)) for quarter in range(4) for arrow in (straight, slanted)]
        ),
        "pointer_icon": Sprite.centred(
            [outlined(Canvas.from_grid(grid, {"I": STONE[3], "a": glass})) for grid, glass in icons]
        ),
    }


def sprites() -> dict[str, Sprite]:
    embers = ("yy yy", "W. ..", "y. ..", "O. ..", "R. ..")
    splashes = ("..... ..a.. .aaa.", ".a.a. a...a .....", "a...a ..... .....")
    return _pointer() | {
        "flame": Sprite(_flames(), (3, 8)),
        "dust": _puff((1.5, 2.5, 2.5, 2.2, 1.6), STONE[3], STONE[2]),
        "cloud": _puff((2.5, 4, 4.5, 4.2, 3.5), STONE[4], STONE[3]),
        "smoke": _puff((1.5, 2.5, 3, 3, 2.5), STONE[2], STONE[1]),
        "ember": Sprite.centred([Canvas.from_grid(grid, _FIRE) for grid in embers]),
        "spark": _twinkle(FLAME[3], FLAME[4]),
        "frost": _twinkle(SLATE[2], STONE[4]),
        "moth_dust": _twinkle(LEAF[4], FLAME[4]),
        "straw": _chip("a.. .a. ..b", FLAME[3], WOOD[3]),
        "shard": _chip("aaa. aabb .bb. ....", AFTERGLOW[2], MAUVE[1]),
        "ice_shard": _chip("a... aab. abb. .b..", STONE[4], SLATE[2]),
        "stone_shard": _chip(".aa. aaab abbb .bb.", STONE[3], STONE[1]),
        "rock_shard": _chip(".aa. aaab abbb .bb.", WOOD[4], WOOD[2]),
        "down": _chip(".aa aab b..", STONE[4], STONE[3]),
        "wisp": Sprite.centred([outlined(_twinkle(FLAME[3], FLAME[4]).frames[0], colour=FLAME[1])]),
        "warm_ring": _ring((7, 14, 20, 25, 28, 30, 31), (FLAME[4], FLAME[3], FLAME[2])),
        "cold_ring": _ring((5, 9, 12, 14, 15), (STONE[4], SLATE[2], NIGHT[4])),
        "rain": Sprite([_rain()]),
        "rain_cloud": Sprite([_rain_cloud()]),
        "splash": Sprite.standing([Canvas.from_grid(grid, {"a": SLATE[2]}) for grid in splashes]),
        "wind": Sprite(_wind()),
        "snow": Sprite([_specks(44, ("b", "b", "a")), _specks(13, ("aa ab", ".b. bab .b."))]),
        "spray": Sprite([_specks(26, ("cc", "c")), _specks(9, ("..ab cc..", "c.ba"))]),
    }

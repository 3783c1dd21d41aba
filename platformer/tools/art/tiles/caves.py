"""What is found underground. Mushroom caps are in the pane colours, so that a lantern makes them glow."""

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, grown, shifted
from platformer.tools.art.palette import MIST, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles.style import Place, Prop, props
from platformer.tools.art.tiles.town.finishes import boards
from platformer.tools.art.tiles.town.kit import IRON, TIMBER, Tones, arch, box, cover, grid, mould, polar

_GLOWCAPS = grid(
    """
    ...zzzz......... ..zWWZWz........ .zWZWWWwz....... .zwwwwwwz..zzz.. ....ut....zWZwz.
    .zz.ut....zwwwz. zWwzut......u... .u..ut.....ut... .t.uutt....ut...
    """
)


def _crystals(tones: Tones, seed: int) -> Canvas:
    picture = Canvas(30, 28)
    for index, (turns, length) in enumerate(((0.6, 11), (0.9, 11), (0.68, 15), (0.8, 17))):
        tip, shoulder = (polar(15, 25, length + noise(seed, index) % 3 - back, turns) for back in (0, 3))
        sides = [(polar(*shoulder, side, turns + 0.25), polar(15, 25, side, turns + 0.25)) for side in (-2.4, 2.4)]
        crystal = picture.polygon([tip, *sides[0], *sides[1][::-1]])
        picture.fill(grown(crystal), NIGHT[0])
        mould(picture, crystal, (SLATE[0], MIST[0], SLATE[1]))
    mould(picture, picture.polygon([(5, 24), (11, 20), (16, 22), (23, 20), (26, 24), (16, 28)]), tones)
    return picture


def _hollow(tones: Tones, columns: int, rows: int) -> Canvas:
    """A side passage, going off into the dark."""
    picture = Canvas(columns * TILE, rows * TILE)
    x, y = picture.width / 2, picture.height / 2
    corners = [polar(0, 0, 0.72 + noise(columns, side) % 5 / 20, side / 11) for side in range(11)]
    mouth = picture.polygon((x + dx * x, y + dy * y) for dx, dy in corners)
    picture.fill(shifted(mouth, 1, 1) & picture.dither(0.5), tones[2])
    picture.fill(mouth, tones[0])
    picture.fill(mouth & ~shifted(mouth, -3, -6) & picture.dither(0.5), tones[1])
    return picture


def _pit_props() -> Canvas:
    """Timbers round the mouth of an old working."""
    picture = Canvas(44, 46)
    picture.fill(arch(picture, 5, 5, 34, 41), NIGHT[1])
    picture.fill(arch(picture, 12, 16, 20, 30), NIGHT[0])
    shaded = (WOOD[0], WOOD[1], WOOD[1])
    for left, right in ((2, 7), (42, 37)):
        mould(picture, picture.polygon([(left, 46), (right, 46), (right, 16), (22, 6), (22, 0), (left, 13)]), shaded)
    picture.paste(grid(".s. .s. sss sWs sws sss"), 21, 6)
    return picture


def _tun() -> Canvas:
    """A great cask, seen from its end."""
    picture = Canvas(32, 32)
    mould(picture, picture.polygon([(2, 32), (6, 22), (26, 22), (30, 32)]), IRON)
    mould(picture, picture.oval(16, 15, 15, 15), TIMBER, 2)
    picture.fill(picture.oval(16, 15, 12, 12), STONE[0])
    cover(picture, picture.oval(16, 15, 10.5, 10.5), boards(TIMBER, upright=True))
    mould(picture, box(picture, 14, 19, 4, 4), (WOOD[0], WOOD[2], WOOD[3]))
    return picture


def cave_props(tones: Tones, tuns: int = 0) -> list[Prop]:
    """`tuns` is the weight of wine casks."""
    return [
        *props(Place.CAVE, 3, crystals=_crystals(tones, 1), hollow=_hollow(tones, 3, 2)),
        *props(Place.CAVE, deep_hollow=_hollow(tones, 4, 3), geode=_crystals(tones, 2).mirrored()),
        *props(Place.CAVE_FLOOR, 8, glowcaps=_GLOWCAPS),
        *props(Place.CAVE_FLOOR, 1, pit_props=_pit_props()),
        *props(Place.CAVE_FLOOR, tuns, tun=_tun()),
    ]

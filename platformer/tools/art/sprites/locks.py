"""Crates, and the doors, keys and plates that a colour joins. Each colour also has a mark of its own."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.sprites.sprite import Sprite, outlined
from platformer.tools.art.tiles.town.finishes import boards
from platformer.tools.art.tiles.town.kit import PALE_STONE, Tones, box, cover, mould

_COLOURS: dict[str, tuple[Tones, str]] = {
    "red": ((FLAME[0], FLAME[1], AFTERGLOW[2]), ".##.##. ####### ####### ####### .#####. ..###.. ...#..."),
    "blue": ((SLATE[1], SLATE[2], STONE[4]), "...#... ..###.. .#####. ####### .#####. ..###.. ...#..."),
    "gold": ((FLAME[2], FLAME[3], FLAME[4]), "#..#..# #..#..# ##.#.## ####### ####### ####### ......."),
    "green": ((LEAF[2], LEAF[3], LEAF[4]), "..###.. ..###.. ####### ####### ####### ..###.. ..###.."),
}
"""A heart, a diamond, a crown and a cross."""
_STEEL: Tones = (STONE[2], STONE[3], STONE[4])
_PINE: Tones = (WOOD[2], WOOD[3], WOOD[4])


def _mark(tones: Tones, grid: str) -> Canvas:
    mark = Canvas.from_grid(grid, {"#": tones[1]})
    _, ys = mark.coordinates()
    shape = mark.opaque
    mark.fill(shape & (ys < 2), tones[2])
    mark.fill(shape & (ys > 4), tones[0])
    return mark


def _crate(size: int, corners: Tones) -> Canvas:
    art = Canvas(size, size, NIGHT[0])
    xs, ys = art.coordinates()
    mould(art, box(art, 1, 0, size - 2, size - 1), _PINE)
    art.rect(3, 3, size - 6, size - 7, WOOD[1])
    panel = box(art, 4, 4, size - 7, size - 8)
    art.fill(panel & (xs % 4 < 3), WOOD[2])
    art.fill(panel & (abs(xs + ys - size + 1) < 2 + size // 32), WOOD[3])
    art.fill(panel & (xs + ys == size - 2 - size // 32), WOOD[4])
    for x in (1, size - 4):
        for y in (0, size - 4):
            mould(art, box(art, x, y, 3, 3), corners)
    art.rect(1, 0, size - 2, 1, FLAME[4])
    return art


def _door(tones: Tones) -> Canvas:
    """A sluice gate. All but its 4 px border repeats."""
    art = Canvas(16, 24, NIGHT[0])
    cover(art, box(art, 4, 0, 8, 24), boards((WOOD[0], WOOD[2], WOOD[3]), upright=False, size=16))
    for x in (1, 12):
        art.rect(x, 0, 3, 23, tones[1])
        art.rect(x + 2, 0, 1, 23, tones[0])
        for y in (7, 15):
            art.dot(x + 1, y, tones[2])
    for y in (0, 20):
        mould(art, box(art, 1, y, 14, 3), _STEEL)
    return art


def _badge(mark: Canvas, tones: Tones, keyhole: bool) -> Canvas:
    """The door's lock. Under its mark is a keyhole, or an arrow down onto a plate."""
    art = Canvas(12, 19)
    mould(art, box(art, 0, 0, 12, 19), tones)
    art.rect(1, 1, 10, 9, NIGHT[0])
    art.paste(mark, 2, 2)
    hint = ".####. .####. .####. ..##.. ..##.. .####." if keyhole else "..##.. ###### .####. ..##.. ...... ######"
    art.paste(Canvas.from_grid(hint, {"#": NIGHT[0]}), 3, 11)
    return outlined(art)


def _key(mark: Canvas, tones: Tones, glint: bool) -> Canvas:
    art = Canvas(16, 7)
    shaft = Canvas.from_grid("lllllllllb bbbbbbbbbs .....b.bs. .....s.ss.", dict(zip("sbl", tones, strict=True)))
    art.paste(shaft, 6, 3)
    art.paste(mark)
    if glint:
        art.line(2, 4, 4, 2, FLAME[4])
        art.rect(10, 3, 2, 2, FLAME[4])
    return outlined(art)


def _plate(mark: Canvas, tones: Tones, down: bool) -> Canvas:
    """Its mark is on a plaque that hangs over the edge of the floor, where a crate does not hide it."""
    art = Canvas(18, 16)
    top = 4 if down else 1
    mould(art, box(art, 2, top, 14, 6 - top), (tones[1], tones[2], tones[2]) if down else tones)
    mould(art, box(art, 1, 5, 16, 2), PALE_STONE)
    art.rect(5, 7, 9, 8, tones[2] if down else NIGHT[0])
    art.paste(mark.recoloured(dict.fromkeys(tones, NIGHT[1])) if down else mark, 6, 7)
    art.outline(NIGHT[0])
    return art


def sprites() -> dict[str, Sprite]:
    made = {"crate": Sprite([_crate(16, _STEEL)]), "crate_large": Sprite([_crate(32, _STEEL)])}
    for colour, (tones, grid) in _COLOURS.items():
        mark = _mark(tones, grid)
        crate = _crate(16, tones)
        crate.paste(outlined(mark), 4, 3)
        made |= {
            f"crate_{colour}": Sprite([crate]),
            f"door_{colour}": Sprite([_door(tones)]),
            f"lock_{colour}": Sprite.centred([_badge(mark, tones, keyhole) for keyhole in (True, False)]),
            f"key_{colour}": Sprite.centred([_key(mark, tones, glint) for glint in (False, True)]),
            f"switch_{colour}": Sprite([_plate(mark, tones, down) for down in (False, True)], (9, 7)),
        }
    return made

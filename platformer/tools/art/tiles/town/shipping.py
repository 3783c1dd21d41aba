"""Boats, cranes and fishing gear."""

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import FLAME, LEAF, MAUVE, NIGHT, PANE, STONE, WOOD
from platformer.tools.art.tiles.town import machinery, wares
from platformer.tools.art.tiles.town.finishes import boards
from platformer.tools.art.tiles.town.kit import TIMBER, Tones, arch, box, cover, grid, mould, sag

BOLLARD = grid(".utttsk. utttssks .ksssk.. ..tssk.. .dccbba. .cbbbaa. ..tssk.. .ttsssk.")
ANCHOR = grid(
    """
    ......tts...... .....t...s..... ......tss...... ..cbbbbbbbba... ......ts....... ......ts.......
    ......ts....... .u....ts.....t. utt...ts....tss .ts...ts....ss. .tss..ts...tss. ..tss.tss.tss..
    ...ttsttstss... .....tssss.....
    """
)
GULL = grid("......uv.. .....uvkoo .....uuu.. s.tttuuu.. .sttttuu.. ...tuuu... ....c.c... ....c.c...")
FISH = grid("..a.. ..a.. .t.t. ..t.. .tuz. .tuz. .tuz. .tkz. ..t..")
BUOY = grid("...s... ..sts.. ..rRr.. .rRRrr. uvuuttt uuutttt .rRrrr. ..rrr..")
COIL = grid("...cdcb.... .cdbaabcb.. .bcdccbba.. cdbbbbbbcb. bcdcdcbba.c .bbbbbaa.cb")
SHELLS = grid("..p......... pppPp...u... .pPp...uvut. .p.p..tututt")


def net(columns: int, depth: int) -> Canvas:
    """Hung from both ends, with cork floats along its top."""
    picture = Canvas(columns * TILE, depth + 8)
    xs, ys = picture.coordinates()
    for x in range(picture.width):
        top = sag(x, picture.width, 4)
        cloth = (xs == x) & (ys >= top) & (ys <= depth // 2 + sag(x, picture.width, depth // 2 + 4))
        picture.fill(cloth & (((xs + ys) % 4 == 0) | ((xs - ys) % 4 == 0)), STONE[2])
        picture.dot(x, top, WOOD[2])
    for x in range(5, picture.width - 4, 9):
        picture.paste(grid("oR Rr" if x % 2 else "dc cb"), x, sag(x, picture.width, 4))
    return picture


def fish_line(columns: int) -> Canvas:
    picture = Canvas(columns * TILE, TILE)
    for x in range(picture.width):
        picture.dot(x, sag(x, picture.width, 4), WOOD[1])
    for x in range(5, picture.width - 8, 7):
        picture.paste(FISH, x, sag(x + 2, picture.width, 4) - noise(x) % 2)
    return picture


def lobster_pots() -> Canvas:
    picture = Canvas(28, 20)
    xs, ys = picture.coordinates()
    for x, y in ((7, 0), (0, 10), (14, 10)):
        pot = arch(picture, x, y, 13, 10)
        mould(picture, pot, TIMBER)
        inside = picture.where(TIMBER[1]) & pot
        picture.fill(inside, NIGHT[1])
        picture.fill(inside & (((xs - x) % 3 == 0) | (ys % 3 == 0)), WOOD[2])
    return picture


def hull(width: int, height: int, paint: Tones) -> Canvas:
    """Its rail dips in the middle, so that it is not taken for a floor."""
    picture = Canvas(width, height)
    _, ys = picture.coordinates()
    shape = picture.oval(width / 2, 0, width / 2, height + 2)
    for x in range(width):
        down = ys[:, x] - sag(x, width, height // 3)
        for rows, colour in (
            (down >= 0, WOOD[1]),
            ((down > 0) & (down % 3 == 0), WOOD[0]),
            ((down > 0) & (down < 5), paint[1]),
            (down == 1, paint[2]),
            (down == 0, WOOD[2]),
        ):
            picture.pixels[rows & shape[:, x], x] = (*colour, 255)
    return picture


def rowing_boat(paint: Tones) -> Canvas:
    picture = Canvas(44, 22)
    picture.line(8, 0, 26, 14, WOOD[2])
    picture.line(8, 0, 12, 3, WOOD[2], 3)
    for x in (10, 30):
        mould(picture, box(picture, x, 17, 4, 5), TIMBER)
    picture.paste(hull(44, 12, paint), 0, 8)
    return picture


def ship(paint: Tones) -> Canvas:
    """A two-master with tan sails."""
    picture = Canvas(9 * TILE, 9 * TILE)
    xs, ys = picture.coordinates()
    for ends in ((84, 6, 143, 104), (84, 6, 44, 30), (44, 30, 8, 112), (84, 40, 100, 120), (44, 60, 30, 120)):
        picture.line(*ends, NIGHT[1])
    cloth = (WOOD[1], FLAME[0], WOOD[2])
    for corners in (
        ((82, 34), (56, 18), (49, 100), (82, 106)),
        ((42, 56), (22, 42), (12, 98), (42, 104)),
        ((90, 22), (134, 100), (108, 98), (90, 104), (95, 64)),
    ):
        sail = picture.polygon(corners)
        mould(picture, sail, cloth, 3)
        picture.fill(sail & (((xs + ys // 14) % 7 == 0) | (ys % 30 == 22) & (xs % 3 == 0)), cloth[0])
    for x, top in ((83, 2), (43, 26)):
        mould(picture, box(picture, x, top, 3, 124 - top), TIMBER)
        picture.paste(grid("zzZz... zzzzzzz zzx...."), x + 3, top)
    picture.line(120, 116, 143, 104, WOOD[1], 2)
    picture.paste(hull(128, 32, paint), 4, 112)
    for x in range(32, 112, 18):
        y = 121 + sag(x - 4, 128, 10)
        picture.fill(picture.oval(x, y, 3.5, 3.5), WOOD[2])
        picture.fill(picture.oval(x, y, 2.4, 2.4), PANE[0])
    return picture


def crane() -> Canvas:
    picture = Canvas(64, 80)
    picture.line(12, 6, 54, 4, NIGHT[1])
    for corners in (
        ((9, 4), (15, 4), (16, 80), (8, 80)),
        ((12, 52), (54, 1), (58, 4), (14, 58)),
        ((0, 80), (10, 54), (12, 60), (4, 80)),
        ((26, 80), (14, 56), (13, 62), (22, 80)),
    ):
        mould(picture, picture.polygon(corners), TIMBER, 2)
    picture.paste(machinery.spoked_wheel(8, 6), 4, 56)
    picture.paste(machinery.chain(25, wares.BARREL), 50, 7)
    picture.paste(machinery.spoked_wheel(4, 4), 51, 1)
    return picture


def kelp(seed: int, rows: int) -> Canvas:
    picture = Canvas(TILE, rows * TILE)
    for index, x in enumerate((3, 8, 12)):
        for rise in range(picture.height - noise(seed, index) % (picture.height // 2)):
            sway = int("0011122221110000"[(rise + 5 * index) % 16])
            picture.rect(x + sway - 1, picture.height - 1 - rise, 1 + (rise % 6 < 4), 1, LEAF[1 + index % 2])
    return picture


def ships_wheel() -> Canvas:
    picture = Canvas(27, 27)
    for ends in ((0, 13, 26, 13), (13, 0, 13, 26), (4, 4, 22, 22), (22, 4, 4, 22)):
        picture.line(*ends, WOOD[2])
    mould(picture, picture.oval(13.5, 13.5, 10, 10) & ~picture.oval(13.5, 13.5, 7, 7), TIMBER)
    mould(picture, picture.oval(13.5, 13.5, 3, 3), (WOOD[1], WOOD[2], WOOD[3]))
    return picture


def mooring_posts() -> Canvas:
    picture = Canvas(16, 30)
    for x, top in ((8, 14), (2, 8)):
        cover(picture, box(picture, x, top, 6, 30), boards(TIMBER, upright=True))
        picture.rect(x, top, 5, 1, MAUVE[1])
    picture.paste(grid("cbcbcbcbcbba bcbcbcbcbbaa"), 2, 19)
    picture.paste(GULL, 0, 0)
    return picture

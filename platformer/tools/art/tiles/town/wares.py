"""Things that the townsfolk leave about, and what they string across the street."""

from collections.abc import Sequence

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, NIGHT, SLATE, STONE, WOOD, Colour
from platformer.tools.art.tiles.town.finishes import boards, courses, scales
from platformer.tools.art.tiles.town.kit import GREY, PLUM, TIMBER, Tones, arch, box, cover, grid, mould, sag
from platformer.tools.art.tiles.town.machinery import spoked_wheel

BARREL = grid(
    """
    ..abbbbba.. .abcbbbbaa. .stttssssk. abcbbabbaaa abcbbabbaaa bccbbabbbaa bccbbabbbaa
    abcbbabbaaa abcbbabbaaa .stttssssk. .abcbabbaa. ..abbbbaa..
    """
)
SACK = grid(
    """
    ...u.tu... ...tuts... ....bb.... ...uutt... ..uuttts.. .uutttsts. .uttttttss uuttMMttss
    uttMttMtss uttttttsss .ttttssss.
    """
)
POT = grid("..P..p... .PqP.hp.. ..hghPh.. .ghhgqPg. ..gghgg.. .cccbbba. ..cbbba.. ..cbbba.. ..bbbaa..")
CAT = grid(
    ".s...s..... .ts.sk..... .tsssk..... .sysyk..... ..sskk..... ..tsskk...k .tssskkk..k .tsskkkk.k. .sskkkkkk.."
)
_WASHING = (
    grid("vuuu.uuut uuuuuuutt uuuuuuttt u.uuuut.t ..uuuut.. ..uuutt.. ..uuutt.. ..ututt.."),
    grid("zzzzzx zzzzxx zzxzzx zzx.zx zzx.zx zzx.zx zxx.xx zx..xx"),
    grid("pM.pM pM.pM uu.uu pM.pM pM.pM MM.MM"),
    grid("PpppppM ppppppM pppppMM ppMppMM ppMppMM ppMppMM ppMppMM uuuuutt ppMppMM p.Mp.M."),
)
_PENNANTS = (AFTERGLOW[0], SLATE[1], WOOD[3], LEAF[2], FLAME[0], STONE[2])


def group(width: int, *members: tuple[Canvas, int]) -> Canvas:
    """Each stands at its x, in front of those before it."""
    picture = Canvas(width, max(member.height for member, _ in members))
    for member, x in members:
        picture.paste(member, x, picture.height - member.height)
    return picture


SACKS = group(26, (SACK, 0), (SACK, 16), (SACK, 8))
POTS = group(20, (POT, 0), (POT.mirrored(), 10))


def banner(tones: Tones) -> Canvas:
    cloth = Canvas(14, 32)
    mould(cloth, cloth.polygon([(1, 1), (13, 1), (13, 31), (7, 26), (1, 31)]), tones, 2)
    cloth.rect(0, 0, 14, 2, WOOD[1])
    cloth.paste(grid("..c... ..cc.. .cdc.c .cddcc ccddcc .cddc. ..cc.."), 4, 9)
    return cloth


def shelves() -> Canvas:
    """A cupboard of jars, sunk in the wall."""
    picture = Canvas(28, 30)
    mould(picture, arch(picture, 0, 0, 28, 30), PLUM)
    picture.fill(arch(picture, 2, 2, 24, 26), NIGHT[1])
    for y in (15, 26):
        picture.rect(2, y, 24, 2, WOOD[1])
        for x in range(5, 22, 5):
            height = 4 + noise(x, y) % 3
            picture.rect(x, y - height, 3, height, (LEAF[1], SLATE[0], WOOD[1], MAUVE[1])[noise(x, y, 1) % 4])
            picture.dot(x + 1, y - height - 1, WOOD[2])
    return picture


def washing(columns: int) -> Canvas:
    line = Canvas(columns * TILE, TILE)
    for x in range(line.width):
        line.dot(x, sag(x, line.width, 4), STONE[1])
    x, index = 8, columns
    while x < line.width - 14:
        cloth = _WASHING[index % len(_WASHING)]
        line.paste(cloth, x, sag(x + cloth.width // 2, line.width, 4) + 1)
        x, index = x + cloth.width + 3, index + 1
    return line


def bunting(columns: int) -> Canvas:
    line = Canvas(columns * TILE, TILE)
    depth = min(9, 2 * columns)
    for x in range(line.width):
        y = sag(x, line.width, depth)
        line.dot(x, y, WOOD[0])
        line.rect(x, y + 1, 1, (2, 4, 6, 4, 2, 0, 0)[x % 7], _PENNANTS[(x // 7 + columns) % len(_PENNANTS)])
    return line


def on_poles(line: Canvas, height: int) -> Canvas:
    picture = Canvas(line.width, height)
    picture.paste(line, 0, 2)
    for x in (0, line.width - 2):
        picture.rect(x, 0, 2, height, WOOD[0])
        picture.rect(x, 0, 1, height, WOOD[1])
    return picture


def fence(columns: int) -> Canvas:
    picture = Canvas(columns * TILE, TILE)
    posts = range(2, picture.width, 13)
    for x in posts[:-1]:
        for y in (6, 11):
            end = y + noise(x, y, columns) % 3 - 1
            picture.line(x, y + 1, x + 13, end + 1, WOOD[0])
            picture.line(x, y, x + 13, end, WOOD[1])
    for x in posts:
        top = 2 + noise(x, columns) % 3
        mould(picture, box(picture, x - 1, top, 3, 20), TIMBER)
    return picture


def railing(columns: int) -> Canvas:
    """Hoops rather than points, so that nobody takes it for spikes."""
    picture = Canvas(columns * TILE, TILE)
    for x in range(3, picture.width - 6, 5):
        picture.paste(grid(".tsss. t....s" + " s....k" * 11), x, 3)
    picture.rect(2, 8, picture.width - 4, 1, STONE[0])
    for x in (0, picture.width - 4):
        mould(picture, box(picture, x, 4, 4, 12) | picture.oval(x + 2, 2, 2, 2), GREY)
    return picture


def cart(load: Canvas) -> Canvas:
    picture = Canvas(46, 28)
    for x in range(4, 28, load.width - 2):
        picture.paste(load, x, 15 - load.height + x % 3)
    picture.line(30, 17, 45, 26, WOOD[1], 2)
    cover(picture, picture.polygon([(1, 12), (35, 12), (32, 21), (4, 21)]), boards(TIMBER, upright=False))
    picture.fill(picture.oval(17, 20, 9, 9) & picture.opaque, WOOD[0])
    picture.paste(spoked_wheel(8, 8), 9, 12)
    return picture


def well(roof: Tones) -> Canvas:
    picture = Canvas(30, 32)
    for x in (5, 22):
        mould(picture, box(picture, x, 8, 3, 16), TIMBER)
    picture.rect(5, 13, 23, 1, WOOD[1])
    picture.paste(grid("..c.. ..c.. .s.s. tttts .cba. .cba."), 12, 13)
    cover(picture, picture.polygon([(0, 11), (15, 0), (30, 11)]), scales(roof))
    cover(picture, box(picture, 3, 22, 24, 10), courses(GREY, 4, 4, lit=30))
    picture.rect(24, 22, 3, 10, GREY[0])
    picture.rect(3, 22, 24, 1, GREY[0])
    return picture


def stall(stripes: tuple[Colour, Colour], goods: Sequence[Colour]) -> Canvas:
    """A peaked tent, so that it is not taken for an awning to stand on."""
    picture = Canvas(3 * TILE, 3 * TILE)
    xs, ys = picture.coordinates()
    picture.rect(6, 20, 36, 16, NIGHT[1])
    for x in (4, 41):
        mould(picture, box(picture, x, 18, 3, 30), TIMBER)
    for index, x in enumerate(range(8, 38, 11)):
        for dx, dy in ((3, -2), (1, 0), (5, 0), (0, 2), (3, 2), (6, 2)):
            picture.rect(x + dx, 32 + dy, 3, 2, goods[index])
            picture.dot(x + dx + 2, 33 + dy, WOOD[0])
        picture.paste(grid(".a. .a. cb. .cb cb. .b."), x + 3, 21 + index % 2)
    cover(picture, box(picture, 6, 36, 36, 12), boards(PLUM, upright=True))
    picture.rect(5, 36, 38, 2, WOOD[1])
    tent = picture.polygon([(0, 19), (14, 12), (24, 3), (34, 12), (48, 19)])
    tent |= (ys >= 19) & (ys < 23 - abs(2 * (xs % 6) - 5) // 2)
    stripe = (2 * xs - 47) * 19 // (ys.clip(4, 19) * 12) % 2
    picture.fill(tent, stripes[0])
    picture.fill(tent & (stripe == 1), stripes[1])
    picture.fill(tent & (ys == 18), MAUVE[0])
    picture.paste(grid("app. appp a... a..."), 23, 0)
    return picture

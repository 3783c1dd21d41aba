"""What stands on high, bare ground: rocks, cairns, bent pines and flags."""

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, grown, shifted
from platformer.tools.art.palette import AFTERGLOW, LEAF, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles.town.kit import GREEN, GREY, PLUM, TIMBER, box, grid, mould

GOAT = grid(
    """
    .........cb.... ........c..b... ..........uut.. ..........ukut. t.uuutuuutuutts .uuutuuutuut.t.
    .utttttttts..t. .ttsttttsts.... .t.s....t.s.... .t.s....t.s.... .k.k....k.k....
    """
)
RAVEN = grid(".....jn.. ....jnykt ...jnnk.. .jjnnkk.. jjnkkk... k...s.s..")
WAYMARK = grid(
    "....ba...... .ccccbbbbb.. .cbaabaabbba .bbbbbbbba.. ....ba...... cccbbbba.... .bbbbaaa...." + " ....ba......" * 11
)


def _rock(picture: Canvas, corners: list[tuple[float, float]]) -> None:
    rock = picture.polygon(corners)
    picture.fill(grown(rock) & picture.opaque, NIGHT[1])
    left, right = min(x for x, _ in corners), max(x for x, _ in corners)
    mould(picture, rock, GREY, max(1, int(right - left) // 4))


def cairn(height: int) -> Canvas:
    picture = Canvas(height, height)
    for y in range(height - 2, 2, -4):
        reach = y * 0.42
        count = max(1, int(reach / 3))
        for stone in range(count):
            x = height / 2 + (stone + 0.5 - count / 2) * 2 * reach / count + noise(y, stone) % 3 / 2 - 0.5
            shape = picture.oval(x, y - 0.5, reach / count + 0.8, 2.7)
            picture.fill(grown(shape), NIGHT[1])
            mould(picture, shape, GREY)
    return picture


def menhir(height: int, carved: bool) -> Canvas:
    picture = Canvas(20, height)
    _rock(picture, [(1, height), (3, height * 0.3), (8, 0), (14, 4), (17, height * 0.5), (18, height)])
    if carved:
        picture.paste(grid(".WWWW. W....W W.WW.W W.W..W W..WW. .W.... ..WWW."), 5, height // 3)
    picture.paste(grid(".h..... hgg..h. gggfhgg"), 2, height - 3)
    return picture


def tor(columns: int, rows: int) -> Canvas:
    """Pointed, with no ledge that could be taken for one."""
    picture = Canvas(columns * TILE, rows * TILE)
    width, foot = picture.width, picture.height
    for index, (across, tall, half) in enumerate(
        ((0.48, 1, 0.24), (0.72, 0.68, 0.2), (0.25, 0.52, 0.2), (0.55, 0.3, 0.2))
    ):
        x, top, reach = width * across, foot * (1 - tall), width * half
        left = [(x - reach, foot), (x - reach * 0.8, top + foot * tall * 0.4), (x - reach * 0.5, top + 9), (x - 2, top)]
        _rock(
            picture, [*left, (x + reach * 0.5, top + 7), (x + reach * 0.7, top + foot * tall * 0.5), (x + reach, foot)]
        )
        for y in range(int(top) + 14, foot - 4, 11):
            start = int(x - reach * 0.5) + noise(index, y) % 5
            picture.line(start, y + 3, start + 6, y, STONE[0])
            picture.line(start + 6, y, start + 6, y - 4, STONE[0])
    return picture


def bent_pine(columns: int, rows: int) -> Canvas:
    """The wind has combed it to the right."""
    tree = Canvas(columns * TILE, rows * TILE)
    xs, ys = tree.coordinates()

    def at(across: int, down: int) -> tuple[int, int]:
        return tree.width * across // 100, tree.height * down // 100

    wood = Canvas(tree.width, tree.height)
    for start, end, girth in (
        ((42, 100), (36, 72), columns + 1),
        ((36, 72), (44, 44), columns),
        ((44, 44), (56, 16), 3),
        ((38, 66), (72, 54), 2),
        ((42, 50), (24, 38), 2),
        ((46, 40), (74, 32), 2),
    ):
        wood.line(*at(*start), *at(*end), WOOD[1], girth)
    mould(tree, wood.opaque, TIMBER, 2)
    for across, down, size in ((74, 52, 20), (24, 36, 17), (72, 30, 24), (54, 15, 29)):
        (x, y), reach = at(across, down), tree.width * size / 100
        pad = tree.oval(x, y, reach, reach * 0.25) | tree.oval(x - reach * 0.2, y - 3, reach * 0.6, reach * 0.3)
        pad |= shifted(pad, 2, -1) & ((xs + ys) % 3 == 0) | shifted(pad, 1, 2) & (xs % 3 == 0)
        tree.fill(pad, GREEN[0])
        tree.fill(pad & shifted(pad, -1, -4), GREEN[1])
        tree.fill(pad & ~shifted(pad, 1, 4) & shifted(pad, 0, -5) & ((xs + ys) % 3 > 0), GREEN[2])
    return tree


def heather(seed: int) -> Canvas:
    picture = Canvas(TILE, TILE)
    for sprig in range(7):
        x, tall = 1 + sprig * 2, 3 + noise(seed, sprig) % 5
        picture.line(x, 15, x + 1, 16 - tall, LEAF[1])
        picture.rect(x + 1, 15 - tall, 1, 3, (NIGHT[4], AFTERGLOW[0])[noise(sprig, seed) % 2])
    return picture


def streamer() -> list[Canvas]:
    """A pole with two ribbons that wave."""
    frames = []
    for frame in range(4):
        picture = Canvas(3 * TILE, 3 * TILE)
        mould(picture, box(picture, 22, 4, 3, 44), PLUM)
        for top, colour in ((5, AFTERGLOW[0]), (12, SLATE[1])):
            for x in range(22 - top // 2):
                wave = int("001122221100"[(x - 3 * frame + top) % 12]) * (x > 2)
                picture.rect(25 + x, top + wave, 1, 4 - x // 6, colour)
        picture.paste(cairn(14), 16, 34)
        frames.append(picture)
    return frames

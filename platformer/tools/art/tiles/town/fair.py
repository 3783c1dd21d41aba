"""The fair on the ice, and snow. Snow in the background is in shade, so that only a floor is white."""

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, Mask, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, MIST, NIGHT, PANE, SLATE, STONE, WOOD, Colour
from platformer.tools.art.tiles.town.kit import IRON, PLUM, TIMBER, arch, box, grid, mould, polar, sag

SNOWMAN = grid(
    """
    .....kjjk...... .....kjjk...... ....kkrrkk..... .....vuut...... ....vukutk..... ....uuutoRR....
    .....uutt...... b...rRRrrr...b. .b.vuurRtts.b.. ..bvuutrktsb... ...uuuttttss... ..vuuuttktsss..
    .vuuuttttttsss. .uuuutttktssss. .uuuttttttssss. ..ttttttsssss..
    """
)
SLEDGE = grid("..............c. .rRRRRRRRRRr...c .rrrrrrrrrrr...c ...b.....b....c. cccbcccccbcccb..")
BRAZIER = grid(
    "..b.cb.b.. .sbcbabbs. tssssssssk .tWkWkWkk. .tWkwkWkk. ..tssssk.. ...t..k... ..t....k.. ..t....k.. .t......k."
)
WREATH = grid("...hgg... .hgrghgg. .gh...rg. hg.....gf gr.....gf hg.....ff .gg...gf. .fgRrRff. ...r.r...")
LOGS = grid(".....cb.cb.... ....cdbcdbb... ..cb.bacbacb.. .cdbbcdbbcdbb. cbbacbbacbbacb dbbcdbbcdbbcdb ba.bba.bba.bba")
_HORSE = grid(".......ut. ......uutt .....Muu.t M.uurruu.. .Muurrut.. ..ut..tt.. .u.t...t..")
_PAPERS = ((FLAME[0], FLAME[1]), (LEAF[1], LEAF[2]), (MAUVE[1], AFTERGLOW[0]), (SLATE[0], SLATE[1]))


def _lay_snow(picture: Canvas, snow: Mask) -> None:
    xs, ys = picture.coordinates()
    picture.fill(snow, STONE[2])
    picture.fill(snow & ~shifted(snow, 0, -1) & shifted(snow, 0, 2), MIST[1])
    picture.fill(snow & ~shifted(snow, 0, 2) & ((xs + 2 * ys) % 6 > 0), STONE[3])


def snowed(picture: Canvas, depth: int = 4) -> Canvas:
    """With snow on all that faces the sky."""
    picture = Canvas.from_pixels(picture.pixels)
    xs, _ = picture.coordinates()
    solid = picture.opaque
    reached = solid & ~shifted(solid, 0, 1)
    snow = reached.copy()
    for down in range(1, depth + 2):
        reached = shifted(reached, 0, 1) & solid & (down < depth - 1 + abs(xs % 9 - 4) * depth // 8 + (depth < 3))
        snow |= reached
    _lay_snow(picture, snow & ~picture.where(PANE[0]) & ~picture.where(PANE[1]))
    return picture


def snowy_fir(rows: int, columns: int = 3) -> Canvas:
    tree = Canvas(columns * TILE, rows * TILE)
    xs, ys = tree.coordinates()
    middle, span = tree.width // 2, tree.height - 6
    mould(tree, box(tree, middle - 3, span - 8, 6, 14), PLUM, 2)
    for bottom in range(span, 10, -11):
        reach = 4 + (middle - 5) * bottom // span
        bough = tree.polygon([(middle - reach, bottom), (middle, max(0, bottom - 22)), (middle + reach, bottom)])
        bough &= ys < bottom - abs((xs + bottom) % 6 - 3)
        tree.fill(shifted(bough, 0, 2) & tree.opaque, NIGHT[1])
        tree.fill(bough, LEAF[0])
        tree.fill(bough & (xs + (ys + xs) % 4 < middle + reach // 3), LEAF[1])
        snow = bough & (ys < bottom - 5 - abs((xs + bottom) % 8 - 4) + abs(xs - middle) // 5)
        _lay_snow(tree, snow)
        tree.fill(snow & (xs > middle + 2 + ys % 3), MIST[1])
    return tree


def drift(seed: int) -> Canvas:
    picture = Canvas(TILE, TILE)
    _lay_snow(picture, picture.oval(6 + noise(seed) % 4, 16, 6, 2 + seed))
    return picture


def paper_lantern(number: int) -> Canvas:
    """Its middle is glass, which a lit street lantern brings on."""
    shade, paper = _PAPERS[number % len(_PAPERS)]
    legend = {"k": WOOD[0], "s": shade, "p": paper, "w": PANE[0], "W": PANE[1]}
    return Canvas.from_grid("..k.. .pps. ppWps pWWws ppwps .pss. ..s..", legend)


def lantern_string(columns: int) -> Canvas:
    line = Canvas(columns * TILE, TILE)
    depth = min(8, 2 * columns)
    for x in range(line.width):
        line.dot(x, sag(x, line.width, depth), WOOD[0])
    for number, x in enumerate(range(6, line.width - 8, 11)):
        line.paste(paper_lantern(number + columns), x, sag(x + 2, line.width, depth) + 1)
    return line


def _canopy(picture: Canvas, eaves: int, stripes: tuple[Colour, Colour]) -> None:
    xs, ys = picture.coordinates()
    width, middle = picture.width, picture.width // 2
    side = [(0, eaves), (width * 0.3, eaves * 0.62)]
    cloth = picture.polygon([*side, (middle, 7), *((width - x, y) for x, y in reversed(side))])
    cloth |= (ys >= eaves) & (ys < eaves + 6 - abs(2 * (xs % 8) - 7) // 2)
    picture.fill(shifted(cloth, 0, 3) & picture.opaque, NIGHT[1])
    picture.fill(cloth, stripes[0])
    picture.fill(cloth & ((2 * xs - width + 1) * (eaves - 5) // ((ys.clip(6, eaves) - 5) * 16) % 2 == 1), stripes[1])
    picture.fill(cloth & (ys == eaves - 1), WOOD[2])
    picture.fill(cloth & picture.dither((xs - width * 0.72) / width * 2), MAUVE[0])
    picture.paste(grid("aRRr... aRRRRrr aRr.... a...... a...... a...... a...... a......"), middle, 0)


def tent(stripes: tuple[Colour, Colour]) -> Canvas:
    picture = Canvas(5 * TILE, 5 * TILE)
    xs, _ = picture.coordinates()
    wall = picture.polygon([(7, 40), (73, 40), (76, 80), (4, 80)])
    picture.fill(wall, stripes[0])
    picture.fill(wall & (xs // 8 % 2 == 1), stripes[1])
    picture.fill(wall & picture.dither((xs - 56) / 30), MAUVE[0])
    picture.fill(arch(picture, 26, 47, 28, 33, pointed=True), WOOD[0])
    picture.fill(arch(picture, 29, 51, 22, 29, pointed=True), PANE[0])
    picture.fill(arch(picture, 34, 61, 12, 19, pointed=True), PANE[1])
    _canopy(picture, 40, stripes)
    return picture


def carousel() -> Canvas:
    picture = Canvas(6 * TILE, 5 * TILE)
    mould(picture, box(picture, 38, 36, 20, 40), PLUM, 3)
    for x in (41, 49):
        picture.fill(arch(picture, x, 48, 5, 18), PANE[0])
    for index, x in enumerate((10, 28, 67, 85)):
        picture.rect(x, 36, 1, 40, WOOD[3])
        picture.paste(_HORSE, x - 4, 54 + index % 2 * 8)
    mould(picture, picture.oval(48, 80, 47, 7), (WOOD[0], WOOD[1], FLAME[0]))
    _canopy(picture, 36, (STONE[2], SLATE[1]))
    return picture


def big_wheel() -> Canvas:
    picture = Canvas(9 * TILE, 10 * TILE)
    for radius in (62, 40):
        mould(picture, picture.oval(72, 68, radius, radius) & ~picture.oval(72, 68, radius - 3, radius - 3), TIMBER)
    cars = [tuple(map(int, polar(72, 68, 61, (car + 0.5) / 12))) for car in range(12)]
    for x, y in cars:
        picture.line(72, 68, x, y, WOOD[1], 2)
    for foot in (38, 106):
        mould(picture, picture.polygon([(69, 68), (75, 68), (foot + 4, 160), (foot - 4, 160)]), TIMBER, 2)
    mould(picture, picture.oval(72, 68, 7, 7), IRON)
    for number, (x, y) in enumerate(cars):
        shade, paint = _PAPERS[number % len(_PAPERS)]
        mould(picture, picture.oval(x, y + 6, 7, 8), (shade, shade, paint))
        picture.rect(x - 4, y + 3, 8, 4, PANE[0])
        picture.rect(x, y + 3, 1, 4, shade)
    return picture

"""What is played on besides ground. Thin with a lit top: drop through it. White points on red: it hurts."""

from platformer.draft.forms import TILE
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, MAUVE, NIGHT, STONE, WOOD, Colour
from platformer.tools.art.tiles.town.kit import polar

_TIMBER = {"k": WOOD[0], "d": WOOD[1], "m": WOOD[2], "l": WOOD[3], "h": WOOD[4], "w": FLAME[4]}
_HARM = {"k": NIGHT[0], "d": MAUVE[0], "r": FLAME[0], "o": FLAME[1], "p": AFTERGLOW[1], "w": FLAME[4]}
_HARM |= {"s": STONE[2], "l": STONE[3], "i": STONE[4]}


def _with_ends(middle: Canvas, left: bool, right: bool) -> Canvas:
    for is_end, x in ((left, 0), (right, TILE - 1)):
        if is_end:
            middle.rect(x, 1, 1, 3, WOOD[0])
    return middle


def plank(left: bool, right: bool) -> Canvas:
    """`left` and `right` say which sides are ends."""
    boards = Canvas.from_grid(
        """
        wwwwwwwwwwwwwwww
        hhhhhhhhhhhhhhhh
        kllmlllkklllmllk
        kkkmmkkkkkkmmkkk
        ..kllk....kllk..
        ..kkkk....kkkk..
        """,
        _TIMBER,
    )
    return _with_ends(boards.cropped(0, 0, TILE, TILE), left, right)


def awning(left: bool, right: bool, cloth: tuple[Colour, Colour]) -> Canvas:
    shade, colour = cloth
    stripes = Canvas.from_grid(
        """
        wwwwwwwwwwwwwwww
        cccccccchhhhhhhh
        cccccccchhhhhhhh
        ssssssssllllllll
        cccccccchhhhhhhh
        kcccccckkhhhhhhk
        .kssssk..kllllk.
        ..kkkk....kkkk..
        """,
        _TIMBER | {"c": colour, "s": shade},
    )
    return _with_ends(stripes.cropped(0, 0, TILE, TILE), left, right)


def ladder(top: bool) -> Canvas:
    tile = Canvas(TILE, TILE)
    for y in range(0, TILE, 4):
        tile.rect(3, y, 10, 1, WOOD[4] if top and y == 0 else WOOD[3])
        tile.rect(3, y + 1, 10, 1, WOOD[1])
    for x in (1, 11):
        tile.rect(x, 0, 4, TILE, WOOD[0])
        tile.rect(x + 1, 0, 1, TILE, WOOD[3])
        tile.rect(x + 2, 0, 1, TILE, WOOD[2])
    if top:
        tile.rect(1, 0, 14, 1, WOOD[4])
    return tile


def post(head: bool, colours: tuple[Colour, Colour]) -> Canvas:
    """Holds a platform up, from behind. Its head shares the platform's cell."""
    shade, colour = colours
    tile = Canvas(TILE, TILE)
    if head:
        tile.line(1, 4, 7, 11, shade, 2)
        tile.line(13, 4, 7, 11, shade, 2)
    tile.rect(6, 3 if head else 0, 4, TILE, shade)
    tile.rect(7, 6 if head else 0, 2, TILE, colour)
    return tile


def bracket(colours: tuple[Colour, Colour]) -> Canvas:
    """Holds a platform to a wall on its left."""
    shade, colour = colours
    tile = Canvas(TILE, TILE)
    tile.line(0, 14, 11, 3, shade, 3)
    tile.line(0, 14, 11, 3, colour)
    return tile


def corbel(colours: tuple[Colour, Colour]) -> Canvas:
    """Holds a platform to the back wall."""
    shade, colour = colours
    tile = Canvas(TILE, TILE)
    tile.fill(tile.polygon([(4, 3), (12, 3), (12, 9), (10, 15), (6, 15), (4, 9)]), shade)
    tile.rect(6, 3, 3, 7, colour)
    tile.rect(7, 11, 2, 2, colour)
    return tile


def rope(colours: tuple[Colour, Colour]) -> Canvas:
    """Hangs a platform from the ceiling."""
    tile = Canvas(TILE, TILE)
    for y in range(TILE):
        tile.dot(7, y, colours[y % 2])
        tile.dot(8, y, colours[(y + 1) % 2])
    return tile


def brambles(variant: int) -> Canvas:
    """Grows from the floor."""
    tile = Canvas.from_grid(
        """
        ................
        ................
        ...w............
        ...wk......w....
        ..kwwk....kw....
        ..kwwk...kwwk...
        .kwwppk..kwwk...
        .kpooookkwwppk..
        kporrroookoook.w
        porkwkrroorrrokw
        orkwwk.krrkwkroo
        rkwwppkkdkwwpkrr
        kkpoookoookppokd
        koorrrorrroorrok
        drrkddrdkdrrkdrd
        kdkkkkdkkkdkkkdk
        """,
        _HARM,
    )
    return tile.mirrored() if variant % 2 else tile


def spikes(variant: int) -> Canvas:
    """Stands on the floor."""
    tile = Canvas.from_grid(
        """
        ........ ........ ........ ........
        ...i.... ...i.... ..kik... ..kilk..
        ..iilk.. .kiisk.. .kilssk. .iilssk.
        killsssk kooorrrk orrrrrrr kkkkkkkk
        """,
        _HARM,
    )
    pair = Canvas(TILE, TILE)
    pair.paste(tile, 0, 0)
    pair.paste(tile, 8, 0)
    pair.dot(3 + 8 * (variant % 2), 3, STONE[4])
    return pair


def thicket(variant: int) -> Canvas:
    """A knot of brambles that needs nothing to grow from."""
    knot = Canvas.from_grid(
        """
        ......w.........
        .....kwwk....ww.
        ww..kpwwokkkww..
        .wwkoorrrookwp..
        .kwprrkkdrrok...
        ..ork.wkk.krokk.
        .kordkwwok.kowww
        .korkoprrookrww.
        .wwrdrkdkrrordk.
        wwworkkww.korrk.
        .kkrook.wkorkdk.
        ..kdrroooorkpwk.
        ..pwddrrrrddkww.
        ..wwkkddwwpkk.ww
        .ww...kkwwk.....
        .........w......
        """,
        _HARM,
    )
    return knot.turned(variant)


def spiked_ball(variant: int) -> Canvas:
    tile = Canvas(TILE, TILE)
    points = Canvas.from_grid(
        ".......i........ .......il....... ..i...kilk...... ...il.ilss...... ...lls..........", _HARM
    ).cropped(0, 0, TILE, TILE)
    for quarter in range(4):
        tile.paste(points.turned(quarter))
    tile.fill(tile.oval(8, 8, 4.6, 4.6), NIGHT[0])
    tile.fill(tile.oval(8, 8, 3.6, 3.6), FLAME[0])
    tile.fill(tile.oval(7.5, 7.3, 2.4, 2.2), FLAME[1])
    tile.dot(6 + variant % 2, 6, AFTERGLOW[2])
    return tile


def urchin(variant: int, y: int = 12) -> Canvas:
    """Sits on the floor, unless `y` lifts its middle."""
    tile = Canvas(TILE, TILE)
    for spine in range(12):
        tip_x, tip_y = polar(8, y, 7.9 if (spine + variant) % 2 else 6.9, spine / 12)
        tile.line(7 + (tip_x > 8), y - (tip_y < y), int(tip_x), int(tip_y), FLAME[4])
    for radius, colour in ((4.9, NIGHT[0]), (4, FLAME[0]), (2.6, FLAME[1])):
        tile.fill(tile.oval(8, y, radius, radius), colour)
    tile.dot(6, y - 2, AFTERGLOW[2])
    return tile


def loose_urchin(variant: int) -> Canvas:
    return urchin(variant, TILE // 2)

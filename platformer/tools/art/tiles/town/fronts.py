"""House fronts in parts that repeat, to fill an area of any shape."""

from dataclasses import dataclass

from platformer.draft.forms import TILE
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import NIGHT, WOOD
from platformer.tools.art.tiles.town.finishes import courses
from platformer.tools.art.tiles.town.kit import IRON, RUST, Tones, box, cover, mould

STOREY = 3
"""Rows."""
GABLE = 5
"""Columns in the picture of a gable, whose tiles make one of any width."""

_WIDTH, _HEIGHT = 4 * TILE, STOREY * TILE


@dataclass(frozen=True)
class Front:
    storeys: tuple[Canvas, ...]
    """The ground floor, then those that take turns above it. Each has a left end, two middles and a right end."""
    gable: Canvas
    """Not a level ridge, which would look like something to stand on."""


def _bare_storey(texture: Canvas, tones: Tones) -> Canvas:
    wall = Canvas(_WIDTH, _HEIGHT)
    cover(wall, ~wall.opaque, texture)
    wall.rect(0, 0, _WIDTH, 5, tones[0])
    return wall


def _stone_storey(texture: Canvas, tones: Tones) -> Canvas:
    wall = _bare_storey(texture, tones)
    for x in range(1, _WIDTH, 4):
        wall.rect(x, 1, 2, 2, tones[1])
    for y in range(0, _HEIGHT, 6):
        length = 6 + y // 6 % 2 * 4
        for x in (0, _WIDTH - length):
            mould(wall, box(wall, x, y, length, 6), IRON)
    return wall


def _framed_storey(texture: Canvas, tones: Tones, ringed: bool) -> Canvas:
    """A panel of rings or of struts runs under the windows."""
    wall = _bare_storey(texture, tones)
    wall.rect(0, 2 * TILE + 1, _WIDTH, 2, tones[0])
    for x in range(0, _WIDTH + 1, TILE):
        wall.rect(x - 1, 0, 2, _HEIGHT, tones[0])
        if ringed:
            wall.fill(wall.oval(x + 8, 41.5, 5, 5) & ~wall.oval(x + 8, 41.5, 3.4, 3.4), tones[0])
    braces = ((1, 32, 14, 3), (61, 32, 48, 3), (17, 47, 30, 34), (45, 47, 32, 34))
    for brace in () if ringed else braces:
        wall.line(*brace, tones[0], 2)
    wall.rect(0, 0, _WIDTH, 3, WOOD[0])
    for x in range(3, _WIDTH, 8):
        wall.rect(x, 1, 2, 3, WOOD[1])
    for x in (0, _WIDTH - 3):
        wall.rect(x, 0, 3, _HEIGHT, WOOD[0])
    return wall


def _gable(face: Canvas, shade: Tones, verge: Tones) -> Canvas:
    picture = Canvas(GABLE * TILE, (GABLE + 1) // 2 * TILE)
    width, height = picture.width, picture.height
    xs, _ = picture.coordinates()
    gable = picture.polygon([(-0.1, height), (width / 2, TILE / 2 - 0.1), (width + 0.1, height)])
    cover(picture, gable, face)
    for depth, colour in ((11, shade[0]), (8, NIGHT[0]), (6, verge[1])):
        picture.fill(gable & ~shifted(gable, 0, depth), colour)
    picture.fill(gable & ~shifted(gable, 0, 7) & shifted(gable, 0, 3) & (xs % 4 == 0), verge[0])
    picture.fill(gable & ~shifted(gable, 0, 1) & (xs < width // 2), verge[2])
    return picture


def framed(texture: Canvas, tones: Tones, verge: Tones, base: Tones = RUST) -> Front:
    """Timber and plaster, over a ground floor of brick or stone."""
    studded = Canvas.from_pixels(texture.pixels)
    for x in range(0, studded.width + 1, TILE):
        studded.rect(x - 1, 0, 2, studded.height, tones[0])
    upper = (_framed_storey(texture, tones, ringed) for ringed in (False, True))
    return Front((_stone_storey(courses(base, 8, 4, lit=0), base), *upper), _gable(studded, tones, verge))


def walled(texture: Canvas, tones: Tones, roofing: Canvas, roof: Tones) -> Front:
    """Brick, stone or boards, over a ground floor of great blocks."""
    base = _stone_storey(courses(IRON, 16, 8, lit=30), IRON)
    return Front((base, _stone_storey(texture, tones)), _gable(roofing, roof, roof))

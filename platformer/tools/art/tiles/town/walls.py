"""Back walls that fill any area: house fronts in parts that repeat, and textures for halls and caves."""

from dataclasses import dataclass

from platformer.tools.art.canvas import Canvas, noise, shifted
from platformer.tools.art.palette import MIST, NIGHT, SLATE, WOOD, Colour
from platformer.tools.art.tiles.forms import TILE
from platformer.tools.art.tiles.town.building import FOOTING, INSET, timber_frame
from platformer.tools.art.tiles.town.kit import IRON, Tones, box, cover, mould

STOREY = 3
"""Rows."""
GABLE = 5
"""Columns in the picture of a gable, whose tiles make one of any width."""
HALL_BAY = 6
"""Columns from one pillar of a hall to the next."""


@dataclass(frozen=True)
class Front:
    """One kind of house front. Its roof is a gable, since a level ridge would look like something to stand on."""

    wall: Canvas
    roof: Canvas


def front(texture: Canvas, tones: Tones, framed: bool, roofing: Canvas, roof_tones: Tones) -> Front:
    wall = Canvas(4 * TILE, STOREY * TILE)
    cover(wall, ~wall.opaque, texture)
    wall.rect(0, 0, wall.width, 4, tones[0])
    if framed:
        for x in range(0, wall.width, TILE):
            timber_frame(wall, x - 1, 0, TILE + 2, 2 * TILE + 3, 1, ())
            wall.rect(x - 1, 2 * TILE, 2, TILE, WOOD[0])
        for brace in ((1, 32, 14, 2), (61, 32, 48, 2), (17, 47, 30, 34), (45, 47, 32, 34)):
            wall.line(*brace, WOOD[0], 2)
        for x in (0, wall.width - 3):
            wall.rect(x, 0, 3, wall.height, WOOD[0])
    else:
        for x in range(1, wall.width, 4):
            wall.rect(x, 1, 2, 2, tones[1])
        for y in range(0, wall.height, 6):
            length = 6 + y // 6 % 2 * 4
            for x in (0, wall.width - length):
                mould(wall, box(wall, x, y, length, 6), IRON)
    roof = Canvas(GABLE * TILE, (GABLE + 1) // 2 * TILE)
    xs, _ = roof.coordinates()
    gable = roof.polygon([(-0.1, roof.height), (roof.width / 2, TILE / 2 - 0.1), (roof.width + 0.1, roof.height)])
    cover(roof, gable, texture if framed else roofing)
    roof.fill(gable & ((xs + 1) % TILE < 2) & framed, WOOD[0])
    roof.fill(gable & ~shifted(gable, 0, 9), tones[0] if framed else roof_tones[0])
    roof.fill(gable & ~shifted(gable, 0, 7), WOOD[0])
    roof.fill(gable & ~shifted(gable, 0, 5), roof_tones[1])
    roof.fill(gable & ~shifted(gable, 0, 1) & (xs < roof.width // 2), roof_tones[2])
    return Front(wall, roof)


def hall(texture: Canvas, pillar: Tones) -> Canvas:
    wall = Canvas(HALL_BAY * TILE, 2 * TILE)
    cover(wall, ~wall.opaque, texture)
    wall.rect(2, 0, 13, wall.height, NIGHT[0])
    wall.rect(3, 0, 10, wall.height, pillar[1])
    for x, width in ((7, 1), (10, 3)):
        wall.rect(x, 0, width, wall.height, pillar[0])
    wall.rect(3, 20, 10, 1, pillar[0])
    return wall


def cave(tones: Tones) -> Canvas:
    wall = Canvas(4 * TILE, 4 * TILE, tones[1])
    for stone in range(22):
        x, y = stone * 27 % 64, (stone * 17 + noise(stone) % 5) % 64
        across, down = 4 + noise(stone, 1) % 5, 2.5 + noise(stone, 2) % 3
        for left, top in ((x + dx, y + dy) for dx in (-64, 0, 64) for dy in (-64, 0, 64)):
            wall.fill(wall.oval(left + 1, top + 1, across, down), tones[0])
            wall.fill(wall.oval(left, top - 1, across - 2, down) & (stone % 3 == 0), tones[2])
            wall.fill(wall.oval(left, top, across, down), tones[1])
    return wall


def ragged_edge(tones: Tones) -> Canvas:
    """Goes in the open cell to the right of a cave's back wall."""
    edge = Canvas(TILE, TILE)
    for y, width in enumerate("3457776433566543"):
        edge.rect(0, y, int(width), 1, tones[0])
        edge.rect(0, y, int(width) - 2, 1, tones[1])
    return edge


def straight_edge(tones: Tones) -> Canvas:
    edge = Canvas(TILE, TILE)
    edge.rect(0, 0, 4, TILE, tones[0])
    edge.rect(1, 0, 2, TILE, tones[1])
    return edge


def shadow(colour: Colour) -> Canvas:
    """Falls on a back wall from the ceiling above it."""
    tile = Canvas(TILE, TILE)
    _, ys = tile.coordinates()
    tile.fill(tile.dither(1.3 - ys / 6), colour)
    return tile


def footing() -> Canvas:
    """Carries a building down to sloping ground: a left end, a middle and a right end."""
    picture = Canvas(3 * TILE, TILE)
    cover(picture, box(picture, INSET - 1, 0, picture.width - 2 * INSET + 2, TILE), FOOTING)
    return picture


def water(frame: int) -> Canvas:
    """A row of ripples over a row of deep water. Four frames go round."""
    picture = Canvas(2 * TILE, 2 * TILE, SLATE[0])
    for x in range(picture.width):
        crest = 5 + int("0001122222211000"[(x + 4 * frame) % TILE])
        picture.rect(x, 0, 1, crest, None)
        picture.rect(x, crest, 1, 2 if crest == 5 else 1, SLATE[1])
    for x, y, length in ((3, 10, 5), (20, 12, 7), (12, 14, 3)):
        picture.rect(x + (0, 1, 2, 1)[frame], y, length, 1, SLATE[1])
    for x, y, length in ((5, 20, 8), (21, 27, 6), (24, 18, 3), (9, 29, 3)):
        picture.rect(x, y, length, 1, MIST[0])
    return picture

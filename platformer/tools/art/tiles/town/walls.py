"""Back walls that fill any area: halls, caves, piers and water, with their edges."""

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, grown, shifted
from platformer.tools.art.palette import MIST, NIGHT, SLATE, WOOD, Colour
from platformer.tools.art.tiles.town.building import FOOTING, INSET
from platformer.tools.art.tiles.town.finishes import courses
from platformer.tools.art.tiles.town.kit import IRON, Tones, box, cover, mould, polar

HALL_BAY = 6
"""Columns from one pillar of a hall to the next."""
WIDEST_PIER = 3


def hall(texture: Canvas, pillar: Tones) -> Canvas:
    wall = Canvas(HALL_BAY * TILE, 2 * TILE)
    cover(wall, ~wall.opaque, texture)
    wall.rect(2, 0, 13, wall.height, NIGHT[0])
    wall.rect(3, 0, 10, wall.height, pillar[1])
    for x, width in ((7, 1), (10, 3)):
        wall.rect(x, 0, width, wall.height, pillar[0])
    wall.rect(3, 20, 10, 1, pillar[0])
    return wall


def vault(pillar: Tones) -> Canvas:
    """Ribs that spring from the head of a pillar to the ceiling."""
    picture = Canvas(5 * TILE, 2 * TILE)
    openings = picture.oval(-2, 34, 38, 35) | picture.oval(82, 34, 38, 35)
    ribs = ~openings & (picture.oval(-2, 34, 43, 40) | picture.oval(82, 34, 43, 40))
    cover(picture, box(picture, 0, 0, picture.width, TILE), shadow(NIGHT[0]))
    picture.fill(grown(~openings), NIGHT[0])
    picture.fill(~openings & ~ribs & picture.dither(0.5), pillar[0])
    picture.fill(ribs, pillar[1])
    picture.fill(ribs & ~shifted(ribs, 0, -1), pillar[0])
    mould(picture, box(picture, 32, 27, 16, 5), (pillar[0], pillar[1], pillar[1]))
    return picture


def trestle(columns: int) -> Canvas:
    """Two rows of a timber pier."""
    picture = Canvas(columns * TILE, 2 * TILE)
    if columns == 1:
        # A plain pole: two so close would look like a ladder.
        mould(picture, box(picture, 5, 0, 6, picture.height), (WOOD[0], WOOD[0], WOOD[1]))
        return picture
    right = picture.width - 4
    for colour, thickness in ((WOOD[0], 3), (WOOD[1], 1)):
        picture.line(3, 0, right, 31, colour, thickness)
        picture.line(right, 0, 3, 31, colour, thickness)
    for x in (1, right - 2):
        picture.rect(x, 0, 5, picture.height, WOOD[0])
        picture.rect(x + 1, 0, 2, picture.height, WOOD[1])
    return picture


def stone_pier(columns: int) -> Canvas:
    picture = Canvas(columns * TILE, 2 * TILE)
    cover(picture, ~picture.opaque, courses((NIGHT[1], *IRON[1:]), 16, 8, lit=25))
    picture.rect(picture.width - 5, 0, 5, picture.height, NIGHT[1])
    picture.rect(0, 0, 1, picture.height, IRON[2])
    return picture


def cave(tones: Tones) -> Canvas:
    """Slabs that overlap, each shaded toward its foot."""
    size = 8 * TILE
    wall = Canvas(size, size, tones[1])
    slab = Canvas(64, 48)
    for number in range(26):
        x, y = number * 53 % size, size - number * size // 26
        across, down = 13 + noise(number) % 14, 8 + noise(number, 1) % 9
        corners = [polar(0, 0, 0.85 + noise(number, side) % 4 / 14, (side + number / 3) / 6) for side in range(6)]
        face = slab.polygon((32 + dx * across, 22 + dy * down) for dx, dy in corners)
        slab.fill(slab.opaque, None)
        slab.fill(shifted(face, 2, 4) & slab.dither(0.5) | shifted(face, 1, 2), tones[0])
        slab.fill(face, tones[1])
        slab.fill(face & ~shifted(face, 1, 1) & slab.dither(0.5) & (number % 2 == 0), tones[2])
        for dx in (-size, 0, size):
            for dy in (-size, 0, size):
                wall.paste(slab, x // 4 * 4 + dx - 32, y // 4 * 4 + dy - 24)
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

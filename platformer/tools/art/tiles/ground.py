"""Paints a cell of ground: a lit lip, a band of stones that dim with depth, and a dark core."""

from dataclasses import dataclass

import numpy as np

from platformer.draft.forms import TILE, Patch
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, Mask, Whole, grown, shifted
from platformer.tools.art.palette import LEAF, NIGHT, STONE, WOOD, Colour
from platformer.tools.art.tiles.bonds import Bond
from platformer.tools.art.tiles.forms import MIDDLE, STEP, Relief, relief

Lip = tuple[Colour, Colour, Colour, Colour]
"""From its shadow to its lit edge."""

GRASS: Lip = (LEAF[0], LEAF[2], LEAF[3], LEAF[4])
SANDSTONE: Lip = (WOOD[0], WOOD[2], WOOD[3], WOOD[4])
FLAGSTONE: Lip = (NIGHT[0], STONE[2], STONE[3], STONE[4])


@dataclass(frozen=True)
class Material:
    bond: Bond
    ramp: tuple[Colour, Colour, Colour, Colour, Colour]
    """From the core to the glint on an outer stone."""
    lip: Lip
    turf: bool = False
    """The lip hangs in tufts; otherwise it is a row of slabs."""
    rounded: bool = False
    shingled: bool = False
    """It is a tone lighter, so that its pattern shows right through the core."""


_TURF_DEPTHS = ("4566664455555344", "4455553467777644", "4677776444555544", "4444566666534554")
"""px of turf in each column. All start and end alike, so that any two meet."""


def _differs(stones: Whole, dx: int, dy: int) -> Mask:
    return np.asarray(stones != np.roll(stones, (-dy, -dx), axis=(0, 1)))


def _tones(material: Material, shape: Relief, variant: int) -> tuple[Whole, Mask]:
    """Each pixel's place on the ramp, which is its whole stone's; and whether that stone is in the band."""
    stones = material.bond(variant)
    sizes = np.maximum(np.bincount(stones.ravel()), 1)
    depths = np.bincount(stones.ravel(), shape.depth.ravel()) // sizes
    whole = np.bincount(stones[MIDDLE].ravel(), minlength=sizes.size) >= sizes - 2
    luck = np.array([noise(int(stone), variant) % 100 if whole[stone] else 50 for stone in range(sizes.size)])
    band = np.digitize(depths + (luck - 50) // 20, (14, 12, 9))
    # Light comes from above, so a stone under an overhang is a tone darker.
    overhung = np.bincount(stones.ravel(), (shape.underside < shape.lip).ravel()) * 2 > sizes
    band -= overhung & (band == 3)
    # The first variant of the core is plain, for props to lie on. In the others a few stones show.
    in_core = shape.depth[MIDDLE].min() == TILE
    speckled = whole & (luck < 25) & (variant > 0)
    tones = np.minimum((speckled if in_core else band) + int(material.shingled), 3)
    return tones[stones], (band > 0)[stones]


def _rounded(faces: Mask) -> Mask:
    """Without the corners that a small cross cannot reach into."""
    middles = faces & ~grown(~faces)
    return grown(middles) | faces & shifted(grown(middles), 1, 0) & shifted(grown(middles), -1, 0)


def _stones(material: Material, shape: Relief, variant: int) -> Whole:
    stones = material.bond(variant)
    tones, in_band = _tones(material, shape, variant)
    faces = ~(_differs(stones, 1, 0) | _differs(stones, 0, 1))
    if material.rounded:
        faces = _rounded(faces)
    glint = ~shifted(faces, 0, 1) & shifted(faces, -1, 0) & in_band & (tones > 1)
    return np.where(faces, tones + glint, np.maximum(tones - 2, material.shingled & (tones > 1)))


def _paint_lip(tile: Canvas, material: Material, lip: Whole, variant: int) -> None:
    shadow, dark, mid, light = material.lip
    xs, _ = tile.coordinates()
    if material.turf:
        thickness = np.array([int(depth) for depth in _TURF_DEPTHS[variant % len(_TURF_DEPTHS)]])[xs]
        tile.fill(lip <= thickness + 1, shadow)
        tile.fill(lip <= thickness, dark)
        tile.fill(lip <= thickness - 2, mid)
        tile.fill((lip == 1) | (lip == 2) & ((xs + variant) % 5 < 2), light)
    else:
        tile.fill(lip <= 5, shadow)
        tile.fill(lip <= 4, dark)
        tile.fill((lip <= 3) & (xs != TILE - 1) & (xs != (7, 15, 5, 9)[variant % 4]), mid)
        tile.fill(lip == 1, light)


def _paint_treads(tile: Canvas, solid: Mask, treads: Lip) -> None:
    shadow, dark, mid, light = treads
    for y in range(0, TILE, STEP):
        columns = np.flatnonzero(solid[y])
        left = columns[0] if solid[0, -1] else columns[-1] - 2 * STEP + 1
        tile.rect(left, y, 2 * STEP, STEP, dark)
        tile.rect(left, y + 1, 2 * STEP, 1, mid)
        tile.rect(left, y + STEP - 1, 2 * STEP, 1, shadow)
        tile.rect(left + (0 if solid[0, -1] else STEP - 1), y, STEP + 1, 1, light)


def ground_tile(material: Material, patch: Patch, variant: int, treads: Lip) -> Canvas:
    shape, form = relief(patch), patch[4]
    tones = _stones(material, shape, variant)[MIDDLE]
    depth = shape.depth[MIDDLE]
    if form.steep:
        # Smooth and pale, with nothing to stand on.
        tones = np.where(depth <= 4, 6 - np.maximum(depth, 2), tones)
    tile = Canvas(TILE, TILE)
    for tone, colour in enumerate(material.ramp):
        tile.fill(tones == tone, colour)
    tile.fill(depth == 1, NIGHT[0])
    _paint_lip(tile, material, shape.lip[MIDDLE], variant)
    if form.name == "stairs":
        _paint_treads(tile, depth > 0, treads)
    tile.fill(depth == 0, None)
    if material.rounded and not form.slanted:
        air = shape.depth == 0
        beside = np.roll(air, 1, axis=1) | np.roll(air, -1, axis=1)
        over = np.roll(air, 1, axis=0) | np.roll(air, -1, axis=0)
        tile.fill((beside & over)[MIDDLE], None)
    return tile

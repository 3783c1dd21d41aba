"""Ground that behaves differently. It looks the same in every district, so that a player has to learn it only once."""

from collections.abc import Callable

import numpy as np

from platformer.draft.forms import TILE, Patch
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import FLAME, MIST, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles.forms import MIDDLE, relief
from platformer.tools.art.tiles.town.kit import grid

_ROLLERS = grid(".uvvu... utkktk.. utkksk.. .tssk...").pixels
"""One of a row that repeats."""


def ice_tile(patch: Patch, variant: int) -> Canvas:
    """One blue mass with slanting glints: all other ground is made of stones."""
    shape = relief(patch)
    depth, lip = shape.depth[MIDDLE], shape.lip[MIDDLE]
    tile = Canvas(TILE, TILE, SLATE[0])
    xs, ys = tile.coordinates()
    slant = (xs + ys) % TILE
    gleam = (slant < 3) | (slant == 5) | (slant == 9 + variant % 4) & (variant > 0) & (xs > 1) & (xs < TILE - 2)
    tile.fill(gleam, MIST[0])
    for reach, body, shine in ((15, SLATE[1], MIST[1]), (10, SLATE[1], SLATE[2]), (6, SLATE[2], STONE[4])):
        within = tile.dither((reach - depth) / 3)
        tile.fill(within, body)
        tile.fill(within & gleam, shine)
    tile.fill((depth == 1) & (lip > 1), SLATE[0])
    tile.fill(lip == 1, STONE[4])
    if patch[4].name == "stairs":
        tile.fill((depth > 0) & (np.roll(shape.depth, 1, axis=0)[MIDDLE] == 0), STONE[4])
    tile.fill(depth == 0, None)
    return tile


def belt_tile(patch: Patch, variant: int) -> Canvas:
    """A band over rollers, on riveted iron. The sprite `belt` moves along the band."""
    shape = relief(patch)
    depth, lip = shape.depth[MIDDLE], shape.lip[MIDDLE]
    tile = Canvas(TILE, TILE, NIGHT[1])
    xs, ys = tile.coordinates()
    tile.fill((xs > 0) & (ys > 0), STONE[0])
    tile.fill((xs % 11 == 2) & (ys % 11 == 2) & (variant != 1), STONE[1])
    tile.fill(depth <= 5, NIGHT[0])
    tile.fill(depth <= 4, STONE[1])
    tile.fill((depth == 3) & ((xs + ys) % 4 == 0), STONE[3])
    tile.fill((depth == 1) | (lip <= 8), NIGHT[0])
    rollers = _ROLLERS[(lip - 5).clip(0, 3), (xs - 1) % 8]
    showing = (lip >= 5) & (lip <= 8) & (rollers[..., 3] > 0)
    tile.pixels[showing] = rollers[showing]
    tile.fill(lip <= 4, WOOD[0])
    tile.fill((lip <= 3) & (xs % 8 < 4), FLAME[2])
    tile.fill(lip == 1, FLAME[3])
    tile.fill(depth == 0, None)
    return tile


SURFACES: dict[str, Callable[[Patch, int], Canvas]] = {"ice": ice_tile, "belt": belt_tile}
"""Each paints a cell, given its neighbourhood and a variant."""

"""Finds the shapes that no art shows, which the game must draw plainly or nobody could see them."""

import math

from platformer.collision.shape import Shape
from platformer.collision.units import Rect, overlap
from platformer.level.scenery import Layer, Sprite
from platformer.tiled.contents import Contents
from platformer.tiled.document import MapLayer

MOST_COVER_TESTS = 200_000
"""Shapes times layers and stamps; beyond this, shapes are taken to be covered by art."""


def bare_shapes(
    contents: Contents, layers: dict[MapLayer, Layer], bounds: Rect, has_district: bool
) -> tuple[int, ...] | None:
    """Their indexes. None means all: the map has no art that stays put."""
    still = {source: layer for source, layer in layers.items() if layer.parallax == (1, 1) and not any(layer.repeat)}
    fixed = list(still.values())
    if not any(layer.grid or any(stamp.mover < 0 for stamp in layer.stamps) for layer in fixed):
        return None
    # Walls along the outside of the map only keep the character in.
    inner = bounds[0] + 1, bounds[1] + 1, bounds[2] - 1, bounds[3] - 1
    inside = (index for index in contents.undrawn if overlap(contents.shapes[index].bounds, inner))
    if has_district:  # Our tiles bring their own shapes, so art near an object is only a house or a tree behind it.
        return tuple(inside)
    if len(contents.undrawn) * sum(1 + len(layer.stamps) for layer in fixed) > MOST_COVER_TESTS:
        return ()
    # Under a shape made for this game an image layer is a sky; in another game's map it may be the painted level.
    tiles = [layer for source, layer in still.items() if not source.node.has("image")]
    covers = {True: tiles, False: fixed}
    return tuple(index for index in inside if not _covered(contents.shapes[index], covers[contents.undrawn[index]]))


def _covered(shape: Shape, layers: list[Layer]) -> bool:
    """Whether there is art under a good part of it, going by a few spots."""
    left, top, right, bottom = shape.bounds
    # A line is drawn along the top of the art that it belongs to.
    depths = (top + 1, (top + bottom) / 2 + 1, max(bottom - 1, top + 4))
    spots = [(left + (right - left) * share, y) for share in (0.15, 0.5, 0.85) for y in depths]
    return sum(any(_has_art_at(layer, x, y) for layer in layers) for x, y in spots) >= 3


def _has_art_at(layer: Layer, x: float, y: float) -> bool:
    x, y = x - layer.offset[0], y - layer.offset[1]
    if grid := layer.grid:
        column, row = math.floor(x / grid.cell_width), math.floor(y / grid.cell_height)
        # Tiles of up to twice the grid's size reach here from the cells to the left and below.
        for dx, dy in ((0, 0), (-1, 0), (0, 1), (-1, 1)):
            sprite = grid.sprite_at(column + dx, row + dy)
            if sprite and _holds(sprite, x - (column + dx) * grid.cell_width, y - (row + dy) * grid.cell_height):
                return True
    return any(stamp.mover < 0 and _holds(stamp.sprite, x - stamp.x, y - stamp.y) for stamp in layer.stamps)


def _holds(sprite: Sprite, x: float, y: float) -> bool:
    return 0 <= x - sprite.x <= sprite.width and 0 <= y - sprite.y <= sprite.height

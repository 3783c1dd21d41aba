"""Collects what a map looks like."""

import math

from platformer.collision.shape import Shape
from platformer.collision.units import Rect
from platformer.level.scenery import (
    MAX_SPRITE_AREA,
    MISSING,
    Frame,
    Grid,
    Label,
    Layer,
    Scenery,
    Sprite,
    Stamp,
)
from platformer.tiled.contents import Contents
from platformer.tiled.document import Document, MapLayer, MapObject, PlacedTile
from platformer.tiled.geometry import overlap
from platformer.tiled.rules import MOVER_CLASSES

STILL_THINGS = ("exit", "sign")
"""In a map with no lanterns these never change, so the map's own art can show them."""
MOST_COVER_TESTS = 1_000_000
"""Shapes times layers and stamps; beyond this, shapes are taken to be covered by art."""


def read_scenery(document: Document, contents: Contents, scale: float, bounds: Rect) -> Scenery:
    reader = _ArtReader(document, contents, scale)
    layers = {source: reader.layer(source) for source in document.layers if source.visible and source.tint[3] > 0}
    drawn = tuple(layer for layer in layers.values() if layer.grid or layer.stamps or layer.labels)
    root, has_district = document.root, document.settings.has("district")
    background = root.colour("backgroundcolor")
    return Scenery(
        background="#" + bytes(background[:3]).hex() if background and background[3] else "",
        images=tuple(document.images.kept),
        layers=drawn,
        parallax_origin=(root.number("parallaxoriginx") * scale, root.number("parallaxoriginy") * scale),
        bare_shapes=None if reader.has_placeholders else _bare_shapes(contents, layers, bounds, has_district),
        dressed_movers=tuple(sorted(reader.dressed_movers)),
        dressed_things=tuple(sorted(reader.dressed_things)),
    )


class _ArtReader:
    def __init__(self, document: Document, contents: Contents, scale: float) -> None:
        self.dressed_movers: list[int] = []
        self.dressed_things: list[int] = []
        self.has_placeholders = False
        self._document, self._contents, self._scale = document, contents, scale
        self._has_lanterns = any(thing.kind == "lantern" for thing in contents.things)

    def layer(self, layer: MapLayer) -> Layer:
        node, scale = layer.node, self._scale
        objects = [item for item in layer.objects if item.node.flag("visible", True)]
        if node.text("draworder") != "index":
            objects.sort(key=lambda item: item.position[1])
        stamps = [self._stamp(item, item.placed, layer) for item in objects if item.placed]
        if node.has("image"):
            stamps.append(self._backdrop(layer))
        red, green, blue, alpha = (round(255 * share) for share in layer.tint)
        return Layer(
            grid=self._grid(layer),
            stamps=tuple(stamp for stamp in stamps if stamp),
            labels=tuple(self._label(item, layer) for item in objects if item.node.has("text")),
            offset=(layer.offset[0] * scale, layer.offset[1] * scale),
            parallax=layer.parallax,
            tint=(red, green, blue, alpha),
            repeat=(node.flag("repeatx"), node.flag("repeaty")) if node.has("image") else (False, False),
            blend=node.text("mode", "normal"),
            front=layer.traits.settings.flag("front"),
        )

    def _sprite(self, placed: PlacedTile) -> Sprite:
        left, top, right, bottom = (side * self._scale for side in placed.rect)
        frames = placed.tile.frames
        self.has_placeholders |= frames[0].image == MISSING
        return Sprite(frames, placed.flips, left, top, right - left, bottom - top)

    def _grid(self, layer: MapLayer) -> Grid | None:
        markers = self._contents.marker_tiles
        sprites = {gid: self._sprite(placed) for gid, placed in layer.tiles.items() if (layer, gid) not in markers}
        width, height = (side * self._scale for side in self._document.tile_size)
        order = self._document.root.text("renderorder", "right-down")
        return Grid(width, height, layer.rows, sprites, order) if sprites else None

    def _stamp(self, item: MapObject, placed: PlacedTile, layer: MapLayer) -> Stamp | None:
        role, index = self._contents.roles.get(item, ("", -1))
        if role in MOVER_CLASSES:
            self.dressed_movers.append(index)
        elif role in STILL_THINGS and not self._has_lanterns:
            self.dressed_things.append(index)
        elif role:
            return None
        sprite, rotation = self._sprite(placed), item.node.number("rotation") % 360
        if rotation and math.hypot(sprite.width, sprite.height) ** 2 > MAX_SPRITE_AREA:
            self._document.files.warn(item.node.place, "too big to draw rotated; make it smaller, or straight")
            return None
        x, y = ((item.position[axis] - layer.offset[axis]) * self._scale for axis in (0, 1))
        opacity = min(max(item.node.number("opacity", 1.0), 0.0), 1.0)
        return Stamp(sprite, x, y, rotation, opacity, index if role in MOVER_CLASSES else -1)

    def _backdrop(self, layer: MapLayer) -> Stamp:
        image, width, height = self._document.images.picture(layer.node, self._document.folder)
        frame = Frame(image, 0, 0, max(width, 0) or 64, max(height, 0) or 64)
        return Stamp(Sprite((frame,), 0, 0.0, 0.0, frame.width * self._scale, frame.height * self._scale), 0.0, 0.0)

    def _label(self, item: MapObject, layer: MapLayer) -> Label:
        text = item.node.child("text")
        x, y = ((item.position[axis] - layer.offset[axis]) * self._scale for axis in (0, 1))
        colour = text.colour("color") or (0, 0, 0, 255)
        width = item.node.number("width") * self._scale
        return Label(text.text("text"), x, y, width, colour, text.text("halign", "left"))


def _bare_shapes(
    contents: Contents, layers: dict[MapLayer, Layer], bounds: Rect, has_district: bool
) -> tuple[int, ...] | None:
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

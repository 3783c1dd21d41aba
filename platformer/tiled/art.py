"""Collects what a map looks like."""

import math
import re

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
from platformer.tiled.cover import bare_shapes
from platformer.tiled.document import Document, MapLayer, MapObject, PlacedTile
from platformer.tiled.node import plain

_SUBTRACTS_ORIGIN = re.compile(r"1\.(8|9|10\.[0-2])\b")
"""These versions of Tiled subtract the parallax origin from the view's middle. Later ones add it (mapscene.cpp)."""


class Art:
    def __init__(self, document: Document, contents: Contents, scale: float, front: tuple[str, ...]) -> None:
        self._document, self._contents, self._scale = document, contents, scale
        self._dressed_movers: list[int] = []
        self._front = set(map(plain, front))
        self._has_placeholders = False
        root = document.root
        self._layers = {layer: self._layer(layer) for layer in document.layers if layer.visible and layer.tint[3] > 0}
        self._background = root.colour("backgroundcolor")
        x, y = (root.number(f"parallaxorigin{axis}") * scale for axis in "xy")
        self._parallax_origin = (x, y) if _SUBTRACTS_ORIGIN.match(root.text("tiledversion")) else (0 - x, 0 - y)

    def scenery(self, bounds: Rect) -> Scenery:
        background, has_district = self._background, self._document.settings.has("district")
        bare = None if self._has_placeholders else bare_shapes(self._contents, self._layers, bounds, has_district)
        return Scenery(
            background="#" + bytes(background[:3]).hex() if background and background[3] else "",
            images=tuple(self._document.images.kept),
            layers=tuple(layer for layer in self._layers.values() if layer.grid or layer.stamps or layer.labels),
            parallax_origin=self._parallax_origin,
            bare_shapes=bare,
            dressed_movers=tuple(sorted(self._dressed_movers)),
        )

    def _layer(self, layer: MapLayer) -> Layer:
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
            front=layer.traits.settings.flag("front") or not self._front.isdisjoint(map(plain, layer.names)),
        )

    def _sprite(self, placed: PlacedTile) -> Sprite:
        left, top, right, bottom = (side * self._scale for side in placed.rect)
        frames = placed.tile.frames
        self._has_placeholders |= frames[0].image == MISSING
        return Sprite(frames, placed.flips, left, top, right - left, bottom - top)

    def _grid(self, layer: MapLayer) -> Grid | None:
        markers = self._contents.markers
        sprites = {gid: self._sprite(placed) for gid, placed in layer.tiles.items() if (layer, gid) not in markers}
        width, height = (side * self._scale for side in self._document.tile_size)
        order = self._document.root.text("renderorder", "right-down")
        return Grid(width, height, layer.rows, sprites, order) if sprites else None

    def _stamp(self, item: MapObject, placed: PlacedTile, layer: MapLayer) -> Stamp | None:
        if item in self._contents.markers:
            return None
        movers = self._contents.carried.get(item, range(0))
        self._dressed_movers += movers
        sprite, rotation = self._sprite(placed), item.node.number("rotation") % 360
        if rotation and math.hypot(sprite.width, sprite.height) ** 2 > MAX_SPRITE_AREA:
            self._document.files.warn(item.node.place, "too big to draw rotated; make it smaller, or straight")
            return None
        x, y = ((item.position[axis] - layer.offset[axis]) * self._scale for axis in (0, 1))
        opacity = min(max(item.node.number("opacity", 1.0), 0.0), 1.0)
        return Stamp(sprite, x, y, rotation, opacity, movers[0] if movers else -1)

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

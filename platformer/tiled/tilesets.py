"""Tilesets and their tiles. Only a tile that the map uses is read, and only an image that it draws."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from platformer.collision.units import Point
from platformer.level.scenery import MISSING, Frame
from platformer.tiled import limits
from platformer.tiled.figures import Traits, outline_of
from platformer.tiled.files import Files
from platformer.tiled.geometry import Outline
from platformer.tiled.images import Images, Picture
from platformer.tiled.node import Node, quoted

FLIP_SHIFT = 29
ID_MASK = (1 << 28) - 1
"""Bit 28 turns hexagonal tiles; Tiled may leave it set in a map that was once hexagonal."""

LARGEST_TILE = 65_536


class Tileset:
    def __init__(self, node: Node, folder: Path, files: Files, images: Images) -> None:
        self.node, self.folder, self.files, self.images = node, folder, files, images
        self.is_sheet = node.has("image")
        required, least = (None, 1) if self.is_sheet else (0, 0)
        self.tile_width = node.whole("tilewidth", required, least, LARGEST_TILE)
        self.tile_height = node.whole("tileheight", required, least, LARGEST_TILE)
        self.offset: Point = node.child("tileoffset").number("x"), node.child("tileoffset").number("y")
        self.fits_grid = node.text("tilerendersize") == "grid"
        self.keeps_aspect = node.text("fillmode") == "preserve-aspect-fit"
        self.properties = node.properties()
        self._entries = self._index_entries()
        self._tiles: dict[int, Tile] = {}

    def _index_entries(self) -> dict[int, dict[str, Any]]:
        node = self.node
        if not isinstance(node.fields.get("tiles"), dict) and "tileproperties" not in node.fields:
            return {entry.whole("id", None): entry.fields for entry in node.children("tiles")}
        # JSON before Tiled 1.2 keys tiles by id, and keeps their properties apart.
        tiles, properties = node.child("tiles"), node.child("tileproperties")
        return {
            Node({"id": key}, node.place).whole("id", None): tiles.child(key).fields
            | {"properties": properties.fields.get(key)}
            for key in tiles.fields | properties.fields
        }

    @property
    def anchor(self) -> Point:
        """Where in a tile object its position lies, as shares of its width and height."""
        name = self.node.text("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across = 0.0 if "left" in name else 1.0 if "right" in name else 0.5
        return across, 0.0 if "top" in name else 1.0 if "bottom" in name else 0.5

    @cached_property
    def sheet(self) -> Picture:
        return self.images.picture(self.node, self.folder)

    def tile(self, number: int) -> "Tile":
        if number not in self._tiles:
            node = Node(self._entries.get(number, {}), self.node.inside(f"tile {number}"))
            self.files.budget.spend(limits.TILES, 1, self.node.place)
            self._tiles[number] = Tile(self, number, node, Traits.of(node, self.properties).over_defaults(self.files))
        return self._tiles[number]


@dataclass(eq=False)
class Tile:
    tileset: Tileset
    number: int
    node: Node
    traits: Traits

    @cached_property
    def size(self) -> tuple[int, int]:
        """In the map's own px. An image is opened for this only if the tileset does not state it."""
        node, tileset = self.node, self.tileset
        if tileset.is_sheet:
            return tileset.tile_width, tileset.tile_height
        width = node.whole("width", node.whole("imagewidth", 0, 0), 0)
        height = node.whole("height", node.whole("imageheight", 0, 0), 0)
        return (width, height) if width and height else (self.still.width, self.still.height)

    @cached_property
    def shapes(self) -> list[tuple[Traits, Outline]]:
        group = self.node.child("objectgroup")
        inherited, budget = group.properties(), self.tileset.files.budget
        budget.spend(limits.OBJECTS, len(group.items("objects")), group.place)
        figures = [(Traits.of(shape, inherited), outline_of(shape, budget)) for shape in group.children("objects")]
        return [
            (traits.over_defaults(self.tileset.files), outline.snapped(*self.size))
            for traits, outline in figures
            if len(outline.points) > 1
        ]

    @cached_property
    def frames(self) -> tuple[Frame, ...]:
        self.tileset.files.budget.spend(limits.FRAMES, len(self.node.items("animation")), self.node.place)
        frames = tuple(
            self.tileset.tile(step.whole("tileid", None, 0)).still._replace(milliseconds=step.whole("duration", 0, 0))
            for step in self.node.children("animation")
        )
        return frames or (self.still,)

    @cached_property
    def still(self) -> Frame:
        """Its own picture, apart from any animation."""
        tileset = self.tileset
        frame = self._in_sheet() if tileset.is_sheet else self._in_collection()
        if frame is None:
            problem = "the map uses a tile that the tileset does not have; erase it, or restore the tile"
            tileset.files.warn(tileset.node.place, f"{problem}. A placeholder is drawn")
        return frame or Frame(MISSING, 0, 0, tileset.tile_width or 16, tileset.tile_height or 16)

    def _in_sheet(self) -> Frame | None:
        tileset, (width, height) = self.tileset, self.size
        sheet = tileset.sheet
        if sheet.image == MISSING:
            return Frame(MISSING, 0, 0, width, height)
        # Like Tiled, go by the image as it is now, not by the stated `columns`.
        margin, spacing = tileset.node.whole("margin", 0, 0), tileset.node.whole("spacing", 0, 0)
        columns = (sheet.width - margin + spacing) // (width + spacing)
        row, column = divmod(self.number, max(columns, 1))
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        return Frame(sheet.image, x, y, width, height) if columns > 0 and y + height <= sheet.height else None

    def _in_collection(self) -> Frame | None:
        node, tileset = self.node, self.tileset
        if not node.has("image"):
            return None
        image, full_width, full_height = tileset.images.picture(node, tileset.folder)
        if image == MISSING:
            return Frame(MISSING, 0, 0, max(full_width, 0) or 16, max(full_height, 0) or 16)
        x, y = node.whole("x", 0, 0), node.whole("y", 0, 0)
        width = min(node.whole("width") or full_width, full_width - x)
        height = min(node.whole("height") or full_height, full_height - y)
        return Frame(image, x, y, width, height) if width > 0 and height > 0 else None


class Tilesets:
    """Opens each tileset file once, whether the map or a template names it."""

    def __init__(self, files: Files, images: Images) -> None:
        self._files, self._images = files, images
        self._opened: dict[Path, Tileset] = {}

    def numbering(self, entries: list[Node], folder: Path, tile_size: tuple[int, int]) -> "Numbering":
        self._files.budget.spend(limits.TILESETS, len(entries), "")
        firsts = {entry.whole("firstgid", 1, 1): self._open(entry, folder) for entry in entries}
        # Ids below every tileset's first fall into an empty one, and so become placeholders.
        nothing = Node({"tilewidth": tile_size[0], "tileheight": tile_size[1]}, "tilesets")
        return Numbering({0: Tileset(nothing, folder, self._files, self._images)} | firsts)

    def _open(self, entry: Node, folder: Path) -> Tileset:
        if not entry.has("source"):
            embedded = Node(entry.fields, entry.inside(f"tileset {quoted(entry.text('name'))}"))
            return Tileset(embedded, folder, self._files, self._images)
        path = self._files.follow(folder, entry.text("source"), entry.place, "tileset")
        if path not in self._opened:
            node = self._files.parse(path, f"tileset {quoted(path.name)}", "tileset")
            if node.has("source") and not (node.has("image") or node.has("tiles")):
                raise node.error("it only names another tileset; let the map name the one that has the tiles")
            self._opened[path] = Tileset(node, path.parent, self._files, self._images)
        return self._opened[path]


class Numbering:
    """The tile ids of one map or template."""

    def __init__(self, tilesets: dict[int, Tileset]) -> None:
        self._tilesets = tilesets
        self._firsts = sorted(tilesets)

    def look_up(self, gid: int) -> tuple[Tile, int]:
        """The tile and its flips."""
        number = gid & ID_MASK
        first = self._firsts[bisect_right(self._firsts, number) - 1]
        return self._tilesets[first].tile(number - first), gid >> FLIP_SHIFT & 7

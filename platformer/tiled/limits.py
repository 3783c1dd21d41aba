"""How much a map may hold. Far above real maps, and low enough to refuse the rest in seconds and within 2 GiB."""

from typing import NamedTuple

from platformer.collision.units import MAX_COORDINATE
from platformer.errors import InputError

MIB = 1 << 20


class Limit(NamedTuple):
    most: int
    what: str
    cure: str = "split the map into smaller ones"

    def check(self, amount: float, place: str) -> None:
        if amount > self.most:
            prefix = f"{place}: " if place else ""
            raise InputError(f"{prefix}over the limit of {self.most:,} {self.what}; {self.cure}")


FILE_BYTES = Limit(64 * MIB, "bytes in a file", "make it smaller; a map shrinks with a compressed Tile Layer Format")
ALL_BYTES = Limit(256 * MIB, "bytes in a map's files together", "use fewer or smaller tilesets and images")
TEXT_BYTES = Limit(64 * MIB, "bytes in a map, its tilesets and templates together", FILE_BYTES.cure)
FILES = Limit(10_000, "files named by a map", "put the images into a tileset")
ELEMENTS = Limit(1_000_000, "XML elements or JSON objects and lists")
JSON_FIELDS = Limit(2_000_000, "JSON fields")
XML_NAMES = Limit(10_000, "different XML attributes and tags", "save the file again from Tiled")
XML_TAGS = Limit(4_000_000, "XML tags, those of cells included", "set Tile Layer Format to CSV or Base64")
NESTING = Limit(100, "levels of nesting", "use fewer groups inside groups")
SIDE = Limit(65_536, "tiles along a side", "resize the map")
CELLS = Limit(1 << 25, "cells in all layers together")
LAYERS = Limit(1_000, "layers", "merge some")
TILESETS = Limit(10_000, "tilesets", "remove some")
TILES = Limit(100_000, "different tiles in use")
TILE_USES = Limit(300_000, "different tiles, counted layer by layer")
FRAMES = Limit(500_000, "frames of animation in use", "shorten the animations")
OBJECTS = Limit(100_000, "objects")
RUNS = Limit(2_000_000, "runs of like colliding tiles")
SHAPES = Limit(500_000, "collision shapes")
TILE_SHAPES = Limit(200_000, "shapes on the tiles in use")
POINTS = Limit(500_000, "points of polygons, polylines and ellipses")
CORNERS = Limit(2_500_000, "corners of collision shapes")
THINGS = Limit(10_000, "things and movers")
OWN_PROPERTIES = Limit(1_000, "properties in one place", "delete some")
PROPERTIES = Limit(3_000_000, "properties, inherited ones included", "delete some")
DISTANCE = Limit(int(MAX_COORDINATE), "px from the origin", "move what is far out nearer")
IMAGE_SIDE = Limit(32_768, "pixels along an image's side", "cut it into parts")
IMAGE_PIXELS = Limit(1 << 27, "pixels in a map's images together", "use smaller images")


class Budget:
    """What one map has used of each limit so far."""

    def __init__(self) -> None:
        self._spent: dict[Limit, int] = {}

    def copy(self) -> "Budget":
        twin = Budget()
        twin._spent = dict(self._spent)
        return twin

    def spend(self, limit: Limit, amount: int, place: str) -> None:
        self._spent[limit] = total = self._spent.get(limit, 0) + amount
        limit.check(total, place)

"""A map's layers and objects, with groups flattened and templates filled in. Lengths are the map's own px."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from platformer.collision.units import Point, Rect
from platformer.errors import InputError
from platformer.level.scenery import FLIP_DIAGONAL, Rows, ids_of
from platformer.tiled import limits
from platformer.tiled.cells import read_rows
from platformer.tiled.figures import FORMS, Traits, outline_of
from platformer.tiled.files import Files
from platformer.tiled.geometry import Outline, box
from platformer.tiled.images import Images
from platformer.tiled.node import Node, quoted
from platformer.tiled.other_formats import describe_other_format
from platformer.tiled.project_classes import read_class_defaults
from platformer.tiled.tilesets import ID_MASK, LARGEST_TILE, Numbering, Tile, Tilesets


@dataclass(frozen=True, slots=True)
class PlacedTile:
    """A tile, flipped and then stretched over a rectangle relative to a cell's top left or an object's position."""

    tile: Tile
    flips: int
    rect: Rect

    def fit(self, outline: Outline) -> Outline:
        """One of the tile's shapes, put where its picture is."""
        width, height = self.tile.size
        outline = outline.flipped(self.flips, width, height)
        if self.flips & FLIP_DIAGONAL:
            width, height = height, width
        left, top, right, bottom = self.rect
        return outline.fitted(left, top, (right - left) / width, (bottom - top) / height)


@dataclass(frozen=True, slots=True, eq=False)
class MapObject:
    node: Node
    traits: Traits
    """With the properties of its template and its tile."""
    outline: Outline
    """In the map, with its layer's offset."""
    position: Point
    placed: PlacedTile | None

    @property
    def sources(self) -> tuple[Traits, ...]:
        """Its traits, then its tile's. The first hold the tile's properties already, overridden where it says so."""
        return (self.traits, self.placed.tile.traits._replace(properties={})) if self.placed else (self.traits,)

    def in_map(self, outline: Outline) -> Outline:
        """An outline that is relative to the object, turned and moved with it."""
        return outline.turned(self.node.number("rotation")).fitted(*self.position)


@dataclass(frozen=True, slots=True, eq=False)
class MapLayer:
    """With all that it inherits from its groups."""

    node: Node
    traits: Traits
    names: tuple[str, ...] = ()
    """Its own, then those of its groups, from the inside out."""
    offset: Point = (0.0, 0.0)
    parallax: Point = (1.0, 1.0)
    tint: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)
    visible: bool = True
    rows: Rows = field(default_factory=dict)
    tiles: dict[int, PlacedTile] = field(default_factory=dict)
    objects: tuple[MapObject, ...] = ()

    @property
    def name(self) -> str:
        return self.node.text("name")


class Document:
    def __init__(self, path: Path, files: Files) -> None:
        self.files, self.folder = files, path.parent
        self.root = root = _parse_map(path, files)
        if (orientation := root.text("orientation", "orthogonal")).strip().lower() != "orthogonal":
            raise root.error(f"the map is {quoted(orientation)}, and only orthogonal maps can be played")
        self.tile_size = root.whole("tilewidth", None, 1, LARGEST_TILE), root.whole("tileheight", None, 1, LARGEST_TILE)
        self.infinite = root.flag("infinite")
        self.size = (0, 0) if self.infinite else (root.whole("width", None, 0), root.whole("height", None, 0))
        for limit, amount in ((limits.SIDE, max(self.size)), (limits.CELLS, self.size[0] * self.size[1])):
            limit.check(amount, f"a size of {self.size[0]:,} x {self.size[1]:,}")
        files.class_defaults = read_class_defaults(path, files)
        self.traits = Traits(root.text("class"), root.properties(), "map properties").over_defaults(files)
        self.settings = self.traits.settings
        self.images = Images(files)
        self._tilesets = Tilesets(files, self.images)
        self._numbering = self._tilesets.numbering(list(root.children("tilesets")), self.folder, self.tile_size)
        self._templates: dict[Path, tuple[Node, Traits, Numbering]] = {}
        self._in_cells: dict[int, PlacedTile] = {}
        self.layers: list[MapLayer] = []
        self._read_group(MapLayer(root, Traits("", {}, "")), 0)

    def _read_group(self, group: MapLayer, depth: int) -> None:
        limits.NESTING.check(depth, group.node.place)
        for node in group.node.children("layers"):
            node.place = f"layer {quoted(node.text('name'))}"
            self.files.budget.spend(limits.LAYERS, 1, node.place)
            layer = _inside(group, node)
            layer = replace(layer, traits=layer.traits.over_defaults(self.files))
            match node.text("type"):
                case "group":
                    self._read_group(layer, depth + 1)
                case "tilelayer":
                    self.layers.append(self._with_tiles(layer))
                case "objectgroup":
                    self.files.budget.spend(limits.OBJECTS, len(node.items("objects")), node.place)
                    objects = tuple(self._read_object(entry, layer) for entry in node.children("objects"))
                    self.layers.append(replace(layer, objects=objects))
                case "imagelayer":
                    self.layers.append(layer)
                case other:
                    self.files.warn(node.place, f"its type {quoted(other)} is unknown, so it is left out")

    def _with_tiles(self, layer: MapLayer) -> MapLayer:
        rows = read_rows(layer.node, self.size, self.files.budget)
        used: set[int] = set()
        for strips in rows.values():
            for _, strip in strips:
                used.update(ids_of(strip))
            limits.TILES.check(len(used), layer.node.place)
        self.files.budget.spend(limits.TILE_USES, len(used), layer.node.place)
        return replace(layer, rows=rows, tiles={gid: self._in_cell(gid) for gid in sorted(used) if gid & ID_MASK})

    def _in_cell(self, gid: int) -> PlacedTile:
        """A tile stands on its cell's bottom left, whatever its size."""
        if gid not in self._in_cells:
            tile, flips = self._numbering.look_up(gid)
            width, height = self.tile_size if tile.tileset.fits_grid else tile.size
            left, top, right, bottom = _picture_rect(tile, width, height)
            if flips & FLIP_DIAGONAL:
                shift = (width - height) / 2
                x, y = (left + right) / 2 - shift, (top + bottom) / 2 - shift
                half_width, half_height = (bottom - top) / 2, (right - left) / 2
                left, top, right, bottom = x - half_width, y - half_height, x + half_width, y + half_height
            drop = self.tile_size[1] - height
            self._in_cells[gid] = PlacedTile(tile, flips, (left, top + drop, right, bottom + drop))
        return self._in_cells[gid]

    def _read_object(self, node: Node, layer: MapLayer) -> MapObject:
        name = f" {quoted(node.text('name'))}" if node.has("name") else ""
        node.place = node.inside(f"object {node.whole('id')}{name}")
        numbering, traits = self._numbering, Traits.of(node)
        if node.has("template"):
            base, base_traits, base_numbering = self._template(node)
            numbering = numbering if node.has("gid") else base_numbering
            reshaped = any(form in node.fields for form in FORMS)
            inherited = {key: value for key, value in base.fields.items() if not (reshaped and key in FORMS)}
            traits = Traits.of(node, base_traits.properties)
            traits = traits._replace(
                tiled_class=traits.tiled_class or base_traits.tiled_class, name=traits.name or base_traits.name
            )
            node = Node(inherited | node.fields, node.place)
        position = node.number("x") + layer.offset[0], node.number("y") + layer.offset[1]
        if not node.whole("gid") & ID_MASK:
            outline = outline_of(node, self.files.budget).fitted(*layer.offset)
            return MapObject(node, traits.over_defaults(self.files), outline, position, None)
        tile, flips = numbering.look_up(node.whole("gid"))
        width, height = node.number("width") or tile.size[0], node.number("height") or tile.size[1]
        across, down = tile.tileset.anchor
        rect = box(*_picture_rect(tile, width, height)).fitted(-across * width, -down * height).bounds
        outline = box(*rect).turned(node.number("rotation")).fitted(*position)
        traits = traits._replace(properties=tile.traits.properties | traits.properties).over_defaults(self.files)
        return MapObject(node, traits, outline, position, PlacedTile(tile, flips, rect))

    def _template(self, instance: Node) -> tuple[Node, Traits, Numbering]:
        path = self.files.follow(self.folder, instance.text("template"), instance.place, "template")
        if path not in self._templates:
            root = self.files.parse(path, f"template {quoted(path.name)}", "template")
            tilesets = [root.child("tileset")] if root.has("tileset") else []
            base = root.child("object")
            if base.has("template"):
                raise root.error("a template cannot be made from a template; detach its object in Tiled, and save it")
            self._templates[path] = (
                base,
                Traits.of(base),
                self._tilesets.numbering(tilesets, path.parent, self.tile_size),
            )
        return self._templates[path]


def _parse_map(path: Path, files: Files) -> Node:
    data = files.read(path, "")
    try:
        root = files.parse_bytes(data, "", "map")
        if not root.has("orientation") and not (root.has("layers") and root.has("tilewidth")):
            raise root.error("this is not a Tiled map; choose a .tmx or .tmj file")
    except InputError as error:
        raise InputError(describe_other_format(data) or str(error)) from None
    return root


def _picture_rect(tile: Tile, width: float, height: float) -> Rect:
    """Where a tile is drawn when given a box of this size at the origin."""
    scale_x, scale_y = width / tile.size[0], height / tile.size[1]
    if tile.tileset.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
    spare_x, spare_y = (width - tile.size[0] * scale_x) / 2, (height - tile.size[1] * scale_y) / 2
    if not tile.tileset.keeps_aspect:
        spare_x = spare_y = 0.0
    x, y = tile.tileset.offset[0] * scale_x, tile.tileset.offset[1] * scale_y
    return x + spare_x, y + spare_y, x + width - spare_x, y + height - spare_y


def _inside(group: MapLayer, node: Node) -> MapLayer:
    # Before Tiled 0.15, an image layer's offset was its position.
    old_style = node.text("type") == "imagelayer" and not (node.has("offsetx") or node.has("offsety"))
    x, y = (node.number(axis if old_style else f"offset{axis}") for axis in "xy")
    red, green, blue, alpha = node.colour("tintcolor") or (255, 255, 255, 255)
    own_tint = (red / 255, green / 255, blue / 255, alpha / 255 * min(max(node.number("opacity", 1.0), 0.0), 1.0))
    parallax_x, parallax_y = (
        max(-1000.0, min(node.number(f"parallax{axis}", 1.0) * inherited, 1000.0))
        for axis, inherited in zip("xy", group.parallax, strict=True)
    )
    return MapLayer(
        node,
        Traits(node.text("class") or group.traits.tiled_class, group.traits.properties | node.properties(), node.place),
        (node.text("name"), *group.names),
        (group.offset[0] + x, group.offset[1] + y),
        (parallax_x, parallax_y),
        tuple(a * b for a, b in zip(group.tint, own_tint, strict=True)),
        group.visible and node.flag("visible", True),
    )

"""Writes a draft as a Tiled map, which reads back as the very level that the draft gives."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.collision.units import Rect
from platformer.draft import Draft, Dresser
from platformer.draft.forms import TILE, Cell
from platformer.draft.geometry import PLAIN, Surface, edge_shapes, playable_items, water_shapes
from platformer.draft.header import TUNING, value_text
from platformer.draft.land import SURFACES
from platformer.draft.sheet import Sheet
from platformer.draft.things import Item
from platformer.level.vocabulary import Value, Vocabulary

TILED_FORMAT = "1.10"
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float"}


def child(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def xml_text(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def add_properties(parent: Element, properties: Mapping[str, Value]) -> Element:
    group = child(parent, "properties")
    for name, value in sorted(properties.items()):
        kind = {} if isinstance(value, str) else {"type": _PROPERTY_TYPES[type(value)]}
        child(group, "property", name=name, **kind, value=value_text(value))
    return group


def _numbered(root: Element, parent: Element, tag: str, **attributes: object) -> Element:
    """A layer or an object, with the map's next id for one."""
    counter = "nextobjectid" if tag == "object" else "nextlayerid"
    number = int(root.get(counter, 1))
    root.set(counter, str(number + 1))
    return child(parent, tag, id=number, **attributes)


def _add_object(root: Element, layer: Element, kind: str, rect: Rect) -> Element:
    left, top, right, bottom = rect
    size = {"width": value_text(right - left), "height": value_text(bottom - top)} if right > left else {}
    element = _numbered(root, layer, "object", type=kind, x=value_text(left), y=value_text(top), **size)
    if not size:
        child(element, "point")
    return element


def _add_item(root: Element, layer: Element, item: Item) -> None:
    element = _add_object(root, layer, item.kind, item.rect)
    path = item.made.path if item.made else ()
    if item.properties or path:
        properties = add_properties(element, item.properties)
    if path:
        left, top, right, _ = item.rect
        line = _numbered(root, layer, "object", x=value_text((left + right) / 2), y=value_text(top))
        form = "polygon" if isinstance(item.made, Mover) and item.made.loop else "polyline"
        child(line, form, points=" ".join(f"{x:.17g},{y:.17g}" for x, y in path))
        child(properties, "property", name="path", type="object", value=line.get("id"))


def _add_tiles(root: Element, draft: Draft, name: str, tiles: dict[Cell, int], surface: Surface | None = None) -> None:
    if tiles:
        layer = _numbered(root, root, "layer", name=name, width=draft.width, height=draft.height)
        if surface:
            add_properties(layer, dict(zip(("grip", "belt"), surface, strict=True)))
        rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(draft.width)) for y in range(draft.height))
        child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _add_land(root: Element, sheet: Sheet) -> None:
    """Each grip and belt has a layer of its own, which states it."""
    layers: dict[Surface, dict[Cell, int]] = {PLAIN: {}}
    for cell, tile in sheet.layers["Land"].items():
        ground = sheet.land.materials.get(cell)
        layers.setdefault(ground[1:] if ground else PLAIN, {})[cell] = tile
    plain = layers.pop(PLAIN)
    looks_special = any(sheet.land.look(*cell) in SURFACES for cell in plain)
    _add_tiles(root, sheet.draft, "Land", plain, PLAIN if looks_special else None)
    for (grip, belt), tiles in sorted(layers.items()):
        _add_tiles(root, sheet.draft, f"Belt {belt:g}" if belt else f"Ice {grip:g}", tiles, (grip, belt))


def _add_shapes(root: Element, name: str, shapes: list[Shape]) -> None:
    if shapes:
        layer = _numbered(root, root, "objectgroup", name=name)
        for shape in shapes:
            _add_object(root, layer, shape.kind, shape.bounds)


def map_text(draft: Draft, vocabulary: Vocabulary, tileset: str) -> str:
    """`tileset` is the path of the district's .tsx file, from the map's folder."""
    sheet, header = Dresser(draft, vocabulary).sheet, draft.header
    items = playable_items(sheet.land, vocabulary)
    root = Element("map", {"class": "level"}, version=TILED_FORMAT, orientation="orthogonal", renderorder="right-down")
    sizes = {"width": draft.width, "height": draft.height, "tilewidth": TILE, "tileheight": TILE, "infinite": 0}
    root.attrib |= {name: str(size) for name, size in sizes.items()}
    settings: dict[str, Value] = {name: value for name, value in header.settings.items() if name != "seed"}
    add_properties(root, settings | {TUNING + name: value for name, value in header.tuning.items()})
    child(root, "tileset", firstgid=1, source=tileset)
    for name, tiles in sheet.layers.items():
        if name == "Land":
            _add_land(root, sheet)
        else:
            _add_tiles(root, draft, name, tiles)
    _add_shapes(root, "Water", water_shapes(sheet.land))
    things = _numbered(root, root, "objectgroup", name="Things")
    for item in items:
        _add_item(root, things, item)
    _add_shapes(root, "Edges", edge_shapes(draft))
    return xml_text(root)

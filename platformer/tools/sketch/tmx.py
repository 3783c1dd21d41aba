"""Writes the finished layers and objects as a Tiled map."""

from pathlib import Path
from xml.etree.ElementTree import Element

from platformer.level.vocabulary import Value
from platformer.paths import path_from
from platformer.tools.art.tiles.forms import TILE
from platformer.tools.art.tiles.tsx import TILED_FORMAT, child, write_xml
from platformer.tools.sketch.sheet import Sheet
from platformer.tools.sketch.things import MapObject

_WALL_OVERSHOOT = 32 * TILE
"""px above and below the map. More than any bounce or lift gains."""


def _text(value: Value) -> str:
    if isinstance(value, str):
        return value
    return str(value).lower() if isinstance(value, bool) else f"{value:.10g}"


def _add_properties(parent: Element, properties: dict[str, Value]) -> Element:
    group = child(parent, "properties")
    for name, value in sorted(properties.items()):
        kind = {} if isinstance(value, str) else {"type": "bool" if isinstance(value, bool) else "float"}
        child(group, "property", name=name, **kind, value=_text(value))
    return group


def _add_thing(layer: Element, thing: MapObject, number: int) -> None:
    """A mover's path takes the next number."""
    element = child(layer, "object", id=number, type=thing.kind, x=_text(thing.x), y=_text(thing.y))
    if thing.properties:
        properties = _add_properties(element, thing.properties)
    if thing.width:
        element.attrib |= {"width": _text(thing.width), "height": _text(thing.height)}
    else:
        child(element, "point")
    if thing.path:
        child(properties, "property", name="path", type="object", value=number + 1)
        path = child(layer, "object", id=number + 1, x=_text(thing.x + thing.width / 2), y=_text(thing.y))
        points = " ".join(f"{_text(x)},{_text(y)}" for x, y in thing.path)
        child(path, "polygon" if thing.loop else "polyline", points=points)


def write_map(sheet: Sheet, tileset_file: Path, path: Path) -> None:
    draft = sheet.draft
    width, height = draft.width, draft.height
    root = Element("map", version=TILED_FORMAT, orientation="orthogonal", renderorder="right-down")
    sizes = {"width": width, "height": height, "tilewidth": TILE, "tileheight": TILE, "infinite": 0}
    root.attrib |= {name: str(size) for name, size in sizes.items()}
    _add_properties(root, {name: value for name, value in draft.settings.items() if name != "seed"})
    child(root, "tileset", firstgid=1, source=path_from(path.parent, tileset_file))
    layers = {name: tiles for name, tiles in sheet.layers.items() if tiles}
    for number, (name, tiles) in enumerate(layers.items(), 1):
        rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(width)) for y in range(height))
        layer = child(root, "layer", id=number, name=name, width=width, height=height)
        child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    tall = height * TILE + 2 * _WALL_OVERSHOOT
    edges = [MapObject("solid", x * TILE, -_WALL_OVERSHOOT, TILE, tall) for x in (-1, width)]
    next_object = 1
    for number, (name, members) in enumerate({"Things": sheet.things, "Edges": edges}.items(), len(layers) + 1):
        layer = child(root, "objectgroup", id=number, name=name)
        for thing in members:
            _add_thing(layer, thing, next_object)
            next_object += 2 if thing.path else 1
    root.attrib |= {"nextlayerid": str(len(layers) + 3), "nextobjectid": str(next_object)}
    write_xml(root, path)

"""Small Tiled maps, built as JSON."""

import json

import pygame

from platformer.tiled import read_level

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def properties(values):
    return [{"name": name, "value": value} for name, value in values.items()]


def shape(kind="", x=0, y=0, width=0, height=0, props=None, **fields):
    for form in ("polygon", "polyline"):
        if form in fields:
            fields[form] = [{"x": px, "y": py} for px, py in fields[form]]
    return {
        "type": kind,
        "x": x,
        "y": y,
        "width": width,
        "height": height,
        "properties": properties(props or {}),
    } | fields


def objects(*items, name="things", props=None, **fields):
    numbered = [{"id": number} | item for number, item in enumerate(items, 1)]
    return {"type": "objectgroup", "name": name, "objects": numbered, "properties": properties(props or {})} | fields


def tiles(rows, name="tiles", props=None, **fields):
    """Rows are lists of ids, or a text of digits and dots."""
    if isinstance(rows, str):
        rows = [[int(digit) for digit in row.replace(".", "0")] for row in rows.split()]
    layer = {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows)}
    return layer | {"data": [gid for row in rows for gid in row], "properties": properties(props or {})} | fields


def tile(number, *shapes, props=None, **fields):
    return {"id": number, "objectgroup": objects(*shapes), "properties": properties(props or {})} | fields


def tileset(*entries, size=16, **fields):
    """Over the image that `paint_sheet` makes."""
    return {
        "firstgid": 1,
        "name": "set",
        "image": "sheet.png",
        "tilewidth": size,
        "tileheight": size,
        "tiles": entries,
    } | fields


def paint_sheet(path, size=16):
    """Four tiles: red, green, blue, and one whose quarters are red, green, blue and clear, in reading order."""
    sheet, half = pygame.Surface((4 * size, size), pygame.SRCALPHA), size // 2
    for number, colour in enumerate((RED, GREEN, BLUE)):
        sheet.fill(colour, (number * size, 0, size, size))
        sheet.fill(colour, (3 * size + number % 2 * half, number // 2 * half, half, half))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, path)


def scene(*layers, tilesets=None, size=16, spawn=True, props=None, **fields):
    start = [objects(shape("spawn", 200, 100, point=True, id=999), name="start")] if spawn else []
    return {
        "type": "map",
        "orientation": "orthogonal",
        "width": 20,
        "height": 10,
        "tilewidth": size,
        "tileheight": size,
        "tilesets": [tileset(size=size)] if tilesets is None else tilesets,
        "layers": [*layers, *start],
        "properties": properties(props or {}),
    } | fields


def save(folder, content, name="map.tmj"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(content) if isinstance(content, dict) else content
    path.write_bytes(text if isinstance(text, bytes) else text.encode("utf-8"))
    if not (folder / "sheet.png").exists():
        paint_sheet(folder / "sheet.png", content.get("tileheight", 16) if isinstance(content, dict) else 16)
    return path


def read(folder, *layers, **fields):
    return read_level(save(folder, scene(*layers, **fields)))


def boxes(reading):
    return [(each.kind, *each.bounds) for each in reading.level.shapes]


def kinds(reading):
    return [each.kind for each in reading.level.shapes]


def warned(reading, *words):
    return any(all(word in warning for word in words) for warning in reading.warnings)


def xml_map(body, attributes='width="3" height="2"'):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" tilewidth="16" tileheight="16" {attributes}>
 <tileset firstgid="1" name="set" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>
 {body}
</map>"""

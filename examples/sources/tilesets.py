"""Tilesets for Tiled: pictures with their classes, collision shapes, animations and terrain brush."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from platformer.files import write_file
from platformer.tools.art.canvas import Canvas, Mask, Whole, grown, shifted

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""A tile's neighbours, in the order of Tiled's terrain sets."""
COLUMNS = 8

GroundPainter = Callable[[Canvas, Whole, Whole], None]
"""Is given each pixel's depth under the air straight above it, and its distance from any air. Both are 0 in the air."""


@dataclass
class Tile:
    frames: Sequence[Canvas]
    kind: str = ""
    shape: Sequence[tuple[float, float]] = ()
    """The corners of its collision shape."""
    milliseconds: int = 120
    """For each frame. With 0, the frames after the first are for the game's code to show."""
    terrain: Sequence[int] = ()


def box(left: float, top: float, width: float, height: float) -> list[tuple[float, float]]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def thing(kind: str, frames: Sequence[Canvas], width: int, height: int, milliseconds: int = 120) -> Tile:
    """Its box is at the middle of the bottom of its cell."""
    cell = frames[0]
    return Tile(frames, kind, box((cell.width - width) / 2, cell.height - height, width, height), milliseconds)


def _distance(air: Mask, spread: Callable[[Mask, int], Mask], most: int) -> Whole:
    distance = np.zeros(air.shape, np.int64)
    for step in range(most):
        distance += ~air
        air = spread(air, step)
    return distance


def _all_round(mask: Mask, step: int) -> Mask:
    """A diamond and a square in turn make nearly a circle."""
    if step % 2 == 0:
        return grown(mask)
    wide = mask | shifted(mask, 1, 0) | shifted(mask, -1, 0)
    return wide | shifted(wide, 0, 1) | shifted(wide, 0, -1)


def paint_ground(solid: Mask, size: int, painter: GroundPainter) -> Canvas:
    """Ground of any form, with its corners rounded. `size` is that of a tile."""
    rounding = size // 6
    solid = _distance(_distance(~solid, _all_round, rounding + 1) > rounding, _all_round, rounding + 1) <= rounding
    canvas = Canvas(solid.shape[1], solid.shape[0])
    depth = _distance(~solid, lambda air, _: air | shifted(air, 0, 1), size)
    painter(canvas, depth, _distance(~solid, _all_round, size))
    canvas.fill(~solid, None)
    return canvas


def ground(size: int, painter: GroundPainter, finish: Callable[[Canvas], Canvas] = lambda same: same) -> list[Tile]:
    """The 47 ways that a block can meet its neighbours; then a slope each way, each with the block under it."""

    def tile(solid: Mask, *corners: tuple[int, int], terrain: Sequence[int] = ()) -> Tile:
        picture = finish(paint_ground(solid, size, painter).cropped(size, size, size, size))
        return Tile([picture], "solid", [(x * picture.width, y * picture.width) for x, y in corners], 0, terrain)

    tiles, whole = [], ((0, 0), (1, 0), (1, 1), (0, 1))
    for met in product((0, 1), repeat=8):
        if all(met[corner] <= met[corner - 1] * met[(corner + 1) % 8] for corner in (1, 3, 5, 7)):
            cells = np.ones((3, 3), np.bool_)
            for (dx, dy), is_ground in zip(AROUND, met, strict=True):
                cells[1 + dy, 1 + dx] = is_ground
            tiles.append(tile(cells.repeat(size, 0).repeat(size, 1), *whole, terrain=met))
    ys, xs = np.indices((3 * size, 3 * size))
    for across, peak in ((xs, (1, 0)), (3 * size - 1 - xs, (0, 0))):
        tiles += [tile(ys + across >= 3 * size - 1, (0, 1), peak, (1, 1)), tile(ys + across >= 2 * size - 1, *whole)]
    return tiles


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items() if value != ""})


def _add_shape(tile: Element, corners: Sequence[tuple[float, float]]) -> None:
    group, ((left, top), _, (right, bottom), *_) = _add(tile, "objectgroup", draworder="index"), corners
    if len(corners) == 4:
        _add(group, "object", id=1, x=f"{left:g}", y=f"{top:g}", width=f"{right - left:g}", height=f"{bottom - top:g}")
    else:
        _add(_add(group, "object", id=1, x=0, y=0), "polygon", points=" ".join(f"{x:g},{y:g}" for x, y in corners))


def save_tileset(folder: Path, name: str, tiles: Sequence[Tile]) -> None:
    frames = [frame for tile in tiles for frame in tile.frames]
    sheet, size = Canvas.sheet(frames, min(COLUMNS, len(frames))), frames[0].width
    sheet.save(folder / f"{name}.png")
    count, columns = sheet.width * sheet.height // size**2, sheet.width // size
    root = _add(Element(""), "tileset", version="1.10", name=name, tilewidth=size, tileheight=size, tilecount=count)
    root.set("columns", str(columns))
    _add(root, "image", source=f"{name}.png", width=sheet.width, height=sheet.height)
    number, terrains = 0, {}
    for tile in tiles:
        element = _add(root, "tile", id=number, type=tile.kind)
        if tile.shape:
            _add_shape(element, tile.shape)
        if tile.frames[1:] and tile.milliseconds:
            animation = _add(element, "animation")
            for offset in range(len(tile.frames)):
                _add(animation, "frame", tileid=number + offset, duration=tile.milliseconds)
        if any(tile.terrain):
            terrains[number] = ",".join(map(str, tile.terrain))
        number += len(tile.frames)
    if terrains:
        brush = _add(_add(root, "wangsets"), "wangset", name="Ground", type="mixed", tile=0)
        _add(brush, "wangcolor", name="Ground", color="#66aa44", tile=0, probability=1)
        for number, met in terrains.items():
            _add(brush, "wangtile", tileid=number, wangid=met)
    indent(root, " ")
    write_file(folder / f"{name}.tsx", tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def ledges(plank: Canvas, size: int) -> list[Tile]:
    """The left end, the middle and the right end of a one-way platform that is three tiles long."""
    return [Tile([plank.cropped(n * size, 0, size, size)], "one_way", box(0, 0, size, size / 4)) for n in range(3)]

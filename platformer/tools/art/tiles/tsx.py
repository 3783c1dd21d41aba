"""Writes a tileset as Tiled saves one: collision shapes with their classes, animations and terrain sets."""

from pathlib import Path
from xml.etree.ElementTree import Element

from platformer.draft.forms import CORE, FULL, TILE, Hitbox
from platformer.draft.kit import COLUMNS, FRAME_MS
from platformer.draft.land import SURFACES
from platformer.files import write_file
from platformer.tiled.sketched import TILED_FORMAT, add_properties, child, xml_text
from platformer.tools.art.tiles.facts import facts_text
from platformer.tools.art.tiles.patches import BLOBS
from platformer.tools.art.tiles.tileset import Tileset

_CLOCKWISE_FROM_TOP = (1, 2, 5, 8, 7, 6, 3, 0)
_SURFACE_COLOUR = (167, 176, 201)


def _add_hitbox(tile: Element, hitbox: Hitbox) -> None:
    group = child(tile, "objectgroup", draworder="index", id=2)
    xs, ys = zip(*hitbox.outline, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    if hitbox == Hitbox.box(hitbox.kind, left, top, right, bottom):
        child(group, "object", id=1, type=hitbox.kind, x=left, y=top, width=right - left, height=bottom - top)
    else:
        shape = child(group, "object", id=1, type=hitbox.kind, x=0, y=0)
        child(shape, "polygon", points=" ".join(f"{x},{y}" for x, y in hitbox.outline))


def _add_terrain(sets: Element, tileset: Tileset, name: str) -> None:
    icon = tileset.ground[name, BLOBS[-1]][0]
    terrain = child(sets, "wangset", name=name.capitalize(), type="mixed", tile=icon)
    material = tileset.style.materials.get(name)
    colour = "#{:02x}{:02x}{:02x}".format(*material.lip[2] if material else _SURFACE_COLOUR)
    child(terrain, "wangcolor", name=name.capitalize(), color=colour, tile=tileset.ground[name, CORE][0], probability=1)
    for patch in BLOBS:
        sides = ",".join(str(int(patch[index] == FULL)) for index in _CLOCKWISE_FROM_TOP)
        for tile in tileset.ground[name, patch]:
            child(terrain, "wangtile", tileid=tile, wangid=sides)


def write_tileset(tileset: Tileset, folder: Path) -> None:
    atlas, name = tileset.atlas, tileset.district
    picture = atlas.picture()
    picture.save(folder / f"{name}.png")
    root = Element("tileset", version=TILED_FORMAT, name=name, tilewidth=str(TILE), tileheight=str(TILE))
    root.attrib |= {"tilecount": str(atlas.rows * COLUMNS), "columns": str(COLUMNS)}
    child(root, "image", source=f"{name}.png", width=picture.width, height=picture.height)
    surfaces = {
        tile: SURFACES[name] for (name, _), tiles in tileset.ground.items() if name in SURFACES for tile in tiles
    }
    for number in sorted({*atlas.hitboxes, *atlas.animations}):
        tile = child(root, "tile", id=number)
        if surface := surfaces.get(number):
            add_properties(tile, {"belt": surface.belt} if surface.belt else {"grip": surface.grip})
        if number in atlas.hitboxes:
            _add_hitbox(tile, atlas.hitboxes[number])
        if number in atlas.animations:
            animation = child(tile, "animation")
            for frame in atlas.animations[number]:
                child(animation, "frame", tileid=frame, duration=FRAME_MS)
    sets = child(root, "wangsets")
    for material in (*tileset.style.materials, *SURFACES):
        _add_terrain(sets, tileset, material)
    write_file(folder / f"{name}.tsx", xml_text(root))
    write_file(folder / f"{name}.json", facts_text(tileset))

"""Maps refer to tiles by number, ours and other people's, so a tile keeps its number for good."""

import zlib
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from platformer.draft.forms import AIR, TILE
from platformer.paths import shipped
from platformer.tools.art.tiles.atlas import COLUMNS
from platformer.tools.art.tiles.districts import STYLES
from platformer.tools.art.tiles.patches import BLOBS, tiled_patches
from platformer.tools.art.tiles.surfaces import SURFACES
from platformer.tools.art.tiles.tileset import NUMBERS, Tileset, tileset_of

pytestmark = pytest.mark.xdist_group("tilesets")  # On one worker, so that `tileset_of` paints each only once.

BEFORE_PROPS = {
    "meadows": 2766776001,
    "market": 3807088438,
    "mills": 1298620316,
    "belfry": 1298620316,
    "harbour": 3651930629,
    "frost": 2766776001,
    "crags": 1298620316,
}


def checksum_before_props(tileset):
    walls = [stamp.first for stamp in (*tileset.back_walls.values(), tileset.water, tileset.footing)]
    ground = [(key, tiles) for key, tiles in tileset.ground.items() if key[0] in tileset.style.materials]
    return zlib.crc32(repr([ground, tileset.platforms, tileset.hazards, tileset.parts, walls]).encode())


def first_tiles(tileset):
    surfaces = {f"{name} ground": tileset.ground[name, tiled_patches()[0]][0] for name in SURFACES}
    return {name: prop.stamp.first for name, prop in tileset.props.items()} | surfaces


def layers_of(root):
    width = int(root.get("width"))
    for layer in root.iter("layer"):
        gids = enumerate(map(int, layer.findtext("data").split(",")))
        yield layer.get("name"), {(index % width, index // width): gid - 1 for index, gid in gids if gid}


@pytest.mark.parametrize("district", STYLES)
def test_no_released_tile_has_moved(district):
    assert checksum_before_props(tileset_of(district)) == BEFORE_PROPS[district]
    assert first_tiles(tileset_of(district)) == NUMBERS[district], "add what is new at the end of numbers.json"


def test_a_new_prop_moves_no_tile_wherever_it_is_listed(monkeypatch):
    style = tileset_of("frost").style
    props = [replace(style.props[0], name="new"), *style.props]
    monkeypatch.setitem(STYLES, "frost", lambda: replace(style, props=props))
    monkeypatch.setattr("platformer.tools.art.tiles.tileset.ground_tile", lambda *_, **__: None)  # Painting is slow.
    assert first_tiles(Tileset("frost")).items() > NUMBERS["frost"].items()


@pytest.mark.parametrize("path", sorted(shipped("assets", "levels").glob("*.tmx")), ids=lambda path: path.stem)
def test_a_shipped_level_was_laid_with_todays_numbers(path):
    root = ElementTree.parse(path).getroot()
    tileset = tileset_of(Path(root.find("tileset").get("source")).stem)
    drawn = tileset.atlas.picture().opaque.reshape(-1, TILE, COLUMNS, TILE).any(axis=(1, 3)).ravel()
    layers = dict(layers_of(root))
    for name, tiles in layers.items():
        assert drawn[list(tiles.values())].all(), f"{name} has blank tiles"
        assert name in ("Land", "Ladders") or tileset.atlas.hitboxes.keys().isdisjoint(tiles.values()), name
    patches = {tile: patch for (_, patch), tiles in tileset.ground.items() for tile in tiles}
    ground = {cell: patches[tile] for cell, tile in layers["Land"].items() if tile in patches}
    blobs = set(BLOBS)
    for (x, y), patch in ground.items():
        if y and patch in blobs and (x, y - 1) not in ground:
            assert patch[1] == AIR, f"the floor at column {x}, row {y} has no lip"

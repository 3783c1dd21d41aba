"""Maps refer to tiles by number, ours and other people's, so a tile keeps its number for good."""

import json
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from platformer.draft.forms import AIR, TILE
from platformer.paths import shipped
from platformer.tools.art.tiles.atlas import COLUMNS
from platformer.tools.art.tiles.districts import STYLES
from platformer.tools.art.tiles.patches import BLOBS
from platformer.tools.art.tiles.tileset import tileset_of

RELEASED = json.loads(Path(__file__).with_name("tile_numbers.json").read_text(encoding="utf-8"))


def numbers(tileset):
    """The first tile of each prop, and a checksum of all the numbers before the props."""
    walls = [stamp.first for stamp in (*tileset.back_walls.values(), tileset.water, tileset.footing)]
    ground = [(key, tiles) for key, tiles in tileset.ground.items() if key[0] in tileset.style.materials]
    before = [ground, tileset.platforms, tileset.hazards, tileset.parts, walls]
    props = {name: prop.stamp.first for name, prop in tileset.props.items()}
    return {"before props": zlib.crc32(repr(before).encode()), **props}


def layers_of(root):
    width = int(root.get("width"))
    for layer in root.iter("layer"):
        gids = enumerate(map(int, layer.findtext("data").split(",")))
        yield layer.get("name"), {(index % width, index // width): gid - 1 for index, gid in gids if gid}


@pytest.mark.parametrize("district", STYLES)
def test_no_released_tile_has_moved(district):
    now = numbers(tileset_of(district))
    assert {name: now.get(name) for name in RELEASED[district]} == RELEASED[district]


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

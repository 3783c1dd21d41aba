"""The districts' tilesets."""

from pathlib import Path

from platformer.tools.art.tiles.districts import STYLES
from platformer.tools.art.tiles.tileset import tileset_of
from platformer.tools.art.tiles.tsx import write_tileset


def bake(assets_dir: Path) -> None:
    for district in STYLES:
        write_tileset(tileset_of(district), assets_dir / "tilesets")

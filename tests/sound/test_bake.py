from pathlib import Path

from PIL import Image

from platformer.tools.bake import copy_changed
from platformer.tools.sound import write_ogg
from platformer.tools.sound.instruments import harp

NAMES = [Path("note.ogg"), Path("tile.png"), Path("tiles.tsx")]


def bake(folder, variant, png_compression=6):
    write_ogg(folder / "note.ogg", 0.2 * harp(440 + variant, 0.1), 0.5)
    Image.new("RGB", (16, 16), (variant, 0, 0)).save(folder / "tile.png", compress_level=png_compression)
    (folder / "tiles.tsx").write_text(f"<tileset name='{variant}'/>", encoding="utf-8")
    return folder


def test_the_same_content_in_other_bytes_is_left_alone(tmp_path):
    assets = bake(tmp_path / "assets", 1, png_compression=0)
    before = [(assets / name).read_bytes() for name in NAMES]
    assert copy_changed(bake(tmp_path / "fresh", 1), assets) == []
    assert [(assets / name).read_bytes() for name in NAMES] == before


def test_missing_changed_and_damaged_files_are_written(tmp_path):
    assets, fresh = tmp_path / "assets", bake(tmp_path / "fresh", 2)
    assert copy_changed(bake(tmp_path / "first", 1), assets) == NAMES
    assert copy_changed(fresh, assets) == NAMES
    for name in NAMES:
        (assets / name).write_bytes(b"damaged")
    assert copy_changed(fresh, assets) == NAMES
    assert copy_changed(fresh, assets) == []

from pathlib import Path

import pytest
from PIL import Image

from platformer.errors import InputError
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


def test_missing_and_changed_files_are_written(tmp_path):
    assets, fresh = tmp_path / "assets", bake(tmp_path / "fresh", 2)
    assert copy_changed(bake(tmp_path / "first", 1), assets) == NAMES
    assert copy_changed(fresh, assets) == NAMES
    assert copy_changed(fresh, assets) == []


@pytest.mark.parametrize("name", NAMES)
def test_an_edited_file_stops_the_bake_until_it_is_moved(tmp_path, name):
    assets, fresh = tmp_path / "assets", bake(tmp_path / "fresh", 2)
    copy_changed(bake(tmp_path / "first", 1), assets)
    (assets / name).write_bytes(b"painted over")
    with pytest.raises(InputError, match=name.name):
        copy_changed(fresh, assets)
    assert (assets / name).read_bytes() == b"painted over"
    (assets / name).unlink()
    assert copy_changed(fresh, assets) == NAMES

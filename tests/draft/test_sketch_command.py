import shutil

import pytest

from platformer.cli.main import main
from platformer.paths import shipped
from platformer.tiled import read_level


@pytest.fixture
def sketch(tmp_path):
    def run(out, picture="P.\n##"):
        (tmp_path / "draft.txt").write_text(f"district: market\n---\n..\n{picture}")
        return main(["sketch", str(tmp_path / "draft.txt"), str(tmp_path / out)])

    return run


def test_the_map_moves_with_its_folder(tmp_path, sketch):
    assert sketch("a/lane.tmx") == 0
    (tmp_path / "b").mkdir()
    moved = (tmp_path / "a").rename(tmp_path / "b" / "c")
    reading = read_level(moved / "lane.tmx")
    assert not reading.warnings
    assert {path.resolve() for path in reading.files if path.exists()} == set(moved.resolve().iterdir())


def test_sketching_again_replaces_only_a_map_that_is_as_it_was_sketched(tmp_path, sketch, capsys):
    path = tmp_path / "lane.tmx"
    assert sketch("lane.tmx") == sketch("lane.tmx", ".P\n##") == 0
    assert read_level(path).level.spawn == (24, 32)
    path.write_bytes(edited := path.read_bytes().replace(b'x="24"', b'x="20"'))
    assert sketch("lane.tmx") == 2
    assert "lane.tmx is there already" in capsys.readouterr().err
    assert path.read_bytes() == edited


@pytest.mark.parametrize("name", ["market.png", "market.tsx"])
def test_an_edited_tileset_is_neither_overwritten_nor_relied_on(tmp_path, sketch, name):
    (tmp_path / name).write_text("mine")
    assert sketch("lane.tmx") == 0
    assert (tmp_path / name).read_text() == "mine"
    assert not read_level(tmp_path / "lane.tmx").warnings


def test_a_map_in_a_project_uses_the_projects_tileset(tmp_path, sketch):
    (tmp_path / "tilesets").mkdir()
    for name in ("market.png", "market.tsx"):
        shutil.copy(shipped("assets", "tilesets", name), tmp_path / "tilesets")
    assert sketch("levels/lane.tmx") == 0
    assert [path.name for path in (tmp_path / "levels").iterdir()] == ["lane.tmx"]
    assert not read_level(tmp_path / "levels" / "lane.tmx").warnings


def test_a_mistake_or_another_kind_of_output_writes_nothing(tmp_path, sketch):
    assert sketch("lane.tmx", "..\n##") == sketch("lane.txt", "..\n##") == sketch("lane.png") == 2
    assert [path.name for path in tmp_path.iterdir()] == ["draft.txt"]

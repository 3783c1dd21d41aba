"""A build replaces its own files, and never the user's."""

import json
from pathlib import Path

import pytest

from platformer.errors import InputError
from platformer.tools.web.files import make_zip, read_folder, sha256, unzip, write_folder
from platformer.tools.web.output import MANIFEST, write_site

FIRST = {"index.html": b"first", "runtime/python.wasm": b"wasm"}
SECOND = {"index.html": b"second", "game.apk": b"game"}


def test_a_rebuild_drops_stale_files_and_keeps_the_users(tmp_path):
    write_site(FIRST, tmp_path / "site")
    write_folder(tmp_path / "site", {"notes/ideas.txt": b"mine"})
    archive = write_site(SECOND, tmp_path / "site")
    written = read_folder(tmp_path / "site")
    assert written.pop("notes/ideas.txt") == b"mine"
    assert written == unzip(archive.read_bytes()) == SECOND | {MANIFEST: written[MANIFEST]}
    assert not (tmp_path / "site/runtime").exists()


@pytest.mark.parametrize("built_before", [False, True])
@pytest.mark.parametrize("name", ["site/index.html", "site/game.apk", f"site/{MANIFEST}", "site.zip"])
def test_a_file_of_the_users_stops_the_build_before_anything_is_written(tmp_path, name, built_before):
    if built_before:
        write_site(FIRST, tmp_path / "site")
    write_folder(tmp_path, {name: make_zip({"mine.txt": b"mine"})})
    before = read_folder(tmp_path)
    with pytest.raises(InputError, match="is in the way"):
        write_site(SECOND, tmp_path / "site")
    assert read_folder(tmp_path) == before


@pytest.mark.parametrize("name", ["site", "site/runtime", "site/index.html/inside.txt"])
def test_a_file_where_a_folder_goes_or_the_reverse_is_refused(tmp_path, name):
    write_folder(tmp_path, {name: b"mine"})
    with pytest.raises(InputError, match="is in the way"):
        write_site(FIRST, tmp_path / "site")
    assert read_folder(tmp_path) == {name: b"mine"}


def test_a_zip_that_the_user_added_to_is_theirs(tmp_path):
    archive = write_site(FIRST, tmp_path / "site")
    archive.write_bytes(make_zip(unzip(archive.read_bytes()) | {"manual.pdf": b"mine"}))
    with pytest.raises(InputError, match=r"site\.zip is in the way"):
        write_site(SECOND, tmp_path / "site")


def test_a_manifest_cannot_name_files_outside_its_folder(tmp_path):
    manifest = json.dumps({"sha256": {"../diary.txt": sha256(b"mine")}}).encode()
    write_folder(tmp_path, {"diary.txt": b"mine", f"site/{MANIFEST}": manifest})
    write_site(FIRST, tmp_path / "site")
    assert (tmp_path / "diary.txt").read_bytes() == b"mine"


def test_the_zip_keeps_the_folders_whole_name(tmp_path):
    assert write_site(FIRST, tmp_path / "new" / "lamps 1.2").name == "lamps 1.2.zip"


@pytest.mark.parametrize("moves", range(5))
def test_a_build_that_is_stopped_at_any_move_blocks_no_other(tmp_path, monkeypatch, moves):
    write_site(FIRST, tmp_path / "site")
    left, replace = iter(range(moves, -1, -1)), Path.replace

    def until_ctrl_c(path, target):
        if not next(left):
            raise KeyboardInterrupt
        replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", until_ctrl_c)
        write_site(SECOND, tmp_path / "site")
    write_site({"index.html": b"third"}, tmp_path / "site")
    assert read_folder(tmp_path).keys() == {"site.zip", "site/index.html", f"site/{MANIFEST}"}

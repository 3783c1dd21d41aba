"""`wickhill build`, as far as it can be judged without a browser."""

import html
import re
import shutil
from pathlib import Path

import pytest

from platformer.errors import InputError
from platformer.game.compiled_catalogue import read_catalogue
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from platformer.tools.library import level_path, read_for
from platformer.tools.project import open_project
from platformer.tools.web import itch, settings, stage
from platformer.tools.web.files import make_zip, read_folder, unzip, write_folder
from platformer.tools.web.pack import check_archive, pack
from tests.web.helpers import wickhill


def build(out, *words):
    assert wickhill("build", "--out", out, *words) == 0
    return read_folder(Path(out))


def packed_catalogue(site, folder):
    write_folder(folder, unzip(site["game.apk"]))
    return read_catalogue(folder / "assets/assets/compiled", WICKHILL)


def test_a_site_for_pygbags_runtime_takes_python_from_the_cdn_and_packs_nothing_of_the_desktop(level):
    site = build("site", level, "--runtime", "pygbag")
    assert f'src="{settings.pygbag_cdn()}pythons.js"'.encode() in site["index.html"]
    assert not re.search(rb"@@|cookiecutter", site["index.html"])
    assert not any(name.startswith("runtime/") for name in site)
    names = unzip(site["game.apk"])
    assert "assets/main.py" in names
    assert not [name for name in names if re.search(r"/(tools|tiled|desktop|levels)/|\.tm[xj]$", name)]


def test_the_default_site_names_no_other_host(level, runtime_dir, monkeypatch):
    monkeypatch.setenv("WICKHILL_RUNTIME_DIR", str(runtime_dir))
    site = build("site", level)
    assert any(name.endswith(".wasm") for name in site)
    assert not re.search(rb"https?://(?!www.w3.org)|@@", site["index.html"] + site["offline.js"])


def test_the_same_input_gives_the_same_bytes_from_any_folder(level, runtime_dir, tmp_path):
    moved = tmp_path / "elsewhere" / level.name
    write_folder(moved.parent, {moved.name: level.read_bytes()})
    assert build("a", level, "--runtime-dir", runtime_dir) == build("b", moved, "--runtime-dir", runtime_dir)
    assert Path("a.zip").read_bytes() == Path("b.zip").read_bytes()


def test_a_bundled_site_carries_every_licence_that_its_notice_names(level, runtime_dir, capsys):
    site = build("site", level, "--runtime", "bundled", "--runtime-dir", runtime_dir)
    notice = site.pop("licences/README.txt").decode()
    named = {f"licences/{name}" for name in re.findall(r"[\w.-]+\.txt", notice)}
    assert named == {name for name in site if name.startswith("licences/")}
    assert "pygame-ce 2.5.6.dev2" in notice
    assert "pygame/freesansbold.ttf" not in unzip(next(site[name] for name in site if name.endswith(".whl")))
    assert "Install Node.js" in capsys.readouterr().err


def test_a_title_stays_text_and_has_saves_of_its_own(level, tmp_path):
    title = """</title><b>"Été" & {{cookiecutter.cdn}} @@boot@@ \\1"""
    site = build("site", level, "--title", title, "--runtime", "pygbag")
    assert html.unescape(re.findall("<title>([^<]*)</title>", site["index.html"].decode())[0]) == title
    assert b"<b>" not in site["index.html"]
    untitled = build("other", level, "--runtime", "pygbag")
    catalogue, other = packed_catalogue(site, tmp_path / "a"), packed_catalogue(untitled, tmp_path / "b")
    assert (catalogue.title, other.title) == (title, read_for(WICKHILL, level_path(level)).level.title)
    assert len({catalogue.save_key, other.save_key, "wickhill"}) == 3


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--title", " "], "--title must be"),
        (["--title", "x" * 101], "--title must be"),
        (["--title", "caf\udce9"], "--title must be"),
        (["absent.tmx"], "absent.tmx"),
        (["--runtime-dir", "absent"], "no such folder"),
        ([], "could not download the browser runtime"),
    ],
)
def test_bad_input_gets_a_plain_error_and_no_site(level, words, complaint, capsys):
    assert wickhill("build", level, *words) == 2
    error = capsys.readouterr().err
    assert complaint in error and len(error.splitlines()) <= 2
    assert not Path("build").exists()


def test_what_editors_and_plain_pygbag_leave_in_a_checkout_is_not_staged(level, tmp_path, monkeypatch):
    strays = dict.fromkeys(("a-pygbag.py", "app/._a.py", "a copy.py", "my-game/game.py"), b"\0")
    write_folder(tmp_path / "package", {"a.py": b"pass\r\n", **strays})
    monkeypatch.setattr(stage, "_PACKAGE", tmp_path / "package")
    staged = stage.stage_game(open_project([level]).catalogue())
    assert {name: staged[name] for name in staged if name.startswith("platformer/")} == {"platformer/a.py": b"pass\n"}


def test_a_syntax_error_stops_the_build(level, tmp_path, monkeypatch):
    write_folder(tmp_path / "package", {"app/broken.py": b"\ndef (:"})
    monkeypatch.setattr(stage, "_PACKAGE", tmp_path / "package")
    with pytest.raises(InputError, match=r"platformer/app/broken\.py, line 2"):
        stage.stage_game(open_project([level]).catalogue())


@pytest.mark.parametrize(("name", "complaint"), [("notes.log", "did not pack notes.log"), ("a.wav", "Use OGG")])
def test_a_file_that_pygbag_drops_or_refuses_stops_the_build(name, complaint):
    with pytest.raises(InputError, match=complaint):
        pack({"main.py": b"", name: b""}, "", b"")


def test_an_archive_cut_short_stops_the_build():
    with pytest.raises(InputError, match="damaged archive"):
        check_archive(make_zip({"assets/main.py": b"pass"})[:-30], {"main.py": b"pass"})


@pytest.mark.parametrize(
    ("site", "complaint"),
    [
        ({str(number): b"" for number in range(1000)}, "1001 files"),
        ({"x" * 241: b""}, "over 240 characters"),
        ({"game.apk": range(201_000_000)}, "game.apk is 201 MB"),  # a range has a length, and no bytes to pay for
        (dict.fromkeys("abc", range(170_000_000)), "510 MB in all"),
    ],
)
def test_itch_limits(site, complaint):
    with pytest.raises(InputError, match=complaint):
        itch.check_limits(site)


def test_a_shipped_tileset_is_packed_once(tmp_path):
    staged = stage.stage_game(open_project(["first-light"]).catalogue())
    assert not [name for name in staged if re.fullmatch(r"assets/compiled/.*\.png", name)]
    write_folder(tmp_path, staged)
    (image,) = read_catalogue(tmp_path / "assets/compiled", WICKHILL).load_level("first-light").scenery.images
    assert image.data == staged["assets/tilesets/meadows.png"]


def test_what_lies_among_the_assets_is_not_staged(level, tmp_path, monkeypatch):
    catalogue = open_project([level]).catalogue()
    clean = stage.stage_game(catalogue)
    copy = shutil.copytree(shipped("assets"), tmp_path / "copy")
    strays = "art/notes.txt", "art/sprites/goose.aseprite", "sound/take.wav", "drafts/ideas.txt", "art/.hidden/a.png"
    write_folder(copy, dict.fromkeys(strays, b"mine"))
    monkeypatch.setattr(stage, "shipped", lambda top, *rest: copy.joinpath(*rest) if top == "assets" else shipped(top))
    assert stage.stage_game(catalogue) == clean

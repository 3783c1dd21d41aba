"""A pack of levels: its file, its saves, and `new`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from platformer.tools.project import open_project
from platformer.tools.web.files import read_folder, write_folder
from tests.cli.helpers import edit, street
from tests.web.helpers import wickhill

FILE = 'id = "0123456789ab"\ntitle = "Lamps"\nlevels = ["levels/b.tmj", "first-light", "levels/a.tmj"]\n'


@pytest.fixture
def pack():
    write_folder(Path("pack"), {"wickhill.toml": FILE.encode(), "levels/a.tmj": street(), "levels/b.tmj": street()})
    return Path("pack")


def catalogue(*words, title=None):
    return open_project(words).catalogue(title=title)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_folder_gives_its_levels_in_order(pack, encoding, capsys):
    (pack / "wickhill.toml").write_text(FILE, encoding, newline="\r\n")
    assert wickhill("levels", pack, "--json") == 0
    assert [level["name"] for level in json.loads(capsys.readouterr().out)] == ["b", "first-light", "a"]
    assert catalogue(pack).title == "Lamps" and wickhill("trace", pack, "a", "none:1") == 0


def test_saves_stay_through_a_new_order_a_new_title_and_a_map_named_alone(pack):
    key = catalogue(pack).save_key
    edit(pack / "wickhill.toml", '"levels/b.tmj", ', "")
    assert key == catalogue(pack, title="Other").save_key == catalogue(pack / "levels/a.tmj").save_key


def test_saves_from_before_the_file_are_still_looked_for(pack):
    keys = catalogue(pack).former_keys
    (pack / "wickhill.toml").unlink()
    maps = pack / "levels/b.tmj", pack / "levels/a.tmj"
    assert keys == (catalogue(*maps, title="Lamps").save_key, catalogue(*maps).save_key)


def test_two_new_projects_share_no_save_and_neither_is_written_twice():
    assert wickhill("new", "a/lamps") == wickhill("new", "b/lamps") == 0
    assert catalogue("a/lamps").save_key != catalogue("b/lamps").save_key
    assert not catalogue("a/lamps").former_keys and not catalogue("a/lamps/levels/first.tmx").former_keys
    before = read_folder(Path("a"))
    assert wickhill("new", "a/lamps") == 2 and read_folder(Path("a")) == before


def test_a_new_that_was_stopped_can_be_run_again():
    assert wickhill("new", "lamps") == 0
    whole = read_folder(Path("lamps")).keys()
    for name in ("wickhill.toml", "wickhill.tiled-project"):
        Path("lamps", name).unlink()
    assert wickhill("new", "lamps") == 0 and read_folder(Path("lamps")).keys() == whole


def test_new_gives_an_older_project_its_file_and_changes_nothing_else():
    old = shutil.copytree(Path(__file__).parents[1] / "corpus/release-1/levels/project", Path("old"))
    before, key = read_folder(old), catalogue(old / "levels/first.tmx").save_key
    assert wickhill("levels", old) == 2 and wickhill("new", old) == 0
    assert read_folder(old).items() > before.items() and key in catalogue(old).former_keys


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("levels =", "level =", "did you mean `levels`"),
        ("levels/a.tmj", "levels/aa.tmj", "did you mean `levels/a.tmj`"),
        ("levels/a.tmj", "levels/b.tmj", "two levels called `b`"),
        ('"Lamps"', "Lamps", "line 2"),
        ('"Lamps"', "3", "must be text"),
        ("0123456789ab", "../x", "`id` must be"),
    ],
)
def test_a_mistake_in_the_file_is_named(pack, old, new, complaint, capsys):
    edit(pack / "wickhill.toml", old, new)
    assert wickhill("levels", pack) == 2
    error = capsys.readouterr().err
    assert "wickhill.toml" in error and complaint in error


def test_new_makes_no_pack_of_a_games_folder(capsys):
    write_folder(Path("acorn"), {"game.py": b""})
    assert wickhill("new", "acorn") == 2 and "--game" in capsys.readouterr().err
    assert read_folder(Path("acorn")) == {"game.py": b""}


def test_a_map_that_is_named_in_two_ways_is_one_level(pack):
    assert list(open_project([pack / "levels/a.tmj", (pack / "levels/a.tmj").resolve()]).named) == ["a"]


@pytest.mark.parametrize("name", ["new.tmj", "route.png"])
def test_a_route_is_not_saved_under_the_name_of_another_kind_of_file(pack, name):
    assert wickhill("check", "--save", name, pack / "levels/a.tmj") == 2 and not Path(name).exists()


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("words", [["new"], ["build", "--out"], ["package", "--out"]])
def test_a_link_to_itself_is_refused_as_a_folder(words, capsys):
    Path("loop").symlink_to("loop")
    assert wickhill(*words, "loop") == 2 and "loop" in capsys.readouterr().err


def test_check_starts_without_pygame():
    program = "import sys, platformer.cli.check; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0

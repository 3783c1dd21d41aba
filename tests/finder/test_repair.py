"""After a small edit, the last route is repaired with no model."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from platformer.app.desktop.files import data_folder
from platformer.cli.main import main
from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.finder.allowance import Allowance
from platformer.finder.old_path import OldRoute
from platformer.finder.proof import Finder
from platformer.lamplighter import WICKHILL
from platformer.tools import old_routes
from platformer.tools.library import level_path, route_path
from tests.finder.helpers import drafted, level_of, search, write_map

SKY = ("." * 30 + "\n") * 5
FLOOR = "\n" + "#" * 30
BEFORE = SKY + ".....P....E....#....L........." + FLOOR


def repaired(before, after):
    """The finding, whether it took a model, and the ticks that were searched."""
    old, reports, allowance = search(before), [], Allowance(ticks=50_000)
    finding = Finder(WICKHILL, after, report=reports.append).route(allowance, old.way)
    return finding, "measuring distances" in reports, allowance.ticks


@pytest.mark.parametrize(
    "row",
    [
        ".....P.#..E....#....L.........",
        ".....P.^..E....#....L.........",
        ".....P....E....#......L.......",
        ".....P..E......#....L.........",
        "....P.....E....#....L.........",
    ],
    ids=["tile", "spikes", "lantern", "exit", "spawn"],
)
def test_a_small_edit_is_repaired_without_a_model(row):
    finding, took_a_model, ticks = repaired(level_of(BEFORE), level_of(SKY + row + FLOOR))
    assert (bool(finding.replay), took_a_model) == (True, False)
    assert ticks < 4000


def test_a_repair_still_catches_the_ferry():
    ferry = Mover(Shape.box(160, 96, 48, 8, "one_way"), ((0, 0), (200, 0)), speed=80, phase=0.8)
    before, after = (
        level_of(SKY + shore + "." * 17 + "E.\n" + "#" * 10 + "." * 16 + "###\n.\n.", [ferry])
        for shore in (".P........", ".P..#.....")
    )
    finding, took_a_model, ticks = repaired(before, after)
    assert (bool(finding.replay), took_a_model, ticks > 0) == (True, False, True)


# The edit puts a tile at the `@`.
TRAPS = {
    "atop a chimney": "---\n" + "##\n" * 5 + "##...@...EE\n" + "##...######\n" * 7 + "##.P.######\n###########",
    "before a switch": """s: switch seconds=4
---
####################
#            #     #
#            #     #
#            #     #
#            D     #
#            D     #
#P   @s      D  EE #
####################
""",
    "before a crate": """tuning.wall_jump: false
---
.
.
.                 EE
.               ######
.               ######
.               ######
.P  @ X         ######
######################
""",
}


@pytest.mark.parametrize("name", TRAPS)
def test_a_tile_is_got_over_without_missing_what_comes_next(name):
    finding, took_a_model, ticks = repaired(*(drafted(TRAPS[name].replace("@", tile)) for tile in ".#"))
    assert (bool(finding.replay), took_a_model) == (True, False)
    assert ticks < 4000


def test_buttons_alone_give_the_path_when_only_a_lantern_has_moved():
    old, reports = OldRoute(search(level_of(BEFORE)).replay.script), []
    after = level_of(SKY + ".....P....E....#......L......." + FLOOR)
    assert Finder(WICKHILL, after, report=reports.append).route(Allowance(ticks=50_000), old).replay
    assert not reports


def test_a_lantern_far_from_the_old_path_is_left_to_the_model():
    finding, took_a_model, _ = repaired(level_of(BEFORE), level_of(SKY + ".....P....E....#....L........L" + FLOOR))
    assert (bool(finding.replay), took_a_model) == (True, True)


ROOM = ("solid", 0, 160, 300, 32), ("spawn", 24, 160, 0, 0), ("moth", 160, 140, 12, 12), ("exit", 250, 112, 32, 48)


def check(capsys, path, *words):
    main(["check", str(path), "--json", *words])
    return json.loads(capsys.readouterr().out)


def test_the_next_check_repairs_the_route_and_the_moths_without_numpy(tmp_path, capsys):
    path = write_map(tmp_path / "room.tmj", *ROOM)
    check(capsys, path)
    write_map(path, *ROOM, ("solid", 96, 144, 16, 16))
    script = "import sys; from platformer.cli.main import main; main(); assert 'numpy' not in sys.modules"
    done = subprocess.run([sys.executable, "-c", script, "check", path], capture_output=True, text=True, check=True)
    assert "beatable" in done.stdout
    assert "can be reached" in done.stdout


@pytest.fixture
def no_model(monkeypatch):
    return lambda: monkeypatch.setattr(Finder, "_planner", None)


def test_a_saved_route_is_repaired_on_a_machine_that_never_checked_it(tmp_path, capsys, no_model):
    path, saved = write_map(tmp_path / "room.tmj", *ROOM), tmp_path / "room.replay"
    check(capsys, path, "--no-moths", "--save", str(saved))
    write_map(path, *ROOM, ("solid", 96, 144, 16, 16))
    whole = json.loads(saved.read_bytes())
    for packed in ("eJw", 7, whole["path"]):
        if packed == whole["path"]:
            no_model()
        shutil.rmtree(data_folder() / "checked")
        saved.write_text(json.dumps(whole | {"path": packed}), "utf-8")
        assert check(capsys, path, "--no-moths")["beatable"]


def test_a_copy_of_a_shipped_level_is_repaired_along_the_original(tmp_path, capsys, no_model):
    original = level_path("cork-jacket")
    path = Path(shutil.copy(original, tmp_path))
    shutil.copy(route_path(original), route_path(path))
    text = original.read_text("utf-8")
    assert "P..1...." in text
    path.write_text(text.replace("P..1....", "P..1...#"), "utf-8")
    no_model()
    assert check(capsys, path, "--no-moths")["beatable"]


def test_a_failure_keeps_the_last_route_for_when_the_edit_is_undone(tmp_path, capsys):
    path = write_map(tmp_path / "room.tmj", *ROOM)
    check(capsys, path)
    assert not check(capsys, write_map(path, *ROOM, ("solid", 96, -400, 16, 560)), "--seconds=0.001")["beatable"]
    assert check(capsys, write_map(path, *ROOM), "--seconds=0.001")["beatable"]
    assert not check(capsys, path, "--seconds=0.001", "--fresh")["beatable"]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"route": {"script": [[2, 9]], "path": [0, 0]}}',
        '{"route": {"script": [[-1, 1]], "path": [0,0,0,0]}}',
    ],
)
def test_a_damaged_memory_is_ignored(tmp_path, capsys, text):
    path = write_map(tmp_path / "room.tmj", *ROOM)
    check(capsys, path, "--no-moths")
    (file,) = (data_folder() / "checked").iterdir()
    file.write_text(text, "utf-8")
    assert check(capsys, path, "--no-moths")["beatable"]


def test_only_so_many_maps_are_remembered(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(old_routes, "MOST_MAPS", 1)
    for name in ("one.tmj", "two.tmj"):
        check(capsys, write_map(tmp_path / name, *ROOM), "--no-moths")
    assert len(list((data_folder() / "checked").iterdir())) == 1

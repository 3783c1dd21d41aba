import io
import shutil
import sys
from pathlib import Path

import pytest

from platformer.app.desktop import launch
from platformer.tools.web.files import write_folder
from tests.cli.helpers import edit, record, street
from tests.tiled.helpers import shape
from tests.web.helpers import wickhill


@pytest.fixture
def replay():
    write_folder(Path("maps"), {"flat.tmj": street()})
    return record(Path("runs/flat.replay"), "maps/flat.tmj")


def test_a_replay_moved_with_its_map_finds_the_version_that_it_was_made_on(replay, capsys):
    moved = shutil.move(replay, "flat.replay")
    shutil.copy("maps/flat.tmj", "flat.tmj")
    write_folder(Path("maps"), {"flat.tmj": street(exit_x=300)})
    assert wickhill("replay", moved) == 0 and not capsys.readouterr().err


def test_a_run_that_diverges_says_no(replay, capsys):
    edit(replay, '"buttons": "', '"buttons": "none:7 ')
    assert wickhill("replay", replay) == 1 and "did not end as" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["maps/flat.tmj", "art.gif", "maps/flat.tmj/a.gif"])
def test_a_gif_replaces_no_other_file(replay, name, capsys):
    write_folder(Path(), {"art.gif": b"GIF89a"})
    assert wickhill("replay", replay, "--gif", name) == 2
    out, error = capsys.readouterr()
    assert not out and str(Path(name)) in error and Path("art.gif").read_bytes() == b"GIF89a"


def test_a_maps_warning_is_printed_once(replay, monkeypatch, capsys):
    write_folder(Path("maps"), {"flat.tmj": street(shape("lanturn", 300, 208, point=True))})
    monkeypatch.setattr(launch, "open_window", lambda *arguments, **more: None)
    assert wickhill("replay", replay, "--watch") == 0 and capsys.readouterr().err.count("lanturn") == 1


def test_a_terminal_that_lacks_a_names_letters_still_gets_the_answer(monkeypatch):
    write_folder(Path(), {"уровень.tmj": street()})
    terminal = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", terminal)
    assert wickhill("replay", record(Path("a.replay"), "уровень.tmj")) == 0
    assert b"finished in" in terminal.buffer.getvalue()


def test_a_link_is_a_level_and_a_replay(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WICKHILL_HOME", str(tmp_path / "home"))
    write_folder(Path(), {"lane.txt": b"district: market\n---\n.\n.\n.\n.P....EE.\n#########\n"})
    run = record(Path("lane.replay"), "lane.txt")
    assert wickhill("share", "lane.txt", "--run", run, "--site", "https://example.org/") == 0
    link = capsys.readouterr().out.strip()
    assert wickhill("replay", f"try {link} or see game.py") == 0 and "finished in" in capsys.readouterr().out
    assert wickhill("trace", link, "right:5") == wickhill("replay", "lane.txt") == 0
    assert wickhill("replay", link[:-9]) == 2


@pytest.mark.parametrize("name", ["saw", "stuck"])
def test_a_run_that_met_a_mended_fault_opens_and_is_out_of_date(name, capsys):
    assert wickhill("replay", Path(__file__).parents[1] / f"corpus/release-1/mended/{name}.replay") in (0, 1)
    assert "out of date" in capsys.readouterr().err

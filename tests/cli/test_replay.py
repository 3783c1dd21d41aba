import io
import shutil
import sys
from pathlib import Path

import pytest

from platformer.app.desktop import launch
from platformer.cli import play
from platformer.tools import library
from platformer.tools.project import open_project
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


def test_a_map_that_is_named_is_the_one_that_is_played(capsys):
    write_folder(Path(), {"one.tmj": street(), "two.tmj": street(exit_x=300)})
    shutil.copy(record(Path("one.replay"), "one.tmj"), "two.replay")
    assert wickhill("replay", "two.tmj") == 1 and "two: not finished" in capsys.readouterr().out
    assert wickhill("replay", "two.replay") == 0 and "one: finished" in capsys.readouterr().out


def test_a_text_file_is_a_replay_or_a_draft_by_what_it_holds(replay, capsys):
    assert wickhill("replay", shutil.move(replay, "runs/flat.txt")) == 0
    write_folder(Path(), {"lane.txt": b"district: market\n---\n.P..E\n#####\n"})
    assert wickhill("replay", "lane.txt") == 2 and "no route has been recorded" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_to_a_replay_finds_its_map(replay):
    link = Path("far/away/link.replay")
    link.parent.mkdir(parents=True)
    link.symlink_to(replay.resolve())
    assert wickhill("replay", link) == 0


def test_a_received_draft_that_was_edited_is_kept_when_its_code_is_opened_again(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WICKHILL_HOME", str(tmp_path / "home"))
    write_folder(Path(), {"lane.txt": b"district: market\n---\n.\n.\n.\n.P....EE.\n#########\n"})
    assert wickhill("share", "lane.txt") == 0
    code = capsys.readouterr().out.strip()
    (first,) = open_project([code]).named.values()
    edit(first, "market", "mills")
    (second,), (third,) = (open_project([code]).named.values() for _ in range(2))
    assert "mills" in first.read_text(encoding="utf-8") and "market" in second.read_text(encoding="utf-8")
    assert third == second


@pytest.mark.parametrize("words", [["replay", "a.replay", "--watch"], ["trace", "a.tmj", "none:1"], ["play", "a.tmj"]])
def test_a_map_is_read_once(words, monkeypatch):
    write_folder(Path(), {"a.tmj": street()})
    record(Path("a.replay"), "a.tmj")
    read, read_level = [], library.read_level
    monkeypatch.setattr(library, "read_level", lambda path, game: read.append(path.name) or read_level(path, game=game))
    for module in launch, play:
        monkeypatch.setattr(module, "open_window", lambda *arguments, **more: None)
    assert wickhill(*words) == 0 and read == ["a.tmj"]

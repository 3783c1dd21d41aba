import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from platformer import Shape
from platformer.cli.main import main
from platformer.game.replay import Replay, content_hash
from platformer.lamplighter import WICKHILL
from platformer.tools.library import level_path, read_for

STORED = Path(__file__).parent / "fixtures"


@pytest.fixture
def saved(tmp_path):
    for name in ("yard.tmj", "yard-format-1.replay"):
        shutil.copy(STORED / name, tmp_path)
    return tmp_path / "yard-format-1.replay"


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | changes), encoding="utf-8")


def replayed(path, capsys):
    assert main(["replay", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    return json.loads(out), err


def test_a_replay_of_the_first_format_ends_on_its_recorded_digest(saved, capsys):
    result, warnings = replayed(saved, capsys)
    assert (result["finished"], result["matches"], warnings) == (True, True, "")


def test_a_replay_survives_being_written_and_read(saved):
    replay = Replay.loads(saved.read_bytes(), "yard")
    assert Replay.loads(replay.dumps(), "again") == replay


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_that_an_editor_saved_again_reads_the_same(saved, capsys, encoding):
    saved.write_text(saved.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert replayed(saved, capsys)[0]["matches"]


def test_a_replay_of_an_edited_level_plays_and_says_that_it_may_diverge(saved, capsys):
    edit(saved, level_hash="0")
    result, warnings = replayed(saved, capsys)
    assert (result["finished"], "may diverge" in warnings) == (True, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"buttons": "fly:3"}, "not a button"),
        ({"buttons": "right:99999999999"}, "limit"),
        ({"tuning": {"gravity": -1}}, "gravity"),
        ({"assists": {"wings": True}}, "wings"),
        ({"digest": None}, "digest"),
        ({"level": "gone.tmx"}, "gone.tmx"),
    ],
)
def test_a_bad_replay_is_refused_with_its_cause(saved, capsys, change, cause):
    edit(saved, **change)
    assert main(["replay", str(saved)]) == 2
    error = capsys.readouterr().err
    assert (saved.name in error, cause in error) == (True, True)


@pytest.mark.parametrize("content", [b"", b'{"format": 1,', b"\xff\x00\x89", b"[" * 100_000, b"[]"], ids=len)
def test_a_file_that_is_no_replay_is_refused(saved, capsys, content):
    saved.write_bytes(content)
    assert main(["replay", str(saved)]) == 2
    assert "replay" in capsys.readouterr().err.replace(str(saved), "")


def test_the_content_hash_follows_geometry_but_not_words():
    level = read_for(WICKHILL, level_path(str(STORED / "yard.tmj"))).level
    assert content_hash(replace(level, title="Other", name="other", district="mills")) == content_hash(level)
    assert content_hash(replace(level, shapes=(*level.shapes, Shape.box(0, 0, 1, 1)))) != content_hash(level)

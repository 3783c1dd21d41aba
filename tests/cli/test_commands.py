import json
from pathlib import Path

import pytest

from platformer.cli.main import main

YARD = str(Path(__file__).parents[1] / "game" / "fixtures" / "yard.tmj")


def test_trace_prints_every_tick_from_the_spawn(capsys):
    assert main(["trace", YARD, "right:3 right+jump:2", "--set", "width=12", "--set", "wall_jump=false"]) == 0
    ticks = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [tick["tick"] for tick in ticks] == [0, 1, 2, 3, 4, 5]
    assert (ticks[0]["x"], ticks[0]["width"], ticks[4]["events"], ticks[4]["grounded"]) == (24, 12, ["jump"], False)
    assert ticks[0]["movers"] == [[200, 160]]


def test_levels_lists_files_that_exist(capsys):
    assert main(["levels", "--json"]) == 0
    levels = json.loads(capsys.readouterr().out)
    assert levels[0]["name"] == "first-light"
    assert all(Path(level["path"]).is_file() for level in levels)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["trace", YARD, "right"], "step 1"),
        (["trace", YARD, "none:1 rihgt:4"], "rihgt"),
        (["trace", YARD, "right:-4"], "whole number"),
        (["trace", YARD, "none:1", "--set", "run_sped=4"], "did you mean `run_speed`"),
        (["trace", YARD, "none:1", "--set", "gravity=NaN"], "gravity"),
        (["trace", YARD, "none:1", "--set", "gravity"], "NAME=VALUE"),
        (["trace", "nowhere.tmx", "none:1"], "nowhere.tmx"),
        (["replay", "nowhere"], "nowhere"),
        (["fly"], "fly"),
    ],
)
def test_bad_input_gets_a_plain_error_and_status_2(capsys, words, cause):
    assert main(words) == 2
    out, error = capsys.readouterr()
    assert (out, cause in error, len(error.splitlines()) <= 2) == ("", True, True)

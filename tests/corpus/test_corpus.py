"""What earlier releases stored still opens, whole. See README.md in this folder."""

import json
from pathlib import Path

import pytest

from platformer.cli.main import main
from platformer.game.ghost import Ghost
from platformer.game.replay import Replay, content_hash
from platformer.lamplighter import WICKHILL
from platformer.tiled import read_level
from platformer.tools.library import shipped_levels

RELEASE = Path(__file__).parent / "release-1"
FACTS = json.loads((RELEASE / "facts.json").read_bytes())


def facts_of(level):
    signs = [thing.properties["text"] for thing in level.things if thing.kind == "sign"]
    named = {"title": level.title, "district": level.district, "bounds": list(level.bounds)}
    return {"hash": content_hash(level), **named, "things": len(level.things), "signs": signs}


@pytest.mark.parametrize("name", FACTS["replays"])
def test_a_replay_passes_through_the_same_digests(name):
    replay = Replay.loads((RELEASE / "replays" / name).read_bytes(), name)
    level = read_level(shipped_levels().get(replay.level) or RELEASE / "replays" / replay.level).level
    run, digests = replay.start(WICKHILL, level), []
    for buttons in replay.buttons():
        run.step(buttons)
        if run.tick % 120 == 0:
            digests.append(run.digest())
    reached = {"digest": run.digest(), "ticks": run.tick, "finished": run.finished}
    assert {**reached, "every_120_ticks": " ".join(digests)} == FACTS["replays"][name]
    assert replay.doubts(WICKHILL, level) == []


@pytest.mark.parametrize("name", ["first-light.replay", "first-0.replay", "notepad.replay", "up-in-a-shut-gate.replay"])
def test_the_command_plays_a_replay_without_a_warning(name, capsys):
    assert main(["replay", str(RELEASE / "replays" / name), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["matches"] and not printed.err


@pytest.mark.parametrize("name", FACTS["levels"])
def test_a_level_reads_the_same(name):
    reading = read_level(RELEASE / "levels" / name)
    assert facts_of(reading.level) == FACTS["levels"][name]
    assert not reading.warnings


@pytest.mark.parametrize("name", FACTS["shipped"])
def test_a_shipped_level_keeps_its_geometry(name):
    assert content_hash(read_level(shipped_levels()[name]).level) == FACTS["shipped"][name]["hash"]


@pytest.mark.parametrize("name", FACTS["ghosts"])
def test_a_ghost_keeps_its_poses(name):
    ghost, facts = Ghost.loads((RELEASE / "saves" / name).read_bytes()), FACTS["ghosts"][name]
    poses = {tick: list(ghost.pose(int(tick))) for tick in facts["poses"]}
    assert {"ticks": ghost.ticks, "assisted": ghost.assisted, "poses": poses} == facts


@pytest.mark.parametrize("path", sorted((RELEASE / "mended").iterdir()), ids=lambda path: path.stem)
def test_a_run_that_met_a_mended_fault_opens_and_says_that_it_is_out_of_date(path, capsys):
    assert main(["replay", str(path)]) == 1
    assert "out of date" in capsys.readouterr().err

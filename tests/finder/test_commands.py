"""`wickhill check` and `platformer.tools.routes`, as they are typed."""

import json

import pygame
import pytest

from platformer.cli.main import main
from platformer.finder.moves import HOLD
from platformer.finder.picture import MISSED, REACHED
from platformer.game.replay import Replay
from platformer.paths import shipped
from platformer.tools import routes
from tests.finder.helpers import write_map

ROOM = ("solid", 0, 160, 200, 32), ("solid", -16, 0, 16, 192), ("solid", 96, 128, 16, 32), ("spawn", 24, 160, 0, 0)
EXIT = "exit", 150, 112, 32, 48


@pytest.fixture
def hurdle(tmp_path):
    return write_map(tmp_path / "hurdle.tmj", *ROOM, EXIT, ("moth", 40, 100, 12, 12))


def check(capsys, *words):
    status = main(["check", *map(str, words)])
    return status, *capsys.readouterr()


def colours(path):
    picture = pygame.image.load(path)
    return {tuple(picture.get_at((x, y)))[:3] for x in range(200) for y in range(100, 170)}


def test_a_saved_route_replays_from_another_folder(hurdle, tmp_path, capsys):
    saved = tmp_path / "routes" / "best.replay"
    status, out, err = check(capsys, hurdle, "--json", "--save", saved)
    facts = json.loads(out)
    assert (status, err, facts["beatable"], facts["moths"][0]["reachable"]) == (0, "", True, True)
    assert main(["replay", str(saved), "--json"]) == 0
    replayed = json.loads(capsys.readouterr().out)
    assert replayed["finished"]
    assert replayed["ticks"] == facts["ticks"]


def test_without_a_needed_move_nothing_is_saved_and_the_picture_shows_why(hurdle, tmp_path, capsys):
    saved, picture = tmp_path / "a.replay", tmp_path / "a.png"
    status, out, _ = check(
        capsys, hurdle, "--without", "jump", "--without", "dash", "--save", saved, "--picture", picture
    )
    assert status == 1
    assert "without jump or dash: no route exists" in out
    assert not saved.exists()
    assert {MISSED, REACHED} <= colours(picture)


def test_when_time_runs_out_the_level_is_not_beatable_and_moths_are_unknown(hurdle, capsys):
    status, out, _ = check(capsys, hurdle, "--json", "--seconds", 0.001)
    facts = json.loads(out)
    assert (status, facts["beatable"], facts["ticks"], facts["search"]) == (1, False, None, "timeout")
    assert facts["moths"][0]["reachable"] is None


def test_several_levels_are_answered_in_order_by_spawned_workers(hurdle, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("platformer.cli.check.worker_count", lambda jobs, megabytes: 2)
    sandbox = write_map(tmp_path / "sandbox.tmj", *ROOM)
    status, out, err = check(capsys, hurdle, tmp_path / "gone.tmx", sandbox, "--json", "--save", tmp_path / "all")
    assert status == 2
    assert [json.loads(line)["beatable"] for line in out.splitlines()] == [True, False, False]
    assert "gone.tmx" in err
    assert "there is no exit" in err
    assert [path.name for path in (tmp_path / "all").iterdir()] == ["hurdle.replay"]


@pytest.mark.parametrize("depth", [12, 16, 17, 30])
def test_a_spawn_in_a_wall_is_warned_of_once(tmp_path, capsys, depth):
    sunk = write_map(tmp_path / "sunk.tmj", ROOM[0], ("spawn", 100, 160 + depth, 0, 0))
    _, _, err = check(capsys, sunk)
    assert sum("the spawn" in line for line in err.splitlines()) == 1


def test_progress_is_shown_on_a_terminal(hurdle, capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    status, out, err = check(capsys, hurdle)
    assert (status, out.count("beatable in")) == (0, 1)
    assert "\x1b[" in err


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--seconds", "nan"], "--seconds must be"),
        (["--memory", "10"], "--memory must be"),
        (["--without", "fly"], "invalid choice"),
        (["--picture", "a.txt"], "end the name with"),
        (["--save", "hurdle.tmj"], "that is the level itself"),
        (["first-light", "--save", "a.replay"], "name a folder"),
        (["other/hurdle.tmx", "--save", "all"], "share a name"),
    ],
)
def test_bad_options_are_refused_before_the_search(hurdle, capsys, monkeypatch, words, complaint):
    monkeypatch.chdir(hurdle.parent)
    status, out, err = check(capsys, hurdle.name, *words)
    assert (status, out) == (2, "")
    assert complaint in err


@pytest.fixture
def campaign(hurdle, monkeypatch):
    monkeypatch.setattr(routes, "shipped_levels", lambda: {"hurdle": hurdle})


@pytest.mark.usefixtures("campaign")
def test_routes_are_written_with_their_medal_times(tmp_path, capsys):
    assert routes.main(["--out", str(tmp_path)]) == 0
    assert "gold 0:" in capsys.readouterr().out
    assert Replay.loads((tmp_path / "hurdle.replay").read_bytes(), "route").level == "hurdle"


@pytest.mark.usefixtures("campaign")
def test_routes_writes_nothing_for_moths_or_on_failure(tmp_path, capsys):
    out = ["--out", str(tmp_path)]
    assert routes.main(["--moths", *out]) == 0
    assert "1 of 1 moths" in capsys.readouterr().out
    assert routes.main(["--ticks", "10", *out]) == 1
    assert routes.main(["nowhere", *out]) == 2
    assert not list(tmp_path.glob("*.replay"))


def test_a_person_could_play_every_shipped_route():
    paths = sorted(shipped("assets", "routes").glob("*.replay"))
    assert paths
    for path in paths:
        assert min(ticks for _, ticks in Replay.loads(path.read_bytes(), path.name).script) >= HOLD, path.name


@pytest.mark.parametrize(("option", "name"), [("--save", "other.tmj"), ("--picture", "tiles.png")])
def test_a_file_of_another_kind_is_never_replaced(hurdle, tmp_path, capsys, option, name):
    (tmp_path / name).write_bytes(hurdle.read_bytes())
    status, out, err = check(capsys, hurdle, option, tmp_path / name)
    assert (status, out, name in err) == (2, "", True)
    assert (tmp_path / name).read_bytes() == hurdle.read_bytes()


def test_a_saved_route_has_medal_times_and_proves_the_level_with_no_time_to_search(hurdle, capsys):
    assert "gold 0:" in check(capsys, hurdle, "--no-moths", "--save", hurdle.with_suffix(".replay"))[1]
    assert check(capsys, hurdle, "--seconds", 0.001)[0] == 0
    assert check(capsys, hurdle, "--seconds", 0.001, "--fresh")[0] == 1


def test_a_spawn_on_the_exit_and_letters_that_the_font_lacks_are_warned_of(tmp_path, capsys):
    draft = tmp_path / "short.txt"
    draft.write_text("district: meadows\ntitle: 灯\nat 1,2: exit\n---\n.\n.\n.P..\n####\n", "utf-8")
    status, _, err = check(capsys, draft, "--save", tmp_path / "short.replay")
    assert (status, "is on the exit" in err, "the font lacks: 灯" in err) == (0, True, True)


def test_what_seems_out_of_reach_is_named_before_the_search(hurdle, capsys):
    _, _, err = check(capsys, hurdle, "--without", "jump", "--without", "dash", "--no-moths")
    assert "exit at (166, 160) seems out of reach" in err


def test_what_is_far_out_of_reach_ends_the_check_unless_it_is_thorough(tmp_path, capsys):
    path = write_map(tmp_path / "high.tmj", *ROOM, ("moth", 18, 120, 12, 12), ("exit", 150, -200, 32, 48))
    status, out, _ = check(capsys, path, "--picture", tmp_path / "high.png")
    assert (status, "probably no route; could not reach exit at (166, -152)" in out) == (1, True)
    assert "--thorough" in out
    assert "moth 1 at (24, 132) was not searched for" in out
    assert "none found in" in check(capsys, path, "--thorough", "--seconds", 0.2)[1]


GAME = """
from dataclasses import replace
from platformer import Game, Hero, Run, Thing, Tuning

class Boots(Thing):
    def touch(self, run):
        run.state.boots = True
        run.remove(self)

class Rules(Run):
    def start(self):
        self.hero.tuning = replace(self.hero.tuning, jump=self.state.boots)

game = Game("Boots", levels=["one.tmj", "two.tmj"], things=[Boots], rules=Rules, state={"boots": False})
"""


def test_each_level_of_a_game_starts_from_what_the_last_route_left(tmp_path, capsys):
    (tmp_path / "game.py").write_text(GAME, "utf-8")
    write_map(tmp_path / "one.tmj", ROOM[0], ("spawn", 90, 160, 0, 0), ("boots", 8, 144, 16, 16), EXIT)
    write_map(tmp_path / "two.tmj", *ROOM, EXIT)
    assert check(capsys, tmp_path / "game.py")[0] == 0
    assert check(capsys, tmp_path / "game.py", "two", "--seconds", 0.3)[0] == 1

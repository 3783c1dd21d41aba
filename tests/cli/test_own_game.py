"""The commands, on an author's game."""

import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from platformer.cli import new
from platformer.cli.watcher import Watcher
from platformer.paths import shipped
from platformer.tools.project import open_project
from platformer.tools.web.files import read_folder, write_folder
from tests.cli.helpers import edit, record, street
from tests.web.helpers import wickhill


def last_tick(capsys, *words):
    assert wickhill("trace", *words) == 0
    return json.loads(capsys.readouterr().out.splitlines()[-1])


def test_trace_plays_by_the_games_rules(script, capsys):
    assert last_tick(capsys, script, "one", "right:30")["variables"] == {"score": 10}


def test_set_wins_over_the_map_which_wins_over_the_game(script, capsys):
    assert last_tick(capsys, script, "one", "left:15")["vx"] == -100
    speed = [{"name": "tuning.run_speed", "type": "float", "value": 80}]
    write_folder(script.parent, {"levels/one.tmj": street(properties=speed)})
    assert last_tick(capsys, script, "one", "left:15")["vx"] == -80
    assert last_tick(capsys, script, "one", "left:15", "--set", "run_speed=60")["vx"] == -60


def test_a_replay_plays_only_with_its_own_game_and_imports_nothing(script, capsys):
    replay = record(script.with_name("one.replay"), script, "one")
    assert wickhill("replay", script, replay) == 0 and not capsys.readouterr().err
    assert wickhill("replay", script, shipped("assets/routes/first-light.replay")) == 2
    edit(script, "hero = ", "open('imported', 'w').close()\nhero = ")
    for words in (["replay", replay], ["levels", script.parent], ["levels", "first-light", script]):
        assert wickhill(*words) == 2
    assert wickhill("trace", script.parent / "levels/one.tmj", "none:1") == 0 and not Path("imported").exists()
    assert wickhill("replay", script, replay) == 0 and "code has changed" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("hero=hero", "hero=heroo", "line 14: NameError: name 'heroo' is not defined; did you mean `hero`?"),
        ("Thing, Tuning", "Thing, Tunning", "did you mean `Tuning`?"),
        ("run_speed=", "run_sped=", "run_speed"),
        ("things=", "thngs=", "things"),
        ("run_speed=100", "run_speed=-1", "line 13: run_speed must be"),
        ("(Thing):", "(Thing)", "line 5: expected ':'"),
        ("run.remove(self)", "run.remvoe(self)", "line 10, in touch: AttributeError"),
        ("state.score", "state.scor", "did you mean `score`?"),
        ("two.tmj", "too.tmj", "did you mean `levels/two.tmj`?"),
        ("game = Game", "game = dict(a=1) or Game", "makes no game"),
    ],
)
def test_a_mistake_is_told_in_the_authors_terms(script, old, new, told, capsys):
    edit(script, old, new)
    assert wickhill("trace", script, "one", "right:60") == 2
    error = capsys.readouterr().err
    assert "game.py" in error and told in error and len(error.splitlines()) <= 2


def test_a_fresh_process_gets_the_game_from_a_pickle(script):
    code = "import pickle, sys; print(list(pickle.load(sys.stdin.buffer).game.vocabulary)[-1])"
    done = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(open_project([script])), capture_output=True)
    assert done.stdout.split() == [b"coin"]


def test_saving_code_or_art_gives_a_new_game_and_saving_a_map_does_not(script, monkeypatch):
    monkeypatch.setattr(Watcher, "INTERVAL", 0)
    write_folder(script.parent, {"coin.png": b"old"})
    edit(script, "hero = ", "PICTURE = 'coin.png'\nhero = ")
    watcher = Watcher(open_project([script]))

    def after_saving(name, content):
        write_folder(script.parent, {name: content})
        assert watcher.poll() is None
        return watcher.poll()

    first = watcher.catalogue
    edited = after_saving("levels/one.tmj", street(exit_x=200))
    assert edited.game is first.game and edited.entries[0].version != first.entries[0].version
    assert edited.load_level("two") is first.load_level("two")
    assert after_saving("coin.png", b"new").game is not first.game
    assert "scores.py, line 1" in str(after_saving("rules/scores.py", b"from rules.later import WORTH"))
    assert after_saving("rules/later.py", b"WORTH = 20").game.vocabulary["coin"].defaults["value"] == 20
    assert watcher.poll() is watcher.poll() is None


def test_new_copies_the_template_with_an_identity_and_its_classes(script, monkeypatch, capsys):
    script.with_name("wickhill.toml").unlink()
    shutil.copy(new.TEMPLATE / "test_levels.py", script.parent)
    monkeypatch.setattr(new, "TEMPLATE", script.parent)
    assert wickhill("new", "a", "--game") == wickhill("new", "b", "--game") == 0
    assert read_folder(Path("a")).items() > read_folder(script.parent).items()
    assert open_project(["a/game.py"]).game.id != open_project(["b/game.py"]).game.id

    tiled = Path("a/wickhill.tiled-project")
    edit(tiled, '"extensions"', '"mine"')
    edit(Path("a/rules/scores.py"), "10", "25")
    assert wickhill("classes", "a/game.py") == 0
    project = json.loads(tiled.read_bytes())
    classes = {fields["name"]: fields.get("members") for fields in project["propertyTypes"]}
    assert {"name": "value", "type": "int", "value": 25} in classes["coin"] and "lantern" not in classes
    assert project["extensionsPath"] == "mine"


@pytest.mark.parametrize("change", [{"value": 50}, {"type": "float"}])
def test_classes_keeps_a_default_that_was_edited_in_tiled(script, change, capsys):
    tiled = script.with_name("wickhill.tiled-project")

    def coin_in(project):
        (coin,) = (fields for fields in project["propertyTypes"] if fields["name"] == "coin")
        return next(member for member in coin["members"] if member["name"] == "value")

    assert wickhill("classes", script) == 0
    project = json.loads(tiled.read_bytes())
    coin_in(project).update(change)
    tiled.write_text(edited := json.dumps(project), encoding="utf-8")
    assert (wickhill("classes", script), tiled.read_text(encoding="utf-8")) == (0, edited)
    edit(script.parent / "rules/scores.py", "10", "25")
    assert wickhill("classes", script) == 0 and coin_in(json.loads(tiled.read_bytes())) == coin_in(project)
    assert f"coin.value is {coin_in(project)['value']}, not 25" in capsys.readouterr().out


def test_options_may_stand_between_the_game_and_its_levels(script, capsys):
    assert wickhill("levels", script, "--json", "two") == 0
    assert [level["name"] for level in json.loads(capsys.readouterr().out)] == ["two"]
    assert wickhill("replay", script, "--json", record(Path("a.replay"), script, "one")) == 0

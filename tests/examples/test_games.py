"""The template and the examples: they can be won, and their rules do what the manual says."""

import ast
from functools import partial

import pytest

import platformer
from platformer import JUMP, RIGHT, UP
from platformer.controller.buttons import own_button
from platformer.game.hidden_state import hidden_state
from platformer.game.lint import lint
from platformer.game.state import Carried
from platformer.tools.film import Film
from platformer.tools.project import open_project
from tests.examples.helpers import SCRIPTS, route


def start(name, level, **state):
    project = open_project([SCRIPTS[name]])
    return project.game.start(project.level(project.levels[level]), carried=Carried(tuple(state.items())))


def first(run, kind):
    return run.hold(run.course.of_kind(kind)[0])


def put(run, thing, dx=0, dy=0, buttons=0, ticks=1):
    run.hero.teleport(thing.x + dx, thing.y + dy)
    for _ in range(ticks):
        run.step(buttons)


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_is_one_short_file_on_public_names(name):
    source = SCRIPTS[name].read_text(encoding="utf-8")
    imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    assert {node.module for node in imports} == {"platformer"} and len(source.splitlines()) <= 150
    assert {alias.name for node in imports for alias in node.names} <= set(platformer.__all__)


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_routes_that_check_found_win_the_whole_game(name, capsys):
    project, carried = open_project([SCRIPTS[name]]), Carried()
    for level_name, path in project.levels.items():
        level, replay = project.level(path), route(level_name)
        assert replay.carried == carried and not lint(project.game, level)
        film = Film(project.game, level, replay)
        while film.advance():
            assert film.run.setbacks.isdisjoint(film.run.events)
            if film.run.tick % 90 == 1:
                film.picture()  # Opens the art on the way.
        assert film.run.finished and film.run.digest() == replay.digest
        assert not hidden_state(partial(replay.start, project.game, level), list(replay.buttons())[:300])
        carried = film.run.carry()
    assert not capsys.readouterr().err


def test_a_puff_gives_the_flap_back_once_and_grows_again():
    run = start("template", "breeze")
    puff = first(run, "puff")
    put(run, puff, dx=-40, buttons=JUMP)
    assert "air_jump" in run.events
    events = [run.step(RIGHT | JUMP * (tick in (5, 24))) or run.events for tick in range(25)]
    assert [tick for tick, some in enumerate(events) if "air_jump" in some] == [24] and first(run, "puff").is_bare
    put(run, first(run, "flower"), ticks=120)
    assert not first(run, "puff").is_bare


def test_a_scarab_is_stomped_and_a_prickle_needs_a_stone():
    run = start("fennec", "dunes")
    scarab, prickle = first(run, "scarab"), first(run, "prickle")
    put(run, scarab, dy=-16, ticks=8)
    assert not run.has(scarab) and (run.state.score, run.state.lives) == (50, 3)
    put(run, prickle, dy=-24, ticks=30)
    assert run.has(prickle) and run.state.lives == 2
    put(run, prickle, dx=-40, buttons=own_button(0), ticks=20)
    assert not run.has(prickle) and run.state.score == 150


def test_the_last_life_ends_the_game_and_the_door_needs_its_key():
    run = start("fennec", "dunes", lives=1)
    door = first(run, "door")
    put(run, door, dx=16)
    assert run.has(door)
    put(run, first(run, "key"))
    put(run, door, dx=16)
    assert not run.has(door)
    put(run, first(run, "prickle"), ticks=30)
    assert run.outcome == "lost"


@pytest.mark.parametrize("has_umbrella", [True, False])
def test_the_cistern_is_crossed_only_with_the_umbrella(has_umbrella):
    run = start("brolly", "cistern", has_umbrella=has_umbrella)
    put(run, first(run, "umbrella"), dx=100, buttons=RIGHT, ticks=12)
    for _ in range(150):
        run.step(RIGHT | JUMP)
    assert (run.hero.x > 30 * 64 and run.state.hearts == 3) == has_umbrella


def test_the_snail_talks_a_burr_costs_a_heart_and_a_heart_heals():
    run = start("brolly", "garden")
    put(run, first(run, "snail"), buttons=UP)
    assert [cue.speaker for cue in run.cues] == ["Old Snail"]
    put(run, first(run, "walker"))
    assert (run.hero.state, run.state.hearts) == ("knocked", 2)
    put(run, first(run, "heart"))
    assert run.state.hearts == 3


def test_the_floor_blows_every_balloon_up_again():
    run = start("big_top", "ring")
    put(run, first(run, "balloon"))
    assert run.state.popped == 1 and run.hero.vy < 0
    while not run.hero.grounded:
        run.step(0)
    assert run.state.popped == 0 and first(run, "balloon").visible and not run.outcome

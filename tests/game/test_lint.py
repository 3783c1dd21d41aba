from dataclasses import replace

import pytest

from platformer import Game, Hero, Tuning
from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.game import lint as linting
from platformer.lamplighter import WICKHILL
from platformer.level.level import Placement
from tests.finder.helpers import level_of
from tests.game.helpers import street, thing

ROOM = """
    ..........
    ..........
    ..........
    .P.L..^.E.
    ##########
    ##########
    ##########
"""


def lint(level):
    return [problem.text for problem in linting.lint(WICKHILL, level)]


def test_a_sound_level_has_no_problems():
    assert lint(level_of(ROOM)) == []


def test_things_may_stand_on_slopes_and_on_other_things():
    on_the_slope, on_the_block = Placement("lantern", (48, 0, 64, 40)), Placement("lantern", (96, -8, 112, 32))
    assert lint(level_of(".\n.\n.P./#.C.E\n#########", things=[on_the_slope, on_the_block])) == []


@pytest.mark.parametrize(
    ("thing", "problem"),
    [
        (Placement("moth", (16, 80, 28, 92)), "moth 1 at (22, 92) is inside a wall"),
        (Placement("moth", (500, 0, 512, 12)), "moth 1 at (506, 12) is outside the map"),
        (Placement("lantern", (0, 0, 16, 40)), "lantern 2 at (8, 40) is not on the ground"),
        (Placement("lantern", (48, 24, 64, 64)), "lantern 2 at (56, 64) lies exactly on another"),
        (Placement("lantern", (96, 24, 112, 64)), "lantern 2 at (104, 64) touches a hazard"),
        (Placement("sign", (64, 48, 80, 64)), "sign 1 at (72, 64) says nothing"),
        (Placement("goose", (0, 48, 64, 64)), "the spawn at (24, 64) is in harm's way"),
    ],
)
def test_a_misplaced_thing(thing, problem):
    (found,) = lint(level_of(ROOM, things=[thing]))
    assert found.startswith(problem)


@pytest.mark.parametrize(
    ("picture", "problem"),
    [
        (".P.\n###", "there is no exit"),
        ("P..E\n..##", "has no ground under it"),
        ("MMMM\nP..E\n####", "there are 4 moths"),
    ],
)
def test_a_level_with_a_flaw(picture, problem):
    (found,) = lint(level_of(picture))
    assert problem in found


def test_a_spawn_too_little_sunk_for_the_reader_to_mind():
    sunk = replace(level_of(ROOM), spawn=(24, 78))
    assert lint(sunk) == ["the spawn at (24, 78) is in a wall, so play starts at (24, 64); move it out"]


def test_a_spawn_deep_in_a_mover():
    block = Mover(Shape.box(-32, 24, 76, 40), ((0, 0), (-64, 0)), speed=40)
    (found,) = lint(level_of(ROOM, [block]))
    assert "is in a wall" in found


@pytest.mark.parametrize(("y", "problem"), [(80, "never leaves the inside of a wall"), (-99, "never enters the map")])
def test_a_mover_that_no_one_can_meet(y, problem):
    mover = Mover(Shape.box(16, y, 32, 8, "one_way"), ((0, 0), (64, 0)), speed=40)
    assert lint(level_of(ROOM, [mover])) == [f"mover 1 at (16, {y}) {problem}; move it or its path"]


def test_a_finding_says_what_to_mark():
    door = Placement("door", (64, 16, 80, 64), {"colour": "red"})
    (found,) = linting.lint(WICKHILL, level_of(ROOM, things=[door]))
    assert found == ("door 1 at (72, 64) is red, and no key or switch is; add one, or change `colour`", door.rect)


def test_a_crate_that_the_hero_would_step_over_is_warned_of():
    level = street(thing("crate", 100), thing("crate", 200, height=32), thing("exit", 400))
    (problem,) = linting.lint(Game("Large", hero=Hero(Tuning().scaled(2))), level)
    assert problem.text.startswith("crate 1") and "steps over it" in problem.text

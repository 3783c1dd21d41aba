"""What is heard as real runs are played."""

from dataclasses import replace

from platformer.collision.shape import Shape
from platformer.controller.buttons import JUMP, LEFT, RIGHT, UP
from platformer.game.assists import Assists
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import FLAME_TICKS
from platformer.level.level import Level, Placement
from tests.app.view.helpers import view_of
from tests.sound.helpers import EFFECTS


def street(*shapes, lanterns=()):
    things = tuple(Placement("lantern", (x, 168, x + 16, 200)) for x in lanterns)
    floor = Shape.box(0, 200, 2000, 32)
    return Level("street", (0, -400, 2000, 232), (100, 200), (floor, *shapes), things=things, district="market")


def heard(run, *script):
    view, names = view_of(run), []
    for buttons, ticks in script:
        for _ in range(ticks):
            run.step(buttons)
            names += view.sounds_of(run)
    assert set(names) <= set(EFFECTS)
    return names


def test_standing_is_silent_running_alternates_feet_and_turning_skids():
    assert heard(WICKHILL.start(street()), (0, 60)) == []
    assert heard(WICKHILL.start(street()), (RIGHT, 50), (LEFT, 2)) == ["step_left", "step_right"] * 2 + ["skid"]


def test_lanterns_climb_the_scale_in_the_order_they_are_lit():
    names = heard(WICKHILL.start(street(lanterns=(300, 150, 220))), (RIGHT, 120))
    assert [name for name in names if name.startswith("lantern")] == ["lantern_62", "lantern_64", "lantern_66"]
    assert names.count("gate") == 1


def test_a_ladder_sounds_only_while_it_is_climbed():
    level = street(Shape.box(92, 0, 16, 200, "ladder"))
    climbing = heard(WICKHILL.start(level), (UP, 35))
    assert climbing == ["grab", "climb_left", "climb_right", "climb_left"]
    assert heard(WICKHILL.start(level), (UP, 35), (0, 60)) == climbing


def test_a_wall_scrapes_and_its_jump_replaces_the_plain_one():
    names = heard(
        WICKHILL.start(street(Shape.box(110, 0, 16, 200))), (RIGHT | JUMP, 25), (RIGHT, 12), (RIGHT | JUMP, 2)
    )
    assert "wall_slide" in names
    assert [name for name in names if name.endswith("jump")] == ["jump", "wall_jump"]


def test_a_pushed_crate_scrapes_five_times_a_second():
    run = WICKHILL.start(replace(street(), things=(Placement("crate", (110, 168, 142, 200)),)))
    heard(run, (RIGHT, 17))
    assert heard(run, (RIGHT, 60)) == ["push"] * 5


def test_a_low_flame_warns_each_second_until_it_dies():
    level, wait = street(lanterns=(900,)), (0, FLAME_TICKS + 10)
    assert heard(WICKHILL.start(level), wait)[:6] == ["low_flame"] * 5 + ["flame_out"]
    assert heard(WICKHILL.start(level, assists=Assists(own=frozenset({"endless_flame"}))), wait) == []


def test_a_low_flame_does_not_warn_once_the_gate_is_open():
    names = heard(WICKHILL.start(street(lanterns=(150,))), (RIGHT, 60), (0, FLAME_TICKS))
    assert "flame_out" in names and "low_flame" not in names

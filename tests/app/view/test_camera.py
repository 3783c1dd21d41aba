from dataclasses import replace
from itertools import pairwise

import pytest

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.controller.tuning import Tuning
from tests.app.view.helpers import Stage, floor, level_of


def reversals(values):
    steps = [after - before for before, after in pairwise(values) if after != before]
    return sum(one * other < 0 for one, other in pairwise(steps))


def test_it_leads_the_way_you_run():
    stage = Stage(level_of())
    assert stage.play("right:120").feet[0] < 240 - 30
    assert stage.play("left:180").feet[0] > 240 + 30


def test_shuffling_on_the_spot_hardly_moves_it():
    places = [stage.view.corner[0] for stage in Stage(level_of()).ticks("left:4 none:8 right:4 none:8 " * 6)]
    assert max(places) - min(places) <= 8


def test_a_full_jump_on_level_ground_does_not_move_it():
    stage = Stage(level_of())
    assert {stage.view.corner for stage in stage.ticks("none:5 jump:60 none:20")} == {Stage(level_of()).view.corner}


def test_it_follows_to_a_ledge_once_you_land():
    stage = Stage(level_of(floor(), Shape.box(-50, -48, 100, 4, "one_way")))
    before = stage.view.corner[1]
    assert stage.play("jump:40 none:120").view.corner[1] < before - 20
    assert stage.run.hero.y == -48 and stage.on_screen(0, 0)[1] < 250


def test_a_flat_street_leaves_less_than_a_fifth_of_the_picture_to_earth():
    assert Stage(level_of()).feet[1] > 270 * 4 / 5


def test_it_dips_to_show_a_floor_six_tiles_down():
    stage = Stage(level_of(floor(-2000, 500), floor(500, 900, y=96)))
    assert stage.on_screen(0, 96)[1] > 270
    assert stage.play("right:222").on_screen(0, 96)[1] < 266
    assert stage.run.hero.y == 0


@pytest.mark.parametrize(("button", "seen"), [("up", -250), ("down", 165)])
def test_holding_up_or_down_pans_and_letting_go_returns(button, seen):
    stage = Stage(level_of())
    rest = stage.view.corner[1]
    assert not 0 <= stage.on_screen(0, seen)[1] < 270
    assert 0 <= stage.play(f"{button}:90").on_screen(0, seen)[1] < 270
    assert stage.play("none:120").view.corner[1] == rest


@pytest.mark.parametrize("left", [0, -3000.5])
def test_it_stays_inside_the_level_even_while_it_shakes(left):
    bounds = (left, -300, left + 700, 40)
    stage = Stage(level_of(floor(left - 500, left + 1500), bounds=bounds, spawn=(left + 20, 0)))
    places = [stage.view.corner for stage in stage.ticks("left+dash:20 down:60 up:90 right:400 right+dash:20")]
    assert all(left <= x <= left + 700 - 480 and -300 <= y <= 40 - 270 for x, y in places)
    assert places[-1][0] - places[0][0] >= 700 - 480 - 3


def test_a_level_smaller_than_the_screen_is_centred_and_still():
    stage = Stage(level_of(bounds=(-100, -80, 100, 20)))
    assert {stage.view.corner for stage in stage.ticks("right+jump:40 left+dash:40 up:60")} == {(-240, -250)}


@pytest.mark.parametrize("rise", [-1500, -750, -333, 0, 400, 1500])
def test_nothing_shivers_on_a_slope(rise):
    stage = Stage(level_of(floor(-2000, 0), Shape(((0, 0), (1500, rise), (1500, 1900), (0, 1900))), spawn=(-40, 0)))
    frames = [(*stage.feet, *stage.view.corner) for stage in stage.play("right:60").ticks("right:300")]
    assert all(reversals(values) <= 1 for values in zip(*frames, strict=True))
    assert abs(frames[-1][1] - Stage(level_of()).feet[1]) < 30


def test_running_downhill_shows_more_below_not_less():
    hill = Shape(((-10, -10), (1500, 1500), (-10, 1500)))
    assert Stage(level_of(hill)).play("right:120").feet[1] < Stage(level_of()).feet[1]


@pytest.mark.parametrize("path", [(900, 0), (0, -900), (0, 900), (700, -333)])
@pytest.mark.parametrize("speed", [17, 45, 100])
def test_nothing_shivers_on_a_lift(path, speed):
    lift = Mover(Shape.box(-24, 0, 48, 8, "one_way"), ((0, 0), path), speed)
    stage = Stage(level_of(floor(y=1900), movers=[lift], spawn=(0.3, 0))).play("none:5")
    frames, places_on_lift = [], set()
    for _ in stage.ticks("none:300"):
        frames.append((*stage.feet, *stage.view.corner))
        lift_x, lift_y = stage.on_screen(*((length + 0.5) // 1 for length in lift.offset(stage.run.tick)))
        places_on_lift.add((stage.feet[0] - lift_x, stage.feet[1] - lift_y))
    assert places_on_lift == {(0, 0)}
    # The rider drifts back, then ahead as the lead builds, then back as the view catches up.
    assert all(reversals(values) <= 2 for values in zip(*frames, strict=True))


def test_a_long_fall_shows_its_landing_half_a_second_ahead():
    stage = Stage(level_of(floor(y=900)))
    warning = sum(stage.on_screen(0, 900)[1] < 270 for _ in stage.ticks("none:240") if not stage.run.hero.grounded)
    assert stage.run.hero.grounded
    assert warning >= 30


def test_it_gathers_speed_gently_through_a_climb_and_a_fall():
    stage = Stage(level_of(floor(-100, 30), Shape.box(-50, -48, 80, 4, "one_way"), floor(y=700)))
    rows = [stage.view.camera.position()[1] for _ in stage.ticks("jump:40 none:30 right:30 none:200")]
    speeds = [after - before for before, after in pairwise(rows)]
    assert stage.run.hero.y == 700
    assert max(abs(after - before) for before, after in pairwise(speeds)) <= 2


def test_the_character_stays_on_the_screen_at_any_speed():
    tuning = replace(Tuning(), run_speed=1500, max_fall_speed=3000, jump_height=900)
    stage = Stage(level_of(), tuning=tuning)
    assert all(0 < stage.feet[0] < 480 and 24 < stage.feet[1] < 270 for _ in stage.ticks("right+jump:120 left:100"))


def test_safe_ground_is_in_sight_when_control_returns():
    stage = Stage(level_of(floor(-100, 20), bounds=(-2000, -500, 2000, 900)))
    next(stage for stage in stage.ticks("right:400") if "fall" in stage.run.events)
    next(stage for stage in stage.ticks("none:60") if stage.run.hero.state != "respawn")
    assert 100 < stage.feet[0] < 380
    assert 100 < stage.feet[1] < 220


def test_shake_can_be_turned_off():
    def places(shake):
        stage = Stage(level_of())
        stage.view.viewer.shake = shake
        return [stage.view.corner[0] for _ in stage.ticks("jump:10 dash:8")]

    assert places(False) == sorted(places(False))
    assert places(True) != places(False)

"""The ledge grab and the wall climb."""

from functools import partial

import pytest

from platformer import Shape
from tests.movement import stage
from tests.movement.stage import FLOOR, box, count, first, highest, ledge, lift, near

grab = partial(stage.play, ledge_grab=True, at=(0, -90))
climb = partial(stage.play, wall_climb_ticks=60, climb_speed=60)
CLIFF = box(6, -100, 200, 100)
TOWER = box(6, -300, 64, 300)


def cliff(rise, kind="solid"):
    return Shape(((6, -100), (66, -100 - rise), (66, 0), (6, 0)), kind)


@pytest.mark.parametrize("wall", [CLIFF, cliff(60), cliff(-30), cliff(90, "stairs"), box(6, -100, 60, 3)])
def test_it_hangs_with_nothing_held_and_up_climbs_on_top(wall):
    path = grab([FLOOR, wall], "right:20 none:20 up:1 none:30")
    assert {(tick.state, tick.x, round(tick.y, 6)) for tick in path[20:41]} == {("hang", 0, -78)}
    assert (path[-1].state, 4 < path[-1].x < 12, count(path, "hang"), count(path, "pull_up")) == ("idle", True, 1, 1)


@pytest.mark.parametrize("height", range(400, 420, 3))
def test_the_hands_catch_at_any_speed(height):
    eave = box(6, -999, 9, 880)  # Keeps it from steering onto the top.
    assert grab([FLOOR, CLIFF, eave], "right:30", at=(0, -height), gravity=9000, max_fall_speed=9000)[-1].y == -78


@pytest.mark.parametrize("held", ["down", "left", "right+down"])
def test_down_or_away_lets_go(held):
    assert grab([FLOOR, CLIFF], f"right:20 {held}:1 right:50")[-1].y == 0


def test_a_jump_goes_straight_up_and_the_dash_does_not_come_back():
    path = grab([FLOOR, CLIFF], "right+dash:30 jump:25", wall_jump=True, at=(0, -90))
    assert (path[-1].x, highest(path[30:]), path[-1].can_dash) == (0, near(-126, 0.5), False)


@pytest.mark.parametrize(
    "things",
    [
        [box(6, -100, 16, 100), box(6, -200, 30, 100)],
        [CLIFF, box(6.1, -200, 30, 100)],
        [CLIFF, box(6, -200, 30, 99.9)],
        [CLIFF, lift(box(6, -200, 30, 120), 0, -9, 1)],
        [ledge((6, -100), (60, -100))],
        [box(6, -25, 60, 25)],
    ],
)
def test_seams_one_ways_and_low_steps_are_not_caught(things):
    assert count(grab([FLOOR, *things], "right:60", at=(0, -90)), "hang") == 0


def test_it_hangs_on_where_there_is_no_room_to_climb():
    assert grab([FLOOR, CLIFF, box(6, -200, 60, 85)], "right:20 up:40")[-1].state == "hang"


@pytest.mark.parametrize("way", [(0, -90), (0, 40), (90, 0), (-90, 0), (60, -60)])
def test_a_mover_carries_it_and_can_be_climbed(way):
    mover = lift(box(6, -100, 60, 30), *way, 30)
    path = grab([mover], "right:20 none:20 up:30", at=(0, -85))
    left, top = mover.position(40)
    assert (path[40].state, path[40].x, path[40].y) == ("hang", near(left - 6), near(top + 22))
    assert path[-1].carrier is mover


@pytest.mark.parametrize(("way", "solid"), [((0, -90), box(-40, -150, 45, 20)), ((90, 0), box(30, -85, 9, 40))])
def test_it_lets_go_rather_than_be_dragged_into_a_solid(way, solid):
    path = grab([FLOOR, solid, lift(box(6, -100, 60, 10), *way, 40)], "right:10 none:110", at=(0, -80))
    assert (count(path, "hang"), count(path, "crush"), path[-1].y) == (1, 0, 0)


def test_a_wall_is_climbed_until_the_strength_ends_however_it_is_spent():
    steady = climb([FLOOR, TOWER], "right+up:90")
    assert (highest(steady), first(steady, "tired").tick, steady[30].tiredness) == (near(-60), 60, 0.5)
    assert highest(climb([FLOOR, TOWER], "right+up:2 right:1 " * 50)) > -60


def test_the_strength_comes_back_on_the_ground():
    assert count(climb([FLOOR, TOWER], "right+up:150"), "wall_grab") == 2


@pytest.mark.parametrize("rise", [0, 30, -30])
def test_it_climbs_over_the_top(rise):
    path = climb([FLOOR, cliff(rise)], "right+up:110", wall_climb_ticks=101)
    assert (path[-1].grounded, path[-1].x > 6, count(path, "land")) == (True, True, 1)


def test_hairlines_in_a_wall_do_not_end_the_climb():
    wall = [box(6 + 0.1 * (number % 2), -16 * (number + 1), 16, 16) for number in range(9)]
    path = climb([FLOOR, *wall], "right+up:60")
    assert (path[-1].y, count(path, "wall_grab")) == (near(-60), 1)


def test_it_enters_a_gap_of_its_own_height():
    assert climb([FLOOR, box(6, -30.5, 99, 30.5), box(6, -200, 99, 145.5)], "right+up:50")[-1].x > 20


def test_a_kerb_is_not_a_wall_and_a_ladder_wins():
    assert count(climb([FLOOR, box(6, -6, 99, 6)], "right+up:20"), "wall_grab") == 0
    assert {tick.state for tick in climb([FLOOR, TOWER, box(-6, -99, 12, 99, "ladder")], "right+up:20")[1:]} == {
        "climb"
    }


def test_taking_hold_does_not_cut_a_jump_or_undo_a_wall_jump():
    assert first(climb([FLOOR, TOWER], "right+up+jump:30"), "wall_grab").y < -40
    path = climb([FLOOR, TOWER], "right+up:20 right+up+jump:10", wall_jump=True)
    assert (count(path, "wall_jump"), path[-1].x < -20) == (1, True)


@pytest.mark.parametrize("way", [(0, -90), (0, 90), (90, 0), (-90, 0)])
def test_a_moving_wall_takes_the_climber_along(way):
    mover = lift(box(6, -200, 60, 300), *way, 30)
    last = climb([mover], "right+up:40")[-1]
    dx, dy = mover.offset(40)
    assert (last.state, last.x, last.y) == ("wall_climb", near(dx), near(dy - 40))


def test_a_tired_climber_catches_the_ledge():
    assert climb([FLOOR, box(6, -75, 99, 75)], "right+up:110", ledge_grab=True)[-1].y == -75

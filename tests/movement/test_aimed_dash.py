import math
from functools import partial

import pytest

from tests.movement import stage
from tests.movement.stage import FLOOR, box, count, first, highest, hills, ledge, lift, near, places, strides

play = partial(stage.play, dash_directions=8)
WAYS = ["right", "up", "down", "right+up", "left+up", "right+down", "left+down"]


@pytest.mark.parametrize("way", WAYS)
def test_it_goes_equally_far_every_way(way):
    path = play([], f"right:1 none:5 {way}+dash:10")
    assert math.dist((path[6].x, path[6].y), (path[16].x, path[16].y)) == near(340 / 6)


def test_a_level_dash_is_the_usual_one():
    script = "right+jump:12 right+dash:15 left:5 none:40"
    assert places(play([FLOOR], script)) == places(stage.play([FLOOR], script))


def test_there_is_one_dash_and_only_in_the_air():
    assert count(play([FLOOR], "right+up+dash:3 jump:9 up+dash:12 none:2 up+dash:9"), "dash") == 1


def test_it_slides_along_a_wall_and_a_ceiling():
    up_a_wall = play([box(6, -200, 16, 400)], "right+up+dash:10")
    along_a_ceiling = play([box(-200, -40, 400, 16)], "right+up+dash:10")
    assert (up_a_wall[-1].x, up_a_wall[-1].y) == near((0, -40.07))
    assert (along_a_ceiling[-1].x, along_a_ceiling[-1].y) == near((40.07, 0))


def test_it_rises_through_a_one_way_just_dropped_through_and_lands_on_it():
    path = play([ledge((-40, 0), (40, 0))], "down+jump:6 up+dash:12 none:40")
    assert (path[-1].y, path[-1].grounded) == (0, True)


@pytest.mark.parametrize(("wait", "kept"), [(1, True), (6, True), (12, False)])
def test_a_jump_within_a_tenth_of_a_second_of_a_dive_keeps_its_speed(wait, kept):
    path = play([FLOOR], f"right+down+dash:{wait} jump:1", at=(0, -2))
    assert (count(path, "jump"), path[-1].vx > 200) == (1, kept)


def test_down_and_jump_after_a_dive_still_drops_through_a_one_way():
    assert count(play([ledge((-99, 0), (99, 0))], "right+down+dash:2 right+down+jump:9", at=(0, -2)), "drop") == 1


@pytest.mark.parametrize("ground", [hills((-99, 50), (301, -150)), hills((-99, -49), (301, 151))])
def test_a_dive_follows_a_slope_and_does_not_compound(ground):
    path = play(ground, "right+down+dash:7 right+jump:2 right+down+dash:9 right+jump:2", at=(0, -6))
    assert count(path, "jump") == 2
    assert max(strides(path)) < 340 / 60


def test_a_dive_lands_on_a_rising_lift():
    assert first(play([lift(box(-40, 30, 80, 8), 0, -200, 90)], "down+dash:12"), "land").carrier


def test_a_dive_becomes_a_slide_while_down_is_held():
    path = play([FLOOR], "right+down+dash:20", at=(0, -2), crouch_height=12)
    assert (path[-1].state, path[-1].vx > 180) == ("slide", True)


def test_it_ends_at_the_speed_of_a_run():
    assert highest(play([], "up+dash:40")) == near(-340 / 6 - 120**2 / 2 / 1150, 0.1)


def test_down_and_jump_after_a_dash_straight_down_jumps_and_the_ground_does_not_hold_it():
    assert count(play([FLOOR], "down+dash:4 down+jump:2", at=(0, -2)), "jump") == 1
    path = play([FLOOR], "down+dash:1 right:6", at=(0, -2))
    assert (path[2].state, path[-1].vx) == ("run", 120)

import math

import pytest

from platformer import Shape
from tests.movement.stage import FLOOR, box, count, highest, hills, ledge, lift, near, play, strides

WATER = box(-400, 0, 800, 300, "water")
POOL = [WATER, box(-400, 300, 800, 32)]
AFLOAT = (0, 15)


def test_a_full_fall_stops_then_rises_and_rests_with_the_head_out():
    path = play(POOL, "none:330", at=(0, -200))
    assert 40 < max(tick.y for tick in path) < 160
    assert {(tick.state, round(tick.y, 3), tick.vy) for tick in path[-30:]} == {("swim", 15, 0)}
    assert (count(path, "splash"), count(path, "emerge")) == (1, 0)


@pytest.mark.parametrize("way", ["right", "up", "down", "left+up", "right+down"])
def test_the_arrows_swim_equally_fast_every_way(way):
    last = play(POOL, f"{way}:60", at=(0, 150))[-1]
    assert math.hypot(last.vx, last.vy) == near(90)
    assert (last.vy == 0) == (way == "right")


def test_up_does_not_leave_the_water():
    assert {tick.state for tick in play(POOL, "up:90 up+right:30", at=(0, 80))[1:]} == {"swim"}


@pytest.mark.parametrize("jump_height", [4, 200])
@pytest.mark.parametrize("held", ["right+jump:40", "jump:1 right:39"])
def test_a_jump_at_the_surface_clears_a_bank(jump_height, held):
    path = play([*POOL, box(6, -24, 200, 324)], f"none:2 {held} none:9", at=AFLOAT, jump_height=jump_height)
    assert (path[-1].y, highest(path), count(path, "emerge")) == (-24, near(-30, 0.1), 1)


def test_touching_areas_are_one():
    tiles = [box(x, y, 16, 16, "water") for x in range(-32, 160, 16) for y in range(0, 96, 16)]
    script = "down:40 right:40 none:90"
    assert [tick.y for tick in play(tiles, script, at=AFLOAT)] == [tick.y for tick in play(POOL, script, at=AFLOAT)]


@pytest.mark.parametrize("kind", ["solid", "stairs"])
def test_a_beach_is_walked_into_and_out_of_and_only_its_dry_part_is_safe(kind):
    path = play([WATER, *hills((-60, -20), (0, -20), (300, 130), kind=kind)], "right:130 left:200", at=(-10, -20))
    assert (count(path, "splash"), count(path, "emerge"), path[130].y) == (1, 1, near(15, 0.5))
    assert max(tick.safe_y for tick in path) < 12


def test_water_ends_a_dash_and_gives_it_back():
    last = play(POOL, "down+dash:12", at=(0, -10), dash_directions=8)[-1]
    assert (last.state, last.can_dash) == ("swim", True)


def test_a_ladder_wins_and_leads_out():
    path = play([*POOL, box(-8, -30, 16, 130, "ladder")], "none:2 up:90", at=(0, 60))
    assert (path[9].state, path[-1].y, count(path, "splash")) == ("climb", -30, 1)


def test_a_one_way_under_water_is_stood_on_and_dropped_through():
    path = play([*POOL, ledge((-40, 40), (40, 40))], "down:50 down+jump:40", at=AFLOAT)
    assert (path[50].y, path[-1].y > 60) == (40, True)


def test_a_lift_raises_a_swimmer_out():
    path = play([WATER, lift(box(-20, 40, 40, 8), 0, -90, 40)], "none:120", at=AFLOAT)
    assert (path[-1].state, path[-1].y, count(path, "emerge")) == ("idle", near(-40), 1)


def test_a_crouch_in_a_puddle_is_not_a_swim():
    path = play([FLOOR, box(-40, -9, 80, 9, "water")], "down:20", crouch_height=12)
    assert {tick.state for tick in path[1:]} == {"crouch"}


def test_under_a_roof_it_rests_against_it():
    assert play([*POOL, box(-40, -20, 80, 40)], "none:90 jump:9", at=(0, 70))[-1].y == 44


def test_swimming_can_be_switched_off():
    assert play(POOL, "none:90", swim=False)[-1].y == 300


@pytest.mark.parametrize("kind", ["solid", "one_way"])
def test_ice_scales_starting_and_stopping_but_not_the_top_speed(kind):
    path = play([Shape.box(-99, 0, 999, 16, kind, grip=0.1)], "right:70 none:60")
    assert [path[tick].vx for tick in (30, 70, 95, 120)] == near([60, 120, 60, 0])


@pytest.mark.parametrize("kind", ["solid", "one_way"])
def test_a_jump_from_a_belt_keeps_its_speed_and_lands_at_rest(kind):
    path = play([Shape.box(-99, 0, 999, 16, kind, belt=60)], "none:5 jump:60")
    assert (min(strides(path)), max(strides(path))) == (near(1, 1.01), near(1))
    assert (path[-1].x, path[-1].vx, path[-1].safe_x) == (near(65, 1), 0, 0)


def test_a_belt_on_a_lift_adds_to_it():
    path = play([lift(Shape.box(-99, 0, 999, 16, belt=60), 500, 0, 30)], "none:5 jump:9")
    assert strides(path) == near([1.5] * 14)


def test_the_speed_of_a_belt_stays_behind_on_plain_ground():
    path = play([Shape.box(-20, 0, 40, 16, belt=120), box(20, 0, 99, 16)], "none:30 jump:20")
    assert path[-1].x == path[30].x

import pytest

from tests.movement.stage import FLOOR, box, count, first, highest, hills, near, play, strides

WALL = box(6, -900, 16, 900)


def test_a_dash_is_level_and_lasts_a_fixed_time():
    path = play([], "right:20 right+dash:1 left+down:15")
    assert strides(path)[20:30] == [near(340 / 60)] * 10
    assert {tick.y for tick in path[20:31]} == {path[20].y}
    assert path[31].y > path[30].y


def test_the_earlier_fall_speed_does_not_come_back():
    path = play([], "right:40 dash:11")
    assert (path[40].vy, path[-1].vy < 20) == (330, True)


def test_the_earlier_rise_does_not_come_back_either():
    path = play([FLOOR], "right+jump:3 jump+dash:30")
    assert highest(path) == path[3].y


def test_a_dash_goes_the_way_held_or_else_the_way_faced():
    assert play([], "right:2 left+dash:1")[-1].vx == -340
    assert play([], "left:2 none:9 dash:1")[-1].vx == -340


def test_one_dash_until_the_next_landing():
    assert count(play([FLOOR], "right+jump:8 jump+dash:12 jump:2 jump+dash:2 none:50 " * 2), "dash") == 2


def test_a_press_on_the_ground_is_not_saved_for_the_air():
    assert count(play([FLOOR], "dash:2 jump+dash:30"), "dash") == 0


def test_landing_ends_a_dash_and_gives_it_back():
    path = play(hills((-50, 0), (20, 0), (220, -100)), "right+jump:1 right+dash:12")
    landed = first(path, "land")
    assert (landed.tick < 11, landed.state, landed.can_dash, landed.vx <= 120) == (True, "run", True, True)


def test_a_dash_spends_coyote_time():
    cliff = [box(-100, 0, 110, 32)]
    off = next(tick.tick for tick in play(cliff, "right:40") if not tick.grounded)
    assert count(play(cliff, f"right:{off} dash:1 jump:20"), "jump") == 0


def test_a_jump_pressed_late_in_a_dash_is_kept_for_the_landing():
    assert count(play([FLOOR], "right+dash:9 jump:9", at=(0, -0.5)), "jump") == 1


def test_the_dash_can_be_switched_off():
    assert count(play([], "dash:5", dash=False), "dash") == 0


def test_pushing_against_a_wall_slides_down_it():
    path = play([WALL], "none:30 right:20 none:5", at=(0, -800), wall_jump=True)
    assert (path[50].state, path[50].vy, path[-1].state) == ("wall_slide", 70, "fall")


def test_a_wall_jump_goes_away_from_the_wall_whatever_is_held():
    path = play([WALL], "right:5 right+jump:13", at=(-2, -300), wall_jump=True)
    assert max(strides(path)[5:]) < 0
    assert count(path, "wall_jump") == 1


@pytest.mark.parametrize("beat", range(14, 50, 3))
def test_one_wall_alone_cannot_be_climbed(beat):
    script = f"right+jump:{beat} right:1 " * 8
    path = play([WALL], script, at=(0, -300), wall_jump=True, run_speed=130)
    assert highest(path) > -300 - 42.1


def test_two_facing_walls_can_be():
    script = "right+jump:16 " + "right:1 left+jump:16 left:1 right+jump:16 " * 4
    assert highest(play([FLOOR, WALL, box(-58, -900, 16, 900)], script, wall_jump=True)) < -250


def test_a_wall_jump_does_not_give_the_dash_back():
    assert count(play([WALL], "right+dash:12 jump:5 dash:5", at=(0, -300), wall_jump=True), "dash") == 1


def test_a_jump_pressed_with_the_dash_does_not_cut_it_short():
    path = play([WALL], "left+jump+dash:12", at=(0, -300), wall_jump=True, air_jumps=1)
    assert (count(path, "jump"), strides(path)[:10]) == (0, [near(-340 / 60)] * 10)


def test_a_press_just_above_the_floor_is_no_wall_jump():
    lands = first(play([FLOOR], "none:40", at=(0, -90)), "land").tick
    path = play([FLOOR, WALL], f"none:{lands - 1} jump:9", at=(0, -90), wall_jump=True)
    assert (count(path, "jump"), count(path, "wall_jump")) == (1, 0)

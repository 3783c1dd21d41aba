import pytest

from tests.movement.stage import FLOOR, always_grounded, box, count, first, highest, hills, ledge, lift, near, play

LADDER = box(-8, -64, 16, 64, "ladder")
SHAFT = """
    ...@....
    ####H###
    ....H...
    ....H...
    ########
"""


@pytest.mark.parametrize("across", [[], [ledge((-40, -64), (40, -64)), ledge((-40, -30), (40, -30))]])
def test_climbing_off_the_top_stands_there_and_down_alone_climbs_back(across):
    path = play([FLOOR, LADDER, *across], "up:70 down:70")
    assert {(tick.y, tick.grounded) for tick in path[55:71]} == {(-64, True)}
    assert {tick.state for tick in path[72:115]} == {"climb"}
    assert (path[-1].y, path[-1].state) == (0, "idle")


def test_a_one_way_at_its_foot_is_the_floor():
    assert play([ledge((-40, 0), (40, 0)), LADDER], "down:90", at=(0, -64))[-1].y == 0


def test_a_hole_in_the_floor_is_lined_up_with():
    path = play(SHAFT, "right:6 none:8 down:70")
    assert (path[-1].x, path[-1].y) == (72, 64)


def test_down_on_solid_ground_over_a_ladder_does_nothing():
    assert always_grounded(play([FLOOR, LADDER, box(-20, -64, 40, 8)], "down:20", at=(0, -64)))


def test_a_ladder_is_walked_past_and_fallen_past_unless_asked_for():
    assert count(play([FLOOR, LADDER], "right+jump:50", at=(-30, 0)), "grab") == 0


def test_it_holds_still_with_no_buttons():
    path = play([FLOOR, LADDER], "up:15 none:20")
    assert (path[-1].y, path[-1].state) == (near(-20), "climb")


def test_a_jump_off_it_is_not_undone_by_a_held_up():
    path = play([FLOOR, box(-8, -200, 16, 200, "ladder")], "up:15 up+jump:30")
    assert path[25].state == "rise"
    assert path[-1].state == "climb"


def test_stepping_off_the_side_or_the_foot_lets_go():
    assert play([FLOOR, LADDER], "up:30 right:40")[-1].y == 0
    assert play([LADDER], "down:90", at=(0, -64))[-1].state == "fall"


def test_climbing_can_be_switched_off():
    assert highest(play([FLOOR, LADDER], "up:20", climb=False)) == 0


def test_pieces_that_do_not_quite_line_up_are_one_ladder():
    path = play([FLOOR, LADDER, box(-5, -128, 15, 64, "ladder")], "up:110 down:110")
    assert (path[110].y, path[-1].y, count(path, "grab")) == (-128, 0, 2)


def test_a_ladder_drawn_a_little_short_or_long_still_joins_its_floors():
    path = play(
        [ledge((-40, 0), (40, 0)), ledge((-40, -64), (40, -64)), box(-8, -62, 16, 64, "ladder")], "up:60 down:80"
    )
    assert (path[60].y, path[60].grounded, path[-1].y) == (-64, True, 0)


def test_a_lift_that_overtakes_a_climber_carries_it():
    path = play([FLOOR, box(-8, -300, 16, 300, "ladder"), lift(box(-40, 20, 80, 8, "one_way"), 0, -300, 120)], "up:90")
    assert (count(path, "grab"), count(path, "land")) == (1, 1)


def test_a_held_up_catches_a_ladder_in_a_rising_jump():
    assert first(play([FLOOR, box(25, -200, 16, 170, "ladder")], "right+jump:2 right+jump+up:30"), "grab").tick < 18


def test_a_net_is_climbed_diagonally():
    last = play([FLOOR, box(-20, -200, 200, 200, "ladder")], "up+right:30")[-1]
    assert (last.x, last.y) == near((40, -40))


@pytest.mark.parametrize("kind", ["solid", "one_way", "stairs"])
@pytest.mark.parametrize("rise", [-60, -30, 30, 60])
@pytest.mark.parametrize("ladder", [(-16, -64, 32, 64), (12, -90, 32, 120), (12, -20, 16, 60), (20, -64, 60, 94)])
def test_down_held_on_a_slope_never_pins_a_walk_at_a_ladder(kind, rise, ladder):
    slope = hills((-99, 0), (16, 0), (76, -rise), (400, -rise), kind=kind)
    path = play([*slope, box(-99, 70, 499, 9), box(*ladder, "ladder")], "right+down:170", at=(-40, 0), width=20)
    assert (path[-1].x > 110, count(path, "grab") <= 1) == (True, True)

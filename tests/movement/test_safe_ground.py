import pytest

from tests.movement.stage import FLOOR, box, count, first, hills, lift, near, play

PIT = """
    .@......
    ####....
    ####....
"""


def test_a_fall_returns_to_just_before_the_edge_and_waits_a_moment():
    path = play(PIT, "right:70")
    back = first(path, "respawn")
    assert "fall" in back.events
    assert (48 < back.x < 64, back.y, back.grounded, back.vx) == (True, 16, True, 0)
    assert {tick.x for tick in path[back.tick : back.tick + 19]} == {back.x}


def test_a_narrow_post_is_safe_ground_too():
    back = first(play([box(-3, 0, 6, 50)], "right:60", bottom=50), "respawn")
    assert (abs(back.x) <= 3, back.grounded) == (True, True)


def test_a_slope_is_safe_ground():
    back = first(play(hills((-20, 0), (0, 0), (100, -50)), "right:120", bottom=50), "respawn")
    assert (80 < back.x < 100, back.grounded) == (True, True)


def test_a_hazard_returns_to_ground_that_is_clear_of_it():
    path = play([FLOOR, box(60, -4, 32, 4, "hazard")], "right:35 none:60")
    assert (count(path, "hurt"), 20 < path[-1].x < 46) == (1, True)


def test_no_speed_passes_through_a_hazard():
    assert count(play([box(300, -50, 1, 99, "hazard")], "right+dash:3", dash_speed=50_000), "hurt") == 1


def test_a_mover_is_never_safe_ground():
    scene = [box(-40, 0, 60, 16), lift(box(20, 0, 80, 8, "one_way"), 30, 0, 5)]
    back = first(play(scene, "right:120", bottom=60), "respawn")
    assert (back.x < 20, back.carrier) == (True, None)


def test_a_crush_never_returns_under_the_crusher():
    path = play([FLOOR, lift(box(30, -70, 60, 16), 0, 54, 40)], "right:30 none:300")
    assert (count(path, "crush"), path[-1].x < 24) == (1, True)


def test_nor_does_it_when_the_spawn_itself_was_there():
    path = play([FLOOR, lift(box(-20, -70, 60, 16), 0, 54, 40)], "none:300")
    assert (count(path, "crush"), path[-1].x < -26, path[-1].grounded) == (1, True, True)


def test_a_respawn_forgets_the_dash_and_a_buffered_jump():
    path = play([FLOOR, box(40, -50, 32, 50, "hazard")], "right+jump:3 dash:4 jump:40")
    assert (count(path, "hurt"), count(path, "jump"), path[-1].state, path[-1].can_dash) == (1, 1, "idle", True)


def test_the_same_ground_is_safe_in_a_mirror_where_a_bump_meets_a_steep_face():
    ground = hills((-20, 4), (0, 4), (4, 0)) + hills((4, 8), (35.5, -37.5))
    path = play(
        [*ground, box(-60, -9, 8, 9, "hazard")], "right:20 left+jump:45", at=(-10, 4), width=7.25, step_height=0
    )
    assert path[20].safe_x > 0


def test_a_small_pad_between_hazards_is_safe_ground():
    scene = [FLOOR, box(-99, -8, 89, 8, "hazard"), box(10, -8, 90, 8, "hazard")]
    path = play(scene, "none:30 right:9 none:60", at=(0, -30))
    assert (count(path, "hurt"), abs(path[-1].x) < 4, first(path, "hurt").y) == (1, True, 0)


def test_ground_far_under_a_diagonal_mover_is_safe():
    scene = [box(-20, 0, 300, 9), lift(box(-60, -10, 32, 8), 400, -400, 30)]
    assert first(play(scene, "right:180", bottom=20), "respawn").x > 250


@pytest.mark.parametrize("start", [lift(box(-20, 0, 40, 8, "one_way"), 0, -600, 40), box(-90, 30, 130, 8, "hazard")])
def test_a_spawn_that_is_not_on_safe_ground_returns_to_the_nearest_that_is(start):
    path = play([start, box(50, 40, 99, 9)], "left:20 none:200", bottom=60)
    assert (count(path, "respawn"), path[-1].x > 50, path[-1].y) == (1, True, 40)


def test_a_jump_pressed_as_the_pause_ends_is_kept():
    back = first(play(PIT, "right:70"), "respawn").tick
    assert count(play(PIT, f"right:{back} none:15 jump:9"), "jump") == 1


@pytest.mark.parametrize("far", [0, 100_000])
def test_a_head_exactly_level_with_the_bottom_has_not_fallen_yet(far):
    path = play([], "none:31", at=(far, far), bottom=far + 126, gravity=1200, max_fall_speed=900)
    assert (path[30].y, first(path, "fall").tick) == (near(far + 150), 31)


@pytest.mark.parametrize("rounding", [-1e-11, 1e-11])
def test_ground_that_a_crusher_exactly_clears_is_safe(rounding):
    scene = [FLOOR, lift(box(20, -60, 60, 16), 0, 20, 40)]
    assert play(scene, "right:25", height=24 + rounding)[-1].safe_x > 40

import pytest

from platformer import Shape
from tests.movement.stage import FLOOR, always_grounded, box, count, first, highest, hills, near, play, strides

RIDGES = r"""
    #........../\...........#
    #........./##\.../\/\...#
    #.@../\../####\./####\..#
    #########################
"""
DOWNHILL = hills((-50, 0), (0, 0), (600, 600), (900, 600))
UPHILL = hills((-50, 0), (30, 0), (630, -600))
CLIFF = hills((-100, 0), (30, 0), (180, -300), (400, -300))


@pytest.mark.parametrize("speed", [20, 120, 700])
def test_peaks_and_valleys_are_walked_without_a_hop(speed):
    ridges = hills((-50, 0), (10, 0), (26, -16), (42, 0), (50, -8), (82, -24), (106, 0), (900, 0))
    path = play(ridges, f"right:{9000 // speed + 5}", run_speed=speed)
    assert always_grounded(path)
    assert (path[-1].x > 112, path[-1].y) == (True, 0)


def test_tiled_hills_are_walked_both_ways():
    path = play(RIDGES, "right:240 left:240", step_height=0)
    assert always_grounded(path)
    assert (max(tick.x for tick in path), path[-1].x) == (378, 22)


def test_uphill_is_slower_and_downhill_faster():
    up, level, down = (strides(play(scene, "right:60"))[-1] for scene in (UPHILL, [FLOOR], DOWNHILL))
    assert up < level == near(2)
    assert down > level


def test_the_slope_acts_in_the_tick_that_meets_it():
    path = play(UPHILL, "right:30")
    climbs = next(tick.tick for tick in path if tick.y < 0)
    assert strides(path)[climbs - 1] < 2 - 0.01


def test_speed_builds_and_dies_away():
    steps = strides(play([FLOOR], "right:10 none:10"))
    assert 0 < steps[0] < steps[1] < steps[2] < steps[9]
    assert steps[9] > steps[10] > steps[11] > steps[-1] == 0


@pytest.mark.parametrize("tick", range(20, 26))
def test_no_jump_is_lost_on_the_way_down(tick):
    assert "jump" in play(DOWNHILL, f"right:{tick} right+jump:1", run_speed=400, coyote_ticks=0)[-1].events


def test_landing_uphill_keeps_the_speed():
    path = play(UPHILL, "right:8 right+jump:40")
    assert strides(path)[first(path, "land").tick] == near(strides(play(UPHILL, "right:60"))[-1])


def test_a_jump_uphill_is_not_put_back_on_the_slope():
    path = play(UPHILL, "right:20 right+jump:10", run_speed=600)
    assert not any(tick.grounded for tick in path[21:])


def test_hopping_downhill_does_not_build_speed_without_end():
    assert max(strides(play(DOWNHILL, "right+jump:1 right:20 " * 10))) < 2 * 1.3 + 0.01


def test_a_body_at_rest_on_a_slope_stays_put():
    assert {tick.x for tick in play(UPHILL, "none:40 jump:50 none:20", at=(100, -120))} == {100}


@pytest.mark.parametrize(("limit", "climbs"), [(44, False), (45, True)])
def test_max_slope_is_inclusive(limit, climbs):
    assert (highest(play(UPHILL, "right:60", max_slope=limit)) < 0) is climbs


def test_a_steep_face_stops_a_run_dead():
    assert {(tick.x, tick.y, tick.vx) for tick in play(CLIFF, "right:60")[30:]} == {(24, 0, 0)}


@pytest.mark.parametrize("mash", ["right+jump:1 right:1 ", "right+jump:18 right+dash:9 right+jump:2 up:1 "])
def test_no_mashing_climbs_a_steep_face(mash):
    assert highest(play(CLIFF, "right:20 " + mash * (300 // len(mash)), wall_jump=True)) > -48.1


def test_a_steep_face_of_many_small_pieces_is_no_staircase():
    points = [(30 + 2 * step + step % 2 / 4, -5 * step) for step in range(20)]
    assert highest(play(hills((-50, 0), *points), "right:90")) == 0


def test_landing_on_a_steep_face_tumbles_to_its_foot_without_flicker():
    path = play(CLIFF, "right:120", at=(130, -260))
    states = [tick.state for tick in path]
    assert set(states[states.index("tumble") : first(path, "land").tick]) == {"tumble"}
    assert first(path, "land").y == 0


def test_walking_over_the_brow_of_a_steep_face_tumbles():
    path = play(CLIFF, "left:60", at=(185, -300), run_speed=30)
    assert path[-1].state == "tumble"


@pytest.mark.parametrize(
    "other_side",
    [hills((-100, -200), (0, 0)), [box(-50, -200, 50, 232)], [Shape(((-60, -150), (60, -150), (-10, 30), (-60, 30)))]],
    ids=["steep", "wall", "overhang"],
)
def test_a_wedge_is_ground(other_side):
    path = play([*other_side, *hills((0, 0), (100, -200))], "none:80 left:5 right:5 jump:5", at=(70, -170), width=4)
    assert always_grounded(path[75:91])
    assert count(path, "jump") == 1


def test_a_sloped_ceiling_stops_a_walk_without_jitter():
    path = play([FLOOR, Shape(((0, -60), (120, 0), (120, -60)))], "right:90")
    assert always_grounded(path)
    assert {round(tick.x, 6) for tick in path[50:]} == {66}


def test_a_sloped_tunnel_of_the_exact_height_is_walked_down():
    roof = Shape(((12, -24), (212, 176), (212, -24)))
    assert play([*DOWNHILL, roof], "right:110", at=(-20, 0))[-1].x > 220


def test_a_jump_into_a_sloped_ceiling_neither_sticks_nor_drifts():
    path = play([FLOOR, Shape(((-60, -80), (60, -20), (60, -80)))], "jump:40")
    assert (path[-1].x, path[-1].grounded) == (0, True)


@pytest.mark.parametrize("run", [60, 10])
def test_stairs_are_a_ramp_at_any_angle(run):
    stairs = Shape(((20, 0), (20 + run, -100), (20 + run, 0)), "stairs")
    path = play([FLOOR, stairs, box(20 + run, -100, 600, 100)], "right:130 left:160")
    assert always_grounded(path)
    assert (highest(path), path[-1].y) == (-100, 0)


def test_the_same_shape_without_the_class_is_not_stairs():
    assert highest(play([FLOOR, Shape(((20, 0), (80, -100), (80, 0)))], "right:60")) == 0


def test_a_tumble_reports_its_true_speed_and_keeps_it_off_the_end_of_the_face():
    path = play([Shape(((-20, 0), (80, 110), (-20, 110)))], "none:70")
    last = max(tick.tick for tick in path if tick.state == "tumble")
    assert strides(path)[last - 1] * 60 == near(path[last].vx, 10)
    assert strides(path)[last + 2] == near(strides(path)[last - 1], 0.3)


def test_steep_stairs_are_followed_down_from_their_peak_with_no_step_height():
    peak = Shape(((-30, 90), (-9, 0), (1, 90)), "stairs")
    assert always_grounded(play([peak], "right:12", at=(-9, 0), step_height=0))

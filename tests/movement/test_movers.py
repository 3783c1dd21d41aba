import pytest

from platformer import Mover, Shape
from tests.movement.stage import (
    FLOOR,
    HOP,
    always_grounded,
    box,
    count,
    first,
    highest,
    hills,
    lift,
    near,
    play,
    strides,
)

KINDS = pytest.mark.parametrize("kind", ["solid", "one_way"])


def deck(kind="solid", y=0):
    return box(-40, y, 80, 8, kind)


@KINDS
@pytest.mark.parametrize("speed", [20, 3000])
@pytest.mark.parametrize("way", [(0, 200), (0, -200), (200, 0), (-120, 160)])
def test_a_rider_keeps_its_place(kind, speed, way):
    mover = lift(deck(kind), *way, speed)
    path = play([mover], "none:40")
    assert always_grounded(path)
    assert all((tick.x, tick.y) == near(mover.offset(tick.tick)) for tick in path)


@KINDS
@pytest.mark.parametrize("speed", [60, 4000])
def test_a_lift_catches_a_falling_body(kind, speed):
    mover = lift(deck(kind, 100), 0, -4000, speed)
    path = play([mover], "none:40")
    assert all(tick.y <= 100.01 + mover.offset(tick.tick)[1] for tick in path)
    assert (path[-1].carrier, count(path, "land")) == (mover, 1)


@KINDS
def test_a_lift_rising_through_the_floor_picks_a_body_up_and_sets_it_down(kind):
    path = play([FLOOR, lift(deck(kind, 20), 0, -60, 60)], "none:115")
    assert always_grounded(path)
    assert (highest(path), path[-1].y, path[-1].carrier) == (near(-40), 0, None)


def test_a_one_way_lift_comes_down_through_a_body():
    path = play([FLOOR, lift(deck("one_way", -60), 0, 55, 60)], "none:110")
    assert {(tick.x, tick.y) for tick in path} == {(0, 0)}


def test_a_ferry_takes_a_body_whose_middle_is_on_it():
    scene = [box(-50, 0, 50, 16), lift(box(0, 0, 50, 8), 100, 0, 60, wait=1)]
    assert play(scene, "none:20", at=(3, 0))[-1].x == near(23)
    assert play(scene, "none:20", at=(-3, 0))[-1].x == -3


def test_a_jump_in_place_on_a_ferry_lands_in_place():
    path = play([lift(deck(), 900, 0, 150)], f"none:5 {HOP}")
    assert path[-1].x == near(150 * 85 / 60, 2.6)
    assert path[-1].grounded


def test_a_rising_lift_adds_to_a_jump_and_a_sinking_one_takes_nothing():
    up, down = (play([lift(deck(), 0, dy, 120)], "none:5 jump:40") for dy in (-900, 900))
    assert highest(up) < up[6].y - 70
    assert highest(down) == near(12 - 48, 0.1)


@pytest.mark.parametrize(("late", "boosted"), [(3, True), (10, False)])
def test_a_lift_is_remembered_just_after_it_stops(late, boosted):
    assert (highest(play([lift(deck(), 0, -60, 180, wait=3)], f"none:{20 + late} jump:40")) < -110) is boosted


def test_coyote_time_keeps_the_lifts_speed():
    scene = [lift(deck(), 0, -900, 120)]
    off = next(tick for tick in play(scene, "right:40") if not tick.grounded)
    assert highest(play(scene, f"right:{off.tick + 2} right+jump:40")) < off.y - 70


@pytest.mark.parametrize("dy", [-300, 300])
@pytest.mark.parametrize("speed", [40, 400])
def test_a_drop_goes_through_a_moving_one_way(dy, speed):
    path = play([lift(deck("one_way"), 0, dy, speed, wait=5), box(-99, 400, 200, 8)], "none:3 down+jump:110")
    assert first(path, "land").y == 400


def test_a_wall_pushes_an_airborne_body_without_slowing_its_fall():
    path, free = play([lift(box(-30, -200, 20, 600), 300, 0, 120)], "none:30"), play([], "none:30")
    assert (path[-1].x, path[-1].y) == (near(56), near(free[-1].y))


def test_a_wall_pushes_a_body_up_a_slope_and_over_a_step():
    ground = hills((-99, 0), (20, 0), (40, -10), (60, -10)) + hills((60, -16), (300, -16))
    path = play([*ground, lift(box(-30, -90, 20, 90), 200, 0, 60)], "none:100")
    assert always_grounded(path)
    assert (path[-1].x, path[-1].y, count(path, "crush")) == (near(96), -16, 0)


def test_a_ceiling_that_outruns_a_fall_pushes_it_down():
    path = play([lift(deck(y=-40), 0, 2000, 900)], "none:20")
    assert (path[-1].y, count(path, "crush")) == (near(-32 + 300 + 24, 6), 0)


def test_a_crusher_crushes_in_the_tick_that_the_room_runs_out():
    assert first(play([FLOOR, lift(deck(y=-62), 0, 54, 60)], "none:40", at=(9, 0)), "crush").tick == 31


def test_two_movers_crush_between_them():
    jaws = [lift(box(-46, -40, 20, 40), 26, 0, 60), lift(box(26, -40, 20, 40), -26, 0, 60)]
    assert first(play([box(-200, 0, 300, 9), *jaws], "none:22", at=(3, 0)), "crush").tick == 21


def test_an_exact_fit_is_no_crush():
    assert count(play([FLOOR, lift(deck(y=-62), 0, 30, 60)], "none:70"), "crush") == 0


def test_a_pinch_by_a_corner_squeezes_the_body_out():
    path = play([FLOOR, lift(deck(y=-62), 0, 54, 60)], "none:60", at=(43, 0))
    assert (count(path, "crush"), path[-1].x) == (0, near(46, 0.3))


def test_a_solid_lift_crushes_against_a_ceiling_and_a_one_way_lets_go():
    solid, one_way = (
        play([box(-500, 60, 900, 9), box(-60, -60, 120, 16), lift(deck(kind), 0, -40, 60)], "none:40")
        for kind in ("solid", "one_way")
    )
    assert (count(solid, "crush"), count(one_way, "crush"), one_way[-1].y > -20) == (1, 0, True)


def test_a_sloped_ceiling_slides_a_rider_aside():
    roof = Shape(((-20, -30), (30, -80), (-20, -80)))
    path = play([roof, lift(box(-60, 0, 160, 8), 0, -70, 60)], "none:70")
    assert (count(path, "crush"), path[-1].grounded, path[-1].x > 30) == (0, True, True)


def test_a_rider_is_scraped_off_by_a_wall():
    path = play([box(-99, 60, 400, 9), box(30, -60, 16, 59), lift(deck(), 300, 0, 120)], "none:70")
    assert (count(path, "crush"), path[-1].y) == (0, 60)


def test_a_path_is_followed_there_and_back_with_waits():
    mover = Mover(deck(), ((5, 5), (35, 45), (35, 55)), 60, wait=0.5, return_speed=120)
    assert mover.period == 150
    assert [mover.offset(tick) for tick in (0, 25, 60, 89, 95, 120, 149, 175)] == [
        near(place) for place in ((0, 0), (15, 20), (30, 50), (30, 50), (30, 40), (0, 0), (0, 0), (15, 20))
    ]


def test_a_loop_goes_round_from_its_phase():
    mover = Mover(deck(), ((0, 0), (60, 0), (60, 60), (0, 60)), 60, loop=True, phase=0.5)
    assert [mover.position(tick) for tick in (0, 90)] == [near((20, 60)), near((-40, 30))]


def test_steep_stairs_on_a_lift_do_not_press_a_rider_into_the_ceiling():
    stairs = Shape(((-2, 20), (0, -26), (9, -26), (9, 20)), "stairs")
    path = play(
        [box(-60, -60, 120, 16), box(-99, 60, 200, 9), lift(stairs, 0, -30, 34)], "none:35 right:9", at=(-7, -3)
    )
    assert highest(path) == near(-20)


def test_a_slow_lift_sets_a_rider_down_on_a_ledge_that_it_barely_overlaps():
    path = play([box(4, 1 / 64, 40, 16), lift(box(-40, 0, 44, 8, "one_way"), 0, 40, 0.05)], "none:60")
    assert (path[-1].y, path[-1].carrier) == (1 / 64, None)


def test_an_open_sided_mover_passes_through_a_body_with_no_room_even_as_it_runs_off():
    path = play(
        [box(-50, 0, 50, 9), lift(box(-40, -40, 120, 4, sides=("bottom",)), 0, 30, 120)],
        "none:6 right:9",
        run_speed=900,
    )
    assert count(path, "crush") == 0


@pytest.mark.parametrize("way", [(2000, 0), (0, -2000), (-1500, -1500)])
def test_a_jump_is_the_same_on_a_fast_mover_as_on_still_ground(way):
    mover = lift(deck(), *way, 600)
    riding, still = (play([floor], "none:5 jump:30", apex_gravity=1, max_fall_speed=9000) for floor in (mover, FLOOR))
    for ours, theirs in zip(riding, still, strict=True):
        x, y = mover.offset(ours.tick)
        assert (ours.x - x, ours.y - y) == near((theirs.x, theirs.y), 0.1)


def test_running_back_along_a_ferry_jumps_as_far_as_on_still_ground():
    script = "left:15 left+jump:30"
    riding = play([lift(box(-200, 0, 300, 8), 900, 0, 60)], script)
    assert riding[-1].x - 45 == near(play([FLOOR], script)[-1].x)


def test_a_retreating_wall_is_followed_smoothly_and_slid_down():
    path = play([FLOOR, lift(box(9, -60, 20, 60), 300, 0, 60)], "right:60")
    assert strides(path)[30:] == [near(1)] * 30
    path = play([lift(box(6, -60, 20, 900), 300, 0, 20)], "right:60", wall_jump=True)
    assert {tick.state for tick in path[20:]} == {"wall_slide"}


def test_a_jump_into_a_ferrys_own_wall_keeps_the_ferrys_speed():
    path = play(
        [lift(box(-20, 0, 30, 8), 900, 0, 200), lift(box(10, -99, 9, 107), 900, 0, 200)], "right:9 right+jump:50"
    )
    assert (path[-1].grounded, count(path, "land")) == (True, 1)


@pytest.mark.parametrize("tick", [50, 58])
def test_a_drop_is_not_undone_when_the_lift_turns_back(tick):
    path = play([box(-99, 140, 200, 9), lift(deck("one_way"), 0, -150, 150)], f"none:{tick} down+jump:90")
    assert first(path, "land").y == 140


def test_a_mover_no_higher_than_a_step_is_stepped_onto_rather_than_crushing():
    path = play([FLOOR, box(10, -99, 32, 99), lift(box(-90, -6, 60, 6), 40, 0, 60)], "none:40")
    assert (count(path, "crush"), path[-1].y, always_grounded(path)) == (0, -6, True)


def test_a_body_pushed_up_a_steep_face_stays_in_the_wedge():
    path = play([*hills((-99, 0), (20, 0), (190, -300)), lift(box(-50, -300, 40, 300), 100, 0, 60)], "none:60")
    assert (always_grounded(path), path[-1].y < -40) == (True, True)


def test_a_squeeze_takes_the_nearer_of_two_ways_out():
    path = play([FLOOR, lift(box(-0.5, -40, 1, 9), 0, 20, 60)], "none:15", at=(0.03, 0), width=6.25)
    assert (path[-1].x, count(path, "crush")) == (3.625, 0)


def test_a_body_at_rest_on_a_slope_does_not_twitch_beside_a_waiting_mover():
    scene = [*hills((-30, 17), (70, -39.7)), lift(box(31, -90, 9, 90), 0, 1, 600, wait=9)]
    assert len({(tick.x, tick.y) for tick in play(scene, "none:15 right:30 none:9", at=(0, -9))[-10:]}) == 1

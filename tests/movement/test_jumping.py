import pytest

from tests.movement.stage import FLOOR, HOP, box, count, first, highest, near, places, play

CLIFF = [box(-100, 0, 120, 32), box(-1000, 900, 3000, 32)]


def leaves_cliff():
    return next(tick.tick for tick in play(CLIFF, "right:40") if not tick.grounded)


@pytest.mark.parametrize("height", [1, 5, 48, 150])
@pytest.mark.parametrize("gravity", [400, 1150, 9000])
def test_a_held_jump_reaches_its_stated_height(height, gravity):
    assert highest(play([FLOOR], "jump:70", jump_height=height, gravity=gravity)) == near(-height, 0.4)


def test_letting_go_sooner_jumps_lower():
    tops = [highest(play([FLOOR], f"jump:{held} none:30")) for held in (1, 4, 8, 30)]
    assert tops == sorted(set(tops), reverse=True)
    assert tops[0] > -24


def test_pressing_again_does_not_undo_the_cut():
    assert highest(play([FLOOR], "jump:2 none:1 jump:15")) == highest(play([FLOOR], "jump:2 none:16"))


def test_holding_the_button_jumps_once():
    assert count(play([FLOOR], "jump:150"), "jump") == 1


def test_air_jumps_refill_on_landing():
    path = play([FLOOR], "jump:8 none:1 jump:8 none:1 jump:8 none:1 jump:2 none:90 " * 2, air_jumps=2)
    assert (count(path, "jump"), count(path, "air_jump")) == (6, 4)


def test_the_apex_is_softer_while_jump_is_held():
    soft, plain = (sum(t.y < -46 for t in play([FLOOR], HOP, apex_gravity=share)) for share in (0.5, 1))
    assert soft > plain


@pytest.mark.parametrize(("late", "jumps"), [(0, 1), (5, 1), (6, 0)])
def test_coyote_time_lasts_its_ticks(late, jumps):
    assert count(play(CLIFF, f"right:{leaves_cliff() + late} right+jump:3"), "jump") == jumps


def test_a_coyote_jump_is_full_and_spends_no_air_jump():
    path = play(CLIFF, f"right:{leaves_cliff() + 2} jump:25 none:1 jump:5", air_jumps=1)
    assert highest(path[:-6]) == near(path[leaves_cliff() + 2].y - 48, 0.1)
    assert count(path, "jump") == 2


def test_a_jump_leaves_no_coyote_time():
    assert count(play([FLOOR], "jump:1 none:1 jump:1 none:1"), "jump") == 1


@pytest.mark.parametrize(("early", "jumps"), [(1, 1), (6, 1), (7, 0)])
def test_a_press_just_before_landing_is_kept(early, jumps):
    lands = first(play([FLOOR], "none:60", at=(0, -100)), "land").tick
    assert count(play([FLOOR], f"none:{lands - early} jump:1 none:20", at=(0, -100)), "jump") == jumps


def test_a_ceiling_ends_the_rise_at_once():
    path = play([FLOOR, box(-50, -60, 100, 16)], HOP)
    bump = first(path, "bump")
    assert bump.y == -20
    assert path[bump.tick + 1].y > -20


def test_a_clipped_corner_is_slipped_past():
    scene = [FLOOR, box(3, -60, 64, 16)]
    path = play(scene, HOP, corner_correction=4)
    assert (highest(path), path[-1].x) == (near(-48, 0.1), -3)
    assert highest(play(scene, HOP, corner_correction=2)) == -20


def test_corner_correction_needs_room_and_never_turns_a_run_back():
    assert highest(play([FLOOR, box(3, -60, 64, 16), box(-24, -100, 16, 100)], HOP, corner_correction=4)) == -20
    scene = [FLOOR, box(7, -60, 64, 16)]
    assert places(play(scene, "right+jump:20", corner_correction=4)) == places(play(scene, "right+jump:20"))


def test_a_fall_never_snaps_down():
    falling, free = (play(scene, "none:40", at=(0, -90)) for scene in ([FLOOR], []))
    lands = first(falling, "land").tick
    assert places(falling[:lands]) == places(free[:lands])
    assert free[lands].y >= 0


def test_jumping_can_be_switched_off():
    assert highest(play([FLOOR], HOP, jump=False)) == 0


@pytest.mark.parametrize("rounding", [-1e-11, 0, 1e-11])
def test_corner_correction_is_inclusive_whatever_the_rounding(rounding):
    path = play([FLOOR, box(2, -60, 64, 16)], HOP, at=(rounding, 0), corner_correction=4)
    assert highest(path) == near(-48, 0.1)

import pytest

from tests.movement.stage import FLOOR, HOP, always_grounded, box, count, first, highest, ledge, near, places, play

DROP = "down+jump:1 down:59"


def shelf(y):
    return ledge((-50, y), (50, y))


def test_a_jump_goes_up_through_and_lands_on_top():
    path = play([FLOOR, shelf(-32)], HOP)
    assert (highest(path), path[-1].y) == (near(-48, 0.1), -32)


@pytest.mark.parametrize("platform", [shelf(-48.25), shelf(-60), ledge((-50, -4), (50, -104))])
def test_an_apex_inside_one_falls_back_with_no_pop(platform):
    assert places(play([FLOOR, platform], HOP)) == places(play([FLOOR], HOP))


def test_one_is_entered_from_the_side_at_speed_with_no_pop():
    script = "right+dash:10 right:10"
    assert places(play([box(20, -1, 200, 16, "one_way")], script)) == places(play([], script))


def test_no_fall_is_too_fast_for_one():
    assert play([shelf(4000)], "none:70", gravity=10_000, max_fall_speed=100_000)[-1].y == 4000


def test_a_slanted_one_is_walked_up_from_its_foot_and_passed_under_from_behind():
    scene = [FLOOR, ledge((20, 0), (120, -50))]
    assert highest(play(scene, "right:70")) == -50
    assert highest(play(scene, "left:90", at=(150, 0))) == 0


@pytest.mark.parametrize("gap", [0.25, 3, 40])
def test_a_drop_goes_down_exactly_one_level(gap):
    path = play([shelf(0), shelf(gap), shelf(2 * gap)], "down+jump:60")
    assert (path[-1].y, count(path, "drop"), count(path, "jump")) == (gap, 1, 0)


def test_a_drop_beside_a_wall():
    assert (
        play([FLOOR, shelf(-40), box(6, -100, 16, 100)], "right+down+jump:40", at=(0, -40), wall_jump=True)[-1].y == 0
    )


@pytest.mark.parametrize("start", [-20, 0, 3])
def test_a_drop_through_a_bent_slope_at_a_run_is_not_caught_again(start):
    slope = ledge((-100, -160), (0, -140), (100, -40))
    assert first(play([FLOOR, slope], "right:6 right+down+jump:70", at=(start, -140)), "land").y == 0


def test_the_same_platform_holds_again_after_a_drop():
    assert play([FLOOR, shelf(-16)], f"{DROP} {HOP}", at=(0, -16))[-1].y == -16


def test_a_drop_leaves_no_coyote_time():
    assert count(play([shelf(0)], "down+jump:1 none:1 jump:5"), "jump") == 0


@pytest.mark.parametrize("ground", [[FLOOR], [box(-40, 0, 35, 16), ledge((-5, 0), (50, 0))]])
def test_down_and_jump_on_other_ground_does_nothing_even_once_down_is_let_go(ground):
    assert always_grounded(play(ground, "down+jump:2 jump:20"))


def test_an_earlier_press_of_down_does_not_turn_a_jump_into_a_drop():
    assert highest(play([shelf(0)], "down:5 jump:30")) == near(-48, 0.1)


@pytest.mark.parametrize("presses", ["down+jump:1 jump:9", "jump:1 down+jump:9"])
def test_a_buffered_press_drops_only_if_down_was_held_throughout(presses):
    lands = first(play([shelf(0)], "none:30", at=(0, -40)), "land").tick
    path = play([shelf(0)], f"none:{lands - 3} {presses}", at=(0, -40))
    assert (count(path, "jump"), count(path, "drop")) == (1, 0)


@pytest.mark.parametrize(("sides", "drops"), [(("top",), 1), (("top", "left", "right"), 1), (("top", "bottom"), 0)])
def test_a_tile_drops_if_it_blocks_from_the_top_but_not_the_bottom(sides, drops):
    assert count(play([box(-8, 0, 16, 16, sides=sides)], DROP), "drop") == drops


def test_a_tile_blocks_on_its_own_sides_only():
    assert play([FLOOR, box(20, -30, 16, 30, sides=("left",))], "right:40")[-1].x == 14
    assert play([FLOOR, box(20, -30, 16, 30, sides=("right",))], "right:40 left:40")[-1].x == 42
    assert highest(play([FLOOR, box(-8, -56, 16, 16, sides=("bottom",))], HOP)) == -16


def test_dropping_can_be_switched_off():
    assert always_grounded(play([shelf(0)], DROP, drop=False))


def test_holding_down_or_up_looks_and_a_jump_or_drop_resets_it():
    path = play([shelf(0), shelf(8)], "up:25 up+jump:1 none:40 down:25 down+jump:10")
    assert [path[tick].look for tick in (5, 25, 26, 91, 92, 101)] == [0, -1, 0, 1, 0, 0]


def test_one_ways_that_meet_at_an_end_are_still_two_levels():
    switchback = [ledge((-150, -10), (50, 30), (-150, 70))]
    assert 35 < play(switchback, "none:15 down+jump:40")[-1].y < 45
    ramp_on_deck = [ledge((-90, 20), (-40, 20)), ledge((-40, 20), (160, 20)), ledge((-40, 20), (160, -60))]
    assert play(ramp_on_deck, "none:15 down+jump:40")[-1].y == 20

"""What the soak found, each as a small scene. `play` holds it to the laws, and to its mirror image."""

from dataclasses import replace

import pytest

from platformer import LEFT, RIGHT, UP, Character, Shape, World
from platformer.collision.fly import fly
from platformer.tools.soak.trial import fault_of_seed
from tests.movement.stage import BODY, FLOOR, box, hills, lift, near, play


def test_he_does_not_stand_up_through_a_ceiling_that_is_open_on_its_other_sides():
    roof = box(30, -40, 60, 24, sides=("bottom",))
    path = play([FLOOR, roof], "right+down:60 none:5", crouch_height=12)
    assert (path[-1].state, path[-1].height) == ("crouch", 12)
    assert path[-1].safe_x <= 24


def test_a_door_far_off_does_not_lift_him_from_the_foot_of_steep_stairs():
    ground = [Shape(((-40, -12), (0, 0), (-40, 0))), Shape(((0, 0), (30, -30), (30, 0)), "stairs")]
    world = World(ground, switched=[box(200, 0, 16, 16)])
    hero = Character(world, 14, -20, replace(BODY, max_slope=10))
    for _ in range(30):
        hero.step(LEFT)
    hero.world = world.switch(0, False)
    assert hero.grounded


def test_a_wall_climb_goes_on_from_a_lift_that_catches_up():
    things = [FLOOR, box(6, -400, 16, 400), lift(box(-20, 30, 24, 8, "one_way"), 0, -300, 200)]
    path = play(things, "right+up:40", wall_climb_ticks=99)
    assert path[-1].y < -100 and not any(tick.grounded for tick in path if tick.state == "wall_climb")


def test_he_hangs_from_the_nearer_of_two_corners_at_one_height():
    path = play([box(6, -10, 20, 16), box(7, -10, 20, 32)], "right:30", ledge_grab=True)
    assert (path[-1].state, path[-1].x) == ("hang", 0)


def test_he_does_not_crouch_out_of_a_wedge_that_holds_his_shoulders():
    things = [Shape(((-20, 60), (16, -40), (16, 60))), box(-30, -60, 20, 46)]
    path = play(things, "none:30 left+down:10", at=(0, -30), crouch_height=8)
    assert path[30].box.wedged and {(tick.y, tick.height) for tick in path[30:]} == {(path[30].y, 24)}


def test_a_thin_crusher_is_never_so_fast_as_to_pass_through_him():
    path = play([FLOOR, lift(box(-20, -70, 40, 2), 0, 200, 2400)], "left:2")
    assert "crush" in path[2].events


def test_a_steep_face_that_he_leans_on_is_not_his_ground():
    face = Shape(((-60, -120), (8, 30), (-60, 30)), belt=60)
    body = Character(World([face, box(2, 0, 40, 9)]), 10, 0, BODY).box
    body.advance(-20, 0)
    assert (body.x < 2, body.belt) == (True, 0)


def test_a_crate_that_he_was_pushed_into_and_that_comes_back_moves_him_only_a_little():
    world = World([FLOOR, box(8.5, -99, 9, 99), box(-99, -99, 199, 75)]).with_crate(0, -22, -16, 16, 16)
    hero = Character(world, 0, 0, BODY)
    hero.box.x = -1  # As a mover leaves him.
    hero.world = world.replaced(0, world.boxes[0].at(-19.5, -16, 0))
    assert (hero.x, hero.y, hero.grounded) == (2.5, 0, True)


def test_a_walk_follows_steep_stairs_down_from_their_head_either_way():
    hill = Shape(((-1, 40), (0, 0), (60, 2), (60, 40)), "stairs")
    path = play([hill], "left:12", at=(0, 0), step_height=0)
    assert path[-1].y > 10 and all(tick.grounded for tick in path)


def test_just_off_the_middle_of_a_gap_the_nearer_belt_carries():
    path = play([box(-44, 0, 40, 9, belt=-60), box(4, 0, 40, 9, belt=60)], "none:1", at=(0.001, 0))
    assert path[1].x == pytest.approx(1.001)


@pytest.mark.parametrize("rounding", [-1e-12, 0, 1e-12])
def test_rounding_does_not_decide_whether_a_head_slips_past_a_corner(rounding):
    body = Character(World([box(-40, -46, 36, 16)]), 0, 0, BODY).box
    fly(body, rounding, -10, corner_correction=4)
    assert body.y == pytest.approx(-10)


@pytest.mark.parametrize("rounding", [-1e-10, 0, 1e-10])
def test_nor_the_grip_at_the_very_end_of_a_floor(rounding):
    hero = Character(World([box(-99, 0, 99, 9), box(0, 0, 99, 9, "one_way", grip=0.1)]), -20, 0, BODY)
    hero.box.x = rounding
    assert hero.box.grip == 0.1


@pytest.mark.parametrize("rounding", [-1e-10, 0, 1e-10])
def test_nor_whether_a_ladder_is_in_reach(rounding):
    hero = Character(World([FLOOR, box(-8, -64, 16, 64, "ladder")]), 11 + rounding, 0, BODY)
    assert "grab" in hero.step(UP)


@pytest.mark.parametrize("rounding", [-1e-10, 0, 1e-10])
def test_nor_whether_he_has_climbed_off_the_foot_of_a_ladder(rounding):
    hero = Character(World([box(-8, -64, 16, 64, "ladder")]), 0, 12 + rounding, BODY)
    assert "grab" not in hero.step(UP)


@pytest.mark.parametrize("rounding", [-1e-10, 0, 1e-10])
def test_nor_whether_the_very_end_of_a_floor_is_safe_ground(rounding):
    hero = Character(World([box(-99, 0, 99, 9)]), -20, 0, BODY)
    hero.box.x = rounding
    hero.step()
    assert hero.safe_x == rounding


@pytest.mark.parametrize("x", [0, 1000, 12345])
def test_nor_whether_feet_just_over_a_brow_touch_a_hazard_that_is_level_with_it(x):
    shapes = *hills((-40, 0), (0, 0), (32, 32)), box(-9, 0, 30, 4, "hazard")
    hero = Character(World([shape.moved(x, 100) for shape in shapes]), x - 20, 100, BODY)
    hero.vx = BODY.run_speed
    assert ["hurt" in hero.step(RIGHT) for _ in range(14)].index(True) == 13


def test_a_push_does_not_take_him_deeper_into_a_crate_that_a_lift_shoved_him_into():
    """It takes a lift, a wedge and two crates, so this is the soak's own scene."""
    assert fault_of_seed(1078095) == ""


def test_he_is_not_squeezed_up_a_slope_and_out_on_top_of_a_crusher():
    assert fault_of_seed(1099052) == ""


def test_a_crate_that_a_mover_pushes_off_a_ledge_falls_and_is_not_lost():
    things = [box(-200, -99, 200, 32), FLOOR, lift(box(-60, -115, 20, 16), 200, 0, 130)]
    path = play(things, "none:60", at=(-150, 0), crates=[box(-30, -115, 16, 16)])
    assert path[-1].world.crates[0].top == -16 and not any(tick.world.lost for tick in path)


@pytest.mark.parametrize("closed", [True, False])
def test_a_mirror_image_stands_on_the_same_edge_of_a_peak(closed):
    points = (-20, 40), (0, 0), (60, 40)
    worlds = (World([Shape([(x * flip, y) for x, y in points], closed=closed)]) for flip in (1, -1))
    ours, theirs = (Character(world, 0, 0, BODY) for world in worlds)
    for _ in range(20):
        ours.step(LEFT)
        theirs.step(RIGHT)
    assert ours.x == -theirs.x


def test_from_the_very_middle_of_a_wall_he_is_moved_out_backward():
    assert play([FLOOR, box(-8, -200, 16, 200)], "none:1")[0].x == -14


def test_so_is_a_crate_that_a_door_has_shut_on():
    world = World([FLOOR], switched=[box(-8, -200, 16, 200)]).switch(0, False).with_crate(0, -8, -16, 16, 16)
    for facing in 1, -1:
        hero = Character(world, -99 * facing, 0, BODY)
        hero.facing, hero.world = facing, world.switch(0, True)
        hero.step()
        assert hero.world.crates[0].left + 8 == -16 * facing


def test_a_head_that_meets_the_very_middle_of_a_spike_slips_past_it_backward():
    assert play([FLOOR, box(-1, -50, 2, 8)], "jump:12", width=4, corner_correction=4)[-1].x == -3


def test_the_very_middle_of_a_thin_crusher_squeezes_him_out_backward():
    assert play([FLOOR, lift(box(-1, -40, 2, 8), 0, 30, 60)], "none:20", width=4)[-1].x == near(-3)


def test_the_steep_side_of_a_one_way_mover_pushes_him_down_a_slope():
    plough = lift(Shape(((-60, -60), (20, 100)), "one_way", closed=False), 200, 0, 120)
    assert play([Shape(((-100, -50), (300, 150), (-100, 150))), plough], "none:40")[-1].x > 40

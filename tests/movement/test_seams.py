import pytest

from platformer import RIGHT, Character, Shape, World
from tests.movement.stage import FLOOR, HOP, always_grounded, box, count, first, highest, near, places, play


@pytest.mark.parametrize("overlap", [0, 0.5])
@pytest.mark.parametrize("speed", [5, 120, 2000])
def test_floor_seams_do_not_catch(speed, overlap):
    tiles = [box(x, 0, 16 + overlap, 5 + x % 7) for x in range(-16, 1100, 16)]
    assert places(play(tiles, "right:30", run_speed=speed)) == places(play([FLOOR], "right:30", run_speed=speed))


def test_wall_seams_catch_neither_a_rise_nor_a_fall():
    wall = [box(6, y, 16 + y % 5, 16) for y in range(-160, 0, 16)]
    assert places(play([FLOOR, *wall], "right+jump:60")) == places(play([FLOOR], "jump:60"))


def test_ceiling_seams_do_not_catch_a_dash():
    ceiling = [box(x, -124, 16, 16) for x in range(-16, 200, 16)]
    under, free = (play(scene, "right+dash:10", at=(0, -84)) for scene in (ceiling, []))
    assert places(under) == places(free)


def test_an_exact_corner_is_a_landing():
    free = play([], "right:12", at=(0, 0))
    x, y = round(free[10].x * 256) / 256, round(free[10].y * 256) / 256
    path = play([box(x + 6, y, 64, 64)], "right:20", at=(x - free[10].x, y - free[10].y))
    assert (path[-1].grounded, path[-1].y) == (True, y)


def test_a_shaft_of_the_exact_width_is_fallen_through():
    shaft = [box(-38, 0, 32, 64), box(6, 0, 32, 64)]
    assert play(shaft, "none:40", at=(0, -20))[-1].y > 100


def test_a_hole_of_the_exact_width_is_run_across():
    assert always_grounded(play([box(-50, 0, 94, 16), box(56, 0, 200, 16)], "right:60"))


def test_a_hole_of_the_exact_width_against_a_wall_is_fallen_into():
    assert play([box(-50, 0, 94, 64), box(56, -64, 16, 128)], "right:70")[-1].y > 64


def test_a_corridor_of_the_exact_height_is_walked_through_even_up_a_step():
    assert play([FLOOR, box(20, -56, 64, 32)], "right:70")[-1].x > 100
    assert play([FLOOR, box(20, -6, 64, 6), box(20, -62, 64, 32)], "right:70")[-1].x > 100


@pytest.mark.parametrize("start", [-150, -153.3, -161])
def test_a_gap_of_the_exact_height_is_entered_from_a_fall(start):
    path = play([box(6, -300, 200, 276), box(6, 0, 200, 300)], "right:60", at=(0, start))
    assert (path[-1].y, path[-1].x > 20) == (0, True)


def test_steps_are_climbed_only_with_headroom():
    assert play([FLOOR, box(20, -8, 64, 8), box(0, -47, 64, 16)], "right:40")[-1].x == 14


def test_a_step_is_not_climbed_in_the_air():
    path = play([box(6, 0, 64, 200)], "right:20", at=(0, 3))
    assert count(path, "land") == 0


def test_a_step_higher_than_step_height_is_a_wall():
    assert play([FLOOR, box(20, -8.25, 64, 16)], "right:40")[-1].x == 14


def test_a_low_bevel_is_a_step():
    path = play([FLOOR, Shape(((20, 0), (23, -6), (200, -6), (200, 0)))], "right:40")
    assert always_grounded(path)
    assert path[-1].y == -6


def test_a_nearly_upright_wall_is_never_a_floor():
    wall = Shape(((6, 0), (8, -400), (40, -400), (40, 0)))
    path = play([FLOOR, wall], "right:70", at=(0, -200))
    assert first(path, "land").y == 0


@pytest.mark.parametrize("thin", [box(100, -300, 1 / 256, 600), Shape(((100, -300), (100, 300)), closed=False)])
def test_no_speed_tunnels_through_a_thin_wall(thin):
    assert play([thin], "right+dash:5", dash_speed=1_000_000)[-1].x == 94


def test_no_speed_tunnels_through_a_thin_ceiling():
    assert highest(play([FLOOR, box(-50, -500, 100, 0.25)], HOP, jump_height=100_000, gravity=10_000)) == near(-475.75)


def test_a_concave_polygon_is_a_room():
    cup = Shape(((-40, -60), (-30, -60), (-30, 0), (30, 0), (30, -60), (40, -60), (40, 10), (-40, 10)))
    character = Character(World([cup]), 0, -30)
    for _ in range(60):
        character.step(RIGHT)
    assert (character.x, character.y, character.grounded) == (25, 0, True)


def test_a_floor_buried_in_a_wall_does_not_catch_a_fall():
    scene = [box(6, -200, 40, 176), box(6, 0, 40, 200), box(6, -100, 8, 200)]
    assert places(play(scene, "right:45", at=(0, -120))) == places(play([], "none:45", at=(0, -120)))


def test_a_step_onto_the_foot_of_a_ramp_is_climbed():
    path = play([FLOOR, Shape(((20, -6), (120, -56), (120, 0), (20, 0)))], "right:30 right+jump:20")
    assert always_grounded(path[:31])
    assert path[30].y < -6


@pytest.mark.parametrize("outline", [((20, 0), (23, -6), (50, -6), (53, 0)), ((20, 0), (23, -5), (26, 0))])
def test_a_low_bump_with_steep_sides_is_crossed_without_a_hop(outline):
    path = play([FLOOR, Shape(outline)], "right:45")
    assert (always_grounded(path), path[-1].x > 70) == (True, True)


def test_a_steep_face_buried_in_a_wall_does_not_turn_a_fall_aside():
    scene = [box(6, -200, 40, 176), Shape(((6, 0), (26, 40), (6, 40))), Shape(((6, 0), (26, -40), (26, 0)))]
    scene.append(box(6, -100, 8, 200))
    assert places(play(scene, "right:45", at=(0, -120))) == places(play([], "none:45", at=(0, -120)))


@pytest.mark.parametrize("script", ["right:45", "right+jump:45"])
def test_a_body_does_not_hang_where_an_overhang_meets_the_end_of_a_floor(script):
    scene = [box(6, -24, 16, 60), Shape(((6, -48), (22, -32), (22, -48))), box(-50, 0, 56, 9)]
    at = (0, 0) if "jump" in script else (0, -40)
    path = play(scene, script, at=at, corner_correction=4)
    assert sum(abs(tick.y + 24) < 0.01 for tick in path) <= 2

import copy
import json
import math
from dataclasses import FrozenInstanceError, asdict

import numpy as np
import pytest

from platformer import JUMP, RIGHT, Body, Character, InputError, Mover, Shape, Tuning, World, load_tiled

ROOM = r"""
#......#
#.--...#
#..../##
########
"""
BOX = Shape.box(0, 0, 16, 16)


def steps(character, buttons, ticks):
    return [event for _ in range(ticks) for event in character.step(buttons)]


def test_ground_gives_height_and_gradient():
    world = World.from_rows(ROOM)
    assert world.ground(24, 0) == (48, 0)
    assert world.ground(40, 0) == (16, 0)
    assert world.ground(40, 17) == (48, 0)
    assert world.ground(88, 0) == pytest.approx((40, -1))
    assert world.ground(24, 0, reach=40) is None


def test_a_ray_meets_only_what_faces_it():
    world = World.from_rows(ROOM)
    assert world.ray(24, 8, 500, 0)[:5] == pytest.approx((112, 8, -1, 0, 88))
    assert world.ray(40, 40, 0, -60) is None
    assert world.ray(24, 8, 0, 0) is None


def test_queries_see_movers_at_the_tick_asked_for():
    mover = Mover(BOX, ((0, 0), (100, 0)), 60)
    world = World(movers=[mover])
    assert (world.ground(58, -5), world.ray(58, -5, 0, 9, tick=50).mover) == (None, mover)
    assert [world.overlaps(52, 2, 4, 4, tick=tick) for tick in (0, 50)] == [False, True]


def test_an_overlap_is_by_kind_and_touching_is_not_one():
    world = World.from_rows(ROOM)
    assert not world.overlaps(16, 32, 16, 16)
    assert world.overlaps(15.9, 32, 16, 16)
    assert not world.overlaps(80, 32, 7, 7)
    assert world.overlaps(2, 50, 2, 2)
    assert (world.overlaps(34, 18, 4, 4), world.overlaps(34, 18, 4, 4, "one_way")) == (False, True)


def test_a_floor_of_many_tiles_is_four_edges():
    assert len(World(Shape.box(x, y, 16, 16) for x in range(0, 800, 16) for y in (0, 16)).edges) == 4


def test_rows_keep_the_callers_tile_size_and_take_a_legend():
    world = World.from_rows("..\r\n._\r\n", tile=64, legend={"_": Shape.box(0, 48, 64, 16)})
    assert (world.ground(100, 0).y, world.bottom) == (112, 128)


def test_a_tiled_map_is_not_rescaled_unasked(tmp_path):
    objects = [
        {"id": 1, "type": "spawn", "x": 100, "y": 200, "point": True},
        {"id": 2, "type": "solid", "x": 0, "y": 200, "width": 640, "height": 64},
    ]
    size = {"width": 10, "height": 10, "tilewidth": 64, "tileheight": 64, "orientation": "orthogonal", "tilesets": []}
    path = tmp_path / "room.tmj"
    path.write_text(json.dumps({**size, "layers": [{"type": "objectgroup", "name": "all", "objects": objects}]}))
    for scale, (world, spawn) in ((1, load_tiled(path)), (0.5, load_tiled(str(path), 0.5))):
        assert (spawn, world.ground(10, 0).y) == ((100 * scale, 200 * scale), 200 * scale)


def test_characters_of_any_size_and_clock_share_a_world_without_affecting_each_other():
    def world():
        return World([Shape.box(-99, 60, 900, 9)], [Mover(Shape.box(-40, 0, 80, 8), ((0, 0), (90, 30)), 70)])

    starts = [(0, -9, Tuning(), 0), (9, -9, Tuning(), 31), (0, -9, Tuning(width=30), 0)]
    shared = world()
    crowd = [Character(shared, x, y, tuning, tick=tick) for x, y, tuning, tick in starts]
    loners = [Character(world(), x, y, tuning, tick=tick) for x, y, tuning, tick in starts]
    for tick in range(200):
        for character in crowd + loners:
            character.step(JUMP if tick % 70 > 60 else 0)
        assert [each.rect for each in crowd] == [each.rect for each in loners]


def test_an_upward_impulse_leaves_the_ground_with_no_coyote_jump():
    character = Character(World.from_rows(ROOM), 70, 48)
    character.impulse(vy=-200)
    assert steps(character, JUMP, 3) == []
    assert character.y < 40


def test_a_sideways_impulse_slides_and_dies_away():
    character = Character(World([Shape.box(-99, 0, 900, 9)]), 0, 0)
    character.impulse(vx=400)
    steps(character, 0, 60)
    assert (character.x > 15, character.vx, character.grounded) == (True, 0, True)


def test_a_spawn_inside_a_solid_is_moved_flush_out_of_it():
    world = World([Shape.box(0, 0, 500, 500)])
    assert [(each.x, each.y) for each in (Character(world, 90, 7), Character(world, 9, 300))] == [(90, 0), (-5, 300)]


def test_hurt_and_teleport():
    character = Character(World.from_rows(ROOM), 30, 48)
    character.teleport(40, 16)
    steps(character, RIGHT | JUMP, 9)
    character.hurt()
    assert (character.y, character.state, character.events[-1]) == (16, "respawn", "respawn")


def test_a_plain_body_follows_slopes_and_is_told_of_a_crush():
    body = Body(World.from_rows(ROOM), 70, 48, 8, 8)
    twin = body.copy()
    for _ in range(60):
        body.move(1, 1)
    assert (body.x, body.y, body.wall, body.grounded, twin.x) == (108, 32, 1, True, 70)
    crate = Body(
        World([Shape.box(-99, 0, 200, 9)], [Mover(Shape.box(-50, -20, 99, 9), ((0, 0), (0, 9)), 60)]), 0, 0, 8, 8
    )
    assert [crate.move(0, 0) or crate.crushed for _ in range(4)] == [False, False, False, True]


@pytest.mark.parametrize("bad", [-1, math.nan, math.inf, "3", None])
def test_every_field_of_tuning_refuses_a_bad_value_by_name(bad):
    for name in asdict(Tuning()):
        with pytest.raises(InputError, match=f"^{name} must"):
            Tuning(**{name: bad})


def test_a_tuning_is_frozen():
    with pytest.raises(FrozenInstanceError):
        Tuning().gravity = 1


@pytest.mark.parametrize(
    ("make", "named"),
    [
        (lambda: Tuning(width=0), "width"),
        (lambda: Tuning(air_jumps=1.5), "air_jumps"),
        (lambda: Shape.box(0, 0, 0, 5), "width"),
        (lambda: Shape.box(0, 0, 5, -5), "height"),
        (lambda: Shape.box(math.nan, 0, 5, 5), "x"),
        (lambda: Shape.box(0, 0, 5, 5, "oneway"), "kind"),
        (lambda: Shape.box(0, 0, 5, 5, sides="top"), "sides"),
        (lambda: Shape(((0, 0), (1, 1), (2, 2))), "points"),
        (lambda: Shape((1, 2, 3)), "points"),
        (lambda: Shape(((0, 0), (1e9, 0)), closed=False), "points"),
        (lambda: Mover(BOX, ((0, 0), (0, 0)), 5), "path"),
        (lambda: Mover(BOX, ((0, 0), (9, 0)), 0), "speed"),
        (lambda: World([(0, 0, 5, 5)]), "shapes"),
        (lambda: World.from_rows("..\n.?"), "rows: '.' at row 2, column 2"),
        (lambda: World(BOX), "shapes"),
        (lambda: World.from_rows("x", legend={"x": "solid"}), "legend"),
        (lambda: Shape.box(0, 0, 5, 5, sides=3), "sides"),
        (lambda: Mover(BOX, ((0, 0), (9, 0)), 5, loop="no"), "loop"),
        (lambda: Character(World(), 0, 0).step("left"), "buttons"),
        (lambda: World().ray(0, 0, math.nan, 0), "dx"),
        (lambda: Body(World(), 0, 0, 0, 5), "width"),
        (lambda: Character(World(), 0, math.nan), "y"),
        (lambda: Character(World(), 0, 0).step(1 << 14), "buttons"),
        (lambda: Character(World(), 0, 0).impulse(vy=math.inf), "vy"),
    ],
)
def test_bad_input_is_refused_at_once_by_name(make, named):
    with pytest.raises(InputError, match=f"^{named}"):
        make()


def test_rows_may_be_lists_of_numbers_and_numbers_may_be_numpys():
    world = World.from_rows(np.array([[0, 0], [1, 1]]), legend={0: None, 1: BOX})
    character = Character(world, np.int64(8), np.float32(16))
    assert (character.step(np.int8(JUMP)), type(character.y)) == (("jump",), float)


def test_a_copy_keeps_its_class_and_shares_no_state():
    class Crate(Body):
        pass

    crate = Crate(World(), 0, 0, 8, 8)
    crate.label = "fragile"
    twin = copy.copy(crate)
    twin.move(5, 0)
    assert (type(twin), twin.label, twin.x, crate.x) == (Crate, "fragile", 5, 0)


def test_knockback_lasts_until_landing():
    character = Character(World([Shape.box(-99, 0, 900, 9)]), 0, 0)
    character.impulse(120, -200)
    steps(character, 0, 15)
    assert character.x == pytest.approx(30)


@pytest.mark.parametrize("sunk", [1 / 4096, 1 / 800, 1 / 600, 1 / 256])
def test_a_box_that_starts_barely_inside_a_slope_is_still_held_by_it(sunk):
    body = Body(World([Shape(((0, 100), (100, 0), (100, 100)))]), 46, 50 + sunk, 8, 8)
    body.move(0, 30)
    assert (body.y, body.grounded) == (pytest.approx(50, abs=0.01), True)

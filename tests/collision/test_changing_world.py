"""A world is a value: switched solids and loose boxes, as every body and query meets them."""

import gc

import pytest

from platformer import JUMP, Body, Character, InputError, Shape, World
from platformer.collision.space import Space

box = Shape.box
FLOOR = box(-500, 0, 1000, 16)
BLOCK = box(0, -32, 32, 16, tag="block")


def fallen(world, x=16, y=-60):
    body = Body(world, x, y, 8, 8)
    body.move(0, 100)
    return body


def test_a_solid_that_is_off_is_gone_for_every_query_and_body():
    whole = World([FLOOR], switched=[BLOCK])
    gone = whole.switch(0, False)
    for world, top in ((whole, -32), (gone, 0), (gone.switch(0, True), -32)):
        assert world.ground(16, -60).y == world.ray(16, -60, 0, 100).y == fallen(world).y == top
        assert world.overlaps(8, -30, 4, 4) == world.is_on(0) == bool(top)


def test_variants_compare_and_hash_by_state():
    world = World([FLOOR], switched=[BLOCK, BLOCK])
    one = world.switch(0, False).switch(1, False).with_box(2, 0, 0, 4, 4).with_box(1, 9, 9, 4, 4)
    other = world.with_box(1, 9, 9, 4, 4).switch(1, False).with_box(2, 0, 0, 4, 4).switch(0, False)
    assert len({one, other, world, one.without_box(1), World([FLOOR])}) == 4
    assert world.switch(0, True) is world.without_box(7) is world
    assert (world.state, one.same_place(world), World([FLOOR]).same_place(world)) == ((), True, False)


def test_a_body_is_never_inside_a_solid_that_is_there_or_appears():
    world = World([FLOOR], switched=[BLOCK])
    assert Body(world, 16, -26, 8, 8).y == -32
    for appeared in (world, world.switch(0, False).with_box(0, 0, -32, 32, 16), World([BLOCK])):
        body = Body(world.switch(0, False), 16, -26, 8, 8)
        body.world = appeared
        assert (body.y, body.grounded, body.crushed) == (-32, True, False)


def test_a_body_loses_the_ground_that_goes():
    for world in (World(switched=[BLOCK]), World().with_box(0, 0, -32, 32, 16)):
        body = fallen(world)
        body.world = world.switch(0, False) if world.switched else world.without_box(0)
        assert not body.grounded


@pytest.mark.parametrize(("dx", "dy"), [(5, 0), (-3, -7), (0.3, 9)])
def test_a_box_that_moves_carries_what_stands_on_it(dx, dy):
    body = fallen(World([FLOOR]).with_box(3, 0, -32, 32, 16))
    body.world = body.world.with_box(3, dx, dy - 32, 32, 16)
    assert (body.x, body.y, body.grounded) == (pytest.approx(16 + dx), pytest.approx(dy - 32), True)


def test_a_box_that_is_put_far_away_takes_nothing_with_it():
    body = fallen(World([FLOOR]).with_box(3, 0, -32, 32, 16))
    body.world = body.world.with_box(3, 200, -32, 32, 16)
    assert (body.x, body.grounded) == (16, False)


def test_a_box_pushes_a_body_and_crushes_it_only_at_a_wall():
    body = Body(World([FLOOR, box(60, -99, 16, 99)]).with_box(0, 0, -16, 16, 16), 30, 0, 8, 8)
    body.world = body.world.with_box(0, 36, -16, 16, 16)
    assert (body.x, body.crushed) == (56, False)
    body.world = body.world.with_box(0, 44, -16, 16, 16)
    assert body.crushed
    assert not body.world.overlaps(body.rect)


def test_a_jump_keeps_the_speed_of_a_box():
    hero = Character(World().with_box(0, 0, 0, 64, 16, vx=90), 32, 0)
    hero.step(JUMP)
    assert hero.vx == 90


def test_memory_does_not_grow_with_the_sizes_of_bodies():
    def spaces():
        gc.collect()
        return sum(type(each) is Space for each in gc.get_objects())

    world, before = World([FLOOR]), spaces()
    first = Body(world, 0, -9, 3, 3)
    for size in range(500):
        Body(world, 0, 0, 4 + size / 100, 4)
    assert spaces() - before <= 65
    first.move(0, 20)
    assert first.y == 0


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: World().switch(0, False), "no switched solid 0"),
        (lambda: World(switched=[box(0, 0, 4, 4, "ladder")]), "switched must"),
        (lambda: World().with_box("a", 0, 0, 4, 4), "key must"),
        (lambda: World().with_crate(0, 0, 0, 0, 4), "width must"),
        (lambda: World().overlaps(3), "one rectangle"),
        (lambda: box(0, 0, 4, 4, grip=0), "grip must"),
        (lambda: Shape(((0, 0), (9, 0)), "water", closed=False), "water must"),
        (lambda: setattr(fallen(World()), "world", None), "must be a World"),
    ],
)
def test_mistakes_are_named(call, words):
    with pytest.raises(InputError, match=words):
        call()

"""What a body and a query can tell of what they met: tags, water, saws, and walls and edges ahead."""

import pygame
import pytest

from platformer import Body, Character, Mover, Shape, World

box = Shape.box


def test_every_hit_and_contact_gives_the_tag_back():
    tiles = [box(x, 0, 16, 16, tag={"x": x}) for x in range(0, 96, 16)]
    world = World([*tiles, box(96, -64, 16, 80, tag="wall"), box(0, -48, 96, 8, tag="roof")])
    assert [world.ground(x, -9).tag for x in (1, 40, 95)] == [{"x": 0}, {"x": 32}, {"x": 80}]
    assert (world.ray(0, -9, 200, 0).tag, world.tags_in(90, -9, 9, 4)) == ("wall", ["wall"])
    body = Body(world, 8, 0, 8, 8)
    body.move(200, 0)
    assert (body.ground_tag, body.wall_tag, body.ceiling_tag) == ({"x": 80}, "wall", None)
    body.move(-1, -99)
    assert (body.ground_tag, body.wall_tag, body.ceiling_tag) == (None, None, "roof")


def test_movers_and_loose_boxes_have_tags_too():
    world = World([], [Mover(box(0, 0, 32, 8, tag="lift"), ((0, 0), (99, 0)), 60)]).with_box(0, 200, 0, 8, 8, tag="box")
    assert (world.ground(70, -9, tick=60).tag, Body(world, 70, 0, 8, 8, tick=60).ground_tag) == ("lift", "lift")
    assert (world.ground(204, -9).tag, Body(world, 204, 0, 8, 8).ground_tag) == ("box", "box")


def test_a_tag_is_no_part_of_the_tuple():
    world = World([box(0, 0, 16, 16, tag="grass")])
    assert (world.ground(8, -9), world.ray(8, -9, 0, 20)) == ((0, 0), (8, 0, 0, -1, 9, None))


def test_neighbours_of_any_surface_make_one_edge():
    tiles = [box(x, 0, 16, 16, tag=x, grip=1 + x, belt=x) for x in range(0, 160, 16)]
    assert len(World(tiles).edges) == 4


@pytest.mark.parametrize("rect", [pygame.Rect, pygame.FRect])
def test_pygame_rectangles_are_boxes(rect):
    assert box(rect(1, 2, 3, 4), "one_way") == box(1, 2, 3, 4, "one_way")
    world = World([rect(0, 0, 64, 16)], switched=[rect(99, 0, 8, 8)]).with_box(0, rect(200, 0, 8, 8))
    assert [world.overlaps(rect(x, 4, 2, 2)) for x in (4, 80, 100, 202)] == [True, False, True, True]
    assert not world.overlaps(rect(4, 4, 2, 2), "hazard")
    assert Body(world, rect(8, -20, 12, 10)).rect == (8, -20, 12, 10)


def test_touching_water_is_one():
    wedge = Shape(((32, 0), (64, 32), (32, 32)), "water")
    world = World([box(0, 0, 32, 32, "water"), box(0, 32.5, 64, 32, "water"), wedge, box(0, 99, 64, 8, "water")])
    assert [world.water_top(x, 50) for x in (8, 32, 48, 70)] == [0, 0, 16, None]
    assert [world.water_top(8, y) for y in (-1, -1e-12, 32.2, 80, 100)] == [None, 0, 0, None, 99]


def test_water_in_rows_reaches_up_a_beach():
    world = World.from_rows(["/\\~~/\\", "######"])
    assert [world.water_top(x, 2) for x in (2, 30, 40, 66, 94)] == [None, 0, 0, 0, None]


@pytest.mark.parametrize("speed", [60, 6000])
def test_a_saw_hurts_at_any_speed_and_blocks_nothing(speed):
    saw = Mover(box(-150, -12, 2, 8, "hazard"), ((0, 0), (300, 0)), speed)
    world = World([box(-999, 0, 2000, 16)], [saw])
    hero = Character(world, 0, 0)
    hurt_at = next(tick for tick in range(1, 200) if "hurt" in hero.step())
    assert hurt_at == (148 - hero.width / 2) // (speed / 60) + 1
    assert abs(hero.x) > 150
    assert world.ground(-149, -99).y == 0


def test_a_walker_feels_walls_and_drops_but_not_slopes_or_cracks():
    ramp = Shape(((64, 0), (96, -32), (96, 0)))
    world = World([box(0, 0, 30, 16), box(34, 0, 99, 16), ramp, box(96, -32, 32, 32), box(128, -99, 8, 99)])
    feelings = {x: Body(world, x, -32 if x > 99 else 0, 8, 8) for x in (4, 5, 26, 60, 123, 124)}
    assert [x for x, body in feelings.items() if body.edge_ahead(-1, 0.5) or body.edge_ahead(1, 0.5)] == [4]
    assert [x for x, body in feelings.items() if body.wall_ahead(1) or body.wall_ahead(-1)] == [124]

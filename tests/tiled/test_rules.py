import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from platformer.collision.world import World
from tests.tiled.helpers import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    boxes,
    kinds,
    objects,
    read,
    shape,
    tile,
    tiles,
    tileset,
    warned,
)


def square(kind="", **props):
    return shape(kind, 0, 0, 16, 8, props)


@pytest.mark.parametrize(
    ("layer", "entry", "expected"),
    [
        ("Collisions 2", tile(0), ["solid"]),
        ("GROUND", tile(0, type="grass"), ["solid"]),
        ("Platforms", tile(0), ["solid"]),
        ("background", tile(0), []),
        ("art", tile(0, props={"Collidable": "true"}), ["solid"]),
        ("art", tile(0, props={"collide": True}), ["solid"]),
        ("art", tile(0, props={"body_type": "static"}), ["solid"]),
        ("art", tile(0, props={"type": "solid"}), []),
        ("art", tile(0, square()), ["solid"]),
        ("art", tile(0, square("slope")), ["solid"]),
        ("art", tile(0, square("anchor")), []),
        ("art", tile(0, square("anchor"), square("hazard"), type="solid"), ["hazard"]),
        ("Coins", tile(0, square()), []),
        ("ground", tile(0, square(), props={"collides": False}), []),
        ("ground", tile(0, square(solid="false")), []),
        ("art", tile(0, square("collision", **{"one-way platform": True})), ["one_way"]),
        ("art", tile(0, square("collision", **{"one-way platform": False})), ["solid"]),
        ("art", tile(0, props={"solid": False, "one_way_collision": True}), ["one_way"]),
        ("collision", tile(0, type="platform"), ["one_way"]),
        ("art", tile(0, type="platform"), []),
        ("Ladders", tile(0), ["ladder"]),
        ("Ladders", tile(0, props={"climbable": False}), []),
        ("Ladders", tile(0, square("one_way")), ["one_way"]),
        ("ground", tile(0, props={"climbable": True, "collides": False}), ["ladder"]),
        ("ground", tile(0, square(), type="One Way"), ["one_way"]),
    ],
)
def test_what_a_tile_is(tmp_path, layer, entry, expected):
    assert kinds(read(tmp_path, tiles("1", layer), tilesets=[tileset(entry)])) == expected


@pytest.mark.parametrize(
    ("layer", "item", "expected"),
    [
        ("collision", square(), ["solid"]),
        ("collision", square("platform"), ["one_way"]),
        ("collision", square("trigger"), []),
        ("things", square(), []),
        ("things", square("barrel", solid=True), ["solid"]),
        ("things", square() | {"name": "Ladder"}, ["ladder"]),
        ("things", square("solid") | {"name": "player", "visible": False}, ["solid"]),
    ],
)
def test_what_an_object_is(tmp_path, layer, item, expected):
    assert kinds(read(tmp_path, objects(item, name=layer))) == expected


def test_platforms_are_one_way_beside_a_solid_layer_and_the_rule_is_reported(tmp_path):
    reading = read(tmp_path, tiles("1", "Platforms"), tiles(". 1", "Terrain", visible=False))
    assert kinds(reading) == ["one_way", "solid"]
    assert [rule.split(" is ")[0] for rule in reading.rules] == ["layer 'Platforms'", "layer 'Terrain'"]


def test_our_own_classes_need_no_rule(tmp_path):
    reading = read(tmp_path, objects(square("solid")))
    assert (reading.rules, reading.warnings) == ([], [])


@pytest.mark.parametrize("fields", [{"props": {"collides": False}}, {"class": "decoration"}, {"parallaxx": 0.5}])
def test_a_layer_can_use_solid_tiles_as_decoration(tmp_path, fields):
    assert kinds(read(tmp_path, tiles("1", **fields), tilesets=[tileset(tile(0, square("solid")))])) == []


@pytest.mark.parametrize(("across", "down", "diagonal"), list(itertools.product((0, 1), repeat=3)))
def test_flips_apply_to_shapes_the_diagonal_first(tmp_path, across, down, diagonal):
    wedge = [(0, 16), (16, 4), (16, 16)]
    gid = 1 | across * FLIP_X | down * FLIP_Y | diagonal * FLIP_DIAGONAL
    reading = read(tmp_path, tiles([[gid]]), tilesets=[tileset(tile(0, shape(polygon=wedge)))])
    turned = [(y, x) if diagonal else (x, y) for x, y in wedge]
    assert set(reading.level.shapes[0].points) == {(16 - x if across else x, 16 - y if down else y) for x, y in turned}


def test_sides_flip_with_their_tile(tmp_path):
    sided = tileset(tile(0, type="solid", props={"sides": "Top, left"}))
    level = read(tmp_path, tiles([[1, 1 | FLIP_X]]), tilesets=[sided]).level
    assert [each.sides for each in level.shapes] == [("top", "left"), ("top", "right")]


def test_hand_drawn_tile_shapes_snap_but_objects_do_not(tmp_path):
    rough = shape("solid", polygon=[(0.1, 16.1), (15.9, 7.9), (16, 15.85)])
    level = read(tmp_path, tiles("1"), objects(rough), tilesets=[tileset(tile(0, rough))]).level
    assert level.shapes[0].points == ((0, 16), (16, 8), (16, 16))
    assert level.shapes[1].points[1] == pytest.approx((15.9, 7.9), abs=1 / 256)


def test_a_block_of_different_solid_tiles_is_one_box(tmp_path):
    assert boxes(read(tmp_path, tiles("123 321 112", "ground"))) == [("solid", 0, 0, 48, 48)]


def test_stacked_one_ways_keep_their_tops_and_neighbouring_ladders_stay_two(tmp_path):
    assert boxes(read(tmp_path, tiles("11 11", **{"class": "one_way"}), tiles("11 11", "ladders"))) == [
        ("one_way", 0, 0, 32, 16),
        ("one_way", 0, 16, 32, 32),
        ("ladder", 0, 0, 16, 32),
        ("ladder", 16, 0, 32, 32),
    ]


@settings(max_examples=40, deadline=None)
@given(st.lists(st.lists(st.integers(0, 2), min_size=5, max_size=5), min_size=1, max_size=5))
def test_merged_boxes_cover_exactly_the_solid_cells(tmp_path_factory, rows):
    level = read(tmp_path_factory.getbasetemp() / "merge", tiles(rows, "ground")).level
    world = World(level.shapes)
    found = [[world.overlaps(16 * x + 1, 16 * y + 1, 14, 14) for x in range(5)] for y in range(len(rows))]
    assert found == [[bool(gid) for gid in row] for row in rows]


@pytest.mark.parametrize(
    "fields", [{"name": "Player Start"}, {"type": "mainPlayer"}, {"name": "hero", "ellipse": True}]
)
def test_another_games_spawn_has_its_feet_on_its_bottom_edge(tmp_path, fields):
    reading = read(tmp_path, objects(shape("", 10, 20, 30, 40) | fields, name="ground"), spawn=False)
    assert (reading.level.spawn, reading.level.shapes) == ((25, 60), ())


def test_our_spawn_comes_before_another_games_and_the_first_of_several_wins(tmp_path):
    marks = objects(shape("", 1, 1, name="player"), shape("spawn", 30, 40), shape("spawn", 50, 60))
    reading = read(tmp_path, marks, spawn=False)
    assert reading.level.spawn == (30, 40) and warned(reading, "object 2", "first of 2")


def test_with_no_spawn_the_leftmost_place_with_room_inside_the_map_is_used(tmp_path):
    reading = read(tmp_path, tiles("11111 1...1 1...1 1...1 11111", "ground"), spawn=False)
    assert reading.level.spawn == (21, 64) and warned(reading, "no spawn")


def test_the_leftmost_place_can_be_far_in_and_is_not_in_a_hazard(tmp_path):
    items = objects(shape("solid", 0, 100, 320, 16), shape("hazard", 0, 90, 200, 10))
    x, y = read(tmp_path, items, spawn=False).level.spawn
    assert 205 <= x < 210 and y == 100


@pytest.mark.parametrize(("top", "is_deep"), [(96, False), (20, True)])
def test_only_a_spawn_deep_in_a_solid_is_warned_of(tmp_path, top, is_deep):
    assert warned(read(tmp_path, objects(shape("solid", 0, top, 400, 200))), "inside a solid") == is_deep


def test_a_map_with_nothing_solid_loads_with_a_warning(tmp_path):
    assert warned(read(tmp_path, tiles("1")), "nothing is solid")


@pytest.mark.parametrize("name", ["Walls", "Ground Layer", "Blocking Sprites", "floor_2"])
def test_a_likely_name_is_ground_only_where_nothing_else_is(tmp_path, name):
    guessed = read(tmp_path, tiles("1", name), tiles(".1", "wallpaper"))
    assert boxes(guessed) == [("solid", 0, 0, 16, 16)] and warned(guessed, "nothing is solid", name)
    assert boxes(read(tmp_path, tiles("1", name), tiles(".1", "ground"))) == [("solid", 16, 0, 32, 16)]
    assert boxes(read(tmp_path, tiles("1", name, {"collides": False}))) == []


def test_ground_that_reaches_the_top_of_the_map_is_stood_on_in_view(tmp_path):
    level = read(tmp_path, tiles("11 11", "ground"), spawn=False).level
    assert level.spawn == (5, 0) and level.bounds[1] < -22


def test_the_leftmost_place_is_not_one_that_is_slid_off(tmp_path):
    spike = shape("solid", polygon=[(20, 100), (20, 62), (23, 65), (38, 48), (40, 100)])
    x, y = read(tmp_path, objects(spike, shape("solid", 100, 100, 50, 16)), spawn=False).level.spawn
    assert (x, y) == (105, 100)


def test_an_infinite_map_reaches_below_the_low_end_of_a_sloping_line(tmp_path):
    level = read(tmp_path, objects(shape("solid", polyline=[(0, 110), (400, 300)])), infinite=True).level
    assert level.bounds[3] > 300


def test_bounds_grow_only_for_a_spawn_outside_them(tmp_path):
    wall = shape("solid", -16, 0, 16, 500)
    assert read(tmp_path, objects(wall)).level.bounds == (0, 0, 320, 160)
    assert read(tmp_path, objects(wall, shape("spawn", 8, 300)), spawn=False).level.bounds[3] == 500


def test_a_mover_follows_a_line_and_a_crusher_is_solid(tmp_path):
    lift = shape("mover", 0, 50, 32, 8, {"path": 3, "speed": 60, "wait": 1})
    crusher = shape("crusher", 0, 0, 16, 16, {"path": "4", "return_speed": 10})
    line, loop = shape("", 99, 99, polyline=[(5, 5), (65, 5)]), shape("", polygon=[(0, 0), (9, 0), (9, 9)])
    level = read(tmp_path, objects(lift, crusher, line, loop, name="collision")).level
    assert level.shapes == ()
    assert [(each.shape.kind, each.loop) for each in level.movers] == [("one_way", False), ("solid", True)]
    assert [level.movers[0].position(tick) for tick in (30, 90, 150)] == [(30, 50), (60, 50), (30, 50)]


def test_a_mover_with_no_path_stands_still_with_a_warning(tmp_path):
    reading = read(tmp_path, objects(shape("mover", 0, 50, 32, 8, {"path": 0})))
    assert kinds(reading) == ["one_way"] and warned(reading, "object 1", "no path")


def test_things_as_points_rectangles_and_tiles(tmp_path):
    items = objects(shape("lantern", 50, 60), shape("moth", 50, 60), shape("sign", 0, 0, 9, 9, {"text": "Hi"}))
    level = read(tmp_path, items, tiles(".1"), tilesets=[tileset(tile(0, type="crumble", props={"delay": "2"}))]).level
    assert [thing.rect for thing in level.things] == [(42, 20, 58, 60), (44, 54, 56, 66), (0, 0, 9, 9), (16, 0, 32, 16)]
    assert (level.things[2].properties["text"], level.things[3].properties["delay"]) == ("Hi", 2)
    assert level.scenery.layers == ()


def test_slips_get_suggestions_and_other_unknown_classes_one_line(tmp_path):
    items = objects(square("one-wya"), square("window"), square("enemy"), square("goose", sped=3))
    reading = read(tmp_path, items, tiles("1"), tilesets=[tileset(tile(0, type="soild"))])
    assert warned(reading, "object 1", "`one_way`?") and warned(reading, "tile 0", "`solid`?")
    assert warned(reading, "'window', 'enemy'") and warned(reading, "'sped'", "`speed`?")

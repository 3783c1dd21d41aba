"""Saws, surfaces, tuning and a game's own classes."""

import pytest

from platformer import Flyer, Game, Hero, Thing, Tuning
from platformer.tiled import read_level
from platformer.tiled.project_classes import COPIES
from platformer.tiled.summary import summarize
from tests.tiled.helpers import FLIP_X, boxes, kinds, objects, read, save, scene, shape, tile, tiles, tileset, warned

FLOOR = shape("solid", 0, 100, 320, 16)
LINE = shape(polyline=[(10, 10), (70, 10)], id=50)


class Coin(Thing):
    value: int = 10


class Bat(Flyer):
    pass


class Ghost(Thing):
    takes_path = True


GAME = Game("Test", things=[Coin, Bat, Ghost], hero=Hero(Tuning().scaled(4)))


def read_own(folder, *layers, **fields):
    return read_level(save(folder, scene(*layers, **fields)), game=GAME)


@pytest.mark.parametrize(
    ("fields", "entry"),
    [
        ({"type": "hazard"}, tile(0)),
        ({"gid": 1}, tile(0, type="hazard")),
        ({"gid": 1, "type": "mover"}, tile(0, type="hazard")),
        ({"gid": 1, "type": "crusher"}, tile(0, shape("hazard", 2, 2, 12, 12, ellipse=True))),
        ({"gid": 1, "type": "mover"}, tile(0, shape("", 2, 2, 12, 12), type="hazard")),
    ],
)
def test_every_way_to_draw_a_saw_gives_a_moving_hazard(tmp_path, fields, entry):
    saw = shape("", 0, 50, 16, 16, {"path": 50, "speed": 60}) | fields
    reading = read(tmp_path, objects(FLOOR, saw, LINE), tilesets=[tileset(entry)])
    (mover,) = reading.level.movers
    assert (mover.shape.kind, mover.offset(30), kinds(reading), reading.warnings) == ("hazard", (30, 0), ["solid"], [])


def test_a_platform_with_spikes_moves_as_both(tmp_path):
    spiked = tile(0, shape("", 0, 0, 16, 8), shape("hazard", 0, 8, 16, 8))
    level = read(
        tmp_path, objects(shape("mover", 0, 50, 16, 16, {"path": 50}, gid=1), LINE), tilesets=[tileset(spiked)]
    ).level
    assert [(each.shape.kind, each.shape.bounds) for each in level.movers] == [
        ("one_way", (0, 34, 16, 42)),
        ("hazard", (0, 42, 16, 50)),
    ]
    assert level.scenery.dressed_movers == (0, 1)


def test_a_hazard_whose_path_is_gone_is_warned_of_and_one_with_none_is_not(tmp_path):
    reading = read(tmp_path, objects(FLOOR, *(shape("hazard", 0, 0, 9, 9, {"path": path}) for path in (77, 0))))
    assert kinds(reading) == ["solid", "hazard", "hazard"] and warned(reading, "object 2:", "no path")
    assert not warned(reading, "object 3")


def surfaces(reading):
    return [(each.bounds[0], each.bounds[2], each.grip, each.belt) for each in reading.level.shapes]


def test_tiles_of_different_surfaces_do_not_merge_and_a_flipped_belt_runs_back(tmp_path):
    entries = tile(1, props={"grip": 0.1}), tile(2, props={"belt": 60})
    reading = read(tmp_path, tiles([[1, 4, 2, 2, 3, 3 | FLIP_X]], "ground"), tilesets=[tileset(*entries)])
    assert surfaces(reading) == [(0, 32, 1, 0), (32, 64, 0.1, 0), (64, 80, 1, 60), (80, 96, 1, -60)]
    assert not reading.warnings


def test_an_object_wins_over_its_layer_and_a_layer_over_its_painted_tiles(tmp_path):
    items = objects(shape("solid", 0, 0, 8, 8), shape("one_way", 8, 0, 8, 8, {"grip": 2}), props={"grip": 0.5})
    painted = tiles([[1 | FLIP_X]], "ground", {"belt": 60})
    reading = read(tmp_path, items, painted, tilesets=[tileset(tile(0, props={"belt": 60}))])
    assert surfaces(reading) == [(0, 8, 0.5, 0), (8, 16, 2, 0), (0, 16, 1, 60)]


def test_a_projects_plain_grip_does_not_undo_a_layers(tmp_path):
    solid = {"name": "solid", "members": [{"name": "grip", "value": 1}]}
    save(tmp_path, {"folders": ["."], "propertyTypes": [solid]}, "my.tiled-project")
    assert read(tmp_path, objects(FLOOR, props={"grip": 0.1})).level.shapes[0].grip == 0.1


def test_a_mover_has_a_surface(tmp_path):
    level = read(tmp_path, objects(shape("mover", 0, 0, 9, 9, {"path": 50, "grip": 0.1, "belt": -5}), LINE)).level
    assert (level.movers[0].shape.grip, level.movers[0].shape.belt) == (0.1, -5)


def test_water_is_a_class_and_never_a_name(tmp_path):
    line = shape("water", polyline=[(0, 0), (9, 0)])
    named = objects(shape("", 0, 0, 9, 9, name="water"), line, name="Water")
    reading = read(tmp_path, tiles("11 11", **{"class": "water"}), tiles("1", "water"), named)
    assert boxes(reading) == [("water", 0, 0, 32, 32)]
    assert warned(reading, "only named", "`water`") and warned(reading, "water that is a line")


def test_tuning_is_typed_and_not_scaled(tmp_path):
    props = {"tuning.ledge_grab": "true", "Tuning.Air Jumps": "2", "tuning": {"jump_height": 40}}
    reading = read(tmp_path, objects(FLOOR), props=props, size=32)
    assert repr(reading.level.tuning) == "{'ledge_grab': True, 'air_jumps': 2, 'jump_height': 40.0}"
    assert not reading.warnings


def test_a_game_has_its_own_classes_at_its_own_size(tmp_path):
    items = objects(
        FLOOR, shape("coin", 0, 0, 9, 9, {"value": "3"}, name="first"), shape("lantern"), shape("room", 0, 0, 640, 320)
    )
    reading = read_own(tmp_path, items, size=64)
    (coin,) = reading.level.things
    assert (coin.kind, coin.rect, repr(coin.properties), coin.name) == ("coin", (0, 0, 9, 9), "{'value': 3}", "first")
    assert reading.level.rooms == ((0, 0, 640, 320),) and warned(reading, "unknown class", "'lantern'")


def test_a_thing_keeps_its_tile_apart_from_the_scenery_and_takes_the_box_of_its_shape(tmp_path):
    coin = tileset(tile(1, shape("", 4, 4, 8, 8), type="coin"))
    level = read_own(tmp_path, tiles(".2"), objects(shape("", 40, 56, 32, 32, gid=2)), tilesets=[coin]).level
    assert [each.rect for each in level.things] == [(20, 4, 28, 12), (48, 32, 64, 48)]
    assert [each.sprite[2:] for each in level.things] == [(-8, -12, 16, 16), (-16, -24, 32, 32)]
    assert level.things[0].sprite.frames[0].x == 16 and level.scenery.layers == () and len(level.scenery.images) == 1


@pytest.mark.parametrize(("in_tiled", "used"), [(5, 10), (7, 7)], ids=["an older copy", "a person's"])
def test_a_default_in_the_project_wins_over_the_codes_only_if_a_person_set_it(tmp_path, in_tiled, used):
    coin = {"name": "coin", "members": [{"name": "value", "value": in_tiled}]}
    copies = {"name": COPIES, "members": [{"name": "coin.value", "value": 5}]}
    save(tmp_path, {"folders": ["."], "propertyTypes": [coin, copies]}, "my.tiled-project")
    assert read_own(tmp_path, objects(shape("coin"))).level.things[0].properties == {"value": used}


def test_a_path_reaches_the_things_that_take_one(tmp_path):
    ring = shape(polygon=[(5, 5), (9, 5), (9, 9)], id=51)
    placed = [shape(kind, 0, 0, props={"path": path}) for kind, path in (("bat", 50), ("bat", 51), ("ghost", 51))]
    line, loop, closed = read_own(tmp_path, objects(*placed, LINE, ring, name="ground")).level.things
    assert (line.path, line.properties["loop"]) == (((0, 0), (60, 0)), False)
    assert (loop.path, loop.properties["loop"]) == (((0, 0), (4, 0), (4, 4)), True)
    assert closed.path == (*loop.path, (0, 0))


def test_a_summary_counts_every_class(tmp_path):
    path = save(tmp_path, scene(objects(shape("Coin"), shape(), **{"class": "coin"}), props={"title": "One"}))
    assert summarize(path) == ("One", {"coin": 2, "spawn": 1})

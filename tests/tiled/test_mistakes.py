"""Ordinary mistakes give what was meant, or one line that names the cause."""

import pytest

from tests.tiled.helpers import boxes, kinds, objects, read, shape, tile, tiles, tileset, warned

FLOOR = shape("solid", 0, 100, 320, 16)
RING = shape(polygon=[(0, 0), (9, 0), (9, 9)], id=50)


@pytest.mark.parametrize(
    ("kind", "props", "cure"),
    [
        ("solid", {"path": 50}, "only an object moves along one"),
        ("solid", {"Bounce Height": 3}, "it takes `sides`, `grip`, `belt`"),
        ("one_way", {"sides": "top"}, "belongs on a `solid`"),
        ("ladder", {"grip": 0.1}, "stood on"),
        ("hazard", {"speed": 9}, "delete it"),
        ("lantern", {"front": True}, "belongs on a layer"),
        ("solid", {"gripp": 0.1}, "did you mean `grip`?"),
        ("solid", {"tuning.dash": False}, "belongs on the map"),
        ("mover", {"return_speed": 9, "path": 50}, "on a `mover`"),
    ],
)
def test_a_property_with_no_effect_on_an_object(tmp_path, kind, props, cure):
    (warning,) = read(tmp_path, objects(FLOOR, shape(kind, 0, 0, 9, 9, props), RING)).warnings
    assert f"object 2: the property {next(iter(props))!r} has no effect" in warning and cure in warning


def test_a_property_with_no_effect_on_the_map_a_layer_or_a_tile(tmp_path):
    layers = tiles("1", "art", {"grip": 0.1}), tiles("2", "thorns")
    entry = tile(1, type="hazard", props={"damage": 2})
    reading = read(tmp_path, objects(FLOOR), *layers, tilesets=[tileset(entry)], props={"titel": "One", "note": "hi"})
    assert warned(reading, "layer 'art'", "'grip'") and warned(reading, "tile 1", "'damage'")
    assert warned(reading, "map properties", "`title`?") and len(reading.warnings) == 3


def test_a_groups_property_need_only_serve_one_of_its_layers(tmp_path):
    group = {"type": "group", "layers": [tiles("1", "ground"), tiles("1", "art")], "properties": {"grip": 0.1}}
    assert not read(tmp_path, group).warnings


def test_another_games_properties_are_its_own_business(tmp_path):
    items = objects(shape("solid", 0, 100, 320, 16, {"sound": "grass"}), shape("", 9, 100, name="player"))
    borrowed = [tileset(tile(0, props={"terrain": "mud"}))]
    assert not read(tmp_path, items, tiles("1"), tilesets=borrowed, spawn=False, props={"music": "a.ogg"}).warnings
    assert not read(tmp_path, objects(FLOOR), tiles("1"), tilesets=borrowed).warnings


def test_one_mistake_in_many_places_is_one_warning(tmp_path):
    (warning,) = read(tmp_path, objects(FLOOR, *[shape("goose", props={"sped": 3})] * 70)).warnings
    assert "object 2 (and 69 more)" in warning


def test_an_object_that_is_only_named_is_taken_at_its_word(tmp_path):
    named = [shape("", 0, 0, 9, 9, name=name) for name in ("Exit", "hazard", "One Way", "door", "key")]
    reading = read(tmp_path, objects(*named, shape("", 0, 0, 9, 9, name="lantern", gid=1)))
    assert [thing.kind for thing in reading.level.things] == ["exit"] and kinds(reading) == ["hazard", "one_way"]
    assert warned(reading, "'Exit'", "its name makes it")
    assert warned(reading, "only named 'door'") and warned(reading, "only named 'lantern'")


@pytest.mark.parametrize("name", ["lantern 1", "Lantern_02"])
def test_an_object_that_is_only_named_and_numbered_is_warned_of(tmp_path, name):
    reading = read(tmp_path, objects(shape("", 0, 0, 9, 9, name=name)))
    assert not reading.level.things and warned(reading, f"only named '{name}'", "`lantern`")


@pytest.mark.parametrize("is_painted_too", [False, True])
@pytest.mark.parametrize("on_object", [False, True])
@pytest.mark.parametrize("shapes", [[], [shape("", 0, 0, 16, 8)]])
@pytest.mark.parametrize("name", ["lantren", "torch"])
def test_a_tile_object_of_an_unknown_class_is_warned_of(tmp_path, name, shapes, on_object, is_painted_too):
    layers = *[tiles("1", "coins")] * is_painted_too, objects(shape(name * on_object, 0, 32, 16, 16, gid=1), FLOOR)
    reading = read(tmp_path, *layers, tilesets=[tileset(tile(0, *shapes, type=name))])
    is_solid = bool(shapes) and not on_object
    outcome = "are only collision shapes" if is_solid else "play no part"
    (warning,) = reading.warnings
    assert ("did you mean `lantern`?" if name == "lantren" else f"{outcome}: 'torch'") in warning
    assert kinds(reading) == ["solid"] * (1 + is_solid)


def test_an_object_of_an_unknown_class_that_collides_is_not_said_to_play_no_part(tmp_path):
    assert warned(read(tmp_path, objects(shape("rock", 0, 0, 9, 9, {"collides": True}))), "collision shapes: 'rock'")


def test_a_layer_that_is_only_named(tmp_path):
    assert warned(read(tmp_path, objects(shape("", 5, 5), name="Lanterns")), "layer 'Lanterns'", "`lantern`")


@pytest.mark.parametrize(
    "name", ["Tile Layer 1", "Kachelebene 1", "Слой тайлов 1", "タイルレイヤー1", "1. csemperéteg"]
)
def test_a_single_layer_with_tileds_own_name_is_the_ground(tmp_path, name):
    reading = read(tmp_path, tiles("11", name), objects(shape("mover", 0, 0, 9, 9, {"path": 50}), RING))
    assert boxes(reading) == [("solid", 0, 0, 32, 16)] and warned(reading, "ground is taken from", name)
    assert boxes(read(tmp_path, tiles("11", name), tiles("1", "Tile Layer 2"))) == []


def test_with_no_spawn_a_closed_room_is_entered_but_a_small_cave_is_not(tmp_path):
    room = tiles("...... ...... 111111 1....1 1....1 1....1 111111", "ground")
    assert read(tmp_path, room, spawn=False).level.spawn == (21, 96)
    cave = tiles("............ ............ 111111111111 111..1111111 111..1111111 111111111111", "ground")
    assert read(tmp_path, cave, spawn=False).level.spawn == (5, 32)
    assert read(tmp_path, cave, objects(shape("moth", 64, 64)), spawn=False).level.spawn == (53, 80)
    assert read(tmp_path, room, objects(shape("moth", 64, 16)), spawn=False).level.spawn == (5, 32)

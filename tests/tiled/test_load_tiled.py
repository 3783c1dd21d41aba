import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from platformer import InputError, Mover, Shape, load_tiled
from tests.tiled.helpers import BLUE, GREEN, RED, objects, save, scene, shape, tile, tiles, tileset, xml_map

pytestmark = pytest.mark.filterwarnings("error")


def load(folder, *layers, tilesets=None, **options):
    return load_tiled(save(folder, scene(*layers, tilesets=tilesets)), **options)


def test_it_is_told_what_layers_classes_and_objects_are(tmp_path):
    items = objects(
        shape("Spike", 0, 50, 9, 9),
        shape("", 20, 50, 9, 9, name="rope"),
        shape("lift", 40, 50, 9, 9, {"path": 4}),
        shape(polyline=[(0, 0), (9, 0)]),
    )
    layers = tiles("1", "Rock"), tiles(".1", "Planks"), tiles("..1", "Ground"), items
    told = {"one_way": ["planks"], "hazards": ["spike"], "ladders": ["rope"], "movers": ["lift"]}
    world, spawn = load(tmp_path, *layers, solid="Rock", decoration=["Ground"], **told)
    assert [each.kind for each in world.shapes] == ["solid", "one_way", "hazard", "ladder"]
    assert (len(world.movers), spawn) == (1, (200, 100))


def test_a_told_layer_takes_all_that_is_in_it_but_what_is_told_otherwise(tmp_path):
    items = objects(shape("barrel", 0, 0, 9, 9), shape("spike", 9, 0, 9, 9), shape("coin", 0, 0, 9, 9), name="stuff")
    world, _ = load(tmp_path, items, solid=["stuff"], hazards=["spike"], things=["coin"])
    assert [each.kind for each in world.shapes] == ["solid", "hazard"]


def test_extra_shapes_join_the_world(tmp_path):
    wall, lift = Shape.box(-9, 0, 9, 99), Mover(Shape.box(0, 0, 9, 9), ((0, 0), (9, 0)), 30)
    world, _ = load(tmp_path, tiles("1", "ground"), extra=[wall, lift])
    assert (world.shapes[1:], world.movers) == ((wall,), (lift,))


def test_a_hit_says_which_tile_or_object_it_met(tmp_path):
    mud = [tileset(tile(1, type="mud", props={"Step Sound": "squelch"}))]
    level = load(
        tmp_path, tiles(".... 1322", "ground"), objects(shape("solid", 99, 16, 9, 9, name="box")), tilesets=mud
    )
    grass, dirt, box = (level.world.ground(x, 0).tag for x in (8, 40, 100))
    assert (grass.layer, grass.kind, dirt.kind, dirt.properties) == ("ground", "", "mud", {"Step Sound": "squelch"})
    assert [box] == level.find("box") and len(level.world.shapes) == 3


def test_objects_keep_the_spelling_and_types_of_their_properties(tmp_path):
    body = """<properties><property name="Music" value="a.ogg"/></properties>
    <objectgroup name="Enemies"><object id="7" type="Crab" x="4" y="6" width="10" height="8"><properties>
      <property name="Max HP" type="int" value="3"/><property name="angry" type="bool" value="false"/>
      <property name="pace" type="float" value="1.5"/><property name="word" value="7"/>
    </properties></object>
    <object id="8" type="spawn"/><object type="solid" y="20" width="9" height="9"/></objectgroup>"""
    level = load_tiled(save(tmp_path, xml_map(body), "map.tmx"), 2)
    (crab,) = level.find("Crab")
    assert (crab.id, crab.layer, crab.rect, level.properties) == (7, "Enemies", (8, 12, 20, 16), {"Music": "a.ogg"})
    assert repr(crab.properties) == "{'Max HP': 3, 'angry': False, 'pace': 1.5, 'word': '7'}"


def test_it_draws_back_and_front_and_leaves_things_to_the_program(tmp_path):
    layers = tiles("12", "ground"), tiles("3", "leaves"), objects(shape("coin", 32, 16, 16, 16, gid=2))
    level = load(tmp_path, *layers, tilesets=[tileset(tile(1, type="coin"))], things="coin", front="leaves")
    screen = pygame.Surface((64, 16))
    level.draw(screen, 0.2, 0)
    assert [screen.get_at((x, 4))[:3] for x in (4, 20, 36)] == [RED, (0, 0, 0), (0, 0, 0)]
    for coin in level.find("coin"):
        level.draw_object(screen, coin, *coin.rect[:2])
    level.draw_front(screen)
    assert [screen.get_at((x, 4))[:3] for x in (4, 20, 36)] == [BLUE, GREEN, GREEN]


def test_mistakes_are_named(tmp_path):
    with pytest.warns(UserWarning, match="did you mean 'Planks'"):
        load(tmp_path, tiles("1", "ground"), tiles("1", "Planks"), one_way=["Plank"], ladders=["not in this map"])
    for options in ({"solid": [3]}, {"solid": "a", "hazards": "a"}, {"extra": [(0, 0, 9, 9)]}):
        with pytest.raises(InputError):
            load(tmp_path, tiles("1", "ground"), **options)


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "tiled.md").read_text(encoding="utf-8")
    code = manual.partition("## Maps for your own loop")[2].partition("```python")[2].partition("```")[0]
    items = objects(shape("", 64, 64, 64, 64, gid=2), name="Items")
    save(tmp_path, scene(tiles("1", "Terrain"), items, size=64), "island.tmx")
    monkeypatch.chdir(tmp_path)
    names, screen = {}, pygame.Surface((128, 64))
    exec(code, names)
    names["draw"](screen, 0, 0)
    assert [screen.get_at((x, 4))[:3] for x in (4, 70)] == [RED, GREEN]


def test_loading_needs_no_pygame(tmp_path):
    path = save(tmp_path, scene(tiles("1", "ground")))
    code = "import sys, platformer; platformer.load_tiled(sys.argv[1]); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, path], check=False).returncode == 0

import json
import pickle
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from platformer.app.scenery import SceneryPainter
from platformer.cli import main as cli
from platformer.cli import new, tiled_project
from platformer.cli.watcher import Watcher
from platformer.errors import InputError
from platformer.game.compiled_catalogue import read_catalogue
from platformer.game.replay import Replay, content_hash
from platformer.lamplighter import WICKHILL
from platformer.level import compiled
from platformer.level.level import Level
from platformer.paths import shipped
from platformer.tiled import read_level
from platformer.tiled.classes import own_classes
from platformer.tools import library
from platformer.tools.catalogue_writer import catalogue_files
from platformer.tools.project import open_project
from platformer.tools.web.files import write_folder
from tests.shipped import CAMPAIGN, reads_the_campaign
from tests.tiled.helpers import objects, paint_sheet, read, save, scene, shape, tile, tiles, tileset


def catalogue_of(paths, title=None):
    return open_project(paths).catalogue(title=title)


@pytest.fixture
def varied(tmp_path):
    """A map with some of everything, at a scale that gives awkward floats."""
    items = objects(
        shape("crusher", 1.1, 2.2, 33.3, 9, {"path": 2, "speed": 41.7, "phase": 0.3}, gid=2),
        shape(polygon=[(0, 0), (70.7, 0.1), (3, 50)]),
        shape("solid", 9, 9, 50, 20, {"sides": "top"}, rotation=33),
        shape("solid", 90, 9, 50, 20, {"grip": 0.1, "belt": -30.5}),
        shape("one_way", polyline=[(0, 0), (9, 1)]),
        shape("sign", 5, 5, props={"text": "</script> é"}),
        shape("moth", 5, 5),
        shape("", 0, 0, 50, 20, text={"text": "Hello"}),
    )
    blinking = tileset(tile(0, animation=[{"tileid": 0, "duration": 9}, {"tileid": 1, "duration": 9}]), size=35)
    return save(tmp_path, scene(tiles("1. .4", "ground", opacity=0.3), items, size=35, tilesets=[blinking]))


def compiled_and_loaded(level):
    images = {compiled.image_name(image.data): image.data for image in level.scenery.images}
    return compiled.loads(compiled.dumps(level), images.__getitem__, "map")


def test_the_compiled_form_gives_back_the_same_level(varied):
    level = read_level(varied).level
    again = compiled_and_loaded(level)
    assert vars(again) == vars(level) == vars(pickle.loads(pickle.dumps(level)))
    assert content_hash(again) == content_hash(level)
    assert (0.1, -30.5) in [(one.grip, one.belt) for one in again.shapes]


def test_a_damaged_compiled_level_is_refused_by_name():
    with pytest.raises(InputError, match="cave: damaged"):
        compiled.loads(b"nonsense", bytes, "cave")


def written(catalogue, folder):
    write_folder(folder, catalogue_files(catalogue))
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_written_catalogue_reads_back_and_is_reproducible(varied, tmp_path):
    catalogue = catalogue_of([varied], "Mine")
    assert written(catalogue, tmp_path / "a") == written(catalogue_of([varied], "Mine"), tmp_path / "b")
    again = read_catalogue(tmp_path / "a", WICKHILL)
    assert (again.title, again.entries, again.load_route("map")) == ("Mine", catalogue.entries, None)
    assert again.entries[0].collectables == 1
    level = again.load_level("map")  # The catalogue supplies its hash, and a copy is hashed anew.
    assert content_hash(level) == content_hash(replace(level)) == content_hash(catalogue.load_level("map"))


def test_only_the_pixels_of_images_in_use_are_packed(tmp_path):
    paint_sheet(tmp_path / "unused.png", 8)
    save(tmp_path, "private", "notes.txt")
    layers = (
        tiles("1"),
        {"type": "imagelayer", "image": "notes.txt"},
        {"type": "imagelayer", "image": "unused.png", "visible": False},
    )
    path = save(tmp_path, scene(*layers, tilesets=[tileset(), tileset(firstgid=9, image="unused.png")]))
    with (tmp_path / "sheet.png").open("ab") as sheet:
        sheet.write(b"private")
    files = written(catalogue_of([path]), tmp_path / "out")
    (image,) = (name for name in files if name.endswith(".png"))
    assert pygame.image.load(tmp_path / "out" / image).get_size() == (64, 16)
    assert len(files) == 3 and not any(b"private" in content for content in files.values())


@pytest.mark.parametrize("alphas", [(0, 255), (0, 128, 255), range(256)])
def test_a_packed_image_draws_like_the_original(tmp_path, alphas):
    sheet = pygame.Surface((32, 32), pygame.SRCALPHA)
    for spot in range(1024):
        sheet.set_at(divmod(spot, 32), (spot % 5 * 50, 9, 9, alphas[spot % len(alphas)]))
    pygame.image.save(sheet, tmp_path / "sheet.png")
    catalogue = catalogue_of([save(tmp_path, scene(tiles("12 34")))])
    written(catalogue, tmp_path / "out")
    screens = pygame.Surface((32, 32)), pygame.Surface((32, 32))
    for screen, source in zip(screens, (catalogue, read_catalogue(tmp_path / "out", WICKHILL)), strict=True):
        screen.fill("green")
        SceneryPainter(source.load_level("map")).draw_back(screen, 0, 0, 0)
    assert pygame.image.tobytes(screens[0], "RGB") == pygame.image.tobytes(screens[1], "RGB")


def test_a_designers_saves_are_their_own_and_equal_names_are_told_apart(tmp_path):
    paths = [save(tmp_path / folder, scene()) for folder in "ab"]
    keys = [catalogue_of(paths, title).save_key for title in ("wickhill", "Été", "Été")]
    assert "wickhill" != keys[0] != keys[1] == keys[2] and keys[1].isascii()
    assert [entry.name for entry in catalogue_of(paths).entries] == ["map", "map-2"]


def test_a_slip_in_a_shipped_levels_name_gets_a_suggestion():
    name = next(iter(library.shipped_levels()))
    with pytest.raises(InputError, match=f"did you mean `{name}`"):
        library.level_path(name[:-1])


@reads_the_campaign
def test_the_campaigns_entries_match_its_levels_and_a_build_holds_each_whole():
    for entry in CAMPAIGN.entries:
        level = CAMPAIGN.load_level(entry.name)
        moths = sum(thing.kind == "moth" for thing in level.things)
        assert (entry.title, entry.district, entry.collectables) == (level.title, level.district, moths)
        assert entry.version == content_hash(level)
        assert vars(compiled_and_loaded(level)) == vars(level), entry.name
    assert CAMPAIGN.entries


def settled(watcher):
    """A change is read at the second look that sees it."""
    assert watcher.poll() is None
    return watcher.poll()


def test_the_watcher_follows_the_map_its_tileset_and_its_image(tmp_path, monkeypatch):
    monkeypatch.setattr(Watcher, "INTERVAL", 0)
    save(tmp_path, tileset(), "set.tsj")
    path = save(tmp_path, scene(tiles("1"), tilesets=[{"firstgid": 1, "source": "set.tsj"}]))
    watcher = Watcher(open_project([path]))
    assert settled(watcher) is None
    save(tmp_path, tileset(tile(0, type="hazard")), "set.tsj")
    assert settled(watcher).load_level("map").shapes[0].kind == "hazard"
    paint_sheet(tmp_path / "sheet.png", 64)
    assert settled(watcher).load_level("map").scenery.images[0].data == (tmp_path / "sheet.png").read_bytes()
    save(tmp_path, scene(tiles("1"), tilesets=[{"firstgid": 1, "source": "later.tsj"}]))
    assert isinstance(settled(watcher), InputError)
    assert settled(watcher) is None
    save(tmp_path, tileset(), "later.tsj")
    assert isinstance(settled(watcher).load_level("map"), Level)


def test_a_new_project_stands_alone_and_its_level_passes_check(tmp_path, capsys):
    folder = tmp_path / "my game"
    assert cli.main(["new", str(folder)]) == 0
    reading = read_level(folder / new.FIRST_LEVEL)
    assert not reading.warnings and all(path.resolve().is_relative_to(folder.resolve()) for path in reading.files)
    assert cli.main(["check", str(folder / new.FIRST_LEVEL)]) == 0


@pytest.mark.parametrize("name", ["tilesets/mills.png", "levels"])
def test_new_writes_nothing_if_anything_is_in_the_way(tmp_path, name):
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"mine")
    assert cli.main(["new", str(tmp_path)]) == 2
    assert [each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()] == [b"mine"]


def test_the_project_defines_every_class_and_the_campaigns_is_current():
    text = tiled_project.project_text()
    assert set(own_classes(WICKHILL.vocabulary)) <= {entry["name"] for entry in json.loads(text)["propertyTypes"]}
    assert shipped("assets", tiled_project.TILED_PROJECT).read_text(encoding="utf-8") == text


def test_the_projects_defaults_are_the_games_own(tmp_path):
    classes = ("solid", "mover", "crusher", *WICKHILL.vocabulary)
    items = objects(shape(polyline=[(0, 0), (9, 0)]), *(shape(name, 0, 0, 9, 9, {"path": 1}) for name in classes))
    without = read(tmp_path / "levels", items)
    save(tmp_path, tiled_project.project_text(), tiled_project.TILED_PROJECT)
    within = read(tmp_path / "levels", items)
    assert len(within.files) == len(without.files) + 1
    assert content_hash(within.level) == content_hash(without.level)


def test_the_manual_gives_every_class_with_its_size_and_defaults():
    manual = (Path(__file__).parents[2] / "docs" / "levels.md").read_text(encoding="utf-8")
    assert all(f"`{name}`" in manual for name in own_classes(WICKHILL.vocabulary))
    for name, thing in WICKHILL.vocabulary.items():
        (row,) = (line for line in manual.splitlines() if line.startswith(f"| `{name}` |"))
        numbers = [f"`{key}` {value:g}" for key, value in thing.defaults.items() if isinstance(value, float)]
        assert all(fact in row for fact in ("{} × {}".format(*thing.size), *numbers))


def test_a_route_beside_a_map_sets_its_times_and_a_bad_one_only_warns(tmp_path, capsys):
    path = save(tmp_path, scene(tiles("1", "ground")))
    route = Replay.of(WICKHILL.start(read_level(path).level), [0] * 7, path.name)
    save(tmp_path, route.dumps().encode("utf-16"), "map.replay")
    assert catalogue_of([path]).load_route("map") == route and not capsys.readouterr().err

    save(tmp_path, scene(tiles("11", "ground")))
    assert catalogue_of([path]).entries[0].route_ticks == 0 and "has changed" in capsys.readouterr().err

    save(tmp_path, b"\x89\xff", "map.replay")
    assert catalogue_of([path]).load_route("map") is None and "map.replay" in capsys.readouterr().err

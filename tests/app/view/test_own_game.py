"""An author's game is drawn with its own art, or with plain stand-ins."""

import json
from dataclasses import replace

import pygame
import pytest

from platformer import Camera, Character, Game, Hero, InputError, Sheet, Thing, Tuning, World
from platformer.app.view.sheets import Sheets
from tests.app.view.helpers import Stage, difference, floor, level_of, thing, where

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
ART = Sheet("art.png", 8, 8)


@pytest.fixture
def folder(tmp_path):
    """Four cells. Each has only its right half painted."""
    picture = pygame.Surface((32, 8), pygame.SRCALPHA)
    for cell, colour in enumerate((RED, GREEN, BLUE, BLACK)):
        picture.fill(colour, (cell * 8 + 4, 0, 4, 8))
    pygame.image.save(picture, tmp_path / "art.png")
    return tmp_path


def stage_of(folder, *things, level=None, **settings):
    game = Game("Trial", **settings)
    game.folder = folder
    return Stage(level or level_of(things=things, district=""), game)


def test_the_hero_shows_the_art_of_his_state_and_faces_his_way(folder):
    stage = stage_of(folder, hero=Hero(idle=ART[0], run=ART[1], jump=ART[2]))
    for script, colour, side in (("none:2", RED, 2), ("left:20", GREEN, -2), ("right+jump:9", BLUE, 2)):
        x, y = stage.play(script).feet
        assert stage.picture().get_at((x + side, y - 4))[:3] == colour
        assert stage.picture().get_at((x - side, y - 4))[:3] != colour


def test_a_thing_is_animated_keeps_its_black_and_is_not_drawn_once_removed(folder):
    class Gem(Thing):
        art = ART[2:4].at(fps=6)

        def touch(self, run):
            run.remove(self)

    stage = stage_of(folder, thing("gem", 60), things=[Gem])
    assert [where(stage.play(script).picture(), BLUE).count() for script in ("none:5", "none:10")] == [32, 0]
    assert where(stage.picture(), BLACK).count() == 32
    picture = stage.play("right:60").picture()
    assert where(picture, BLUE).count() == where(picture, BLACK).count() == 0


def test_a_thing_and_the_hud_can_draw_themselves(folder):
    class Dot(Thing):
        def draw(self, run, picture, x, y):
            picture.fill(RED, (x, y - 2, 2, 2))

    stage = stage_of(folder, thing("dot", 60), things=[Dot], hud=lambda run, picture: picture.fill(GREEN, (0, 0, 3, 3)))
    assert [where(stage.picture(), colour).count() for colour in (RED, GREEN)] == [4, 9]


@pytest.mark.parametrize("kind", Game("Trial").vocabulary)
@pytest.mark.parametrize("side", [1, 64])
def test_every_ready_thing_shows_without_art_at_any_size(folder, kind, side):
    bare = stage_of(folder).play("none:1").picture()
    changed = difference(stage_of(folder, thing(kind, 90, 0, side, side)).play("none:1").picture(), bare)
    assert changed or side == 1


def test_cues_show_and_options_turn_shake_and_flashes_off(folder):
    class Bomb(Thing):
        def touch(self, run):
            run.burst(self, "#ff0000", 20)
            run.shake(6)
            run.flash()
            run.remove(self)

    still, calm, wild = stage_of(folder), *(stage_of(folder, thing("bomb", 0), things=[Bomb]) for _ in range(2))
    calm.view.viewer.shake = calm.view.viewer.flashes = False
    pictures = [stage.play("none:3").picture() for stage in (still, calm, wild)]
    assert still.view.corner == calm.view.corner != wild.view.corner
    assert pictures[0].get_at((0, 0)) == pictures[1].get_at((0, 0)) != pictures[2].get_at((0, 0))
    assert where(pictures[1], RED).count()


def test_the_camera_keeps_to_the_room_that_the_hero_is_in(folder):
    level = replace(level_of(floor(), spawn=(200, 0)), rooms=((0, -160, 320, 20), (320, -160, 640, 20)))
    stage = stage_of(folder, level=level, size=(320, 180))
    assert {stage.view.corner for _ in stage.ticks("right:50")} == {(0, -160)}
    assert stage.play("right:10 none:90").view.corner == (320, -160)


def test_a_larger_picture_frames_a_larger_hero_alike():
    def framing(scale):
        hero = Character(World([floor()]), 0, 0, Tuning().scaled(scale))
        camera = Camera(hero, pygame.Rect(-2000, -2000, 6000, 4000), (480 * scale, 270 * scale))
        for _ in range(120):
            hero.step(2)
            camera.follow(hero)
        return [(place - corner) / scale for place, corner in zip((hero.x, hero.y), camera.position(), strict=True)]

    assert framing(3) == pytest.approx(framing(1), abs=1)


@pytest.mark.parametrize("as_list", [True, False])
def test_an_aseprite_export_gives_its_tags_timing_and_trimming(folder, as_list):
    def frame(cell):
        place = {"x": 4, "y": 0, "w": 4, "h": 8}
        sizes = {"spriteSourceSize": place, "sourceSize": {"w": 8, "h": 8}}
        return {"frame": place | {"x": cell * 8 + 4}, "duration": 50, **sizes}

    tags = [{"name": "walk", "from": 0, "to": 2, "direction": "pingpong"}]
    frames = [frame(cell) for cell in range(3)] if as_list else {f"art {cell}.ase": frame(cell) for cell in range(3)}
    (folder / "art.json").write_text(json.dumps({"frames": frames, "meta": {"image": "art.png", "frameTags": tags}}))
    pictures = Sheets(folder).animation(Sheet("art.json")["walk"]).right
    assert [picture.get_at((6, 4))[:3] for picture in pictures] == [RED] * 3 + [GREEN] * 3 + [BLUE] * 3 + [GREEN] * 3
    with pytest.raises(InputError, match="did you mean `walk`"):
        Sheets(folder).animation(Sheet("art.json")["wakl"])


@pytest.mark.parametrize(
    ("art", "cure"),
    [(Sheet("arts.png")[0], "`art.png`"), (ART[4], "cells 0 to 3"), (Sheet("art.png", 64)[0], "32 × 8")],
)
def test_mistakes_in_art_are_named(folder, art, cure):
    with pytest.raises(InputError, match=cure):
        Sheets(folder).animation(art)


def test_a_misnamed_state_gets_the_right_name():
    with pytest.raises(InputError, match="`run`"):
        Hero(walk=ART[0])

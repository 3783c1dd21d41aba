from dataclasses import replace

import pygame
import pytest

from platformer.app.scenery import SceneryPainter
from platformer.collision.shape import Shape
from platformer.lamplighter.look.lamplight import Lamplight
from platformer.level.scenery import Frame, Image, Layer, Scenery, Sprite, Stamp
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import FLAME, MAUVE, PANE
from tests.app.view.helpers import Stage, difference, lantern, level_of, where

WINDOW_PIXELS = 2 * 6 * 5


@pytest.fixture
def street(tmp_path):
    """A long wall with a two-paned window every 25 px."""
    wall = Canvas(1000, 64, MAUVE[0])
    for x in range(10, 1000, 25):
        wall.rect(x, 20, 6, 5, PANE[1])
        wall.rect(x, 26, 6, 5, PANE[0])
    wall.save(tmp_path / "wall.png")
    stamp = Stamp(Sprite((Frame(0, 0, 0, 1000, 64),), 0, 0, 0, 1000, 64), -500, -64)
    scenery = Scenery(images=(Image((tmp_path / "wall.png").read_bytes()),), layers=(Layer(stamps=(stamp,)),))
    return replace(level_of(Shape.box(-500, 0, 1000, 16), things=[lantern(60)]), scenery=scenery)


def lit_by(level, *lamps, tick=0):
    painter, screen = SceneryPainter(level), pygame.Surface((480, 270))
    light = Lamplight(painter)
    for lamp in lamps:
        light.kindle(lamp)
        for _ in range(120):
            light.work()
    painter.draw_back(screen, -240, -200, tick)
    light.draw(screen, -240, -200, tick)
    return screen


@pytest.mark.parametrize("x", range(0, 25, 4))
def test_windows_near_a_lantern_come_on_whole_and_far_ones_stay_dark(street, x):
    screen = lit_by(street, (x, -33))
    lit = {}
    for left in range(-215, 230, 25):
        window = screen.subsurface(left + 240, 156, 6, 11)
        lit[left] = where(window, FLAME[2]).count() + where(window, FLAME[3]).count()
    assert set(lit.values()) == {0, WINDOW_PIXELS}
    assert all(count == WINDOW_PIXELS for left, count in lit.items() if abs(left - x) < 150)
    assert all(count == 0 for left, count in lit.items() if abs(left - x) > 180)


def test_light_warms_the_wall_by_distance_and_leaves_the_sky_alone(street):
    screen = lit_by(street, (0, -33))
    reds = [screen.get_at((240 + x, 180)).r for x in (0, 50, 120)]
    assert reds[0] > reds[1] > reds[2] == MAUVE[0][0]
    assert where(screen.subsurface(0, 0, 480, 136), (0, 0, 0)).count() == 480 * 136


def test_two_pools_of_light_join_in_either_order(street):
    assert difference(lit_by(street, (-30, -33), (40, -33)), lit_by(street, (40, -33), (-30, -33))) is None


def test_an_animated_tile_goes_on_moving_in_the_light(street):
    frames = Frame(0, 0, 0, 16, 16, 100), Frame(0, 8, 18, 16, 16, 100)

    def with_tile(*frames):
        layers = *street.scenery.layers, Layer(stamps=(Stamp(Sprite(frames, 0, 0, 0, 16, 16), 20, -72),))
        return replace(street, scenery=replace(street.scenery, layers=layers))

    for tick, frame in zip((0, 6), frames, strict=True):
        moving, still = (lit_by(level, (0, -33), tick=tick) for level in (with_tile(*frames), with_tile(frame)))
        assert moving.get_at((274, 140)) == still.get_at((274, 140)) and moving.get_at((274, 140)).r > MAUVE[0][0]
    assert difference(*(lit_by(with_tile(*frames), (0, -33), tick=tick) for tick in (0, 6))) is not None


def test_windows_come_on_in_play_once_the_lantern_is_lit(street):
    stage = Stage(street).play("none:90")
    assert stage.picture().get_at(stage.on_screen(-64, -36))[:3] == PANE[0]
    assert stage.play("right:35 none:90").picture().get_at(stage.on_screen(-64, -36))[:3] == FLAME[2]

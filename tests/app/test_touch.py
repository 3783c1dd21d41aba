"""Menus under fingers."""

from dataclasses import replace

import pygame
import pytest

from platformer.app.host import TOUCH_PAUSE, TouchLayout
from tests.app.helpers import GROUND, FakeHost, Game, street, streets


def on_a_phone(fingertip=31, **options):
    host = FakeHost()
    host.touch, host.owns_window = TouchLayout(fingertip, is_usual=True), False
    return Game(host=host, **options)


def paused(fingertip=31):
    game = on_a_phone(fingertip, level="street-1")
    game.host.touched = TOUCH_PAUSE
    game.frame()
    game.host.touched = 0
    return game


def tap(game, label, **timing):
    game.click(game.row(label).center, touch=True, **timing)


def test_an_item_acts_when_the_finger_lifts_and_not_if_it_has_slid_off():
    game = paused()
    resume = game.row("Resume").center
    game.finger("down", resume)
    game.frame()
    assert game.screen == "pause"
    game.finger("up", (5, 5))
    game.frame()
    assert game.screen == "pause"
    tap(game, "Resume")
    assert game.screen == "play"


def test_a_tap_counts_while_the_other_thumb_rests_on_the_picture():
    game = paused()
    game.finger("down", (20, 200), finger=7)
    game.frame()
    tap(game, "Resume")
    assert game.screen == "play"


def test_a_finger_that_went_down_on_one_screen_does_nothing_on_the_next():
    game = on_a_phone(level="street-1")
    game.finger("down", (240, 110))
    game.send(pygame.WINDOWMINIMIZED)
    game.finger("up", (240, 110))
    game.frame()
    assert game.screen == "pause"


@pytest.mark.parametrize("touch", [True, False])
def test_a_double_tap_does_not_fall_through_to_the_next_screen(touch):
    game = paused()
    at, options = game.row("Assists").center, game.shell.saves.options
    game.click(at, touch)
    assert game.shell.screen.menu.rect.collidepoint(at)
    game.click(at, touch, after=0.15)
    assert (game.screen, game.shell.saves.options) == ("assists", options)


@pytest.mark.parametrize("fingertip", [31, 38, 55, 66], ids=["844x390", "568x320", "390x844", "320x568"])
def test_every_row_takes_a_fingertip_and_restart_is_far_from_resume(fingertip):
    game = paused(fingertip)
    assert not game.row("Resume").inflate(8, 8).colliderect(game.row("Restart"))
    for name in ("pause", "options", "assists", "save", "title"):
        game.shell.open(name, *[game.shell.last_play] * (name == "pause"))
        menu = game.shell.screen.menu
        assert min(row.height for row in menu.rows) >= fingertip and game.shell.area.contains(menu.rect)


def test_a_long_list_is_dragged_and_that_changes_no_option():
    game = paused(55)
    tap(game, "Options")
    menu, options = game.shell.screen.menu, game.shell.saves.options
    x, y = game.row("Effects").move(-12, 0).midright
    game.wait(30)
    game.finger("down", (x, y))
    for rise in range(0, 300, 20):
        game.finger("motion", (x, y - rise))
    game.finger("up", (x, y - 300))
    game.frame()
    assert menu.rect.contains(game.row("Back")) and game.shell.saves.options == options


def test_a_replay_shows_only_the_pause_button():
    game = on_a_phone(level="street-1")
    assert game.host.shown_buttons == TOUCH_PAUSE | 63
    game.finish()
    game.choose("Watch replay")
    assert game.host.shown_buttons == TOUCH_PAUSE


def test_the_view_slides_to_keep_the_hero_from_under_the_pad():
    level, pad = replace(street(), spawn=(-140, GROUND)), pygame.Rect(-40, 150, 110, 110)
    game = on_a_phone(catalogue=replace(streets(), load_level=lambda name: level), level="street-1")
    game.host.touch = TouchLayout(31, (pad,), True)
    game.wait(40)
    view = game.shell.last_play.view
    assert game.run.hero.rect[0] - view.corner[0] > pad.right
    game.host.touch = TouchLayout()
    game.wait(90)
    assert view.corner[0] == level.bounds[0]

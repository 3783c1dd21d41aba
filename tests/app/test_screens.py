from dataclasses import replace

import pygame
import pytest

from platformer.app.input import gamepad
from platformer.errors import InputError
from platformer.game.bindings import DEFAULT_KEYS
from platformer.game.progress import Record
from platformer.lamplighter.screens import town
from platformer.lamplighter.screens.ending import ALL_LIT
from platformer.lamplighter.screens.town_picture import STOPS
from tests.app.helpers import FakeHost, Game, streets

START = 9


def controls():
    game = Game()
    game.choose("Options", "Controls")
    return game


@pytest.mark.parametrize(
    "press",
    [
        lambda game: game.tap("space"),
        lambda game: game.tap("right"),
        lambda game: game.tap("k"),
        lambda game: game.pad(START),
        lambda game: game.click((20, 20)),
        lambda game: game.click((400, 200), touch=True),
    ],
)
def test_one_press_takes_a_new_player_from_the_title_into_the_first_level(press):
    game = Game()
    press(game)
    game.key("right", True)
    game.wait(10)
    assert (game.screen, game.host.status["level"]) == ("play", "street-1") and game.host.status["x"] > 40


def test_a_mouse_that_has_passed_over_quit_does_not_make_space_quit():
    game = Game()
    game.hover(game.row("Quit").center)
    game.hover((400, 260))
    game.tap("space")
    assert game.screen == "play"


def test_a_returning_player_continues_where_they_left_off():
    first = Game(level="street-1")
    first.finish()
    game = Game(host=FakeHost(first.host.storage))
    game.choose("Continue")
    assert game.host.status["level"] == "street-2"


def test_an_unknown_level_opens_the_title_and_says_so():
    game = Game(level="nowhere")
    assert game.screen == "title" and "nowhere" in game.notices[0]


def test_a_level_that_will_not_load_leaves_the_player_where_they_were():
    def refuse(name):
        raise InputError("street.tmx: line 3: broken")

    game = Game(replace(streets(), load_level=refuse))
    game.tap("return")
    assert (game.screen, game.notices) == ("title", ["street.tmx: line 3: broken"])


def while_loading(happen):
    game = Game()
    game.key("return", True)
    game.single_frame()
    game.single_frame(0.1)
    assert game.screen == "loading"
    happen(game)
    game.wait(2)
    return game


def test_a_jump_pressed_while_a_level_loads_is_not_lost():
    game = while_loading(lambda game: game.tap("space"))
    assert not game.run.hero.grounded and game.run.tick == 2


def test_looking_away_while_a_level_loads_pauses_it():
    assert while_loading(lambda game: game.send(pygame.WINDOWFOCUSLOST)).screen == "pause"


def test_every_menu_is_reached_and_left_by_keyboard():
    game, seen = Game(level="street-1"), []
    for keys in ("escape", "down down return", "escape", "down return", "up up up return", "escape", "escape"):
        game.tap(*keys.split())
        seen.append(game.screen)
    for keys in ("down return", "escape"):
        game.tap(*keys.split())
        seen.append(game.screen)
    assert seen == ["pause", "assists", "pause", "options", "controls", "options", "pause", "town", "title"]


def test_every_menu_is_reached_and_left_by_gamepad():
    game, seen = Game(level="street-1"), []
    a, b, up, down = gamepad.A, gamepad.B, gamepad.PAD_UP, gamepad.PAD_DOWN
    for buttons in ([START], [down, down, a], [b], [down, a], [up, up, up, a], [b], [b], [down, a], [b]):
        game.pad(*buttons)
        seen.append(game.screen)
    assert seen == ["pause", "assists", "pause", "options", "controls", "options", "pause", "town", "title"]


@pytest.mark.parametrize("touch", [False, True])
def test_every_menu_is_reached_and_left_by_pointer(touch):
    game, seen = Game(level="street-1"), []
    for target in ("pause", "Assists", "Back", "Options", "Controls", "footer", "Back", "Town map", "corner"):
        if target == "footer":
            rect = game.shell.screen.cells[8, 2]
        else:
            rect = {"pause": game.shell.last_play.pause_button, "corner": town.BACK}.get(target) or game.row(target)
        game.click(rect.center, touch)
        seen.append(game.screen)
    assert seen == ["pause", "assists", "pause", "options", "controls", "options", "pause", "town", "title"]


def test_a_slider_follows_a_drag_and_ignores_a_click_on_its_label():
    game = Game()
    game.choose("Options")
    row = game.row("Music")
    game.click((row.x + 30, row.centery))
    assert game.shell.saves.options.music == 70
    game.send(pygame.MOUSEBUTTONDOWN, pos=(row.right - 10, row.centery), button=1)
    game.frame()
    assert game.shell.saves.options.music == 100
    game.send(pygame.MOUSEMOTION, pos=(0, 0), buttons=(1, 0, 0), touch=False)
    game.frame()
    assert game.shell.saves.options.music == 0


def test_options_and_fullscreen_outlive_the_window():
    first = Game()
    first.choose("Options", "Ghost", "Fullscreen")
    game = Game(host=FakeHost(first.host.storage))
    assert game.host.fullscreen and not game.shell.saves.options.ghost


def test_quit_ends_the_loop():
    game = Game()
    game.choose("Quit")
    game.frame()
    assert not game.running


def test_a_rebound_key_plays():
    game = controls()
    game.tap("down", "down", "down", "down", "return", "j", "escape", "escape")
    game.choose("Play")
    game.wait(2)
    game.tap("space")
    assert game.run.hero.grounded
    game.tap("j")
    assert "jump" in game.run.events


def test_menus_still_work_with_their_own_keys_bound_to_other_things():
    game = controls()
    game.tap("return", "return", "down", "return", "down", "up")  # Enter is now left, and the down arrow is right.
    assert game.shell.saves.options.keys["left"][0] == pygame.KSCAN_RETURN
    game.tap("up", "return", "down", "return")
    assert game.shell.saves.options.keys == DEFAULT_KEYS


@pytest.mark.parametrize(
    "give_up",
    [lambda game: game.tap("escape"), lambda game: game.pad(0), lambda game: game.click((1, 1)), lambda g: g.wait(300)],
)
def test_waiting_for_a_key_can_be_left_from_any_device(give_up):
    game = controls()
    game.tap("return")
    give_up(game)
    game.tap("k")
    assert game.screen == "controls" and game.shell.saves.options.keys == DEFAULT_KEYS


@pytest.mark.parametrize(("key", "said"), [("f2", "F2 has a job of its own"), ("x", "Dash, which now has ←, Shift")])
def test_a_key_that_is_in_use_is_explained(key, said, monkeypatch):
    game, helps = controls(), []
    monkeypatch.setattr(game.shell.screen, "draw_help", lambda surface, text: helps.append(text))
    game.tap("return", key)
    assert said in helps[-1]


def test_the_campaign_opens_a_level_at_a_time_and_a_skip_opens_the_next():
    game = Game()
    game.choose("Town map")
    game.tap("right", "return")
    assert game.screen == "town"
    game.tap("left", "return", "escape")
    game.choose("Assists", "Skip this level")
    assert game.host.status["level"] == "street-2" and game.record() == Record(skipped=True)


def test_a_first_tap_on_the_map_chooses_and_a_second_plays():
    game = Game(streets(save_key="mine"))
    game.choose("Town map")
    game.click(STOPS[2], touch=True)
    assert game.screen == "town"
    game.click(STOPS[2], touch=True)
    assert game.host.status["level"] == "street-3"


def test_a_mouse_chooses_the_lamp_that_it_rests_on_and_not_those_on_its_way_to_the_card():
    game = Game(streets(24, save_key="mine"))
    game.choose("Town map")
    game.hover(STOPS[2])
    game.wait(12)
    for step in range(30):
        game.hover(tuple(pygame.Vector2(STOPS[2]).lerp((140, 100), step / 29)))
    game.click((140, 100))
    assert game.host.status["level"] == "street-3"


@pytest.mark.parametrize("count", [1, 7, 24, 61])
def test_the_arrows_reach_every_level_of_a_catalogue_of_any_size(count):
    game = Game(streets(count, save_key="mine"))
    game.choose("Town map")
    reached = [game.shell.screen.index]
    for index in range(count - 1):
        game.tap("left" if index // 6 % 2 else "right")
        reached.append(game.shell.screen.index)
    assert reached == list(range(count))
    game.tap(*["down"] * 11)
    assert game.shell.screen.index < 6


def test_a_pointer_turns_the_pages_of_a_long_catalogue():
    game = Game(streets(61, save_key="mine"))
    game.choose("Town map")
    game.click(town.PAGE_TURNS[-1].center)
    game.click(STOPS[12])
    assert game.host.status["level"] == "street-61"


def test_the_last_level_leads_to_the_ending_and_on_to_the_map():
    game = Game(level="street-3")
    game.finish()
    game.tap("return")
    game.wait(ALL_LIT + 30)
    assert game.screen == "ending"
    game.tap("return")
    assert game.screen == "town"


def test_a_double_press_hurries_the_ending_and_does_not_leave_it(monkeypatch):
    game, heard = Game(streets(1), level="street-1"), []
    game.finish()
    game.shell.open("ending")
    game.wait(60)
    monkeypatch.setattr(game.shell.audio, "play", heard.append)
    game.tap("space", "space")
    assert game.screen == "ending" and heard == ["medal"]

import pygame
import pytest

from platformer.app.host import TOUCH_PAUSE
from platformer.app.input import gamepad
from platformer.app.input.latch import Latch
from platformer.app.prompts import with_buttons
from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT
from tests.app.helpers import Game


@pytest.fixture
def game():
    return Game(level="street-1")


def buttons(game, ticks=1):
    game.wait(ticks)
    return list(game.shell.last_play.attempt.buttons[-ticks:])


def tilt(game, axis, value):
    game.send(pygame.JOYAXISMOTION, instance_id=0, axis=axis, value=value)


def test_a_press_shorter_than_a_tick_still_jumps(game):
    game.tap("space")
    assert "jump" in game.run.events


def test_a_release_and_press_between_two_ticks_is_a_second_press(game):
    game.key("space", True)
    game.wait(3)
    game.key("space", False)
    game.key("space", True)
    assert buttons(game, 3) == [0, JUMP, JUMP]


def test_a_burst_of_presses_does_not_play_on_for_long():
    latch = Latch()
    for _ in range(20):
        latch.hold(JUMP)
        latch.hold(0)
    assert [latch.next_tick() for _ in range(6)] == [JUMP, 0, JUMP, 0, 0, 0]


def test_the_newer_of_left_and_right_wins(game):
    game.key("right", True)
    game.wait(1)
    game.key("left", True)
    assert buttons(game, 2) == [LEFT, LEFT]
    game.key("left", False)
    assert buttons(game) == [RIGHT]


def test_a_button_is_held_until_both_of_its_keys_are_up(game):
    for name, down in (("lshift", True), ("rshift", True), ("lshift", False)):
        game.key(name, down)
    assert buttons(game, 2) == [DASH, DASH]
    game.key("rshift", False)
    assert buttons(game) == [0]


def test_keys_go_by_position_and_are_named_by_the_layout(game):
    game.send(pygame.KEYDOWN, scancode=pygame.KSCAN_A, key=pygame.K_q, mod=0)  # AZERTY
    assert buttons(game) == [LEFT]
    assert game.shell.devices.code_label("keys", pygame.KSCAN_A) == "Q"


def test_the_press_that_leaves_a_menu_is_not_a_jump_but_a_held_direction_counts(game):
    game.tap("escape")
    game.key("right", True)
    game.key("space", True)
    game.frame()
    assert buttons(game, 2) == [RIGHT, RIGHT]


def test_a_direction_let_go_in_a_menu_answers_at_once_afterwards(game):
    game.key("right", True)
    game.wait(1)
    game.tap("escape")
    game.key("right", False)
    game.tap("escape")
    game.key("right", True)
    assert buttons(game) == [RIGHT]


def test_a_jump_pressed_after_the_finish_does_not_open_the_next_try(game):
    game.key("right", True)
    while not game.run.finished:
        game.wait(6)
    game.tap("space", "r")
    assert buttons(game) == [RIGHT] and game.run.hero.grounded


def test_losing_focus_lets_go_of_the_keys(game):
    game.shell.change_options(pause_on_lost_focus=False)
    game.key("right", True)
    game.wait(1)
    game.send(pygame.WINDOWFOCUSLOST)
    assert buttons(game) == [0]


def test_a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge(game):
    held = []
    for value in (0.2, 0.4, 0.3, 0.2, -1.0):
        tilt(game, 0, value)
        held += buttons(game)
    assert held == [0, RIGHT, RIGHT, 0, LEFT]


def test_a_stick_that_sags_in_a_run_is_not_down(game):
    tilt(game, 0, 0.85)
    tilt(game, 1, 0.5)
    assert buttons(game) == [RIGHT]
    tilt(game, 1, 0.7)
    assert buttons(game) == [RIGHT | DOWN]


def test_unplugging_a_pad_pauses_and_lets_go_of_its_buttons(game):
    game.send(pygame.JOYBUTTONDOWN, instance_id=3, button=gamepad.PAD_RIGHT)
    assert buttons(game) == [RIGHT]
    game.send(pygame.JOYDEVICEREMOVED, instance_id=3)
    game.frame()
    assert game.screen == "pause"
    game.tap("return")
    assert buttons(game) == [0]


def test_touch_buttons_are_held_together_and_hide_in_menus(game):
    game.host.touched = RIGHT | JUMP | DASH
    assert buttons(game) == [RIGHT | JUMP | DASH] and game.host.shown_buttons
    game.host.touched = TOUCH_PAUSE
    game.wait(12)
    assert game.screen == "pause" and not game.host.shown_buttons


def test_a_sign_names_the_buttons_of_the_device_in_use(game):
    def words():
        return with_buttons("{move} {jump} {dash} {other}", game.shell.devices).replace("\x01", "")

    assert words() == "←→ Space X {other}"
    game.pad(gamepad.A)
    assert words() == "←→ A X {other}"
    game.click((5, 200), touch=True)
    assert words() == "←→ Jump Dash {other}"


def test_a_held_direction_repeats_in_a_menu():
    game = Game()
    game.choose("Options")
    game.key("left", True)
    game.wait(12)
    assert game.shell.saves.options.music == 60
    game.wait(60)
    assert game.shell.saves.options.music == 0

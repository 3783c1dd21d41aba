"""Touch alone, and a gamepad alone."""

import itertools

import pygame
import pytest

from platformer.draft.forms import Block
from tests.workshop.helpers import FLAT, PHONE, UPRIGHT_PHONE, Author

A, B, X, Y, LB, RB, LT, RT, BACK, START = range(10)
UP, DOWN, LEFT, RIGHT = range(12, 16)
WIDE = FLAT + "#" * 100


@pytest.mark.parametrize("touch", [PHONE, UPRIGHT_PHONE])
def test_every_button_is_a_fingertip_wide_on_the_screen_and_clear_of_the_others(touch):
    author = Author(touch=touch)

    def check():
        screen = author.shell.screen
        rects = [tile.rect for tile in getattr(screen, "toolbar", screen).board.tiles]
        assert all(min(rect.size) >= touch.fingertip and rect.left >= 0 and rect.right <= 480 for rect in rects)
        assert not any(one.colliderect(other) for one, other in itertools.combinations(rects, 2))

    author.push("palette", "Things")
    check()
    author.push("Lift")
    author.drag((8, 10))
    author.take("Things", "Lantern")
    author.drag((14, 5))
    author.push("select")
    author.drag((8, 10))
    author.wait(36)
    assert {"tune", "stop", "copy", "delete", "warning", "test", "here", "undo"} <= author.editor.status()[
        "tiles"
    ].keys()
    check()


def test_two_fingers_pan_and_pinch_and_paint_nothing():
    author = Author(WIDE, touch=PHONE)
    before, camera = author.bench.draft, author.bench.camera
    author.finger("down", (300, 100), 1)
    author.frame()
    author.finger("down", (360, 100), 2)
    for step in range(1, 11):
        author.finger("motion", (300 - 10 * step, 100), 1)
        author.finger("motion", (360 - 10 * step, 100), 2)
    author.frame()
    assert (camera.corner[0], camera.zoom) == (100, 1)
    author.finger("motion", (320, 100), 2)
    author.finger("up", (320, 100), 2)
    author.finger("motion", (150, 120), 1)
    author.finger("up", (150, 120), 1)
    author.frame()
    assert camera.zoom == 2 and author.bench.draft == before and not author.bench.can_undo


def test_a_finger_may_miss_a_small_thing_by_half_its_width():
    author = Author(touch=PHONE)
    author.push("Moth")
    author.drag((15, 7))
    author.push("select")
    author.drag((16, 7), (18, 7))
    assert author.placed("moth") == [(Block(17, 7), "")]


def steps(author, *buttons):
    for button in buttons:
        author.pad(button)
        author.frame()


def test_a_gamepad_paints_places_adjusts_names_and_tests():
    author = Author()
    x, y = author.editor.hand.cell
    author.send(pygame.JOYBUTTONDOWN, instance_id=0, button=A)
    steps(author, RIGHT, RIGHT)
    author.send(pygame.JOYBUTTONUP, instance_id=0, button=A)
    steps(author, LEFT, X)
    assert author.bench.draft.rows[y][x : x + 4] == "#.#."
    steps(author, LT)
    assert author.bench.draft.rows[y][x : x + 4] == "###."
    steps(author, Y, RB, RIGHT, RIGHT, A, UP, UP, A, B, A, RIGHT, B)
    assert author.placed("crumble") == [(Block(x + 1, y - 2), "delay=0.6")]
    steps(author, B, UP, UP)
    while author.editor.status()["chosen"] != "menu":
        steps(author, LEFT)
    steps(author, A, A, RIGHT, A, LEFT, A, Y, RIGHT, A, X, A, START, B)
    assert author.bench.level().title == "Ba b"
    steps(author, BACK)
    assert author.screen == "trial" and author.host.status["x"] == (x + 1.5) * 16
    steps(author, START)
    assert author.screen == "workshop" and author.editor.hand.cell == (x + 1, y - 2)

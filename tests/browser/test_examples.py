"""The template and each example, built and then won with real keys."""

import pytest

from platformer import DOWN, JUMP, LEFT, RIGHT, UP
from platformer.controller.buttons import own_button
from platformer.tools.project import open_project
from platformer.tools.web.site import build_site
from tests.browser.helpers import playing
from tests.examples.helpers import SCRIPTS, route

KEYS = {LEFT: "ArrowLeft", RIGHT: "ArrowRight", UP: "ArrowUp", DOWN: "ArrowDown", JUMP: "Space", own_button(0): "x"}


@pytest.mark.parametrize("name", SCRIPTS)
def test_its_first_level_is_won_as_on_the_desktop(visit, runtime, name):
    project = open_project([SCRIPTS[name]])
    level = next(iter(project.levels))
    game, held, replay = playing(visit, build_site(project.catalogue(), runtime, project), level=level), 0, route(level)
    for buttons, ticks in replay.script:
        for button, key in KEYS.items():
            if (buttons ^ held) & button:
                (game.page.keyboard.down if buttons & button else game.page.keyboard.up)(key)
        held = buttons
        status = game.advance(ticks)
    assert (status["finished"], status["digest"]) == (True, replay.digest) and not game.errors

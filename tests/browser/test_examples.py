"""The template and each example, built and then played with real keys."""

import pytest

from platformer import DOWN, JUMP, LEFT, RIGHT, UP
from platformer.controller.buttons import own_button
from platformer.tools.project import open_project
from platformer.tools.web import bytecode
from platformer.tools.web.site import build_site
from tests.browser.helpers import playing
from tests.examples.helpers import SCRIPTS, route

THROW = own_button(0)
KEYS = {LEFT: "ArrowLeft", RIGHT: "ArrowRight", UP: "ArrowUp", DOWN: "ArrowDown", JUMP: "Space", THROW: "x"}
OPENINGS = {
    "template": [(RIGHT, 108), (RIGHT | JUMP, 16), (RIGHT, 4), (RIGHT | JUMP, 24)],
    "fennec": [(RIGHT, 84), (RIGHT | THROW, 4), (RIGHT, 80)],  # Without the stone, the scarab sends the fox back.
}
"""The other two are short enough to be played until they are won."""


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_plays_as_on_the_desktop(visit, runtime, name, monkeypatch):
    monkeypatch.setattr(bytecode, "NODE", "no-node")  # For one visit, compiling beforehand takes longer than it saves.
    project = open_project([SCRIPTS[name]])
    level, path = next(iter(project.levels.items()))
    game, held = playing(visit, build_site(project.catalogue(), runtime, project), level=level), 0
    run = project.game.start(project.level(path))
    for buttons, ticks in OPENINGS.get(name) or route(level).script:
        for button, key in KEYS.items():
            if (buttons ^ held) & button:
                (game.page.keyboard.down if buttons & button else game.page.keyboard.up)(key)
        held = buttons
        game.advance(ticks // 4, hertz=15)
        status = game.advance(ticks % 4)
        for _ in range(ticks):
            run.step(buttons)
        assert (status["tick"], status["x"], status["y"]) == (run.tick, run.hero.x, run.hero.y)
    assert not game.errors and run.hero.x > run.level.spawn[0] + 200
    assert name in OPENINGS or (status["finished"], status["digest"]) == (True, run.digest())

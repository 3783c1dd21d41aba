"""The tutorial is followed as it is printed, and the reference names all that there is."""

import importlib
import re
import shlex
from dataclasses import fields
from pathlib import Path

import pygame
import pytest

import platformer
from platformer import DOWN, JUMP, RIGHT, Game, Level, Thing
from platformer.app import style
from platformer.controller.buttons import own_button
from platformer.game.ready import EVENTS, READY_THINGS
from platformer.game.thing_classes import describe
from platformer.level.level import Placement
from platformer.tools.project import open_project
from tests.cli.helpers import edit
from tests.examples.helpers import ROOT
from tests.web.helpers import wickhill

TUTORIAL, REFERENCE = ((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("tutorial.md", "games.md"))
SLOW = ("play", "web", "build", "publish", "package")
"""Their words are only parsed here; the commands have tests of their own."""


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL)


def work_in_tiled():
    """A short garden with a grub in it, and a nest soon after."""
    text = Path("levels/meadow.tmx").read_text(encoding="utf-8")
    text = re.sub(
        r'(name="Things">).*?(<object [^>]*"spawn".*?</object>).*?(</objectgroup>)', r"\1\2\3", text, flags=re.S
    )
    added = '<object id="900" type="grub" x="150" y="256"/><object id="901" type="exit" x="190" y="256"/>'
    Path("levels/garden.tmx").write_text(text.replace('name="Things">', f'name="Things">{added}'), encoding="utf-8")


def type_command(words, monkeypatch):
    if words[0] == "cd":
        monkeypatch.chdir(words[1])
        work_in_tiled()
        return
    with monkeypatch.context() as patch:
        if words[1] in SLOW or words[1:] == ["check", "game.py"]:
            patch.setattr(importlib.import_module(f"platformer.cli.{words[1]}"), "run", lambda _: 0)
        assert wickhill(*words[1:]) == 0


def test_the_tutorial_makes_the_game_that_it_promises(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, code in blocks(TUTORIAL):
        lines = code.splitlines(keepends=True)
        if language == "sh":
            for line in lines:
                type_command(shlex.split(line), monkeypatch)
        elif language == "diff":
            edit(Path("game.py"), *("".join(line[1:] for line in lines if line[0] != other) for other in "+-"))
        else:
            edit(Path("game.py"), "game = Game(", f"{code}\n\ngame = Game(")

    project = open_project(["game.py"])
    assert project.game.title == "Grub Hunt" and project.catalogue().entries[0].route_ticks
    assert '"grub"' in Path("wickhill.tiled-project").read_text(encoding="utf-8")

    def events_of(*script):
        run = project.game.start(project.level(project.levels["garden"]))
        return {event for buttons, ticks in script for _ in range(ticks) for event in run.step(buttons) or run.events}

    assert "hurt" in events_of((RIGHT, 60))
    assert "hit" in events_of((0, 20), (own_button(0), 30))
    assert "thud" in events_of((JUMP, 15), (DOWN, 15))


@pytest.mark.parametrize("code", [code for _, code in blocks(REFERENCE)])
def test_an_example_of_the_reference_runs(code):
    names = {}
    exec(code, names)
    frog = names.get("Frog")
    game = names.get("game") or Game("Try", things=[frog] if frog else [], sounds=names.get("sounds", {}))
    placed = tuple(Placement(thing.kind, (-8, -16, 8, 0), {}) for thing in game.things)
    floor = (platformer.Shape.box(-99, 0, 198, 16),)
    run = game.start(Level("one", (-99, -99, 99, 99), (0, 0), shapes=floor, things=placed))
    run.step(0)
    if "Coin" in names:
        assert run.state.score == 10
    assert run.finished == ("Rules" in names) and ("hurt" in run.events) == bool(frog)


def test_the_hud_of_the_reference_draws_a_heart_for_each_life(tmp_path):
    (tmp_path / "art").mkdir()
    heart, picture, names = pygame.Surface((8, 8)), pygame.Surface((99, 99)), {}
    heart.fill("red")
    pygame.image.save(heart, tmp_path / "art/heart.png")
    exec(next(code for _, code in blocks(REFERENCE) if "def hud" in code), names)
    game = Game("Try", state={"lives": 3})
    game.folder = tmp_path
    style.use(game)
    names["hud"](game.start(Level("one", (0, 0, 99, 99), (0, 0))), picture)
    assert pygame.mask.from_threshold(picture, "red", (1, 1, 1)).count() == 3 * 64


def test_every_public_name_is_in_the_reference():
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", REFERENCE))))
    names = [*platformer.__all__, *EVENTS, *(field.name for field in fields(Game) if field.init)]
    names += [name for name in vars(Thing) if not name.startswith("_")]
    assert [name for name in names if name not in quoted] == []


@pytest.mark.parametrize("thing", READY_THINGS)
def test_a_ready_thing_is_listed_with_its_properties(thing):
    (row,) = re.findall(rf"^\| `{thing.__name__}` \| `{thing.kind}` \|.*", REFERENCE, re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", row.split("|")[4])) == set(describe(thing).defaults)

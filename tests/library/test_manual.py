"""The manual's code runs as it is printed, and its table of Tuning is whole and true."""

import json
import re
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

from platformer import Tuning
from platformer.controller.character import EVENTS, STATES

DOCS = Path(__file__).parents[2] / "docs"


def example(page, word):
    """The first piece of code on the page that has this word in it."""
    pieces = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    return next(code for code in pieces if word in code)


# Plays the tutorial through pygame's own event queue, on a clock that does not wait.
PLAYER = """
import pygame, runpy
keys = {2: (pygame.KEYDOWN, pygame.K_RIGHT), 30: (pygame.KEYDOWN, pygame.K_SPACE), 60: (pygame.QUIT, 0)}
gold = []
def flip():
    mask = pygame.mask.from_threshold(pygame.display.get_surface(), "gold", (1, 1, 1))
    gold.append(mask.centroid())
    if len(gold) in keys:
        pygame.event.post(pygame.event.Event(keys[len(gold)][0], key=keys[len(gold)][1]))
class Clock:
    def tick(self, rate): return 17
pygame.display.flip, pygame.Clock = flip, Clock
try:
    runpy.run_path("game.py")
finally:
    print(gold[-1][0] - gold[0][0], gold[0][1] - min(y for x, y in gold))
"""


def python(code, folder):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_the_tutorial_runs_and_jumps(tmp_path):
    (tmp_path / "game.py").write_text(example("library.md", "boing"), encoding="utf-8")
    sound, ran, rose = python(PLAYER, tmp_path)
    assert (sound, int(ran) > 100, int(rose) > 100) == ("boing", True, True)


@pytest.mark.parametrize(
    ("page", "word", "printed"),
    [
        ("library.md", "Body(", "True -1"),
        ("library.md", "came_down_on", "0 30.0 grass"),
        ("library.md", "switch(", "False True"),
        ("moves.md", "class Glide", "glide 60"),
        ("moves.md", "class Pound", "('land', 'thud')"),
    ],
)
def test_an_example_prints_what_it_should(page, word, printed, capsys):
    exec(example(page, word), {})
    assert capsys.readouterr().out.splitlines()[-1] == printed


def test_every_state_and_event_is_in_the_manual():
    text = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("library.md", "moves.md"))
    assert [name for name in (*STATES, *EVENTS) if f"`{name}`" not in text] == []


def test_importing_the_library_does_not_import_pygame_or_numpy(tmp_path):
    assert python("import platformer, sys; print(*{'pygame', 'numpy'} & set(sys.modules))", tmp_path) == []


def test_every_field_of_tuning_is_listed_with_its_default():
    rows = re.findall(r"^\| `(\w+)` \| [^|]+ \| (\S+) \|", (DOCS / "tuning.md").read_text(encoding="utf-8"), re.M)
    assert {name: json.loads(default) for name, default in rows} == asdict(Tuning())

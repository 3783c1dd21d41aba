"""The manual's links, pictures and paths lead somewhere, its commands suit any system, and its examples run."""

import re
from importlib.util import find_spec
from pathlib import Path

import pygame
import pytest

from platformer import Level, Shape
from platformer.cli.main import COMMANDS
from platformer.game.replay import Replay
from platformer.level.level import Placement
from platformer.tools.film import Film

ROOT = Path(__file__).parents[1]
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", *DOCS]
every_page = pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
CODE = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(page):
    return page.read_text(encoding="utf-8")


def prose_of(page):
    return CODE.sub("", text_of(page))


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page)) if "://" not in link]


@every_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    def leads_somewhere(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors_of(target))

    assert [link for link in links_of(page) if not leads_somewhere(link)] == []


def test_the_readme_lists_every_page():
    listed = text_of(ROOT / "README.md").partition("\n## Manual\n")[2]
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in listed] == []


def test_the_readme_repeats_only_figures_that_have_a_method():
    table = text_of(ROOT / "README.md").partition("\n## Figures\n")[2].partition("\n## ")[0]
    figures = re.findall(r"\| (\d[^|]*) \|$", table, re.MULTILINE)
    assert figures
    assert [figure for figure in figures if figure not in text_of(ROOT / "docs/performance.md")] == []


def test_every_picture_is_shown():
    shown = {Path(link).name for page in PAGES for link in links_of(page)}
    assert [path.name for path in (ROOT / "docs/images").iterdir() if path.name not in shown] == []


def test_every_command_is_described():
    quoted = " ".join(re.findall(r"^\| (`.*?) \| ", text_of(ROOT / "docs/commands.md"), re.MULTILINE))
    assert [name for name in COMMANDS if not re.search(rf"`{name}\b", quoted)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_paths_and_modules_that_it_names_exist(page):
    text = text_of(page)
    paths = re.findall(r"[` ]((?:platformer|tests|benchmarks|examples|assets|web)/[\w./-]*[\w/])(?=[`\s])", text)
    assert [path for path in paths if not (ROOT / path).exists() and not re.search("[A-Z]{4}", path)] == []
    assert [name for name in re.findall(r"python -m (platformer[\w.]*\w)", text) if not find_spec(name)] == []


@every_page
def test_no_commands_are_joined_in_a_way_that_windows_powershell_refuses(page):
    assert "&&" not in CODE.sub(lambda code: code[2] if code[1] != "text" else "", text_of(page))


def run_example(page, word):
    names = {}
    exec(next(code for language, code in CODE.findall(text_of(page)) if language == "python" and word in code), names)
    return names


def small_level(*things):
    return Level("one", (0, 0, 480, 270), (40, 200), shapes=(Shape.box(0, 200, 480, 70),), things=things)


def test_the_readmes_game_scores():
    game = run_example(ROOT / "README.md", "class Lantern")["game"]
    run = game.start(small_level(*(Placement(kind, (32, 184, 48, 200), {}) for kind in ("lantern", "moth"))))
    run.step(0)
    assert run.state.score == 60


def test_the_librarys_camera_keeps_up(capsys):
    run_example(ROOT / "docs/library.md", "camera.follow")
    assert capsys.readouterr().out.splitlines()[-1] == "True 270"


def test_a_view_of_ones_own_draws_its_fog():
    def brightness(game):
        film = Film(game, small_level(), Replay.of(game.start(small_level()), [0], "one"))
        return sum(pygame.transform.average_color(film.picture(hud=False))[:3])

    names = run_example(ROOT / "docs/drawing.md", "class Foggy")
    assert brightness(names["game"]) > brightness(names["Game"]("Clear")) + 80

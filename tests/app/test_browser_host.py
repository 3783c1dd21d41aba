import json
from dataclasses import replace

import pytest

from platformer.app.browser import play_in_page
from platformer.controller.buttons import RIGHT
from platformer.game.code import Code
from platformer.game.replay import Replay
from platformer.lamplighter import WICKHILL
from tests.app.helpers import street, streets


class Page:
    """What `window.wickhill` offers Python."""

    def __init__(self, query, fragment=""):
        self.fragment = fragment
        self.query = lambda: query
        self.values, self.calls, self.status = {}, [], None
        self.was_hidden = self.touched = 0
        self.canFullscreen = lambda: 0
        self.hidden, self.touchButtons = lambda: self.was_hidden, lambda: self.touched
        self.load = lambda key: self.values.get(key, "")
        self.ready = lambda: self.calls.append("ready")
        self.showTouchButtons = self.calls.append
        self.hasNews = lambda: bool(self.was_hidden or self.fragment)
        self.storageLasts, self.touchLayout = lambda: 1, lambda: ""
        self.takeWheel = self.nameTouchButtons = lambda _: None
        self.remove = self.values.pop

    def newFragment(self):
        fragment, self.fragment = self.fragment, ""
        return fragment

    def store(self, key, text):
        assert (key + text).isascii()
        self.values[key] = text
        return 1

    def report(self, text):
        self.status = json.loads(text)


@pytest.fixture
def frames(monkeypatch):
    """Starts the game in a page, and returns a function that runs frames of a tenth of a second."""
    clock = [0.0]
    monkeypatch.setattr("platformer.app.browser.BrowserHost.now", lambda host: clock[0])

    def start(page, catalogue):
        loop = play_in_page(page, catalogue)

        def run(count):
            for _ in range(count):
                clock[0] += 0.1
                loop.send(None)

        return run

    return start


def test_the_page_is_told_once_that_the_game_is_ready_and_is_not_probed_unasked(frames):
    page = Page("")
    frames(page, streets())(3)
    assert page.calls == [0, "ready"] and page.status is None


def test_a_level_named_in_the_query_is_played_by_touch_and_saved_in_ascii(frames):
    catalogue = streets()
    page = Page("?level=rue+%C3%A9troite&probe=1")
    page.touched = RIGHT
    frames(page, replace(catalogue, entries=(replace(catalogue.entries[0], name="rue étroite"),)))(30)
    assert (page.status["level"], page.status["medal"]) == ("rue étroite", "gold")
    assert set(page.values) == {"wickhill.save", "wickhill.backup", "wickhill.ghost.rue%20%C3%A9troite"}


def test_watch_plays_the_route_to_its_digest(frames):
    run = WICKHILL.start(street())
    while not run.finished:
        run.step(RIGHT)
    route = Replay.of(run, [RIGHT] * run.tick, "street-2")
    page = Page("?watch=street-2&probe=1")
    frames(page, replace(streets(), load_route=lambda name: route))(30)
    assert (page.status["finished"], page.status["digest"]) == (True, route.digest)


@pytest.mark.parametrize(
    ("query", "screen"), [("watch=street-1", "play"), ("watch=nowhere", "title"), ("watch=&%&=", "title")]
)
def test_a_query_that_cannot_be_met_still_starts_the_game(frames, query, screen):
    page = Page(f"?probe=1&{query}")
    frames(page, streets())(2)
    assert page.status["screen"] == screen


def test_a_hidden_tab_pauses(frames):
    page = Page("?level=street-1&probe=1")
    run = frames(page, streets())
    run(2)
    page.was_hidden = 1
    run(1)
    assert page.status["screen"] == "pause" and page.calls[-1] == 0


CODE = Code(level="street-2", script=((RIGHT, 200),)).dumps()


@pytest.mark.parametrize(
    ("query", "fragment", "screen"),
    [
        ("", f"#{CODE}", "card"),
        ("level=shared", f"#{CODE}", "play"),
        ("watch=shared", f"#{CODE}", "play"),
        ("level=shared", f"#{CODE[:20]}", "title"),
        ("level=shared", "", "title"),
        ("", "#about", "title"),
    ],
)
def test_a_code_in_the_address_shows_its_card_or_starts_at_once(frames, query, fragment, screen):
    page, seen = Page(f"?probe=1&{query}", fragment), set()
    run = frames(page, streets())
    for _ in range(60):
        run(1)
        seen.add(page.status["screen"])
    assert screen in seen and ("play" in seen) == (screen == "play")
    assert page.status.get("finished", False) == (query == "watch=shared")


def test_a_fragment_that_changes_shows_its_card(frames):
    page = Page("?probe=1")
    run = frames(page, streets())
    run(2)
    page.fragment = f"#{CODE}"
    run(2)
    assert page.status["screen"] == "card"

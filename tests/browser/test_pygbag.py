"""The page for pygbag's runtime, against a stand-in for its CDN."""

from pathlib import Path

import pytest

from platformer.tools.library import campaign
from platformer.tools.web.files import read_folder
from platformer.tools.web.site import build_site
from tests.browser.helpers import serving
from tests.web.helpers import pygbag_in_a_checkout


@pytest.fixture
def cdn(runtime, monkeypatch):
    stand_in = Path(__file__).with_name("pygbag_stand_in.js").read_bytes().replace(b"WHEEL", runtime.wheel.encode())
    with serving(read_folder(runtime.folder) | {"pythons.js": stand_in}, cross_origin=True) as server:
        monkeypatch.setenv("WICKHILL_PYGBAG_CDN", server.address)
        yield server


def runs_right(game):
    assert game.load().state == "running", game.text
    start = game.status["x"]
    game.page.keyboard.down("ArrowRight")
    game.until(f"wickhill.status.x > {start + 8}")


def test_a_build_for_the_cdn_plays_and_hides_its_query_from_pygbag(visit, street_catalogue, cdn):
    game = visit(build_site(street_catalogue, None), "?level=street&probe=1&evil.py")
    runs_right(game)
    assert game.frame.evaluate("[queryAtStart, location.search]") == ["", "?level=street&probe=1&evil.py"]

    game.frame.evaluate("setTimeout(() => { throw new Error('an extension broke') })")
    game.until(f"wickhill.status.tick > {game.status['tick'] + 5}")
    assert game.state == "running"
    game.frame.evaluate("failInRuntime()")
    game.frame.wait_for_selector("#retry")
    assert "the interpreter broke" in game.text


def test_what_plain_pygbag_packs_in_a_checkout_plays(visit, cdn, tmp_path):
    site = read_folder(pygbag_in_a_checkout(tmp_path / "wickhill", cdn.address))
    runs_right(visit(site, f"?level={campaign().entries[0].name}&probe=1"))


def test_a_cdn_that_has_lost_its_files_is_shown_on_the_page(visit, street_catalogue, cdn):
    cdn.site = {}
    game = visit(build_site(street_catalogue, None)).load()
    assert game.state == "error" and "pythons.js" in game.text and game.frame.is_visible("#retry")

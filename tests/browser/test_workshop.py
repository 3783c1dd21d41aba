"""A level is made with each device alone, and is on the shelf after a reload."""

import json

import pytest

from platformer.draft import parse_draft
from tests.browser.author import MouseAuthor, PadAuthor, TouchAuthor


@pytest.mark.parametrize("kind", [MouseAuthor, TouchAuthor, PadAuthor])
def test_a_level_is_made_tested_and_found_again(visit, street, street_catalogue, kind):
    author = kind(visit, street)
    author.load()
    author.push("Workshop")
    author.drag((14, 11), (16, 11))
    author.push("Lantern")
    author.drag((15, 9))
    author.push("menu", "Title")
    author.write("Bad")
    author.push("Back", "test")
    assert author.tab.advance(2)["screen"] == "trial"

    author.load()
    author.push("Workshop")
    assert author.tab.status["screen"] == "shelf" and "1 Bad" in author.tab.status["tiles"]
    stored = author.tab.frame.evaluate("key => localStorage[key]", f"{street_catalogue.save_key}.shelf.1")
    draft = parse_draft(json.loads(stored)["draft"], "the shelf")
    assert draft.rows[11][13:18] == ".###." and "at 15,10: lantern" in draft.header.lines
    assert not author.tab.errors

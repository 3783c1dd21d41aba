"""The shelf of the second release still opens, whole. See README.md in this folder."""

import json
from pathlib import Path

from platformer.app.desktop.files import FolderStorage
from platformer.draft import geometry_of, parse_draft
from platformer.game.code import Code
from platformer.game.replay import content_hash
from platformer.game.shelf import Shelf
from platformer.lamplighter import WICKHILL
from tests.app.helpers import MemoryStorage
from tests.workshop.helpers import Author

SHELF = Path(__file__).parent / "release-2" / "shelf"


def facts_of(shelved):
    level = geometry_of(parse_draft(shelved.draft, "the shelf"), WICKHILL.vocabulary, "shelved")
    received = bool(shelved.code) and Code.loads(shelved.code).draft == shelved.draft
    run = sum(ticks for _, ticks in shelved.run)
    return {"title": level.title, "hash": content_hash(level), "received": received, "run": run}


def test_every_level_is_read_as_it_was():
    levels = Shelf(FolderStorage(SHELF), "wickhill").levels()
    assert {str(level.place): facts_of(level) for level in levels} == json.loads((SHELF / "facts.json").read_bytes())


def test_a_finished_level_can_still_be_shared():
    storage = MemoryStorage()
    storage.values = {file.stem: file.read_bytes() for file in SHELF.glob("wickhill.*")}
    author = Author("", storage)
    author.push("1 Flat", "Edit")
    assert author.bench.is_proven()

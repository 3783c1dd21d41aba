"""Testing, sharing, the shelf and files."""

import subprocess
import sys
from dataclasses import replace

import pytest

from platformer.draft import read_draft
from platformer.draft.sharing import draft_in
from platformer.files import write_file
from platformer.game.lint import lint
from platformer.game.shelf import Shelf
from platformer.lamplighter import WICKHILL
from platformer.workshop.bench import Bench
from platformer.workshop.editor import EditorScreen
from platformer.workshop.keeping import FileKeeper
from tests.app.helpers import MemoryStorage, streets
from tests.workshop.helpers import FLAT, Author


def test_the_workshop_is_not_imported_until_it_is_opened():
    program = (
        "import sys; from tests.app.helpers import Game; game = Game(); game.row('Workshop');"
        "assert not [name for name in sys.modules if 'workshop' in name]"
    )
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)


def test_a_new_author_gets_a_finished_level_and_hints_and_later_the_shelf():
    author = Author("")
    assert author.screen == "workshop" and "paint" in author.editor._caption()
    assert not lint(WICKHILL, author.bench.level())
    author.drag((8, 12))
    again = Author("", author.host.storage)
    assert again.screen == "shelf"
    again.push("New")
    again.drag((8, 12))
    assert not again.editor._caption()
    again.push("menu", "Leave", "1 My level", "Edit")
    assert again.bench.draft == author.bench.draft and len(again.shelved) == 2


def test_a_test_comes_back_to_the_same_place_with_a_trail_and_leaves_no_record():
    author = Author(FLAT + "#" * 60)
    author.bench.camera.pan(40, 0)
    corner, saved = author.bench.camera.corner, author.shell.saves.progress.tally()
    author.hover(author.point((6, 10)))
    author.tap("t")
    assert (author.screen, author.host.status["x"], author.host.status["y"]) == ("trial", 104, 208)
    author.run_right()
    assert author.screen == "workshop" and author.bench.camera.corner == corner and len(author.bench.trail) > 5
    assert not author.bench.is_proven() and author.shell.saves.progress.tally() == saved


def test_a_level_is_shared_once_it_is_finished_unassisted_and_until_it_plays_differently(monkeypatch):
    author, codes = Author(), []
    monkeypatch.setattr(author.shell, "open", lambda name, code: codes.append((name, code)))
    author.shell.change_options(extra_jump=True)
    author.push("share", "Play it")
    author.run_right()
    assert not author.bench.is_proven()
    author.shell.change_options(extra_jump=False)
    author.push("test")
    author.run_right()
    author.push("menu", "Reshuffle", "Share")
    ((name, code),) = codes
    assert name == "share" and draft_in(code, WICKHILL) == author.bench.draft
    assert code.replay(WICKHILL, author.bench.level()).ticks == author.bench.proof.ticks

    for edit in (lambda: author.drag((20, 5)), lambda: author.push("menu", "Moves", "Dash", "Back", "Back")):
        edit()
        author.push("share")
        assert author.screen == "finish_first"
        author.push("Back", "undo")
    later = Author("", author.host.storage)
    later.push("1 Flat", "Edit")
    assert later.bench.is_proven()


def test_a_run_that_no_longer_finishes_gives_way_to_a_slower_one():
    author = Author()
    author.bench.prove(((0, 5),))
    author.push("share")
    assert "does not finish" in author.notices[0]
    author.push("share", "Play it")
    author.run_right()
    assert author.bench.is_proven() and author.bench.proof.ticks > 5


def test_a_failed_save_is_said_at_once_and_tried_again():
    storage = MemoryStorage(room=0)
    author = Author(storage=storage)
    author.shell.notices.add("Something else")
    author.drag((5, 8))
    assert "could not be saved" in author.notices[0] and not author.bench.is_saved
    author.push("menu", "Leave")
    assert author.screen == "confirm"
    author.push("Cancel", "Back")
    storage.room = None
    author.wait(48)
    assert [level.draft for level in author.shelved] == [author.bench.draft.text()]


def test_two_windows_on_one_level_lose_nothing():
    one = Author()
    one.drag((5, 8))
    other = Author("", one.host.storage)
    other.push("1 Flat", "Edit")
    one.drag((6, 8))
    other.drag((9, 8))
    assert {level.draft for level in one.shelved} == {one.bench.draft.text(), other.bench.draft.text()}
    assert "Both versions" in other.notices[0]


class Desk:
    text = ""

    def copy(self, text):
        self.text = text

    def paste(self):
        return self.text


def test_what_is_exported_is_imported_even_unfinished_and_a_bad_text_is_refused():
    author = Author("district: frost\n---\n..<..\n#####")
    author.host.desk = desk = Desk()
    author.push("test")
    assert author.screen == "workshop"
    text = author.bench.draft.text()
    author.push("menu", "Export", "Copy", "Back", "Leave", "Import", "Paste")
    assert [level.draft for level in author.shelved] == [text]
    author.push("menu", "Leave", "Import")
    for desk.text, words in ((FLAT + "?", "line 21"), (FLAT + "#" * 300, "256 columns"), ("Wkh1abc", "cut short")):
        author.push("Paste")
        assert words in author.notices[-1] and len(author.shelved) == 1


def test_a_received_level_opens_as_a_copy_and_a_damaged_one_can_be_exported():
    storage = MemoryStorage()
    Shelf(storage, "wickhill").receive(FLAT, "its code")
    storage.values["wickhill.shelf.2"] = b"what is left"
    author = Author("", storage)
    author.host.desk = desk = Desk()
    author.wait(12)
    author.push("2 Damaged", "Export", "Copy", "Back", "Delete", "Delete", "1 Flat", "Open a copy")
    author.drag((5, 8))
    assert desk.text == "what is left" and [level.code for level in author.shelved] == ["", "its code"]


def test_those_of_the_games_levels_that_have_a_draft_open_as_a_copy(tmp_path):
    game, storage = replace(WICKHILL, icons=str(WICKHILL.folder / WICKHILL.icons), music="", sounds={}), MemoryStorage()
    game.folder = tmp_path
    write_file(tmp_path / "drafts" / "street-2.txt", FLAT)
    Shelf(storage, "wickhill").receive(FLAT, "its code")
    author = Author("", storage, catalogue=replace(streets(), game=game))
    author.push("Remix")
    assert author.host.status["tiles"].keys() == {"Street 2", "Back"}
    author.push("Street 2")
    author.drag((5, 8))
    assert len(author.shelved) == 2 and (tmp_path / "drafts" / "street-2.txt").read_text() == FLAT


def editing(path):
    def first(shell):
        shell.show(EditorScreen(shell, Bench(shell, read_draft(path), FileKeeper(path)), shell.close))

    return Author(first=first)


@pytest.fixture
def lane(tmp_path):
    (path := tmp_path / "lane.txt").write_bytes(("# A note\n" + FLAT).replace("\n", "\r\n").encode())
    return path


def test_a_file_is_untouched_until_an_edit_and_keeps_its_comments_and_line_ends(lane):
    before, author = lane.read_bytes(), editing(lane)
    author.wait(48)
    assert lane.read_bytes() == before
    author.drag((5, 8))
    assert read_draft(lane) == author.bench.draft and lane.read_bytes().startswith(b"# A note\r\n")


def test_another_programs_save_is_taken_in_and_never_written_over(lane):
    author = editing(lane)
    lane.write_text(FLAT.replace("Flat", "Theirs"))
    author.wait(48)
    assert author.bench.level().title == "Theirs" and author.bench.can_undo
    lane.write_text(broken := FLAT + "?")
    author.wait(48)
    assert "line 21" in author.notices[0]
    author.drag((5, 8))
    assert lane.read_text() == broken and read_draft(lane.with_name("lane-2.txt")) == author.bench.draft

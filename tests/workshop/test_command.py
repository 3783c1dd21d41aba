"""`wickhill edit`."""

import pytest

from platformer.cli import edit
from platformer.cli.main import main
from platformer.draft import read_draft
from platformer.workshop.keeping import FileKeeper
from tests.workshop.helpers import Author


@pytest.mark.parametrize(
    ("name", "text", "words"), [("a.tmx", "<map/>", "not a draft"), ("notes.txt", "Milk", "line 1")]
)
def test_a_file_that_is_no_draft_is_refused_and_left_alone(tmp_path, capsys, name, text, words):
    (path := tmp_path / name).write_text(text)
    assert main(["edit", str(path)]) == 2 and words in capsys.readouterr().err and path.read_text() == text


def test_a_new_name_begins_from_the_starter_and_the_finder_proves_it(tmp_path, monkeypatch):
    def work(catalogue, first):
        author = Author(first=first)
        author.wait(36)
        assert author.editor.checks.route == "Seeking a route…"
        author.editor.checks._search._process.wait(120)
        author.frame()
        assert author.editor.checks.route.startswith("A route takes") and not author.editor.checks.problems

    monkeypatch.setattr(edit, "open_window", work)
    assert main(["edit", str(tmp_path / "new.txt")]) == 0 and read_draft(tmp_path / "new.txt").width == 60


def test_where_the_finder_gets_stuck_is_marked(tmp_path):
    (path := tmp_path / "shut.txt").write_text("district: meadows\n---\n######\n#.#...\n#P#.E.\n######")
    search = edit.BackgroundCheck(FileKeeper(path))
    search.begin()
    search._process.wait(120)
    text, (left, _, right, bottom) = search.answer()
    search.close()
    assert text.startswith("No route exists") and 16 < (left + right) / 2 < 32 and bottom <= 48

"""A draft as the value that an editor holds."""

import subprocess
import sys

import pytest

from platformer.draft import parse_draft
from platformer.draft.forms import Block
from platformer.errors import InputError

TEXT = "# Mine.\ndistrict:   mills\n\ni: ice grip=0.3\nat 1,0 to 2,1: wind x=5\n---\n...\nP..\n#i#\n"
DRAFT = parse_draft(TEXT, "draft.txt")


def test_it_writes_back_as_it_was_written():
    assert DRAFT.text() == TEXT


def test_each_edit_gives_a_new_draft_that_reads_back_equal():
    edited = (
        DRAFT.painted({(2, 0): "%", (9, 9): "#"})
        .with_setting("title", "Two\nlines")
        .with_setting("tuning.dash", False)
        .with_setting("district", "market")
        .with_placement(Block(0, 0), "key colour=red")
        .with_placement(Block(0, 1, 3), "rain", line=5)
    )
    header = "# Mine.\ndistrict: market\n\ni: ice grip=0.3\nat 0,1 to 2,1: rain\ntitle: Two lines\ntuning.dash: false\n"
    assert edited.text() == header + "at 0,0: key colour=red\n---\n..%\nP..\n#i#\n"
    assert parse_draft(edited.text(), "") == edited != DRAFT
    assert edited.without_line(8).with_setting("title", None).header.lines[-1] == "tuning.dash: false"
    assert DRAFT.text() == TEXT


def test_resizing_moves_and_cuts_the_placements():
    assert DRAFT.resized(Block(-1, 1, 3, 3)).text().endswith("at 2,0: wind x=5\n---\n.P.\n.#i\n...\n")
    assert not DRAFT.resized(Block(0, 0, 1, 3)).header.placements


def test_an_edit_that_could_not_be_read_back_is_refused():
    for edit in (
        lambda: DRAFT.painted({(0, 0): "?"}),
        lambda: DRAFT.with_setting("i", None),
        lambda: DRAFT.with_setting("title", "\x00"),
        lambda: DRAFT.with_placement(Block(3, 0), "moth"),
    ):
        with pytest.raises(InputError):
            edit()


def test_the_palette_follows_the_header():
    palette = {material.character: material.name for material in DRAFT.with_setting("W", "wind").materials()}
    assert (palette["#"], palette["I"], palette["i"], "W" in palette) == ("earth", "ice", "ice grip=0.3", False)


def test_dressing_needs_nothing_that_the_browser_lacks():
    program = (
        "import sys; from platformer.draft import *; import platformer.draft.sharing;"
        "level_of(parse_draft('district: mills\\n---\\nP\\n#', ''), {}, '');"
        "print(*(m for m in sys.modules if m.startswith(('numpy', 'PIL', 'pygame', 'platformer.t', 'platformer.app'))))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.split() == []

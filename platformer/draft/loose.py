"""Lifts a draft's things out of its picture, so that an editor can move each one and set its properties."""

from platformer.draft.alphabet import EMPTY
from platformer.draft.draft import MATERIAL_KINDS, Draft
from platformer.draft.forms import Block, blocks_of, runs_of
from platformer.draft.header import place_text
from platformer.draft.land import Land
from platformer.draft.plan import backgrounds
from platformer.draft.things import marks_of
from platformer.level.vocabulary import Vocabulary


def loosened(draft: Draft, vocabulary: Vocabulary) -> Draft:
    """The same level, with a placement line for every thing and prop, and only materials in its picture."""
    land, header = Land(draft), draft.header
    letters = {letter: entry for letter, entry in header.legend.items() if entry.kind not in MATERIAL_KINDS}
    behind = backgrounds(land)
    lifted = draft.painted({cell: behind.get(cell, EMPTY) for cell in draft.cells(letters)})
    defining = {entry.line for entry in letters.values()}
    lines = [line for number, line in enumerate(header.lines, 1) if number not in defining]
    # Letters come before placements, which decides between two things at one place.
    first = next((index for index, line in enumerate(lines) if line.split()[:1] == ["at"]), len(lines))
    marks = [(mark.block, mark.entry.definition) for mark in marks_of(draft, vocabulary) if mark.letter]
    drained: list[Block] = blocks_of(runs_of(land.water - Land(lifted).water))
    marks += [(block, "water") for block in drained]
    lines[first:first] = [f"{place_text(block)}: {definition}" for block, definition in marks]
    return lifted.with_lines(lines)

"""Drafts in codes. One comes from a stranger, so it is held to limits that a draft in a file is not."""

from itertools import islice, pairwise

from platformer.controller.tuning import Tuning
from platformer.draft.draft import Draft, parse_draft
from platformer.draft.forms import TILE
from platformer.draft.geometry import playable_items
from platformer.draft.land import Land
from platformer.draft.plan import check_props
from platformer.draft.things import Item, items_of, marks_of
from platformer.errors import InputError
from platformer.game.code import Code
from platformer.game.game import Game
from platformer.level.vocabulary import Vocabulary

MAX_WIDTH, MAX_HEIGHT = 256, 128
MAX_THINGS = 1000
"""With movers and props."""
MAX_LINES = 4000
MAX_LINE = 2000
"""Characters in a line of the header."""
MAX_STOPS = 4000
"""On all paths together."""
MAX_COVERED = 8 * MAX_WIDTH * MAX_HEIGHT
"""Cells that all things and placed water cover or pass over, each counted as often as it is."""
MAX_TUNING = 8
"""Times a field's default, for a length, a speed or a factor. A huge body or speed makes every tick slow."""
SHARED = "shared"
"""The name of a level that came in a code."""


def _require(amount: float, limit: float, what: str) -> None:
    if amount > limit:
        raise InputError(f"the level is past the limit of {limit:,.10g} {what} for a code")


def _covered(item: Item) -> float:
    """With the box round each leg of its path."""
    _, _, width, height = item.block
    path = item.made.path if item.made else ()
    legs = [(abs(bx - ax), abs(by - ay)) for (ax, ay), (bx, by) in pairwise(path)] or [(0, 0)]
    return sum((width + across / TILE) * (height + down / TILE) for across, down in legs)


def check_size(draft: Draft, vocabulary: Vocabulary) -> None:
    """Refuse a draft that is past a limit, finished or not. It is quick whatever the draft."""
    header, usual = draft.header, Tuning()
    _require(draft.width, MAX_WIDTH, "columns")
    _require(draft.height, MAX_HEIGHT, "rows")
    _require(len(header.lines), MAX_LINES, "lines of header")
    _require(max(map(len, header.lines)), MAX_LINE, "characters in a line")
    for name, value in header.tuning.items():
        if isinstance(value, float) and getattr(usual, name):
            _require(value, MAX_TUNING * getattr(usual, name), f"in tuning.{name}")
    marks = list(islice(marks_of(draft, vocabulary), MAX_THINGS + 2))
    _require(len(marks) - 1, MAX_THINGS, "things")  # The spawn is none.
    stops = (mark.entry.rest.count(";") + 1 for mark in marks if "path=" in mark.entry.rest)
    _require(sum(stops), MAX_STOPS, "stops on paths")
    water = sum(block.width * block.height for block, entry in header.placements if entry.kind == "water")
    items = items_of(Land(draft), marks, vocabulary)
    _require(water + sum(map(_covered, items)), MAX_COVERED, "cells covered by things, paths and placed water")


def check_shareable(draft: Draft, vocabulary: Vocabulary) -> None:
    """Refuse a draft that is past a limit, or has a mistake."""
    check_size(draft, vocabulary)
    playable_items(Land(draft), vocabulary)
    check_props(draft)


def code_of(draft: Draft, game: Game) -> Code:
    check_shareable(draft, game.vocabulary)
    return Code(draft=draft.text(), game=game.id)


def draft_in(code: Code, game: Game) -> Draft:
    """For a code that holds one. What this returns can be made into a level, and dressed."""
    code.require_game(game)
    _require(len(code.draft.splitlines()), MAX_LINES + MAX_HEIGHT + 1, "lines")
    draft = parse_draft(code.draft, "the code's draft")
    check_shareable(draft, game.vocabulary)
    return draft

"""Which cells each painting tool lays, and with what."""

import math
from collections.abc import Mapping

from platformer.draft.alphabet import EMPTY, MATERIALS, SLANTS
from platformer.draft.draft import Draft
from platformer.draft.forms import SIDES, Block, Cell
from platformer.draft.land import SURFACES

Paint = dict[Cell, str]

_PAIRS = {"<": (1, 0), ">": (1, 0), "(": (0, 1), ")": (0, 1)}
"""The slopes that take two cells, and the step from the first to the second."""
_CROSSINGS = {("=", "H"), ("~", "H"), ("+", "H"), ("H", "="), ("+", "=")}
"""The old character and the new, where a ladder meets a platform."""
_STAIRS = "{}"
_SLOPES = {"<>": (2, 1), "/\\": (1, 1), _STAIRS: (1, 1), "()": (1, 2)}
"""Rising and falling, with the columns and rows of one step."""


def grounds_of(draft: Draft) -> set[str]:
    """The characters of square ground."""
    return {*MATERIALS, *draft.letters(*SURFACES)}


def painted(draft: Draft, paint: Mapping[Cell, str]) -> Draft:
    """No half of a slope is left behind, and a ladder goes through a platform."""
    inside = {cell: new for cell, new in paint.items() if draft.area.holds(*cell)}
    halves = {_other_half(draft, *cell): EMPTY for cell in inside if draft.at(*cell) in _PAIRS}
    return draft.painted(
        halves | {cell: "+" if (draft.at(*cell), new) in _CROSSINGS else new for cell, new in inside.items()}
    )


def _other_half(draft: Draft, x: int, y: int) -> Cell:
    character, before = draft.at(x, y), 1
    dx, dy = _PAIRS[character]
    while draft.area.holds(*(cell := (x - before * dx, y - before * dy))) and draft.at(*cell) == character:
        before += 1
    other = (x + dx, y + dy) if before % 2 else (x - dx, y - dy)
    return other if draft.at(*other) == character else (x, y)


def dab(draft: Draft, cell: Cell, character: str) -> Paint:
    """One cell, or both of a slope that takes two."""
    dx, dy = _PAIRS.get(character, (0, 0))
    x, y = min(cell[0], draft.width - 1 - dx), max(cell[1], dy)
    return {(x, y): character, (x + dx, y - dy): character}


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """With no gap, however fast the pointer went."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return [(x + round(dx * step / steps), y + round(dy * step / steps)) for step in range(steps + 1)]


def rectangle(start: Cell, end: Cell, character: str) -> Paint:
    return dict.fromkeys(Block.around([start, end]).cells(), character)


def flood(draft: Draft, start: Cell, character: str) -> Paint:
    """All that is joined to the cell and like it. Air fills only up to that row, as a pit fills with water."""
    old, area, rows = draft.at(*start), draft.area, draft.rows
    top = start[1] if old == EMPTY else 0
    paint, reached = {start: character}, [start]
    for x, y in reached:
        for cell in ((x + dx, y + dy) for dx, dy in SIDES):
            if cell not in paint and cell[1] >= top and area.holds(*cell) and rows[cell[1]][cell[0]] == old:
                paint[cell] = character
                reached.append(cell)
    return paint


def line(draft: Draft, start: Cell, end: Cell, character: str, ground: str) -> Paint:
    """At the nearest legal angle. Only ground can slant, and it is laid down to the ground that is there."""
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    level, upright = rectangle(start, (end[0], start[1]), character), rectangle(start, (start[0], end[1]), character)
    if character not in SLANTS and character != ground:
        return level if across >= down else upright
    angles = {pair: math.atan2(rows, columns) for pair, (columns, rows) in _SLOPES.items()}
    if character in _STAIRS:
        return _slope(draft, start, end, _STAIRS, ground)
    if character == ground:
        angles |= {"level": 0, "upright": math.pi / 2}
    angle = math.atan2(down, across)
    nearest = min(angles, key=lambda name: abs(angles[name] - angle))
    if nearest == "level":
        return _footing(draft, level, ground) | level
    return upright if nearest == "upright" else _slope(draft, start, end, nearest, ground)


def _slope(draft: Draft, start: Cell, end: Cell, pair: str, ground: str) -> Paint:
    """It begins at `start`, and ends in the row of `end`."""
    (columns, rows), grounds = _SLOPES[pair], grounds_of(draft)
    way, climb = (1 if end[0] >= start[0] else -1), (1 if end[1] > start[1] else -1)
    top, foot = sorted((start[1], end[1]))
    low_x = (end if climb > 0 else start)[0]
    if foot > top and draft.at(low_x, foot) in grounds and draft.at(low_x, foot - 1) not in grounds:
        foot -= 1  # It was aimed at the grass, and is meant to stand on it.
    top -= (foot - top + 1) % rows
    character, paint = pair[way == climb], Paint()
    for step in range((foot - top + 1) // rows):
        cells = [(step * columns + dx, step * rows + dy) for dx in range(columns) for dy in range(rows)]
        placed = [(start[0] + way * dx, (top if climb > 0 else foot) + climb * dy) for dx, dy in cells]
        if all(draft.area.holds(*cell) for cell in placed):
            paint |= dict.fromkeys(placed, character)
    over = [(x, row) for x, y in paint for row in range(max(top - 1, 0), y)]
    cutting = {cell: EMPTY for cell in over if draft.at(*cell) in grounds or draft.at(*cell) in SLANTS}
    return cutting | _footing(draft, paint, ground) | paint


def _footing(draft: Draft, surface: Paint, ground: str) -> Paint:
    grounds, paint = grounds_of(draft), Paint()
    for x, top in surface:
        for y in range(top + 1, draft.height):
            if (x, y) in surface or draft.at(x, y) in grounds:
                break
            paint[x, y] = ground
    return paint

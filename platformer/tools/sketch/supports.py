"""Shows what holds each platform up: a bracket, a post, a corbel or a rope."""

from platformer.tools.art.tiles.forms import FULL
from platformer.tools.sketch.draft import HAZARDS, PLATFORMS
from platformer.tools.sketch.sheet import Sheet

_LONGEST = 14
"""Rows that a post or a rope may span."""
_LONGEST_BEFORE_A_WALL = 3
"""Longer posts would hide the wall's windows, and a corbel does as well."""


def _reach(sheet: Sheet, x: int, y: int, step: int, longest: int) -> int:
    """Rows up or down to ground or another platform; 0 if it is too far, or something is in the way."""
    for distance in range(1, longest + 1):
        row = y + step * distance
        if not 0 <= row < sheet.draft.height:
            break
        if sheet.land.form(x, row) == FULL or (step > 0 and sheet.draft.at(x, row) in PLATFORMS):
            return distance
        if (x, row) in sheet.reserved and sheet.draft.at(x, row) not in HAZARDS:
            break
    return 0


def _hold_up(sheet: Sheet, x: int, y: int) -> None:
    parts, backed = sheet.tileset.parts, (x, y) in sheet.walls
    if drop := _reach(sheet, x, y, 1, _LONGEST_BEFORE_A_WALL if backed else _LONGEST):
        for row in range(drop):
            sheet.put("Props", x, y + row, parts["post" if row else "post_head"])
    elif backed:
        sheet.put("Props", x, y, parts["corbel"])
    else:
        for row in range(1, _reach(sheet, x, y, -1, _LONGEST)):
            sheet.put("Props", x, y - row, parts["rope"])


def lay_supports(sheet: Sheet) -> None:
    for left, y, length in sheet.draft.runs(PLATFORMS):
        right = left + length - 1
        held = [sheet.land.form(x, y) == FULL for x in (left - 1, right + 1)]
        for is_held, x, side in zip(held, (left, right), ("left", "right"), strict=True):
            if is_held:
                sheet.put("Props", x, y, sheet.tileset.parts[f"bracket_{side}"])
            elif length > 3 or not any(held):
                _hold_up(sheet, x, y)

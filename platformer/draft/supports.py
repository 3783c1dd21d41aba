"""Works out what holds each platform up: a bracket, a post, a corbel or a rope."""

from collections.abc import Container

from platformer.draft.alphabet import HAZARDS, PLATFORMS
from platformer.draft.forms import FULL, Cell
from platformer.draft.land import Land

_LONGEST = 14
"""Rows that a post or a rope may span."""
_LONGEST_BEFORE_A_WALL = 3
"""Longer posts would hide the wall's windows, and a corbel does as well."""


def _reach(land: Land, reserved: Container[Cell], x: int, y: int, step: int, longest: int) -> int:
    """Rows up or down to ground or another platform; 0 if it is too far, or something is in the way."""
    draft = land.draft
    for distance in range(1, longest + 1):
        row = y + step * distance
        if not 0 <= row < draft.height:
            break
        if land.form(x, row) == FULL or (step > 0 and draft.at(x, row) in PLATFORMS):
            return distance
        if (x, row) in reserved and draft.at(x, row) not in HAZARDS:
            break
    return 0


def _holding_up(land: Land, reserved: Container[Cell], x: int, y: int, backed: bool) -> dict[Cell, str]:
    if drop := _reach(land, reserved, x, y, 1, _LONGEST_BEFORE_A_WALL if backed else _LONGEST):
        return {(x, y + row): "post" if row else "post_head" for row in range(drop)}
    if backed:
        return {(x, y): "corbel"}
    return {(x, y - row): "rope" for row in range(1, _reach(land, reserved, x, y, -1, _LONGEST))}


def supports_of(land: Land, walls: Container[Cell], reserved: Container[Cell]) -> dict[Cell, str]:
    """The name of the kit's part for each cell."""
    supports = {}
    for left, y, length, _ in land.draft.runs(PLATFORMS):
        right = left + length - 1
        held = [land.form(x, y) == FULL for x in (left - 1, right + 1)]
        for is_held, x, side in zip(held, (left, right), ("left", "right"), strict=True):
            if is_held:
                supports[x, y] = f"bracket_{side}"
            elif length > 3 or not any(held):
                supports |= _holding_up(land, reserved, x, y, (x, y) in walls)
    return supports

"""Edits to a level as a whole: its title, district, size, moves and dressing."""

from dataclasses import fields
from typing import NamedTuple
from zlib import crc32

from platformer.controller.tuning import Tuning, with_settings
from platformer.draft.alphabet import EMPTY
from platformer.draft.draft import Draft
from platformer.draft.forms import Block
from platformer.draft.header import TUNING
from platformer.draft.kit import kit_of
from platformer.level.vocabulary import Value
from platformer.workshop.strokes import grounds_of, painted


class Move(NamedTuple):
    field: str
    label: str
    off: Value
    on: Value


_BY_NUMBER = {
    "air_jumps": Move("air_jumps", "Double jump", 0, 1),
    "dash_directions": Move("dash_directions", "Eight-way dash", 2, 8),
    "crouch_height": Move("crouch_height", "Crouch and slide", 0, 12),
    "wall_climb_ticks": Move("wall_climb_ticks", "Wall climb", 0, 90),
}
_LABELS = {"drop": "Drop through", "climb": "Climb ladders", "push": "Push crates"}


def moves() -> list[Move]:
    """Each field of the tuning that is a switch, or that is off at 0."""
    found = []
    for field in fields(Tuning):
        label = _LABELS.get(field.name, field.name.replace("_", " ").capitalize())
        if field.name in _BY_NUMBER:
            found.append(_BY_NUMBER[field.name])
        elif field.type is bool:
            found.append(Move(field.name, label, False, True))
        elif field.default == 0:
            found.append(Move(field.name, label, 0, 1))
    return found


def tuning_of(draft: Draft, usual: Tuning) -> Tuning:
    return with_settings(usual, draft.header.tuning)


def with_move(draft: Draft, usual: Tuning, move: Move, is_on: bool) -> Draft:
    is_usual = is_on == (getattr(usual, move.field) != move.off)
    return draft.with_setting(TUNING + move.field, None if is_usual else move.on if is_on else move.off)


def title_of(draft: Draft) -> str:
    return draft.header.settings.get("title", "")


def with_title(draft: Draft, title: str) -> Draft:
    """The dressing stays as it is, though a title is its seed where there is no other."""
    return draft.with_setting("seed", draft.header.settings.get("seed", title_of(draft))).with_setting("title", title)


def reshuffled(draft: Draft) -> Draft:
    return draft.with_setting("seed", f"{crc32(draft.text().encode()) % 100_000}")


def with_district(draft: Draft, district: str) -> Draft:
    """A prop that the district lacks gives way to the one there that is most like it."""
    old, new = kit_of(draft.header.settings["district"]).props, kit_of(district).props
    lines = list(draft.header.lines)
    for _, entry in draft.header.placements:
        if entry.kind == "prop" and entry.rest not in new:
            was = old[entry.rest]
            unlikeness = {
                name: (place != was.place, abs(stamp.width - was.stamp.width) + abs(stamp.height - was.stamp.height))
                for name, (place, _, stamp) in new.items()
            }
            likest = min(new, key=unlikeness.__getitem__)
            lines[entry.line - 1] = lines[entry.line - 1].removesuffix(entry.rest) + likest
    return draft.with_lines(lines).with_setting("district", district)


def resized(draft: Draft, area: Block) -> Draft:
    """Ground that met the old sides or bottom goes on to the new ones."""
    old, grounds = draft.area, grounds_of(draft)
    added = [(x, y) for x, y in area.cells() if y >= 0 and not old.holds(x, y)]
    paint = {(x - area.x, y - area.y): draft.at(x, y) if draft.at(x, y) in grounds else EMPTY for x, y in added}
    cut = [cell for cell in old.within(area.grown(1)).cells() if not area.holds(*cell)]
    return painted(draft, dict.fromkeys(cut, EMPTY)).resized(area).painted(paint)

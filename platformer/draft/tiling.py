"""Lays the tiles that are played on: ground, platforms, ladders and hazards."""

from platformer.draft.alphabet import HAZARDS, LADDERS, PLATFORMS
from platformer.draft.forms import AIR, CORE, FULL, Patch
from platformer.draft.land import Land
from platformer.draft.sheet import Sheet


def _shown_patch(land: Land, x: int, y: int) -> Patch:
    """A small block of masonry on earth gets a bottom course, without which it looks like the mouth of a tunnel."""
    patch = land.patch(x, y)
    if (patch[4], land.look(x, y), land.look(x, y + 1)) == (FULL, "masonry", "earth") and all(
        any(land.form(x + side * step, y) == AIR for step in range(1, 5)) for side in (-1, 1)
    ):
        return (*patch[:6], AIR, AIR, AIR)
    return patch


def _ground(sheet: Sheet, x: int, y: int) -> int:
    look = sheet.land.look(x, y)
    tiles = sheet.kit.ground(look, _shown_patch(sheet.land, x, y))
    # A dark core stays plain here; stones are scattered over it later.
    plain = look in ("earth", "masonry") and tiles == sheet.kit.ground(look, CORE)
    return tiles[0] if plain else sheet.pick(tiles, "ground", x, y)


def _platform(sheet: Sheet, x: int, y: int) -> int:
    row = sheet.draft.rows[y]
    left, right = row[max(x - 1, 0) : x], row[x + 1 : x + 2]
    name = "awning" if row[x] == "+" and "~" in (left, right) else PLATFORMS[row[x]]
    return sheet.kit.platforms[name][2 * (left not in PLATFORMS) + (right not in PLATFORMS)]


def lay_tiles(sheet: Sheet) -> None:
    draft, kit, land, tiles = sheet.draft, sheet.kit, sheet.land, sheet.layers["Land"]
    for x, y in sheet.cells:
        character = draft.rows[y][x]
        if (x, y) in land.forms:
            tiles[x, y] = _ground(sheet, x, y)
        elif character in PLATFORMS:
            tiles[x, y] = _platform(sheet, x, y)
        elif character in HAZARDS:
            tiles[x, y] = sheet.pick(kit.hazards[land.hazard_root(x, y)], "hazard", x, y)
        if character in LADDERS:
            sheet.put("Ladders", x, y, kit.parts["ladder" if draft.at(x, y - 1) in LADDERS else "ladder_top"])


def lay_supports(sheet: Sheet) -> None:
    for cell, part in sheet.plan.supports.items():
        sheet.put("Props", *cell, sheet.kit.parts[part])

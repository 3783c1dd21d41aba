"""Lays the tiles that are played on: ground, platforms, ladders and hazards."""

from platformer.tools.art.tiles.forms import AIR, FULL, Patch
from platformer.tools.art.tiles.patches import nearest_patch
from platformer.tools.art.tiles.tileset import CORE
from platformer.tools.sketch.draft import HAZARDS, LADDERS, PLATFORMS
from platformer.tools.sketch.land import Land
from platformer.tools.sketch.sheet import Sheet


def _shown_patch(land: Land, x: int, y: int) -> Patch:
    """A small block of masonry on earth gets a bottom course, without which it looks like the mouth of a tunnel."""
    patch = land.patch(x, y)
    if (patch[4], land.materials[x, y], land.materials.get((x, y + 1))) == (FULL, "masonry", "earth") and all(
        any(land.form(x + side * step, y) == AIR for step in range(1, 5)) for side in (-1, 1)
    ):
        return (*patch[:6], AIR, AIR, AIR)
    return patch


def _lay_ground(sheet: Sheet) -> None:
    land = sheet.land
    for (x, y), material in land.materials.items():
        patch = nearest_patch(_shown_patch(land, x, y))
        tiles = sheet.tileset.ground[material, patch]
        # A dark core stays plain here; stones are scattered over it later.
        plain = patch == CORE and material != "roof"
        sheet.put("Land", x, y, tiles[0] if plain else sheet.pick(tiles, "ground", x, y))


def _lay_platforms(sheet: Sheet) -> None:
    draft = sheet.draft
    for left, y, length in draft.runs(PLATFORMS):
        for x in range(left, left + length):
            awning = draft.at(x, y) == "+" and "~" in (draft.at(x - 1, y), draft.at(x + 1, y))
            name = "awning" if awning else PLATFORMS[draft.at(x, y)]
            sheet.put("Land", x, y, sheet.tileset.platforms[name, x == left, x == left + length - 1])


def _hazard_root(sheet: Sheet, x: int, y: int) -> str:
    if sheet.draft.at(x, y) == "^":
        if sheet.draft.at(x, y + 1) in PLATFORMS or y == sheet.draft.height - 1:
            return "floor"
        for side, dx, dy in (("floor", 0, 1), ("ceiling", 0, -1), ("left", -1, 0), ("right", 1, 0)):
            if sheet.land.form(x + dx, y + dy) == FULL:
                return side
    return "loose"


def lay_tiles(sheet: Sheet) -> None:
    draft, tileset = sheet.draft, sheet.tileset
    _lay_ground(sheet)
    _lay_platforms(sheet)
    for x, y in draft.cells(LADDERS):
        sheet.put("Ladders", x, y, tileset.parts["ladder" if draft.at(x, y - 1) in LADDERS else "ladder_top"])
    for x, y in draft.cells(HAZARDS):
        sheet.put("Land", x, y, sheet.pick(tileset.hazards[_hazard_root(sheet, x, y)], "hazard", x, y))

"""Turns a text picture into a dressed Tiled level. `docs/sketching.md` gives the format."""

from pathlib import Path

from platformer.paths import shipped
from platformer.tools.sketch.backing import back_walls, lay_back_walls
from platformer.tools.sketch.draft import Draft
from platformer.tools.sketch.houses import lay_houses
from platformer.tools.sketch.land import Land
from platformer.tools.sketch.scatter import place_asked_props, scatter
from platformer.tools.sketch.sheet import Sheet
from platformer.tools.sketch.supports import lay_supports
from platformer.tools.sketch.things import things_of
from platformer.tools.sketch.tiling import lay_tiles
from platformer.tools.sketch.tmx import write_map


def dress(draft: Draft) -> Sheet:
    land = Land(draft)
    sheet = Sheet(land, things_of(land), back_walls(draft))
    for step in (lay_tiles, place_asked_props, lay_houses, lay_back_walls, lay_supports, scatter):
        step(sheet)
    return sheet


def sketch(draft: Draft, out: Path) -> None:
    write_map(dress(draft), shipped("assets", "tilesets", f"{draft.settings['district']}.tsx"), out)

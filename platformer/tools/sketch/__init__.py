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


def sketch(draft: Draft, out: Path) -> None:
    land = Land(draft)
    things = things_of(land)
    sheet = Sheet(land, things, back_walls(draft))
    lay_tiles(sheet)
    place_asked_props(sheet)
    lay_houses(sheet)
    lay_back_walls(sheet)
    lay_supports(sheet)
    scatter(sheet, things)
    write_map(sheet, things, shipped("assets", "tilesets", f"{sheet.tileset.district}.tsx"), out)

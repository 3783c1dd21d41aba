"""The font, and the pictures of the HUD and the menus."""

import json
from pathlib import Path

from platformer.files import write_file
from platformer.tools.art.ui.ending import BEACON_FOOT, ending_pictures
from platformer.tools.art.ui.far_side import PLACES, far_side_pictures
from platformer.tools.art.ui.font import bake_font
from platformer.tools.art.ui.icons import icons
from platformer.tools.art.ui.title import title_pictures
from platformer.tools.art.ui.tools import tool_pictures
from platformer.tools.art.ui.town import town_pictures

_ENGINE_ICONS = ("corner", "pause", "assisted", "medal-", "big-medal-", "tool-")
"""How the names start of those that every game's menus need."""


def bake(assets_dir: Path) -> None:
    folder = assets_dir / "art" / "ui"
    engine = assets_dir / "engine" / "ui"
    bake_font(engine)
    for name, canvas in (
        icons() | tool_pictures() | title_pictures() | town_pictures() | far_side_pictures() | ending_pictures()
    ).items():
        canvas.save((engine if name.startswith(_ENGINE_ICONS) else folder) / f"{name}.png")
    write_file(folder / "far-side.json", json.dumps(PLACES | {"ending_beacon": BEACON_FOOT}) + "\n")

"""The font, and the pictures of the HUD and the menus."""

from pathlib import Path

from platformer.tools.art.ui.font import bake_font
from platformer.tools.art.ui.icons import icons
from platformer.tools.art.ui.title import title_pictures
from platformer.tools.art.ui.town import town_pictures


def bake(assets_dir: Path) -> None:
    folder = assets_dir / "art" / "ui"
    bake_font(folder)
    for name, canvas in (icons() | title_pictures() | town_pictures()).items():
        canvas.save(folder / f"{name}.png")

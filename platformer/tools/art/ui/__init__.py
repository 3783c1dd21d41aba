"""The font, and the pictures of the HUD and the menus."""

from pathlib import Path

from platformer.tools.art.ui.font import bake_font
from platformer.tools.art.ui.icons import icons


def bake(assets_dir: Path) -> None:
    folder = assets_dir / "art" / "ui"
    bake_font(folder)
    for name, canvas in icons().items():
        canvas.save(folder / f"{name}.png")

"""The source of every picture in the game, and the step that bakes it to PNG files."""

import importlib
from pathlib import Path

_PAINTERS = ("tiles", "sprites", "backdrops", "ui")


def bake_art(assets_dir: Path) -> None:
    """Write the tilesets, sprites, backdrops and interface art under `assets_dir`."""
    for name in _PAINTERS:
        importlib.import_module(f"{__name__}.{name}").bake(assets_dir)

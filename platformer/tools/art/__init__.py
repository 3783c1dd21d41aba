"""The source of every picture in the game, and the step that bakes it to PNG files."""

from pathlib import Path


def bake_art(assets_dir: Path) -> None:
    """Write the tilesets, sprites, backdrops and interface art under `assets_dir`."""
    # Imported here, so that a tool that wants only the palette does not load every painter.
    from platformer.tools.art import backdrops, sprites, tiles, ui

    for painter in (tiles, sprites, backdrops, ui):
        painter.bake(assets_dir)

"""Starts the game. It is inside the package because a plain `pygbag .` packs no file that lies beside it."""

import asyncio
import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame  # noqa: F401  pygbag installs only what this file imports


async def play_in_browser() -> None:
    from js import wickhill as page

    from platformer.app.browser import play_in_page
    from platformer.paths import shipped

    if shipped("assets", "compiled").is_dir():
        from platformer.game.compiled_catalogue import read_catalogue

        catalogue = read_catalogue(shipped("assets", "compiled"))
    else:  # `pygbag .` packs a checkout as it is, with its Tiled files.
        from platformer.tools.library import campaign

        catalogue = campaign()
    await play_in_page(page, catalogue)


def start() -> None:
    if sys.platform == "emscripten":
        asyncio.run(play_in_browser())
    else:
        from platformer.cli.main import main

        sys.exit(main(["play", *sys.argv[1:]]))


if __name__ == "__main__":
    start()

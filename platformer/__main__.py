"""Starts the game. It is inside the package because a plain `pygbag .` packs no file that lies beside it."""

import asyncio
import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame  # noqa: F401  pygbag installs only what this file imports

from platformer.game.catalogue import Catalogue
from platformer.game.compiled_catalogue import read_catalogue
from platformer.paths import shipped

_OWN_GAME, _COMPILED = shipped("own"), shipped("assets", "compiled")


def _packed_catalogue() -> Catalogue:
    if not _COMPILED.is_dir():  # `pygbag .` packs a checkout as it is, with its Tiled files.
        from platformer.tools.library import campaign

        return campaign()
    if _OWN_GAME.is_dir():
        from platformer.game.script import import_packed_game

        os.chdir(_OWN_GAME)  # Where the author ran it, so that a plain `open("words.txt")` still works.
        return read_catalogue(_COMPILED, import_packed_game(_OWN_GAME))
    from platformer.lamplighter import WICKHILL

    return read_catalogue(_COMPILED, WICKHILL)


async def _play_in_browser() -> None:
    from js import wickhill as page

    from platformer.app.browser import play_in_page

    try:
        await play_in_page(page, _packed_catalogue())
    except Exception as error:
        page.fail("".join(letter if letter.isascii() else "?" for letter in _in_authors_terms(error)))


def _in_authors_terms(error: Exception) -> str:
    if not _OWN_GAME.is_dir():
        raise error
    from platformer.game.mistakes import explain

    return str(explain(error, _OWN_GAME))


def start() -> None:
    if sys.platform == "emscripten":
        asyncio.run(_play_in_browser())
    elif getattr(sys, "frozen", False):
        from platformer.app.desktop.launch import open_window

        try:
            open_window(_packed_catalogue())
        except Exception as error:
            sys.exit(_in_authors_terms(error))
    else:
        from platformer.cli.main import main

        sys.exit(main(["play", *sys.argv[1:]]))


if __name__ == "__main__":
    start()

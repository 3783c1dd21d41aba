"""`wickhill play [LEVEL]`"""

import argparse
import asyncio
from collections.abc import Mapping
from pathlib import Path

from platformer.app.desktop.window import DesktopHost
from platformer.app.main import run_game
from platformer.app.shell import Reload
from platformer.cli.watcher import Watcher
from platformer.game.catalogue import Catalogue
from platformer.game.replay import Replay
from platformer.tools import library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "level", nargs="?", metavar="LEVEL", help="a shipped level's name, or a Tiled map, which reloads when saved"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.level is None:
        return open_window(library.campaign())
    path = library.level_path(arguments.level)
    if library.shipped_levels().get(arguments.level) == path:
        return open_window(library.campaign(), arguments.level)
    catalogue = library.catalogue_of([path])
    name = catalogue.entries[0].name
    return open_window(catalogue, name, reload=Watcher(path).poll, level_files={name: path})


def open_window(
    catalogue: Catalogue,
    level: str | None = None,
    watch: Replay | None = None,
    reload: Reload | None = None,
    level_files: Mapping[str, Path] | None = None,
) -> int:
    """Play until the window closes. `level_files` tells saved replays where levels that are not shipped are."""
    host = DesktopHost(catalogue.title, level_files or {})
    try:
        asyncio.run(run_game(catalogue, host, level, watch, reload))
    finally:
        host.close()
    return 0

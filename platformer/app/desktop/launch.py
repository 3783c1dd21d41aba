"""Opens the game's window, for the command line and for a packaged program."""

import asyncio
from collections.abc import Callable, Mapping
from pathlib import Path

from platformer.app.desktop.window import DesktopHost
from platformer.app.live import Reload
from platformer.app.main import run_game
from platformer.app.shell import Shell
from platformer.game.catalogue import Catalogue
from platformer.game.replay import Replay


def open_window(
    catalogue: Catalogue,
    level: str | None = None,
    watch: Replay | None = None,
    reload: Reload | None = None,
    level_files: Mapping[str, Path] | None = None,
    first: Callable[[Shell], object] | None = None,
) -> None:
    """Play until the window closes. `level_files` tells saved replays where the levels are that the game lacks."""
    host = DesktopHost(catalogue.game, catalogue.title, level_files or {})
    try:
        asyncio.run(run_game(catalogue, host, level, watch, reload, first))
    finally:
        host.close()

"""Lets a draft, a code or a link stand wherever a command takes a level."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from platformer.app.desktop.files import data_folder
from platformer.draft.sharing import SHARED, draft_in
from platformer.errors import InputError
from platformer.files import free_name, write_file
from platformer.game.code import Code, holds_code
from platformer.game.game import Game


def is_draft(path: Path) -> bool:
    return path.suffix.lower() == ".txt"


def is_code(word: str) -> bool:
    """A file of that name comes first."""
    return holds_code(word) and not os.path.exists(word)  # noqa: PTH110 - Path.exists raises on a long name


def draft_file_of(path: Path) -> Path:
    """The draft that a level came from."""
    if is_draft(path):
        return path
    if path.suffix.lower() in (".tmx", ".tmj"):
        raise InputError(f"{path.name} is a Tiled map, and this takes a draft; name a .txt file, a code or a link")
    return path


def file_of_code(code: Code, game: Game, levels: Mapping[str, Path]) -> Path:
    """The level that it names, or its draft, kept beside the saves so that a replay of it can name it."""
    code.require_game(game)
    if code.level:
        if code.level not in levels:
            raise InputError(f"this code is for the level {code.level!r:.60}, which {game.title} does not have")
        return levels[code.level]
    text = draft_in(code, game).text()
    path = data_folder() / "received" / f"{SHARED}-{hashlib.sha256(text.encode()).hexdigest()[:12]}.txt"
    path = free_name(path, text.encode())  # The one that came before may have been edited since.
    if not path.exists():
        write_file(path, text)
    return path

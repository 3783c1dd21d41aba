"""Saves and replays, in the user's data folder."""

import errno
import os
import sqlite3
import sys
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import platformdirs

from platformer.files import free_name, write_file
from platformer.game.replay import Replay
from platformer.game.run import Run
from platformer.paths import path_from

_LONGEST_NAME = 120
_LOCK_SECONDS = 1.0


def data_folder() -> Path:
    if chosen := os.environ.get("WICKHILL_HOME"):
        return Path(chosen).expanduser()
    if sys.platform == "darwin":  # platformdirs would follow XDG_DATA_HOME there, away from the player's saves.
        return Path.home() / "Library" / "Application Support" / "Wickhill"
    return platformdirs.user_data_path("Wickhill" if sys.platform == "win32" else "wickhill", False, roaming=True)


def safe_file_name(text: str) -> str:
    """A level can be called anything; a file cannot."""
    name = quote(text, safe="", errors="replace")
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}-{zlib.crc32(name.encode()):08x}"


class FolderStorage:
    """A file for each key."""

    lasts = True

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, key: str) -> Path:
        return self._folder / f"{safe_file_name(key)}.json"

    def load(self, key: str) -> bytes | None:
        try:
            return self._path(key).read_bytes()
        except FileNotFoundError:
            return None

    def store(self, key: str, data: bytes, durable: bool = False) -> None:
        write_file(self._path(key), data, durable)

    def remove(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    @contextmanager
    def lock(self) -> Iterator[None]:
        """SQLite's is the one file lock in Python's library that every system has. A killed window lets go of it."""
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self._folder / "lock", timeout=_LOCK_SECONDS)) as database:
                database.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                yield
        except sqlite3.Error as error:
            raise OSError(errno.EAGAIN, str(error)) from error


class ReplayFolder:
    def __init__(self, folder: Path, level_files: Mapping[str, Path]) -> None:
        """`level_files` has the levels that are not shipped ones, by name."""
        self._folder, self._level_files = folder.resolve(), level_files

    def keep(self, level: str, run: Run, buttons: Iterable[int]) -> Path:
        path = free_name(self._folder / f"{safe_file_name(level)}-{time.strftime('%Y%m%d-%H%M%S')}.replay")
        write_file(path, Replay.of(run, buttons, self._reference(level)).dumps())
        return path

    def _reference(self, level: str) -> str:
        return path_from(self._folder, self._level_files[level]) if level in self._level_files else level

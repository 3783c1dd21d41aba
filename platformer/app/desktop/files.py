"""Saves and replays, in the user's data folder."""

import itertools
import os
import sys
import tempfile
import time
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from platformer.game.replay import Replay
from platformer.lamplighter.run import LampRun
from platformer.paths import path_from

_LONGEST_NAME = 120
_DRAFT_SUFFIX = ".wickhill-part"
_ABANDONED_SECONDS = 3600
"""A younger draft may be one that another window is writing."""


def data_folder(system: str = sys.platform) -> Path:
    if chosen := os.environ.get("WICKHILL_HOME"):
        return Path(chosen).expanduser()
    if system == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming", "Wickhill")
    if system == "darwin":
        return Path.home() / "Library" / "Application Support" / "Wickhill"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share", "wickhill")


def _file_name(text: str) -> str:
    """A level can be called anything; a file cannot."""
    name = quote(text, safe="", errors="replace")
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}-{zlib.crc32(name.encode()):08x}"


class FolderStorage:
    """A file for each key."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with suppress(OSError):
            self._remove_abandoned_drafts()

    def _remove_abandoned_drafts(self) -> None:
        """A kill in the middle of `store` leaves one."""
        for draft in self._folder.glob(f"*{_DRAFT_SUFFIX}"):
            if draft.stat().st_mtime < time.time() - _ABANDONED_SECONDS:
                draft.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / f"{_file_name(key)}.json"

    def load(self, key: str) -> bytes | None:
        try:
            return self._path(key).read_bytes()
        except FileNotFoundError:
            return None

    def store(self, key: str, data: bytes, durable: bool = False) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=self._folder, suffix=_DRAFT_SUFFIX)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(handle)  # Or a power cut could keep the rename and lose the contents.
            Path(draft).replace(self._path(key))
        finally:
            Path(draft).unlink(missing_ok=True)

    def remove(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)


class ReplayFolder:
    def __init__(self, folder: Path, level_files: Mapping[str, Path]) -> None:
        """`level_files` has the levels that are not shipped ones, by name."""
        self._folder, self._level_files = folder.resolve(), level_files

    def keep(self, level: str, run: LampRun, buttons: Iterable[int]) -> Path:
        self._folder.mkdir(parents=True, exist_ok=True)
        stem = f"{_file_name(level)}-{time.strftime('%Y%m%d-%H%M%S')}"
        paths = (self._folder / f"{stem}{f'-{n}' if n > 1 else ''}.replay" for n in itertools.count(1))
        path = next(path for path in paths if not path.exists())
        path.write_text(Replay.of(run, buttons, self._reference(level)).dumps(), encoding="utf-8")
        return path

    def _reference(self, level: str) -> str:
        return path_from(self._folder, self._level_files[level]) if level in self._level_files else level

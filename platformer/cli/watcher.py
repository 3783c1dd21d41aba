"""Notices that a level has been saved, for reloading it while it is played."""

import time
from collections.abc import Iterable
from pathlib import Path

from platformer.errors import InputError
from platformer.level.level import Level
from platformer.tiled import read_level
from platformer.tiled.reader import MapError
from platformer.tools.library import level_path, open_level


class Watcher:
    """Reads a level again when its map, or a tileset, template or image of it, has been saved."""

    INTERVAL = 0.15
    """Seconds between looks. A change must last from one look to the next, so that a half-written file is not read."""

    def __init__(self, name_or_path: str | Path) -> None:
        self._path = level_path(name_or_path)
        self._next_look = 0.0
        self._read_at = self._seen = _stamps([self._path])
        try:
            self._watch(read_level(self._path).files)
        except MapError as error:
            self._watch(error.files)

    def poll(self) -> Level | InputError | None:
        """The new level, the error of a broken save, or None if nothing has changed. Cheap enough for every frame."""
        if time.monotonic() < self._next_look:
            return None
        self._next_look = time.monotonic() + self.INTERVAL
        before, self._seen = self._seen, _stamps(self._read_at)
        if self._seen != before or self._seen == self._read_at:
            return None
        try:
            reading = open_level(self._path)
        except MapError as error:
            self._watch([*self._read_at, *error.files])
            return error
        self._watch(reading.files)
        return reading.level

    def _watch(self, paths: Iterable[Path]) -> None:
        # Stamps from before the reading are kept, so that a save during it is noticed too.
        self._read_at = self._seen = {path: self._seen.get(path, stamp) for path, stamp in _stamps(paths).items()}


def _stamps(paths: Iterable[Path]) -> dict[Path, tuple[int, ...]]:
    stamps: dict[Path, tuple[int, ...]] = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        except OSError:
            stamps[path] = ()
    return stamps

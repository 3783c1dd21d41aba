"""Keeps the best ghost of each version of each level."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from platformer.game.ghost import Ghost
from platformer.game.progress import Progress
from platformer.game.storage import Storage, Trouble
from platformer.game.stored import Damaged, TooNew


class GhostStore:
    def __init__(
        self, storage: Storage, prefixes: Sequence[str], progress: Progress, tell: Callable[[Trouble], None]
    ) -> None:
        """It reads under all of `prefixes`, and writes under the first."""
        self.may_write = True
        self._storage, self._prefixes, self._progress, self._tell = storage, prefixes, progress, tell
        self._unsaved: dict[tuple[str, str], Ghost] = {}

    def best(self, level: str, version: str = "") -> Ghost | None:
        """Of the level as it is, unless a version is named."""
        version = version or self._progress.versions.get(level, "")
        ghosts = [self._unsaved.get((level, version))]
        for key in self._keys(level, version):
            with suppress(TooNew, OSError):
                ghosts.append(self._read(key))
        return min(filter(None, ghosts), key=Ghost.rank, default=None)

    def offer(self, level: str, ghost: Ghost, version: str = "") -> None:
        """Keep a finished run's ghost if it is the best."""
        version = version or self._progress.versions.get(level, "")
        best = self.best(level, version)
        if best is None or ghost.rank() < best.rank():
            self._unsaved[level, version] = ghost
            self.store_unsaved()

    def store_unsaved(self) -> None:
        for (level, version), ghost in list(self._unsaved.items()) if self.may_write else ():
            key = next(self._keys(level, version))
            try:
                with self._storage.lock():
                    stored = self._read(key)
                    if stored is None or ghost.rank() < stored.rank():
                        self._storage.store(key, ghost.dumps())
                del self._unsaved[level, version]
            except TooNew:
                continue
            except OSError:
                self._tell(Trouble.CANNOT_SAVE_GHOST)

    def every(self) -> Iterator[tuple[str, str, Ghost]]:
        """Level, version and ghost."""
        for level, history in self._progress.histories.items():
            yield from ((level, version, ghost) for version in history if (ghost := self.best(level, version)))

    def delete_all(self) -> None:
        self._unsaved.clear()
        for level, history in self._progress.histories.items():
            for key in {key for version in history for key in self._keys(level, version)}:
                self._storage.remove(key)

    def _keys(self, level: str, version: str) -> Iterator[str]:
        if version:
            yield f"{self._prefixes[0]}.ghost-{version}.{level}"
        # A ghost whose key names no version belongs to the level as it was first seen.
        if not version or version == next(iter(self._progress.histories.get(level, ())), version):
            yield from (f"{prefix}.ghost.{level}" for prefix in self._prefixes)

    def _read(self, key: str) -> Ghost | None:
        with suppress(Damaged):
            return Ghost.loads(self._storage.load(key) or b"")
        return None

"""Keeps progress, options and ghosts in the host's storage, and never destroys what it cannot read."""

import errno
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from platformer.game.catalogue import Catalogue
from platformer.game.ghost import Ghost
from platformer.game.options import Options, read_options
from platformer.game.progress import Progress, Record, read_record
from platformer.game.stored import Damaged, TooNew, laid_over, read_document, typed

FORMAT = 1

CANNOT_SAVE = "Storage is blocked or full, so the game cannot save. You can play on."
CANNOT_SAVE_GHOST = "Storage is blocked or full, so ghosts cannot be saved."
TOO_NEW = "Your save is from a newer version and is left untouched. You can play on, without saving."
RESTORED = "Your save was damaged. It is set aside, and the last good one is in use."
STARTED_AFRESH = "Your save was damaged. It is set aside, and a new one is begun."


class Storage(Protocol):
    """Each method raises OSError if it cannot do its job; ENOSPC or EDQUOT means full."""

    def load(self, key: str) -> bytes | None: ...

    def store(self, key: str, data: bytes, durable: bool = False) -> None:
        """Replace the value whole, or not at all. `durable` waits for the disk, which can take several frames."""

    def remove(self, key: str) -> None: ...


class Save(NamedTuple):
    records: dict[str, Record]
    options: Options
    as_read: dict[str, Any]
    """Written back under the rest, so that a field which this version does not know is kept."""

    def dumps(self) -> bytes:
        levels = {name: record.to_json() for name, record in self.records.items()}
        known = {"format": FORMAT, "levels": levels, "options": vars(self.options)}
        return json.dumps(laid_over(self.as_read, known)).encode()

    @classmethod
    def loads(cls, data: bytes) -> "Save":
        document = read_document(data, FORMAT)
        records = {name: read_record(record) for name, record in typed(document.get("levels"), dict).items()}
        return cls(records, read_options(document.get("options")), document)


class Saves:
    def __init__(self, storage: Storage, catalogue: Catalogue, tell: Callable[[str], None]) -> None:
        """`tell` shows the player a message; it gets each one once."""
        self.progress = Progress(catalogue)
        self.options = Options()
        self._storage, self._prefix, self._tell = storage, catalogue.save_key, tell
        self._options_as_stored = self.options
        self._unsaved_ghosts: dict[str, Ghost] = {}
        self._told: set[str] = set()
        self._backup_is_old = False
        self.sync()

    def earn(self, level: str, record: Record) -> None:
        self.progress.add(level, record)
        self._exchange(durable=False)

    def change(self, **options: Any) -> None:
        self.options = replace(self.options, **options)
        self._exchange(durable=False)

    def sync(self) -> None:
        """Merge with other windows, and bring the backup up to date. Call it where a wait will not be felt."""
        self._exchange(durable=True)

    def ghost(self, level: str) -> Ghost | None:
        try:
            return self._unsaved_ghosts.get(level) or self._stored_ghost(level)
        except (TooNew, OSError):
            return None

    def offer_ghost(self, level: str, ghost: Ghost) -> None:
        """Keep a finished run's ghost if it is the level's best."""
        best = self.ghost(level)
        if best and not ghost.beats(best):
            return
        self._unsaved_ghosts[level] = ghost
        if TOO_NEW in self._told:
            return
        try:
            stored = self._stored_ghost(level)
            if stored is None or ghost.beats(stored):
                self._storage.store(self._key(f"ghost.{level}"), ghost.dumps())
            del self._unsaved_ghosts[level]
        except TooNew:
            return
        except OSError:
            if CANNOT_SAVE not in self._told:
                self._say_once(CANNOT_SAVE_GHOST)

    def _exchange(self, durable: bool) -> None:
        """Take in whatever another window has stored, then store whatever only this one has."""
        try:
            stored, intact = self._read()
            self._merge(stored)
            ours = Save(self.progress.records, self.options, stored.as_read)
            if ours != stored or not intact:
                self._store_making_room("save", ours.dumps())
                self._options_as_stored, self._backup_is_old = self.options, True
            if durable and self._backup_is_old:
                with suppress(OSError):  # The save itself is stored, and an older backup is still a good one.
                    self._store_making_room("backup", ours.dumps(), durable=True)
                    self._backup_is_old = False
        except TooNew:
            self._say_once(TOO_NEW)
        except OSError:
            self._say_once(CANNOT_SAVE)

    def _key(self, name: str) -> str:
        return f"{self._prefix}.{name}"

    def _say_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)

    def _stored_ghost(self, level: str) -> Ghost | None:
        with suppress(Damaged):
            return Ghost.loads(self._storage.load(self._key(f"ghost.{level}")) or b"")
        return None

    def _read(self) -> tuple[Save, bool]:
        """The last good save, and whether that is what is stored."""
        data = self._storage.load(self._key("save"))
        if data is None:
            return self._nothing(), True
        try:
            return Save.loads(data), True
        except Damaged as cause:
            return self._recover(data, cause), False

    def _recover(self, damaged: bytes, cause: Damaged) -> Save:
        spare, backup = self._storage.load(self._key("backup")), None
        if spare is not None:
            try:
                backup = Save.loads(spare)
                self._merge(backup)  # It is in use even if there is no room for what follows.
            except Damaged:
                self._set_aside(spare)
        self._set_aside(damaged)
        self._say_once(f"{RESTORED if backup else STARTED_AFRESH}\n({cause})")
        return backup or self._nothing()

    def _nothing(self) -> Save:
        """Stands for a save that is gone, which must not take this window's options with it."""
        self._options_as_stored = Options()
        return Save({}, Options(), {})

    def _set_aside(self, data: bytes) -> None:
        # Named by its content, so that it never replaces an earlier one.
        self._store_making_room(f"damaged-{zlib.crc32(data):08x}", data, durable=True)

    def _merge(self, stored: Save) -> None:
        for level, record in stored.records.items():
            self.progress.add(level, record)
        self.options = stored.options.with_changes(self._options_as_stored, self.options)
        self._options_as_stored = stored.options

    def _store_making_room(self, name: str, data: bytes, durable: bool = False) -> None:
        """While storage is full, give up ghosts one by one."""
        levels = list(self.progress.records)
        while True:
            try:
                return self._storage.store(self._key(name), data, durable)
            except OSError as error:
                if error.errno not in (errno.ENOSPC, errno.EDQUOT) or not levels:
                    raise
                self._storage.remove(self._key(f"ghost.{levels.pop(0)}"))

"""Keeps progress and options in the host's storage, and never destroys what it cannot read."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from platformer.game.catalogue import Catalogue
from platformer.game.ghost_store import GhostStore
from platformer.game.options import assist_names, read_options
from platformer.game.progress import Progress, Record
from platformer.game.save_format import Save
from platformer.game.state import Carried
from platformer.game.storage import Storage, Trouble
from platformer.game.stored import Damaged, TooNew

_PROBE = b" " * 1024
"""About as large as a first save."""


class Saves:
    def __init__(self, storage: Storage, catalogue: Catalogue, tell: Callable[[str], None]) -> None:
        """`tell` shows the player a message; it gets each one once."""
        self.catalogue, self._storage, self._tell = catalogue, storage, tell
        self.progress = Progress(catalogue)
        self.ghosts = GhostStore(storage, (catalogue.save_key, *catalogue.former_keys), self.progress, self._say_once)
        self.save = Save.new(catalogue.game)
        """What is stored, with whatever only this window has."""
        self._changed_options: dict[str, Any] = {}
        self._changed_starts: dict[str, Carried] = {}
        self._changed_resume: str | None = None
        self._assists: dict[str, Any] = {}
        """This window's. One that is turned on in another must not mark a run in this one."""
        self._told: set[Trouble] = set()
        self.sync()
        self._take_up_former_levels()
        self._assists = {name: self.save.options.to_json()[name] for name in assist_names(catalogue.game)}
        self._warn_early()

    @property
    def is_at_risk(self) -> bool:
        """Whether progress may be gone at the next start."""
        return not self._storage.lasts or Trouble.CANNOT_SAVE in self._told

    def follow(self, catalogue: Catalogue) -> None:
        """Go on with a new version of the same game."""
        self.catalogue = catalogue
        self.progress.follow(catalogue)
        self._exchange(durable=False)

    def earn(self, level: str, record: Record) -> None:
        self.progress.add(level, record)
        self._exchange(durable=False)

    def change(self, **options: Any) -> None:
        self._changed_options |= options
        self._assists |= {name: options[name] for name in assist_names(self.catalogue.game) if name in options}
        self._exchange(durable=False)

    def go_to(self, level: str, carried: Carried | None = None, is_revisit: bool = False) -> None:
        """Note what the hero brings, and to continue there unless it `is_revisit`. An empty name ends the journey."""
        if not is_revisit:
            self._changed_resume = level
        if carried is not None:
            self._changed_starts[level] = carried
        self._exchange(durable=False)

    def bring_in(self, other: Save) -> None:
        """Add another save to this one. Options and the place to continue are taken only where this has none."""
        self.progress.merge(other.histories)
        self._changed_starts = other.starts | self.save.starts
        self._changed_resume = self.save.resume or other.resume
        if replace(self.options, key_names={}) == Save.new(self.catalogue.game).options:
            self.change(**replace(other.options, key_names={}).to_json())  # The keyboard may be another one.
        self.sync()

    def sync(self) -> None:
        """Merge with other windows, and bring the backup up to date. Call it where a wait will not be felt."""
        self._exchange(durable=True)
        self.ghosts.store_unsaved()

    def _take_up_former_levels(self) -> None:
        """A pack's levels may each have had a save. A level that has a record here has been taken up already."""
        with suppress(OSError, TooNew):
            known = set(self.progress.histories)
            for former in self._former_saves():
                self.progress.merge({level: one for level, one in former.histories.items() if level not in known})
            if known != set(self.progress.histories):
                self.sync()

    def _warn_early(self) -> None:
        try:
            self._storage.store(self._key("probe"), _PROBE)
            self._storage.remove(self._key("probe"))
        except OSError:
            self._say_once(Trouble.CANNOT_SAVE)
        else:
            if not self._storage.lasts:
                self._say_once(Trouble.WILL_NOT_LAST)

    def _exchange(self, durable: bool) -> None:
        """Take in whatever another window has stored, then store whatever only this one has."""
        try:
            if self._take_in(durable):
                with self._storage.lock():
                    self._store(self._take_in(durable))  # Another window may have written since the first look.
            self._changed_options, self._changed_starts, self._changed_resume = {}, {}, None
        except TooNew:
            self.ghosts.may_write = False
            self._say_once(Trouble.TOO_NEW)
        except OSError:
            self._say_once(Trouble.CANNOT_SAVE)
        self._merge(self.save)  # Changes hold in this window even if nothing could be read.
        self.options = read_options(self.save.options.to_json() | self._assists, self.catalogue.game)

    def _take_in(self, with_backup: bool) -> list[str]:
        """Merge what is stored into `save`, and name the copies that are behind it."""
        game, data = self.catalogue.game, self._storage.load(self._key("save"))
        stored = self._parsed(data)
        self._merge(stored or self._recovered(data))
        if data is None and self.save == Save.new(game):
            return []
        copies = {"save": stored}
        if with_backup:
            with suppress(TooNew):  # A later version's backup is left alone.
                spare = self._storage.load(self._key("backup"))
                backup = stored if spare == data else self._parsed(spare)
                if backup:
                    self.progress.merge(backup.histories)  # After a power cut, it can be ahead of the save.
                else:
                    self._set_aside(spare)
                copies["backup"] = backup
        return [name for name, copy in copies.items() if not (copy and copy.holds(self.save))]

    def _recovered(self, damaged: bytes | None) -> Save:
        """What stands in for a save that is missing, empty or damaged."""
        spare = self._storage.load(self._key("backup"))
        backup = self._parsed(spare)
        if backup:
            self._merge(backup)  # It is in use even if there is no room for what follows.
        self._set_aside(damaged)
        if backup or damaged is not None or spare is not None:
            self._say_once(Trouble.RESTORED if backup or self.progress.histories else Trouble.STARTED_AFRESH)
        return backup or next(self._former_saves(), self.save)

    def _former_saves(self) -> Iterator[Save]:
        keys = (f"{prefix}.{name}" for prefix in self.catalogue.former_keys for name in ("save", "backup"))
        return filter(None, (self._parsed(self._storage.load(key)) for key in keys))

    def _parsed(self, data: bytes | None) -> Save | None:
        with suppress(Damaged):
            return Save.loads(data or b"", self.catalogue.game)
        return None

    def _merge(self, stored: Save) -> None:
        ours, self.progress.histories = self.progress.histories, {}
        self.progress.merge(stored.histories)  # First, since it says which version of a level was seen first.
        self.progress.merge(ours)
        options = read_options(stored.options.to_json() | self._changed_options, self.catalogue.game)
        resume = stored.resume if self._changed_resume is None else self._changed_resume
        self.save = Save(self.progress.histories, options, stored.starts | self._changed_starts, resume, stored.as_read)

    def _store(self, copies: list[str]) -> None:
        data = self.save.dumps(self.catalogue.game)
        if "save" in copies:
            self._storage.store(self._key("save"), data)
        if "backup" in copies:
            with suppress(OSError):  # The save itself is stored, and an older backup is still a good one.
                self._storage.store(self._key("backup"), data, durable=True)

    def _set_aside(self, damaged: bytes | None) -> None:
        if damaged:  # Named by its content, so that it never replaces an earlier one.
            self._storage.store(self._key(f"damaged-{zlib.crc32(damaged):08x}"), damaged, durable=True)

    def _key(self, name: str) -> str:
        return f"{self.catalogue.save_key}.{name}"

    def _say_once(self, trouble: Trouble) -> None:
        is_implied = trouble == Trouble.CANNOT_SAVE_GHOST and Trouble.CANNOT_SAVE in self._told
        if trouble not in self._told and not is_implied:
            self._told.add(trouble)
            self._tell(trouble)

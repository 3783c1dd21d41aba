"""The levels that a player has made or been sent. It is a stored format: `docs/formats.md` gives the layout.

Each level has a numbered place of its own, and a spare copy. There is no index, so there is none to damage, and two
windows never write the same key unless both have the same level open.
"""

import json
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from platformer.game.storage import Storage
from platformer.game.stored import read_json

VERSION = 1
_LONGEST_GAP = 32
"""Places. The search for levels goes on past this many that were lost."""
_VACATED = json.dumps({"version": VERSION}).encode()
"""What a deleted level leaves, so that deleting makes no gap."""


@dataclass(frozen=True)
class Shelved:
    draft: str
    """Its text. For one with a `trouble`, it is whatever was stored."""
    code: str = ""
    """The code that it came in; empty for one's own."""
    run: tuple[tuple[int, int], ...] = ()
    """The author's best run: buttons, and the ticks that they are held for."""
    run_hash: str = ""
    """The `content_hash` of the level that the run finished."""
    changed: int = 0
    """In ms since 1970."""
    place: int = field(default=0, compare=False)
    """0 until it is on the shelf."""
    trouble: str = ""
    """`damaged`, or `newer` if a later release wrote it. Such a level is never written over."""


def _check_of(fields: list[object]) -> int:
    return zlib.crc32(json.dumps(fields).encode())


def _encoded(level: Shelved) -> bytes:
    fields = {"draft": level.draft, "code": level.code, "run": level.run, "hash": level.run_hash, "at": level.changed}
    return json.dumps({"version": VERSION, **fields, "check": _check_of([*fields.values()])}).encode()


def _decoded(data: bytes, place: int) -> Shelved:
    trouble = "damaged"
    with suppress(ValueError, TypeError, OverflowError):
        match read_json(data):
            case {"version": int(version)} if version > VERSION:
                trouble = "newer"
            case {"draft": str(draft), "code": str(code), "run": run, "hash": str(of), "at": int(at), "check": check}:
                if check == _check_of([draft, code, run, of, at]):
                    return Shelved(draft, code, tuple((int(held), int(ticks)) for held, ticks in run), of, at, place)
    return Shelved(data.decode(errors="replace"), place=place, trouble=trouble)


class Shelf:
    """Each method raises OSError if the storage fails it, and then nothing is lost that was there."""

    def __init__(self, storage: Storage, save_key: str) -> None:
        self._storage, self._prefix = storage, f"{save_key}.shelf"

    def levels(self) -> list[Shelved]:
        """The last one changed comes first."""
        return sorted(self._in_order(), key=lambda level: (-level.changed, -level.place))

    def keep(self, level: Shelved, before: Shelved | None = None) -> Shelved:
        """Store it in place of `before`. If another window has changed that since, both are kept."""
        with self._storage.lock():
            is_as_it_was = before and not before.trouble and self._at(before.place) == before
            place = before.place if before and is_as_it_was else next(n for n in count(1) if self._at(n) is None)
            level = replace(level, place=place, changed=time.time_ns() // 1_000_000)
            (key, spare), data = self._keys(place), _encoded(level)
            self._storage.store(key, data, durable=True)
            with suppress(OSError):  # The level itself is safe.
                self._storage.store(spare, data)
        return level

    def receive(self, draft: str, code: str) -> Shelved:
        """Add a level that came in a code. One that came before is not doubled: it takes the new code."""
        before = next((level for level in self._in_order() if level.code and level.draft == draft), None)
        return self.keep(Shelved(draft, code), before)

    def delete(self, level: Shelved) -> bool:
        """False if another window has changed it since it was read, and so it stays."""
        with self._storage.lock():
            if (stored := self._at(level.place)) not in (level, None):
                return False
            if stored:
                key, spare = self._keys(level.place)
                self._storage.remove(spare)
                self._storage.store(key, _VACATED)
        return True

    def _keys(self, place: int) -> tuple[str, str]:
        return f"{self._prefix}.{place}", f"{self._prefix}.{place}.spare"

    def _at(self, place: int) -> Shelved | None:
        found = None
        for data in map(self._storage.load, self._keys(place)):
            if data == _VACATED:
                break
            if data is not None:
                level = _decoded(data, place)
                if level.trouble != "damaged":
                    return level
                found = found or level
        return found

    def _in_order(self) -> Iterator[Shelved]:
        place = last_used = 0
        while (place := place + 1) <= last_used + _LONGEST_GAP:
            if level := self._at(place):
                yield level
            if level or self._storage.load(self._keys(place)[0]):
                last_used = place

"""Finds and parses the files of one map, and keeps the notes made along the way."""

import json
import os
from pathlib import Path
from typing import Any

from platformer.errors import InputError
from platformer.tiled import limits
from platformer.tiled.node import Node, quoted
from platformer.tiled.xml_form import parse_xml

MOST_WARNINGS = 50
_BEFORE_THE_FIRST_MARK = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"
"""White space, the padding of wide letters, and byte-order marks."""


def _folded(name: str) -> str:
    """macOS may store an accent as a character of its own."""
    if name.isascii():
        return name.casefold()
    import unicodedata  # Here, as the browser has none, and reads only our own levels.

    return unicodedata.normalize("NFC", name).casefold()


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 - a third of the time, in a crowded folder
    except OSError:
        return []


class Files:
    def __init__(self) -> None:
        self.budget = limits.Budget()
        self.named: dict[Path, None] = {}
        """Every file read or looked for, in order."""
        self._warnings: dict[str, dict[str, None]] = {}
        self.class_defaults: dict[str, dict[str, Any]] = {}
        """From the map's project file, if it has one."""
        self._listings: dict[Path, dict[str, str]] = {}
        self._found: dict[tuple[Path, str], Path | None] = {}

    def warn(self, place: str, message: str) -> None:
        if message not in self._warnings and len(self._warnings) >= MOST_WARNINGS:
            place, message = "", f"only the first {MOST_WARNINGS} warnings are shown"
        self._warnings.setdefault(message, {})[place] = None

    @property
    def warnings(self) -> list[str]:
        """Each once, with the first place that it is true of."""
        lines = []
        for message, (first, *others) in self._warnings.items():
            place = f"{first} (and {len(others):,} more)" if others else first
            lines.append(f"{place}: {message}" if place else message)
        return lines

    def find(self, folder: Path, reference: str, place: str) -> Path | None:
        """The regular file that a map means, whichever system wrote the reference."""
        if (folder, reference) not in self._found:
            self.budget.spend(limits.FILES, 1, place)
            self._found[folder, reference] = self._search(folder, reference, place)
        return self._found[folder, reference]

    def _search(self, folder: Path, reference: str, place: str) -> Path | None:
        written = reference.replace("\\", "/")
        if "\0" in written:
            return None
        # Merely looking at //host/share would make Windows call that host.
        if not written.startswith("//"):
            for path in dict.fromkeys((Path(os.path.normpath(folder / written)), folder / written)):
                if found := self._in_any_case(path):
                    return found
        # A path from another machine: the file has often been copied next to the map since.
        if found := self._in_any_case(folder / written.rpartition("/")[2]):
            self.warn(place, f"{quoted(reference)} is not there, so {found} is used; mend the path in Tiled")
        return found

    def _in_any_case(self, path: Path) -> Path | None:
        found = path
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
            found = Path(path.anchor)
            for part in path.parts[bool(path.anchor) :]:
                exists = os.path.exists(found / part)  # noqa: PTH110
                found /= part if exists else self._listing(found).get(_folded(part), part)
        self.named[found] = None
        return found if os.path.isfile(found) else None  # noqa: PTH113

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            self._listings[folder] = {_folded(name): name for name in _names_in(folder)}
        return self._listings[folder]

    def with_suffix(self, folder: Path, suffix: str) -> list[Path]:
        paths = [folder / name for name in _names_in(folder) if name.lower().endswith(suffix)]
        return list(filter(os.path.isfile, paths))

    def read(self, path: Path, place: str) -> bytes:
        self.named[path] = None
        try:
            limits.FILE_BYTES.check(path.stat().st_size, place)
            data = path.read_bytes()
        except OSError as error:
            raise Node({}, place).error(f"cannot be read ({error.strerror}); check its permissions") from None
        self.budget.spend(limits.ALL_BYTES, len(data), place)
        return data

    def parse(self, path: Path, place: str, kind: str) -> Node:
        return self.parse_bytes(self.read(path, place), place, kind)

    def parse_bytes(self, data: bytes, place: str, kind: str) -> Node:
        """A map, tileset or template. The content says whether it is XML or JSON; the extension does not matter."""
        self.budget.spend(limits.TEXT_BYTES, len(data), place)
        root = Node({}, place)
        start = data.lstrip(_BEFORE_THE_FIRST_MARK)[:1]
        if start == b"<":
            root.fields = parse_xml(data, place, self.budget)
        elif start == b"{":
            root.fields = self._parse_json(data, root)
        else:
            problem = {b"": "empty", b"[": "a JSON list"}.get(start, "neither XML nor JSON")
            raise root.error(f"the file is {problem}; choose a {kind} saved by Tiled")
        if (found := root.text("type", kind)) != kind:
            raise root.error(f"this is a {quoted(found)} file, not a Tiled {kind}; choose a {kind}")
        return root

    def _parse_json(self, data: bytes, root: Node) -> dict[str, object]:
        self.budget.spend(limits.ELEMENTS, data.count(b"{") + data.count(b"["), root.place)
        self.budget.spend(limits.JSON_FIELDS, data.count(b":"), root.place)
        try:
            return dict(json.loads(data))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            problem = f"line {line}: not UTF-8 text"
        except json.JSONDecodeError as error:
            problem = f"line {error.lineno}, column {error.colno}: broken JSON ({error.msg.removesuffix(' at')})"
        except RecursionError:
            problem = f"over the limit of {limits.NESTING.most} {limits.NESTING.what}"
        except ValueError:
            problem = "a number has too many digits"
        raise root.error(f"{problem}; save the file again from Tiled")

    def follow(self, folder: Path, reference: str, place: str, kind: str) -> Path:
        """Like `find`, for a file that the map cannot do without."""
        path = self.find(folder, reference, place)
        if path is None:
            problem = f"the {kind} {reference[-200:]!r} is missing; put it there, or open the map in Tiled to locate it"
            raise InputError(f"{place}: {problem}" if place else problem)
        return path

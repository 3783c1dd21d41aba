"""Reads a draft: a header of settings and legend entries, a line of dashes, then the picture."""

import string
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from platformer.errors import InputError
from platformer.tools.art.tiles.districts import STYLES

Cell = tuple[int, int]
"""Column and row."""

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""Right, below, left and above."""

MATERIALS = {"#": "earth", "%": "masonry", "&": "roof"}
SLANTS = "/\\<>(){}"
PLATFORMS = {"=": "plank", "~": "awning", "+": "plank"}
LADDERS = "H+"
HAZARDS = "^*"
BACK_WALLS = {":": "house", ";": "hall", ",": "cave", "_": "water"}
THINGS = {"P": "spawn", "E": "exit", "L": "lantern", "M": "moth"}
THINGS |= {"Y": "haycock", "C": "crumble", "R": "refill", "G": "goose"}
EMPTY, KEEP_CLEAR = ".", "!"

_BUILT_IN = {*MATERIALS, *SLANTS, *PLATFORMS, *LADDERS, *HAZARDS, *BACK_WALLS, *THINGS, EMPTY, KEEP_CLEAR}
_FREE = frozenset(string.ascii_letters + string.digits) - _BUILT_IN
_SETTINGS = ("title", "district", "idea", "seed")
_MAX_CELLS = 1_000_000


@dataclass(frozen=True)
class Entry:
    """What a letter stands for: a class, and the rest of its line."""

    kind: str
    rest: str = ""
    line: int = 0
    column: int = 0
    """Where `rest` starts."""


def suggestion(word: str, choices: Collection[str]) -> str:
    close = get_close_matches(word, choices, 1)
    return f"did you mean {close[0]}?" if close else f"use one of {', '.join(choices)}"


@dataclass
class Draft:
    source: str
    settings: dict[str, str] = field(default_factory=dict)
    legend: dict[str, Entry] = field(default_factory=lambda: {letter: Entry(kind) for letter, kind in THINGS.items()})
    rows: list[str] = field(default_factory=list)
    first_line: int = 0

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, x: int, y: int) -> str:
        """Past an edge, the picture goes on as it ends."""
        return self.rows[min(max(y, 0), self.height - 1)][min(max(x, 0), self.width - 1)]

    def cells(self, characters: Collection[str]) -> Iterator[Cell]:
        for y, row in enumerate(self.rows):
            yield from ((x, y) for x, character in enumerate(row) if character in characters)

    def runs(self, characters: Collection[str]) -> Iterator[tuple[int, int, int]]:
        """The column, row and length of each unbroken row of these characters."""
        for x, y in self.cells(characters):
            row = self.rows[y]
            if x == 0 or row[x - 1] not in characters:
                yield x, y, len(row) - x - len(row[x:].lstrip("".join(characters)))

    def error(self, line: int, column: int, message: str) -> InputError:
        return InputError(f"{self.source}, line {line}, column {column}: {message}")

    def error_at(self, x: int, y: int, message: str) -> InputError:
        return self.error(self.first_line + y, x + 1, message)


def _read_header_line(draft: Draft, number: int, line: str) -> None:
    key, colon, value = (part.strip() for part in line.partition(":"))
    column = len(line) - len(value) + 1
    if not colon or not value:
        raise draft.error(number, 1, "write `name: value` here, or start the picture with a line of three dashes")
    if key in draft.settings or (key in draft.legend and draft.legend[key].line):
        raise draft.error(number, 1, f"{key} is given twice; remove one")
    if len(key) == 1:
        if key not in _FREE and key not in THINGS:
            raise draft.error(number, 1, f"{key} cannot be given a meaning; use a small letter or a digit")
        kind = value.split()[0]
        rest = value.removeprefix(kind).strip()
        draft.legend[key] = Entry(kind, rest, number, len(line) - len(rest) + 1)
    elif key not in _SETTINGS:
        raise draft.error(number, 1, f"there is no setting {key!r}; {suggestion(key, _SETTINGS)}")
    elif key == "district" and value not in STYLES:
        raise draft.error(number, column, f"there is no district {value!r}; {suggestion(value, STYLES)}")
    else:
        draft.settings[key] = value


def _read_picture(draft: Draft, lines: list[str]) -> None:
    while lines and not lines[-1]:
        lines.pop()
    if not lines:
        raise draft.error(draft.first_line, 1, "there is no picture; draw one under a line of three dashes")
    width = max(map(len, lines))
    if width * len(lines) > _MAX_CELLS:
        raise draft.error(draft.first_line, 1, f"the picture has over {_MAX_CELLS:,} cells; split it into levels")
    draft.rows = [line.replace(" ", EMPTY).ljust(width, EMPTY) for line in lines]
    for x, y in draft.cells(set("".join(draft.rows)) - _BUILT_IN - draft.legend.keys()):
        character = draft.at(x, y)
        cure = f"add a line such as `{character}: sign Hello` to the header" if character in _FREE else "remove it"
        raise draft.error_at(x, y, f"{character!r} has no meaning; {cure}")


def parse_draft(text: str, source: str) -> Draft:
    draft = Draft(source)
    lines = [line.rstrip() for line in text.splitlines()]
    for number, line in enumerate(lines, 1):
        draft.first_line = number + 1
        if line.startswith("---"):
            break
        if line and not line.startswith("# "):
            _read_header_line(draft, number, line)
    if "district" not in draft.settings:
        raise draft.error(1, 1, f"the header needs a line such as `district: meadows`, with one of {', '.join(STYLES)}")
    _read_picture(draft, lines[draft.first_line - 1 :])
    return draft


def read_draft(path: Path) -> Draft:
    try:
        content = path.read_bytes()
        encoding = "utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
        return parse_draft(content.decode(encoding), str(path))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as that") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None

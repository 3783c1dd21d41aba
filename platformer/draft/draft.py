"""A draft: a header, a line of dashes, then the picture. It is a value, so an editor's undo is a list of them."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from platformer.draft.alphabet import EMPTY, FIXED, FREE, PALETTE, Material
from platformer.draft.forms import Block, Cell
from platformer.draft.header import DraftError, Entry, Header, mistake, place_text, value_text
from platformer.errors import InputError
from platformer.level.vocabulary import Value

MAX_CELLS = 1_000_000
_MAX_FILE_BYTES = 16 << 20
MATERIAL_KINDS = ("ice", "belt", "water")
"""A letter of one of these classes is painted, like `#`, and is no thing."""


@lru_cache(8192)
def _runs_in(row: str, characters: str) -> list[tuple[int, int]]:
    """Remembered, as an edit leaves nearly every row as it was."""
    return [(run.start(), len(run[0])) for run in re.finditer(f"[{re.escape(characters)}]+", row)]


@dataclass(frozen=True)
class Draft:
    header: Header
    rows: tuple[str, ...]
    """All of one length."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def area(self) -> Block:
        return Block(0, 0, self.width, self.height)

    def text(self) -> str:
        """What `parse_draft` reads as an equal draft."""
        return "\n".join((*self.header.lines, "---", *self.rows, ""))

    def at(self, x: int, y: int) -> str:
        """Past an edge, the picture goes on as it ends."""
        row = self.rows[0 if y < 0 else y if y < len(self.rows) else -1]
        return row[0 if x < 0 else x if x < len(row) else -1]

    def runs(self, characters: Collection[str]) -> list[Block]:
        """Each unbroken row of these characters, in reading order."""
        wanted = "".join(sorted(characters))
        rows = enumerate(self.rows if wanted else ())
        return [Block(x, y, width) for y, row in rows for x, width in _runs_in(row, wanted)]

    def cells(self, characters: Collection[str]) -> Iterator[Cell]:
        return ((x, y) for left, y, width, _ in self.runs(characters) for x in range(left, left + width))

    def letters(self, *kinds: str) -> dict[str, Entry]:
        return {letter: entry for letter, entry in self.header.legend.items() if entry.kind in kinds}

    def materials(self) -> list[Material]:
        """All that can be painted: the usual, less those that the header has given another meaning, then its own."""
        own = {letter: entry for letter, entry in self.letters(*MATERIAL_KINDS).items() if entry.line}
        usual = [material for material in PALETTE if material.character not in self.header.line_of]
        return [*usual, *(Material(letter, entry.definition, "surface") for letter, entry in own.items())]

    def error_at(self, x: int, y: int, problem: str) -> DraftError:
        return mistake(self.header.source, len(self.header.lines) + 2 + y, x + 1, problem)

    def painted(self, characters: Mapping[Cell, str]) -> "Draft":
        """Cells outside the picture are left out."""
        rows, area = list(self.rows), self.area
        for (x, y), character in characters.items():
            if character not in FIXED and character not in self.header.legend:
                raise self.error_at(x, y, f"{character!r:.40} has no meaning")
            if area.holds(x, y):
                rows[y] = rows[y][:x] + character + rows[y][x + 1 :]
        return Draft(self.header, tuple(rows))

    def with_setting(self, key: str, value: Value | None) -> "Draft":
        """Set a line such as `title`, `tuning.dash` or a letter's. None or empty text removes it."""
        text = "" if value is None else " ".join(value_text(value).split())
        return self._with_line(self.header.line_of.get(key), f"{key}: {text}" if text else None)

    def with_placement(self, block: Block, definition: str, line: int | None = None) -> "Draft":
        """Add a line such as `at 3,4: key colour=red`, or put it in place of the one with this number."""
        return self._with_line(line, f"{place_text(block)}: {' '.join(definition.split())}")

    def without_line(self, line: int) -> "Draft":
        return self._with_line(line, None)

    def resized(self, area: Block) -> "Draft":
        """The part that lies in `area`, which may reach outside; there it is air. Placements outside it are dropped."""
        old, lines = self.area, dict(enumerate(self.header.lines, 1))
        columns, rows = range(area.x, area.x + area.width), range(area.y, area.y + area.height)
        picture = ["".join(self.rows[y][x] if old.holds(x, y) else EMPTY for x in columns) for y in rows]
        for block, entry in self.header.placements:
            x, y, width, height = block.within(area)
            lines[entry.line] = f"{place_text(Block(x - area.x, y - area.y, width, height))}: {entry.definition}"
            if not width * height:
                del lines[entry.line]
        return _checked(Header(tuple(lines.values()), self.header.source), picture)

    def with_lines(self, lines: Iterable[str]) -> "Draft":
        """With another header."""
        return _checked(Header(tuple(lines), self.header.source), list(self.rows))

    def _with_line(self, number: int | None, line: str | None) -> "Draft":
        lines = list(self.header.lines)
        index = len(lines) if number is None else number - 1
        lines[index : index + 1] = [] if line is None else [line]
        return self.with_lines(lines)


def _checked(header: Header, lines: list[str]) -> Draft:
    draft, width = Draft(header, ()), max(map(len, lines), default=0)
    if not width:
        raise draft.error_at(0, 0, "there is no picture; draw one under a line of three dashes")
    if width * len(lines) > MAX_CELLS:
        raise draft.error_at(0, 0, f"the picture has over {MAX_CELLS:,} cells; split it into levels")
    draft = replace(draft, rows=tuple(line.replace(" ", EMPTY).ljust(width, EMPTY) for line in lines))
    known = {*FIXED, *header.legend}
    for y, row in enumerate(draft.rows):
        if not known.issuperset(row):
            x, character = next((x, character) for x, character in enumerate(row) if character not in known)
            cure = f"add a line such as `{character}: sign Hello` to the header" if character in FREE else "remove it"
            raise draft.error_at(x, y, f"{character!r} has no meaning; {cure}")
    for block, entry in header.placements:
        if not draft.area.holds(*block.last):
            problem = "this place is outside the picture, whose last cell is {},{}".format(*draft.area.last)
            raise mistake(header.source, entry.line, 1, problem)
    return draft


def parse_draft(text: str, source: str) -> Draft:
    """`source` names it in errors. Classes and properties are checked when it is made into a level."""
    lines = [line.rstrip() for line in text.rstrip().splitlines()]
    dashes = next((index for index, line in enumerate(lines) if line.startswith("---")), len(lines))
    return _checked(Header(tuple(lines[:dashes]), source), lines[dashes + 1 :])


def decode_draft(content: bytes, source: str) -> Draft:
    try:
        return parse_draft(content.decode(json.detect_encoding(content)), source)
    except UnicodeDecodeError:
        raise InputError(f"{source} is not UTF-8 text; save it as that") from None


def read_draft(path: Path) -> Draft:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None
    if len(content) > _MAX_FILE_BYTES:
        raise InputError(f"{path} is past the limit of {_MAX_FILE_BYTES >> 20} MiB for a draft")
    return decode_draft(content, str(path))

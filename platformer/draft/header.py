"""Reads the lines above a draft's picture: settings, tuning, letters and placements."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from platformer.controller.tuning import Tuning, with_settings
from platformer.draft.alphabet import FREE, usual_letters
from platformer.draft.forms import Block
from platformer.draft.kit import districts
from platformer.errors import InputError, did_you_mean
from platformer.level.vocabulary import Value

SETTINGS = ("title", "district", "idea", "seed")
TUNING = "tuning."
_PLACE = re.compile(r"at\s+(\d{1,7})\s*,\s*(\d{1,7})(?:\s+to\s+(\d{1,7})\s*,\s*(\d{1,7}))?", re.ASCII)
_NOT_TEXT = re.compile("[\x00-\x08\x0a-\x1f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class DraftError(InputError):
    """A mistake in a draft's text. An editor marks its place."""

    line = column = 0
    problem = ""


def mistake(source: str, line: int, column: int, problem: str) -> DraftError:
    error = DraftError(f"{source}, line {line}, column {column}: {problem}")
    error.line, error.column, error.problem = line, column, problem
    return error


def suggestion(word: str, choices: Collection[str]) -> str:
    return did_you_mean(word, choices) or f"use one of {', '.join(choices)}"


class Entry(NamedTuple):
    """What a letter or a placement stands for: a class, and the rest of its line."""

    kind: str
    rest: str = ""
    line: int = 0
    """0 for a letter that the header does not define."""
    column: int = 0
    """Where `rest` starts."""

    @classmethod
    def of(cls, definition: str, line: int = 0, end: int = 0) -> "Entry":
        kind, *rest = definition.split(maxsplit=1)
        return cls(kind, "".join(rest), line, end - len("".join(rest)) + 1)

    @property
    def definition(self) -> str:
        return f"{self.kind} {self.rest}".rstrip()


def place_text(block: Block) -> str:
    return f"at {block.x},{block.y}" + (" to {},{}".format(*block.last) if block[2:] != (1, 1) else "")


def value_text(value: Value) -> str:
    if isinstance(value, str):
        return value
    return str(value).lower() if isinstance(value, bool) else f"{value:.10g}"


def value_like(default: Value, text: str) -> Value:
    """Raises ValueError. A number keeps the ten digits that a map would."""
    if isinstance(default, bool):
        return bool(("false", "true").index(text.lower()))
    return text if isinstance(default, str) else float(value_text(float(text)))


class Header:
    """It never changes. Its `lines` are as they were written, comments too."""

    def __init__(self, lines: tuple[str, ...], source: str) -> None:
        self.lines, self.source = lines, source
        self.settings: dict[str, str] = {}
        self.tuning: dict[str, Value] = {}
        self.legend = {letter: Entry.of(definition) for letter, definition in usual_letters().items()}
        self.placements: list[tuple[Block, Entry]] = []
        self.line_of: dict[str, int] = {}
        """Of each setting, field of the tuning and letter."""
        for number, line in enumerate(lines, 1):
            if line and not line.startswith("# "):
                self._read(number, line)
        if "district" not in self.settings:
            problem = f"the header needs a line such as `district: meadows`, with one of {', '.join(districts())}"
            raise mistake(source, 1, 1, problem)
        self._check_tuning()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Header) and self.lines == other.lines

    def __hash__(self) -> int:
        return hash(self.lines)

    def error(self, entry: Entry, problem: str, offset: int = 0) -> DraftError:
        return mistake(self.source, entry.line, entry.column + offset, problem)

    def properties(self, entry: Entry, defaults: Mapping[str, Value]) -> dict[str, Value]:
        """Those that are written. A class's `text` is whatever follows its other properties."""
        properties: dict[str, Value] = {}
        for word in re.finditer(r"\S+", entry.rest):
            name, equals, text = word[0].partition("=")
            if "text" in defaults and not (equals and name in defaults and name != "text"):
                return properties | {"text": entry.rest[word.start() :]}
            if name not in defaults:
                cure = suggestion(name, defaults) if defaults else "it has none"
                raise self.error(entry, f"a {entry.kind} has no property {name!r:.40}; {cure}", word.start())
            try:
                if not equals:
                    raise ValueError
                properties[name] = value_like(defaults[name], text)
            except ValueError:
                example = value_text(defaults[name]) or "4,0"
                raise self.error(entry, f"write this like {name}={example}, with no spaces", word.start()) from None
        if "text" in defaults:
            raise self.error(entry, f"a {entry.kind} needs its text after the word {entry.kind}")
        return properties

    def _read(self, number: int, line: str) -> None:
        def error(problem: str, column: int = 1) -> DraftError:
            return mistake(self.source, number, column, problem)

        if control := _NOT_TEXT.search(line):
            raise error(f"{control[0]!r} is a control character; remove it", control.start() + 1)
        key, colon, value = (part.strip() for part in line.partition(":"))
        column = len(line) - len(value) + 1
        if not colon or not value:
            raise error("write `name: value` here, or start the picture with a line of three dashes")
        if place := _PLACE.fullmatch(key):
            x, y, to_x, to_y = place.groups()
            block = Block.around([(int(x), int(y)), (int(to_x or x), int(to_y or y))])
            self.placements.append((block, Entry.of(value, number, len(line))))
            return
        if self.line_of.setdefault(key, number) != number:
            raise error(f"{key} is given twice; remove one")
        if len(key) == 1:
            if key not in FREE:
                raise error(f"{key!r} cannot be given a meaning; use a small letter or a digit")
            self.legend[key] = Entry.of(value, number, len(line))
        elif key.startswith(TUNING):
            name = key.removeprefix(TUNING)
            if name not in Tuning.__dataclass_fields__:
                cure = did_you_mean(name, Tuning.__dataclass_fields__) or "the manual's page on tuning lists them"
                raise error(f"the tuning has no field {name!r:.40}; {cure}")
            default = getattr(Tuning(), name)
            try:
                self.tuning[name] = value_like(default, value)
            except ValueError:
                raise error(f"write this like {key}: {value_text(default)}", column) from None
        elif key.split()[:1] == ["at"]:
            raise error("write a place as `at 12,7:` or `at 12,7 to 15,9:`, in whole columns and rows from 0")
        elif key not in SETTINGS:
            hint = f"write {TUNING}{key}" if key in Tuning.__dataclass_fields__ else suggestion(key, SETTINGS)
            raise error(f"there is no setting {key!r:.40}; {hint}")
        elif key == "district" and value not in districts():
            raise error(f"there is no district {value!r:.40}; {suggestion(value, districts())}", column)
        else:
            self.settings[key] = value

    def _check_tuning(self) -> None:
        try:
            tuning = with_settings(Tuning(), self.tuning) if self.tuning else None
        except InputError as error:
            # The message begins with the field's name.
            name = next((name for name in self.tuning if str(error).startswith(f"{name} ")), next(iter(self.tuning)))
            raise mistake(self.source, self.line_of[TUNING + name], 1, str(error)) from None
        self.tuning = {name: getattr(tuning, name) for name in self.tuning}

"""Every word of the menus passes through `tr`, so that `Game(words=...)` can replace it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

_BLANK = re.compile(r"\{(\w+)(?:\[(\w+)\])?(?::([<>^+]?\d{0,2},?(?:\.\d)?[dfs%]?))?\}")
"""`{score}`, `{bag[keys]}` or `{score:05}`. The width has two digits at most, as a stranger's sign may hold one."""
_replacements: dict[str, str] = {}


def use(words: Mapping[str, str]) -> None:
    _replacements.clear()
    _replacements.update(words)


def tr(english: str, /, **blanks: object) -> str:
    """The game's words for this, with each `{blank}` filled in."""
    words = _replacements.get(english, english)
    return filled(words, blanks) if blanks else words


def sentence(clause: object) -> str:
    """An error's words, with a capital and a full stop."""
    return tr(as_sentence(str(clause)))


def as_sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:].rstrip('.')}."


def filled(text: str, blanks: Mapping[str, object]) -> str:
    """Unlike `format`, this leaves other braces as they are."""

    def fill(blank: re.Match[str]) -> str:
        name, key, style = blank.groups()
        try:
            value: Any = blanks[name]
            if key:
                value = value[int(key) if key.isdecimal() else key]
            return format(value, style) if style else str(value)
        except (LookupError, TypeError, ValueError):
            return blank[0]

    return _BLANK.sub(fill, text) if "{" in text else text


@lru_cache(maxsize=64)
def blanks_in(text: str) -> frozenset[str]:
    return frozenset(blank[1] for blank in _BLANK.finditer(text))

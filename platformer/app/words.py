"""Every word of the menus passes through `tr`, so that `Game(words=...)` can replace it."""

import re
from collections.abc import Mapping

_BLANK = re.compile(r"\{(\w+)\}")
_replacements: dict[str, str] = {}


def use(words: Mapping[str, str]) -> None:
    _replacements.clear()
    _replacements.update(words)


def tr(english: str, /, **blanks: object) -> str:
    """The game's words for this, with each `{blank}` filled in."""
    return filled(_replacements.get(english, english), blanks)


def sentence(clause: object) -> str:
    """An error's words, with a capital and a full stop."""
    text = str(clause)
    return tr(f"{text[:1].upper()}{text[1:].rstrip('.')}.")


def filled(text: str, blanks: Mapping[str, object]) -> str:
    """Unlike `format`, this leaves other braces as they are."""
    return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), text)

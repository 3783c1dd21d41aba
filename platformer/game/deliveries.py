"""A site shows its title before all of it has arrived. This says whether what is needed is here yet.

A need is a word that the build and the game agree on. Anywhere but in a site, everything is here.
"""

import json
from collections.abc import Callable

EFFECTS = "effects"
WORKSHOP = "workshop"
"""Also all that it takes to play a draft."""

_page: list[Callable[[str], str]] = []


def level(name: str) -> str:
    return f"level {name}"


def tune(file: str) -> str:
    return f"tune {file}"


def ask_with(awaited: Callable[[str], str]) -> None:
    """The page's loader hands over its function, which takes a need as JSON."""
    _page[:] = [awaited]


def awaited(need: str) -> str:
    """Empty if it is here. Otherwise it is fetched at once, and is `coming`, `failing`, or `gone` from the site."""
    return _page[0](json.dumps(need)) if _page else ""

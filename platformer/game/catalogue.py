"""The levels that the game is handed: the campaign, or a designer's own."""

from collections.abc import Callable
from dataclasses import dataclass

from platformer.level.level import Level


@dataclass(frozen=True, slots=True)
class Entry:
    """What the menus know of a level without loading it."""

    name: str
    title: str
    district: str
    moths: int
    route_ticks: int = 0
    """The length of its recorded route, which sets the medal times; 0 if it has none."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    title: str
    save_key: str
    """Keeps this game's saves apart from any other's; `wickhill` for the campaign."""
    entries: tuple[Entry, ...]
    load_level: Callable[[str], Level]
    load_route: Callable[[str], str]
    """The text of a level's recorded replay, or an empty string."""

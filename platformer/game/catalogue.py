"""What the app is handed: a game, and its levels."""

from collections.abc import Callable
from dataclasses import dataclass

from platformer.game.game import Game
from platformer.game.replay import Replay
from platformer.level.level import Level


@dataclass(frozen=True, slots=True)
class Entry:
    """What the menus know of a level without loading it."""

    name: str
    title: str
    district: str
    collectables: int
    """How many of the game's `collectable` it has."""
    route_ticks: int = 0
    """The length of its recorded route, which sets the medal times; 0 if this version of it has none."""
    version: str = ""
    """Its `content_hash`. Records count only for the version that they were set on."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    game: Game
    title: str
    save_key: str
    """Keeps this game's saves apart from any other's."""
    entries: tuple[Entry, ...]
    load_level: Callable[[str], Level]
    load_route: Callable[[str], Replay | None]
    former_keys: tuple[str, ...] = ()
    """Where its saves may be from before it had an identity, the likeliest first."""

    def tune_of(self, level: Level | Entry) -> str:
        """The name of its tune: its own if the game has one by that name, or else its district's."""
        return level.name if level.name in self.game.tunes else level.district

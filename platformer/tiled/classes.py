"""The classes and properties that a map may use, and how one reading of a map differs from another."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from platformer.collision.shape import SIDES
from platformer.controller.tuning import Tuning
from platformer.level.vocabulary import Value, Vocabulary

SURFACE_DEFAULTS = {"grip": 1.0, "belt": 0.0}
MOVER_DEFAULTS = {"speed": 40.0, "wait": 0.0, "return_speed": 0.0, "phase": 0.0}
MOVER_CLASSES = ("mover", "crusher")
NEVER_BY_NAME = ("water", "crate", "door", "key", "switch", "breakable", "room")
"""Maps often give these names to mere pictures and notes, so only the class counts."""

_NO_PATH = {"path": 0}
"""`path` is an object property, which Tiled stores as an id."""


def own_classes(vocabulary: Vocabulary) -> dict[str, dict[str, Value]]:
    """Every class that means something in a game's maps, with its properties and their defaults."""
    moving = _NO_PATH | MOVER_DEFAULTS
    built_in: dict[str, dict[str, Value]] = {
        "solid": {"sides": ",".join(SIDES), **SURFACE_DEFAULTS},
        "one_way": {**SURFACE_DEFAULTS},
        "stairs": {**SURFACE_DEFAULTS},
        "ladder": {},
        "hazard": {**moving},
        "water": {},
        "decoration": {},
        "mover": {**moving, "one_way": True, **SURFACE_DEFAULTS},
        "crusher": {**moving, **SURFACE_DEFAULTS},
        "spawn": {},
        "room": {},
    }
    return built_in | {
        kind: {**(_NO_PATH if thing.takes_path else {}), **thing.defaults} for kind, thing in vocabulary.items()
    }


@dataclass(frozen=True, slots=True)
class Purpose:
    """What a map is read for: a game on the engine, or a program with a loop of its own."""

    vocabulary: Vocabulary = field(default_factory=dict)
    tuning: Tuning = field(default_factory=Tuning)
    tile_height: int | None = None
    """px. The map is scaled so that its tiles are this high. With None, they keep their size."""
    draws_tiles: bool = False
    """A thing that is placed as a tile looks like that tile, and so takes its box from the tile's shapes."""
    told: Mapping[str, str] = field(default_factory=dict)
    """Names of layers, classes and objects, each with the class of ours that it stands for."""
    front: tuple[str, ...] = ()
    """Names of layers that are drawn over the character, besides those that say so."""
    is_library: bool = False
    """Classes and properties that are not ours are the program's own: they are passed on, and not warned of."""

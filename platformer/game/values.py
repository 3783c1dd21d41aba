"""Copies and compares whatever an author keeps in a thing or in the game's state."""

import copy
from collections.abc import Callable, Collection, Hashable, Mapping
from enum import Enum
from typing import Any

from platformer.collision.body import Body
from platformer.collision.mover import Mover
from platformer.game.art import Frames, Sheet
from platformer.game.thing import Thing
from platformer.level.level import Placement

SCALARS = frozenset({bool, int, float, str, type(None)})
UNCHANGING = SCALARS | {Frames, Sheet, Placement, Mover}
"""Types whose values every copy of a run can share."""
CONTAINERS: dict[str, type] = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}


def copied(value: Any, own: Callable[[Thing], Thing]) -> Any:
    """A value that another run can change freely. `own` gives that run's version of a thing."""
    kind = type(value)
    if kind in UNCHANGING:
        return value
    if kind is Body:
        return value.copy()
    if kind in CONTAINERS.values():
        return kind(copied(item, own) for item in value)
    if kind is dict:
        return {copied(key, own): copied(item, own) for key, item in value.items()}
    return own(value) if isinstance(value, Thing) else copy.deepcopy(value)


def frozen(value: Any) -> Hashable:
    """Nested tuples of scalars, which are the same on every platform. Pictures and paths count for nothing."""
    kind = type(value)
    if kind in UNCHANGING:
        return value + 0.0 if kind is float else value if kind in SCALARS else None  # Adding 0 makes -0 into 0.
    if isinstance(value, (set, frozenset)):
        return kind.__name__, *sorted(map(frozen, value), key=repr)
    if isinstance(value, dict):
        return kind.__name__, *((frozen(key), frozen(item)) for key, item in value.items())
    if isinstance(value, Thing):
        return "thing", value.index
    if isinstance(value, Body):
        return "body", value.grounded, value.wall
    if isinstance(value, Enum):
        return kind.__name__, value.name
    if hasattr(value, "__qualname__"):
        return "name", value.__qualname__
    if hasattr(value, "__len__"):
        return kind.__name__, *map(frozen, value)
    text = repr(value)
    return kind.__name__, frozen(value.__getstate__()), "" if " at 0x" in text else text


def rough(values: Mapping[str, Any], counters: Collection[str]) -> tuple[Hashable, ...]:
    """For telling states apart in a search. Of a float or a counter, only whether it is above 0 counts."""
    return tuple(
        [
            value > 0 if type(value) is float or (type(value) is int and name in counters) else frozen(value)
            for name, value in values.items()
        ]
    )


def fields_of(holder: object) -> dict[str, Hashable]:
    """The attributes that the rules can read."""
    return {name: frozen(value) for name, value in vars(holder).items() if name not in ("placement", "art")}

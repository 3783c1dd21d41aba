"""Things grow with a large hero. What the engine gives them suits the default one, and tiles of 16 px."""

from functools import cache
from typing import Any

from platformer.controller.character import DEFAULT_TUNING
from platformer.controller.tuning import Tuning
from platformer.game.thing import SomeThing

_IN_PX = ("size", "margin", "reading_reach", "bounce", "speed", "vx")
_MOST = 16
"""Beyond this, a default would be out of its own range."""


def growth_for(tuning: Tuning) -> int:
    """How many whole times as tall as the default hero this one is."""
    return min(max(int(tuning.height // DEFAULT_TUNING.height), 1), _MOST)


def grown(thing_class: type[SomeThing], times: int) -> type[SomeThing]:
    """The class with the engine's lengths and speeds multiplied. Those that an author has set stay as they are."""
    hashable: Any = thing_class  # mypy does not know that a class can be a cache's key.
    return thing_class if times == 1 else _subclass(hashable, times)


@cache
def _subclass(thing_class: Any, times: int) -> Any:
    larger: dict[str, object] = {}
    for name in _IN_PX:
        owner = next((base for base in thing_class.__mro__ if name in vars(base)), object)
        if owner.__module__.startswith(f"{__package__}.") and (value := getattr(owner, name)):
            larger[name] = tuple(each * times for each in value) if isinstance(value, tuple) else value * times
    same = {name: getattr(thing_class, name) for name in ("kind", "__doc__", "__module__")}
    return type(thing_class.__name__, (thing_class,), same | larger) if larger else thing_class

"""The game's own variables, and what a hero carries from one level into the next."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from platformer.errors import InputError, did_you_mean
from platformer.game.values import CONTAINERS, SCALARS, frozen

_DEEPEST = 20


class State:
    """The names that `Game(state=...)` declares, as attributes: `run.state.score += 10`."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        vars(self).update(values)

    def __getattr__(self, name: str) -> Any:
        cure = did_you_mean(name, vars(self)) or f'declare it: Game(state={{"{name}": 0}})'
        raise AttributeError(f"the game's state has no `{name}`; {cure}")

    def __setattr__(self, name: str, value: Any) -> None:
        getattr(self, name)
        vars(self)[name] = value

    def __getitem__(self, name: str) -> Any:
        """It was declared as a dict, so it can be read and set as one."""
        return getattr(self, name)

    __setitem__ = __setattr__


class Carried(NamedTuple):
    """What a run starts from, besides its level. The default is a new game."""

    state: tuple[tuple[str, Hashable], ...] = ()
    """Each variable, frozen. One that is left out starts as the game declares it."""
    seed: int = 0
    memory: tuple[str, ...] = ()
    """What stays true across the maps that portals join: keys held, and things that are gone."""
    came_from: str = ""
    portal: str = ""
    """The map that the hero left by a portal, and that portal's label."""

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"state": dict(self.state)}

    @classmethod
    def from_json(cls, stored: object) -> "Carried":
        match Carried().to_json() | stored if isinstance(stored, dict) else None:
            case {"state": dict(state), "seed": int(seed), "memory": [*memory], "came_from": str(a), "portal": str(b)}:
                if all(isinstance(fact, str) for fact in memory):
                    values = {name: thawed(value, name) for name, value in state.items()}
                    return cls(frozen_state(values), seed, tuple(memory), a, b)
        raise InputError("the state that was carried into the level is damaged")


NEW_GAME = Carried()


def frozen_state(values: Mapping[str, Any]) -> tuple[tuple[str, Hashable], ...]:
    return tuple((name, frozen(value)) for name, value in values.items())


def thawed(value: Any, name: str, depth: int = 0) -> Any:
    """The value that was frozen, or stored as JSON. Only plain data can pass from level to level."""
    if type(value) in SCALARS:
        return value
    try:
        kind, *items = value
        if depth < _DEEPEST and kind == "dict":
            return {thawed(key, name, depth + 1): thawed(item, name, depth + 1) for key, item in items}
        if depth < _DEEPEST:
            return CONTAINERS[kind](thawed(item, name, depth + 1) for item in items)
    except (LookupError, TypeError, ValueError):
        pass
    raise InputError(f"state.{name:.40} cannot be saved: keep to numbers, text, lists, tuples, sets and dicts")

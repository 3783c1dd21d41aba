"""The player's settings."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from platformer.game.assists import Assists
from platformer.game.bindings import DEFAULT_KEYS, DEFAULT_PAD, Bindings, read_bindings
from platformer.game.stored import typed, whole

PERCENT_RANGES = {"music": (0, 100), "effects": (0, 100), "speed": (50, 100)}


@dataclass(frozen=True)
class Options:
    music: int = 70
    effects: int = 80
    shake: bool = True
    flashes: bool = True
    fullscreen: bool = False
    clock: bool = True
    ghost: bool = True
    pause_on_lost_focus: bool = True
    speed: int = 100
    endless_flame: bool = False
    extra_jump: bool = False
    endless_dash: bool = False
    keys: Bindings = field(default_factory=DEFAULT_KEYS.copy)
    pad: Bindings = field(default_factory=DEFAULT_PAD.copy)

    @property
    def assists(self) -> Assists:
        return Assists(self.speed / 100, self.endless_flame, self.extra_jump, self.endless_dash)

    def with_changes(self, before: "Options", after: "Options") -> "Options":
        """These options, with whichever ones differ between `before` and `after` taken from `after`."""
        return replace(self, **{name: value for name, value in vars(after).items() if value != getattr(before, name)})


def read_options(value: object) -> Options:
    """An option that is left out takes its default."""
    stored = typed(value, dict)
    return Options(**{own.name: _read(own.name, stored[own.name]) for own in fields(Options) if own.name in stored})


def _read(name: str, value: object) -> Any:
    if name in PERCENT_RANGES:
        return whole(value, *PERCENT_RANGES[name])
    return read_bindings(value) if name in ("keys", "pad") else typed(value, bool)

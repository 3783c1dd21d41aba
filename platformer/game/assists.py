"""Ways to make the game kinder. They are part of a replay, and mark a time as assisted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from platformer.errors import require_flag, require_number

USUAL = ("speed", "extra_jump", "endless_dash")
"""Those that every game has."""


@dataclass(frozen=True, slots=True)
class Assists:
    speed: float = 1.0
    """The share of ticks that the loop runs. The simulation itself is the same at any speed."""
    extra_jump: bool = False
    endless_dash: bool = False
    own: frozenset[str] = frozenset()
    """Those of `Game(assists=...)` that are on."""

    def __post_init__(self) -> None:
        require_number("speed", self.speed, 0.5, 1)
        require_flag("extra_jump", self.extra_jump)
        require_flag("endless_dash", self.endless_dash)

    @property
    def any(self) -> bool:
        return self.speed < 1 or self.extra_jump or self.endless_dash or bool(self.own)

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in USUAL} | dict.fromkeys(sorted(self.own), True)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Assists":
        own = {name: is_on for name, is_on in stored.items() if name not in USUAL}
        for name, is_on in own.items():
            require_flag(name[:60], is_on)
        usual = {name: stored[name] for name in USUAL if name in stored}
        return cls(**usual, own=frozenset(name for name, is_on in own.items() if is_on))

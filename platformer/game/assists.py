"""Ways to make the game kinder. They are part of a replay, and mark a time as assisted."""

from dataclasses import dataclass

from platformer.errors import require_flag, require_number


@dataclass(frozen=True, slots=True)
class Assists:
    speed: float = 1.0
    """The share of ticks that the loop runs. The simulation itself is the same at any speed."""
    endless_flame: bool = False
    extra_jump: bool = False
    endless_dash: bool = False

    def __post_init__(self) -> None:
        require_number("speed", self.speed, 0.5, 1)
        for name in ("endless_flame", "extra_jump", "endless_dash"):
            require_flag(name, getattr(self, name))

    @property
    def any(self) -> bool:
        return self.speed < 1 or self.endless_flame or self.extra_jump or self.endless_dash

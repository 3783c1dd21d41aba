"""What a level may place, with sizes and properties. A game gives its own vocabulary, and the rules for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from platformer.errors import InputError, require_flag, require_number

_LARGEST = 1e15

Value = float | str | bool


@dataclass(frozen=True, slots=True)
class ThingClass:
    summary: str
    size: tuple[int, int]
    """px, for one placed as a point."""
    stands: bool = True
    """A point is the middle of its bottom edge; otherwise it is its centre."""
    defaults: dict[str, Value] = field(default_factory=dict)
    ranges: dict[str, tuple[float, float]] = field(default_factory=dict)
    takes_path: bool = False

    def checked(self, properties: Mapping[str, object]) -> dict[str, Value]:
        """Every property of the class, in its order and of its default's type. One left out takes the default."""
        return {name: self._checked(name, properties.get(name, default)) for name, default in self.defaults.items()}

    def _checked(self, name: str, value: object) -> Value:
        default = self.defaults[name]
        if isinstance(default, bool):
            require_flag(name, value)
            return bool(value)
        if isinstance(default, str):
            return str(value)
        number = require_number(name, value, *self.ranges.get(name, (-_LARGEST, _LARGEST)))
        if isinstance(default, float):
            return number
        if not number.is_integer():
            raise InputError(f"{name} must be a whole number, not {value!r}")
        return int(number)


Vocabulary = Mapping[str, ThingClass]
"""By the name of the class in Tiled."""


THING_CLASSES = {
    "lantern": ThingClass("Lit by a touch of a live flame; renews the flame once lit", (16, 40)),
    "exit": ThingClass("Ends the level once every lantern is lit", (32, 48)),
    "moth": ThingClass("An optional catch, on a harder path", (12, 12), stands=False),
    "sign": ThingClass(
        "Shows one line; {move}, {up}, {down}, {jump} and {dash} become the player's buttons",
        (16, 16),
        defaults={"text": ""},
    ),
    "haycock": ThingClass(
        "Bounces a character that comes down on it, by `height` px",
        (32, 16),
        defaults={"height": 104.0},
        ranges={"height": (1, 2000)},
    ),
    "crumble": ThingClass(
        "A solid block that falls `delay` seconds after it is stood on, and is back after `away` more",
        (16, 16),
        defaults={"delay": 0.5, "away": 2.5},
        ranges={"delay": (0, 60), "away": (0.1, 600)},
    ),
    "goose": ThingClass(
        "Patrols the bottom of its rectangle at `speed` px/s, and sends back whoever it touches",
        (96, 16),
        defaults={"speed": 40.0, "phase": 0.0},
        ranges={"speed": (1, 1000), "phase": (0, 1)},
    ),
    "wind": ThingClass(
        "Blows an airborne character along at `x`, `y` px/s; with a `period` in seconds, for half of each",
        (64, 64),
        defaults={"x": 0.0, "y": 0.0, "period": 0.0},
        ranges={"x": (-2000, 2000), "y": (-2000, 2000), "period": (0, 600)},
    ),
    "refill": ThingClass(
        "Gives the dash back in mid-air, and is back itself after `away` seconds",
        (16, 16),
        stands=False,
        defaults={"away": 2.0},
        ranges={"away": (0.1, 600)},
    ),
    "rain": ThingClass(
        "The flame burns down `rate` times as fast here", (64, 64), defaults={"rate": 3.0}, ranges={"rate": (1, 60)}
    ),
}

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

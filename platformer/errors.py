"""The one error that bad input raises, and the checks on numbers that raise it."""

import difflib
from collections.abc import Iterable
from numbers import Real


class InputError(ValueError):
    """A file, script or setting that cannot be used. The message names the place and the cure."""


def require_number(name: str, value: object, low: float, high: float) -> float:
    """Return `value` as a float, or refuse it by name. NaN is outside every range."""
    if isinstance(value, bool) or not isinstance(value, (float, int, Real)):
        raise InputError(f"{name} must be a number, not {value!r:.60}")
    if value < low or not value <= high:
        raise InputError(f"{name} must be from {low:g} to {high:g}, not {value!r:.60}")
    return float(value)


def require_flag(name: str, value: object) -> None:
    if not isinstance(value, bool):
        raise InputError(f"{name} must be true or false, not {value!r:.60}")


def did_you_mean(name: str, names: Iterable[str], likeness: float = 0.6) -> str:
    """The end of a message that offers the nearest right name, or nothing if none is near."""
    near = difflib.get_close_matches(name[:200], list(names), 1, likeness)
    return f"did you mean `{near[0]}`?" if near else ""

"""The one error that bad input raises, and the checks on numbers that raise it."""


class InputError(ValueError):
    """A file, script or setting that cannot be used. The message names the place and the cure."""


def require_number(name: str, value: object, low: float, high: float) -> float:
    """Return `value` as a float, or refuse it by name. NaN is outside every range."""
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        raise InputError(f"{name} must be a number, not {value!r:.60}")
    if not low <= value <= high:
        raise InputError(f"{name} must be from {low:g} to {high:g}, not {value!r:.60}")
    return float(value)

"""What saves and ghosts share: JSON with a format number, whose fields are checked as they are read."""

import json
from typing import Any, TypeVar

T = TypeVar("T")


class Damaged(ValueError):
    """Not something that any version wrote."""


class TooNew(Exception):
    """Written by a later version, which may need all of it."""


def read_document(data: bytes, newest_format: int) -> dict[str, Any]:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Damaged(str(error)) from error
    if whole(typed(document, dict).get("format"), 1) > newest_format:
        raise TooNew
    return dict(document)


def laid_over(old: Any, new: Any) -> Any:
    """`new`, with any field of `old` that it lacks, at every depth."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {name: laid_over(old.get(name), value) for name, value in new.items()}
    return new


def typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise Damaged(f"expected {kind.__name__}, not {value!r:.40}")
    return value


def whole(value: object, low: int = 0, high: int = 2**53) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not low <= value <= high or value % 1:
        raise Damaged(f"expected a whole number from {low} to {high}, not {value!r:.40}")
    return int(value)


def listed(value: object) -> tuple[object, ...]:
    return value if isinstance(value, tuple) else tuple(typed(value, list))

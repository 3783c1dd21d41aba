"""What the stored formats share: JSON that may be damaged, whose fields are checked as they are read."""

import json
import re
from itertools import accumulate
from typing import Any, TypeVar

T = TypeVar("T")

MAX_DEPTH = 100
"""Of lists and objects within each other. What the game writes is not half as deep."""
_STRING_OR_BRACKET = r'"(?:[^"\\]++|\\.)*+"?|[][{}]'
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}


class Damaged(ValueError):
    """Not something that any version wrote."""


class TooNew(Exception):
    """Written by a later version, which may need all of it."""


def read_json(data: str | bytes) -> Any:
    """Raises ValueError. In a browser, `json.loads` would overflow the stack on deep nesting, and end the game."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "surrogatepass")
    depths = accumulate(_DEEPER.get(token, 0) for token in re.findall(_STRING_OR_BRACKET, text))
    if max(depths, default=0) > MAX_DEPTH:
        raise Damaged(f"more than {MAX_DEPTH} levels of nesting")
    return json.loads(text)


def read_document(data: bytes, newest_format: int) -> dict[str, Any]:
    try:
        document = read_json(data)
    except ValueError as error:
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

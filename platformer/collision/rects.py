"""Reads a box from what a caller gives: four numbers, or one rectangle such as pygame's `Rect` and `FRect`."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from platformer.errors import InputError


@runtime_checkable
class HasSides(Protocol):
    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def width(self) -> float: ...
    @property
    def height(self) -> float: ...


RectLike = HasSides | Sequence[float]
"""A sequence is left, top, width and height, as in pygame."""


def unpacked(x: Any, y: Any = None, width: Any = None, height: Any = None) -> tuple[Any, Any, Any, Any]:
    """Left, top, width and height. The caller checks the numbers, since it knows their limits."""
    if y is not None or width is not None or height is not None:
        return x, y, width, height
    if isinstance(x, (tuple, list)) and len(x) == 4:
        return x[0], x[1], x[2], x[3]
    if isinstance(x, HasSides):
        return x.left, x.top, x.width, x.height
    raise InputError(f"a box must be x, y, width and height, or one rectangle, not {x!r:.60}")

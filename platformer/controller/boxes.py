"""The ways in which a program can give a box."""

from typing import Any

from platformer.collision.units import Rect
from platformer.errors import InputError


def sides_of(box: Any) -> Rect:
    """Left, top, right and bottom of a pygame `Rect`, of `(x, y, width, height)`, or of what has either as `rect`."""
    if not hasattr(box, "bottom"):
        box = getattr(box, "rect", box)
    if hasattr(box, "bottom"):
        return box.left, box.top, box.right, box.bottom
    try:
        x, y, width, height = (box.x, box.y, box.w, box.h) if hasattr(box, "w") else box
        return x + 0.0, y + 0.0, x + width, y + height
    except (TypeError, ValueError):
        raise InputError(f"box must be a Rect, (x, y, width, height) or have a rect, not {box!r:.60}") from None

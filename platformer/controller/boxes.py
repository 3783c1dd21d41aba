"""The ways in which a program can give a box."""

from typing import Any

from platformer.collision.rects import unpacked
from platformer.collision.units import Rect


def sides_of(box: Any) -> Rect:
    """Left, top, right and bottom of a pygame `Rect`, of `(x, y, width, height)`, or of what has either as `rect`."""
    if not hasattr(box, "bottom"):
        box = getattr(box, "rect", box)
    if hasattr(box, "bottom"):
        return box.left, box.top, box.right, box.bottom
    x, y, width, height = (box.x, box.y, box.w, box.h) if hasattr(box, "w") else unpacked(box)
    return x, y, x + width, y + height

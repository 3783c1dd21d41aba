"""The units and tolerances of the simulation. Lengths are in px, and y points down."""

import math

Point = tuple[float, float]
Rect = tuple[float, float, float, float]
"""Left, top, right, bottom."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND

SKIN = 1 / 8192
"""px. An overlap this shallow is a touch. Far above rounding error at MAX_COORDINATE, so that seams never catch;
far below the 1/256 px that geometry is rounded to, so that a real ledge always holds."""

CONTACT = 8 * SKIN
"""px. A body up to this far behind a surface is still held by it. Tolerances add up in a tight corner; without the
margin over SKIN, a body squeezed there would count as through."""

ROUNDING = SKIN / 1024
"""px. Added to a limit that a body can reach exactly, so that the last bits of a sum do not decide the tie."""

HAIR = 1.0
"""px. Shapes placed by hand are often off by this much. It is too little to see, so it must not change a move."""

MAX_COORDINATE = 1e7
"""px. Doubles are 2e-9 px apart here; much farther out, rounding error would near SKIN."""


def snap(length: float) -> float:
    """Round to 1/256 px, which doubles hold exactly, so that neighbouring shapes share their corners."""
    return math.floor(length * 256 + 0.5) / 256


def overlap(a: Rect, b: Rect) -> bool:
    """Touching does not count."""
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]

"""The rise and fall of a jump, integrated so that it reaches its stated height."""

import math

from platformer.collision.units import TICK
from platformer.controller.tuning import Tuning

FREE, HELD, RELEASED = 0, 1, 2
"""Gravity is plain in a FREE arc, softer at the top of a HELD jump, and stronger on the rise of a RELEASED one."""


def launch_speed(tuning: Tuning, height: float) -> float:
    """The upward px/s with which a held jump rises by `height`."""
    soft_gravity, apex_speed = tuning.gravity * tuning.apex_gravity, tuning.apex_speed
    soft_height = apex_speed * apex_speed / (2 * soft_gravity)
    if height <= soft_height:
        return math.sqrt(2 * soft_gravity * height)
    return math.sqrt(apex_speed * apex_speed + 2 * tuning.gravity * (height - soft_height))


def pulled(tuning: Tuning, vy: float, arc: int) -> float:
    """`vy` after one tick of gravity."""
    pull = tuning.gravity * TICK
    if arc == RELEASED and vy < 0:
        return min(vy + pull * tuning.release_gravity, pull)
    if arc != HELD or vy >= tuning.apex_speed:
        return vy + pull
    # The part of the tick before the soft apex has full gravity, or the height would depend on where ticks fall.
    hard = -tuning.apex_speed - vy
    if hard >= pull:
        return vy + pull
    hard = max(hard, 0.0)
    return vy + hard + (pull - hard) * tuning.apex_gravity

"""When the HUD and the sound warn of the flame."""

from platformer.collision.units import TICKS_PER_SECOND
from platformer.lamplighter.run import LampRun

_LOW_TICKS = 5 * TICKS_PER_SECOND


def is_running_low(run: LampRun) -> bool:
    """Never once the gate is open, when there is nothing left to light."""
    return run.has_flame_timer and 0 < run.flame <= _LOW_TICKS and not run.gate_open

"""Every constant of feel. `docs/tuning.md` says which symptom each one cures."""

import difflib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from platformer.collision.body import MAX_SIZE
from platformer.errors import InputError, require_flag, require_number

_MAX_SPEED = 1_000_000
_MAX_ACCELERATION = 100_000_000
_MAX_TICKS = 100_000


def _within(default: float, low: float, high: float) -> Any:
    return field(default=default, metadata={"range": (low, high)})


@dataclass(frozen=True, slots=True, kw_only=True)
class Tuning:
    """Lengths are in px, speeds in px/s, accelerations in px/s², and a tick is 1/60 s."""

    width: float = _within(10, 0.125, MAX_SIZE)
    height: float = _within(22, 0.125, MAX_SIZE)

    run_speed: float = _within(130, 0, _MAX_SPEED)
    run_up_ticks: int = _within(6, 1, _MAX_TICKS)
    stop_ticks: int = _within(5, 1, _MAX_TICKS)
    air_control: float = _within(0.7, 0, 10)
    momentum_drag: float = _within(300, 0, _MAX_ACCELERATION)

    max_slope: float = _within(45, 0, 89)
    uphill_drag: float = _within(0.4, 0, 100)
    downhill_boost: float = _within(0.3, 0, 2)
    step_height: float = _within(8, 0, MAX_SIZE)

    jump: bool = True
    jump_height: float = _within(56, 0, 100_000)
    gravity: float = _within(1150, 1, 10_000)
    max_fall_speed: float = _within(330, 0.01, _MAX_SPEED)
    release_gravity: float = _within(3, 1, 100)
    apex_speed: float = _within(45, 0, _MAX_SPEED)
    apex_gravity: float = _within(0.55, 0.01, 1)
    air_jumps: int = _within(0, 0, 1_000_000)
    coyote_ticks: int = _within(6, 0, _MAX_TICKS)
    jump_buffer_ticks: int = _within(6, 0, _MAX_TICKS)
    corner_correction: float = _within(4, 0, MAX_SIZE)
    lift_memory_ticks: int = _within(5, 0, _MAX_TICKS)

    dash: bool = True
    dash_speed: float = _within(340, 0, _MAX_SPEED)
    dash_ticks: int = _within(10, 1, _MAX_TICKS)

    wall_jump: bool = True
    wall_slide_speed: float = _within(70, 0.01, _MAX_SPEED)
    wall_reach: float = _within(3, 0, MAX_SIZE)
    wall_jump_height: float = _within(42, 0, 100_000)
    wall_jump_speed: float = _within(150, 0, _MAX_SPEED)
    wall_jump_ticks: int = _within(13, 0, _MAX_TICKS)

    drop: bool = True
    climb: bool = True
    climb_speed: float = _within(80, 0.01, _MAX_SPEED)

    look_delay_ticks: int = _within(20, 1, _MAX_TICKS)
    respawn_setback: float = _within(12, 0, 1000)
    respawn_ticks: int = _within(18, 0, _MAX_TICKS)

    def __post_init__(self) -> None:
        for setting in fields(self):
            value = getattr(self, setting.name)
            if setting.type is bool:
                require_flag(setting.name, value)
                continue
            number = require_number(setting.name, value, *setting.metadata["range"])
            if setting.type is int and not number.is_integer():
                raise InputError(f"{setting.name} must be a whole number, not {value!r}")
            object.__setattr__(self, setting.name, int(number) if setting.type is int else number)


def with_settings(tuning: Tuning, settings: Mapping[str, Any]) -> Tuning:
    """Apply settings that a user typed or stored, refusing unknown names."""
    names = [setting.name for setting in fields(Tuning)]
    for name in settings:
        if name not in names:
            near = difflib.get_close_matches(name, names, 1)
            cure = f"did you mean {near[0]}?" if near else f"the fields are {', '.join(names)}"
            raise InputError(f"{name!r:.60} is not a field of Tuning; {cure}")
    return replace(tuning, **settings)

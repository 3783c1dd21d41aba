"""Every constant of feel. `docs/tuning.md` says what each one does."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from platformer.collision.body import MAX_SIZE
from platformer.errors import InputError, did_you_mean, require_flag, require_number

_MAX_SPEED = 1_000_000
_MAX_ACCELERATION = 100_000_000
_MAX_TICKS = 100_000


def _within(default: float, low: float, high: float) -> Any:
    return field(default=default, metadata={"range": (low, high)})


def _in_px(default: float, low: float, high: float) -> Any:
    """A length, speed or acceleration: one that `Tuning.scaled` multiplies."""
    return field(default=default, metadata={"range": (low, high), "px": True})


@dataclass(frozen=True, slots=True, kw_only=True)
class Tuning:
    """Lengths are in px, speeds in px/s, accelerations in px/s², and a tick is 1/60 s."""

    width: float = _in_px(10, 0.125, MAX_SIZE)
    height: float = _in_px(22, 0.125, MAX_SIZE)

    run_speed: float = _in_px(130, 0, _MAX_SPEED)
    run_up_ticks: int = _within(6, 1, _MAX_TICKS)
    stop_ticks: int = _within(5, 1, _MAX_TICKS)
    min_braking_speed: float = _in_px(60, 0.001, _MAX_SPEED)
    air_control: float = _within(0.7, 0, 10)
    momentum_drag: float = _in_px(300, 0, _MAX_ACCELERATION)
    wind_ease: float = _in_px(15, 0.001, _MAX_SPEED)

    max_slope: float = _within(45, 0, 89)
    uphill_drag: float = _within(0.4, 0, 100)
    downhill_boost: float = _within(0.3, 0, 2)
    step_height: float = _in_px(8, 0, MAX_SIZE)

    jump: bool = True
    jump_height: float = _in_px(56, 0, 100_000)
    gravity: float = _in_px(1150, 1, 100_000)
    max_fall_speed: float = _in_px(330, 0.01, _MAX_SPEED)
    release_gravity: float = _within(3, 1, 100)
    apex_speed: float = _in_px(45, 0, _MAX_SPEED)
    apex_gravity: float = _within(0.55, 0.01, 1)
    air_jumps: int = _within(0, 0, 1_000_000)
    coyote_ticks: int = _within(6, 0, _MAX_TICKS)
    jump_buffer_ticks: int = _within(6, 0, _MAX_TICKS)
    corner_correction: float = _in_px(4, 0, MAX_SIZE)
    lift_memory_ticks: int = _within(5, 0, _MAX_TICKS)

    dash: bool = True
    dash_speed: float = _in_px(340, 0, _MAX_SPEED)
    dash_ticks: int = _within(10, 1, _MAX_TICKS)
    dash_directions: int = _within(2, 2, 8)
    dash_jump_ticks: int = _within(6, 0, _MAX_TICKS)

    wall_jump: bool = True
    wall_slide_speed: float = _in_px(70, 0.01, _MAX_SPEED)
    wall_reach: float = _in_px(3, 0, MAX_SIZE)
    wall_jump_height: float = _in_px(42, 0, 100_000)
    wall_jump_speed: float = _in_px(150, 0, _MAX_SPEED)
    wall_jump_ticks: int = _within(13, 0, _MAX_TICKS)

    drop: bool = True
    climb: bool = True
    climb_speed: float = _in_px(80, 0.01, _MAX_SPEED)
    ladder_slack: float = _in_px(7, 0.001, MAX_SIZE)

    crouch_height: float = _in_px(0, 0, MAX_SIZE)
    crawl_pace: float = _within(0.4, 0, 1)
    slide_drag: float = _in_px(130, 0.01, _MAX_ACCELERATION)
    slide_pull: float = _in_px(650, 0, _MAX_ACCELERATION)
    slide_pace: float = _within(1.7, 1, 10)

    ledge_grab: bool = False
    pull_up_ticks: int = _within(16, 1, _MAX_TICKS)
    wall_climb_ticks: int = _within(0, 0, _MAX_TICKS)

    swim: bool = True
    swim_speed: float = _in_px(90, 0.01, _MAX_SPEED)
    float_speed: float = _in_px(55, 0.01, _MAX_SPEED)
    water_drag: float = _within(0.09, 0.01, 1)
    swim_jump_height: float = _in_px(30, 0, 100_000)

    push: bool = True
    push_speed: float = _in_px(55, 0, _MAX_SPEED)

    look_delay_ticks: int = _within(20, 1, _MAX_TICKS)
    respawn_setback: float = _in_px(12, 0, 1000)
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
        if self.dash_directions not in (2, 8):
            raise InputError(f"dash_directions must be 2 or 8, not {self.dash_directions}")
        if self.crouch_height and not 0.125 <= self.crouch_height < self.height:
            raise InputError(
                f"crouch_height must be less than height ({self.height:g}) and at least 0.125, or 0 for no crouch, "
                f"not {self.crouch_height:g}"
            )

    def scaled(self, factor: float) -> "Tuning":
        """The same motion in a world `factor` times as large: 4 for tiles of 64 px in place of 16."""
        factor = require_number("factor", factor, 0.001, 1000)
        in_px = [setting.name for setting in fields(self) if "px" in setting.metadata]
        return replace(self, **{name: getattr(self, name) * factor for name in in_px})


def with_settings(tuning: Tuning, settings: Mapping[str, Any]) -> Tuning:
    """Apply settings that a user typed or stored, refusing unknown names."""
    names = [setting.name for setting in fields(Tuning)]
    for name in settings:
        if name not in names:
            cure = did_you_mean(name, names) or f"the fields are {', '.join(names)}"
            raise InputError(f"{name!r:.60} is not a field of Tuning; {cure}")
    return replace(tuning, **settings)

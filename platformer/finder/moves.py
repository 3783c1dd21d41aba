"""The buttons worth trying from a state, and how finely states are told apart."""

from dataclasses import dataclass
from functools import cache

from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP

HOLD = 5
"""Ticks. No button changes sooner than this after any other has, so that a person could play the route."""
LONG_WAIT = 15
KICK = 15
"""A wall jump cannot be steered for most of this, and the model misjudges it until then."""

Step = tuple[int, int]
"""Buttons, and the ticks that they are held for."""


@dataclass(frozen=True, slots=True)
class Resolution:
    """Two states are taken as one when they share a cell of this size in every measure."""

    pixels: int
    speed: int
    """px/s."""
    phase: int
    """Ticks of the cycle of each mover or thing in reach."""
    reach: int
    """px."""
    flame: int
    """Ticks. A state is tried again if it is reached with this much more flame."""
    holds: tuple[int, ...]
    thorough: bool
    """Also try buttons that seem of no use where the character is."""

    def __str__(self) -> str:
        return f"{self.pixels} px, {self.speed} px/s and {self.phase} ticks"


COARSE = Resolution(pixels=8, speed=100, phase=10, reach=112, flame=90, holds=(HOLD,), thorough=False)
FINE = Resolution(pixels=4, speed=60, phase=5, reach=400, flame=45, holds=(HOLD, HOLD + 2), thorough=True)
RESOLUTIONS = (COARSE, FINE)


@cache
def steps(
    held: int,
    holds: tuple[int, ...],
    *,
    grounded: bool,
    can_jump: bool,
    can_kick: bool,
    lifting: bool,
    can_dash: bool,
    can_drop: bool,
    can_climb: bool,
    can_wait: bool,
) -> tuple[Step, ...]:
    """What to try next, carrying on first. A jump or a dash needs a fresh press, so it is let go of first.

    `lifting` is the part of a flight in which it matters whether jump is still held.
    """
    sides = (LEFT, RIGHT, 0)
    masks = [side | JUMP for side in sides] if held & JUMP and lifting else []
    masks += sides
    if can_jump and not held & JUMP:
        masks += [side | JUMP for side in sides]
        if can_drop:
            masks.append(DOWN | JUMP)
    if can_dash and not grounded and not held & DASH:
        masks += [LEFT | DASH, RIGHT | DASH]
    if can_climb:
        masks += [UP, DOWN]
    found = [(mask, ticks) for mask in masks for ticks in (holds if grounded or mask & JUMP else holds[:1])]
    if can_kick and not held & JUMP:
        found += [(side | JUMP, KICK) for side in (LEFT, RIGHT)]
    if can_wait:
        found.append((0, LONG_WAIT))
    return tuple(sorted(found, key=lambda step: step[0] != held))


def effort(held: int, buttons: int) -> int:
    """What a change of buttons costs, in ticks: of two routes about as quick, the calmer wins."""
    pressed = buttons & ~held
    if pressed & DASH:
        return 55
    return 8 * bool(pressed & JUMP) + 5 * bool(pressed & ~JUMP)

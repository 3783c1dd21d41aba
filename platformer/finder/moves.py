"""The buttons worth trying from a state, and how finely states are told apart."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from platformer.controller.buttons import ARROWS, DASH, DOWN, JUMP, LEFT, RIGHT, UP

HOLD = 5
"""Ticks. No button changes sooner than this after any other has, so that a person could play the route."""
LONG_WAIT = 15
KICK = 15
"""A wall jump cannot be steered for most of this, and the model misjudges it until then."""
RESTING = ("climb", "swim", "hang")
"""The states off the ground in which one can wait, and jump."""

Step = tuple[int, int]
"""Buttons, and the ticks that they are held for."""


@dataclass(frozen=True, slots=True)
class Resolution:
    """Two states are taken as one when they share a cell of this size in every measure."""

    pixels: float
    speed: float
    """px/s."""
    phase: int
    """Ticks of the cycle of each mover or thing in reach."""
    reach: float
    """px."""
    fuel: int
    """Ticks. A state is tried again if it is reached with this much more fuel."""
    holds: tuple[int, ...]
    thorough: bool
    """Also try buttons that seem of no use where the character is."""

    def __str__(self) -> str:
        return f"{self.pixels:g} px, {self.speed:g} px/s and {self.phase} ticks"

    def scaled(self, scale: float) -> "Resolution":
        return replace(self, pixels=self.pixels * scale, speed=self.speed * scale, reach=self.reach * scale)


COARSE = Resolution(pixels=8, speed=100, phase=10, reach=112, fuel=90, holds=(HOLD,), thorough=False)
FINE = Resolution(pixels=4, speed=60, phase=5, reach=400, fuel=45, holds=(HOLD, HOLD + 2), thorough=True)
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
    more: tuple[Step, ...],
) -> tuple[Step, ...]:
    """What to try next, carrying on first. A jump or a dash needs a fresh press, so it is let go of first.

    `lifting` is the part of a flight in which it matters whether jump is still held. `more` are the steps of
    the other moves that are on.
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
    found += [step for step in more if step[0] == held or not step[0] & held & ~(ARROWS | JUMP)]
    return tuple(sorted(dict.fromkeys(found), key=lambda step: step[0] != held))


def may_end(held: int, buttons: int, tick: int) -> bool:
    """Whether a route may end so soon after a change of buttons: only by the press itself, as at a door."""
    return tick >= HOLD or buttons == held or (tick == 1 and bool(buttons & ~held & ~(LEFT | RIGHT | JUMP | DASH)))


def merged(script: Iterable[Step]) -> list[Step]:
    return [(held, sum(ticks for _, ticks in steps)) for held, steps in groupby(script, key=lambda step: step[0])]


def diced(script: Iterable[Step]) -> list[Step]:
    """The same buttons in the shortest steps that can be held, so that a branch can leave them anywhere."""
    pieces = []
    for buttons, ticks in merged(script):
        extra_steps = max(0, ticks // HOLD - 1)
        pieces += [*[(buttons, HOLD)] * extra_steps, (buttons, ticks - HOLD * extra_steps)]
    return pieces


def effort(held: int, buttons: int) -> int:
    """What a change of buttons costs, in ticks: of two routes about as quick, the calmer wins."""
    pressed = buttons & ~held
    if pressed & DASH:
        return 55
    return 8 * bool(pressed & JUMP) + 5 * bool(pressed & ARROWS) + 15 * (pressed > DASH)

"""How far the character runs, jumps and dashes, measured by playing it in empty rooms."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from platformer.collision.shape import Shape
from platformer.collision.units import TICKS_PER_SECOND, Point
from platformer.controller.buttons import DASH, JUMP, LEFT, RIGHT, UP
from platformer.controller.character import Character
from platformer.controller.tuning import Tuning
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import LampRun
from platformer.level.level import Level, Placement

ROOM = 20_000.0
"""px from the origin to each side of a test room: farther than any trial travels."""
TRIAL_TICKS = 150


def empty_room(
    tuning: Tuning, spawn: Point, shapes: tuple[Shape, ...] = (), things: tuple[Placement, ...] = ()
) -> LampRun:
    return WICKHILL.start(Level("trial", (-ROOM, -ROOM, ROOM, ROOM), spawn, shapes, things=things), tuning)


def hold(run: LampRun, buttons: int, ticks: int) -> Iterator[Character]:
    for _ in range(ticks):
        run.step(buttons)
        yield run.hero


def _skip(run: LampRun, buttons: int, ticks: int) -> LampRun:
    for _ in range(ticks):
        run.step(buttons)
    return run


@dataclass(frozen=True)
class Abilities:
    """Lengths in px and times in ticks. A move that is switched off has a length of 0."""

    run_speed: float
    climb_speed: float
    jump_height: float
    rise_ticks: float
    """From take-off to the top of a full jump."""
    rise_speeds: tuple[float, ...]
    """px/s upward, tick by tick, on the way up."""
    rises_left: tuple[float, ...]
    """How much higher the jump goes, at each of those speeds."""
    fall_speeds: tuple[float, ...]
    """px/s, tick by tick from the top of a jump."""
    drops: tuple[float, ...]
    """How far below the top it is by then."""
    dash_length: float
    kick: Point
    """How far out and how far up a wall jump has gone at its top."""

    def rise_left(self, upward_speed: float) -> float:
        fastest = self.rise_speeds[0]
        if upward_speed > fastest:
            return self.rises_left[0] * (upward_speed / fastest) ** 2
        return float(np.interp(upward_speed, self.rise_speeds[::-1], self.rises_left[::-1]))

    def drop_after(self, ticks: float) -> float:
        return float(np.interp(ticks, range(len(self.drops)), self.drops))


def measure(tuning: Tuning) -> Abilities:
    # The arc also describes bounces and falls, so it is needed even where jumping is off.
    heights, speeds = _jump_arc(replace(tuning, jump=True))
    top = heights.index(max(heights))
    return Abilities(
        run_speed=tuning.run_speed / TICKS_PER_SECOND,
        climb_speed=_climb_speed(tuning),
        jump_height=heights[top] if tuning.jump else 0.0,
        rise_ticks=top + 1,
        rise_speeds=tuple(-speed for speed in speeds[: top + 1]),
        rises_left=tuple(heights[top] - height for height in heights[: top + 1]),
        fall_speeds=tuple(speeds[top:]),
        drops=tuple(heights[top] - height for height in heights[top:]),
        dash_length=_dash_length(tuning),
        kick=_kick(tuning),
    )


def _jump_arc(tuning: Tuning) -> tuple[list[float], list[float]]:
    run = _skip(empty_room(tuning, (0, 0), (Shape.box(-8, 0, 16, 16),)), 0, 2)
    arc = [(-character.y, character.vy) for character in hold(run, JUMP | RIGHT, TRIAL_TICKS)]
    return [height for height, _ in arc], [speed for _, speed in arc]


def _climb_speed(tuning: Tuning) -> float:
    shapes = (Shape.box(-64, 0, 128, 16), Shape.box(-8, -2000, 16, 2000, "ladder"))
    return max(0.0, -_skip(empty_room(tuning, (0, 0), shapes), UP, 60).hero.y / 60)


def _dash_length(tuning: Tuning) -> float:
    run = _skip(empty_room(tuning, (0, 0)), RIGHT, 15)
    start = run.hero.x
    return max((c.x - start for c in hold(run, RIGHT | DASH, 40) if c.state == "dash"), default=0.0)


def _kick(tuning: Tuning) -> Point:
    run = _skip(empty_room(tuning, (-tuning.width, 0), (Shape.box(0, -2000, 16, 4000),)), RIGHT, 25)
    x, y = run.hero.x, run.hero.y
    up, out = max((y - character.y, x - character.x) for character in hold(run, LEFT | JUMP, 60))
    return (out, up) if up > 0 else (0.0, 0.0)

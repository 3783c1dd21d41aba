"""How far the character runs, jumps and dashes, measured by playing it in empty rooms."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from platformer.collision.shape import Shape
from platformer.collision.units import TICKS_PER_SECOND, Point
from platformer.collision.world import World
from platformer.controller.buttons import DASH, JUMP, LEFT, RIGHT
from platformer.controller.character import DEFAULT_TUNING, Character
from platformer.controller.move import Move
from platformer.controller.tuning import Tuning

TRIAL_TICKS = 150
GLIDING = 0.7
"""A move that falls slower than this share of a plain fall is a glide."""


def scale_of(tuning: Tuning) -> float:
    """How much larger than 16 px tiles a game seems to be, as a power of two. The finder's lengths grow with it."""
    size = tuning.height / DEFAULT_TUNING.height * max(tuning.run_speed, 1) / DEFAULT_TUNING.run_speed
    return 2.0 ** math.floor(math.log2(size) / 2 + 0.7)


@dataclass(frozen=True)
class Abilities:
    """Lengths in px and times in ticks. A move that is switched off has a length of 0."""

    scale: float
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
    own_height: float
    """How high the game's own moves get from the ground."""
    own_glide: float
    """px that they go across for each px that they fall."""

    def rise_left(self, upward_speed: float) -> float:
        fastest = self.rise_speeds[0]
        if upward_speed > fastest:
            return self.rises_left[0] * (upward_speed / fastest) ** 2
        return float(np.interp(upward_speed, self.rise_speeds[::-1], self.rises_left[::-1]))

    def drop_after(self, ticks: float) -> float:
        return float(np.interp(ticks, range(len(self.drops)), self.drops))


def measure(tuning: Tuning, own_moves: tuple[Move, ...] = ()) -> Abilities:
    # The arc also describes bounces and falls, so it is needed even where jumping is off.
    heights, speeds = _jump_arc(replace(tuning, jump=True, jump_height=max(tuning.jump_height, tuning.height / 4)))
    top = heights.index(max(heights))
    own_height, own_glide = _own_reach(tuning, own_moves, top + 1)
    return Abilities(
        scale=scale_of(tuning),
        run_speed=max(tuning.run_speed, 1) / TICKS_PER_SECOND,
        climb_speed=tuning.climb_speed / TICKS_PER_SECOND * tuning.climb,
        jump_height=heights[top] if tuning.jump and tuning.jump_height else 0.0,
        rise_ticks=top + 1,
        rise_speeds=tuple(-speed for speed in speeds[: top + 1]),
        rises_left=tuple(heights[top] - height for height in heights[: top + 1]),
        fall_speeds=tuple(speeds[top:]),
        drops=tuple(heights[top] - height for height in heights[top:]),
        dash_length=_dash_length(tuning),
        kick=_kick(tuning),
        own_height=own_height,
        own_glide=own_glide,
    )


def _hold(hero: Character, *script: tuple[int, int]) -> Iterator[Character]:
    for buttons, ticks in script:
        for _ in range(ticks):
            hero.step(buttons)
            yield hero


def _after(hero: Character, buttons: int, ticks: int) -> Character:
    *_, hero = _hold(hero, (buttons, ticks))
    return hero


def _on_a_floor(tuning: Tuning, width: float, moves: tuple[Move, ...] = ()) -> Character:
    return _after(Character(World([Shape.box(-width / 2, 0, width, 16)]), 0, 0, tuning, moves=moves), 0, 2)


def _jump_arc(tuning: Tuning) -> tuple[list[float], list[float]]:
    arc = [(-hero.y, hero.vy) for hero in _hold(_on_a_floor(tuning, 16), (JUMP | RIGHT, TRIAL_TICKS))]
    return [height for height, _ in arc], [speed for _, speed in arc]


def _dash_length(tuning: Tuning) -> float:
    hero = _after(Character(World(), 0, 0, tuning), RIGHT, 15)
    start = hero.x
    return max((hero.x - start for _ in _hold(hero, (RIGHT | DASH, 40)) if hero.state == "dash"), default=0.0)


def _kick(tuning: Tuning) -> Point:
    wall = World([Shape.box(0, -20_000, 16, 40_000)])
    hero = _after(Character(wall, -tuning.width, 0, replace(tuning, air_jumps=0)), RIGHT, 25)
    x, y = hero.x, hero.y
    up, out = max((y - hero.y, x - hero.x) for _ in _hold(hero, (LEFT | JUMP, 60)))
    return (out, up) if up > 0 else (0.0, 0.0)


def _own_reach(tuning: Tuning, moves: tuple[Move, ...], rise_ticks: int) -> tuple[float, float]:
    """Hold each combination that the moves name: from the ground, and from the top of a jump."""
    height = glide = 0.0
    for buttons in {buttons & ~LEFT | RIGHT for move in moves for buttons in move.buttons}:
        jump = (JUMP | RIGHT, rise_ticks)
        for lead_in in ((), (jump,), (jump, (RIGHT, 1))):
            script = *lead_in, (buttons, TRIAL_TICKS)
            height = max(height, *(-hero.y for hero in _hold(_on_a_floor(tuning, 100_000, moves), *script)))
            path = [(hero.x, hero.y) for hero in _hold(_on_a_floor(tuning, 16, moves), *script)]
            top = min(range(len(path)), key=lambda tick: path[tick][1])
            (x, y), (last_x, last_y), ticks = path[top], path[-1], len(path) - top - rise_ticks
            if last_y - y < GLIDING * tuning.max_fall_speed * ticks / TICKS_PER_SECOND:
                glide = max(glide, (last_x - x) / max(last_y - y, 1.0))
    return height, glide

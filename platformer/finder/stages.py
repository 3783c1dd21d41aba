"""A jump's arc, cut into the steps of the model."""

import math

import numpy as np

from platformer.collision.units import TICKS_PER_SECOND
from platformer.finder.abilities import Abilities
from platformer.finder.grid import Ints

GROUND = 0
MAX_RISE = 24
"""Cells. A higher throw is modelled as this high, which bounds the number of stages."""
MAX_FALL_STAGES = 16
TURN_STEPS = 2
"""Steps that a real character needs to turn round in the air."""
SPEED_STEP = 8
"""px/s to an entry of `by_speed`, in a game of scale 1."""
SPEEDS = 256
"""Its entries for rising, and as many for falling."""


class Stages:
    """Stage `apex - n` has n cells left to rise; those after `apex` fall ever faster."""

    def __init__(self, abilities: Abilities, cell: float, highest_throw: int) -> None:
        step = cell / abilities.run_speed
        self.jump_cells = min(MAX_RISE, round(abilities.jump_height / cell))
        self.apex = 1 + min(MAX_RISE, max(1, self.jump_cells, highest_throw))
        self.jump = self.apex - self.jump_cells
        self.steps: list[tuple[int, int]] = [(0, GROUND)]
        """For each stage: the cells that one step goes down, and the next stage."""

        # On a parabola, the root of the height left falls evenly with time.
        full_jump = abilities.rises_left[0] + abilities.rise_speeds[0] / TICKS_PER_SECOND
        root_per_step = math.sqrt(full_jump / cell) * step / abilities.rise_ticks
        for rise in range(self.apex - 1, 0, -1):
            left = min(rise - 1, round(max(0.0, math.sqrt(rise) - root_per_step) ** 2))
            self.steps.append((left - rise, self.apex - left))

        # Rounding makes the rise a little short or long; the fall makes up for it, so that a jump has its true length.
        stage, rise_steps = max(1, self.apex - round(full_jump / cell)), 0
        while stage < self.apex:
            stage, rise_steps = self.steps[stage][1], rise_steps + 1
        times = [rise_steps * step - abilities.rise_ticks + count * step for count in range(MAX_FALL_STAGES + 1)]
        depths = [round(abilities.drop_after(ticks) / cell) for ticks in times]
        terminal = abilities.fall_speeds.index(max(abilities.fall_speeds))
        falls = max(1, min(MAX_FALL_STAGES - 1, sum(ticks < terminal for ticks in times)))
        self.steps += [(depths[count + 1] - depths[count], self.apex + count + 1) for count in range(falls)]
        terminal_cells = round(max(abilities.fall_speeds) / TICKS_PER_SECOND * step / cell)
        self.steps.append((max(1, terminal_cells), self.apex + falls))

        self.after_turn = self.apex + min(falls, TURN_STEPS)

        self.speed_step = SPEED_STEP * abilities.scale
        self.fastest_rise = self.speed_step * SPEEDS
        self.by_speed: list[tuple[int, float]] = []
        """By vertical speed, from `-fastest_rise`: the stage, and the px to add to y to be on the same arc in it."""
        for speed in (entry * self.speed_step for entry in range(-SPEEDS, SPEEDS)):
            if speed + self.speed_step / 2 < 0:
                left_px = abilities.rise_left(-speed - self.speed_step / 2)
                cells = min(self.apex - 1, round(left_px / cell))
                self.by_speed.append((self.apex - cells, max(-cell, cells * cell - left_px)))
            else:
                ticks = float(np.interp(speed, abilities.fall_speeds[: terminal + 1], range(terminal + 1)))
                self.by_speed.append((self.apex + min(falls, max(0, round((ticks - times[0]) / step))), 0.0))

    def rising(self, cells: int | Ints) -> Ints:
        """The stage with this many cells left to rise."""
        return np.asarray(self.apex - np.minimum(cells, self.apex - 1), np.int32)

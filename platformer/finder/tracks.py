"""Movers in the model: ground, and walls too if they are solid, all along their paths at once."""

import math
from itertools import pairwise

import numpy as np

from platformer.collision.mover import Mover
from platformer.collision.units import TICKS_PER_SECOND, Point
from platformer.finder.abilities import Abilities
from platformer.finder.grid import MAX_CELLS, NOWHERE, Floats, Grid, Ints, Mask

LEAP = 130
"""px. Boarding a mover costs as much as riding this far, so that hopping along its path is no short cut."""
NO_MOVER = -1
MAX_SAMPLES = 400


class Tracks:
    """Each array is indexed by place."""

    def __init__(self, movers: tuple[Mover, ...], grid: Grid, abilities: Abilities) -> None:
        self._grid, self._abilities = grid, abilities
        self.mover: Ints = np.full(grid.size, NO_MOVER, np.int32)
        """The mover that can be stood on here at some time."""
        self.ride_ticks: Floats = np.zeros(grid.size, np.float32)
        self.rides: Ints = np.zeros((2, grid.size), np.int32)
        """The next place on the way out, and on the way back."""
        self.jump_cells: Ints = np.zeros(grid.size, np.int32)
        """How high a jump goes with the mover's speed added."""
        self.walls: Mask = np.zeros((2, grid.size), np.bool_)
        """At some time a mover's side is just to the left; just to the right."""
        for number, mover in enumerate(movers):
            for a, b in pairwise((*mover.path, mover.path[0]) if mover.loop else mover.path):
                if a != b and mover.shape.kind != "hazard":
                    self._lay(number, mover, a, b)
        self.mover[grid.floor] = self.mover[NOWHERE] = NO_MOVER
        self.laid: Mask = self.mover != NO_MOVER
        self.toll: Floats = (self.laid * self.ride_ticks * (LEAP * abilities.scale / grid.cell)).astype(np.float32)

    def _lay(self, number: int, mover: Mover, a: Point, b: Point) -> None:
        grid, abilities = self._grid, self._abilities
        left, top, right, bottom = mover.shape.bounds
        deck = self._swept((left, top), (right, top), a, b)
        self.mover[deck] = number
        self.ride_ticks[deck] = grid.cell / min(abilities.run_speed, mover.speed / TICKS_PER_SECOND)
        moved = deck[:-1] != deck[1:]
        self.rides[0, deck[:-1][moved]] = deck[1:][moved]
        if not mover.loop:
            self.rides[1, deck[1:][moved]] = deck[:-1][moved]

        upward = (a[1] - b[1]) / math.dist(a, b)
        speed = mover.speed * upward if upward > 0 else (mover.return_speed or mover.speed) * -upward * (not mover.loop)
        if speed and abilities.jump_height:
            cells = round(abilities.rise_left(abilities.rise_speeds[0] + speed) / grid.cell)
            self.jump_cells[deck] = np.maximum(self.jump_cells[deck], cells)
        if mover.shape.kind != "one_way":
            for side, x in enumerate((right + grid.cell, left - grid.cell)):
                self.walls[side, self._swept((x, top + grid.cell), (x, bottom + grid.cell), a, b)] = True

    def _swept(self, first: Point, last: Point, a: Point, b: Point) -> Ints:
        """The places along a line of the mover, a row for each cell of its way from `a` to `b`."""
        cell = self._grid.cell
        line = np.linspace(first, last, 2 + min(MAX_SAMPLES, int(2 * math.dist(first, last) / cell)))
        cells = int(max(abs(b[0] - a[0]), abs(b[1] - a[1])) / cell)
        way = np.linspace(a, b, 2 + min(cells, MAX_CELLS))  # A stray point can lie far outside the grid.
        points = way[:, None] + line
        places: Ints = self._grid.numbers[self._grid.cells(points[..., 0], points[..., 1])]
        return places

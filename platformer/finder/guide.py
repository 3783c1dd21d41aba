"""Reads the model's fields for a character of the real simulation."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from platformer.collision.units import Rect
from platformer.controller.character import Character
from platformer.finder.abilities import measure
from platformer.finder.fields import MoveIndex, distances, states_touching
from platformer.finder.graph import Graph
from platformer.finder.grid import NOWHERE, Grid
from platformer.finder.stages import SPEED_STEP
from platformer.finder.tracks import NO_MOVER
from platformer.lamplighter.run import LampRun

# The search reads single values, which a memoryview gives several times faster than an array.
Field = Sequence[float]
LONGEST_FLIGHT = 40
"""Steps of the model that are followed to see where a flight lands."""
BOARDING_SLACK = 16
"""px by which a flight may miss a mover before it is out of reach."""
OFF_MARK = 0.3
OUT_OF_REACH = 4.0
"""Ticks charged for each px that a mover is off the landing place, and for each that it is beyond the flight."""
MAX_MISTIMING = 500.0


class Guide:
    def __init__(self, start: LampRun, stretch: bool = False) -> None:
        abilities = measure(start.hero.tuning)
        self.grid = grid = Grid(start, abilities)
        self.graph = graph = Graph(start, grid, abilities, stretch)
        self._arrivals = MoveIndex(graph.targets, graph.sources, graph.costs, len(graph.places))
        self._movers = start.level.movers
        self._mover_bounds = [mover.shape.bounds for mover in self._movers]
        if self._movers:
            departures = MoveIndex(graph.sources, graph.targets, graph.costs, len(graph.places))
            self._departures = tuple(
                part.data for part in (departures.starts, departures.counts, departures.others, departures.costs)
            )
        self._landings: dict[int, dict[int, tuple[int, float]]] = {}
        """By the id of a field, then by state."""
        self._dashes = abilities.dash_length > 0

        standing = graph.numbers[grid.numbers]
        for rows in (1, -1):
            standing = np.where(standing == 0, np.roll(graph.numbers[grid.numbers], rows, axis=0), standing)
        self._standing = standing.ravel().data
        self._places = grid.numbers.ravel().data
        self._one_way = grid.one_way.data
        self._numbers = graph.numbers.data
        self._surroundings = _survey(graph).ravel().data

    def field(self, rects: Sequence[Rect]) -> Field:
        """Ticks from each state to a touch of any of the rectangles."""
        field = distances(self._arrivals, states_touching(self.graph, rects)).data
        self._landings[id(field)] = {}  # The id may have been that of a field which is now freed.
        return field

    def locate(self, character: Character) -> tuple[int, int, float]:
        """The states on the left and right of a character (0 for none), and how far it is from one to the other."""
        grid, stages = self.grid, self.graph.stages
        across = (character.x - grid.x) / grid.cell
        column = int(across)
        standing = character.grounded or character.state == "climb"
        stage, shift = 0, 0.0
        if not standing:
            speed = min(stages.fastest_rise - 1, max(-stages.fastest_rise, character.vy))
            stage, shift = stages.by_speed[int((speed + stages.fastest_rise) / SPEED_STEP)]
        row = int((character.y + shift - grid.y) / grid.cell + 0.5)
        if not (0 < row < grid.rows - 1 and 0 <= column < grid.columns - 1):
            return 0, 0, 0.0
        cell = row * grid.columns + column
        if standing:
            return self._standing[cell], self._standing[cell + 1], across - column
        places, numbers = self._places, self._numbers
        if not (places[cell] or places[cell + 1]):
            cell -= grid.columns
        elif character.vy > 0 and character.y > grid.y + row * grid.cell + 2 and self._one_way[places[cell]]:
            cell += grid.columns  # It has dropped through, and is not about to land.
        layer = 2 * stage - 1 + (character.can_dash and self._dashes)
        # Rounding can put a real flight just off the model's arcs; then a neighbouring stage stands in.
        for near in (layer, layer + 2, layer - 2):
            base = near * grid.size
            if 0 < base < len(numbers):
                left, right = numbers[base + places[cell]], numbers[base + places[cell + 1]]
                if left or right:
                    return left, right, across - column
        return 0, 0, 0.0

    def surroundings(self, character: Character) -> tuple[bool, bool, bool]:
        """Whether a wall, ground to drop through and a ladder are near enough to be of use."""
        grid = self.grid
        row = min(grid.rows - 1, max(0, int((character.y - grid.y) / grid.cell + 0.5)))
        column = min(grid.columns - 1, max(0, int((character.x - grid.x) / grid.cell + 0.5)))
        near = self._surroundings[row * grid.columns + column]
        return near & 1 > 0, near & 2 > 0, near & 4 > 0

    def mistiming(self, field: Field, state: int, character: Character) -> float:
        """Ticks to charge if the model's flight from `state` lands on a mover that will be elsewhere."""
        graph, grid = self.graph, self.grid
        if not self._movers or state <= graph.ground_states:
            return 0.0
        place, ticks = self._landing(field, state, LONGEST_FLIGHT)
        number = graph.tracks.mover[place]
        if number == NO_MOVER:
            return 0.0
        left, top, right, _ = self._mover_bounds[number]
        dx, dy = self._movers[number].offset(character.tick + ticks)
        left, right, top = left + dx, right + dx, top + dy
        x, y = grid.x + int(grid.columns_of[place]) * grid.cell, grid.y + int(grid.rows_of[place]) * grid.cell
        # A flight can be cut short, or fall farther, so a mover that is off the mark may still be within it.
        off_mark = max(left - x, x - right, 0.0) + abs(y - top)
        out_of_reach = max(left - max(x, character.x), min(x, character.x) - right, 0.0)
        out_of_reach += max(min(y, character.y) - top, (top - y) / 2, 0.0)
        return min(MAX_MISTIMING, OFF_MARK * off_mark + OUT_OF_REACH * max(0.0, out_of_reach - BOARDING_SLACK))

    def _landing(self, field: Field, state: int, steps: int) -> tuple[int, float]:
        """The place where the best flight from `state` ends, and its ticks in the air."""
        if state <= self.graph.ground_states or not steps:
            return int(self.graph.places[state]), 0.0
        landings = self._landings[id(field)]
        known = landings.get(state)
        if known is None:
            starts, counts, targets, costs = self._departures
            least, following, ticks = math.inf, 0, 0.0
            for move in range(starts[state], starts[state] + counts[state]):
                if (total := costs[move] + field[targets[move]]) < least:
                    least, following, ticks = total, targets[move], costs[move]
            place, later = self._landing(field, following, steps - 1) if field[state] else (0, 0.0)
            known = landings[state] = place, later + ticks * (following > self.graph.ground_states)
        return known


def _survey(graph: Graph) -> NDArray[np.uint8]:
    grid = graph.grid
    here = np.arange(grid.size)
    by_wall = (grid.left == here) | (grid.right == here) | graph.tracks.walls.any(axis=0)
    by_wall[NOWHERE] = False
    bits = by_wall + 2 * (grid.one_way | graph.tracks.laid) + 4 * grid.ladder
    near: NDArray[np.uint8] = bits.astype(np.uint8)[grid.numbers]
    for axis in (0, 1):
        near = near | np.roll(near, 1, axis) | np.roll(near, -1, axis)
    return near

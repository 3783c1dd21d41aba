"""Reads the model's fields for a character of the real simulation."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from platformer.collision.box import Box
from platformer.collision.units import TICKS_PER_SECOND, Point, Rect
from platformer.controller.character import Character
from platformer.controller.moves.swim import Swim
from platformer.finder.fields import distances, states_touching
from platformer.finder.grid import NOWHERE, Grid, Ints
from platformer.finder.reach import Reach
from platformer.finder.survey import Survey
from platformer.finder.tracks import NO_MOVER, Tracks
from platformer.game.run import Run

# The search reads single values, which a memoryview gives several times faster than an array.
Field = Sequence[float]
MAX_FIELD_BYTES = 120_000_000
"""Past this, the fields that no goal holds any more are forgotten."""
BYTES_A_MOVE = 30
"""What a model takes in all, with its fields, for each move of its graph."""
LONGEST_FLIGHT = 40
"""Steps of the model that are followed to see where a flight lands."""
BOARDING_SLACK = 16
"""px by which a flight may miss a mover before it is out of reach."""
OFF_MARK = 0.3
OUT_OF_REACH = 4.0
"""Ticks charged for each px that a mover is off the landing place, and for each that it is beyond the flight."""
MAX_MISTIMING = 500.0
TOO_SLOW = 300.0
SLIDE_WORTH = 30.0
"""Ticks that a slide at twice the speed of a run is taken to be ahead."""
STILL_STRONG = 0.7
"""One who is less tired than this, and in the air, is taken to have all his strength."""
BY_WALL, ON_ONE_WAY, BY_LADDER = 1, 2, 4


class Guide:
    def __init__(self, survey: Survey, reach: Reach, beside: float = 0.0) -> None:
        """`beside` is the megabytes of any other model that is being kept."""
        start, abilities = survey.start, reach.abilities
        self.scale, self._rise_ticks = abilities.scale, abilities.rise_ticks
        self.grid = grid = reach.grid
        self._tracks, self._model = reach.tracks, reach.model
        self.graph = graph = reach.graph()
        self.field_bytes = 4 * len(graph.places)
        self.megabytes = beside + BYTES_A_MOVE * len(graph.departures.others) / 1e6
        self._arrivals = graph.departures.reversed()
        self._movers = start.level.movers if self._tracks.laid.any() else ()
        self._mover_bounds = [mover.shape.bounds for mover in self._movers]
        if self._movers:
            departures = graph.departures
            self._departures = tuple(
                part.data for part in (departures.starts, departures.counts, departures.others, departures.costs)
            )
        del graph.departures  # It is large, and needed only for movers.
        self._fields: dict[tuple[Rect, ...], Field] = {}
        self._landings: dict[int, dict[int, tuple[int, float]]] = {}
        """By the id of a field, then by state."""
        self._dashes, self._floats = abilities.dash_length > 0, reach.stretch

        standing = graph.numbers[grid.numbers]
        for rows in (1, -1):
            standing = np.where(standing == 0, np.roll(graph.numbers[grid.numbers], rows, axis=0), standing)
        self._standing = standing.ravel().data
        self._places = grid.numbers.ravel().data
        self._one_way = grid.one_way.data
        self._water = grid.water.data if grid.water.any() else None
        self._numbers = graph.numbers.data
        self._shut = {
            state: start.course.switches[thing.index]
            for thing in survey.solids
            for state in graph.states_at(grid.places_inside(thing.bounds)).tolist()
        }
        """The states inside a door, each with the door's number in the world."""
        self._breakables = _breakables(start, grid)
        self._surroundings = _surroundings(grid, self._tracks).ravel().data

    def field(self, rects: tuple[Rect, ...]) -> Field:
        """Ticks from each state to a touch of any of the rectangles."""
        if rects not in self._fields:
            if len(self._fields) * self.field_bytes > MAX_FIELD_BYTES:
                self._fields.clear()
            self._fields[rects] = self.near_field(rects, math.inf)
        return self._fields[rects]

    def near_field(self, rects: Sequence[Rect], reach: float) -> Field:
        """The same, but infinite from a little beyond `reach` ticks, and not kept."""
        field = distances(self._arrivals, states_touching(self.graph, rects), reach).data
        self._landings[id(field)] = {}  # The id may have been that of a field which is now freed.
        return field

    def take_offs(self, points: Sequence[Point]) -> Ints:
        """For each point, the state of a jump that begins there."""
        return self.graph.numbers[self._model.take_off(self.grid.places_at(points))]

    def thrown(self, point: Point, height: float) -> Ints:
        return self.graph.numbers[self._model.thrown(self.grid.places_at([point]), height)]

    def locate(self, hero: Character) -> tuple[int, int, float]:
        """The states on the left and right of a character (0 for none), and how far it is from one to the other."""
        left, right, share = self._between(hero)
        if left in self._shut or right in self._shut:
            off = hero.world.off
            left, right = (state * (state not in self._shut or self._shut[state] in off) for state in (left, right))
        return left, right, share

    def _between(self, hero: Character) -> tuple[int, int, float]:
        grid, model, box, motion = self.grid, self._model, hero.box, hero.motion
        stages, state = model.stages, motion.move.state if motion.move else ""
        x, shift, vy = box.x, 0.0, 0.0
        support = box.support
        standing = bool(support) or motion.climbing or (isinstance(motion.move, Swim) and not motion.move.leaping)
        if support and isinstance(support.mover, Box) and state != "swim":
            standing, stage = False, max(1, stages.jump)
        elif standing:
            stage = 0
        elif state == "hang":
            stage, shift = stages.apex, -box.height / 2
        elif state == "wall_climb":
            stage = len(stages.steps) + min(model.climb_cells - 1, int(hero.tiredness * model.climb_cells))
        else:
            vy = hero.vy
            speed = min(stages.fastest_rise - 1, max(-stages.fastest_rise, vy))
            stage, shift = stages.by_speed[int((speed + stages.fastest_rise) / stages.speed_step)]
            if motion.drift and box.world.has_surfaces:
                x = self._with_belt_gain(hero, stage)
        across = (x - grid.x) / grid.cell
        column, row = int(across), int((box.y + shift - grid.y) / grid.cell + 0.5)
        if not (0 < row < grid.rows - 2 and 0 <= column < grid.columns - 1):
            return 0, 0, 0.0
        cell, places, numbers = row * grid.columns + column, self._places, self._numbers
        if standing:
            left, right = self._standing[cell], self._standing[cell + 1]
            if left or right:
                return left, right, across - column
            stage = max(1, stages.jump)  # On something that the model lacks.
        if not (places[cell] or places[cell + 1]):
            cell -= grid.columns
        elif vy > 0 and box.y > grid.y + row * grid.cell + 2 and self._one_way[places[cell]]:
            cell += grid.columns  # It has dropped through, and is not about to land.
        if self._water and (self._water[places[cell]] or self._water[places[cell + 1]]):
            if vy >= 0 or self._water[places[cell - grid.columns]]:
                return numbers[places[cell]], numbers[places[cell + 1]], across - column
            cell, stage = cell - grid.columns, min(stage + 1, stages.apex)  # Leaping out.
        hands = model.hands
        layer = hands * (stage - 1) + 1 + (motion.can_dash and self._dashes)
        if hands > 2:
            strong = state != "wall_climb" and hero.tiredness < STILL_STRONG
            layer += model.strength * strong + model.air_jump * min(motion.air_jumps, model.air_jumps)
        # Rounding can put a real flight just off the model's arcs; then a neighbouring stage stands in.
        # Where only floating leads, the model has nothing in hand.
        empty_handed = hands * (stage - 1) + 1 if self._floats else 0
        for near in (layer, layer + hands, layer - hands, layer - 2 * hands, empty_handed):
            base = near * grid.size
            if 0 < base < len(numbers):
                left, right = numbers[base + places[cell]], numbers[base + places[cell + 1]]
                if left or right:
                    return left, right, across - column
        return 0, 0, 0.0

    def _with_belt_gain(self, hero: Character, stage: int) -> float:
        """The model gives a jump from a belt all its gain at the start, so a real one counts as that far ahead."""
        stages, grid = self._model.stages, self.grid
        risen = 1 - math.sqrt(min(1.0, abs(stages.apex - stage) / max(1, stages.jump_cells)))
        ticks_left = self._rise_ticks * (2 - risen if stage <= stages.apex else max(0.0, 2 * risen - 1))
        x = hero.x + hero.motion.drift * ticks_left / TICKS_PER_SECOND
        row, column = int((hero.y - grid.y) / grid.cell), int((x - grid.x) / grid.cell)
        is_open = 0 <= row < grid.rows and 0 <= column < grid.columns and self._places[row * grid.columns + column]
        return x if is_open else hero.x

    def for_speed(self, hero: Character) -> float:
        """Ticks to add for a crouching hero, whose speed the model does not know.

        A fast slide is worth some. In a tunnel, one that is too slow to break what lies ahead is worth nothing.
        """
        state, tuning, grid = hero.state, hero.tuning, self.grid
        if state not in ("crouch", "slide"):
            return 0.0
        cell = int((hero.y - grid.y) / grid.cell + 0.5), int((hero.x - grid.x) / grid.cell + 0.5)
        world, speed = hero.world, abs(hero.vx)
        walls = [world.switched[number].bounds for number in self._breakables.get(cell, frozenset()) - world.off]
        if state == "crouch":
            return TOO_SLOW * bool(walls)
        gaps = [
            left - hero.x if hero.vx > 0 else hero.x - right
            for left, _, right, bottom in walls
            if abs(bottom - hero.y) < 1
        ]
        reach = (speed**2 - (tuning.crawl_pace * tuning.run_speed) ** 2) / (2 * tuning.slide_drag * hero.box.grip)
        return TOO_SLOW * (max(gaps, default=0) > reach + hero.width) - SLIDE_WORTH * max(
            speed / tuning.run_speed - 1, 0
        )

    def surroundings(self, hero: Character) -> int:
        """BY_WALL, ON_ONE_WAY and BY_LADDER, for what is near enough to be of use."""
        grid, box = self.grid, hero.box
        row = min(grid.rows - 1, max(0, int((box.y - grid.y) / grid.cell + 0.5)))
        column = min(grid.columns - 1, max(0, int((box.x - grid.x) / grid.cell + 0.5)))
        return self._surroundings[row * grid.columns + column]

    def mistiming(self, field: Field, state: int, character: Character) -> float:
        """Ticks to charge if the model's flight from `state` lands on a mover that will be elsewhere."""
        graph, grid = self.graph, self.grid
        if not self._movers or state <= graph.ground_states:
            return 0.0
        place, ticks = self._landing(field, state, LONGEST_FLIGHT)
        number = self._tracks.mover[place]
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
        off_mark, out_of_reach = off_mark / self.scale, out_of_reach / self.scale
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


def _breakables(run: Run, grid: Grid) -> dict[tuple[int, int], frozenset[int]]:
    """By row and column, the breakable solids that are in the same low tunnel."""
    found: dict[tuple[int, int], frozenset[int]] = {}
    for number in run.hero.breakable if grid.ducked else ():
        front = grid.places_touching(run.world.switched[number].bounds)
        reached = ~grid.low
        while len(front := np.unique(front[~reached[front]])):
            reached[front] = True
            front = np.concatenate([way[front] for way in grid.through])
        for place in np.flatnonzero(reached & grid.low):
            cell = int(grid.rows_of[place]), int(grid.columns_of[place])
            found[cell] = found.get(cell, frozenset()) | {number}
    return found


def _surroundings(grid: Grid, tracks: Tracks) -> NDArray[np.uint8]:
    here = np.arange(grid.size)
    by_wall = (grid.left == here) | (grid.right == here) | tracks.walls.any(axis=0)
    by_wall[NOWHERE] = False
    bits = BY_WALL * by_wall + ON_ONE_WAY * (grid.one_way | tracks.laid) + BY_LADDER * grid.ladder
    near: NDArray[np.uint8] = bits.astype(np.uint8)[grid.numbers]
    for axis in (0, 1):
        near = near | np.roll(near, 1, axis) | np.roll(near, -1, axis)
    return near

"""A rough model of movement: which state of the character can follow which, and in how many ticks.

A state is a place, a stage of flight, and whether the dash is in hand. One step of the model is the time it takes to
run a cell. A mover counts as ground all along its path; the search finds out when it is really there.
"""

from collections.abc import Iterator

import numpy as np

from platformer.finder.abilities import Abilities
from platformer.finder.grid import NOWHERE, Floats, Grid, Ints, Mask
from platformer.finder.stages import GROUND, Stages
from platformer.finder.tracks import Tracks
from platformer.lamplighter.run import LampRun

JUMP_EFFORT = 4
DASH_EFFORT = 10
"""Ticks added to a move's time, so that the plainer of two ways wins."""
MOVING_WALL = 60
"""Ticks added to a wall jump off a mover, which is seldom where the model would like it."""
STRETCH = 4096
"""Ticks that the model charges for floating one cell farther than a jump goes: more than any leg takes."""

Move = tuple[Ints, Floats | float]
"""From each place, the state reached (0 for none), and the cost."""


class Graph:
    """The states that can be reached from the spawn, numbered from 1, and the moves between them."""

    def __init__(self, run: LampRun, grid: Grid, abilities: Abilities, stretch: bool) -> None:
        """With `stretch`, the character can also float, at a price: for levels that the plain model cannot finish."""
        self.grid, self._abilities, self._stretch = grid, abilities, stretch
        self._tuning = run.hero.tuning
        self._here: Ints = np.arange(grid.size, dtype=np.int32)
        self._fall: Ints = np.where(grid.floor, self._here, grid.down)
        self._step = grid.cell / abilities.run_speed
        self.tracks = tracks = Tracks(run.level.movers, grid, abilities)
        self.stages = Stages(abilities, grid.cell, int(max(grid.lift.max(), tracks.jump_cells.max())))
        self._ladder = grid.ladder & (abilities.climb_speed > 0)
        self._footing: Mask = grid.floor | self._ladder | tracks.laid
        self._drifting = bool(grid.drift.any())
        self._ever_calm = grid.gusty | ~grid.drift.any(axis=1)

        rows, columns = grid.cells(np.array([run.hero.x]), np.array([run.hero.y]))
        around = grid.numbers[max(0, rows[0] - 1) : rows[0] + 1, max(0, columns[0] - 1) : columns[0] + 2].ravel()
        self._connect(self._state(self.stages.apex, True, around))

    def _state(self, stage: int | Ints, dash: bool | Mask, places: Ints, where: Mask | bool = True) -> Ints:
        """The states' numbers before they are renumbered; 0 outside `where`."""
        has_dash = (dash | self.grid.refill[places]) & (self._abilities.dash_length > 0)
        layer = np.where(stage == GROUND, 0, 2 * stage + has_dash - 1)
        return np.asarray((layer * self.grid.size + places) * (where & (places != NOWHERE)), np.int32)

    def _ground_moves(self) -> Iterator[Move]:
        grid, here, stages, footing = self.grid, self._here, self.stages, self._footing
        riding = self.tracks.laid
        for side in (grid.left, grid.right):
            ahead = self._walk(side)
            ticks = np.where(riding & riding[ahead], self.tracks.ride_ticks * 1.2, self._step + self.tracks.toll[ahead])
            yield self._state(GROUND, True, ahead, ahead != here), ticks.astype(np.float32)
            over_the_edge = ~grid.floor[side] & (side != here)
            yield self._state(stages.apex, True, side, over_the_edge), self._step
            yield self._state(stages.jump, True, side, over_the_edge), self._step + JUMP_EFFORT
        yield self._state(stages.rising(np.maximum(self.tracks.jump_cells, stages.jump_cells)), True, here), JUMP_EFFORT
        yield self._state(stages.rising(grid.lift), True, here, grid.lift > 0), JUMP_EFFORT
        can_drop = self._tuning.drop | ~grid.one_way
        yield self._state(stages.apex + 1, True, grid.down, can_drop & (grid.down != here)), 4 * self._step
        if self._ladder.any():
            for way in (grid.up, grid.down):
                rungs = (self._ladder | self._ladder[way]) & footing[way]
                yield self._state(GROUND, True, way, rungs), grid.cell / self._abilities.climb_speed
        for ride in self.tracks.rides:
            yield self._state(GROUND, True, ride), self.tracks.ride_ticks

    def _walk(self, side: Ints) -> Ints:
        """The footing one cell to the side: level, a step up or down, or a few on stairs."""
        grid = self.grid
        ahead = np.zeros_like(side)
        raised, lowered = self._here, side
        for cells in range(4):
            allowed = grid.stairs | (cells <= max(1, self._tuning.step_height // grid.cell))
            for candidate in (lowered, side[raised]):
                moved = grid.columns_of[candidate] != grid.columns_of
                found = (
                    (ahead == NOWHERE)
                    & allowed
                    & moved
                    & (grid.floor[candidate] if cells else self._footing[candidate])
                )
                ahead[found] = candidate[found]
            raised, lowered = grid.up[raised], grid.down[lowered]
        return ahead

    def _air_moves(self, stage: int, dash: bool) -> Iterator[Move]:
        grid, here, stages = self.grid, self._here, self.stages
        falling = stage >= stages.apex
        airborne = ~grid.floor if stage > stages.apex else True
        for side in (grid.left, here, grid.right):
            places, following = self._flown(stage, side)
            if self._drifting:
                yield self._state(following, dash, self._blown(places), airborne), self._step
            yield self._state(following, dash, places, airborne & self._ever_calm), self._step
        if falling:
            yield self._state(GROUND, True, self._landings), self._landing_ticks
        else:
            yield self._state(stages.rising(min(1, stages.apex - stage - 1)), dash, here), 1.0
            yield self._state(stage + 1, dash, grid.up), self._step / max(1, -stages.steps[stage][0])
        if grid.lift.any():
            yield self._state(stages.rising(grid.lift), True, here, grid.lift > max(0, stages.apex - stage)), 1.0
        if stage >= stages.apex - 2:
            if dash:
                yield from self._dashes()
            for kicked, ticks in self._kicks:
                yield self._state(stages.after_turn, dash, kicked), ticks
        if self._stretch and stage == stages.apex:
            for way in (grid.left, grid.right, grid.up):
                yield self._state(stage, dash, way), STRETCH

    def _flown(self, stage: int, side: Ints) -> tuple[Ints, int | Ints]:
        """Where one step of flight ends, and in which stage."""
        cells, following = self.stages.steps[stage]
        if cells >= 0:
            return _repeat(self._fall, cells, side), following
        raised = _repeat(self.grid.up, -cells, self._here)
        return side[raised], np.where(raised == self._here, self.stages.apex, following).astype(np.int32)

    def _blown(self, places: Ints) -> Ints:
        grid = self.grid
        # A drift of part of a cell moves that share of the places, in a fixed scatter.
        scatter = (grid.rows_of * 0.38 + grid.columns_of * 0.618) % 1
        for axis, (back, forth) in enumerate(((grid.left, grid.right), (grid.up, self._fall))):
            cells = np.floor(grid.drift[:, axis] * self._step / grid.cell + scatter)
            for done in range(int(min(8, np.abs(cells).max()))):
                places = np.where(cells > done, forth[places], np.where(cells < -done, back[places], places))
        return places

    def _dashes(self) -> Iterator[Move]:
        cells = round(self._abilities.dash_length / self.grid.cell)
        for side in (self.grid.left, self.grid.right):
            places, refilled = self._here, np.zeros(self.grid.size, np.bool_)
            for _ in range(cells):
                places = side[places]
                refilled |= self.grid.refill[places]
            refilled &= ~self.grid.refill  # What gave this dash is spent.
            yield self._state(self.stages.apex, refilled, places), cells * self._step + DASH_EFFORT

    def _find_kicks(self) -> Iterator[tuple[Ints, Floats]]:
        grid = self.grid
        out, up = (round(length / grid.cell) for length in self._abilities.kick)
        if not up:
            return
        # The model turns round at once. Were the kick to end at its top, one wall alone could be climbed.
        out += self.stages.after_turn - self.stages.apex
        for toward, away, by_mover in zip(
            (grid.left, grid.right), (grid.right, grid.left), self.tracks.walls, strict=True
        ):
            places = self._here
            for cell in range(max(out, up)):
                places = grid.up[places] if cell < up else places
                places = away[places] if cell < out else places
            # A slope blocks the way too, but not a cell higher up.
            inside = (grid.columns_of > 0) & (grid.columns_of < grid.columns - 1)
            by_wall = (toward == self._here) & (toward[grid.up] == grid.up) & inside
            ticks = self._abilities.rise_ticks + JUMP_EFFORT + MOVING_WALL * ~by_wall
            yield places * (by_wall | by_mover), ticks.astype(np.float32)

    def _find_landings(self) -> Ints:
        """The footing that a falling body can take: here, on a mover just below, or on a ledge beside it."""
        grid, below = self.grid, self._fall
        landings = np.zeros_like(self._here)
        tracks = self.tracks.laid
        for places, footing in (
            (self._here, self._footing),
            (below, tracks),
            (below[below], tracks),
            (grid.left, grid.floor),
            (grid.right, grid.floor),
        ):
            found = (landings == NOWHERE) & footing[places]
            landings[found] = places[found]
        return landings

    def _connect(self, starts: Ints) -> None:
        size = self.grid.size
        self._kicks = list(self._find_kicks())
        self._landings = self._find_landings()
        self._landing_ticks = (
            self.tracks.toll[self._landings] + np.where(self._landings == self._here, 1, self._step)
        ).astype(np.float32)
        layers = [list(self._ground_moves())]
        for stage in range(1, len(self.stages.steps)):
            layers.append(list(self._air_moves(stage, False)))
            layers.append(list(self._air_moves(stage, True)) if self._abilities.dash_length else [])

        table = np.zeros((max(map(len, layers)), len(layers) * size), np.int32)
        for layer, moves in enumerate(layers):
            for slot, (states, _) in enumerate(moves):
                table[slot, layer * size + 1 : (layer + 1) * size] = states[1:]
        reached = np.zeros(table.shape[1], np.bool_)
        _flood(table, reached, starts)
        # Real flights fall between the model's, so the states around those need distances too.
        air = reached[size:].reshape(-1, size)
        air_layers, places = np.nonzero(air)
        for way in (self.grid.left, self.grid.right, self.grid.up, self.grid.down):
            _flood(table, reached, ((air_layers + 1) * size + way[places])[way[places] != NOWHERE])

        self.numbers: Ints = (np.cumsum(reached) * reached).astype(np.int32)
        """Each state's number, or 0, by layer times `grid.size` plus place. Layer 0 is the ground."""
        self.places: Ints = np.concatenate(([0], np.flatnonzero(reached) % size)).astype(np.int32)
        self.ground_states = int(reached[:size].sum())
        """States up to this number are on the ground."""
        sources, targets, costs = [], [], []
        for layer, moves in enumerate(layers):
            places = np.flatnonzero(reached[layer * size : (layer + 1) * size])
            for states, ticks in moves:
                able = places[states[places] != 0]
                sources.append(self.numbers[layer * size + able])
                targets.append(self.numbers[states[able]])
                plain = np.broadcast_to(np.float32(ticks), size)[able]
                costs.append(np.where(plain < STRETCH, plain * self.grid.burn[able], plain))
        self.sources: Ints = np.concatenate(sources)
        self.targets: Ints = np.concatenate(targets)
        self.costs: Floats = np.concatenate(costs).astype(np.float32)


def _repeat(way: Ints, times: int, places: Ints) -> Ints:
    for _ in range(times):
        places = way[places]
    return places


def _flood(table: Ints, reached: Mask, starts: Ints) -> None:
    reached[0] = True
    front = starts
    while len(front := np.unique(front[~reached[front]])):
        reached[front] = True
        front = table[:, front].ravel()
    reached[0] = False

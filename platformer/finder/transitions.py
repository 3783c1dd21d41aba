"""A rough model of movement: which state of the character can follow which, and in how many ticks.

A state is a place in a layer. Layer 0 is footing: ground, a ladder or water. Each other layer is a stage of flight or
of a wall climb, with what is still in hand there: the dash, the strength to climb, and air jumps. One step of the model
is the time it takes to run a cell. A mover counts as ground all along its path; the search finds out when it is really
there.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from platformer.collision.units import TICKS_PER_SECOND
from platformer.controller.tuning import Tuning
from platformer.finder.abilities import Abilities
from platformer.finder.grid import NOWHERE, Floats, Grid, Ints, Mask
from platformer.finder.stages import GROUND, MAX_RISE, Stages
from platformer.finder.tracks import Tracks

JUMP_EFFORT = 4
DASH_EFFORT = 10
"""Ticks added to a move's time, so that the plainer of two ways wins."""
MOVING_WALL = 60
"""Ticks added to a wall jump off a mover, which is seldom where the model would like it."""
STRETCH = 4096
"""Ticks that the model charges for floating one cell farther than a jump goes: more than any leg takes."""
MOST_AIR_JUMPS = 2
MOST_CLIMB_CELLS = 40
"""A longer wall climb is modelled as endless."""
MOST_GLIDE_CELLS = 8
MOST_DRIFT_CELLS = 8
CRAWL_TIME = 1.5
"""In steps: between a slide's time and a crawl's."""
HANDS = 0.9
"""How far above the feet a ledge can be caught, in body heights."""

DASH_IN_HAND = 1

Transition = tuple[Ints, Floats | float]
"""From each place, the state reached (0 for none), and the cost.

The layers of one stage share their moves. A state that depends on what is in hand is negative: add the layer's shift.
"""


class Transitions:
    def __init__(self, grid: Grid, tracks: Tracks, tuning: Tuning, abilities: Abilities, stretch: bool) -> None:
        """With `stretch`, the character can also float, at a price: for levels that the plain model cannot finish."""
        self._grid, self._tracks, self._tuning, self._abilities, self._stretch = (
            grid,
            tracks,
            tuning,
            abilities,
            stretch,
        )
        self._here: Ints = np.arange(grid.size, dtype=np.int32)
        self._fall: Ints = np.where(grid.floor, self._here, grid.down)
        self._step = grid.cell / abilities.run_speed
        self._climb_ticks = grid.cell * TICKS_PER_SECOND / tuning.climb_speed
        self._own_cells = int(abilities.own_height / grid.cell)
        leap = (tuning.height * 5 / 8 + tuning.swim_jump_height) * bool(abilities.jump_height)
        spout = (np.maximum(-grid.flow[:, 1], 0) + tuning.swim_speed) ** 2 / (2 * tuning.gravity)
        self._leap_cells: Ints = (np.maximum(leap, spout) // grid.cell - 1).astype(np.int32) * grid.water
        """How far he rises out of the water, after the first cell."""
        throws = grid.lift.max(), tracks.jump_cells.max(), self._own_cells, self._leap_cells.max()
        self.stages = Stages(abilities, grid.cell, int(max(throws)))
        excess = (
            max(*throws, abilities.jump_height / grid.cell) - MAX_RISE,
            (np.abs(grid.drift).max() * self._step / grid.cell - MOST_DRIFT_CELLS) * len(self.stages.steps),
            2 * (np.abs(grid.belt).max() * abilities.rise_ticks / grid.cell - MOST_GLIDE_CELLS),
        )
        self.cells_lost = math.ceil(max(0, *excess))
        """How much farther a throw, a wind or a belt may take the character than the model follows."""

        self.climb_cells = min(MOST_CLIMB_CELLS, round(tuning.wall_climb_ticks / self._climb_ticks))
        self.strength = 2 if self.climb_cells else 0
        self.air_jump = 4 if self.climb_cells else 2
        """What is in hand is a sum: DASH_IN_HAND, `strength`, and this for each air jump."""
        self.air_jumps = min(tuning.air_jumps, MOST_AIR_JUMPS) if abilities.jump_height else 0
        self.hands = self.air_jump * (self.air_jumps + 1)
        """How many such sums there are, and so layers to a stage."""
        self._all = self.hands - 1 - (not abilities.dash_length)
        self._kept = -(2**30 // grid.size)
        """Stands for whatever is in hand."""
        self.layers = 1 + self.hands * (len(self.stages.steps) + self.climb_cells - 1)
        self.shifts: Ints = (((np.arange(self.layers) - 1) % self.hands - self._kept) * grid.size).astype(np.int32)

        self._ladder = grid.ladder & (abilities.climb_speed > 0)
        self._footing: Mask = grid.floor | self._ladder | tracks.laid | grid.water
        self._wet, self._drifting = bool(grid.water.any()), bool(grid.drift.any())
        self._refills = bool(grid.refill.any())
        self._ever_calm = grid.gusty | ~grid.drift.any(axis=1)
        inside = (grid.columns_of > 0) & (grid.columns_of < grid.columns - 1)
        self._sides = grid.left, grid.right
        # A slope blocks the way too, but not a cell higher up.
        self._walls = [(side == self._here) & (side[grid.up] == grid.up) & inside for side in self._sides]
        self._kicks = list(self._find_kicks())
        self._dashes = list(self._find_dashes())
        self._landings, self._landing_ticks = self._find_landings()
        self._thorny_ledges = self._find_thorny_ledges()

    def moves(self) -> Iterator[tuple[list[int], Iterable[Transition]]]:
        """Some layers, and the moves that they share."""
        yield [0], [*self._ground_moves(), *self._swimming_moves()]
        stages, kept, here = self.stages, self._kept, self._here
        hands = [hand for hand in range(self.hands) if self._abilities.dash_length or not hand & DASH_IN_HAND]
        for stage in range(1, len(stages.steps) + self.climb_cells):
            layers = {hand: self.hands * (stage - 1) + hand + 1 for hand in hands}
            strong = [layers[hand] for hand in hands if hand & self.strength]
            if stage >= len(stages.steps):
                yield [layer for layer in layers.values() if layer not in strong], self._climbing_moves(stage, kept)
                continue
            yield [*layers.values()], self._air_moves(stage, kept)
            if stage >= stages.apex - 2:
                yield [layers[hand] for hand in hands if hand & DASH_IN_HAND], self._dash_moves(kept)
                yield [*layers.values()], [(self._state(stages.after_turn, kept, to), cost) for to, cost in self._kicks]
                if self.air_jumps:
                    left = kept - self.air_jump * (self._tuning.air_jumps <= MOST_AIR_JUMPS)
                    jump = self._state(stages.jump, left, here), 2 * JUMP_EFFORT
                    yield [layers[hand] for hand in hands if hand >= self.air_jump], [jump]
            if stage >= stages.apex and strong:
                yield strong, [self._take_hold(kept, True)]
            if stage == stages.apex:
                yield [*layers.values()], self._floats(self._grid.through[:3])

    def forbid_landing(self) -> None:
        self._landings = np.zeros_like(self._here)

    def thrown(self, places: Ints, height: float) -> Ints:
        """The states that have just been thrown up by so many px from these places."""
        return self._state(self.stages.rising(round(height / self._grid.cell)), self._all, places)

    def take_off(self, places: Ints) -> Ints:
        """The states that begin a jump from these places, be there ground or not."""
        return self._state(self.stages.jump, self._all, places)

    def floating(self, places: Ints) -> Ints:
        """The states that float here. Nothing is left in hand, or the open sky would have states in every layer."""
        return self._state(self.stages.apex, 0, places)

    def _state(self, stage: int | Ints, hand: int | Ints, places: Ints, where: Mask | bool = True) -> Ints:
        """The states' numbers before they are renumbered; 0 outside `where`."""
        grid, possible = self._grid, places != NOWHERE
        if self._refills:
            hand = np.where(grid.refill[places] & (stage < len(self.stages.steps)), np.int32(self._all), hand)
        is_aloft = (stage != GROUND) & ~grid.water[places] if self._wet else stage != GROUND
        first = np.asarray((self.hands * (stage - 1) + hand + 1) * grid.size * is_aloft, np.int32)
        states: Ints = (first + places) * (possible if where is True else possible & where)
        return states

    def _ground_moves(self) -> Iterator[Transition]:
        grid, here, stages, tracks, fresh = self._grid, self._here, self.stages, self._tracks, self._all
        riding, dry = tracks.laid, ~grid.water
        upright = dry & ~grid.low
        for number, way in enumerate((-1, 1)):
            side = self._sides[number]
            ahead = self._walk(side, grid.up, grid.down)
            pace = np.maximum(self._abilities.run_speed + way * grid.belt, self._abilities.run_speed / 20)
            ticks = np.where(riding & riding[ahead], tracks.ride_ticks * 1.2, grid.cell / pace + tracks.toll[ahead])
            yield self._state(GROUND, fresh, ahead, (ahead != here) & dry), ticks.astype(np.float32)
            over_the_edge = ~grid.floor[side] & (side != here) & dry
            yield self._state(stages.apex, fresh, side, over_the_edge), self._step
            yield self._state(stages.jump, fresh, side, over_the_edge), self._step + JUMP_EFFORT
            if grid.ducked:
                ducked = self._walk(grid.ducked[number], *grid.ducked[2:])
                yield self._state(GROUND, fresh, ducked, (ducked != ahead) & dry), self._step * CRAWL_TIME
            if (way * grid.belt > 0).any():
                yield self._belt_jump(way, side)
        jump_cells = np.maximum(tracks.jump_cells, stages.jump_cells)
        yield self._state(stages.rising(jump_cells), fresh, here, upright), JUMP_EFFORT
        yield self._state(stages.rising(grid.lift), fresh, here, grid.lift > 0), JUMP_EFFORT
        if self._own_cells > stages.jump_cells:
            yield self._state(stages.rising(self._own_cells), fresh, here, upright), 2 * DASH_EFFORT
        can_drop = self._tuning.drop | ~grid.one_way
        yield self._state(stages.apex + 1, fresh, grid.down, can_drop & (grid.down != here) & dry), 4 * self._step
        if self._ladder.any():
            for rung in (grid.up, grid.down):
                rungs = (self._ladder | self._ladder[rung]) & self._footing[rung]
                yield self._state(GROUND, fresh, rung, rungs), self._climb_ticks
        for ride in tracks.rides:
            yield self._state(GROUND, fresh, ride), tracks.ride_ticks
        if self.climb_cells:
            yield self._take_hold(fresh, upright)
        yield from self._floats(grid.through)

    def _floats(self, ways: list[Ints]) -> list[Transition]:
        return [(self.floating(way), STRETCH) for way in ways if self._stretch]

    def _belt_jump(self, way: int, side: Ints) -> Transition:
        """A jump keeps the belt's speed. The model gives it all of that gain at the start."""
        grid = self._grid
        cells = np.minimum(way * grid.belt * 2 * self._abilities.rise_ticks // grid.cell, 2 * MOST_GLIDE_CELLS)
        places = self._here
        for cell in range(int(cells.max())):
            places = np.where(cell < cells, side[places], places)
        return self._state(self.stages.jump, self._all, places, (cells > 0) & ~grid.low), JUMP_EFFORT + self._step

    def _walk(self, side: Ints, up: Ints, down: Ints) -> Ints:
        """The footing one cell to the side: level, a step up or down, or a few on stairs."""
        grid = self._grid
        ahead = np.zeros_like(side)
        raised, lowered = self._here, side
        for cells in range(4):
            allowed = grid.stairs | (cells <= max(1, self._tuning.step_height // grid.cell))
            for candidate in (lowered, side[raised]):
                moved = grid.columns_of[candidate] != grid.columns_of
                footing = grid.floor[candidate] if cells else self._footing[candidate]
                found = (ahead == NOWHERE) & allowed & moved & footing
                ahead[found] = candidate[found]
            raised, lowered = up[raised], down[lowered]
        return ahead

    def _swimming_moves(self) -> Iterator[Transition]:
        if not self._wet:
            return
        grid, here, stages, water = self._grid, self._here, self.stages, self._grid.water
        speed, (flow_x, flow_y) = self._tuning.swim_speed, grid.flow.T
        sink = self._fall if not self._tuning.drop else grid.down
        for down, level in enumerate((grid.up, here, sink), -1):
            for right, side in enumerate((grid.left, here, grid.right), -1):
                if length := math.hypot(down, right):
                    places = side[level]
                    stage = np.where(grid.floor[places], GROUND, stages.apex + 1).astype(np.int32)
                    able = water & (places != here) & (water[places] | grid.floor[places] | (down >= 0))
                    # Water that flows faster than he swims takes him along, whatever else he does.
                    for flow, way in ((flow_x, right), (flow_y, down)):
                        able &= (np.abs(flow) < speed) | (flow * way > 0)
                    pace = np.maximum(speed + (flow_x * right + flow_y * down) / length, speed / 10)
                    ticks = grid.cell * length * TICKS_PER_SECOND / pace
                    yield self._state(stage, self._all, places, able), ticks.astype(np.float32)
        cells = np.where(grid.floor, np.maximum(self._leap_cells, stages.jump_cells - 1), self._leap_cells)
        yield self._state(stages.rising(cells), self._all, grid.up, water & ~water[grid.up] & (cells > 0)), JUMP_EFFORT

    def _air_moves(self, stage: int, hand: int) -> Iterator[Transition]:
        grid, here, stages = self._grid, self._here, self.stages
        for following, places, where in self._flights(stage):
            yield self._state(following, hand, places, where), self._step
        if stage >= stages.apex:
            yield self._state(GROUND, self._all, self._landings), self._landing_ticks
            yield from self._glides(hand)
            if self._thorny_ledges.any():
                yield self._state(stages.jump, hand, here, self._thorny_ledges), 2 * JUMP_EFFORT
        else:
            yield self._state(stages.rising(min(1, stages.apex - stage - 1)), hand, here), 1.0
            yield self._state(stage + 1, hand, grid.up), self._step / max(1, -stages.steps[stage][0])
        if grid.lift.any():
            yield self._state(stages.rising(grid.lift), self._all, here, grid.lift > max(0, stages.apex - stage)), 1.0

    def _glides(self, hand: int) -> Iterator[Transition]:
        if cells := min(MOST_GLIDE_CELLS, round(self._abilities.own_glide)):
            for side in self._sides:
                places = self._fall[_repeat(side, cells, self._here)]
                yield self._state(self.stages.apex + 1, hand, places, ~self._grid.floor), cells * self._step

    def _dash_moves(self, hand: int) -> Iterator[Transition]:
        for stage, places, refilled, ticks in self._dashes:
            yield self._state(stage, np.where(refilled, self._all, hand - DASH_IN_HAND), places), ticks

    def _take_hold(self, hand: int, where: Mask | bool) -> Transition:
        by_wall = (self._walls[0] | self._walls[1]) & where
        return self._state(len(self.stages.steps), hand - self.strength, self._here, by_wall), JUMP_EFFORT

    def _climbing_moves(self, stage: int, hand: int) -> Iterator[Transition]:
        """Stages after those of flight count the cells climbed. Letting go is taken to use up all the strength."""
        grid, here = self._grid, self._here
        last = len(self.stages.steps) + self.climb_cells - 1
        if stage < last or self.climb_cells == MOST_CLIMB_CELLS:
            by_wall = (grid.left == here) | (grid.right == here)
            yield self._state(min(stage + 1, last), hand, grid.up, by_wall & (grid.up != here)), self._climb_ticks
        for side in self._sides:
            top = side[grid.up]
            yield (
                self._state(GROUND, self._all, top, (side == here) & (top != grid.up) & grid.floor[top]),
                self._climb_ticks,
            )
        yield self._state(self.stages.apex, hand, here), JUMP_EFFORT
        if self._stretch and stage < last - self.climb_cells // 3:
            yield self._state(self.stages.apex, hand + self.strength, here), STRETCH

    def _flights(self, stage: int) -> list[tuple[int | Ints, Ints, Mask | bool]]:
        """One step to each side and straight on: the next stage, the place, and from where it can be taken."""
        grid, flights = self._grid, []
        airborne = ~grid.floor if stage > self.stages.apex else True
        for side in (grid.left, self._here, grid.right):
            places, following = self._flown(stage, side)
            if self._drifting:
                flights.append((following, self._blown(places), airborne))
            flights.append((following, places, airborne & self._ever_calm))
        return flights

    def _flown(self, stage: int, side: Ints) -> tuple[Ints, int | Ints]:
        """Where one step of flight ends, and in which stage."""
        cells, following = self.stages.steps[stage]
        if cells >= 0:
            return _repeat(self._fall, cells, side), following
        raised = _repeat(self._grid.up, -cells, self._here)
        return side[raised], np.where(raised == self._here, self.stages.apex, following).astype(np.int32)

    def _blown(self, places: Ints) -> Ints:
        grid = self._grid
        # A drift of part of a cell moves that share of the places, in a fixed scatter.
        scatter = (grid.rows_of * 0.38 + grid.columns_of * 0.618) % 1
        for axis, (back, forth) in enumerate(((grid.left, grid.right), (grid.up, self._fall))):
            cells = np.floor(grid.drift[:, axis] * self._step / grid.cell + scatter)
            for done in range(int(min(MOST_DRIFT_CELLS, np.abs(cells).max()))):
                places = np.where(cells > done, forth[places], np.where(cells < -done, back[places], places))
        return places

    def _find_dashes(self) -> Iterator[tuple[int, Ints, Mask, float]]:
        """For each way: the stage and the place that it ends in, whether it met a refill, and its cost."""
        grid, stages, length = self._grid, self.stages, self._abilities.dash_length / self._grid.cell
        ways = [(side, length, stages.apex) for side in self._sides]
        if self._tuning.dash_directions == 8:
            ways += [(grid.up, length, stages.apex - 1), (grid.down, 1, stages.apex + 1)]
            ways += [(side[grid.up], length / math.sqrt(2), stages.apex) for side in self._sides]
            ways += [(self._fall[side], length / math.sqrt(2), stages.after_turn) for side in self._sides]
        for way, cells, stage in ways if length else ():
            places, refilled = self._here, np.zeros(grid.size, np.bool_)
            for _ in range(round(cells)):
                places = way[places]
                refilled |= grid.refill[places]
            refilled &= ~grid.refill  # What gave this dash is spent.
            yield max(1, stage), places, refilled, round(length) * self._step + DASH_EFFORT

    def _find_kicks(self) -> Iterator[tuple[Ints, Floats]]:
        grid = self._grid
        out, up = (round(length / grid.cell) for length in self._abilities.kick)
        if not up:
            return
        # The model turns round at once. Were the kick to end at its top, one wall alone could be climbed.
        out += self.stages.after_turn - self.stages.apex
        for by_wall, away, by_mover in zip(self._walls, self._sides[::-1], self._tracks.walls, strict=True):
            places = self._here
            for cell in range(max(out, up)):
                places = grid.up[places] if cell < up else places
                places = away[places] if cell < out else places
            ticks = self._abilities.rise_ticks + JUMP_EFFORT + MOVING_WALL * ~by_wall
            yield places * (by_wall | by_mover), ticks.astype(np.float32)

    def _find_landings(self) -> tuple[Ints, Floats]:
        """The footing that a falling body can take: here, on a mover just below, or on a ledge within reach."""
        grid, here, below, tracks = self._grid, self._here, self._fall, self._tracks
        choices = [
            (here, self._footing, 1.0),
            (below, tracks.laid, self._step),
            (below[below], tracks.laid, self._step),
        ]
        choices += [(side, grid.floor, self._step) for side in self._sides]
        pull_up = self._tuning.pull_up_ticks + 2 * JUMP_EFFORT
        for raised in self._within_hands():
            choices += [
                (side[raised] * (side == here) * (side[raised] != raised), grid.floor, pull_up) for side in self._sides
            ]
        landings, ticks = np.zeros_like(here), np.zeros(grid.size, np.float32)
        for places, footing, cost in choices:
            found = (landings == NOWHERE) & footing[places]
            landings[found], ticks[found] = places[found], cost
        return landings, ticks + tracks.toll[landings]

    def _find_thorny_ledges(self) -> Mask:
        """Where one can hang from a ledge with a hazard on top. The only way on is to jump from there."""
        found = np.zeros(self._grid.size, np.bool_)
        for raised in self._within_hands() if self._abilities.jump_height else ():
            for side in self._sides:
                found |= (side == self._here) & (raised != NOWHERE) & (side[raised] == NOWHERE)
        return found

    def _within_hands(self) -> Iterator[Ints]:
        """The places above, as high as a ledge can be caught."""
        raised = self._here
        for _ in range(int(HANDS * self._tuning.height / self._grid.cell) if self._tuning.ledge_grab else 0):
            raised = self._grid.up[raised]
            yield raised


def _repeat(way: Ints, times: int, places: Ints) -> Ints:
    for _ in range(times):
        places = way[places]
    return places

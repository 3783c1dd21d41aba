"""Where the model's hero can get to. This is the first half of building a model, and enough to see what is hopeless."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from platformer.collision.units import TICKS_PER_SECOND, Point
from platformer.finder.abilities import measure
from platformer.finder.graph import Graph, MoveTable
from platformer.finder.grid import Grid, Ints, Mask
from platformer.finder.outcome import Outcome
from platformer.finder.pushes import Push
from platformer.finder.survey import Barrier, Survey
from platformer.finder.tracks import Tracks
from platformer.finder.transitions import Transitions
from platformer.game.thing import Thing

MOST_FIELDS = 25
MOST_ERROR = 2
"""Cells. In random play through the campaign, no hero was more than one beyond the model's reach."""
LONG_FLIGHT = 3
"""Times the rise of a jump: one that ends well below where it began."""
MOST_FLOATING = 24
"""Cells. A model that may be wrong by more judges nothing."""
SMALL_LEVEL, SMALL_REACH = 5000, 100
"""Places. Below both, trying every state is quick, and says more than an estimate."""

Wanted = Sequence[Sequence[Thing]]
"""The hero must get to one thing of each of these."""


class Reach:
    def __init__(self, survey: Survey, pushes: Sequence[Push] = (), stretch: bool = False, coarseness: int = 1) -> None:
        """With `stretch`, the hero can float, at a price. Cells are at least `coarseness` times the finest."""
        self._survey, self.stretch = survey, stretch
        start, hero = survey.start, survey.start.hero
        self.abilities = abilities = measure(hero.tuning, hero.moves)
        portals = (survey.deeds.found[thing].lands for thing in survey.portals)
        self._arrivals = [(hero.x, hero.y), *filter(None, portals)]
        fields = min(MOST_FIELDS, 1 + len(survey.targets))
        self.grid = grid = Grid(start, abilities, survey.effects, self._arrivals, fields, coarseness)
        self.tracks = Tracks(start.level.movers, grid, abilities)
        self.model = model = Transitions(grid, self.tracks, hero.tuning, abilities, stretch)
        if survey.in_one_flight:
            model.forbid_landing()
            for thing in survey.targets:
                grid.lift[grid.places_touching(thing.bounds)] = 0  # Each throws the hero only once.

        moments = (moment for root in pushes for push in root.family() for moment in push.moments)
        tops = [moment.top for moment in moments if not moment.crate.fall] + [push.moments[-1].top for push in pushes]
        starts = np.concatenate([*(grid.places_around(*point) for point in self._arrivals), grid.places_at(tops)])
        thrown = [grid.places_touching(thing.bounds) for thing in survey.targets if survey.in_one_flight]
        moves = MoveTable(model, grid)
        self._moves: MoveTable | None = moves
        self._states = np.zeros(model.layers * grid.size, np.bool_)
        seeds = np.concatenate([model.take_off(starts), *map(moves.states_at, thrown)])
        self._shut = self._spread(moves, self._states, seeds, survey.barriers)
        """The doors that he does not get to, or finds no key to."""
        self._visited = self._places_of(self._states)

    def graph(self) -> Graph:
        """Of all that he gets to with every door open. It takes the place of the table of moves, which is large."""
        moves, states, self._moves = self._moves or MoveTable(self.model, self.grid), self._states.copy(), None
        for barrier in self._shut:
            moves.flood(states, moves.states_at(self.grid.places_inside(barrier.bounds)))
        return Graph(self.grid, moves, states)

    def missed(self, wanted: Wanted) -> Wanted:
        return self._missed_by(self._visited, wanted)

    def is_walled_off(self, things: Sequence[Thing]) -> bool:
        """Whether not even flying would reach any of them."""
        grid, margin = self.grid, self.grid.cell / 2
        rects = [(a - margin, b - margin, c + margin, d + margin) for a, b, c, d in (thing.reach for thing in things)]
        return not any(self._open[grid.places_touching(rect)].any() for rect in rects) and self._has_every_gap

    def hopeless(self, wanted: Wanted) -> Outcome | None:
        """The failure, if something is walled off, or is missed by far more than the model can be wrong by."""
        grid, missed = self.grid, self.missed(wanted)
        if not missed or not self._has_every_gap:
            return None
        if grid.size < SMALL_LEVEL and self._visited.sum() < SMALL_REACH:
            return None
        walled_off = list(filter(self.is_walled_off, missed))
        if not (missed := walled_off or self._missed_when_floating(missed)):
            return None
        thing, footing = missed[0][0], np.flatnonzero(self._states[: grid.size])
        xs, ys = grid.x + grid.columns_of[footing] * grid.cell, grid.y + grid.rows_of[footing] * grid.cell
        ground = {(round(x), round(y)) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)}
        nearest: Point = min(
            sorted(ground), key=lambda point: math.dist(point, (thing.x, thing.y)), default=self._arrivals[0]
        )
        return Outcome(
            None,
            missed=thing,
            nearest=nearest,
            ground=ground,
            walled_off=bool(walled_off),
            unlikely=not walled_off,
            estimated=True,
        )

    def _missed_when_floating(self, wanted: Wanted) -> Wanted:
        """What is still missed if the hero may float as far as the model could be wrong, at once or bit by bit."""
        anywhere, sideways = self._most_error()
        if anywhere + sideways > MOST_FLOATING:
            return []
        grid, states, visited, shut = self.grid, self._states.copy(), self._visited, self._shut
        moves = self._moves or MoveTable(self.model, grid)
        in_a_door = np.zeros(grid.size, np.bool_)
        for thing in self._survey.solids:
            in_a_door[grid.places_inside(thing.bounds)] = True
        for ways in [grid.through] * anywhere + [grid.through[:2]] * sideways:
            beside = np.concatenate([way[visited] for way in ways])
            shut = self._spread(moves, states, self.model.floating(beside[~(visited | in_a_door)[beside]]), shut)
            visited = self._places_of(states)
            if not (wanted := self._missed_by(visited, wanted)):
                break
        return wanted

    def _most_error(self) -> tuple[int, int]:
        """In cells: any way, as crates might be piled up; and sideways, as a mover or a slide lends speed."""
        start, tuning = self._survey.start, self._survey.start.hero.tuning
        pile = sum(crate.height for crate in start.world.crates)
        flingers = [mover for mover in start.level.movers if len({x for x, _ in mover.path}) > 1]
        speed = max((max(mover.speed, mover.return_speed or 0) for mover in flingers), default=0.0)
        carry = speed * LONG_FLIGHT * self.abilities.rise_ticks / TICKS_PER_SECOND
        if tuning.crouch_height:
            carry += ((tuning.slide_pace - 1) * tuning.run_speed) ** 2 / (2 * max(tuning.momentum_drag, 1))
        # A cell of floating starts the fall anew, which gains at least one more.
        return MOST_ERROR + self.model.cells_lost + math.ceil(pile / self.grid.cell), math.ceil(
            carry / (2 * self.grid.cell)
        )

    def _spread(self, moves: MoveTable, states: Mask, seeds: Ints, shut: list[Barrier]) -> list[Barrier]:
        """Mark all that the seeds lead to, through each door that can be opened. Returns those that stay shut."""
        while True:
            moves.flood(states, seeds)
            visited = self._places_of(states)
            if not (opened := [barrier for barrier in shut if self._can_open(visited, barrier)]):
                return shut
            shut = [barrier for barrier in shut if barrier not in opened]
            seeds = moves.states_at(np.concatenate([self.grid.places_inside(each.bounds) for each in opened]))

    def _can_open(self, visited: Mask, barrier: Barrier) -> bool:
        (left, top, right, bottom), margin = barrier.bounds, 2 * self.grid.cell
        if not visited[self.grid.places_touching((left - margin, top - margin, right + margin, bottom + margin))].any():
            return False
        if barrier.switches and self._survey.start.world.crates:
            return True  # A crate may press a switch that the hero never touches.
        ways = [*([[key] for key in keys] for keys in barrier.keys), [list(barrier.switches)]]
        return any(not self._missed_by(visited, wanted) for wanted in ways)

    def _missed_by(self, visited: Mask, wanted: Wanted) -> Wanted:
        def is_visited(thing: Thing) -> bool:
            rects = self._survey.gesture(thing).rects(thing, self._survey.start)
            return any(visited[self.grid.places_touching(rect)].any() for rect in rects)

        return [things for things in wanted if not any(map(is_visited, things))]

    def _places_of(self, states: Mask) -> Mask:
        places: Mask = np.logical_or.reduce(states.reshape(-1, self.grid.size))
        return places

    @cached_property
    def _has_every_gap(self) -> bool:
        """If not, that the model has no way proves nothing."""
        return self.grid.is_finest and not self.grid.has_hidden_shaft()

    @cached_property
    def _open(self) -> Mask:
        return self.grid.open_to(self._arrivals)

"""The states of the model that can be reached, numbered from 1, and the moves between them."""

import numpy as np

from platformer.finder.allowance import keep_within_allowance
from platformer.finder.grid import NOWHERE, Floats, Grid, Ints, Mask
from platformer.finder.transitions import STRETCH, Transitions

BYTES_A_PLACE, BYTES_A_STATE, BYTES_A_MOVE = 300, 9, 24
"""What building a model takes at its peak, besides the table: measured on the campaign, plain and with floating."""
BYTES_TO_WIDEN = 130
"""For each state that is reached, while those around it are added."""
BATCH = 30_000
"""States whose moves are followed at once, which takes some hundred bytes for each."""


class MoveIndex:
    """A graph's moves, grouped by the state at one end. For each: the state at its other end, and its cost."""

    def __init__(self, counts: Ints, others: Ints, costs: Floats) -> None:
        self.counts, self.others, self.costs = counts, others, costs
        self.starts = np.cumsum(counts, dtype=np.int32) - counts

    def reversed(self) -> "MoveIndex":
        # With each move's number in the low bits, a sort in place is quicker than `argsort`, and half its size.
        order = self.others.astype(np.int64)
        counts = np.bincount(order, minlength=len(self.counts)).astype(np.int32)
        order <<= 32
        order |= np.arange(len(order), dtype=np.int32)
        order.sort()
        order &= 2**32 - 1
        others = np.arange(len(counts), dtype=np.int32).repeat(self.counts).take(order)
        return MoveIndex(counts, others, self.costs.take(order))


class Graph:
    def __init__(self, grid: Grid, moves: "MoveTable", reached: Mask) -> None:
        """`reached` marks the states that the hero gets to. More are added to it."""
        self.grid, size = grid, grid.size
        keep_within_allowance(moves.bytes + BYTES_TO_WIDEN * int(np.count_nonzero(reached)))
        # Real flights fall between the model's, so the states around those need distances too.
        air_layers, places = np.nonzero(reached[size:].reshape(-1, size))
        around = [
            ((air_layers + 1) * size + way[places])[way[places] != NOWHERE].astype(np.int32)
            for way in (grid.left, grid.right, grid.up, grid.down)
        ]
        moves.flood(reached, np.concatenate(around))
        del air_layers, places, around

        self.numbers: Ints = np.zeros(len(reached), np.int32)
        """Each state's number, or 0, by layer times `grid.size` plus place. Layer 0 is the ground."""
        states = np.flatnonzero(reached)
        self.numbers[states] = np.arange(1, len(states) + 1)
        self.places: Ints = np.concatenate(([0], states % size)).astype(np.int32)
        self.ground_states = int(reached[:size].sum())
        """States up to this number have footing."""
        counts, targets, costs = [np.zeros(1, np.int32)], bytearray(), bytearray()
        for layer, places in enumerate(map(np.flatnonzero, reached.reshape(-1, size))):
            ends, ticks = moves.of_layer(layer, places.astype(np.int32))
            ticks = np.where(ticks < STRETCH, ticks * grid.burn[places, None], ticks)
            possible = ends != 0
            counts.append(possible.sum(axis=1, dtype=np.int32))
            targets += self.numbers.take(ends[possible]).data
            costs += ticks[possible].data
            keep_within_allowance(moves.bytes + BYTES_A_MOVE * len(targets) // 4)
        self.departures = MoveIndex(
            np.concatenate(counts), np.frombuffer(targets, np.int32), np.frombuffer(costs, np.float32)
        )

    def states_at(self, places: Ints) -> Ints:
        """In order, so those with footing come first."""
        states = self.numbers.reshape(-1, self.grid.size)[:, np.unique(places)].ravel()
        present: Ints = states[states != 0]
        return present


class MoveTable:
    """Where each move leads, in one table: a row for each move, and a column for each place."""

    def __init__(self, transitions: Transitions, grid: Grid) -> None:
        self._size, self._shifts = (size := grid.size), transitions.shifts
        self.bytes = size * (BYTES_A_PLACE + BYTES_A_STATE * transitions.layers)
        """Of all that a model has before its graph."""
        self._costs: list[Floats | float] = []
        self._rows: list[list[int]] = [[] for _ in range(transitions.layers)]
        table = bytearray()  # It grows in place, where joining arrays would take twice the memory.
        for layers, moves in transitions.moves():
            for states, ticks in moves:
                if layers and states[1:].any():
                    for layer in layers:
                        self._rows[layer].append(len(self._costs))
                    self._costs.append(ticks)
                    table += states.astype(np.int32, copy=False).data
                    self.bytes += 4 * size
                    keep_within_allowance(self.bytes)
        self._table = np.frombuffer(table, np.int32)
        self.counts = np.array([len(rows) for rows in self._rows])
        self._starts = np.cumsum(self.counts) - self.counts
        self._row_starts = np.array([row * size for rows in self._rows for row in rows], np.intp)
        used = np.flatnonzero(self.counts)
        self._layers = used[used <= (len(transitions.stages.steps) - 1) * transitions.hands, None]
        """The ground, and those of flight."""
        self._footing = grid.floor | grid.water

    def states_at(self, places: Ints) -> Ints:
        """All that a hero could be in there, but for climbing a wall."""
        states: Ints = (self._layers * self._size + places)[(self._layers > 0) | self._footing[places]]
        return states

    def of_layer(self, layer: int, places: Ints) -> tuple[Ints, Floats]:
        """The state that each move leads to, and its cost, with a row for each of these places."""
        rows = self._rows[layer]
        states = self._table.take(places[:, None] + np.array(rows, np.intp) * self._size)
        costs = np.empty(states.shape, np.float32)
        for column, ticks in enumerate(self._costs[row] for row in rows):
            costs[:, column] = ticks[places] if isinstance(ticks, np.ndarray) else ticks
        return states + (states < 0) * self._shifts[layer], costs

    def flood(self, reached: Mask, front: Ints) -> None:
        reached[0] = True
        last_seen = np.zeros(len(reached), np.int32)
        front = front[~reached.take(front)]
        while len(front := front.astype(np.intp)):
            keep_within_allowance()
            serials = np.arange(len(front))
            last_seen[front] = serials
            front = front[last_seen[front] == serials]
            reached[front] = True
            batches = (self._after(front[first : first + BATCH]) for first in range(0, len(front), BATCH))
            front = np.concatenate([states[~reached.take(states)] for states in batches])
        reached[0] = False

    def _after(self, states: Ints) -> Ints:
        """Where each of their moves leads."""
        layers, places = np.divmod(states, self._size)
        counts = self.counts[layers]
        ends = counts.cumsum()
        moves = np.arange(ends[-1]) + (self._starts[layers] - ends + counts).repeat(counts)
        after: Ints = self._table.take(self._row_starts.take(moves) + places.repeat(counts))
        after += (after < 0) * self._shifts[layers].repeat(counts)
        return after

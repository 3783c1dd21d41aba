"""The states of the model that can be reached, numbered from 1, and the moves between them."""

import numpy as np

from platformer.finder.grid import NOWHERE, Floats, Grid, Ints, Mask
from platformer.finder.transitions import STRETCH, Transition, Transitions


class Graph:
    def __init__(self, grid: Grid, transitions: Transitions, starts: Ints, openings: Ints) -> None:
        """It grows from a jump at each of the places `starts`, and from every state at the places `openings`."""
        self.grid, size = grid, grid.size
        moves = _Moves(transitions, size)
        reached = np.zeros(len(moves.layers) * size, np.bool_)
        used = np.flatnonzero([bool(costs) for costs in moves.layers])
        used = used[used <= (len(transitions.stages.steps) - 1) * transitions.hands]
        openings = (used[:, None] * size + openings)[(used[:, None] > 0) | grid.floor[openings] | grid.water[openings]]
        moves.flood(reached, np.concatenate((transitions.take_off(starts), openings)))
        # Real flights fall between the model's, so the states around those need distances too.
        air_layers, places = np.nonzero(reached[size:].reshape(-1, size))
        around = [
            ((air_layers + 1) * size + way[places])[way[places] != NOWHERE]
            for way in (grid.left, grid.right, grid.up, grid.down)
        ]
        moves.flood(reached, np.concatenate(around))

        self.numbers: Ints = np.cumsum(reached, dtype=np.int32) * reached
        """Each state's number, or 0, by layer times `grid.size` plus place. Layer 0 is the ground."""
        self.places: Ints = np.concatenate(([0], np.flatnonzero(reached) % size)).astype(np.int32)
        self.ground_states = int(reached[:size].sum())
        """States up to this number have footing."""
        sources, targets, costs = [], [], []
        for layer, layer_costs in enumerate(moves.layers):
            places = np.flatnonzero(reached[layer * size : (layer + 1) * size])
            for states, ticks in zip(moves.of_layer(layer)[places].T, layer_costs, strict=True):
                possible = states != 0
                able = places[possible]
                sources.append(self.numbers[layer * size + able])
                targets.append(self.numbers[states[possible]])
                plain = np.broadcast_to(np.float32(ticks), size)[able]
                costs.append(np.where(plain < STRETCH, plain * grid.burn[able], plain))
        del moves
        self.sources: Ints = np.concatenate(sources)
        del sources
        self.targets: Ints = np.concatenate(targets)
        del targets
        self.costs: Floats = np.concatenate(costs, dtype=np.float32)

    def states_at(self, places: Ints) -> Ints:
        """In order, so those with footing come first."""
        states = self.numbers.reshape(-1, self.grid.size)[:, np.unique(places)].ravel()
        present: Ints = states[states != 0]
        return present


class _Moves:
    """Where each move of each state leads, in one array: layer after layer, with a row for each place."""

    def __init__(self, transitions: Transitions, size: int) -> None:
        self._size = size
        self.layers: list[list[Floats | float]] = []
        """The costs of each layer's moves."""
        table = bytearray()  # It grows in place, where joining arrays would take twice the memory.
        for moves in transitions.layers():
            possible: list[Transition] = [move for move in moves if move[0][1:].any()]
            self.layers.append([ticks for _, ticks in possible])
            table += np.array([states for states, _ in possible], np.int32).T.tobytes()
        self._counts = np.array([len(costs) for costs in self.layers])
        self._starts = (np.cumsum(self._counts) - self._counts) * size
        self._table = np.frombuffer(table, np.int32)

    def of_layer(self, layer: int) -> Ints:
        start, count = self._starts[layer], self._counts[layer]
        table: Ints = self._table[start : start + count * self._size].reshape(self._size, count)
        return table

    def flood(self, reached: Mask, front: Ints) -> None:
        reached[0] = True
        last_seen = np.zeros(len(reached), np.int32)
        while len(front := front[~reached[front]]):
            serials = np.arange(len(front))
            last_seen[front] = serials
            front = front[last_seen[front] == serials]
            reached[front] = True
            layers, places = np.divmod(front, self._size)
            counts = self._counts[layers]
            ends = counts.cumsum()
            firsts = self._starts[layers] + places * counts
            front = self._table[np.arange(ends[-1]) + (firsts - ends + counts).repeat(counts)]
        reached[0] = False

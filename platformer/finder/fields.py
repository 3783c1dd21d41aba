"""Distance fields: the least ticks from every state of the model to a target."""

from collections.abc import Sequence

import numpy as np

from platformer.collision.units import Rect
from platformer.finder.allowance import keep_within_allowance
from platformer.finder.graph import Graph, MoveIndex
from platformer.finder.grid import Floats, Ints

BAND = 12.0
"""Ticks. States this close in distance are settled together: a few are done twice, in far fewer numpy calls."""


def states_touching(graph: Graph, rects: Sequence[Rect]) -> Ints:
    return graph.states_at(np.concatenate([graph.grid.places_touching(rect) for rect in rects]))


def distances(arrivals: MoveIndex, goals: Ints, limit: float = np.inf) -> Floats:
    """Delta-stepping (Meyer and Sanders), backward from the goals. Infinite where there is no way within `limit`."""
    field = np.full(len(arrivals.counts), np.inf, np.float32)
    field[goals] = 0
    last_seen = np.zeros(len(field), np.int32)
    pending = goals.astype(np.intp)
    while len(pending):
        keep_within_allowance()
        ticks = field[pending]
        if (least := ticks.min()) > limit:
            break
        due = ticks <= least + BAND
        front = pending[due]
        serials = np.arange(len(front))
        last_seen[front] = serials
        front = front[last_seen[front] == serials]

        counts = arrivals.counts.take(front).astype(np.intp)
        ends = counts.cumsum()
        moves = np.arange(ends[-1]) + (arrivals.starts.take(front) - ends + counts).repeat(counts)
        sources = arrivals.others.take(moves).astype(np.intp)
        offers = field.take(front).repeat(counts) + arrivals.costs.take(moves)
        better = (offers < field.take(sources)).nonzero()[0]
        sources = sources[better]
        np.minimum.at(field, sources, offers[better])
        pending = np.concatenate((pending[~due], sources))
    return field

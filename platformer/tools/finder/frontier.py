"""The states that a search has yet to try, and which of them comes next."""

from collections.abc import Hashable
from heapq import heapify, heappop, heappush, heapreplace, nsmallest
from typing import Generic, TypeVar

State = TypeVar("State")

PERSISTING = 25.0
ROAMING = 12.0


class Frontier(Generic[State]):
    """Lowest priority first, but a state waits longer the more often its patch of the level has been tried.

    Two queues hold the same states and take turns. In one the wait grows evenly, so it persists at a hard jump.
    In the other it grows with the square, so it soon leaves a false lead.
    """

    def __init__(self) -> None:
        self._states: dict[int, tuple[State, float, Hashable]] = {}
        self._heaps: tuple[list[tuple[float, int]], ...] = ([], [])
        self._visits: dict[Hashable, int] = {}
        self._serial = self._turn = 0
        self._last: tuple[float, Hashable] = (0.0, None)

    def __len__(self) -> int:
        return len(self._states)

    def put(self, state: State, priority: float, patch: Hashable) -> None:
        self._serial += 1
        self._states[self._serial] = state, priority, patch
        for heap in self._heaps:
            heappush(heap, (priority, self._serial))

    def put_back(self, state: State, delay: float) -> None:
        """Queue what is left to try of the state last taken."""
        priority, patch = self._last
        self.put(state, priority + delay, patch)

    def take(self) -> State | None:
        self._turn ^= 1
        heap = self._heaps[self._turn]
        while self._states:
            queued_at, serial = heap[0]
            if serial not in self._states:
                heappop(heap)
                continue
            state, priority, patch = self._states[serial]
            visits = self._visits.get(patch, 0)
            crowded = priority + visits * (ROAMING * visits if self._turn else PERSISTING)
            if crowded > queued_at:
                heapreplace(heap, (crowded, serial))
                continue
            del self._states[serial]
            self._visits[patch] = visits + 1
            self._last = priority, patch
            return state
        return None

    def halve(self) -> None:
        """Forget all but the first quarter of each queue."""
        keep = len(self._states) // 4
        live = [[entry for entry in heap if entry[1] in self._states] for heap in self._heaps]
        self._states = {serial: self._states[serial] for heap in live for _, serial in nsmallest(keep, heap)}
        self._heaps = tuple([entry for entry in heap if entry[1] in self._states] for heap in live)
        for heap in self._heaps:
            heapify(heap)

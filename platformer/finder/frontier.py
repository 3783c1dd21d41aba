"""The states that a search has yet to try, and which of them comes next."""

from collections import Counter
from collections.abc import Hashable
from heapq import heapify, heappop, heappush, heapreplace, nsmallest
from typing import Generic, TypeVar

State = TypeVar("State")

PERSISTING = 40.0
ROAMING = 20.0
"""What each earlier visit adds to a priority, in the two queues."""
MAX_VISITS = 300_000
FREE_VISITS = 1
"""Running straight through a patch can take two steps."""


class Frontier(Generic[State]):
    """Lowest priority first, but a state waits longer the more often its patch of the level has been visited.

    Two queues hold the same states and take turns. One persists at a hard jump: its wait grows evenly, and only with
    visits at the same moment of the movers' cycles. The other soon leaves a false lead: its wait grows with the square
    of those, and with visits at any moment.
    """

    def __init__(self) -> None:
        self._states: dict[int, tuple[State, float, Hashable, Hashable]] = {}
        self._heaps: tuple[list[tuple[float, int]], ...] = ([], [])
        self._visits = Counter[Hashable]()
        self._serial = 0
        self._roaming = False
        self._last: tuple[float, Hashable, Hashable] = (0.0, None, None)

    def __len__(self) -> int:
        return len(self._states)

    def put(self, state: State, priority: float, patch: Hashable, moment: Hashable) -> None:
        self._serial += 1
        self._states[self._serial] = state, priority, patch, moment
        for heap in self._heaps:
            heappush(heap, (priority, self._serial))

    def put_back(self, state: State, delay: float) -> None:
        """Queue what is left to try of the state last taken."""
        priority, patch, moment = self._last
        self.put(state, priority + delay, patch, moment)

    def take(self) -> State | None:
        self._roaming = not self._roaming
        heap, visits = self._heaps[self._roaming], self._visits
        while self._states:
            queued_at, serial = heap[0]
            if serial not in self._states:
                heappop(heap)
                continue
            state, priority, patch, moment = self._states[serial]
            now, ever = max(0, visits[patch, moment] - FREE_VISITS), max(0, visits[patch] - FREE_VISITS)
            crowded = priority + (ROAMING * (now * now + ever) if self._roaming else PERSISTING * now)
            if crowded > queued_at:
                heapreplace(heap, (crowded, serial))
                continue
            del self._states[serial]
            visits[patch] += 1
            visits[patch, moment] += 1
            self._last = priority, patch, moment
            return state
        return None

    def prune(self) -> None:
        """Forget all but the first quarter of each queue."""
        if len(self._visits) > MAX_VISITS:
            self._visits.clear()
        keep = len(self._states) // 4
        live = [[entry for entry in heap if entry[1] in self._states] for heap in self._heaps]
        self._states = {serial: self._states[serial] for heap in live for _, serial in nsmallest(keep, heap)}
        self._heaps = tuple([entry for entry in heap if entry[1] in self._states] for heap in live)
        for heap in self._heaps:
            heapify(heap)

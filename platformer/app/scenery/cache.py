"""A cache of surfaces with a bound on their memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")

ENTRY_PIXELS = 128
"""What an entry costs besides its pixels, so that empty ones are bounded too."""


class PixelCache(Generic[Value]):
    """Forgets what was used longest ago."""

    def __init__(self, most_pixels: int) -> None:
        self.pixels = 0
        self._most_pixels = most_pixels
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._entries

    def get(self, key: Hashable) -> Value | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def forget(self, is_stale: Callable[[Any], bool]) -> None:
        for key in [key for key in self._entries if is_stale(key)]:
            self.pixels -= self._entries.pop(key)[1]

    def put(self, key: Hashable, value: Value, pixels: int) -> Value:
        self._entries[key] = value, pixels + ENTRY_PIXELS
        self.pixels += pixels + ENTRY_PIXELS
        while self.pixels > self._most_pixels and len(self._entries) > 1:
            self.pixels -= self._entries.popitem(last=False)[1][1]
        return value

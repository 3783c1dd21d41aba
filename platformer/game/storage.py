"""Where a host keeps saves, and what a player is told when that goes wrong."""

from contextlib import AbstractContextManager
from enum import StrEnum
from typing import Protocol


class Storage(Protocol):
    """Each method raises OSError if it cannot do its job."""

    lasts: bool
    """False where the browser is known to forget it on quitting."""

    def load(self, key: str) -> bytes | None: ...

    def store(self, key: str, data: bytes, durable: bool = False) -> None:
        """Replace the value whole, or not at all. `durable` waits for the disk, which can take several frames."""

    def remove(self, key: str) -> None: ...

    def lock(self) -> AbstractContextManager[object]:
        """Keeps other windows from writing between this one's read and its write."""


class Trouble(StrEnum):
    CANNOT_SAVE = "There is no room to save, or saving is blocked. You can play on, and take a copy in Options."
    CANNOT_SAVE_GHOST = "There is no room to save your ghost. Your time is saved."
    WILL_NOT_LAST = "This browser forgets your progress when it quits. Choose Keep your save before you go."
    TOO_NEW = "Your save is from a newer version of the game. You can play on, but nothing is saved."
    RESTORED = "Your save was lost or damaged, so its backup is in use."
    STARTED_AFRESH = "Your save was damaged and had no backup, so this is a new game."

"""All that differs between the desktop and the browser."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import pygame

from platformer.game.saves import Storage
from platformer.lamplighter.run import LampRun

TOUCH_PAUSE = 64
"""In the mask of touch buttons, above the controller's own."""


class ReplayShelf(Protocol):
    def keep(self, level: str, run: LampRun, buttons: Iterable[int]) -> Path:
        """Write a run as a replay, and return where it went."""


class Host(Protocol):
    screen: pygame.Surface
    storage: Storage
    replays: ReplayShelf | None
    owns_window: bool
    """Whether the game can quit, and can go fullscreen without being asked."""
    can_fullscreen: bool
    probed: bool
    """Whether anything reads `report`."""

    def now(self) -> float:
        """Seconds, on a clock that never goes back."""

    async def next_frame(self) -> None: ...

    def present(self) -> None:
        """Show `screen`."""

    def events(self) -> Iterable[pygame.Event]:
        """With mouse positions in `screen`'s pixels, and gamepad buttons numbered as the web's standard pad's."""

    def is_fullscreen(self) -> bool: ...

    def toggle_fullscreen(self) -> None: ...

    def touch_buttons(self) -> int:
        """The on-screen buttons that are held, or were tapped since the last call."""

    def set_playing(self, playing: bool) -> None:
        """Play wants the touch buttons; menus do not."""

    def report(self, status: dict[str, object]) -> None: ...

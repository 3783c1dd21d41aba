"""All that differs between the desktop and the browser."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame

from platformer.controller.buttons import ALL_BUTTONS
from platformer.game.run import Run
from platformer.game.storage import Storage

TOUCH_PAUSE = ALL_BUTTONS + 1
"""In the mask of touch buttons, above the controller's own."""
FINGERTIP = 44
"""CSS px or points: the least size of what a finger must hit."""


class TouchLayout(NamedTuple):
    fingertip: int = 0
    """`FINGERTIP`, in the picture's px."""
    covered: tuple[pygame.Rect, ...] = ()
    """The parts of the picture that touch buttons lie over."""
    is_usual: bool = False
    """Whether this is a device that is mainly touched."""


class ReplayShelf(Protocol):
    def keep(self, level: str, run: Run, buttons: Iterable[int]) -> Path:
        """Write a run as a replay, and return where it went."""


class TextField(Protocol):
    """A page's way to pass text in and out. In a frame, only a real field can be copied from and pasted into."""

    def open(self, words: Mapping[str, str], text: str = "", file_name: str = "") -> None:
        """Show `text` to be copied, shared or saved as a file. With none, ask for some."""

    def edit(self, words: Mapping[str, str], text: str) -> None:
        """Let a line be changed with the system's keyboard. `words` needs only `heading`, `accept` and `close`."""

    def answer(self) -> str | None:
        """None while it is open. Then, once, what was entered or an empty string."""

    def command(self, command: str) -> None:
        """A gamepad's direction or `confirm`, for the field's buttons."""

    def close(self) -> None: ...

    def site(self) -> str:
        """Where a link to this game leads; empty if that is not known."""


class Desk(Protocol):
    """A desktop's way to pass text in and out. Files come in as `DROPFILE` events."""

    def copy(self, text: str) -> None: ...

    def paste(self) -> str: ...

    def write(self, file_name: str, text: str) -> Path:
        """Into a new file where the player will find it."""

    def read(self, path: str) -> str: ...


class Host(Protocol):
    screen: pygame.Surface
    storage: Storage
    replays: ReplayShelf | None
    field: TextField | None
    desk: Desk | None
    """A host has either this or `field`."""
    owns_window: bool
    """Whether the game can quit, and can go fullscreen without being asked."""
    can_fullscreen: bool
    probed: bool
    """Whether anything reads `report`."""

    @property
    def touch(self) -> TouchLayout: ...

    def now(self) -> float:
        """Seconds, on a clock that never goes back."""

    async def next_frame(self) -> None: ...

    def present(self) -> None:
        """Show `screen`."""

    def resize(self, size: tuple[int, int]) -> None:
        """Replace `screen` with one of that size."""

    def events(self) -> Iterable[pygame.Event]:
        """Mouse and finger events have `pos` in the picture's px. Gamepad buttons are the web's standard pad's."""

    def is_fullscreen(self) -> bool: ...

    def toggle_fullscreen(self) -> None: ...

    def touch_buttons(self) -> int:
        """The on-screen buttons that are held, or were tapped since the last call."""

    def offer_controls(self, touch_buttons: int, wheel: bool) -> None:
        """Which touch buttons to show, and whether to take the wheel from a page that frames the game."""

    def name_controls(self, labels: Mapping[int, str]) -> None:
        """By bit, the words on the touch buttons for the right thumb."""

    def report(self, status: dict[str, object]) -> None: ...

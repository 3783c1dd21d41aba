"""What the shell asks of a screen."""

from typing import TYPE_CHECKING

import pygame

from platformer.app.input.devices import Pointer, Press

if TYPE_CHECKING:
    from platformer.app.shell import Shell


class Screen:
    name = ""
    is_play = False
    ducks_music = False
    holds_wipe = False
    music: str | None = None
    """None leaves the tune as it is."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.age = 0
        """Ticks on show."""

    def enter(self) -> None:
        """The screen is shown, or shown again."""

    def press(self, press: Press) -> None:
        """A key or button has gone down."""

    def point(self, pointer: Pointer) -> None:
        """The mouse or a finger has moved or pressed."""

    def look_away(self) -> None:
        """The window has lost focus, the tab was hidden, or a gamepad was unplugged."""

    def tick(self) -> bool:
        """Whether the picture has changed."""
        return True

    def draw(self, surface: pygame.Surface) -> None:
        """Paint every pixel."""

    def draw_scene(self, surface: pygame.Surface) -> None:
        """Paint what should stay in sight behind a panel."""
        self.draw(surface)

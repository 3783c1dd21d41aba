"""A menu in a frame, over the dimmed screen that it was opened from."""

from collections.abc import Sequence

import pygame

from platformer.app import theme
from platformer.app.art import dimmed, draw_panel
from platformer.app.font import draw_text
from platformer.app.input.devices import Pointer, Press
from platformer.app.menu import Item, Menu
from platformer.app.screens.screen import Screen

HEADING_HEIGHT = 34
PADDING = 8
_ROW_HEIGHTS = (22, 18)
"""The taller suits a thumb, and is used where it fits."""
_HELP_HEIGHT = 20


class PanelScreen(Screen):
    menu: Menu

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent.shell)
        self.parent = parent
        self.ducks_music |= parent.ducks_music and self.name != "options"  # Volume is set by ear.
        self.background = pygame.Surface(theme.SIZE)
        self.rect = pygame.Rect()

    def frame(self, heading: str, width: int, height: int) -> None:
        """Paint the background, with a panel whose inside is that high under its heading."""
        self.draw_scene(self.background)
        self.background = dimmed(self.background)
        self.rect = pygame.Rect(0, 0, width, HEADING_HEIGHT + height + PADDING)
        self.rect.center = theme.WIDTH // 2, (theme.HEIGHT - _HELP_HEIGHT // 2) // 2
        draw_panel(self.background, self.rect)
        x, y = self.rect.midtop
        draw_text(self.background, heading, x, y + 11, theme.GOLD, align="centre", outline=theme.INK, scale=2)

    def frame_menu(self, heading: str, width: int, items: Sequence[Item]) -> None:
        room = theme.HEIGHT - HEADING_HEIGHT - PADDING - _HELP_HEIGHT
        row = next(height for height in _ROW_HEIGHTS if height * len(items) <= room)
        self.frame(heading, width, row * len(items))
        first = pygame.Rect(self.rect.x + PADDING, self.rect.y + HEADING_HEIGHT, width - 2 * PADDING, row)
        self.menu = Menu(items, first, self.shell.audio.play)

    def back(self) -> None:
        self.shell.show(self.parent)

    def press(self, press: Press) -> None:
        if press.command == "back":
            self.shell.audio.play("menu_back")
            self.back()
        else:
            self.menu.command(press.command)

    def point(self, pointer: Pointer) -> None:
        self.menu.point(pointer)

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self.background, (0, 0))
        self.menu.draw(surface, self.age)
        self.draw_help(surface, self.menu.selected.help)

    def draw_help(self, surface: pygame.Surface, text: str) -> None:
        draw_text(surface, text, theme.WIDTH // 2, self.rect.bottom + 6, align="centre", outline=theme.INK)

    def draw_scene(self, surface: pygame.Surface) -> None:
        self.parent.draw_scene(surface)

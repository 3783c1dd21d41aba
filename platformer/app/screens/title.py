"""The first screen. For a new player, any press but a choice from its menu starts the first level."""

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, flame_icon, picture
from platformer.app.font import draw_text, text_width, wrapped
from platformer.app.input.devices import Pointer, Press
from platformer.app.lamplighter import draw_lamplighter
from platformer.app.menu import Button, Menu
from platformer.app.screens.screen import Screen
from platformer.app.shell import Shell
from platformer.app.view.backdrop import Backdrop
from platformer.app.view.sheets import sprite
from platformer.app.view.things import glow_at

_FIRST_ROW = pygame.Rect(theme.WIDTH // 2 - 44, 160, 88, 22)
_KNOLL_Y = 222
_LIT_FRAMES = (2, 3)
_NOT_A_START = (pygame.KSCAN_LALT, pygame.KSCAN_RALT, pygame.KSCAN_LGUI, pygame.KSCAN_LCTRL, pygame.KSCAN_TAB)
"""Keys on their way to another window."""


class TitleScreen(Screen):
    name = music = "title"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        progress = shell.saves.progress
        self._is_new = not any(progress.of(entry).passed for entry in progress.entries)
        self._backdrop = Backdrop("meadows")
        self._backdrop.warmth = progress.tally().finished / len(progress.entries)
        items = [Button("Town map", shell.open_town), Button("Options", shell.open_options)]
        if progress.next_to_play():
            items.insert(0, Button("Play" if self._is_new else "Continue", self._play))
        if shell.host.owns_window:
            items.append(Button("Quit", shell.close))
        self._is_pointed_at = False
        self.menu = Menu(items, _FIRST_ROW, shell.audio.play)

    def _play(self) -> None:
        self.shell.play(self.shell.saves.progress.next_to_play() or self.shell.catalogue.entries[0])

    def press(self, press: Press) -> None:
        leaving = press.device == "keys" and press.code in (*_NOT_A_START, pygame.KSCAN_ESCAPE)
        if self._is_new and self.menu.index == 0 and press.command not in ("up", "down") and not leaving:
            self.menu.command("confirm")
        else:
            self.menu.command(press.command)

    def point(self, pointer: Pointer) -> None:
        was_on_menu, self._is_pointed_at = self._is_pointed_at, self.menu.point(pointer)
        if self._is_pointed_at:
            return
        if was_on_menu:
            self.menu.index = 0  # Or a mouse that had passed over Quit would make Space quit.
        if pointer.kind == "press" and self._is_new:
            self._play()

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_scene(surface)
        if self.shell.saves.progress.is_campaign and self.shell.catalogue.title == "Wickhill":
            draw_icon(surface, flame_icon(self.age).replace("flame", "logo"), theme.WIDTH // 2, 58)
        else:
            self._draw_own_title(surface, self.shell.catalogue.title)
        self.menu.draw(surface, self.age, on_plates=True)

    def draw_scene(self, surface: pygame.Surface) -> None:
        self._backdrop.draw(surface, 0, 0, self.age)
        surface.blit(picture("knoll"), (0, 0))
        surface.fblits([glow_at("glow_lantern", 106, _KNOLL_Y - 33)], pygame.BLEND_RGB_ADD)
        surface.blit(*sprite("lantern").at(_LIT_FRAMES[self.age // 9 % 2], 106, _KNOLL_Y))
        draw_lamplighter(surface, "idle", 76, _KNOLL_Y, self.age)

    @staticmethod
    def _draw_own_title(surface: pygame.Surface, title: str) -> None:
        scale = 4 if text_width(title, 4) < theme.WIDTH - 40 else 2
        for row, line in enumerate(wrapped(title, (theme.WIDTH - 40) // scale, most_lines=3)):
            for colour, y in ((theme.EMBER, 46), (theme.GOLD, 44)):
                outline = theme.INK if colour == theme.EMBER else None
                draw_text(
                    surface, line, theme.WIDTH // 2, y + row * 24, colour, align="centre", outline=outline, scale=scale
                )

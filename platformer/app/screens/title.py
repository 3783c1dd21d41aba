"""The first screen. For a new player, any press but a choice from its menu starts the game."""

from functools import partial

import pygame

from platformer.app import journey, theme
from platformer.app.font import draw_text, text_width, wrapped
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.items import Button
from platformer.app.menu import Menu
from platformer.app.screens.cover import cover_of
from platformer.app.screens.settings import links, save_reminder
from platformer.app.shell import Screen, Shell
from platformer.app.words import tr

_NOT_A_START = (pygame.KSCAN_LALT, pygame.KSCAN_RALT, pygame.KSCAN_LGUI, pygame.KSCAN_LCTRL, pygame.KSCAN_TAB)
"""Keys on their way to another window."""


class TitleScreen(Screen):
    name = music = "title"
    menu: Menu

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._is_pointed_at = False

    def lay_out(self) -> None:
        self._is_new = not journey.has_begun(self.shell)
        area = self.shell.area
        room = pygame.Rect(8, area.height * 4 // 9, area.width - 16, area.height * 5 // 9 - 4)
        self.menu = Menu(self.shell, self.choices(), room, 88, getattr(self, "menu", None))
        self.menu.rect.top = min(area.height * 16 // 27, room.bottom - self.menu.rect.height)
        self.takes_wheel = bool(self.menu.scroll.most)

    def choices(self) -> list[Button]:
        shell, game, items = self.shell, self.shell.game, []
        anew, place = partial(journey.start_anew, shell), journey.place_to_continue(shell)
        if self._is_new:
            items.append(Button(tr("Play"), anew))
        elif place:
            items.append(Button(tr("Continue"), partial(journey.play, shell, place)))
        if not self._is_new and (game.state or game.intro or shell.saves.save.starts):
            warning = tr("You start again from the first level. Your records stay.")
            ask = partial(shell.open, "confirm", tr("New game"), warning, anew)
            items.append(Button(tr("New game"), ask if place else anew))
        if shell.catalogue.entries[1:] or "levels" in game.screens or not items:
            items.append(Button(tr("Levels"), partial(shell.open, "levels")))
        items += links(shell, game.title_menu)
        if game.timed or shell.catalogue.entries[1:]:  # Any other game has no results, and so no challenges.
            items.append(Button(tr("Open a code"), partial(shell.open, "open_code")))
        items += save_reminder(shell)
        items.append(Button(tr("Options"), partial(shell.open, "options")))
        if game.credits:
            items.append(Button(tr("Credits"), partial(shell.open, "credits")))
        return [*items, Button(tr("Quit"), shell.close)] if shell.host.owns_window else items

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
        if self._is_new and pointer.kind == "release" and not self.menu.rect.collidepoint(pointer.start):
            journey.start_anew(self.shell)

    def status(self) -> dict[str, object]:
        return self.menu.status()

    def needed(self) -> list[pygame.Rect]:
        area = self.shell.area
        return [self.menu.rect, pygame.Rect(area.width // 4, area.height // 8, area.width // 2, area.height // 5)]

    def draw_scene(self, surface: pygame.Surface) -> None:
        surface.blit(cover_of(self.shell.game), (0, 0))

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_name(surface)
        self.menu.draw(surface, self.age, on_plates=True)

    def draw_name(self, surface: pygame.Surface) -> None:
        title, width = self.shell.catalogue.title, surface.width - 24
        scale = next((scale for scale in (4, 3) if text_width(title, scale) < width), 2)
        lines = wrapped(title, width // scale, most_lines=max(1, surface.height // 70))
        for row, line in enumerate(lines):
            x, y = surface.width // 2, surface.height * 2 // 9 - 4 * scale + (2 * row + 1 - len(lines)) * 11
            draw_text(surface, line, x, y + 2, theme.EMBER, align="centre", outline=theme.INK, scale=scale)
            draw_text(surface, line, x, y, theme.GOLD, align="centre", scale=scale)

"""The whole town lights up, street by street, and the lamplighter's evening is summed up."""

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_panel
from platformer.app.font import draw_text
from platformer.app.input.devices import Pointer, Press
from platformer.app.lamplighter import draw_lamplighter
from platformer.app.menu import Button, Menu
from platformer.app.screens.screen import Screen
from platformer.app.shell import Shell
from platformer.app.town_picture import STOPS, draw_lamp, town, warm_up
from platformer.game.medals import clock_text

_FIRST_LAMP, _LAMP_EVERY = 30, 10
ALL_LIT = _FIRST_LAMP + _LAMP_EVERY * len(STOPS)
"""Ticks."""
_CARD_SEEN = 30
"""Ticks before the card takes a press, or a double one would skip the whole ending."""
_CARD = pygame.Rect(7, 7, 150, 150)
_SKY_LANTERNS = 36


class EndingScreen(Screen):
    name = music = "ending"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._town = town()
        self._lit = 0
        for stop in range(len(STOPS)):
            draw_lamp(self._town, stop, "shut")
        items = [Button("Town map", shell.open_town), Button("Title", shell.open_title)]
        self.menu = Menu(items, pygame.Rect(_CARD.x + 8, _CARD.bottom - 50, _CARD.width - 16, 21), shell.audio.play)
        self._tally = shell.saves.progress.tally()

    def press(self, press: Press) -> None:
        if self.age >= ALL_LIT + _CARD_SEEN:
            self.menu.command(press.command)
        else:
            self._hurry()

    def point(self, pointer: Pointer) -> None:
        if self.age >= ALL_LIT + _CARD_SEEN:
            self.menu.point(pointer)
        elif pointer.kind == "press":
            self._hurry()

    def _hurry(self) -> None:
        if _FIRST_LAMP < self.age < ALL_LIT:
            self.age = ALL_LIT - 1  # The next tick lights the rest, and rings the bell.

    def tick(self) -> bool:
        while self._lit < len(STOPS) and self.age >= _FIRST_LAMP + self._lit * _LAMP_EVERY:
            warm_up(self._town, self._lit)
            self._lit += 1
            if self._lit == len(STOPS):
                self._town = town(range(self._lit))
            for stop in range(len(STOPS)):
                draw_lamp(self._town, stop, "lit" if stop < self._lit else "shut")
        if self.age == ALL_LIT:
            self.shell.audio.play("medal")
        return True

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._town, (0, 0))
        x, y = STOPS[-1]
        draw_lamplighter(surface, "cheer" if self.age >= ALL_LIT else "idle", x - 12, y + 1, self.age)
        if self.age >= ALL_LIT:
            self._draw_sky_lanterns(surface, self.age - ALL_LIT)
            self._draw_card(surface)

    @staticmethod
    def _draw_sky_lanterns(surface: pygame.Surface, age: int) -> None:
        for number in range(_SKY_LANTERNS):
            x, y = STOPS[number * 7 % len(STOPS)]
            flown = age - number * 17
            if flown > 0:
                risen = flown * (3 + number % 3) // 16 % (y + 10)
                sway = abs((flown // 14 + number) % 8 - 4)
                draw_icon(
                    surface, f"sky-lantern-{number % 2}", x + sway + risen * (number % 5 - 2) // 9, y - 16 - risen
                )

    def _draw_card(self, surface: pygame.Surface) -> None:
        tally, levels = self._tally, len(self.shell.catalogue.entries)
        draw_panel(surface, _CARD)
        draw_text(
            surface, "Good night", _CARD.centerx, _CARD.y + 11, theme.GOLD, align="centre", outline=theme.INK, scale=2
        )
        draw_text(surface, "Thank you for playing.", _CARD.centerx, _CARD.y + 32, align="centre")
        rows = [
            ("lantern", "Streets lit", f"{tally.finished}/{levels}"),
            *([("medal-gold", "Gold medals", f"{tally.golds}/{tally.with_medals}")] if tally.with_medals else []),
            *([("moth", "Moths", f"{tally.moths_caught}/{tally.moths}")] if tally.moths else []),
            ("assisted" if tally.assisted else "flame-0", "Total time", clock_text(tally.ticks)),
        ]
        for row, (icon, label, figure) in enumerate(rows):
            y = _CARD.y + 48 + row * 13
            draw_icon(surface, icon, _CARD.x + 19, y + 3)
            draw_text(surface, label, _CARD.x + 29, y, theme.QUIET)
            draw_text(surface, figure, _CARD.right - 12, y, theme.BRIGHT, align="right")
        self.menu.draw(surface, self.age)

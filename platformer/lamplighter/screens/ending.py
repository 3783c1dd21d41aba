"""The streets that were finished light up, one by one, and the lamplighter's evening is summed up."""

from functools import partial

import pygame

from platformer import ui
from platformer.lamplighter.look.portrait import draw_lamplighter
from platformer.lamplighter.screens.town_picture import STOPS, draw_lamp, town, warm_up

_FIRST_LAMP, _LAMP_EVERY = 30, 10
ALL_LIT = _FIRST_LAMP + _LAMP_EVERY * len(STOPS)
"""Ticks."""
_CARD_SEEN = 30
"""Ticks before the card takes a press, or a double one would skip the whole ending."""
_CARD = pygame.Rect(7, 7, 150, 150)
_SKY_LANTERNS = 36


class EndingScreen(ui.Screen):
    name = music = "ending"

    def __init__(self, shell: ui.Shell, carried: object = None) -> None:
        super().__init__(shell)
        progress = shell.saves.progress
        finished = [progress.of(entry).finished for entry in progress.entries]
        self._tally, self._is_complete = progress.tally(), all(finished)
        self.warm = [stop for stop in range(len(STOPS)) if self._is_complete or finished[stop : stop + 1] == [True]]
        """The lamps that light. All do only when every level is finished."""
        self._town = town()
        self._lit = 0
        for stop in range(len(STOPS)):
            draw_lamp(self._town, stop, "shut")

    def lay_out(self) -> None:
        items = [
            ui.Button("Town map", partial(self.shell.open, "levels")),
            ui.Button("Title", partial(self.shell.open, "title")),
        ]
        room = pygame.Rect(_CARD.x + 8, _CARD.bottom - 50, _CARD.width - 16, max(42, 2 * self.shell.fingertip))
        self.menu = ui.Menu(self.shell, items, room, room.width)
        self._card = _CARD.union(self.menu.rect.inflate(16, 16))

    def needed(self) -> list[pygame.Rect]:
        return [self._card]

    def press(self, press: ui.Press) -> None:
        if self.age >= ALL_LIT + _CARD_SEEN:
            self.menu.command(press.command)
        else:
            self._hurry()

    def point(self, pointer: ui.Pointer) -> None:
        if self.age >= ALL_LIT + _CARD_SEEN:
            self.menu.point(pointer)
        elif pointer.kind == "release":
            self._hurry()

    def _hurry(self) -> None:
        if _FIRST_LAMP < self.age < ALL_LIT:
            self.age = ALL_LIT - 1  # The next tick lights the rest, and rings the bell.

    def tick(self) -> bool:
        while self._lit < len(STOPS) and self.age >= _FIRST_LAMP + self._lit * _LAMP_EVERY:
            if self._lit in self.warm:
                warm_up(self._town, self._lit)
            self._lit += 1
            if self._lit == len(STOPS):
                self._town = town(self.warm)
            for stop in range(len(STOPS)):
                draw_lamp(self._town, stop, "lit" if stop < self._lit and stop in self.warm else "shut")
        if self.age == ALL_LIT and self._is_complete:
            self.shell.audio.play("medal")
        return True

    def draw_scene(self, surface: pygame.Surface) -> None:
        surface.blit(self._town, (0, 0))

    def draw(self, surface: pygame.Surface) -> None:
        (x, y), cheers = STOPS[-1], self.age >= ALL_LIT and self._is_complete
        draw_lamplighter(surface, "cheer" if cheers else "idle", x - 12, y + 1, self.age)
        if cheers:
            self._draw_sky_lanterns(surface, self.age - ALL_LIT)
        if self.age >= ALL_LIT:
            self._draw_card(surface)

    @staticmethod
    def _draw_sky_lanterns(surface: pygame.Surface, age: int) -> None:
        for number in range(_SKY_LANTERNS):
            x, y = STOPS[number * 7 % len(STOPS)]
            flown = age - number * 17
            if flown > 0:
                risen = flown * (3 + number % 3) // 16 % (y + 10)
                sway = abs((flown // 14 + number) % 8 - 4)
                ui.draw_icon(
                    surface, f"sky-lantern-{number % 2}", x + sway + risen * (number % 5 - 2) // 9, y - 16 - risen
                )

    def _draw_card(self, surface: pygame.Surface) -> None:
        tally, levels = self._tally, len(self.shell.catalogue.entries)
        ui.draw_panel(surface, self._card)
        heading, line = (
            ("Good night", "Thank you for playing.")
            if self._is_complete
            else ("At the top", "Some streets are still dark.")
        )
        ui.draw_text(
            surface, heading, _CARD.centerx, _CARD.y + 11, ui.theme.GOLD, align="centre", outline=ui.theme.INK, scale=2
        )
        ui.draw_text(surface, line, _CARD.centerx, _CARD.y + 32, align="centre")
        rows = [
            ("lantern", "Streets lit", f"{tally.finished}/{levels}"),
            *([("medal-gold", "Gold medals", f"{tally.golds}/{tally.with_medals}")] if tally.with_medals else []),
            *([("moth", "Moths", f"{tally.collected}/{tally.collectables}")] if tally.collectables else []),
        ]
        if self._is_complete:
            rows.append(("assisted" if tally.assisted else "flame-0", "Total time", ui.clock_text(tally.ticks)))
        for row, (icon, label, figure) in enumerate(rows):
            y = _CARD.y + 48 + row * 13
            ui.draw_icon(surface, icon, _CARD.x + 19, y + 3)
            ui.draw_text(surface, label, _CARD.x + 29, y, ui.theme.QUIET)
            ui.draw_text(surface, figure, _CARD.right - 12, y, ui.theme.BRIGHT, align="right")
        self.menu.draw(surface, self.age)

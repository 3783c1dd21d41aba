"""The town lights up at the great bell, the beacon is lit at the end, and the lamplighter's evening is summed up."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from platformer import ui
from platformer.lamplighter.look.portrait import draw_lamplighter
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.screens.town_picture import SHADE, STOPS, TOWN, Pixel, far_places, has_far_side

_FIRST_LAMP, _LAMP_EVERY = 30, 10
ALL_LIT = _FIRST_LAMP + _LAMP_EVERY * len(STOPS)
"""Ticks."""
_CARD_SEEN = 30
"""Ticks before the card takes a press, or a double one would skip the whole ending."""
_CARD = pygame.Rect(7, 7, 150, 150)
_SKY_LANTERNS = 36
_BEACON_CATCHES = 70
"""Ticks."""
_DAWN_REACH = 430
"""px from the fire to the farthest corner."""
_ROOFS = tuple((96 + 9 * number, 200 - min(number, 22 - number) * 6) for number in range(20))
"""Of the town, in the view from the beacon."""


def ending(shell: ui.Shell, carried: object = None) -> ui.Screen:
    return BeaconScreen(shell) if has_far_side(shell) else TownEndingScreen(shell)


class _Finale(ui.Screen):
    """A scene that takes `ALL_LIT` ticks, and then a card."""

    name = music = "ending"
    done_words = "Good night", "Thank you for playing."
    undone_words = "At the top", "Some streets are still dark."
    levels: int | None = None
    """How many of the first levels it is about; None for all."""

    def __init__(self, shell: ui.Shell) -> None:
        super().__init__(shell)
        progress = shell.saves.progress
        self._finished = [progress.of(entry).finished for entry in progress.entries[: self.levels]]
        self._tally, self.is_complete = progress.tally(self.levels), all(self._finished)

    def choices(self) -> list[ui.Button]:
        open_screen = self.shell.open
        return [
            ui.Button("Town map", partial(open_screen, "levels")),
            ui.Button("Title", partial(open_screen, "title")),
        ]

    def lay_out(self) -> None:
        room = pygame.Rect(_CARD.x + 8, _CARD.bottom - 50, _CARD.width - 16, max(42, 2 * self.shell.fingertip))
        self.menu = ui.Menu(self.shell, self.choices(), room, room.width)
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
        if self.age == ALL_LIT and self.is_complete:
            self.shell.audio.play("medal")
        return True

    def draw(self, surface: pygame.Surface) -> None:
        if self.age >= ALL_LIT:
            self._draw_card(surface)

    def _draw_revels(self, surface: pygame.Surface, feet: Pixel, roofs: Sequence[Pixel]) -> None:
        """The lamplighter and, once all is lit, the lanterns that rise from the roofs."""
        cheers = self.age >= ALL_LIT and self.is_complete
        draw_lamplighter(surface, "cheer" if cheers else "idle", *feet, self.age)
        for number in range(_SKY_LANTERNS * cheers):
            x, y = roofs[number * 7 % len(roofs)]
            flown = self.age - ALL_LIT - number * 17
            if flown > 0:
                risen = flown * (3 + number % 3) // 16 % (y + 10)
                sway = abs((flown // 14 + number) % 8 - 4)
                ui.draw_icon(
                    surface, f"sky-lantern-{number % 2}", x + sway + risen * (number % 5 - 2) // 9, y - 16 - risen
                )

    def _draw_card(self, surface: pygame.Surface) -> None:
        tally = self._tally
        ui.draw_panel(surface, self._card)
        heading, line = self.done_words if self.is_complete else self.undone_words
        ui.draw_text(
            surface, heading, _CARD.centerx, _CARD.y + 11, ui.theme.GOLD, align="centre", outline=ui.theme.INK, scale=2
        )
        ui.draw_text(surface, line, _CARD.centerx, _CARD.y + 32, align="centre")
        rows = [
            ("lantern", "Streets lit", f"{tally.finished}/{len(self._finished)}"),
            *([("medal-gold", "Gold medals", f"{tally.golds}/{tally.with_medals}")] if tally.with_medals else []),
            *([("moth", "Moths", f"{tally.collected}/{tally.collectables}")] if tally.collectables else []),
        ]
        if self.is_complete:
            rows.append(("assisted" if tally.assisted else "flame-0", "Total time", ui.clock_text(tally.ticks)))
        for row, (icon, label, figure) in enumerate(rows):
            y = _CARD.y + 48 + row * 13
            ui.draw_icon(surface, icon, _CARD.x + 19, y + 3)
            ui.draw_text(surface, label, _CARD.x + 29, y, ui.theme.QUIET)
            ui.draw_text(surface, figure, _CARD.right - 12, y, ui.theme.BRIGHT, align="right")
        self.menu.draw(surface, self.age)


class TownEndingScreen(_Finale):
    """The streets that were finished light up, one by one. It ends a designer's levels."""

    def __init__(self, shell: ui.Shell) -> None:
        super().__init__(shell)
        finished = self._finished
        self.warm = [stop for stop in range(len(STOPS)) if self.is_complete or finished[stop : stop + 1] == [True]]
        """The lamps that light. All do only when every level is finished."""
        self._town = TOWN.picture()
        self._lit = 0
        self._draw_lamps()

    def _draw_lamps(self) -> None:
        for stop in range(len(STOPS)):
            TOWN.draw_lamp(self._town, stop, "lit" if stop < self._lit and stop in self.warm else "shut")

    def tick(self) -> bool:
        while self._lit < len(STOPS) and self.age >= _FIRST_LAMP + self._lit * _LAMP_EVERY:
            if self._lit in self.warm:
                TOWN.warm_up(self._town, self._lit)
            self._lit += 1
            if self._lit == len(STOPS):
                self._town = TOWN.picture(self.warm)
            self._draw_lamps()
        return super().tick()

    def draw_scene(self, surface: pygame.Surface) -> None:
        surface.blit(self._town, (0, 0))
        self._draw_revels(surface, (STOPS[-1][0] - 12, STOPS[-1][1] + 1), STOPS)


class BellScreen(TownEndingScreen):
    """The same in the middle of the campaign, from where it goes on."""

    name = "bell"
    done_words = "The great bell", "The whole town is lit."
    levels = len(STOPS)

    def __init__(self, shell: ui.Shell, go_on: Callable[[], object]) -> None:
        super().__init__(shell)
        self._go_on = go_on

    def choices(self) -> list[ui.Button]:
        return [ui.Button("Look over the hill", self._go_on), super().choices()[0]]


class BeaconScreen(_Finale):
    """The beacon burns if its own level is finished. The dawn comes only when every level is."""

    undone_words = "The beacon", "Some streets are still dark."

    def __init__(self, shell: ui.Shell) -> None:
        super().__init__(shell)
        self.burns = False
        self._foot: Pixel = tuple(far_places()["ending_beacon"])
        self._night = pygame.Surface(shell.game.size)
        self._night.blit(ui.picture("beacon-cold"), (0, 0))
        self._night.set_colorkey(SHADE)

    def tick(self) -> bool:
        if self.age >= _BEACON_CATCHES and self._finished[-1] and not self.burns:
            self.burns = True
            self.shell.audio.play("beacon")
        if _BEACON_CATCHES < self.age <= ALL_LIT and self.is_complete:
            share = (self.age - _BEACON_CATCHES) / (ALL_LIT - _BEACON_CATCHES)
            fire = pygame.Vector2(self._foot) + sprite("beacon").marks[0]
            pygame.draw.circle(self._night, SHADE, fire, _DAWN_REACH * share)
        return super().tick()

    def draw_scene(self, surface: pygame.Surface) -> None:
        surface.blit(ui.picture("beacon-warm"), (0, 0))
        if self.age <= ALL_LIT or not self.is_complete:
            surface.blit(self._night, (0, 0))
        (x, y), beacon = self._foot, sprite("beacon")
        surface.blit(*beacon.at(1 + self.age // 6 % (beacon.count - 1) if self.burns else 0, x, y))
        self._draw_revels(surface, (x - 34, y), _ROOFS)

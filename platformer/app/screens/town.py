"""The map: a lamp on the hill for each level. A catalogue with more levels than lamps has pages."""

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_panel, draw_plate
from platformer.app.font import draw_text
from platformer.app.input.devices import Pointer, Press
from platformer.app.lamplighter import draw_lamplighter
from platformer.app.screens.screen import Screen
from platformer.app.screens.town_card import CARD, draw_button, draw_card
from platformer.app.shell import Shell
from platformer.app.town_picture import STOPS, STREET_LENGTH, draw_lamp, town
from platformer.game.catalogue import Entry
from platformer.game.medals import MEDALS

PAGE = len(STOPS)
BACK = pygame.Rect(theme.WIDTH - 55, 6, 48, 20)
PAGE_TURNS = {-1: pygame.Rect(7, 125, 26, 20), 1: pygame.Rect(75, 125, 26, 20)}
_STREET_NAMES = ((472, 249), (110, 190), (144, 138), (232, 84))
"""The top right of each district's name."""
_POINTER_REACH = 26
_POINTER_REST = 6
"""Ticks before a lamp under the mouse is chosen. On its way to the card, a mouse crosses other lamps."""
_WALK = 0.22
"""The share of the way to the chosen lamp that the lamplighter covers in a tick."""


class TownScreen(Screen):
    name = "town"
    music = "title"

    def __init__(self, shell: Shell, at: Entry | None) -> None:
        super().__init__(shell)
        shell.saves.sync()
        self._progress, self._entries = shell.saves.progress, shell.catalogue.entries
        self.index = self._entries.index(at or self._progress.next_to_play() or self._entries[-1])
        self._walker = pygame.Vector2(STOPS[self.index % PAGE])
        self._facing = 1
        self._hovered = self._chosen_at = -1
        self._map = self._painted_page()

    @property
    def _page(self) -> range:
        first = self.index // PAGE * PAGE
        return range(first, min(first + PAGE, len(self._entries)))

    @property
    def _page_count(self) -> int:
        return -(-len(self._entries) // PAGE)

    def press(self, press: Press) -> None:
        self._hovered = -1
        if press.command == "confirm":
            self._play()
        elif press.command == "back":
            self._back()
        elif press.command:
            self._select(self._neighbour(press.command))

    def point(self, pointer: Pointer) -> None:
        at = pygame.Vector2(pointer.at)
        distance, nearest = min((at.distance_to(pygame.Vector2(STOPS[i % PAGE]) - (0, 6)), i) for i in self._page)
        lamp = nearest if distance < _POINTER_REACH else -1
        self._hovered, self._chosen_at = lamp if pointer.kind == "move" else -1, self.age + _POINTER_REST
        if pointer.kind == "press":
            self._press_at(at, lamp)

    def _press_at(self, at: pygame.Vector2, lamp: int) -> None:
        turns = [turn for turn, rect in PAGE_TURNS.items() if rect.collidepoint(at) and self._page_count > 1]
        if BACK.collidepoint(at):
            self._back()
        elif turns:
            self._select((self.index // PAGE + turns[0]) % self._page_count * PAGE)
        elif CARD.collidepoint(at):
            self._play()
        elif lamp >= 0:
            # A finger cannot hover, so its first tap shows a level and its second plays it.
            plays = lamp == self.index or self.shell.devices.device != "touch"
            self._select(lamp)
            if plays:
                self._play()

    def tick(self) -> bool:
        if self.age == self._chosen_at:
            self._select(self._hovered)
        goal = pygame.Vector2(STOPS[self.index % PAGE])
        if abs(goal.x - self._walker.x) > 1:
            self._facing = 1 if goal.x > self._walker.x else -1
        self._walker.move_towards_ip(goal, max(1.5, self._walker.distance_to(goal) * _WALK))
        return True

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self._map, (0, 0))
        pose = "run" if self._walker.distance_to(STOPS[self.index % PAGE]) else "idle"
        x, y = round(self._walker.x) - 17 * self._facing, round(self._walker.y) + 1
        draw_lamplighter(surface, pose, x, y, self.age, self._facing)
        draw_card(surface, self._progress, self.index)

    def _neighbour(self, direction: str) -> int:
        """Left and right follow the road; up and down cross to the street above or below."""
        street, along = divmod(self.index, STREET_LENGTH)
        if direction in ("up", "down"):
            street += 1 if direction == "up" else -1
            mirrored = street * STREET_LENGTH + STREET_LENGTH - 1 - along
            return min(mirrored, len(self._entries) - 1) if 0 <= street * STREET_LENGTH < len(self._entries) else -1
        if direction == ("left" if street % 2 else "right"):
            return self.index + 1
        return self.index - 1 if along else -1  # Or a held key would swing to and fro round the bend.

    def _select(self, index: int) -> None:
        if 0 <= index < len(self._entries) and index != self.index:
            turned, self.index = index not in self._page, index
            self.shell.audio.play("menu_move")
            if turned:
                self._map = self._painted_page()

    def _play(self) -> None:
        is_open = self._progress.is_open(self.index)
        self.shell.audio.play("menu_confirm" if is_open else "menu_back")
        if is_open:
            self.shell.play(self._entries[self.index])

    def _back(self) -> None:
        self.shell.audio.play("menu_back")
        self.shell.open_title()

    def _painted_page(self) -> pygame.Surface:
        progress = self._progress
        surface = town([index % PAGE for index in self._page if progress.of(self._entries[index]).finished])
        for index in self._page:
            self._paint_stop(surface, index)
        if progress.is_campaign:
            for entry, (x, y) in zip(self._entries[self._page.start :: STREET_LENGTH], _STREET_NAMES, strict=False):
                draw_text(surface, entry.district.title(), x, y, theme.BRIGHT, align="right", outline=theme.INK)
        draw_button(surface, BACK, "Back")
        if self._page_count > 1:
            draw_button(surface, PAGE_TURNS[-1], "◀")
            draw_button(surface, PAGE_TURNS[1], "▶")
            pages = f"{self.index // PAGE + 1}/{self._page_count}"
            draw_text(surface, pages, 54, 131, align="centre", outline=theme.INK)
        self._paint_totals(surface)
        draw_panel(surface, CARD)
        return surface

    def _paint_stop(self, surface: pygame.Surface, index: int) -> None:
        entry, (x, y) = self._entries[index], STOPS[index % PAGE]
        record, caught = self._progress.of(entry), self._progress.moths_caught(entry)
        draw_lamp(
            surface, index % PAGE, "lit" if record.finished else "dark" if self._progress.is_open(index) else "shut"
        )
        if not record.finished and not caught:
            return
        moths = min(entry.moths, 3)
        plate = pygame.Rect(0, 0, 18 if moths else 13, 13)
        plate.midtop = x, y + 4
        draw_plate(surface, plate, theme.INK, theme.INK)
        draw_icon(surface, f"medal-{MEDALS[record.medal] or 'none'}", plate.x + 6, plate.centery)
        for moth in range(moths):
            colour = theme.BRIGHT if moth < caught * moths // entry.moths else theme.EDGE
            surface.fill(colour, (plate.x + 12, plate.centery + 1 - moths * 3 // 2 + moth * 3, 3, 2))

    def _paint_totals(self, surface: pygame.Surface) -> None:
        tally = self._progress.tally()
        rows = [("lantern", tally.finished, len(self._entries)), ("medal-gold", tally.golds, tally.with_medals)]
        rows = [row for row in (*rows, ("moth", tally.moths_caught, tally.moths)) if row[2]]
        for row, (icon, have, total) in enumerate(rows):
            draw_icon(surface, icon, BACK.x + 8, 38 + row * 14)
            draw_text(surface, f"{have}/{total}", BACK.right - 1, 35 + row * 14, align="right", outline=theme.INK)

"""The map: a lamp on the hill for each level. The campaign's second page is the far side of the hill."""

import pygame

from platformer import ui
from platformer.lamplighter.look.portrait import draw_lamplighter
from platformer.lamplighter.screens.town_card import CARD, district_title, draw_button, draw_card, is_open
from platformer.lamplighter.screens.town_picture import STOPS, STREET_LENGTH, Pixel, Side, is_campaign, side_of

PAGE = len(STOPS)
BACK = pygame.Rect(425, 6, 48, 20)
PAGE_TURNS = {-1: pygame.Rect(7, 125, 26, 20), 1: pygame.Rect(75, 125, 26, 20)}
_POINTER_REACH = 26
_POINTER_REST = 6
"""Ticks before a lamp under the mouse is chosen. On its way to the card, a mouse crosses other lamps."""
_WALK = 0.22
"""The share of the way to the chosen lamp that the lamplighter covers in a tick."""


class TownScreen(ui.Screen):
    name = "town"
    music = "title"

    def __init__(self, shell: ui.Shell, at: ui.Entry | None = None) -> None:
        super().__init__(shell)
        self._at = (at.name if at else "") or getattr(ui.journey.place_to_continue(shell), "name", "")
        self._facing = 1
        self._hovered = self._chosen_at = -1

    def lay_out(self) -> None:
        self._progress, self._entries = self.shell.saves.progress, self.shell.catalogue.entries
        self.index = self._entries.index(self.shell.entry(self._at) or self._entries[-1])
        self._walker = pygame.Vector2(self._stop(self.index))
        self._map = self._painted_page()

    def needed(self) -> list[pygame.Rect]:
        lamps = (pygame.Rect(x - 10, y - 20, 20, 38) for x, y in map(self._stop, self._page))
        return [CARD, BACK, BACK.move_to(top=self._side.totals_y - 8, height=46), *PAGE_TURNS.values(), *lamps]

    @property
    def _side(self) -> Side:
        return side_of(self.shell, self.index)

    def _stop(self, index: int) -> Pixel:
        return self._side.stops[index % PAGE]

    @property
    def _page(self) -> range:
        first = self.index // PAGE * PAGE
        return range(first, min(first + PAGE, len(self._entries)))

    @property
    def _page_count(self) -> int:
        return -(-len(self._entries) // PAGE)

    def press(self, press: ui.Press) -> None:
        self._hovered = -1
        if press.command == "confirm":
            self._play()
        elif press.command == "back":
            self._back()
        elif press.command:
            self._select(self._neighbour(press.command))

    def point(self, pointer: ui.Pointer) -> None:
        at = pygame.Vector2(pointer.at)
        distance, nearest = min((at.distance_to(pygame.Vector2(self._stop(i)) - (0, 6)), i) for i in self._page)
        lamp = nearest if distance < _POINTER_REACH else -1
        self._hovered, self._chosen_at = lamp if pointer.kind == "move" else -1, self.age + _POINTER_REST
        if pointer.kind == "release" and at.distance_to(pointer.start) < _POINTER_REACH:
            self._press_at(at, lamp)

    def _press_at(self, at: pygame.Vector2, lamp: int) -> None:
        target = self.shell.target
        turns = [turn for turn, rect in PAGE_TURNS.items() if target(rect).collidepoint(at) and self._page_count > 1]
        if target(BACK).clamp(self.shell.area).collidepoint(at):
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
        goal = pygame.Vector2(self._stop(self.index))
        if abs(goal.x - self._walker.x) > 1:
            self._facing = 1 if goal.x > self._walker.x else -1
        self._walker.move_towards_ip(goal, max(1.5, self._walker.distance_to(goal) * _WALK))
        return True

    def draw_scene(self, surface: pygame.Surface) -> None:
        surface.blit(self._map, (0, 0))

    def draw(self, surface: pygame.Surface) -> None:
        pose = "run" if self._walker.distance_to(self._stop(self.index)) else "idle"
        x, y = round(self._walker.x) - 17 * self._facing, round(self._walker.y) + 1
        draw_lamplighter(surface, pose, x, y, self.age, self._facing)
        draw_card(surface, self.shell, self.index)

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
            self._at = self._entries[index].name
            self.shell.audio.play("menu_move")
            if turned:
                self._map, self._walker = self._painted_page(), pygame.Vector2(self._stop(index))

    def _play(self) -> None:
        can_play = is_open(self.shell, self.index)
        self.shell.audio.play("menu_confirm" if can_play else "menu_back")
        if can_play:
            ui.journey.play(self.shell, self._entries[self.index])

    def _back(self) -> None:
        self.shell.audio.play("menu_back")
        self.shell.open("title")

    def _painted_page(self) -> pygame.Surface:
        progress, side = self._progress, self._side
        surface = side.picture([index % PAGE for index in self._page if progress.of(self._entries[index]).finished])
        for index in self._page:
            self._paint_stop(surface, index)
        if is_campaign(self.shell):
            for entry, at in zip(self._entries[self._page.start :: STREET_LENGTH], side.street_names, strict=False):
                title = district_title(entry.district)
                ui.draw_text(surface, title, *at, ui.theme.BRIGHT, align="right", outline=ui.theme.INK)
        draw_button(surface, BACK, "Back")
        if self._page_count > 1:
            draw_button(surface, PAGE_TURNS[-1], "◀")
            draw_button(surface, PAGE_TURNS[1], "▶")
            pages = f"{self.index // PAGE + 1}/{self._page_count}"
            ui.draw_text(surface, pages, 54, 131, align="centre", outline=ui.theme.INK)
        self._paint_totals(surface)
        ui.draw_panel(surface, CARD)
        return surface

    def _paint_stop(self, surface: pygame.Surface, index: int) -> None:
        entry, (x, y) = self._entries[index], self._stop(index)
        record, caught = self._progress.of(entry), self._progress.collected(entry)
        state = "lit" if record.finished else "dark" if is_open(self.shell, index) else "shut"
        self._side.draw_lamp(surface, index % PAGE, state)
        if not record.finished and not caught:
            return
        moths = min(entry.collectables, 3)
        plate = pygame.Rect(0, 0, 18 if moths else 13, 13)
        plate.midtop = x, y + 4
        ui.draw_plate(surface, plate, ui.theme.INK, ui.theme.INK)
        ui.draw_icon(surface, f"medal-{ui.MEDALS[record.medal] or 'none'}", plate.x + 6, plate.centery)
        for moth in range(moths):
            colour = ui.theme.BRIGHT if moth < caught * moths // entry.collectables else ui.theme.EDGE
            surface.fill(colour, (plate.x + 12, plate.centery + 1 - moths * 3 // 2 + moth * 3, 3, 2))

    def _paint_totals(self, surface: pygame.Surface) -> None:
        tally = self._progress.tally()
        rows = [("lantern", tally.finished, len(self._entries)), ("medal-gold", tally.golds, tally.with_medals)]
        rows = [row for row in (*rows, ("moth", tally.collected, tally.collectables)) if row[2]]
        for row, (icon, have, total) in enumerate(rows):
            y = self._side.totals_y + row * 14
            ui.draw_icon(surface, icon, BACK.x + 8, y)
            ui.draw_text(surface, f"{have}/{total}", BACK.right - 1, y - 3, align="right", outline=ui.theme.INK)

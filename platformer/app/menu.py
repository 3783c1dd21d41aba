"""A column of buttons, switches and sliders, worked by commands or by a pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_plate, flame_icon
from platformer.app.font import draw_text
from platformer.app.input.devices import Pointer

_STEP = 10
_NOTCH = 9
"""px for each step of a slider."""
_MARGIN = 8


@dataclass
class Button:
    label: str
    act: Callable[[], object]
    help: str = ""


@dataclass
class Switch:
    label: str
    is_on: Callable[[], bool]
    flip: Callable[[], object]
    help: str = ""

    def draw(self, surface: pygame.Surface, row: pygame.Rect) -> None:
        on = self.is_on()
        track = pygame.Rect(row.right - _MARGIN - 20, row.centery - 5, 20, 10)
        draw_plate(surface, track, theme.EMBER if on else theme.INK, theme.AMBER if on else theme.EDGE)
        knob = pygame.Rect(track.x + (11 if on else 1), track.y + 1, 8, 8)
        draw_plate(surface, knob, *[theme.BRIGHT if on else theme.FAINT] * 2)
        word, colour = ("On", theme.GOLD) if on else ("Off", theme.QUIET)
        draw_text(surface, word, track.x - 6, row.centery - 4, colour, align="right")


@dataclass
class Slider:
    """A percentage, in tens from `least`."""

    label: str
    percent: Callable[[], int]
    choose: Callable[[int], object]
    least: int
    help: str = ""

    def set(self, percent: int) -> bool:
        """Whether that changed it."""
        percent = min(100, max(self.least, percent))
        changed = percent != self.percent()
        if changed:
            self.choose(percent)
        return changed

    def percent_at(self, x: int, row: pygame.Rect) -> int | None:
        """None over the label."""
        percent = 100 - (row.right - _MARGIN - x) // _NOTCH * _STEP
        return percent if percent >= self.least - 3 * _STEP else None

    def draw(self, surface: pygame.Surface, row: pygame.Rect) -> None:
        x = row.right - _MARGIN
        for percent in range(100, max(0, self.least - 1), -_STEP):
            x -= _NOTCH
            colours = (theme.AMBER, theme.GOLD) if percent <= self.percent() else (theme.INK, theme.EDGE)
            draw_plate(surface, pygame.Rect(x + 2, row.centery - 5, _NOTCH - 2, 10), *colours)
        draw_text(surface, f"{self.percent()}%", x - 4, row.centery - 4, theme.GOLD, align="right")


Item = Button | Switch | Slider


class Menu:
    def __init__(self, items: Sequence[Item], first_row: pygame.Rect, sound: Callable[[str], None]) -> None:
        self.items = items
        self.rows = [first_row.move(0, index * first_row.height) for index in range(len(items))]
        self.index = 0
        self._sound = sound
        self._dragging = False

    @property
    def selected(self) -> Item:
        return self.items[self.index]

    def command(self, command: str) -> None:
        item = self.selected
        if command in ("up", "down"):
            self._select((self.index + (1 if command == "down" else -1)) % len(self.items))
        elif command == "confirm":
            self._activate()
        elif command in ("left", "right"):
            if isinstance(item, Slider):
                self._slide(item, item.percent() + (_STEP if command == "right" else -_STEP))
            elif isinstance(item, Switch) and item.is_on() != (command == "right"):
                self._activate()

    def point(self, pointer: Pointer) -> bool:
        """Whether the pointer is on the menu."""
        index = pygame.Rect(pointer.at, (1, 1)).collidelist(self.rows)
        if pointer.kind != "drag":
            self._dragging = False
            if index < 0:
                return False
            self._select(index)
        item = self.selected
        if not isinstance(item, Slider):
            if pointer.kind == "press":
                self._activate()
        elif pointer.kind == "press" or self._dragging:
            percent = item.percent_at(pointer.at[0], self.rows[self.index])
            self._dragging |= percent is not None
            if self._dragging:
                self._slide(item, percent or 0)
        return index >= 0

    def draw(self, surface: pygame.Surface, age: int, on_plates: bool = False) -> None:
        """`on_plates` is for a menu with no panel behind it."""
        for item, row in zip(self.items, self.rows, strict=True):
            chosen = item is self.selected
            if chosen:
                draw_plate(surface, row.inflate(0, -2), theme.RAISED, theme.AMBER)
                draw_icon(surface, flame_icon(age), row.x + 11, row.centery - 1)
            elif on_plates:
                draw_plate(surface, row.inflate(0, -2), theme.PANEL, theme.INK)
            draw_text(surface, item.label, row.x + 21, row.centery - 4, theme.BRIGHT if chosen else theme.QUIET)
            if not isinstance(item, Button):
                item.draw(surface, row)

    def _select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._sound("menu_move")

    def _slide(self, slider: Slider, percent: int) -> None:
        if slider.set(percent):
            self._sound("menu_move")

    def _activate(self) -> None:
        item = self.selected
        if isinstance(item, Slider):
            self._slide(item, item.least if item.percent() == 100 else item.percent() + _STEP)
            return
        self._sound("menu_confirm")
        (item.act if isinstance(item, Button) else item.flip)()

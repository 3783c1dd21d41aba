"""A list of items, worked by commands or by a pointer. It takes more columns, and then scrolls, to fit its room."""

from collections.abc import Sequence

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.font import draw_text, shortened, text_width
from platformer.app.input.pointers import Pointer
from platformer.app.items import MARGIN, Button, Item, Slider, Switch
from platformer.app.scroll import Scroll
from platformer.app.shell import Shell

_TALL_ROW, _SHORT_ROW = 22, 16
_INDENT, _GUTTER = 21, 4
_SLIDER_REACH = 3
"""Notches to the left of a slider that still count as on it."""


class Menu:
    def __init__(
        self, shell: Shell, items: Sequence[Item], room: pygame.Rect, width: int = 0, after: "Menu | None" = None
    ) -> None:
        """It hangs from the middle of `room`'s top. `after` is the menu that it replaces, whose choice it keeps."""
        self._shell, self.items = shell, items
        row = max(min(max(room.height // len(items), _SHORT_ROW), _TALL_ROW), shell.fingertip)
        least = max(_INDENT + text_width(item.label) + item.control_width + MARGIN for item in items)
        wanted = -(-len(items) // max(1, room.height // row))
        columns = max(1, min(wanted, (room.width + _GUTTER) // (least + _GUTTER)))
        width = min(max(width, least), (room.width + _GUTTER) // columns - _GUTTER)
        self._column_length = length = -(-len(items) // columns)
        self.rect = pygame.Rect(0, 0, -(-len(items) // length) * (width + _GUTTER) - _GUTTER, row * length)
        self.rect.height = min(self.rect.height, room.height)
        self.scroll = Scroll(self.rect, row * length)
        self.rect.midtop = room.midtop
        self._cell = width, row
        self._sliding: int | None = None
        """The finger that holds a slider."""
        self.index = 0
        if after:
            labels = [item.label for item in items]
            self.index = labels.index(after.selected.label) if after.selected.label in labels else 0
            self.scroll.reveal(self.rows[self.index])

    @property
    def rows(self) -> list[pygame.Rect]:
        """Each item's place. They follow `rect`, which may be moved."""
        (width, height), first = self._cell, self.scroll.placed(pygame.Rect(self.rect.topleft, self._cell))
        places = (divmod(index, self._column_length) for index in range(len(self.items)))
        return [first.move(column * (width + _GUTTER), row * height) for column, row in places]

    @property
    def selected(self) -> Item:
        return self.items[self.index]

    def status(self) -> dict[str, object]:
        """For a probe: where the rows in sight are, and which is chosen."""
        rows = zip(self.items, self.rows, strict=True)
        places = {item.label: list(row) for item, row in rows if self.rect.contains(row)}
        return {"tiles": places, "chosen": self.selected.label}

    def command(self, command: str) -> None:
        item, step = self.selected, 1 if command in ("down", "right") else -1
        if command in ("up", "down"):
            self.select((self.index + step) % len(self.items))
        elif command == "confirm":
            self._activate()
        elif command not in ("left", "right"):
            return
        elif isinstance(item, Slider):
            self._slide(item, item.index + step)
        elif isinstance(item, Switch):
            if item.is_on() != (step > 0):
                self._activate()
        elif 0 <= self.index // self._column_length + step <= (len(self.items) - 1) // self._column_length:
            self.select(min(self.index + step * self._column_length, len(self.items) - 1))
        self.scroll.reveal(self.rows[self.index])

    def point(self, pointer: Pointer) -> bool:
        """Whether it is on the menu. An item acts when a finger comes up: only that is a gesture to a browser."""
        rows = self.rows
        index = pygame.Rect(pointer.at, (1, 1)).collidelist(rows) if self.rect.collidepoint(pointer.at) else -1
        if pointer.kind == "press" and pointer.finger == self._sliding:
            self._sliding = None
        is_ours = pointer.kind == "wheel" or self.rect.collidepoint(pointer.start)
        if not is_ours or (self._sliding != pointer.finger and self.scroll.point(pointer)):
            return index >= 0
        if index >= 0 and self._sliding != pointer.finger and pointer.kind != "drag":
            self.select(index)
        item, row = self.selected, rows[self.index]
        if isinstance(item, Slider):
            self._point_at_slider(item, row, pointer)
        elif pointer.taps(row):
            self._activate()
        return index >= 0

    def _point_at_slider(self, slider: Slider, row: pygame.Rect, pointer: Pointer) -> None:
        is_on_it = row.collidepoint(pointer.start) and slider.index_at(pointer.start[0], row) >= -_SLIDER_REACH
        is_sideways = abs(pointer.at[0] - pointer.start[0]) > _GUTTER
        # In a list that scrolls, a finger that lands on a slider may be about to scroll.
        if is_on_it and pointer.kind != "move" and (is_sideways or pointer.kind == "release" or not self.scroll.most):
            self._sliding = pointer.finger
        if self._sliding == pointer.finger and pointer.kind != "move":
            self._slide(slider, slider.index_at(pointer.at[0], row))
        if pointer.kind in ("release", "move"):
            self._sliding = None

    def draw(self, surface: pygame.Surface, age: int, on_plates: bool = False) -> None:
        """`on_plates` is for a menu with no panel behind it."""
        with self.scroll.drawing(surface):
            for item, row in zip(self.items, self.rows, strict=True):
                if row.colliderect(self.rect):
                    self._draw_row(surface, item, row, age, on_plates)

    def _draw_row(self, surface: pygame.Surface, item: Item, row: pygame.Rect, age: int, on_plates: bool) -> None:
        chosen, cursor = item is self.selected, self._shell.game.cursor
        if chosen:
            draw_plate(surface, row.inflate(0, -2), theme.RAISED, theme.AMBER)
            if cursor:
                draw_icon(surface, cursor[age // 7 % len(cursor)], row.x + 11, row.centery - 1)
            else:
                x, y = row.x + 9 + age // 20 % 2, row.centery - 1
                pygame.draw.polygon(surface, theme.GOLD, ((x, y - 3), (x + 3, y), (x, y + 3)))
        elif on_plates or self._shell.fingertip:
            draw_plate(surface, row.inflate(0, -2), theme.PANEL, theme.INK if on_plates else theme.RAISED)
        is_off = isinstance(item, Button) and not item.enabled
        colour = theme.FAINT if is_off else theme.BRIGHT if chosen else theme.QUIET
        label = shortened(item.label, row.width - _INDENT - item.control_width - MARGIN)
        draw_text(surface, label, row.x + _INDENT, row.centery - 4, colour)
        item.draw(surface, row)

    def select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._shell.audio.play("menu_move")

    def _slide(self, slider: Slider, index: int) -> None:
        if slider.set(index):
            self._shell.audio.play("menu_move")

    def _activate(self) -> None:
        item = self.selected
        if isinstance(item, Slider):
            self._slide(item, (item.index + 1) % len(item.values))
        elif isinstance(item, Button) and not item.enabled:
            self._shell.audio.play("menu_back")
        else:
            self._shell.audio.play("menu_confirm")
            (item.act if isinstance(item, Button) else item.flip)()

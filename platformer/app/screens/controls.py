"""Rebinding: a row for each action, with two keys and two gamepad buttons."""

import pygame

from platformer.app import theme
from platformer.app.art import draw_plate
from platformer.app.font import draw_text, shortened
from platformer.app.input.devices import Device, Pointer, Press
from platformer.app.input.keyboard import RESERVED_KEYS
from platformer.app.screens.panel import HEADING_HEIGHT, PanelScreen
from platformer.app.screens.screen import Screen
from platformer.game.bindings import ACTIONS, DEFAULT_KEYS, DEFAULT_PAD, SLOTS, Bindings, rebound

_COLUMNS = 2 * SLOTS
_ROW, _CELL, _LABELS = 20, 62, 62
_FOOTER = ("Reset all", "Back")
_FOOTER_ROW = len(ACTIONS)
_LISTEN_TICKS = 5 * 60
"""Listening ends by itself, so that a player with only a gamepad is not left waiting for a key."""
_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
_USUAL_HELP = "Menus always take the arrows, Enter and Esc, or the d-pad, A and B."


class ControlsScreen(PanelScreen):
    name = "controls"

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent)
        self.frame("Controls", _LABELS + _COLUMNS * _CELL + 20, 14 + (_FOOTER_ROW + 1) * _ROW + 4)
        left, top = self.rect.x + _LABELS, self.rect.y + HEADING_HEIGHT + 14
        self.cells: dict[tuple[int, int], pygame.Rect] = {}
        for column in range(_COLUMNS):
            x = left + column * _CELL + column // SLOTS * 10
            self.cells |= {(row, column): pygame.Rect(x, top + row * _ROW, _CELL, _ROW) for row in range(_FOOTER_ROW)}
        for half, heading in enumerate(("Keyboard", "Gamepad")):
            span = self.cells[0, half * SLOTS].union(self.cells[0, half * SLOTS + 1])
            draw_text(self.background, heading, span.centerx, top - 11, theme.QUIET, align="centre")
            self.cells[_FOOTER_ROW, half * SLOTS] = span.move(0, _FOOTER_ROW * _ROW + 4)
        for row, action in enumerate(ACTIONS):
            draw_text(self.background, action.capitalize(), self.rect.x + 16, top + row * _ROW + 6)
        self.at = 0, SLOTS if self.shell.devices.device == "pad" else 0
        self._listening = 0
        self._help = _USUAL_HELP

    def press(self, press: Press) -> None:
        if self._listening:
            self._hear(press)
        elif press.command in _STEPS:
            (row, column), (down, across) = self.at, _STEPS[press.command]
            row = (row + down) % (_FOOTER_ROW + 1)
            stride = SLOTS if row == _FOOTER_ROW else 1
            self._select((row, (column // stride + across) * stride % _COLUMNS))
        elif press.command == "confirm":
            self._activate()
        elif press.command == "back":
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        if self._listening:
            if pointer.kind == "press":
                self._listening = 0
        elif hit := pygame.Rect(pointer.at, (1, 1)).collidedict(self.cells, True):
            self._select(hit[0])
            if pointer.kind == "press":
                self._activate()

    def tick(self) -> bool:
        self._listening = max(0, self._listening - 1)
        return True

    def draw(self, surface: pygame.Surface) -> None:
        surface.blit(self.background, (0, 0))
        for at, cell in self.cells.items():
            chosen = at == self.at
            colours = (theme.RAISED, theme.AMBER) if chosen else (theme.INK, theme.RAISED)
            draw_plate(surface, cell.inflate(-2, -2), *colours)
            text = f"… {self._listening // 60 + 1}" if chosen and self._listening else self._label(*at)
            colour = theme.BRIGHT if chosen else theme.QUIET
            draw_text(surface, text, cell.centerx, cell.centery - 4, colour, align="centre")
        if self._listening:
            control = "key" if self._device(self.at[1]) == "keys" else "button"
            self.draw_help(surface, f"Press a {control} for {ACTIONS[self.at[0]]}. Esc, or waiting, keeps the old one.")
        else:
            self.draw_help(surface, self._help)

    @staticmethod
    def _device(column: int) -> Device:
        return "keys" if column < SLOTS else "pad"

    def _bindings(self, device: Device) -> Bindings:
        options = self.shell.saves.options
        return options.keys if device == "keys" else options.pad

    def _label(self, row: int, column: int) -> str:
        if row == _FOOTER_ROW:
            return _FOOTER[column // SLOTS]
        device, slot = self._device(column), column % SLOTS
        codes = self._bindings(device)[ACTIONS[row]]
        return shortened(self.shell.devices.code_label(device, codes[slot]), _CELL - 8) if slot < len(codes) else "·"

    def _select(self, at: tuple[int, int]) -> None:
        if at != self.at:
            self.at, self._help = at, _USUAL_HELP
            self.shell.audio.play("menu_move")

    def _activate(self) -> None:
        self.shell.audio.play("menu_confirm")
        row, column = self.at
        if row != _FOOTER_ROW:
            self._listening = _LISTEN_TICKS - 1
            self.shell.devices.change_screen()  # A held direction must not repeat into the slot.
        elif column == 0:
            self.shell.change_options(keys=DEFAULT_KEYS, pad=DEFAULT_PAD)
            self._help = "The controls are as they first were."
        else:
            self.back()

    def _hear(self, press: Press) -> None:
        self._listening = 0
        row, column = self.at
        device = self._device(column)
        if press.device != device or (device == "keys" and press.code in (0, pygame.KSCAN_ESCAPE)):
            self._refuse(_USUAL_HELP)
            return
        label = self.shell.devices.code_label(device, press.code)
        if device == "keys" and press.code in RESERVED_KEYS:
            self._refuse(f"{label} has a job of its own. Choose another key.")
            return
        bindings = rebound(self._bindings(device), ACTIONS[row], column % SLOTS, press.code)
        if bindings is None:
            self._refuse(f"{label} is all that {press.action} has. Give {press.action} another first.")
            return
        self._help = _USUAL_HELP
        if press.action not in ("", ACTIONS[row]):
            left = " and ".join(self.shell.devices.code_label(device, code) for code in bindings[press.action])
            self._help = f"{label} was for {press.action}, which now has {left}."
        self.shell.change_options(**{device: bindings})
        self.shell.devices.change_screen()
        self.shell.audio.play("menu_confirm")

    def _refuse(self, help: str) -> None:
        self._help = help
        self.shell.audio.play("menu_back")

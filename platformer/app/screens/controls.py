"""Rebinding: a row for each action, with two keys and two gamepad buttons."""

import pygame

from platformer.app import theme
from platformer.app.art import draw_plate
from platformer.app.font import draw_text, shortened
from platformer.app.input.devices import Device, Press, action_name
from platformer.app.input.keyboard import RESERVED_KEYS
from platformer.app.input.pointers import Pointer
from platformer.app.screens.panel import PanelScreen
from platformer.app.scroll import Scroll
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.game.bindings import SLOTS, Bindings, rebound, usual_keys, usual_pad

_COLUMNS = 2 * SLOTS
_ROW, _CELL, _GAP, _HEADINGS = 20, 62, 10, 14
_LISTEN_TICKS = 5 * 60
"""Listening ends by itself, so that a player with only a gamepad is not left waiting for a key."""
_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class ControlsScreen(PanelScreen):
    name = "controls"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.at = 0, SLOTS if shell.devices.device == "pad" else 0
        self._listening = 0
        self._help = ""

    def lay_out(self) -> None:
        shell, room = self.shell, self.room
        self._actions = [name for name in shell.devices.bits if name != "dash" or shell.has_dash] + ["restart", "pause"]
        row, cell = max(_ROW, shell.fingertip), min(_CELL, (room.width - _GAP) // (_COLUMNS + 1))
        height = min(len(self._actions) * row, room.height - _HEADINGS - row - 4)
        self.frame(tr("Controls"), (_COLUMNS + 1) * cell + 4, _HEADINGS + height + row + 4)
        window = pygame.Rect(self.inside.x, self.inside.y + _HEADINGS, self.inside.width, height)
        self._scroll = Scroll(window, len(self._actions) * row)
        self.takes_wheel = bool(self._scroll.most)
        lefts = [window.x - 8 + (column + 1) * cell + column // SLOTS * _GAP for column in range(_COLUMNS)]
        self._slots = {
            (number, column): pygame.Rect(left, window.y + number * row, cell, row)
            for number in range(len(self._actions))
            for column, left in enumerate(lefts)
        }
        self._footer = {
            (len(self._actions), column): pygame.Rect(lefts[column], window.bottom + 4, SLOTS * cell, row)
            for column in (0, SLOTS)
        }

    @property
    def cells(self) -> dict[tuple[int, int], pygame.Rect]:
        """What can be seen of each, by row and column."""
        slots = {at: self._scroll.placed(cell).clip(self._scroll.window) for at, cell in self._slots.items()}
        return slots | self._footer

    def press(self, press: Press) -> None:
        if self._listening:
            self._hear(press)
        elif press.command in _STEPS:
            (row, column), (down, across) = self.at, _STEPS[press.command]
            row = (row + down) % (len(self._actions) + 1)
            stride = SLOTS if row == len(self._actions) else 1
            self._select((row, (column // stride + across) * stride % _COLUMNS))
            if self.at in self._slots:
                self._scroll.reveal(self._scroll.placed(self._slots[self.at]))
        elif press.command == "confirm":
            self._activate()
        elif press.command == "back":
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        if self._listening:
            if pointer.kind == "release":
                self._listening = 0
        elif not self._scroll.point(pointer) and (hit := pygame.Rect(pointer.at, (1, 1)).collidedict(self.cells, True)):
            self._select(hit[0])
            if pointer.taps(hit[1]):
                self._activate()

    def tick(self) -> bool:
        self._listening = max(0, self._listening - 1)
        return True

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_frame(surface)
        for (at, cell), heading, label in zip(
            self._footer.items(), (tr("Keyboard"), tr("Gamepad")), (tr("Reset all"), tr("Back")), strict=True
        ):
            draw_text(surface, heading, cell.centerx, self.inside.y + 3, theme.QUIET, align="centre")
            self._draw_cell(surface, at, cell, label)
        with self._scroll.drawing(surface):
            for (row, column), slot in self._slots.items():
                cell = self._scroll.placed(slot)
                self._draw_cell(surface, (row, column), cell, self._label(row, column))
                if column == 0:
                    x = self.inside.x + (8 if cell.width == _CELL else 0)
                    draw_text(surface, shortened(action_name(self._actions[row]), cell.x - x), x, cell.centery - 4)
        usual = tr("Menus always take the arrows, Enter and Esc, or the d-pad, A and B.")
        self.draw_help(surface, self._help or (usual if shortened(usual, surface.width - 4) == usual else ""))

    def _draw_cell(self, surface: pygame.Surface, at: tuple[int, int], cell: pygame.Rect, label: str) -> None:
        chosen = at == self.at
        draw_plate(
            surface, cell.inflate(-2, -2), *((theme.RAISED, theme.AMBER) if chosen else (theme.INK, theme.RAISED))
        )
        text = f"… {self._listening // 60 + 1}" if chosen and self._listening else shortened(label, cell.width - 6)
        draw_text(
            surface, text, cell.centerx, cell.centery - 4, theme.BRIGHT if chosen else theme.QUIET, align="centre"
        )

    def draw_help(self, surface: pygame.Surface, text: str) -> None:
        if self._listening:
            action = action_name(self._actions[self.at[0]])
            text = tr("Press the new one for {action}. Esc, or waiting, keeps the old one.", action=action)
        super().draw_help(surface, text)

    @staticmethod
    def _device(column: int) -> Device:
        return "keys" if column < SLOTS else "pad"

    def _bindings(self, device: Device) -> Bindings:
        options = self.shell.saves.options
        return options.keys if device == "keys" else options.pad

    def _label(self, row: int, column: int) -> str:
        device, slot = self._device(column), column % SLOTS
        codes = self._bindings(device)[self._actions[row]]
        return self.shell.devices.code_label(device, codes[slot]) if slot < len(codes) else "·"

    def _select(self, at: tuple[int, int]) -> None:
        if at != self.at:
            self.at, self._help = at, ""
            self.shell.audio.play("menu_move")

    def _activate(self) -> None:
        self.shell.audio.play("menu_confirm")
        if self.at in self._slots:
            self._listening = _LISTEN_TICKS - 1
            self.shell.devices.change_screen()  # A held direction must not repeat into the slot.
        elif self.at[1] == 0:
            self.shell.open(
                "confirm", tr("Reset all"), tr("You lose the keys and buttons that you chose."), self._reset
            )
        else:
            self.back()

    def _reset(self) -> None:
        own = self.shell.game.buttons
        self.shell.change_options(keys=usual_keys(own), pad=usual_pad(own))
        self._help = tr("The controls are as they first were.")

    def _hear(self, press: Press) -> None:
        self._listening = 0
        (row, column), devices = self.at, self.shell.devices
        device, action, owner = self._device(column), self._actions[row], action_name(press.action)
        if press.device != device or (device == "keys" and press.code in (0, pygame.KSCAN_ESCAPE)):
            self._refuse("")
            return
        label = devices.code_label(device, press.code)
        if device == "keys" and press.code in RESERVED_KEYS:
            self._refuse(tr("{key} has a job of its own. Choose another key.", key=label))
            return
        bindings = rebound(self._bindings(device), action, column % SLOTS, press.code)
        if bindings is None:
            self._refuse(tr("{key} is all that {action} has. Give {action} another first.", key=label, action=owner))
            return
        self._help = ""
        if press.action != action and press.action in self._actions:
            left = ", ".join(devices.code_label(device, code) for code in bindings[press.action])
            self._help = tr("{key} was for {action}, which now has {keys}.", key=label, action=owner, keys=left)
        self.shell.change_options(**{device: bindings})
        devices.change_screen()
        self.shell.audio.play("menu_confirm")

    def _refuse(self, help: str) -> None:
        self._help = help
        self.shell.audio.play("menu_back")

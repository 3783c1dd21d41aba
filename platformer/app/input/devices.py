"""Follows what is held on every device, and which device is in use."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import pygame

from platformer.app.host import TOUCH_PAUSE
from platformer.app.input.gamepad import MENU_BUTTONS, Sticks, pad_label
from platformer.app.input.keyboard import MENU_KEYS, RESERVED_KEYS, KeyLabels, position
from platformer.app.input.latch import Latch
from platformer.app.input.pointers import MOUSE, Pointer, Pointers
from platformer.app.words import tr
from platformer.controller.buttons import button_bits
from platformer.game.bindings import ACTIONS
from platformer.game.options import Options

Device = Literal["keys", "pad", "touch"]
Control = tuple[Device, int, int]
"""A device, which one of its kind, and a key or button on it."""

_TOUCH_LABELS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_DIRECTIONS = ("left", "right", "up", "down")
_COMMANDS = {name: name for name in _DIRECTIONS} | {"jump": "confirm", "dash": "back", "pause": "back"}
_REPEAT_AFTER, _REPEAT_EVERY = 22, 6
"""Ticks, for a direction held in a menu."""


class Press(NamedTuple):
    device: Device
    code: int
    action: str
    """What it does in play, or an empty string."""
    command: str
    """What it does in a menu: a direction, `confirm`, `back` or an empty string."""


def action_name(action: str) -> str:
    return tr(action.replace("_", " ").capitalize())


class Devices:
    def __init__(self, options: Options) -> None:
        self.device: Device = "keys"
        """The one last used."""
        self.latch = Latch()
        self.key_labels = KeyLabels()
        self.pointers = Pointers()
        self._sticks = Sticks()
        self._held: dict[Control, Press] = {}
        self._touched = 0
        self._repeating: Control | None = None
        self._repeat_in = 0
        self.bind(options)

    def bind(self, options: Options) -> None:
        self._bindings = {"keys": options.keys, "pad": options.pad}
        self.bits = button_bits([action for action in options.keys if action not in ACTIONS])
        """Of each button that the hero has, the game's own among them."""
        self.key_labels.corrected = dict(options.key_names)
        self._actions: dict[Device, dict[int, str]] = {
            "keys": {code: action for action, codes in options.keys.items() for code in codes} | RESERVED_KEYS,
            "pad": {code: action for action, codes in options.pad.items() for code in codes},
            "touch": {bit: action for action, bit in self.bits.items()} | {TOUCH_PAUSE: "pause"},
        }

    def label(self, action: str) -> str:
        """The name of an action's button on the device in use."""
        if self.device == "touch":
            return _TOUCH_LABELS.get(action) or action_name(action)
        return self.code_label(self.device, self._bindings[self.device][action][0])

    def code_label(self, device: Device, code: int) -> str:
        return tr(self.key_labels.of(code) if device == "keys" else pad_label(code))

    def read(self, event: pygame.Event) -> Iterator[Press | Pointer]:
        match event.type:
            case pygame.KEYDOWN if position(event) == pygame.KSCAN_RETURN and event.mod & pygame.KMOD_ALT:
                yield Press("keys", pygame.KSCAN_F11, "fullscreen", "")
            case pygame.KEYDOWN:
                self.key_labels.learn(event)
                yield from self._set(("keys", event.scancode, position(event)), True)
            case pygame.KEYUP:
                yield from self._set(("keys", event.scancode, position(event)), False)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                yield from self._set(("pad", event.instance_id, event.button), event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYAXISMOTION:
                for button, down in self._sticks.changes(event):
                    yield from self._set(("pad", event.instance_id, button), down)
            case pygame.JOYDEVICEREMOVED:
                self._keep([control for control in self._held if control[:2] != ("pad", event.instance_id)])
            case pygame.WINDOWFOCUSLOST:
                self._keep([control for control in self._held if control[0] != "keys"])
            case _ if pointer := self.pointers.read(event):
                if pointer.finger != MOUSE:
                    self.device = "touch"
                elif pointer.kind == "press" and self.device == "touch":
                    self.device = "keys"
                yield pointer

    def read_touch(self, buttons: int) -> Iterator[Press]:
        changed, self._touched = buttons ^ self._touched, buttons
        for button in self._actions["touch"] if changed else ():
            if changed & button:
                yield from self._set(("touch", 0, button), bool(buttons & button))

    def repeat(self) -> Press | None:
        """Call each tick in a menu: a held direction presses itself again."""
        if self._repeating is None or self._repeating not in self._held:
            return None
        self._repeat_in -= 1
        if self._repeat_in > 0:
            return None
        self._repeat_in = _REPEAT_EVERY
        return self._held[self._repeating]

    def change_screen(self) -> None:
        """The press that closed a menu must not be a jump too. A direction that is held still counts."""
        self._repeating = None
        self.pointers.down.clear()
        self._keep([control for control, press in self._held.items() if press.action in _DIRECTIONS])
        self.latch.forget_presses()

    def _set(self, control: Control, down: bool) -> Iterator[Press]:
        if not down:
            self._keep([held for held in self._held if held != control])
        elif control not in self._held:
            self.device, _, code = control
            action = self._actions[self.device].get(code, "")
            fixed = {"keys": MENU_KEYS, "pad": MENU_BUTTONS, "touch": {}}[self.device]
            press = self._held[control] = Press(self.device, code, action, fixed.get(code, _COMMANDS.get(action, "")))
            self._repeating, self._repeat_in = control if press.command in _DIRECTIONS else None, _REPEAT_AFTER
            self._keep(list(self._held))
            yield press

    def _keep(self, controls: list[Control]) -> None:
        self._held = {control: self._held[control] for control in controls}
        self.latch.hold(sum({self.bits.get(press.action, 0) for press in self._held.values()}))

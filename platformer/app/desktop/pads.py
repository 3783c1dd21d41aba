"""Opens gamepads as they are plugged in, and renumbers their buttons as a browser would."""

import os
from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

from platformer.app.input.gamepad import LEFT_TRIGGER, PAD_DOWN, PAD_LEFT, PAD_RIGHT, PAD_UP, RIGHT_TRIGGER

_STANDARD_BUTTONS = (0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT)
"""By SDL's number for a known pad's button."""
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: LEFT_TRIGGER, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: RIGHT_TRIGGER}
_FULL_TILT = 32767
_RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)


class Pads:
    """SDL knows the layout of most pads. Any other keeps its own numbers, with its hat as the d-pad."""

    def __init__(self) -> None:
        # SDL numbers a Nintendo pad's buttons by their labels. Browsers go by position, and a save serves both.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        pygame.joystick.init()
        controller.init()
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._known: dict[int, controller.Controller] = {}
        self._down: set[tuple[int, int]] = set()

    def standardised(self, event: pygame.Event) -> Iterator[pygame.Event]:
        """Events that are not a gamepad's pass through."""
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self._known.pop(event.instance_id, None)
                yield event
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button < len(_STANDARD_BUTTONS):
                yield from self._set(event, _STANDARD_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION if event.axis in _TRIGGERS:
                button = _TRIGGERS[event.axis]
                threshold = 0.2 if (event.instance_id, button) in self._down else 0.35
                yield from self._set(event, button, event.value > threshold * _FULL_TILT)
            case pygame.CONTROLLERAXISMOTION:
                tilt = event.value / _FULL_TILT
                yield pygame.Event(pygame.JOYAXISMOTION, instance_id=event.instance_id, axis=event.axis, value=tilt)
            case kind if kind in _RAW_EVENTS and event.instance_id in self._known:
                pass  # SDL reports a known pad both ways.
            case pygame.JOYHATMOTION:
                x, y = event.value
                for button, down in ((PAD_LEFT, x < 0), (PAD_RIGHT, x > 0), (PAD_UP, y > 0), (PAD_DOWN, y < 0)):
                    yield from self._set(event, button, down)
            case _:
                yield event

    def _plug_in(self, index: int) -> None:
        try:
            pad = pygame.joystick.Joystick(index)
            self._open[pad.get_instance_id()] = pad
            if controller.is_controller(index):
                self._known[pad.get_instance_id()] = controller.Controller(index)
        except pygame.error:
            return  # Unplugged again already, or not ours to open.

    def _set(self, event: pygame.Event, button: int, down: bool) -> Iterator[pygame.Event]:
        control = event.instance_id, button
        if down != (control in self._down):
            self._down ^= {control}
            kind = pygame.JOYBUTTONDOWN if down else pygame.JOYBUTTONUP
            yield pygame.Event(kind, instance_id=event.instance_id, button=button)

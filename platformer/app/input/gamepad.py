"""Gamepads, numbered as the web's standard one is. The left stick counts as four more buttons."""

from collections.abc import Iterator

import pygame

A, B = 0, 1
LEFT_TRIGGER, RIGHT_TRIGGER = 6, 7
PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT = 12, 13, 14, 15
STICK_UP, STICK_DOWN, STICK_LEFT, STICK_RIGHT = 17, 18, 19, 20

MENU_BUTTONS = {
    A: "confirm",
    B: "back",
    PAD_UP: "up",
    PAD_DOWN: "down",
    PAD_LEFT: "left",
    PAD_RIGHT: "right",
    STICK_UP: "up",
    STICK_DOWN: "down",
    STICK_LEFT: "left",
    STICK_RIGHT: "right",
}
"""What these do in menus whatever they are bound to."""

PAD_LABELS = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→", "Home"),
    *("Stick ↑", "Stick ↓", "Stick ←", "Stick →"),
)
_STICK = ((STICK_LEFT, STICK_RIGHT, 0.35), (STICK_UP, STICK_DOWN, 0.6))
"""Each axis's buttons, and the tilt that presses them. Down takes more, or a sloppy run and jump would be a drop."""
_RELEASE_MARGIN = 0.1
"""A stick resting at the threshold must not chatter."""


def pad_label(button: int) -> str:
    return PAD_LABELS[button] if button < len(PAD_LABELS) else f"Button {button}"


class Sticks:
    def __init__(self) -> None:
        self._tilted: set[tuple[int, int]] = set()

    def changes(self, event: pygame.Event) -> Iterator[tuple[int, bool]]:
        """The buttons that an axis event presses or releases."""
        if event.axis >= len(_STICK):
            return
        negative, positive, threshold = _STICK[event.axis]
        for button, tilt in ((negative, -event.value), (positive, event.value)):
            control = event.instance_id, button
            was = control in self._tilted
            if was != (tilt > threshold - _RELEASE_MARGIN * was):
                self._tilted ^= {control}
                yield button, not was

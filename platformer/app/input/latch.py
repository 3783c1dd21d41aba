"""Fits presses, which come at any time, into ticks."""

from platformer.controller.buttons import LEFT, RIGHT

_MAX_WAITING = 2
"""Presses of one button kept for later ticks. More would play out long after the player had stopped."""


class Latch:
    """Every press shows as held for at least a tick, with at least a tick's release before it."""

    def __init__(self) -> None:
        self._held = 0
        self._shown = 0
        self._waiting: list[int] = []
        self._newer_side = RIGHT

    def hold(self, held: int) -> None:
        """Call whenever the mask of held buttons changes."""
        pressed, self._held = held & ~self._held, held
        while pressed:
            button = pressed & -pressed
            pressed ^= button
            if self._waiting.count(button) < _MAX_WAITING:
                self._waiting.append(button)
            if button in (LEFT, RIGHT):
                self._newer_side = button

    def forget_presses(self) -> None:
        """For when ticks have not been running: what came and went meanwhile is past."""
        self._waiting.clear()
        self._shown &= self._held

    def next_tick(self) -> int:
        buttons = self._held
        for button in set(self._waiting):
            if self._shown & button:
                buttons &= ~button
            else:
                buttons |= button
                self._waiting.remove(button)
        self._shown = buttons
        if buttons & LEFT and buttons & RIGHT:
            # Fingers overlap when they turn round; stopping dead would feel like a dropped key.
            return buttons & ~(LEFT | RIGHT) | self._newer_side
        return buttons

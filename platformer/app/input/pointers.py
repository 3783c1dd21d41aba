"""The mouse and each finger, from going down to coming up."""

from typing import Literal, NamedTuple

import pygame

MOUSE = -1
Point = tuple[int, int]


class Pointer(NamedTuple):
    kind: Literal["move", "press", "drag", "release", "wheel"]
    at: Point
    start: Point
    """Where it went down."""
    finger: int = MOUSE
    turn: int = 0
    """Notches of the wheel; up is positive."""

    def taps(self, rect: pygame.Rect) -> bool:
        """Whether it has just come up in the rectangle that it went down in."""
        return self.kind == "release" and rect.collidepoint(self.start) and rect.collidepoint(self.at)


class Pointers:
    def __init__(self) -> None:
        self.scale = 1
        """Of the interface, in whose px a `Pointer` is."""
        self.down: dict[int, Point] = {}
        """Where each went down. One that is taken out of this is not heard from until it goes down again."""
        self._mouse = 0, 0

    def read(self, event: pygame.Event) -> Pointer | None:
        match event.type:
            case pygame.FINGERDOWN:
                return self._pointer("press", event, event.finger_id)
            case pygame.FINGERMOTION:
                return self._pointer("drag", event, event.finger_id)
            case pygame.FINGERUP:
                return self._pointer("release", event, event.finger_id)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._pointer("press", event, MOUSE)
            case pygame.MOUSEMOTION:
                return self._pointer("drag" if event.buttons[0] else "move", event, MOUSE)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._pointer("release", event, MOUSE)
            case pygame.MOUSEWHEEL:
                return Pointer("wheel", self._mouse, self._mouse, turn=event.y)
        return None

    def _pointer(
        self, kind: Literal["move", "press", "drag", "release"], event: pygame.Event, finger: int
    ) -> Pointer | None:
        at = int(event.pos[0] // self.scale), int(event.pos[1] // self.scale)
        if finger == MOUSE:
            self._mouse = at
        if kind == "move":
            self.down.pop(MOUSE, None)  # It may have come up outside the window.
            return Pointer(kind, at, at)
        if kind == "press":
            self.down[finger] = at
        start = self.down.pop(finger, None) if kind == "release" else self.down.get(finger)
        return None if start is None else Pointer(kind, at, start, finger)

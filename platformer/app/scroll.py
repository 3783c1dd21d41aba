"""A window on something taller than the room for it."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from platformer.app import theme
from platformer.app.input.pointers import Pointer

_WHEEL_STEP = 18
_DRAG_BEGINS = 7
"""px. Less is a finger's wobble in a tap."""


class Scroll:
    def __init__(self, window: pygame.Rect, height: int) -> None:
        self.window = window
        self.most = max(0, height - window.height)
        self.offset = 0
        self._dragged_from: int | None = None

    def placed(self, rect: pygame.Rect) -> pygame.Rect:
        """Where a part of it is, given where it would be unscrolled."""
        return rect.move(0, -self.offset)

    def reveal(self, rect: pygame.Rect) -> None:
        """Bring a placed rectangle into sight, with a little of what lies beyond it."""
        rect = rect.inflate(0, min(rect.height, max(0, self.window.height - rect.height)))
        self._go(self.offset + min(0, rect.top - self.window.top) + max(0, rect.bottom - self.window.bottom))

    def point(self, pointer: Pointer) -> bool:
        """Whether the pointer is scrolling, and so means nothing else."""
        rise = pointer.start[1] - pointer.at[1]
        if pointer.kind == "wheel":
            self._go(self.offset - pointer.turn * _WHEEL_STEP)
            return True
        if pointer.kind in ("press", "move"):
            self._dragged_from = None
        elif self.most and self._dragged_from is None and abs(rise) >= _DRAG_BEGINS:
            self._dragged_from = self.offset
        if self._dragged_from is not None:
            self._go(self._dragged_from + rise)
        return self._dragged_from is not None

    @contextmanager
    def drawing(self, surface: pygame.Surface) -> Iterator[None]:
        """Clips to the window, and draws the bar beside it."""
        clip, window = surface.get_clip(), self.window
        if self.most:
            share = window.height / (window.height + self.most)
            surface.fill(theme.INK, (window.right + 1, window.y, 3, window.height))
            surface.fill(theme.AMBER, (window.right + 1, window.y + self.offset * share, 3, window.height * share + 1))
        surface.set_clip(window.clip(clip))
        try:
            yield
        finally:
            surface.set_clip(clip)

    def _go(self, offset: int) -> None:
        self.offset = min(max(offset, 0), self.most)

"""What is drawn over any screen: the wipe from the last one, and messages."""

from functools import lru_cache

import pygame

from platformer.app import theme
from platformer.app.art import blank, draw_plate, sealed
from platformer.app.font import LINE_HEIGHT, draw_text, text_width, wrapped

WIPE_TICKS = 18
_STRIPE = 10
_SLANT = 4
"""px that each stripe of the wipe lags behind the one under it."""
_BAND = 70
_NOTICE_TICKS = 150
_NOTICE_TICKS_PER_LETTER = 3


class Wipe:
    """A band of night that sweeps the old picture away. The new screen is live under it from the first tick."""

    def __init__(self, old: pygame.Surface) -> None:
        self._old = old.copy()
        self.age = 0

    def draw(self, surface: pygame.Surface) -> None:
        lag = _SLANT * theme.HEIGHT // _STRIPE
        front = (theme.WIDTH + _BAND + lag) * self.age // WIPE_TICKS - lag
        for top in range(0, theme.HEIGHT, _STRIPE):
            x = front + top // _STRIPE * _SLANT
            old = pygame.Rect(max(0, x), top, theme.WIDTH, _STRIPE)
            surface.blit(self._old, old, old)
            surface.fill(theme.INK, pygame.Rect(x - _BAND, top, _BAND, _STRIPE).clip(0, 0, *theme.SIZE))


@lru_cache(maxsize=4)
def message_box(text: str, edge: str) -> pygame.Surface:
    lines = wrapped(text, theme.WIDTH - 40, most_lines=6)
    box = blank(max(map(text_width, lines), default=0) + 16, len(lines) * LINE_HEIGHT + 7)
    draw_plate(box, box.get_rect(), theme.INK, edge)
    for row, line in enumerate(lines):
        draw_text(box, line, 8, 6 + row * LINE_HEIGHT)
    return sealed(box)


class Notices:
    """Shows messages one at a time, each for long enough to read."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._age = 0

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def tick(self) -> None:
        self._age += 1
        if self._age > _NOTICE_TICKS + _NOTICE_TICKS_PER_LETTER * len(self.waiting[0]):
            self._age = 0
            del self.waiting[0]

    def draw(self, surface: pygame.Surface) -> None:
        box = message_box(self.waiting[0], theme.FAINT)
        rise = min(self._age * 4, box.get_height() + 4)
        surface.blit(box, ((theme.WIDTH - box.get_width()) // 2, theme.HEIGHT - rise))

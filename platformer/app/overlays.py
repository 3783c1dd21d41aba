"""What is drawn over any screen: the wipe from the last one, and messages."""

from functools import lru_cache

import pygame

from platformer.app import theme
from platformer.app.art import blank, draw_plate, sealed
from platformer.app.font import LINE_HEIGHT, draw_text, text_width, wrapped

_WIPE_SPEED = 44
"""px a tick."""
_STRIPE = 10
_SLANT = 4
"""px that each stripe of the wipe lags behind the one under it."""
_LAG = _SLANT * theme.HEIGHT // _STRIPE
_BAND = 70
_NOTICE_TICKS = 150
_NOTICE_TICKS_PER_LETTER = 3


class Wipe:
    """A band of night that sweeps the old picture away. The new screen is live under it."""

    def __init__(self, old: pygame.Surface) -> None:
        self._old = old.copy()
        self._front, self._back = -_LAG, -_LAG - _BAND

    @property
    def is_done(self) -> bool:
        return self._back >= theme.WIDTH

    def tick(self, hold: bool) -> None:
        """`hold` keeps the band's back edge waiting, for a screen that is not ready to be seen."""
        self._front += _WIPE_SPEED
        self._back = -_LAG if hold else self._back + _WIPE_SPEED

    def draw(self, surface: pygame.Surface) -> None:
        for top in range(0, theme.HEIGHT, _STRIPE):
            slant = top // _STRIPE * _SLANT
            front, back = max(0, self._front + slant), max(0, self._back + slant)
            old = pygame.Rect(front, top, theme.WIDTH, _STRIPE)
            surface.blit(self._old, old, old)
            surface.fill(theme.INK, (back, top, front - back, _STRIPE))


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

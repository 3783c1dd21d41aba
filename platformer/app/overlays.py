"""What is drawn over any screen: the wipe from the last one, and messages."""

from collections.abc import Iterator, Sequence

import pygame

from platformer.app import theme
from platformer.app.art import draw_plate
from platformer.app.font import LINE_HEIGHT, draw_text, text_width, wrapped
from platformer.app.layer import Layer

_WIPE_STEPS = 11
"""Ticks in which the wipe's front crosses the picture."""
_STRIPES = 27
_MOST_LINES = 9
_NOTICE_TICKS = 150
_NOTICE_TICKS_PER_LETTER = 3


class Wipe:
    """A dark band that sweeps the old picture away. The new screen is live under it."""

    def __init__(self, old: pygame.Surface) -> None:
        self._old = old.copy()
        self._slant = max(1, old.width // 120)
        """px that each stripe lags behind the one under it."""
        self._lag = self._slant * _STRIPES
        self._front, self._back = -self._lag, -self._lag - old.width // 7

    @property
    def is_done(self) -> bool:
        return self._back >= self._old.width

    def tick(self, hold: bool) -> None:
        """`hold` keeps the band's back edge waiting, for a screen that is not ready to be seen."""
        step = -(-self._old.width // _WIPE_STEPS)
        self._front += step
        self._back = -self._lag if hold else self._back + step

    def draw(self, surface: pygame.Surface) -> None:
        height = -(-surface.height // _STRIPES)
        for stripe in range(_STRIPES):
            front, back = (max(0, edge + stripe * self._slant) for edge in (self._front, self._back))
            old = pygame.Rect(front, stripe * height, surface.width, height)
            surface.blit(self._old, old, old)
            surface.fill(theme.INK, (back, old.y, front - back, height))


def message_box(text: str, width: int, edge: str) -> pygame.Surface:
    """`width` is the most that its lines may take."""
    lines = wrapped(text, width, _MOST_LINES)
    box = Layer(max(map(text_width, lines), default=0) + 16, len(lines) * LINE_HEIGHT + 7)
    draw_plate(box, box.get_rect(), theme.INK, edge)
    for row, line in enumerate(lines):
        draw_text(box, line, 8, 6 + row * LINE_HEIGHT)
    return box


class Notices:
    """Shows messages one at a time, each for long enough to read, wherever it covers least that is needed."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self.place: pygame.Rect | None = None
        """Of the one that is showing."""
        self._choices: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._age = 0

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def interrupt(self, text: str) -> None:
        """Show it at once, ahead of any that wait."""
        self.waiting[:] = text, *(other for other in self.waiting if other != text)
        self._age, self._choices, self.place = 0, [], None

    def tick(self) -> None:
        self._age += 1
        if self._age > _NOTICE_TICKS + _NOTICE_TICKS_PER_LETTER * len(self.waiting[0]):
            self._age, self._choices, self.place = 0, [], None
            del self.waiting[0]

    def draw(self, surface: pygame.Surface, needed: Sequence[pygame.Rect]) -> None:
        def cost(choice: tuple[pygame.Surface, pygame.Rect]) -> tuple[int, bool]:
            overlaps = (choice[1].clip(rect) for rect in needed)
            return sum(overlap.width * overlap.height for overlap in overlaps), choice[1] != self.place

        self._choices = self._choices or list(self._places(surface.get_rect().inflate(-8, -8)))
        if self.place is None or self.place.collidelist(needed) >= 0:
            self._box, self.place = min(self._choices, key=cost)
        surface.blit(self._box, self.place)

    def _places(self, area: pygame.Rect) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        for share in (100, 48, 22):
            width = area.width * share // 100 - 16
            if share < 100 and len(wrapped(self.waiting[0], width, _MOST_LINES + 1)) > _MOST_LINES:
                return  # It would be cut short.
            box = message_box(self.waiting[0], width, theme.FAINT)
            for y in (area.bottom, area.top, area.top + 30, area.centery - box.height // 2):
                for x in (area.centerx, area.width * 5 // 8, area.right, area.left):
                    yield box, box.get_rect(midtop=(x, y)).clamp(area)

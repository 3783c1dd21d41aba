"""What a menu holds: buttons, switches and sliders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.font import draw_text, text_width
from platformer.app.words import tr

MARGIN = 8
_NOTCH, _LONGEST_SLIDER = 9, 90
"""px."""


@dataclass
class Button:
    label: str
    act: Callable[[], object]
    help: str = ""
    note: str = ""
    icon: str = ""
    """The note and the icon stand at the right."""
    enabled: bool = True

    @property
    def control_width(self) -> int:
        """px that it needs to the right of its label."""
        return (text_width(self.note) + 6 if self.note else 0) + (14 if self.icon else 0)

    def draw(self, surface: pygame.Surface, row: pygame.Rect) -> None:
        x = row.right - MARGIN
        if self.icon:
            draw_icon(surface, self.icon, x - 5, row.centery)
            x -= 14
        if self.note:
            draw_text(surface, self.note, x, row.centery - 4, theme.GOLD, align="right")


@dataclass
class Switch:
    label: str
    is_on: Callable[[], bool]
    flip: Callable[[], object]
    help: str = ""

    @property
    def control_width(self) -> int:
        return 30 + max(text_width(tr("On")), text_width(tr("Off")))

    def draw(self, surface: pygame.Surface, row: pygame.Rect) -> None:
        on = self.is_on()
        track = pygame.Rect(row.right - MARGIN - 20, row.centery - 5, 20, 10)
        draw_plate(surface, track, theme.EMBER if on else theme.INK, theme.AMBER if on else theme.EDGE)
        knob = pygame.Rect(track.x + (11 if on else 1), track.y + 1, 8, 8)
        draw_plate(surface, knob, *[theme.BRIGHT if on else theme.FAINT] * 2)
        word, colour = (tr("On"), theme.GOLD) if on else (tr("Off"), theme.QUIET)
        draw_text(surface, word, track.x - 6, row.centery - 4, colour, align="right")


@dataclass
class Slider:
    """Chooses among `values`, which rise. Each has a notch, but for a first value of 0."""

    label: str
    value: Callable[[], float]
    choose: Callable[[float], object]
    values: Sequence[float]
    help: str = ""
    unit: str = ""

    @property
    def index(self) -> int:
        value = self.value()
        return min(range(len(self.values)), key=lambda index: abs(self.values[index] - value))

    @property
    def _notches(self) -> Sequence[float]:
        return self.values[1:] if self.values[0] == 0 else self.values

    @property
    def _pitch(self) -> int:
        return max(1, min(_NOTCH, _LONGEST_SLIDER // len(self._notches)))

    @property
    def control_width(self) -> int:
        return self._pitch * len(self._notches) + 32

    def set(self, index: int) -> bool:
        """Whether that changed it."""
        value = self.values[min(max(index, 0), len(self.values) - 1)]
        changed = value != self.value()
        if changed:
            self.choose(value)
        return changed

    def index_at(self, x: int, row: pygame.Rect) -> int:
        return len(self.values) - 1 - (row.right - MARGIN - x) // self._pitch

    def draw(self, surface: pygame.Surface, row: pygame.Rect) -> None:
        x, pitch, value = row.right - MARGIN, self._pitch, self.value()
        for notch in reversed(self._notches):
            x -= pitch
            fill, edge = (theme.AMBER, theme.GOLD) if notch <= value else (theme.INK, theme.EDGE)
            if pitch == _NOTCH:
                draw_plate(surface, pygame.Rect(x + 2, row.centery - 5, pitch - 2, 10), fill, edge)
            else:
                surface.fill(fill, (x, row.centery - 4, pitch, 8))
        draw_text(surface, f"{value:g}{self.unit}", x - 4, row.centery - 4, theme.GOLD, align="right")


Item = Button | Switch | Slider

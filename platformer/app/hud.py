"""What play shows over the world: the flame, lanterns, moths and clock, the level's title and captions."""

import math
from functools import lru_cache

import pygame

from platformer.app import theme
from platformer.app.art import blank, draw_icon, draw_plate, flame_icon, sealed
from platformer.app.captions import Captions
from platformer.app.flame import is_running_low
from platformer.app.font import draw_text, shortened, text_width
from platformer.app.input.devices import Devices
from platformer.game.medals import clock_text
from platformer.lamplighter.run import FLAME_TICKS, RECALL_TICKS, LampRun

PAUSE_BUTTON = pygame.Rect(theme.WIDTH // 2 - 14, 0, 28, 24)

_BAR = 48
_MOST_ICONS = 12
"""More lanterns or moths than this are shown as a count."""
_TITLE_TICKS = 130
_TITLE_AREA = pygame.Rect(0, 0, theme.WIDTH, 56)


@lru_cache(maxsize=4)
def tally(have: int, total: int, full: str, empty: str, pitch: int) -> pygame.Surface:
    """A row of `total` icons, the first `have` of them full."""
    if total > _MOST_ICONS:
        count = f"{have}/{total}"
        row = blank(pitch + 4 + text_width(count), 12)
        draw_icon(row, full, pitch // 2, 6)
        draw_text(row, count, pitch + 2, 3, outline=theme.INK)
    else:
        row = blank(total * pitch + 1, 12)
        for index in range(total):
            draw_icon(row, full if index < have else empty, index * pitch + pitch // 2, 6)
    return sealed(row)


def moth_row(caught: int, total: int) -> pygame.Surface:
    return tally(caught, total, "moth", "moth-missing", 12)


@lru_cache(maxsize=2)
def _flame_bar(length: int, colour: str) -> pygame.Surface:
    bar = blank(_BAR + 2, 6)
    draw_plate(bar, bar.get_rect(), theme.RAISED, theme.INK)
    if length:
        bar.fill(colour, (1, 1, length, 4))
        bar.fill(theme.GOLD, (1, 1, length, 1))
        bar.fill(theme.BRIGHT, (length, 1, 1, 4))
    return sealed(bar)


class Hud:
    def __init__(self, title: str, devices: Devices) -> None:
        self.clock = self.flashes = True
        self.assisted = False
        self.captions = Captions(devices)
        self._title = shortened(title, theme.WIDTH // 2 - 20)
        self._age = 0

    def on_tick(self, run: LampRun) -> None:
        self._age += 1
        self.captions.on_tick(run)

    def draw(self, surface: pygame.Surface, run: LampRun, camera: tuple[float, float]) -> None:
        self._draw_counts(surface, run)
        if self.clock:
            self._draw_clock(surface, run.tick)
        if self.assisted:
            draw_icon(surface, "assisted", theme.WIDTH - 11, 23 if self.clock else 11)
        if self._age < _TITLE_TICKS:
            y = 36 - max(0, 12 - self._age, self._age - _TITLE_TICKS + 12) ** 2 // 2
            draw_text(
                surface, self._title, theme.WIDTH // 2, y, theme.BRIGHT, align="centre", outline=theme.INK, scale=2
            )
        if not run.finished:
            self.captions.draw(surface, run, camera, [_TITLE_AREA] if self._age < _TITLE_TICKS else [])

    def _draw_counts(self, surface: pygame.Surface, run: LampRun) -> None:
        x, y = 6, 5
        if run.has_flame_timer:
            low = is_running_low(run)
            warning = low and self.flashes and self._age % 30 < 15
            colour = theme.BRIGHT if warning else theme.EMBER if low else theme.AMBER
            draw_icon(surface, flame_icon(self._age) if run.flame > 0 else "flame-out", 10, 10)
            share = run.flame / FLAME_TICKS or run.recalling / RECALL_TICKS
            surface.blit(_flame_bar(math.ceil(share * _BAR), colour), (17, 9))
            y = 18
        if run.lanterns:
            lanterns = tally(run.lit.bit_count(), len(run.lanterns), "lantern", "lantern-dark", 8)
            x = surface.blit(lanterns, (x, y)).right + 5
        if run.moths:
            surface.blit(moth_row(run.caught.bit_count(), len(run.moths)), (x, y))

    def _draw_clock(self, surface: pygame.Surface, ticks: int) -> None:
        # In two parts, so that the one that changes often comes from a few cached lines.
        text = clock_text(ticks)
        draw_text(surface, text[:-3], theme.WIDTH - 15, 8, align="right", outline=theme.INK)
        draw_text(surface, text[-3:-1], theme.WIDTH - 14, 8, theme.QUIET, outline=theme.INK)

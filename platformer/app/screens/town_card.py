"""The card on the map that tells of the chosen level."""

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.font import draw_text, wrapped
from platformer.app.hud import moth_row
from platformer.app.town_picture import STREET_LENGTH
from platformer.game.medals import MEDALS, clock_text, medal_ticks
from platformer.game.progress import Progress, Record

CARD = pygame.Rect(7, 7, 168, 112)
_LEFT = CARD.x + 11
_PLAY = pygame.Rect(CARD.right - 58, CARD.bottom - 29, 49, 20)
_BEST_Y = CARD.y + 66


def draw_button(surface: pygame.Surface, rect: pygame.Rect, label: str, main: bool = False) -> None:
    draw_plate(surface, rect, *((theme.AMBER, theme.GOLD) if main else (theme.PANEL, theme.EDGE)))
    draw_text(surface, label, rect.centerx, rect.centery - 4, theme.INK if main else theme.TEXT, align="centre")


def draw_card(surface: pygame.Surface, progress: Progress, index: int) -> None:
    entry = progress.entries[index]
    place = f"{entry.district.title()} {index % STREET_LENGTH + 1}" if progress.is_campaign else f"Level {index + 1}"
    draw_text(surface, place, _LEFT, CARD.y + 10, theme.QUIET)
    lines = wrapped(entry.title, (CARD.width - 20) // 2, most_lines=2)
    for row, line in enumerate(lines):
        draw_text(surface, line, _LEFT, CARD.y + 42 - 9 * len(lines) + 19 * row, theme.GOLD, outline=theme.INK, scale=2)
    if not progress.is_open(index):
        draw_text(surface, "Finish or skip the level before", _LEFT, _BEST_Y + 10, theme.QUIET)
        draw_text(surface, "it, and this one opens.", _LEFT, _BEST_Y + 22, theme.QUIET)
        return
    if entry.moths:
        moths = moth_row(progress.moths_caught(entry), entry.moths)
        surface.blit(moths, moths.get_rect(topright=(CARD.right - 9, CARD.y + 8)))
    _draw_best(surface, progress.of(entry))
    for medal, limit in enumerate(medal_ticks(entry.route_ticks), 1):
        x, colour = _LEFT + 10 + (medal - 1) * 31, theme.GOLD if medal <= progress.of(entry).medal else theme.QUIET
        draw_icon(surface, f"medal-{MEDALS[medal]}", x, _PLAY.y + 4)
        draw_text(surface, clock_text(limit)[:-3], x, _PLAY.y + 12, colour, align="centre")
    draw_button(surface, _PLAY, "Play", main=True)


def _draw_best(surface: pygame.Surface, record: Record) -> None:
    word = "Best" if record.finished else "Skipped" if record.skipped else "Not lit yet"
    x = _LEFT + draw_text(surface, word, _LEFT, _BEST_Y, theme.QUIET) + 7
    if record.ticks:
        x += draw_text(surface, clock_text(record.ticks), x, _BEST_Y, theme.BRIGHT) + 9
    if record.assisted_ticks and not 0 < record.ticks <= record.assisted_ticks:
        x += draw_text(surface, clock_text(record.assisted_ticks), x, _BEST_Y, theme.BRIGHT)
        draw_icon(surface, "assisted", x + 7, _BEST_Y + 3)

"""The card on the map that tells of the chosen level."""

from functools import cache

import pygame

from platformer import shipped, ui
from platformer.lamplighter.campaign import Campaign
from platformer.lamplighter.look.hud import moth_row
from platformer.lamplighter.screens.town_picture import STREET_LENGTH, is_campaign

CARD = pygame.Rect(7, 7, 168, 112)
_LEFT = CARD.x + 11
_PLAY = pygame.Rect(CARD.right - 58, CARD.bottom - 29, 49, 20)
_BEST_Y = CARD.y + 66


@cache
def district_title(district: str) -> str:
    return Campaign(shipped("assets")).titles.get(district, district.title())


def is_open(shell: ui.Shell, index: int) -> bool:
    """The campaign opens a level at a time; a designer's levels are all open."""
    return not is_campaign(shell) or ui.journey.is_open(shell, shell.catalogue.entries[index])


def draw_button(surface: pygame.Surface, rect: pygame.Rect, label: str, main: bool = False) -> None:
    ui.draw_plate(surface, rect, *((ui.theme.AMBER, ui.theme.GOLD) if main else (ui.theme.PANEL, ui.theme.EDGE)))
    ui.draw_text(
        surface, label, rect.centerx, rect.centery - 4, ui.theme.INK if main else ui.theme.TEXT, align="centre"
    )


def draw_card(surface: pygame.Surface, shell: ui.Shell, index: int) -> None:
    progress = shell.saves.progress
    entry = progress.entries[index]
    in_district = f"{district_title(entry.district)} {index % STREET_LENGTH + 1}"
    place = in_district if is_campaign(shell) else f"Level {index + 1}"
    ui.draw_text(surface, place, _LEFT, CARD.y + 10, ui.theme.QUIET)
    lines = ui.wrapped(entry.title, (CARD.width - 20) // 2, most_lines=2)
    for row, line in enumerate(lines):
        ui.draw_text(
            surface, line, _LEFT, CARD.y + 42 - 9 * len(lines) + 19 * row, ui.theme.GOLD, outline=ui.theme.INK, scale=2
        )
    if not is_open(shell, index):
        ui.draw_text(surface, "Finish or skip the level before", _LEFT, _BEST_Y + 10, ui.theme.QUIET)
        ui.draw_text(surface, "it, and this one opens.", _LEFT, _BEST_Y + 22, ui.theme.QUIET)
        return
    if entry.collectables:
        moths = moth_row(progress.collected(entry), entry.collectables)
        surface.blit(moths, moths.get_rect(topright=(CARD.right - 9, CARD.y + 8)))
    _draw_best(surface, shell, entry)
    for medal, limit in enumerate(ui.medal_ticks(entry.route_ticks), 1):
        x, colour = (
            _LEFT + 10 + (medal - 1) * 31,
            ui.theme.GOLD if medal <= progress.of(entry).medal else ui.theme.QUIET,
        )
        ui.draw_icon(surface, f"medal-{ui.MEDALS[medal]}", x, _PLAY.y + 4)
        ui.draw_text(surface, ui.clock_text(limit)[:-3], x, _PLAY.y + 12, colour, align="centre")
    draw_button(surface, _PLAY, "Play", main=True)


def _draw_best(surface: pygame.Surface, shell: ui.Shell, entry: ui.Entry) -> None:
    record = shell.saves.progress.of(entry)
    if record.finished:
        word = "Best" if record.ticks or record.assisted_ticks else "Changed since you lit it"
    else:
        word = "Skipped" if record.skipped else "Not lit yet"
    x = _LEFT + ui.draw_text(surface, word, _LEFT, _BEST_Y, ui.theme.QUIET) + 7
    if record.ticks:
        x += ui.draw_text(surface, ui.clock_text(record.ticks), x, _BEST_Y, ui.theme.BRIGHT) + 9
    if record.assisted_ticks:
        x += ui.draw_text(surface, ui.clock_text(record.assisted_ticks), x, _BEST_Y, ui.theme.BRIGHT)
        ui.draw_icon(surface, "assisted", x + 7, _BEST_Y + 3)

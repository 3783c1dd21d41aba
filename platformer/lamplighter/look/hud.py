"""What play shows over the world: the flame, the lanterns and the moths."""

import math
from functools import lru_cache

import pygame

from platformer import TICKS_PER_SECOND, Thing, keys_held, ui
from platformer.lamplighter.look.gear import colour_of
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import WIDTH
from platformer.lamplighter.run import RECALL_TICKS, LampRun
from platformer.lamplighter.twists import MIRRORED

_LOW_TICKS = 5 * TICKS_PER_SECOND
_BAR = 48
_MOST_ICONS = 12
"""More lanterns or moths than this are shown as a count."""


def is_running_low(run: LampRun) -> bool:
    """Never once the gate is open, when there is nothing left to light."""
    return run.has_flame_timer and 0 < run.flame <= min(_LOW_TICKS, run.full_flame / 3) and not run.gate_open


def flame_icon(age: int) -> str:
    return f"flame-{age // 7 % 3}"


@lru_cache(maxsize=4)
def tally(have: int, total: int, full: str, empty: str, pitch: int) -> pygame.Surface:
    """A row of `total` icons, the first `have` of them full."""
    if total > _MOST_ICONS:
        count = f"{have}/{total}"
        row = ui.blank(pitch + 4 + ui.text_width(count), 12)
        ui.draw_icon(row, full, pitch // 2, 6)
        ui.draw_text(row, count, pitch + 2, 3, outline=ui.theme.INK)
    else:
        row = ui.blank(total * pitch + 1, 12)
        for index in range(total):
            ui.draw_icon(row, full if index < have else empty, index * pitch + pitch // 2, 6)
    return ui.sealed(row)


def moth_row(caught: int, total: int) -> pygame.Surface:
    return tally(caught, total, "moth", "moth-missing", 12)


@lru_cache(maxsize=2)
def _flame_bar(length: int, colour: str) -> pygame.Surface:
    bar = ui.blank(_BAR + 2, 6)
    ui.draw_plate(bar, bar.get_rect(), ui.theme.RAISED, ui.theme.INK)
    if length:
        bar.fill(colour, (1, 1, length, 4))
        bar.fill(ui.theme.GOLD, (1, 1, length, 1))
        bar.fill(ui.theme.BRIGHT, (length, 1, 1, 4))
    return ui.sealed(bar)


def draw_counts(surface: pygame.Surface, run: LampRun, clock: int, flashes: bool, owned: frozenset[int]) -> None:
    x, y = 6, 5
    if run.has_flame_timer:
        low = is_running_low(run)
        colour = ui.theme.BRIGHT if low and flashes and clock % 30 < 15 else ui.theme.EMBER if low else ui.theme.AMBER
        ui.draw_icon(surface, flame_icon(clock) if run.flame > 0 else "flame-out", 10, 10)
        share = run.flame / run.full_flame or run.recalling / RECALL_TICKS
        surface.blit(_flame_bar(math.ceil(share * _BAR), colour), (17, 9))
        y = 18
    keys = tuple(keys_held(run)) if run.memory else ()
    surface.blit(_tallies(run.lit, len(run.lanterns), run.moths, run.caught, owned, run.twist.kind, keys), (x, y))


@lru_cache(maxsize=2)
def _tallies(
    lit: int,
    lanterns: int,
    moths: tuple[Thing, ...],
    caught: int,
    owned: frozenset[int],
    twist: str,
    keys: tuple[str, ...],
) -> pygame.Surface:
    row, x = ui.blank(WIDTH, 16), 0
    if lanterns:
        x = row.blit(tally(lit.bit_count(), lanterns, "lantern", "lantern-dark", 8), (x, 0)).right + 5
    if moths:
        in_order = sorted(moths, key=lambda moth: moth.x, reverse=twist == MIRRORED)
        have = [bool(caught >> moth.number & 1) or moth.number in owned for moth in in_order]
        x = row.blit(_moths(have), (x, 0)).right + 5
    for number, colour in enumerate(keys):
        row.blit(*sprite(f"key_{colour_of(colour)}").at(0, x + 9 + 20 * number, 6))
    return ui.sealed(row)


def _moths(have: list[bool]) -> pygame.Surface:
    """In their order from left to right in the level, so that a collector can tell which one is missing."""
    if len(have) > _MOST_ICONS:
        return moth_row(sum(have), len(have))
    row = ui.blank(len(have) * 12 + 1, 12)
    for index, has in enumerate(have):
        ui.draw_icon(row, "moth" if has else "moth-missing", index * 12 + 6, 6)
    return row

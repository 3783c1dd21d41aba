"""The game's one pixel font. Rendered lines are cached, so drawing the same text again is one blit."""

import json
from functools import cache, lru_cache
from typing import Literal

import pygame

from platformer.app import theme
from platformer.app.art import blank, sealed
from platformer.paths import shipped

CELL_HEIGHT = 12
ABOVE_CAPITALS = 3
"""Rows of a cell that are left for accents."""
LINE_HEIGHT = 12
FALLBACK = "\N{REPLACEMENT CHARACTER}"
_OUTLINE = [(x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1)]

Colour = str | tuple[int, int, int]
Align = Literal["left", "centre", "right"]


@cache
def _cells() -> dict[str, pygame.Rect]:
    """Each glyph's place in the strip, with the column of space after it."""
    cells, left = {}, 0
    for character, width in json.loads(shipped("assets", "art", "ui", "font.json").read_bytes()).items():
        cells[character] = pygame.Rect(left, 0, width + 1, CELL_HEIGHT)
        left += width + 1
    return cells


@cache
def _strip() -> pygame.Mask:
    return pygame.mask.from_surface(pygame.image.load(shipped("assets", "art", "ui", "font.png")))


@lru_cache(maxsize=32)
def _inked_strip(colour: Colour) -> pygame.Surface:
    return _strip().to_surface(blank(*_strip().get_size()), setcolor=colour, unsetcolor=None)


def _cells_of(text: str) -> list[pygame.Rect]:
    cells = _cells()
    return [cells.get(character, cells[FALLBACK]) for character in text]


def text_width(text: str, scale: int = 1) -> int:
    return max(0, sum(cell.width for cell in _cells_of(text)) - 1) * scale


def _letters(text: str, colour: Colour, scale: int) -> pygame.Surface:
    line, strip, left = blank(text_width(text) + 1, CELL_HEIGHT), _inked_strip(colour), 0
    for cell in _cells_of(text):
        line.blit(strip, (left, 0), cell)
        left += cell.width
    return line if scale == 1 else pygame.transform.scale_by(line, scale)


@lru_cache(maxsize=256)
def _rendered(text: str, colour: Colour, outline: Colour | None, scale: int) -> tuple[pygame.Surface, int]:
    letters = _letters(text, colour, scale)
    line = blank(letters.get_width() + 2, letters.get_height() + 2)
    if outline is not None:
        dark = _letters(text, outline, scale)
        line.fblits([(dark, offset) for offset in _OUTLINE])
    line.blit(letters, (1, 1))
    return sealed(line), text_width(text, scale)


def draw_text(
    surface: pygame.Surface,
    text: str,
    x: int,
    y: int,
    colour: Colour = theme.TEXT,
    *,
    align: Align = "left",
    outline: Colour | None = None,
    scale: int = 1,
) -> int:
    """Draw one line with the top of its capitals at `y`, and return its width."""
    line, width = _rendered(text[: theme.WIDTH], colour, outline, scale)
    if align != "left":
        x -= width if align == "right" else width // 2
    surface.blit(line, (x - 1, y - ABOVE_CAPITALS * scale - 1))
    return width


def _fitting(text: str, width: int) -> int:
    """How many of the first characters fit in `width` px."""
    for count, cell in enumerate(_cells_of(text[:width])):
        width -= cell.width
        if width < -1:
            return count
    return len(text)


def shortened(text: str, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than `width` px."""
    if _fitting(text, width) == len(text):
        return text
    return text[: _fitting(text, width - text_width("…") - 1)].rstrip() + "…"


def wrapped(text: str, width: int, most_lines: int) -> list[str]:
    """Break text at spaces, or inside a word that is too long for a line, as a path may be."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        rest = " ".join(paragraph.split())
        while rest and len(lines) <= most_lines:
            cut = max(1, _fitting(rest, width))
            if cut < len(rest) and " " in rest[: cut + 1]:
                cut = rest.rindex(" ", 0, cut + 1)
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [shortened(lines[most_lines - 1] + "…", width)]
    return lines

"""Text, in the engine's pixel font or the game's own TTF. Lines are cached, so drawing one again is one blit."""

import json
from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import pygame

from platformer.app import theme
from platformer.app.art import blank, sealed
from platformer.app.layer import Layer
from platformer.errors import InputError
from platformer.paths import shipped

CELL_HEIGHT = 12
ABOVE_CAPITALS = 3
"""Rows of a cell that are left for accents."""
LINE_HEIGHT = 12
FALLBACK = "\N{REPLACEMENT CHARACTER}"
_CAPITAL_HEIGHT = 8
"""px. A TTF with no size of its own is fitted to this."""
_LONGEST_LINE = 1024
_NO_LETTER = "\uffff"
_OUTLINE = [(x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1)]

Colour = str | tuple[int, int, int]
Align = Literal["left", "centre", "right"]


@cache
def _cells() -> dict[str, pygame.Rect]:
    """Each glyph's place in the strip, with the column of space after it."""
    cells, left = {}, 0
    for character, width in json.loads(shipped("assets", "engine", "ui", "font.json").read_bytes()).items():
        cells[character] = pygame.Rect(left, 0, width + 1, CELL_HEIGHT)
        left += width + 1
    return cells


@cache
def _strip() -> pygame.Mask:
    return pygame.mask.from_surface(pygame.image.load(shipped("assets", "engine", "ui", "font.png")))


@lru_cache(maxsize=32)
def _inked_strip(colour: Colour) -> pygame.Surface:
    return _strip().to_surface(blank(*_strip().get_size()), setcolor=colour, unsetcolor=None)


class _PixelFont:
    sharpness = 1

    def has(self, character: str) -> bool:
        return character in _cells()

    def width(self, text: str, scale: int) -> int:
        return max(0, sum(cell.width for cell in self._cells_of(text)) - 1) * scale

    def letters(self, text: str, colour: Colour, scale: int) -> tuple[pygame.Surface, int]:
        """The line, and how far down in it the capitals begin."""
        line, strip, left = blank(self.width(text, 1) + 1, CELL_HEIGHT), _inked_strip(colour), 0
        for cell in self._cells_of(text):
            line.blit(strip, (left, 0), cell)
            left += cell.width
        return line if scale == 1 else pygame.transform.scale_by(line, scale), ABOVE_CAPITALS * scale

    @staticmethod
    def _cells_of(text: str) -> list[pygame.Rect]:
        cells = _cells()
        return [cells.get(character, cells[FALLBACK]) for character in text]


class _OwnFont:
    def __init__(self, path: Path, size: int, sharpness: int) -> None:
        pygame.font.init()
        self.sharpness = sharpness
        """How many times as large its letters are drawn over a `Layer`."""
        self._open = cache(lambda size: pygame.font.Font(str(path), size))
        try:
            fitting = (size for size in range(24, 6, -1) if self._capital(self._open(size)).height <= _CAPITAL_HEIGHT)
            self._size = size or next(fitting, 7)
            self.width("H", 1)
        except (OSError, pygame.error) as error:
            raise InputError(f"{path}: this font cannot be opened ({error}); use a TTF or OTF file") from None
        self._shape = cache(self._drawn_shape)
        self._top = cache(lambda scale: self._capital(self._open(self._size * scale)).top)

    @staticmethod
    def _capital(font: pygame.font.Font) -> pygame.Rect:
        return font.render("H", False, "white").get_bounding_rect()

    def has(self, character: str) -> bool:
        """A font draws the same box for every letter that it lacks."""
        return character.isspace() or self._shape(character) != self._shape(_NO_LETTER)

    def _drawn_shape(self, character: str) -> bytes:
        return pygame.image.tobytes(self.letters(character, "white", 1)[0], "RGBA")

    def width(self, text: str, scale: int) -> int:
        return -(-self._open(self._size * scale * self.sharpness).size(text.replace("\0", ""))[0] // self.sharpness)

    def letters(self, text: str, colour: Colour, scale: int) -> tuple[pygame.Surface, int]:
        if not self.width(text, scale):
            return blank(1, 1), 0
        return self._open(self._size * scale).render(text.replace("\0", ""), True, colour), self._top(scale)


_PIXEL_FONT = _PixelFont()
_own_font: _OwnFont | None = None


def use(path: Path | None, size: int = 0, sharpness: int = 1) -> None:
    """From here on write in this TTF, or with None in the pixel font."""
    global _own_font
    _own_font = _OwnFont(path, size, sharpness) if path else None
    for cached in (_font_for, _rendered, text_width, _fitting):
        cached.cache_clear()


@lru_cache(maxsize=512)
def _font_for(text: str) -> _PixelFont | _OwnFont:
    """The pixel font stands in for a line that only it can write, such as an arrow on a key cap."""
    if _own_font is None or (not all(map(_own_font.has, text)) and all(map(_PIXEL_FONT.has, text))):
        return _PIXEL_FONT
    return _own_font


def missing(text: str) -> str:
    """Each letter that the font in use lacks, once."""
    letters = (letter for letter in dict.fromkeys(text) if not letter.isspace())
    return "".join(letter for letter in letters if not _font_for(letter).has(letter))


@lru_cache(maxsize=512)
def text_width(text: str, scale: int = 1) -> int:
    return _font_for(text).width(text, scale)


def _visible(colour: Colour) -> Colour:
    """Pure black is the colour key, so it would not show."""
    return (1, 1, 1) if pygame.Color(colour) == pygame.Color(theme.CLEAR) else colour


@lru_cache(maxsize=256)
def _rendered(
    text: str, colour: Colour, outline: Colour | None, scale: int, sharpness: int
) -> tuple[pygame.Surface, float, int]:
    """The line, how far down in it the capitals begin, and its width. Both are in the interface's px."""
    font = _font_for(text)
    letters, top = font.letters(text, _visible(colour), scale * sharpness)
    size = letters.width + 2 * sharpness, letters.height + 2 * sharpness
    line = blank(*size) if font is _PIXEL_FONT else pygame.Surface(size, pygame.SRCALPHA)
    if outline is not None:
        dark, _ = font.letters(text, _visible(outline), scale * sharpness)
        line.fblits([(dark, (x * sharpness, y * sharpness)) for x, y in _OUTLINE])
    line.blit(letters, (sharpness, sharpness))
    return sealed(line) if font is _PIXEL_FONT else line, top / sharpness + 1, text_width(text, scale)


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
    text = text[:_LONGEST_LINE]
    sharpness = _font_for(text).sharpness if isinstance(surface, Layer) else 1
    line, top, width = _rendered(text, colour, outline, scale, sharpness)
    if align != "left":
        x -= width if align == "right" else width // 2
    corner = x - 1, y - top
    if sharpness > 1 and isinstance(surface, Layer):
        surface.lines.append((line, pygame.Vector2(corner), surface.get_clip()))
    else:
        surface.blit(line, corner)
    return width


@lru_cache(maxsize=256)
def _fitting(text: str, width: int) -> int:
    """How many of the first characters fit in `width` px."""
    font = _font_for(text[:_LONGEST_LINE])
    counts = range(1, min(len(text), max(width, 0)) + 1)
    return bisect_right(counts, width, key=lambda count: font.width(text[:count], 1))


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

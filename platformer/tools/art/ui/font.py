"""Bakes the glyphs, and the accented letters made from them, into one strip and its index."""

import json
import unicodedata
from pathlib import Path

from platformer.app.font import ABOVE_CAPITALS, CELL_HEIGHT
from platformer.files import write_file
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import FLAME
from platformer.tools.art.ui.glyphs import BLOCKS, LOOKALIKES, MARKS_ABOVE, MARKS_BELOW

Pixels = set[tuple[int, int]]
Glyph = tuple[int, Pixels]
"""A width, and the inked pixels with y = 0 at the top of a capital."""

ACCENTED_LATIN = range(0xC0, 0x180)


def _inked(rows: tuple[str, ...], left: int = 0, top: int = 0) -> Pixels:
    return {(left + x, top + y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}


def _drawn_glyphs() -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {" ": (2, set())}
    for block in BLOCKS.strip().split("\n\n"):
        for name, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            glyphs[name] = len(rows[0]), _inked(tuple(rows))
    return glyphs


def _accented(letter: str, base: Glyph, mark: str) -> Glyph:
    width, pixels = base
    if mark in MARKS_BELOW:
        rows, top = MARKS_BELOW[mark], max(y for _, y in pixels) + 1
    else:
        if letter in "ij":
            pixels = {(x, y) for x, y in pixels if y > 0}
        rows, top = MARKS_ABOVE[mark], min(y for _, y in pixels) - 3
    full = max(width, len(rows[0]))
    letter_pixels = {(x + (full - width) // 2, y) for x, y in pixels}
    return full, letter_pixels | _inked(rows, (full - len(rows[0]) + 1) // 2, top)


def _all_glyphs() -> dict[str, Glyph]:
    glyphs = _drawn_glyphs()
    for character in map(chr, ACCENTED_LATIN):
        parts = unicodedata.normalize("NFD", character)
        if len(parts) == 2:
            glyphs[character] = _accented(parts[0], glyphs[parts[0]], parts[1])
    return glyphs | {character: glyphs[plain] for character, plain in LOOKALIKES.items()}


def bake_font(folder: Path) -> None:
    glyphs = _all_glyphs()
    strip = Canvas(sum(width + 1 for width, _ in glyphs.values()), CELL_HEIGHT)
    left = 0
    for width, pixels in glyphs.values():
        for x, y in pixels:
            strip.dot(left + x, ABOVE_CAPITALS + y, FLAME[4])
        left += width + 1
    strip.save(folder / "font.png")
    widths = {character: width for character, (width, _) in glyphs.items()}
    write_file(folder / "font.json", json.dumps(widths) + "\n")

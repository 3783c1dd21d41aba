"""The title on Wickhill's loading page, in the game's font."""

import re

import pygame

from platformer.app import font

_SCALES = (5, 4, 3, 2)
_MARGIN, _TOP = 40, 52


def title_svg(title: str, size: tuple[int, int]) -> str:
    """A picture the size of the game's screen. It holds only numbers, whatever the title is."""
    font.use(None)
    room = size[0] - 2 * _MARGIN
    scale = next((scale for scale in _SCALES if font.text_width(title, scale) <= room), _SCALES[-1])
    line = pygame.Surface((room // scale, font.CELL_HEIGHT))
    width = font.draw_text(line, font.shortened(title, line.get_width()), 0, font.ABOVE_CAPITALS, "white")
    rows = ("".join("#" if line.get_at((x, y)).r else " " for x in range(width)) for y in range(font.CELL_HEIGHT))
    path = "".join(
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    )
    return (
        f'<svg viewBox="0 0 {size[0]} {size[1]}" shape-rendering="crispEdges" aria-hidden="true">'
        f'<g transform="translate({(size[0] - width * scale) // 2} {_TOP}) scale({scale})">'
        f'<use href="#letters" y="1" fill="#8f2f2b"/><g fill="#ffd166"><path id="letters" d="{path}"/></g></g></svg>'
    )

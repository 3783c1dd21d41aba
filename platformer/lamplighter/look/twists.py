"""What a twist changes in the picture: captions in a mirror, and numbers on the lanterns."""

import re
from collections.abc import Sequence
from functools import cache

import pygame

from platformer import Run, ui
from platformer.lamplighter.look.surfaces import Blit, Pixel
from platformer.lamplighter.look.things import lamp_of
from platformer.lamplighter.run import LampRun

_SIDES = re.compile(r"\b(left|right|east|west)", re.IGNORECASE)
_ABOVE_LAMP = 22


class MirroredCaptions(ui.Captions):
    """Their places are flipped with the picture. Words that name a side would be untrue, and are hidden."""

    def laid_out(
        self, size: Pixel, run: Run, corner: Pixel, scale: float, taken: Sequence[pygame.Rect]
    ) -> list[tuple[str, pygame.Rect]]:
        captions = super().laid_out(size, run, corner, scale, taken)
        return [(words, at.move_to(right=size[0] - at.left)) for words, at in captions if not _SIDES.search(words)]


@cache
def _badge(number: int, is_next: bool) -> pygame.Surface:
    theme, scale = ui.theme, 1 + is_next
    badge = ui.blank(ui.text_width(str(number), scale) + 6 + 2 * scale, 7 * scale + 6)
    ui.draw_plate(badge, badge.get_rect(), *((theme.GOLD, theme.INK) if is_next else (theme.INK, theme.FAINT)))
    colour = theme.INK if is_next else theme.QUIET
    ui.draw_text(badge, str(number), badge.width // 2, 3, colour, align="centre", scale=scale)
    return ui.sealed(badge)


def number_blits(run: LampRun, clock: int, left: int, top: int) -> list[Blit]:
    """Over each dark lantern, its place in the order. The next one's is large, and bobs."""
    blits, done = [], run.lit.bit_count()
    for place, number in enumerate(run.order[done:], done):
        (x, y), badge = lamp_of(run.lanterns[number]), _badge(place + 1, place == done)
        bob = clock // 15 % 2 * (place == done)
        blits.append((badge, (x - left - badge.width // 2, y - top - _ABOVE_LAMP - badge.height // 2 - bob)))
    return blits

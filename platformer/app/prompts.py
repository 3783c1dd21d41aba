"""A line of text with the player's buttons drawn in it as key caps."""

from functools import lru_cache

import pygame

from platformer.app import theme
from platformer.app.art import draw_plate, sealed
from platformer.app.font import draw_text, text_width, wrapped
from platformer.app.input.devices import Devices
from platformer.app.layer import Layer
from platformer.app.words import blanks_in, filled
from platformer.game.bindings import ACTIONS

_CAP = "\x01"
"""Stands on each side of a button's name."""
_ROW = 15


def button_names(devices: Devices) -> dict[str, str]:
    """What `{jump}` and the like stand for on the device in use."""
    names = {action: devices.label(action) for action in (*ACTIONS, *devices.bits)}
    return names | {"move": f"{names['left']} {names['right']}"}


def with_buttons(text: str, devices: Devices) -> str:
    """Turn `{jump}` and the like into key caps, ready for `bubble`."""
    text = text.replace(_CAP, "").replace("{move}", "{left}{right}")
    used = [action for action in blanks_in(text) if action in ACTIONS or action in devices.bits]
    return _capped(text, *[(action, devices.label(action)) for action in used])


@lru_cache(maxsize=8)
def _capped(text: str, *labels: tuple[str, str]) -> str:
    return filled(text, {action: _CAP + label.replace(" ", "_") + _CAP for action, label in labels})


def _pieces(line: str) -> list[tuple[str, bool, int]]:
    """Each run of text, whether it is a button, and its width."""
    parts = [(part, index % 2 == 1) for index, part in enumerate(line.split(_CAP)) if part]
    named = [(part.replace("_", " ") if is_cap and len(part) > 1 else part, is_cap) for part, is_cap in parts]
    return [(part, is_cap, text_width(part) + (9 if is_cap else 1)) for part, is_cap in named]


@lru_cache(maxsize=8)
def bubble(text: str, width: int = 360) -> pygame.Surface:
    lines = [_pieces(line) for line in wrapped(text, width, most_lines=5)]
    widths = [sum(span for _, _, span in line) for line in lines]
    box = Layer(max(widths, default=0) + 13, len(lines) * _ROW + 6)
    draw_plate(box, box.get_rect(), theme.INK, theme.FAINT)
    for row, line in enumerate(lines):
        x, y = (box.get_width() - widths[row] + 1) // 2, 7 + row * _ROW
        for part, is_cap, span in line:
            if is_cap:
                draw_plate(box, pygame.Rect(x, y - 2, span - 1, 12), theme.AMBER, theme.AMBER)
                draw_plate(box, pygame.Rect(x, y - 3, span - 1, 12), theme.GOLD, theme.GOLD)
                draw_text(box, part, x + 4, y - 1, theme.INK)
            else:
                draw_text(box, part, x, y, theme.BRIGHT)
            x += span
    return sealed(box)

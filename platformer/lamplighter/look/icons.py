"""The small pictures of Wickhill's HUD and menus."""

from functools import cache

import pygame

from platformer import ui
from platformer.lamplighter.look.sheets import ART


@cache
def picture(name: str) -> pygame.Surface:
    return ui.keyed_picture(ART / "ui" / f"{name}.png")


def draw_icon(surface: pygame.Surface, name: str, x: int, y: int) -> None:
    """Draw a picture with its middle at `x`, `y`."""
    icon = picture(name)
    surface.blit(icon, (x - icon.get_width() // 2, y - icon.get_height() // 2))


def flame_icon(age: int) -> str:
    return f"flame-{age // 7 % 3}"

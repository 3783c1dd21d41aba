"""The lamplighter outside a level: on the title and on the map."""

import pygame

from platformer import ui
from platformer.lamplighter.look.hud import flame_icon
from platformer.lamplighter.look.sheets import sprite

_TICKS_A_FRAME = {"idle": 9, "run": 4, "cheer": 14}


def draw_lamplighter(surface: pygame.Surface, pose: str, x: int, y: int, age: int, facing: int = 1) -> None:
    """`x`, `y` is the middle of the feet."""
    sheet = sprite(f"lamplighter_{pose}")
    frame = age // _TICKS_A_FRAME[pose] % sheet.count
    anchor_x = sheet.anchor[0] if facing > 0 else sheet.width - sheet.anchor[0]
    surface.blit(sheet.frame(frame, mirrored=facing < 0), (x - anchor_x, y - sheet.anchor[1]))
    tip_x, tip_y = sheet.marks[frame]
    ui.draw_icon(surface, flame_icon(age), x + tip_x * facing, y + tip_y - 4)

"""Lets a game's own HUD, `draw` hooks and screens show the cells of its sheets."""

from pathlib import Path

import pygame

from platformer.app.view.sheets import Sheets
from platformer.game.art import Frames
from platformer.game.game import Game

_sheets = Sheets(Path())


def use(game: Game) -> None:
    global _sheets
    _sheets = Sheets(game.folder)


def draw_art(surface: pygame.Surface, art: Frames, x: float, y: float, age: int = 0, facing: int = 1) -> None:
    """With the middle of its bottom edge at `x`, `y`. `age` is in ticks, and picks the frame of an animation."""
    picture = _sheets.animation(art).picture(age, facing)
    surface.blit(picture, (round(x) - picture.width // 2, round(y) - picture.height))

"""The results, with a row of moths and a medal that glints."""

import pygame

from platformer import ui
from platformer.lamplighter.look.hud import moth_row
from platformer.lamplighter.look.sheets import sprite

_GLINTS = ((-13, -3, 14), (15, 17, 22), (17, -6, 18), (-18, 16, 28), (-21, -14, 59), (6, 2, 70))
"""Around the medal, two for each grade: x, y and the tick at which it starts."""


class ResultsScreen(ui.ResultsScreen):
    def draw_collected(self, surface: pygame.Surface, x: int, y: int) -> None:
        surface.blit(moth_row(self.collected, self.play.entry.collectables), (x - 1, y))

    def draw_card(self, surface: pygame.Surface, card: pygame.Rect) -> None:
        super().draw_card(surface, card)
        spark = sprite("spark")
        for across, down, start in _GLINTS[: self.medal * 2]:
            frame = (self.age - start) // 5 % 18
            if self.age >= start and frame < spark.count:
                surface.blit(*spark.at(frame, card.x + 31 + across, card.y + 36 + down))

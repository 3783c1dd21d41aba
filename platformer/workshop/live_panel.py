"""A menu over the level, which goes on moving behind it and shows each change at once."""

import pygame

from platformer.app import theme
from platformer.app.font import draw_text, shortened
from platformer.app.screens.panel import PanelScreen
from platformer.app.shell import Shell
from platformer.workshop.bench import Bench


class LivePanel(PanelScreen):
    def __init__(self, shell: Shell, bench: Bench) -> None:
        super().__init__(shell)
        self.bench = bench

    def stand_aside(self, to_left: bool) -> None:
        shift = 4 - self.rect.left if to_left else self.shell.area.right - 4 - self.rect.right
        for rect in (self.rect, self.inside, self.menu.rect):
            rect.x += shift * (self.rect.width < self.shell.area.width - 8)

    def tick(self) -> bool:
        self.bench.scene.clock += 1
        return True

    def draw_picture(self, surface: pygame.Surface) -> None:
        self.draw_scene(surface)

    def draw_help(self, surface: pygame.Surface, text: str) -> None:
        text, x = shortened(text, surface.width - 4), surface.width // 2
        draw_text(surface, text, x, surface.height - 12, align="centre", outline=theme.INK)

"""The lamplighter on his knoll, under a sky that warms as the town is lit."""

from functools import partial

import pygame

from platformer import ui
from platformer.lamplighter import lamps
from platformer.lamplighter.look.backdrop import TITLE_DISTRICT, Backdrop
from platformer.lamplighter.look.hud import flame_icon
from platformer.lamplighter.look.portrait import draw_lamplighter
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.things import glow_at
from platformer.lamplighter.screens.town_picture import is_campaign

_KNOLL_Y = 222
_LIT_FRAMES = (2, 3)


class TitleScreen(ui.TitleScreen):
    def __init__(self, shell: ui.Shell) -> None:
        super().__init__(shell)
        self._backdrop = Backdrop(TITLE_DISTRICT)

    def choices(self) -> list[ui.Button]:
        shell, items = self.shell, super().choices()
        if is_campaign(shell) and shell.entry(lamps.lamp_of(lamps.today()).level):
            after_map = [item.label for item in items].index(ui.tr("Levels")) + 1
            items.insert(after_map, ui.Button("Today's lamp", partial(shell.open, "todays_lamp")))
        return items

    def lay_out(self) -> None:
        super().lay_out()
        progress = self.shell.saves.progress
        self._backdrop.warmth = progress.tally().finished / len(progress.entries)

    def draw_scene(self, surface: pygame.Surface) -> None:
        self._backdrop.draw(surface, 0, 0, self.age)
        surface.blit(ui.picture("knoll"), (0, 0))
        surface.fblits([glow_at("glow_lantern", 106, _KNOLL_Y - 33)], pygame.BLEND_RGB_ADD)
        surface.blit(*sprite("lantern").at(_LIT_FRAMES[self.age // 9 % 2], 106, _KNOLL_Y))
        draw_lamplighter(surface, "idle", 76, _KNOLL_Y, self.age)

    def draw_name(self, surface: pygame.Surface) -> None:
        if is_campaign(self.shell) and self.shell.catalogue.title == self.shell.game.title:
            ui.draw_icon(surface, flame_icon(self.age).replace("flame", "logo"), surface.width // 2, 58)
        else:
            super().draw_name(surface)

"""What is behind a level: the game's own pictures, or a plain sky."""

import pygame

from platformer.app.scenery.quick import quick
from platformer.app.view.sheets import load_picture
from platformer.game.game import Game

_ZENITH, _HORIZON = "#27305e", "#5d7fb0"
_BANDS = 12
_NEAREST_PACE = 0.5
"""The share of the camera's motion that the last picture follows. The first stands still."""


class Backdrop:
    """The first picture is stretched to fill the screen. The others rest on its foot, and repeat across."""

    def __init__(self, game: Game) -> None:
        pictures = [load_picture(game.folder / name) for name in game.backdrop]
        self._sky = pygame.Surface(game.size)
        width, height = game.size
        for band in range(_BANDS):
            shade = pygame.Color(_ZENITH).lerp(_HORIZON, band / (_BANDS - 1))
            self._sky.fill(shade, (0, height * band // _BANDS, width, height))
        if pictures:
            self._sky.blit(pygame.transform.scale(pictures[0], game.size), (0, 0))
        self._layers = [quick(picture) for picture in pictures[1:]]

    def draw(self, screen: pygame.Surface, camera_x: float, climb: float = 0) -> None:
        """`climb` is how far the camera is above the foot of the level."""
        screen.blit(self._sky, (0, 0))
        for number, layer in enumerate(self._layers, 1):
            pace = _NEAREST_PACE * (number / (len(self._layers) + 1)) ** 1.5
            # It sinks ever more slowly, so that a level of any height keeps its horizon.
            top = screen.height - layer.height + round(layer.height * pace * climb / (climb + 2 * screen.height))
            columns = range(-round(camera_x * pace) % -layer.width, screen.width, layer.width)
            screen.fblits([(layer, (x, top)) for x in columns])

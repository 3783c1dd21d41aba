"""Small levels, and a run with its view."""

import pygame

from platformer.app import art
from platformer.app.audio import Audio
from platformer.app.input.devices import Devices
from platformer.app.lazy import resolve
from platformer.app.viewer import Viewer
from platformer.collision.shape import Shape
from platformer.controller.buttons import parse_script
from platformer.game.options import Options
from platformer.lamplighter import WICKHILL
from platformer.level.level import Level, Placement

WIDE = (-2000, -2000, 4000, 2000)


def floor(left=-2000, right=4000, y=0):
    return Shape.box(left, y, right - left, 64)


def thing(kind, x, y=0, width=16, height=16, /, **properties):
    """It stands at `x`, `y`."""
    return Placement(kind, (x - width / 2, y - height, x + width / 2, y), properties)


def lantern(x, y=0):
    return thing("lantern", x, y, 16, 40)


def level_of(*shapes, bounds=WIDE, spawn=(0, 0), things=(), movers=(), district="belfry"):
    return Level("test", bounds, spawn, shapes or (floor(),), tuple(movers), tuple(things), district=district)


def view_of(run, game=WICKHILL):
    art.use(game)
    return resolve(game.view)(game, run, Viewer("", Devices(Options()), Audio(game)))


class Stage:
    def __init__(self, level, game=WICKHILL, **settings):
        self.game, self.run = game, game.start(level, **settings)
        self.view = view_of(self.run, game)

    def ticks(self, script):
        """Play a script, pausing after each tick."""
        for held, ticks in parse_script(script):
            for _ in range(ticks):
                self.run.step(held)
                self.view.on_tick(self.run)
                yield self

    def play(self, script):
        for _ in self.ticks(script):
            pass
        return self

    def on_screen(self, x, y):
        return round(x) - self.view.corner[0], round(y) - self.view.corner[1]

    @property
    def feet(self):
        """Where they are drawn, on the screen."""
        return self.on_screen(*self.view.camera.feet.pixel)

    def picture(self, ghost=None):
        screen = pygame.Surface(self.game.size)
        self.view.draw(screen, self.run, ghost)
        return screen


def where(surface, colour):
    """The mask of the pixels that are exactly this colour."""
    return pygame.mask.from_threshold(surface, colour, (1, 1, 1, 255))


def difference(one, other):
    """The rectangle round all pixels that differ, or None."""
    differing = pygame.mask.from_threshold(one, (0, 0, 0), (1, 1, 1, 255), other)
    differing.invert()
    rects = differing.get_bounding_rects()
    return rects[0].unionall(rects) if rects else None

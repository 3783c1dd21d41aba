"""Plays a replay with no window, and takes pictures of what a player would see."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from platformer.app import style
from platformer.app.audio import Audio
from platformer.app.input.devices import Devices
from platformer.app.layer import paint_interface
from platformer.app.lazy import resolve
from platformer.app.viewer import Viewer
from platformer.errors import InputError
from platformer.files import sealed, write_file
from platformer.game.game import Game
from platformer.game.options import read_options
from platformer.game.replay import Replay
from platformer.level.level import Level
from platformer.tools.gif import gif_of

_CURTAIN_TICKS = 45
"""Shown after the finish."""
_TICKS_BETWEEN_LOOKS = 30


@contextmanager
def video() -> Iterator[None]:
    """SDL names the keys on a sign only while it has a video driver, so lend it one that needs no screen."""
    if pygame.display.get_init():
        yield
        return
    chosen = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        pygame.display.init()
        yield
    finally:
        pygame.display.quit()
        if chosen is None:
            del os.environ["SDL_VIDEODRIVER"]
        else:
            os.environ["SDL_VIDEODRIVER"] = chosen


class Film:
    """A replay on its way through a level."""

    def __init__(self, game: Game, level: Level, replay: Replay) -> None:
        style.use(game)
        self.run = replay.start(game, level)
        viewer = Viewer(
            level.title, Devices(read_options({}, game)), Audio(game), clock=game.timed, assisted=replay.assists.any
        )
        self.view = resolve(game.view)(game, self.run, viewer)
        self._size = game.size
        self._buttons = replay.buttons()
        self._curtain = _CURTAIN_TICKS

    def advance(self) -> bool:
        """One tick, if there is any left."""
        self._curtain -= bool(self.run.outcome)
        buttons = 0 if self.run.outcome else next(self._buttons, None)
        if buttons is None or self._curtain < 0:
            return False
        self.run.step(buttons)
        self.view.on_tick(self.run)
        return True

    def picture(self, *, hud: bool = True) -> pygame.Surface:
        screen = pygame.Surface(self._size)
        self.view.draw(screen, self.run)
        if hud:
            with video():
                paint_interface(screen, lambda layer: self.view.draw_hud(layer, self.run))
        return screen

    def pictures(self, ticks_apart: int) -> Iterator[pygame.Surface]:
        """From now to the end."""
        yield self.picture()
        while all(self.advance() for _ in range(ticks_apart)):
            yield self.picture()


def rehearse(game: Game, level: Level, replay: Replay) -> None:
    """Draw a replay now and then, so that a mistake in a game's drawing is raised before a player meets it."""
    film = Film(game, level, replay)
    with video():
        while film.advance() and not film.run.outcome:
            if film.run.tick % _TICKS_BETWEEN_LOOKS == 1:
                before = film.run.digest()
                film.picture()
                if film.run.digest() != before:
                    problem = f"drawing tick {film.run.tick} changed the run, which breaks replays"
                    raise InputError(f"{level.name}: {problem}; change things in `tick`, and never in `draw` or `hud`")


def write_gif(game: Game, level: Level, replay: Replay, path: Path) -> None:
    """The whole replay, at 30 frames a second."""
    write_file(path, sealed(gif_of(Film(game, level, replay).pictures(2), 2)))

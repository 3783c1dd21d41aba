"""Plays a replay with no window, and writes what a player would see as a GIF."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from platformer.app.hud import Hud
from platformer.app.input.devices import Devices
from platformer.app.theme import SIZE
from platformer.app.view import LevelView
from platformer.collision.units import TICKS_PER_SECOND
from platformer.game.options import Options
from platformer.game.replay import Replay
from platformer.level.level import Level

_CURTAIN_TICKS = 45
"""Shown after the finish."""
_RUN = 12
_UNCHANGED = 255
"""The palette index that lets the frame before show through."""


@contextmanager
def _video() -> Iterator[None]:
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

    def __init__(self, level: Level, replay: Replay) -> None:
        self.run = replay.start(level)
        self.view = LevelView(level, self.run)
        self._hud = Hud(level.title, Devices(Options()))
        self._hud.assisted = replay.assists.any
        self._buttons = replay.buttons()
        self._curtain = _CURTAIN_TICKS

    def advance(self) -> bool:
        """One tick, if there is any left."""
        self._curtain -= self.run.finished
        buttons = 0 if self.run.finished else next(self._buttons, None)
        if buttons is None or self._curtain < 0:
            return False
        self.run.step(buttons)
        self.view.on_tick(self.run)
        self._hud.on_tick(self.run)
        return True

    def picture(self, *, hud: bool = True) -> pygame.Surface:
        screen = pygame.Surface(SIZE)
        self.view.draw(screen, self.run)
        if hud:
            with _video():
                self._hud.draw(screen, self.run, self.view.camera)
        return screen

    def pictures(self, ticks_apart: int) -> Iterator[pygame.Surface]:
        """From now to the end."""
        yield self.picture()
        while all(self.advance() for _ in range(ticks_apart)):
            yield self.picture()


def _indexed(pixels: NDArray[np.uint32], changed: NDArray[np.bool_]) -> Image.Image:
    """The changed pixels in their 255 commonest colours; each rarer one takes the nearest of those."""
    colours, which, counts = np.unique(pixels[changed], return_inverse=True, return_counts=True)
    channels = colours.view(np.uint8).reshape(-1, 4)[:, :3].astype(np.float32)
    palette = channels[np.argsort(-counts, kind="stable")[:_UNCHANGED]]
    indexes = np.full(pixels.shape, _UNCHANGED, np.uint8)
    if len(colours):
        # The squared distance, less the part that is the same for every entry of the palette.
        distances = (palette * palette).sum(axis=1) - 2 * channels @ palette.T
        indexes[changed] = distances.argmin(axis=1)[which]
    image = Image.fromarray(indexes)
    image.putpalette(palette.astype(np.uint8).tobytes().ljust(3 * 256, b"\0"))
    return image


def _changes(pixels: NDArray[np.uint32], before: NDArray[np.uint32] | None) -> NDArray[np.bool_]:
    """In whole runs: a speckle of unchanged pixels packs worse than the picture that it would hide."""
    if before is None:
        return np.ones(pixels.shape, np.bool_)
    runs = np.logical_or.reduceat(pixels != before, range(0, pixels.shape[1], _RUN), axis=1)
    return runs.repeat(_RUN, axis=1)[:, : pixels.shape[1]]


def write_pictures(pictures: Iterable[pygame.Surface], ticks_apart: int, path: Path) -> None:
    """Write a looping GIF, a frame at a time. Pillow's own `save` would keep every frame in memory."""
    with path.open("wb") as file:
        before = None
        for number, picture in enumerate(pictures):
            pixels = np.frombuffer(pygame.image.tobytes(picture, "RGBX"), np.uint32).reshape(picture.get_size()[::-1])
            frame = _indexed(pixels, _changes(pixels, before))
            if before is None:
                file.writelines(GifImagePlugin.getheader(frame.copy(), info={"loop": 0, "optimize": False})[0])
            # A GIF counts in hundredths of a second, so frames take turns at being rounded up.
            start, end = (count * ticks_apart * 100 // TICKS_PER_SECOND for count in (number, number + 1))
            settings = {"duration": 10 * (end - start), "transparency": _UNCHANGED, "disposal": 1}
            file.writelines(GifImagePlugin.getdata(frame, (0, 0), include_color_table=True, **settings))
            before = pixels
        file.write(b";")


def write_gif(level: Level, replay: Replay, path: Path) -> None:
    """The whole replay, at 30 frames a second."""
    write_pictures(Film(level, replay).pictures(2), 2, path)

"""The host in a resizable window."""

import asyncio
import os
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer, Texture

from platformer.app import art, theme
from platformer.app.desktop.clipboard import Clipboard
from platformer.app.desktop.files import FolderStorage, ReplayFolder, data_folder
from platformer.app.desktop.pads import Pads
from platformer.app.host import FINGERTIP, TOUCH_PAUSE, Desk, ReplayShelf, TextField, TouchLayout
from platformer.app.view.figures import Figures
from platformer.collision.units import TICKS_PER_SECOND
from platformer.errors import InputError
from platformer.game.game import Game
from platformer.game.storage import Storage

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
"""SDL falls back to these without a word, and the game would run where nobody can see it."""
_NO_DISPLAY = "there is no display to open a window on{}.\nRun `wickhill web` to play in a browser instead."
_AS_FINGER = {
    pygame.MOUSEBUTTONDOWN: pygame.FINGERDOWN,
    pygame.MOUSEMOTION: pygame.FINGERMOTION,
    pygame.MOUSEBUTTONUP: pygame.FINGERUP,
}
"""A touch screen is heard through SDL's stand-in mouse, since its finger events may also come from a trackpad."""
_POINTER_SECONDS = 2.0
"""In play, the mouse pointer hides after resting this long."""


def fitted(size: tuple[int, int], width: int, height: int) -> pygame.Rect:
    """Where a picture of that size goes in a window: centred, at the largest whole scale that fits."""
    scale = min(width / size[0], height / size[1])
    scale = int(scale) or scale
    rect = pygame.Rect(0, 0, max(1, size[0] * scale), max(1, size[1] * scale))
    return rect.move((width - rect.width) // 2, (height - rect.height) // 2)


def _icon_of(game: Game) -> pygame.Surface:
    art.use(game)
    try:
        return art.picture("icon")
    except InputError:
        return Figures(game).hero_picture("idle", 0, 1)


def _open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows stretches and blurs the window.
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(_NO_DISPLAY.format(f" ({error})")) from error
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(_NO_DISPLAY.format(""))


class DesktopHost:
    owns_window = True
    can_fullscreen = True
    probed = False
    field: TextField | None = None

    def __init__(self, game: Game, title: str, level_files: Mapping[str, Path]) -> None:
        _open_display()
        # The display module gives surfaces their pixel format. Its own window cannot both wait for the
        # monitor and keep to whole scales in fullscreen, so it stays hidden.
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
        self.desk: Desk | None = Clipboard()
        self.storage: Storage = FolderStorage(data_folder())
        self.replays: ReplayShelf | None = ReplayFolder(data_folder() / "replays", level_files)
        width, height = pygame.display.get_desktop_sizes()[0]
        size = fitted(game.size, width * 9 // 10, height * 9 // 10).size
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self._window.set_icon(_icon_of(game))
        self._renderer = Renderer(self._window, vsync=True)
        self._renderer.draw_color = pygame.Color(theme.INK)
        self.resize(game.size)
        self._pads = Pads()
        self._fullscreen = self._playing = False
        self._frame_due = self._pointed_at = self.now()
        pygame.key.stop_text_input()  # Or holding a letter opens the system's accent menu.

    def resize(self, size: tuple[int, int]) -> None:
        self.screen = pygame.Surface(size)
        self._texture = Texture(self._renderer, size, streaming=True)
        self._window.minimum_size = tuple(length // theme.scale_for(size) for length in size)

    @property
    def touch(self) -> TouchLayout:
        return TouchLayout(-(-FINGERTIP * self.screen.width // fitted(self.screen.size, *self._window.size).width))

    def now(self) -> float:
        return time.perf_counter()

    async def next_frame(self) -> None:
        # Where `present` has waited for a 60 Hz monitor, there is nothing left to sleep.
        now = self.now()
        self._frame_due = max(self._frame_due + 1 / TICKS_PER_SECOND, now)
        time.sleep(self._frame_due - now)  # asyncio's timers are 16 ms coarse on Windows.
        await asyncio.sleep(0)

    def present(self) -> None:
        self._texture.update(self.screen)
        self._renderer.clear()
        self._texture.draw(dstrect=fitted(self.screen.size, *self._renderer.get_viewport().size))
        self._renderer.present()

    def events(self) -> Iterator[pygame.Event]:
        for event in pygame.event.get():
            if event.type in _AS_FINGER:
                event.pos = self._on_screen(*event.pos)
                self._pointed_at = self.now()
                yield pygame.Event(_AS_FINGER[event.type], pos=event.pos, finger_id=0) if event.touch else event
            elif event.type not in _AS_FINGER.values():
                yield from self._pads.standardised(event)
        wanted = not self._playing or self.now() < self._pointed_at + _POINTER_SECONDS
        if wanted != pygame.mouse.get_visible():
            pygame.mouse.set_visible(wanted)

    def _on_screen(self, x: int, y: int) -> tuple[int, int]:
        pixels = self._renderer.get_viewport()
        density, area = pixels.width / self._window.size[0], fitted(self.screen.size, *pixels.size)
        scale = area.width / self.screen.width
        return int((x * density - area.x) // scale), int((y * density - area.y) // scale)

    def is_fullscreen(self) -> bool:
        return self._fullscreen

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def touch_buttons(self) -> int:
        return 0

    def offer_controls(self, touch_buttons: int, wheel: bool) -> None:
        self._playing = bool(touch_buttons & TOUCH_PAUSE)

    def name_controls(self, labels: Mapping[int, str]) -> None:
        """A window has no touch buttons."""

    def report(self, status: dict[str, object]) -> None:
        """A window is never probed."""

    def close(self) -> None:
        # SDL frees these with their window, so they must go before it.
        del self._texture, self._renderer
        self._window.destroy()

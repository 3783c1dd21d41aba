"""The host in a web page, on either WebAssembly runtime."""

import asyncio
import errno
import gc
import json
import time
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, quote

import pygame

from platformer.app import theme
from platformer.app.host import ReplayShelf
from platformer.app.main import run_game
from platformer.controller.tuning import Tuning
from platformer.game.catalogue import Catalogue
from platformer.game.replay import Replay
from platformer.game.saves import Storage


class PageStorage:
    """localStorage, where a write is atomic already. Only ASCII crosses alike on both runtimes."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def load(self, key: str) -> bytes | None:
        return str(self._page.load(quote(key))).encode(errors="replace") or None

    def store(self, key: str, data: bytes, durable: bool = False) -> None:
        # The page cannot tell blocked from full; where it is blocked, making room does no harm.
        if not self._page.store(quote(key), data.decode()):
            raise OSError(errno.ENOSPC, "localStorage is blocked or full")

    def remove(self, key: str) -> None:
        self._page.remove(quote(key))


class BrowserHost:
    replays: ReplayShelf | None = None
    owns_window = False

    def __init__(self, page: Any) -> None:
        """`page` is `window.wickhill`."""
        pygame.display.init()
        pygame.joystick.init()
        self.screen = pygame.display.set_mode(theme.SIZE)
        self.storage: Storage = PageStorage(page)
        self.query = dict(parse_qsl(str(page.query()).removeprefix("?")))
        self.probed = self.query.get("probe") == "1"
        self.can_fullscreen = bool(page.canFullscreen())
        self._page = page
        self._shown = False
        self._pads: dict[int, pygame.joystick.JoystickType] = {}
        # Each look-up on the page makes a proxy, and these are called every frame.
        self._hidden, self._touch_buttons = page.hidden, page.touchButtons

    def now(self) -> float:
        return time.perf_counter()

    async def next_frame(self) -> None:
        await asyncio.sleep(0)  # Both loaders make this exactly one display frame.

    def present(self) -> None:
        pygame.display.flip()
        if not self._shown:
            self._shown = True
            self._page.ready()

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        for event in events:
            if event.type == pygame.JOYDEVICEADDED and event.device_index < pygame.joystick.get_count():
                pad = pygame.joystick.Joystick(event.device_index)  # It sends events only while open.
                self._pads[pad.get_instance_id()] = pad
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
        if self._hidden():
            events.append(pygame.Event(pygame.WINDOWMINIMIZED))
        return events

    def is_fullscreen(self) -> bool:
        return bool(self._page.isFullscreen())

    def toggle_fullscreen(self) -> None:
        self._page.toggleFullscreen()

    def touch_buttons(self) -> int:
        return int(self._touch_buttons())

    def set_playing(self, playing: bool) -> None:
        self._page.showTouchButtons(int(playing))

    def report(self, status: dict[str, object]) -> None:
        self._page.report(json.dumps(status))


async def play_in_page(page: Any, catalogue: Catalogue) -> None:
    """Run the game as the page's query asks."""
    host = BrowserHost(page)
    gc.freeze()  # Each full collection would walk every imported module again, for longer than a frame.
    watched = host.query.get("watch", "")
    await run_game(catalogue, host, watched or host.query.get("level"), _route(catalogue, watched))


def _route(catalogue: Catalogue, level: str) -> Replay | None:
    """A level's recorded route, under today's tuning."""
    known = any(entry.name == level for entry in catalogue.entries)
    route = catalogue.load_route(level) if known else None
    return route and replace(route, tuning=Tuning())

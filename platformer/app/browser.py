"""The host in a web page, on either WebAssembly runtime."""

import asyncio
import errno
import gc
import json
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, quote

import pygame

from platformer.app import links
from platformer.app.host import Desk, ReplayShelf, TextField, TouchLayout
from platformer.app.main import run_game
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.game.catalogue import Catalogue
from platformer.game.code import holds_code
from platformer.game.replay import Replay
from platformer.game.storage import Storage

_SHARED = "shared"
"""In the query, the level that is in the address's code."""
_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_HAS_NEWS, _TOUCHED, _IS_DRAWN = range(3)
_CANVAS_MASKS = (0xFF, 0xFF00, 0xFF0000, 0)
_NOTCH = 100
"""CSS px for a notch of the wheel."""


class PageStorage:
    """localStorage, where a write is atomic already. Only ASCII crosses alike on both runtimes."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self.lasts = bool(page.storageLasts())

    def load(self, key: str) -> bytes | None:
        return str(self._page.load(quote(key))).encode(errors="replace") or None

    def store(self, key: str, data: bytes, durable: bool = False) -> None:
        if not self._page.store(quote(key), data.decode()):
            raise OSError(errno.ENOSPC, "localStorage is blocked or full")

    def remove(self, key: str) -> None:
        self._page.remove(quote(key))

    def lock(self) -> AbstractContextManager[object]:
        """A page has no lock that it can wait for. A change that another tab writes over is stored at the next save."""
        return nullcontext()


class PageField:
    def __init__(self, page: Any) -> None:
        self._page = page

    def open(self, words: Mapping[str, str], text: str = "", file_name: str = "") -> None:
        self._page.openField(json.dumps({"words": words, "text": text, "fileName": file_name}))

    def edit(self, words: Mapping[str, str], text: str) -> None:
        self._page.openField(json.dumps({"words": words, "text": text, "edits": True}))

    def answer(self) -> str | None:
        answer: str | None = json.loads(str(self._page.fieldAnswer()))
        return answer

    def command(self, command: str) -> None:
        self._page.fieldCommand(command)

    def close(self) -> None:
        self._page.closeField()

    def site(self) -> str:
        return str(self._page.linkAddress())


class BrowserHost:
    replays: ReplayShelf | None = None
    desk: Desk | None = None
    owns_window = False

    def __init__(self, page: Any, size: tuple[int, int]) -> None:
        """`page` is `window.wickhill`."""
        pygame.display.init()
        pygame.joystick.init()
        self._page = page
        self._signals = memoryview(bytearray(12)).cast("i")
        """The bundled runtime's page reads and writes these between frames, as a call to it is slow."""
        self.resize(size)
        self.field: TextField | None = PageField(page)
        self.storage: Storage = PageStorage(page)
        self.query = dict(parse_qsl(str(page.query()).removeprefix("?")))
        self.probed = self.query.get("probe") == "1"
        self.can_fullscreen = bool(page.canFullscreen())
        self._shown = False
        self._pads: dict[int, pygame.joystick.JoystickType] = {}
        self.touch = TouchLayout()
        self._follow_layout()

    def resize(self, size: tuple[int, int]) -> None:
        self.screen = screen = pygame.display.set_mode(size)
        is_like_a_canvas = (screen.get_masks(), screen.get_pitch()) == (_CANVAS_MASKS, 4 * screen.width)
        self._shares_memory = is_like_a_canvas and hasattr(self._page, "shareMemory")
        if self._shares_memory:
            self.screen = screen.copy()  # SDL could free the display's own pixels while the page still reads them.
            self._page.shareMemory(self._signals, self.screen.get_buffer(), *size)

    def _follow_layout(self) -> None:
        if changed := str(self._page.touchLayout()):
            fingertip, covered, is_usual = json.loads(changed)
            self.touch = TouchLayout(fingertip, tuple(map(pygame.Rect, covered)), is_usual)

    def now(self) -> float:
        return time.perf_counter()

    async def next_frame(self) -> None:
        await asyncio.sleep(0)  # Both loaders make this exactly one display frame.

    def present(self) -> None:
        if self._shares_memory:
            self._signals[_IS_DRAWN] = 1
        else:
            pygame.display.flip()
        if not self._shown:
            self._shown = True
            self._page.ready()

    def events(self) -> list[pygame.Event]:
        if not self._shares_memory:
            self._signals[_HAS_NEWS], self._signals[_TOUCHED] = self._page.hasNews(), self._page.touchButtons()
        # SDL also reports the first finger, and no other, as a mouse.
        events = [event for event in pygame.event.get() if not getattr(event, "touch", False)]
        for event in events:
            if event.type in _FINGER_EVENTS:
                event.pos = event.x * self.screen.width, event.y * self.screen.height
            elif event.type == pygame.MOUSEWHEEL:
                event.precise_x /= _NOTCH  # SDL turns a page's px into notches only up and down.
            elif event.type == pygame.JOYDEVICEADDED and event.device_index < pygame.joystick.get_count():
                pad = pygame.joystick.Joystick(event.device_index)  # It sends events only while open.
                self._pads[pad.get_instance_id()] = pad
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
        return [*events, *self._news()] if self._signals[_HAS_NEWS] else events

    def _news(self) -> Iterator[pygame.Event]:
        self._follow_layout()
        if self._page.hidden():
            yield pygame.Event(pygame.WINDOWMINIMIZED)
        if code := self.new_code():
            yield pygame.Event(links.LINK_FOLLOWED, text=code)

    def new_code(self) -> str:
        """The one in the page's address, once."""
        fragment = str(self._page.newFragment())
        return fragment if fragment and holds_code(fragment) else ""

    def is_fullscreen(self) -> bool:
        return bool(self._page.isFullscreen())

    def toggle_fullscreen(self) -> None:
        self._page.toggleFullscreen()

    def touch_buttons(self) -> int:
        return self._signals[_TOUCHED]

    def offer_controls(self, touch_buttons: int, wheel: bool) -> None:
        self._page.showTouchButtons(touch_buttons)
        self._page.takeWheel(int(wheel))

    def name_controls(self, labels: Mapping[int, str]) -> None:
        """By bit, the words on the touch buttons for the right thumb."""
        self._page.nameTouchButtons(json.dumps({"labels": labels, "turn": tr("Turn your phone for a bigger picture")}))

    def report(self, status: dict[str, object]) -> None:
        self._page.report(json.dumps(status))


async def play_in_page(page: Any, catalogue: Catalogue) -> None:
    """Run the game as the page's query asks."""
    host = BrowserHost(page, catalogue.game.size)
    gc.freeze()  # Each full collection would walk every imported module again, for longer than a frame.
    watched = host.query.get("watch", "")
    level, code = watched or host.query.get("level", ""), host.new_code()
    if code and level in ("", _SHARED):
        await run_game(catalogue, host, first=partial(_begin_at_code, code, level and ("watch" if watched else "play")))
    else:
        await run_game(catalogue, host, level, _route(catalogue, watched))


def _begin_at_code(code: str, at_once: str, shell: Shell) -> None:
    shell.open("title")
    links.follow(shell, code, at_once)


def _route(catalogue: Catalogue, level: str) -> Replay | None:
    """A level's recorded route, under today's tuning."""
    known = any(entry.name == level for entry in catalogue.entries)
    route = catalogue.load_route(level) if known else None
    return route and replace(route, tuning=catalogue.game.tuning_for(catalogue.load_level(level)))

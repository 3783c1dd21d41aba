"""Drives the real loop a frame at a time, through a host with no window and a clock of its own."""

import asyncio
import errno
from contextlib import nullcontext
from dataclasses import replace

import pygame

from platformer.app.host import TouchLayout
from platformer.app.main import run_game
from platformer.app.pacing import MAX_CATCH_UP
from platformer.collision.shape import Shape
from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from platformer.game.catalogue import Catalogue, Entry
from platformer.lamplighter import WICKHILL
from platformer.level.level import Level, Placement

KEY_OF_BUTTON = {LEFT: "left", RIGHT: "right", UP: "up", DOWN: "down", JUMP: "space", DASH: "x"}
GROUND = 224


class MemoryStorage:
    lasts = True
    lock = nullcontext

    def __init__(self, room=None):
        self.values, self.room = {}, room

    def load(self, key):
        return self.values.get(key)

    def store(self, key, data, durable=False):
        if self.room is not None and sum(map(len, (self.values | {key: data}).values())) > self.room:
            raise OSError(errno.ENOSPC, "full")
        self.values[key] = data

    def remove(self, key):
        self.values.pop(key, None)


class FakeField:
    """A page's text field."""

    def __init__(self, site=""):
        self.commands = []
        self.command = self.commands.append
        self.site, self.words, self.text, self.entered = lambda: site, {}, "", None

    def open(self, words, text="", file_name=""):
        self.words, self.text = words, text

    def answer(self):
        entered, self.entered = self.entered, None
        return entered

    def close(self):
        pass


class FakeHost:
    owns_window = can_fullscreen = probed = True
    replays = field = desk = None
    touch = TouchLayout()

    def __init__(self, storage=None):
        pygame.display.init()
        self.resize((480, 270))
        self.storage = storage or MemoryStorage()
        self.time, self.presented, self.touched = 0.0, 0, 0
        self.queue, self.status = [], {}
        self.fullscreen, self.shown_buttons = False, 0

    def resize(self, size):
        self.screen = pygame.display.set_mode(size)
        self.screen.set_clip(None)

    def now(self):
        return self.time

    async def next_frame(self):
        await asyncio.sleep(0)

    def present(self):
        self.presented += 1

    def events(self):
        events, self.queue = self.queue, []
        return events

    def is_fullscreen(self):
        return self.fullscreen

    def toggle_fullscreen(self):
        self.fullscreen = not self.fullscreen

    def touch_buttons(self):
        return self.touched

    def offer_controls(self, touch_buttons, wheel):
        self.shown_buttons = touch_buttons

    def name_controls(self, labels):
        self.labels = labels

    def report(self, status):
        self.status = status


def key_event(name, down, mod=0):
    """`name` is the key's on a US keyboard."""
    scancode = getattr(pygame, f"KSCAN_{name.upper()}")
    keycode = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
    return pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, key=keycode, mod=mod)


def street(name="street", length=200, extra=()):
    """Flat ground with a moth, a lantern and the exit along it: holding right finishes it."""
    ground = Shape(((-160, GROUND), (length + 400, GROUND), (length + 400, 272), (-160, 272)))
    things = (
        Placement("moth", (70, GROUND - 16, 82, GROUND - 4)),
        Placement("lantern", (100, GROUND - 40, 116, GROUND)),
        Placement("exit", (length, GROUND - 48, length + 32, GROUND)),
    )
    bounds = (-160, 0, length + 400, 272)
    return Level(name, bounds, (32, GROUND), (ground,), things=things + extra, title=name.title(), district="meadows")


def stand_in_campaign():
    """Seven districts of six streets."""
    districts = ("meadows", "market", "mills", "belfry", "harbour", "frost", "crags")
    catalogue = streets(42)
    entries = (replace(entry, district=districts[index // 6]) for index, entry in enumerate(catalogue.entries))
    return replace(catalogue, entries=tuple(entries))


def streets(count=3, save_key="wickhill", route_ticks=80, **shape):
    level = street(**shape)
    entries = tuple(Entry(f"street-{n}", f"Street {n}", "meadows", 1, route_ticks) for n in range(1, count + 1))
    return Catalogue(WICKHILL, "Wickhill", save_key, entries, lambda name: replace(level, name=name), lambda name: None)


class Game:
    def __init__(self, catalogue=None, level=None, host=None, **options):
        self.host = host or FakeHost()
        self._loop = run_game(catalogue or streets(), self.host, level, **options)
        self._loop.send(None)
        self.shell = self._loop.cr_frame.f_locals["shell"]
        self._dispatcher = self._loop.cr_frame.f_locals["dispatcher"]
        self.live = self._loop.cr_frame.f_locals["live"]
        self.running = True
        self.frame(0)

    @property
    def screen(self):
        return self.shell.screen.name

    @property
    def run(self):
        return self.shell.last_play.attempt.run

    @property
    def notices(self):
        return self.shell.notices.waiting

    def record(self, name="street-1"):
        return self.shell.saves.progress.of(self.shell.entry(name))

    def frame(self, seconds=1 / 60):
        """One frame, and then as many as a level takes to load."""
        self.single_frame(seconds)
        while self.screen == "loading":
            self.single_frame()

    def single_frame(self, seconds=1 / 60):
        self.host.time += seconds
        try:
            self._loop.send(None)
        except StopIteration:
            self.running = False

    def wait(self, ticks):
        """In frames as long as the loop allows, since drawing is most of the cost."""
        for done in range(0, ticks, MAX_CATCH_UP):
            self.frame(min(MAX_CATCH_UP, ticks - done) / 60)

    def send(self, kind, **fields):
        self.host.queue.append(pygame.Event(kind, **fields))

    def key(self, name, down):
        self.host.queue.append(key_event(name, down))

    def tap(self, *names):
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.frame()

    def pad(self, *buttons):
        for button in buttons:
            self.send(pygame.JOYBUTTONDOWN, instance_id=0, button=button)
            self.send(pygame.JOYBUTTONUP, instance_id=0, button=button)
            self.frame()

    def hover(self, at):
        self.send(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0), touch=False)
        self.frame()

    def finger(self, kind, at, finger=0):
        self.send(getattr(pygame, f"FINGER{kind.upper()}"), pos=at, finger_id=finger)

    def click(self, at, touch=False, after=0.5):
        """`after` is the seconds since the last one, which pass with no tick."""
        place, time = self._dispatcher._tap_that_led_here
        self._dispatcher._tap_that_led_here = place, time - after
        if touch:
            self.finger("down", at)
            self.finger("up", at)
        else:
            self.send(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0))
            self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
            self.send(pygame.MOUSEBUTTONUP, pos=at, button=1)
        self.frame()

    def row(self, label):
        menu = self.shell.screen.menu
        return menu.rows[[item.label for item in menu.items].index(label)]

    def choose(self, *labels):
        for label in labels:
            self.click(self.row(label).center)

    def play_script(self, script):
        """Press and release real keys, as a replay's script says."""
        held = 0
        for buttons, ticks in (*script, (0, 0)):
            for button, name in KEY_OF_BUTTON.items():
                if (held ^ buttons) & button:
                    self.key(name, bool(buttons & button))
            held = buttons
            self.wait(ticks)

    def wait_for_results(self):
        for _ in range(100):
            if self.screen == "results":
                return self.wait(18)
            self.wait(6)
        raise AssertionError(f"no results: {self.host.status}")

    def wait_for_card(self):
        for _ in range(2000):
            self.frame()
            if self.screen != "card" or self.host.status["ready"]:
                return
        raise AssertionError(f"the card is never ready: {self.host.status}")

    def finish(self):
        """Hold right to the end of a `street`."""
        self.key("right", True)
        self.wait_for_results()
        self.key("right", False)

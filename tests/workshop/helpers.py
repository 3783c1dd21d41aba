"""An author at the workshop, through the real loop and real events."""

import pygame

from platformer.app.host import TouchLayout
from platformer.draft import parse_draft
from platformer.game.shelf import Shelf
from platformer.workshop.camera import middle_of
from tests.app.helpers import FakeHost, Game, key_event, streets

FLAT = "title: Flat\ndistrict: meadows\n---\n" + ".\n" * 12 + ". P       E\n" + ("#" * 30 + "\n") * 4
PHONE = TouchLayout(fingertip=31, is_usual=True)
UPRIGHT_PHONE = TouchLayout(fingertip=55, is_usual=True)


def draft_of(*rows, header=""):
    return parse_draft(f"district: meadows\n{header}\n---\n" + "\n".join(rows), "test")


class Author(Game):
    def __init__(self, draft=FLAT, storage=None, touch=None, catalogue=None, **options):
        """With no draft it begins where the title's Workshop leads."""
        host = FakeHost(storage)
        host.touch, self.by_touch = touch or TouchLayout(), bool(touch)
        super().__init__(
            catalogue or streets(), host=host, **{"first": lambda shell: shell.open("workshop", draft)} | options
        )
        self.shell.wipe = None

    @property
    def editor(self):
        screen = self.shell.screen
        while screen.name != "workshop":
            screen = screen.parent
        return screen

    @property
    def bench(self):
        return self.editor.bench

    @property
    def shelved(self):
        return Shelf(self.host.storage, "wickhill").levels()

    def placed(self, kind):
        return [(block, entry.rest) for block, entry in self.bench.draft.header.placements if entry.kind == kind]

    def push(self, *names):
        """Press the buttons of these names, in turn."""
        for name in names:
            screen = self.shell.screen
            if board := getattr(screen, "board", None):
                board.choose(name)
            places = screen.status().get("tiles")
            self.click((pygame.Rect(places[name]) if places else self.row(name)).center, self.by_touch)
            self._dispatcher._tap_that_led_here = (0, 0), -1.0  # The next tap is not half of a double one.

    def take(self, group, name):
        self.push("palette", group, name)

    def point(self, cell):
        return self.bench.camera.point_of(middle_of(cell))

    def drag(self, *cells, button=1):
        points = list(map(self.point, cells))
        if self.by_touch:
            self.finger("down", points[0])
        else:
            self.hover(points[0])
            self.send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points[1:]:
            if self.by_touch:
                self.finger("motion", point)
            else:
                self.send(pygame.MOUSEMOTION, pos=point, buttons=(button == 1, button == 2, button == 3))
            self.frame()
        if self.by_touch:
            self.finger("up", points[-1])
        else:
            self.send(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)
        self.frame()

    def chord(self, name, mod):
        self.host.queue += [key_event(name, True, mod), key_event(name, False, mod)]
        self.frame()

    def write(self, text):
        self.frame()
        self.send(pygame.TEXTINPUT, text=text)
        self.tap("return")

    def run_right(self):
        """Hold right until the test that has begun is over."""
        self.key("right", True)
        for _ in range(100):
            if self.screen == "trial":
                self.wait(6)
        self.key("right", False)
        self.frame()

"""Gets a level ready a piece a frame, under the wipe. Done in one frame, it makes a browser's sound crackle."""

from collections.abc import Iterator
from itertools import islice

import pygame

from platformer.app import theme
from platformer.app.input.devices import Press
from platformer.app.screens.screen import Screen
from platformer.errors import InputError
from platformer.game.catalogue import Entry
from platformer.game.replay import Replay
from platformer.lamplighter.course import course_of

_WARM_UPS_A_FRAME = 2


class LoadingScreen(Screen):
    name = "loading"
    is_play = True
    holds_wipe = True

    def __init__(self, before: Screen, entry: Entry, watch: Replay | None) -> None:
        super().__init__(before.shell)
        self._steps = self._load(before, entry, watch)
        self._drawn = self._looked_away = False

    def _load(self, before: Screen, entry: Entry, watch: Replay | None) -> Iterator[None]:
        from platformer.app.screens.play import PlayScreen

        yield
        try:
            level = self.shell.edited_level(entry) or self.shell.catalogue.load_level(entry.name)
        except (InputError, OSError) as error:
            self.shell.notices.add(str(error))
            self.shell.show(before)
            return
        yield
        course_of(level)  # Kept for the run, and the larger part of starting one.
        yield
        play = PlayScreen(self.shell, entry, level, watch)
        warming = play.view.warm_up()
        yield
        while list(islice(warming, _WARM_UPS_A_FRAME)):
            yield
        self.shell.begin(play)
        if self._looked_away:
            play.look_away()

    def press(self, press: Press) -> None:
        self._looked_away |= press.action == "pause"

    def look_away(self) -> None:
        self._looked_away = True

    def tick(self) -> bool:
        if self._drawn:  # The ticks that catch up after a long step must not add more work to that frame.
            self._drawn = False
            next(self._steps, None)
        return True

    def draw(self, surface: pygame.Surface) -> None:
        self._drawn = True
        surface.fill(theme.INK)

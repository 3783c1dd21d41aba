"""Gets a level ready a piece a frame, under the wipe. Done in one frame, it makes a browser's sound crackle."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import cast

import pygame

from platformer.app.input.devices import Press
from platformer.app.screens.play import PlayScreen, touch_buttons_of
from platformer.app.shell import Screen, Shell
from platformer.errors import InputError
from platformer.game.catalogue import Entry
from platformer.game.replay import Replay

_WARM_UPS_A_FRAME = 2
"""A larger picture takes more, or each door between its rooms would be a long wait."""


def arrival(shell: Shell, entry: Entry, after: Entry | None) -> Screen:
    """A game replaces this to show something before a level. `after` is the level that led straight to it."""
    return shell.make("loading", entry)


class LoadingScreen(Screen):
    name = "loading"
    is_play = holds_wipe = True
    has_interface = False

    def __init__(
        self,
        shell: Shell,
        entry: Entry,
        watch: Replay | None = None,
        then: Callable[[], object] | None = None,
        make_play: Callable[[], Screen] | None = None,
    ) -> None:
        """`make_play` is for a level that is built already."""
        super().__init__(shell)
        self.touch_buttons = touch_buttons_of(shell, watch)
        # To open a tune takes a browser a whole frame, which is better spent before the clock starts.
        self.music = None if make_play else shell.catalogue.tune_of(entry)
        self._before, self._wanted = shell.screen, (entry, watch, then, make_play)
        self._steps = self._load()
        self._drawn = self._looked_away = False

    def _load(self, warms_up: bool = True) -> Iterator[None]:
        shell, (entry, watch, then, make_play) = self.shell, self._wanted
        yield
        try:
            if make_play is None:
                level = shell.catalogue.load_level(entry.name)
                yield
                shell.game.start(level)  # This builds the level's course, which is the larger part of starting a run.
                yield
                make_play = partial(shell.make, "play", entry, level, watch, then)
            play = cast("PlayScreen", make_play())
        except (InputError, OSError) as error:
            shell.notices.add(str(error))
            shell.show(self._before if self._before.name else shell.make("title"))
            return
        warming = play.view.warm_up(shell.host.screen) if warms_up else iter(())
        yield
        while list(islice(warming, _WARM_UPS_A_FRAME * shell.scale**2)):
            yield
        shell.switch_to(play)
        if self._looked_away:
            play.look_away()

    def finish(self) -> None:
        """All at once, and only what the first picture needs, for when there is no sound yet to disturb."""
        for _ in self._load(warms_up=False):
            pass

    def reload(self) -> None:
        self._steps = self._load()

    def press(self, press: Press) -> None:
        self._looked_away |= press.action == "pause"

    def look_away(self) -> None:
        self._looked_away = True

    def tick(self) -> bool:
        if self._drawn:  # The ticks that catch up after a long step must not add more work to that frame.
            self._drawn = False
            next(self._steps, None)
        return True

    def draw_picture(self, surface: pygame.Surface) -> None:
        self._drawn = True
        super().draw_picture(surface)

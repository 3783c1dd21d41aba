"""What comes before a level: the great bell after the town's last street, and a word at each new district."""

from functools import partial

import pygame

from platformer import ui
from platformer.lamplighter.look.portrait import draw_lamplighter
from platformer.lamplighter.screens.ending import BellScreen
from platformer.lamplighter.screens.town_card import district_title
from platformer.lamplighter.screens.town_picture import STOPS, STREET_LENGTH, far_side, has_far_side

_OPENINGS = {
    "harbour": (
        "From the great bell you see the far side of the hill. It is still dark, from the sea to the beacon.",
        "The bell ringers give you a cork jacket.\nNow you can swim, with your flame safe under glass.",
    ),
    "frost": ("The skaters lend you knee pads.\nHold {down} to crawl, or run first and slide.",),
    "crags": ("The fair sees you off with climbing gloves.\nJump at a ledge to catch it, then press {up}.",),
}


def arrival(shell: ui.Shell, entry: ui.Entry, after: ui.Entry | None) -> ui.Screen:
    index = shell.catalogue.entries.index(entry)
    if has_far_side(shell) and index == len(STOPS) and after:
        return BellScreen(shell, lambda: shell.show(DistrictScreen(shell, entry), wipe=True))
    is_new = index >= len(STOPS) and index % STREET_LENGTH == 0 and not shell.saves.progress.of(entry).passed
    if has_far_side(shell) and is_new and entry.district in _OPENINGS:
        return DistrictScreen(shell, entry)
    return shell.make("loading", entry)


class DistrictScreen(ui.StoryScreen):
    name = "district"
    music = "title"

    def __init__(self, shell: ui.Shell, entry: ui.Entry) -> None:
        start = partial(shell.open, "loading", entry)
        super().__init__(shell, district_title(entry.district), _OPENINGS.get(entry.district, ()), start)
        side, beyond = far_side(), shell.catalogue.entries[len(STOPS) :]
        warm = [stop for stop, level in enumerate(beyond) if shell.saves.progress.of(level).finished]
        self._stop, self._map = beyond.index(entry), side.picture(warm)
        for stop in range(len(side.stops)):
            side.draw_lamp(self._map, stop, "lit" if stop in warm else "dark" if stop == self._stop else "shut")

    @property
    def box(self) -> pygame.Rect:
        return super().box.move_to(topleft=(36, 50))

    def draw_scene(self, surface: pygame.Surface) -> None:
        surface.blit(self._map, (0, 0))
        (x, y), facing = far_side().stops[self._stop], -1 if self._stop // STREET_LENGTH % 2 else 1
        draw_lamplighter(surface, "idle", x - 17 * facing, y + 1, self.age, facing)

"""The two sides of the hill as the map and the endings show them: cold, and warm around each level that is finished."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Any

import pygame

from platformer import shipped, ui

Pixel = tuple[int, int]

STREETS = (
    ((52, 247), (120, 240), (190, 247), (262, 241), (334, 247), (404, 240)),
    ((418, 194), (362, 197), (306, 194), (250, 197), (194, 194), (138, 196)),
    ((176, 149), (222, 146), (268, 149), (314, 146), (360, 149), (404, 146)),
    ((388, 107), (362, 103), (336, 99), (310, 94), (284, 89), (258, 82)),
)
"""Where the levels stand on the road that winds up the hill: a street for each district."""
STOPS = tuple(stop for street in STREETS for stop in street)
STREET_LENGTH = len(STREETS[0])
WARM_REACH = 52
"""px: the radius of the picture `town-shade`."""
SHADE = (255, 0, 255)
"""That picture's one colour, which cuts a round patch out of the warm town."""


@dataclass(frozen=True)
class Side:
    name: str
    """Of its pictures."""
    stops: tuple[Pixel, ...]
    tower: Pixel
    """The last stop is a tower's door, and warms this place too."""
    street_names: tuple[Pixel, ...]
    """The top right of each district's name."""
    totals_y: int

    def picture(self, warm: Collection[int] = ()) -> pygame.Surface:
        """A new one, warm around those stops."""
        is_all_warm = len(warm) == len(self.stops)
        surface = pygame.Surface(ui.picture(f"{self.name}-cold").get_size())
        surface.blit(ui.picture(f"{self.name}-{'warm' if is_all_warm else 'cold'}"), (0, 0))
        for stop in () if is_all_warm else warm:
            self.warm_up(surface, stop)
        return surface

    def warm_up(self, surface: pygame.Surface, stop: int) -> None:
        x, y = self.stops[stop]
        for across, down in ((x, y - 12), self.tower)[: 1 + (stop == len(self.stops) - 1)]:
            corner = across - WARM_REACH, down - WARM_REACH
            patch = pygame.Surface((2 * WARM_REACH, 2 * WARM_REACH))
            patch.blit(ui.picture(f"{self.name}-warm"), (-corner[0], -corner[1]))
            patch.blit(ui.picture("town-shade"), (0, 0))
            patch.set_colorkey(SHADE)
            surface.blit(patch, corner)

    def draw_lamp(self, surface: pygame.Surface, stop: int, state: str) -> None:
        """`state` is lit, dark or shut."""
        x, y = self.stops[stop]
        ui.draw_icon(surface, f"lamp-{state}", x, y - 8)


TOWN = Side("town", STOPS, (258, 32), ((472, 249), (110, 190), (144, 138), (232, 84)), 38)


@cache
def far_places() -> dict[str, Any]:
    return dict(json.loads(shipped("assets", "art", "ui", "far-side.json").read_bytes()))


@cache
def far_side() -> Side:
    stops = tuple((x, y) for street in far_places()["streets"].values() for x, y in street)
    x, y = far_places()["beacon"]
    return Side("far-side", stops, (x, y), ((392, 252), (122, 172), (334, 78)), 128)


def is_campaign(shell: ui.Shell) -> bool:
    return shell.catalogue.save_key == "wickhill"


def has_far_side(shell: ui.Shell) -> bool:
    return is_campaign(shell) and len(shell.catalogue.entries) > len(STOPS)


def side_of(shell: ui.Shell, index: int) -> Side:
    """Where that level stands. Each page of a designer's levels is the town again."""
    return far_side() if is_campaign(shell) and index >= len(STOPS) else TOWN

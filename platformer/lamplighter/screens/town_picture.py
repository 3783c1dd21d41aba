"""The hill as the map and the ending show it: cold, and warm around each level that is finished."""

from collections.abc import Collection

import pygame

from platformer import ui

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


def town(warm: Collection[int] = ()) -> pygame.Surface:
    """A new picture of the town, warm around those stops."""
    surface = pygame.Surface(ui.picture("town-cold").get_size())
    if len(warm) == len(STOPS):
        surface.blit(ui.picture("town-warm"), (0, 0))
    else:
        surface.blit(ui.picture("town-cold"), (0, 0))
        for stop in warm:
            warm_up(surface, stop)
    return surface


def warm_up(surface: pygame.Surface, stop: int) -> None:
    x, y = STOPS[stop]
    # The last stop is the belfry's door, and lights the whole tower.
    for middle in (y - 12, y - 50) if stop == len(STOPS) - 1 else (y - 12,):
        corner = x - WARM_REACH, middle - WARM_REACH
        patch = pygame.Surface((2 * WARM_REACH, 2 * WARM_REACH))
        patch.blit(ui.picture("town-warm"), (-corner[0], -corner[1]))
        patch.blit(ui.picture("town-shade"), (0, 0))
        patch.set_colorkey(SHADE)
        surface.blit(patch, corner)


def draw_lamp(surface: pygame.Surface, stop: int, state: str) -> None:
    """`state` is lit, dark or shut."""
    x, y = STOPS[stop]
    ui.draw_icon(surface, f"lamp-{state}", x, y - 8)

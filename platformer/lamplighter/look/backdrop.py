"""The sky, and the three layers of landscape in front of it."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from platformer import ui
from platformer.lamplighter.look.sheets import Strip, index_of, load_strip
from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, Blit

DISTRICTS = ("meadows", "market", "mills", "belfry", "harbour", "frost", "crags")
TITLE_DISTRICT = "meadows"

_DEPTHS = (("far", 0.06, 22), ("middle", 0.16, 40), ("near", 0.36, 68))
"""Each layer's share of the camera's sideways motion, and the px that it sinks by from an endless height."""
_HALF_SUNK = 500
"""px of climb. The layers sink ever more slowly, so that a level of any height keeps its horizon."""
_SKY_SINK = 18
_WINDOWS_AT_DUSK = 0.1


def backdrop_folder(district: str) -> str:
    """Any name but a district's gives the market's."""
    return f"backdrops/{district if district in DISTRICTS else 'market'}"


class _Pictures:
    def __init__(self, folder: str) -> None:
        self.sheets = {name: load_strip(folder, name) for name in index_of(folder)}
        sky = self.sheets.pop("sky").plain()
        self.sky = pygame.Surface((WIDTH, HEIGHT + _SKY_SINK))
        self.sky.fill(sky.get_at((0, 0)))
        self.sky.blit(sky, (0, _SKY_SINK))


# Two, so that going between a level and the map decodes nothing.
_pictures = lru_cache(maxsize=2)(_Pictures)


@lru_cache(maxsize=1)
def _twinkles(star: Strip, beat: int, top: int) -> list[Blit]:
    blits = []
    for turn in range(3):
        which, age = divmod(beat + turn * 23, 5)
        x, y = star.marks[(which * 7 + turn) % len(star.marks)]
        blits.append(star.at(age == 2, x, y + top))
    return blits


@lru_cache(maxsize=2 * len(_DEPTHS))
def _lit_windows(window: Strip, width: int, warmth: float) -> tuple[pygame.Surface, int]:
    """A picture of all that are lit in one layer, and its y there."""
    places = window.marks[: int(len(window.marks) * (_WINDOWS_AT_DUSK + (1 - _WINDOWS_AT_DUSK) * warmth))]
    rows = [y for _, y in places] or [0]
    top = min(rows)
    picture = pygame.Surface((width, max(rows) - top + window.height))
    picture.fblits([window.at(0, x, y - top) for x, y in places])
    return ui.sealed(picture), top


class Backdrop:
    def __init__(self, district: str) -> None:
        self._folder = backdrop_folder(district)
        self.warmth = 0.5
        """0 to 1: how many of the distant windows are lit."""

    def warm_up(self, speck: pygame.Surface) -> Iterator[None]:
        """Decode the pictures, then a layer a step: SDL packs a keyed picture when it is first blitted."""
        sheets = _pictures(self._folder).sheets
        for name, _, _ in _DEPTHS:
            yield
            self._draw_layer(speck, sheets, name, 0, 0, HEIGHT)

    def draw(self, screen: pygame.Surface, camera_x: float, camera_y: float, tick: int) -> None:
        """`camera_y` is 0 at the foot of the level, and negative above it."""
        pictures = _pictures(self._folder)
        sheets = pictures.sheets
        sunk = camera_y / (camera_y - _HALF_SUNK) if camera_y < 0 else 0
        # Each picture is drawn only down to the row where those in front of it leave no gap.
        floor, layers = HEIGHT, []
        for name, pace, sink in reversed(_DEPTHS):
            sheet = sheets[name]
            top = HEIGHT - sheet.height + int(sink * sunk)
            layers.append((name, -int(camera_x * pace) % -sheet.width, top, floor))
            floor = min(floor, top + sheet.anchor[1])
        self._draw_sky(screen, pictures, camera_x, int(_SKY_SINK * sunk), floor, tick)
        for name, left, top, floor in reversed(layers):
            self._draw_layer(screen, sheets, name, left, top, floor)
            if name == "middle" and "sails" in sheets:
                self._draw_sails(screen, sheets["sails"], left, top, sheets[name].width, tick)

    def _draw_sky(
        self, screen: pygame.Surface, pictures: _Pictures, camera_x: float, top: int, floor: int, tick: int
    ) -> None:
        screen.blit(pictures.sky, (0, 0), (0, _SKY_SINK - top, WIDTH, floor))
        screen.fblits(_twinkles(pictures.sheets["star"], tick // 10, top))
        clouds = pictures.sheets["clouds"]
        for x in range(-int(camera_x * 0.03 + tick / 24) % -clouds.width, WIDTH, clouds.width):
            screen.blit(*clouds.at(0, x, top))

    def _draw_layer(
        self, screen: pygame.Surface, sheets: dict[str, Strip], name: str, left: int, top: int, floor: int
    ) -> None:
        sheet = sheets[name]
        picture, window, places = sheet.frame(), sheets[f"{name}_window"], range(left, WIDTH, sheet.width)
        for x in places:
            screen.blit(picture, (x, top), (0, 0, sheet.width, floor - top))
        if window.marks:
            windows, y = _lit_windows(window, sheet.width, self.warmth)
            screen.fblits([(windows, (x, top + y)) for x in places])

    @staticmethod
    def _draw_sails(screen: pygame.Surface, sails: Strip, left: int, top: int, width: int, tick: int) -> None:
        screen.fblits(
            [
                sails.at((tick // 7 + x) % sails.count, (left + x + sails.width) % width - sails.width, top + y)
                for x, y in sails.marks
            ]
        )

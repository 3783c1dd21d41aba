"""The sky, and the three layers of landscape in front of it."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from platformer import ui
from platformer.lamplighter.look.sheets import Strip, index_of, load_strip
from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, Blit

DISTRICTS = ("meadows", "market", "mills", "belfry", "harbour", "frost", "crags")
TITLE_DISTRICT = "meadows"

_DEPTHS = {"far": (0.06, 22), "middle": (0.16, 40), "near": (0.36, 68)}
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


def _twinkles(star: Strip, beat: int, top: int) -> Iterator[Blit]:
    for turn in range(3):
        which, age = divmod(beat + turn * 23, 5)
        x, y = star.marks[(which * 7 + turn) % len(star.marks)]
        yield star.at(age == 2, x, y + top)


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
        self._distance = pygame.Surface((WIDTH, HEIGHT))
        """The sky and the far layer, which move so slowly that most frames can use the last one's."""
        self._distance_shows: object = None

    def warm_up(self, screen: pygame.Surface) -> Iterator[None]:
        """Decode the pictures, then a layer a step: SDL packs a keyed picture when it is first blitted."""
        sheets = _pictures(self._folder).sheets
        for name in _DEPTHS:
            yield
            speck = (self._distance if name == "far" else screen).subsurface(0, 0, 1, 1)
            self._draw_layer(speck, sheets, name, 0, 0, HEIGHT)
        self._distance_shows = None

    def draw(self, screen: pygame.Surface, camera_x: float, camera_y: float, tick: int) -> None:
        """`camera_y` is 0 at the foot of the level, and negative above it."""
        pictures = _pictures(self._folder)
        sheets = pictures.sheets
        sunk = camera_y / (camera_y - _HALF_SUNK) if camera_y < 0 else 0
        far, middle, near = [
            (-int(camera_x * pace) % -sheets[name].width, HEIGHT - sheets[name].height + int(sink * sunk))
            for name, (pace, sink) in _DEPTHS.items()
        ]
        clouds_x = -int(camera_x * 0.03 + tick / 24) % -sheets["clouds"].width
        sky = int(_SKY_SINK * sunk), clouds_x, tick // 10
        if self._distance_shows != (sky, far, self.warmth):
            self._distance_shows = sky, far, self.warmth
            self._draw_sky(pictures, *sky, floor=far[1] + sheets["far"].anchor[1])
            self._draw_layer(self._distance, sheets, "far", *far, HEIGHT)
        # A layer's anchor is the row from which it leaves no gap, so nothing behind it is drawn below that.
        floor = min(near[1] + sheets["near"].anchor[1], HEIGHT)
        screen.blit(self._distance, (0, 0), (0, 0, WIDTH, min(floor, middle[1] + sheets["middle"].anchor[1])))
        self._draw_layer(screen, sheets, "middle", *middle, floor)
        if "sails" in sheets:
            self._draw_sails(screen, sheets["sails"], *middle, sheets["middle"].width, tick)
        self._draw_layer(screen, sheets, "near", *near, HEIGHT)

    def _draw_sky(self, pictures: _Pictures, top: int, clouds_x: int, beat: int, floor: int) -> None:
        self._distance.blit(pictures.sky, (0, 0), (0, _SKY_SINK - top, WIDTH, floor))
        clouds = pictures.sheets["clouds"]
        drifting = [clouds.at(0, x, top) for x in range(clouds_x, WIDTH, clouds.width)]
        self._distance.fblits([*_twinkles(pictures.sheets["star"], beat, top), *drifting])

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

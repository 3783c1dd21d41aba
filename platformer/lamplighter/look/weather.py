"""Wind, rain, currents and snow: a repeating picture that slides through a rectangle."""

from functools import cache, lru_cache
from math import hypot

import pygame

from platformer import TICK, Thing, ui
from platformer.lamplighter.far_side import Current
from platformer.lamplighter.look.particles import Particles
from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import HEIGHT, WIDTH, repeated, stretched
from platformer.lamplighter.run import LampRun
from platformer.lamplighter.things import Wind

_RAIN_SPEED = 5
_GUST_SPEED = 3.5
_LULL_SPEED = 0.4
"""px a tick."""
_CLOUD_OVERHANG, _CLOUD_RISE = 8, 16
_WIDEST_CLOUD = 2048
_FLURRIES = {"frost": ("snow", -0.2, 0.6), "harbour": ("spray", -0.5, 0.1), "crags": ("spray", -2.2, 0.5)}
"""The sprite, and its px a tick."""


def _quarter_turns(x: float, y: float) -> int:
    return (0 if x > 0 else 2) if abs(x) > abs(y) else (1 if y < 0 else 3)


def draw_flurries(screen: pygame.Surface, district: str, clock: int, left: int, top: int) -> None:
    """A district's own weather. It is drawn behind the scenery, so that none falls indoors."""
    if district in _FLURRIES:
        name, vx, vy = _FLURRIES[district]
        for frame, pace in enumerate((0.5, 0.9)):
            moved = int((clock * vx - left) * pace), int((clock * vy - top) * pace)
            _slide(screen, sprite(name).frame(frame), screen.get_rect(), *moved)


@cache
def _streaks(name: str, frame: int, quarter_turns: int) -> pygame.Surface:
    art = sprite(name).plain(frame)
    if quarter_turns == 2:
        return ui.sealed(pygame.transform.flip(art, True, False))
    return ui.sealed(pygame.transform.rotate(art, 90 * quarter_turns))


@lru_cache(maxsize=16)
def _cloud(width: int) -> pygame.Surface:
    sheet = sprite("rain_cloud")
    return ui.sealed(stretched(sheet.plain(), width, sheet.height, 16))


def _slide(screen: pygame.Surface, art: pygame.Surface, area: pygame.Rect, moved_x: int, moved_y: int) -> None:
    size, seen = art.width, area.clip(screen.get_clip())
    if seen:
        part = (seen.x - area.x - moved_x) % size, (seen.y - area.y - moved_y) % size, seen.width, seen.height
        # No larger than it must be: a blit walks through every run of a packed picture, even those that it leaves out.
        screen.blit(repeated(art, min(area.width, WIDTH) + size, min(area.height, HEIGHT) + size), seen, part)


class Weather:
    def __init__(self, run: LampRun) -> None:
        self._things = [thing for thing in run.course.things if thing.kind in ("wind", "rain", "current")]
        self._boxes = [ui.box_of(thing.bounds) for thing in self._things]

    def _near(self, left: int, top: int) -> list[tuple[Thing, pygame.Rect]]:
        if not self._things:
            return []
        view = pygame.Rect(left - _CLOUD_RISE, top - _CLOUD_RISE, WIDTH + 2 * _CLOUD_RISE, HEIGHT + 2 * _CLOUD_RISE)
        return [(self._things[index], self._boxes[index]) for index in view.collidelistall(self._boxes)]

    def splash(self, run: LampRun, particles: Particles, left: int, top: int) -> None:
        """One drop lands, somewhere in the rain that is on the screen."""
        showers = [box.clip(left, top, WIDTH, HEIGHT) for thing, box in self._near(left, top) if thing.kind == "rain"]
        if showers and (box := showers[particles.clock // 3 % len(showers)]):
            x = box.centerx + particles.wobble(box.width / 2)
            if ground := run.world.ground(x, box.top, box.height + 1, run.tick):
                particles.add("splash", x, ground.y, life=12)

    def draw(self, screen: pygame.Surface, run: LampRun, clock: int, left: int, top: int) -> None:
        for thing, box in self._near(left, top):
            area = box.move(-left, -top)
            if isinstance(thing, Wind):
                self._draw_wind(screen, thing, area, run.tick, clock)
                continue
            if isinstance(thing, Current):
                turns = _quarter_turns(thing.vx, thing.vy)
                moved = int(thing.vx * clock * TICK), int(thing.vy * clock * TICK)
                _slide(screen, _streaks("current", 0, turns), area, *moved)
                continue
            _slide(screen, sprite("rain").frame(), area, 0, clock * _RAIN_SPEED)
            if area.width <= _WIDEST_CLOUD:
                screen.blit(_cloud(area.width + 2 * _CLOUD_OVERHANG), (area.x - _CLOUD_OVERHANG, area.y - _CLOUD_RISE))

    @staticmethod
    def _draw_wind(screen: pygame.Surface, wind: Wind, area: pygame.Rect, tick: int, clock: int) -> None:
        x, y = wind.vx, wind.vy
        if not x and not y:
            return
        blowing = wind.blowing(tick)
        moved = clock * (_GUST_SPEED if blowing else _LULL_SPEED) / hypot(x, y)
        art = _streaks("wind", int(not blowing), _quarter_turns(x, y))
        _slide(screen, art, area, int(x * moved), int(y * moved))
        if min(area.size) < art.get_width():
            # A narrow draught catches few streaks, so it gets a second, slower layer.
            shift = art.get_width() // 2 + 4
            _slide(screen, art, area, int(x * moved * 0.7) + shift, int(y * moved * 0.7) + shift)

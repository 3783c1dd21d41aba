"""The whole world of one level, from the sky to the last spark."""

from collections.abc import Iterator
from zlib import crc32

import pygame

from platformer.app.scenery import CHUNK, SceneryPainter
from platformer.app.theme import HEIGHT, WIDTH
from platformer.app.view.backdrop import Backdrop
from platformer.app.view.camera import Camera, floors_of
from platformer.app.view.debug import draw_debug
from platformer.app.view.footing import Footing
from platformer.app.view.lamplight import Lamplight, takes_light
from platformer.app.view.lamplighter import Ghost, Lamplighter, ghost_blit
from platformer.app.view.movers import Movers
from platformer.app.view.pointer import Pointer
from platformer.app.view.response import Response
from platformer.app.view.sheets import sprite
from platformer.app.view.things import Things, glow_at, lamp_of
from platformer.app.view.weather import Weather
from platformer.lamplighter.run import FLAME_TICKS, LampRun
from platformer.level.level import Level

_GLOW_SIZES = 7
_OUTLOOKS = 12_000
"""px of travel in which the farthest layer of a backdrop comes round once."""
_TICKS_A_SPLASH = 3
_LIGHTING = ("light_pool", "glow_bloom", "warm_ring")
"""The large sprites that the first lantern would otherwise decode, all in one frame."""


class LevelView:
    """Call `on_tick` after every tick, and `draw` whenever a frame is due.

    It keeps its own clock, so sparks go on flying if `on_tick` is still called once the run is over.
    """

    def __init__(self, level: Level, run: LampRun) -> None:
        self.shake = True
        self.flashes = True
        self.debug = False
        self._painter = SceneryPainter(level)
        self._backdrop = None if self._painter.fills_screen else Backdrop(level.district)
        # Each level looks out on its own stretch of the district's horizon.
        self._outlook = crc32(level.name.encode()) % _OUTLOOKS - level.bounds[0]
        self._floors = floors_of(run)
        self._takes_light = takes_light(level)
        self._things, self._movers, self._weather = Things(run), Movers(run), Weather(run)
        self.restart(run)

    def restart(self, run: LampRun) -> None:
        self._clock, self._run_tick = 0, run.tick
        self._feet = Footing(run)
        self._camera = Camera(run, self._feet, self._floors)
        self._lamplighter = Lamplighter(run, self._feet)
        self._response = Response(self._feet)
        self._lamplight = Lamplight(self._painter)
        self._pointer = Pointer()
        self._things.restart()
        self._kindled = 0

    def warm_up(self) -> Iterator[None]:
        """Get the first frame's pictures ready, a little at each step. Without this, `draw` does it all at once."""
        left, top = self.camera
        speck = pygame.Surface((1, 1))
        if self._backdrop:
            yield from self._backdrop.warm_up(speck)
        for name in _LIGHTING:
            yield
            sprite(name)
        for y in (*range(0, HEIGHT, CHUNK), HEIGHT - 1):
            for x in (*range(0, WIDTH, CHUNK), WIDTH - 1):
                yield
                self._painter.draw_back(speck, left + x, top + y, 0)
                self._painter.draw_front(speck, left + x, top + y, 0)

    @property
    def camera(self) -> tuple[int, int]:
        """The world pixel at the top left of the screen."""
        return self._camera.position(*self._response.shake) if self.shake else self._camera.position()

    def on_tick(self, run: LampRun) -> None:
        self._clock = clock = self._clock + 1
        stepped, self._run_tick = run.tick != self._run_tick, run.tick
        events = run.events if stepped else ()
        feet, response = self._feet, self._response
        feet.follow(run)
        self._camera.follow(run, feet)
        self._lamplighter.follow(run, feet, events, clock)
        response.follow(run, feet, self._lamplighter, events, clock)
        if events:
            self._things.note(run, clock)
        if stepped:
            self._movers.raise_dust(run, response, *self._camera.position())
        if clock % _TICKS_A_SPLASH == 0:
            self._weather.splash(run, response.particles, *self._camera.position())
        if run.lit != self._kindled and self._takes_light:
            self._kindle(run)
        self._lamplight.work()

    def _kindle(self, run: LampRun) -> None:
        for lantern in run.lanterns:
            if (run.lit & ~self._kindled) >> lantern.number & 1:
                self._lamplight.kindle(lamp_of(lantern))
        self._kindled = run.lit

    def draw(self, screen: pygame.Surface, run: LampRun, ghost: Ghost | None = None) -> None:
        clock, lamplighter = self._clock, self._lamplighter
        left, top = self.camera
        if self._backdrop:
            self._backdrop.warmth = run.lit.bit_count() / len(run.lanterns) if run.lanterns else 0.5
            self._backdrop.draw(screen, left + self._outlook, top - self._camera.lowest, clock)
        self._painter.draw_back(screen, left, top, run.tick)
        self._lamplight.draw(screen, left, top, run.tick)
        for thing in self._things.dressed:
            if tile := thing.placement.sprite:
                self._painter.draw_sprite(screen, tile, thing.x - left, thing.y - top, run.tick)

        self._things.flashes = self.flashes
        glows, sprites = self._things.blits(run, clock, left, top)
        if run.flame and lamplighter.visible:
            size = min(int(run.flame / FLAME_TICKS * _GLOW_SIZES), _GLOW_SIZES - 1)
            glows.append(glow_at(f"glow_flame_{size}", lamplighter.tip[0] - left, lamplighter.tip[1] - 3 - top))
        screen.fblits(glows, pygame.BLEND_RGB_ADD)
        self._movers.draw(screen, run.tick, left, top)
        if ghost:
            sprites.append(ghost_blit(ghost, clock, left, top))
        screen.fblits(sprites + self._response.blits(left, top) + lamplighter.blits(run, clock, left, top))

        self._painter.draw_front(screen, left, top, run.tick)
        self._weather.draw(screen, run, clock, left, top)
        if not run.finished:
            screen.fblits(self._pointer.blits(run, self._feet.pixel, clock, left, top))
        if self.debug:
            draw_debug(screen, run, left, top)

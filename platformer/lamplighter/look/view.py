"""The whole world of one level, from the sky to the last spark."""

from collections.abc import Iterator
from dataclasses import replace
from zlib import crc32

import pygame

from platformer import Game, Level, ui
from platformer.lamplighter.far_side import Storm
from platformer.lamplighter.look.backdrop import Backdrop
from platformer.lamplighter.look.compass import Compass
from platformer.lamplighter.look.gear import Gear, draw_storm
from platformer.lamplighter.look.hud import draw_counts, is_running_low
from platformer.lamplighter.look.lamplight import Lamplight, takes_light
from platformer.lamplighter.look.lamplighter import Ghost, Lamplighter, ghost_blit
from platformer.lamplighter.look.movers import Movers
from platformer.lamplighter.look.news import News
from platformer.lamplighter.look.response import Response
from platformer.lamplighter.look.sheets import decode_sprites
from platformer.lamplighter.look.surfaces import Pixel
from platformer.lamplighter.look.things import Things, glow_at, lamp_of
from platformer.lamplighter.look.twists import MirroredCaptions, number_blits
from platformer.lamplighter.look.water import Water, pools_of
from platformer.lamplighter.look.weather import Weather, draw_flurries
from platformer.lamplighter.run import LampRun
from platformer.lamplighter.tunes import lantern_note
from platformer.lamplighter.twists import MIRRORED

_GLOW_SIZES = 7
_OUTLOOKS = 12_000
"""px of travel in which the farthest layer of a backdrop comes round once."""
_TICKS_A_SPLASH = 3
_LOW_FLAME_PERIOD = 60


class LampView(ui.View[LampRun]):
    def __init__(self, game: Game, run: LampRun, viewer: ui.Viewer) -> None:
        level = run.level
        # Each level looks out on its own stretch of the district's horizon.
        self._outlook = crc32(level.name.encode()) % _OUTLOOKS - level.bounds[0]
        self._takes_light = takes_light(level)
        self._things, self._movers, self._weather = Things(run), Movers(run), Weather(run)
        self._gear, self._water = Gear(run), Water(run)
        super().__init__(game, run, viewer)
        viewer.mirrored = run.twist.kind == MIRRORED
        if viewer.mirrored:
            self.captions = MirroredCaptions(viewer)
        self._horizon = None if self.painter.fills_screen else Backdrop(level.district)

    def painter_for(self, level: Level) -> ui.SceneryPainter:
        bare = range(len(level.shapes)) if level.scenery.bare_shapes is None else level.scenery.bare_shapes
        scenery = replace(level.scenery, bare_shapes=tuple(sorted({*bare} - {*pools_of(level)})))
        return super().painter_for(replace(level, scenery=scenery))

    def restart(self, run: LampRun) -> None:
        super().restart(run)
        self._lamplighter = Lamplighter(run, self.camera.feet)
        self._response = Response(self.camera.feet)
        self._lamplight = Lamplight(self.painter)
        self._compass, self._news = Compass(), News(self.viewer)
        self._things.restart()
        self._gear.restart()
        self._kindled = 0

    def warm_up(self, screen: pygame.Surface) -> Iterator[None]:
        if self._horizon:
            yield from self._horizon.warm_up(screen)
        yield from decode_sprites()
        yield from super().warm_up(screen)

    @property
    def shake(self) -> Pixel:
        return self._response.shake if any(self._response.shake) else self.effects.offset

    def sounds_of(self, run: LampRun) -> list[str]:
        names = super().sounds_of(run)
        if "light" in names:
            names.append(f"lantern_{lantern_note(run.level.district, run.lit.bit_count() - 1)}")
        if run.tick % _LOW_FLAME_PERIOD == 0 and is_running_low(run):
            names.append("low_flame")
        return names

    def respond(self, run: LampRun, stepped: bool) -> None:
        clock, feet, response = self.clock, self.camera.feet, self._response
        events = run.events if stepped else ()
        self._news.on_tick(run, self.captions)
        self._lamplighter.follow(run, feet, events, clock)
        response.follow(run, feet, self._lamplighter, events, clock)
        if events:
            self._things.note(run, clock)
            self._gear.note(run, clock)
        if stepped:
            self._movers.raise_dust(run, response, *self.camera.position())
        if clock % _TICKS_A_SPLASH == 0:
            self._weather.splash(run, response.particles, *self.camera.position())
        if run.lit != self._kindled and self._takes_light:
            self._kindle(run)
        self._lamplight.work()

    def _kindle(self, run: LampRun) -> None:
        for lantern in run.lanterns:
            if (run.lit & ~self._kindled) >> lantern.number & 1:
                self._lamplight.kindle(lamp_of(lantern))
        self._kindled = run.lit

    def draw_counts(self, layer: pygame.Surface, run: LampRun) -> None:
        draw_counts(layer, run, self.clock, self.viewer.flashes, self.viewer.owned)

    def draw(self, screen: pygame.Surface, run: LampRun, ghost: Ghost | None = None) -> None:
        super().draw(screen, run, ghost)
        if self.viewer.mirrored:
            screen.blit(pygame.transform.flip(screen, True, False), (0, 0))

    def draw_world(self, screen: pygame.Surface, run: LampRun, ghost: Ghost | None, left: int, top: int) -> None:
        clock, lamplighter = self.clock, self._lamplighter
        pools = self._water.pools_seen(left, top)
        if self._horizon:
            self._horizon.warmth = run.lit.bit_count() / len(run.lanterns) if run.lanterns else 0.5
            self._horizon.draw(screen, left + self._outlook, top - self.camera.lowest, clock)
            draw_flurries(screen, run.level.district, clock, left, top)
            self._water.draw_behind(screen, pools)
        self.painter.draw_back(screen, left, top, run.tick)
        self._lamplight.draw(screen, left, top, run.tick)
        for thing in self._things.dressed:
            if tile := thing.placement.sprite:
                self.painter.draw_sprite(screen, tile, thing.x - left, thing.y - top, run.tick)

        self._water.draw_belts(screen, run.tick, left, top)
        self._things.flashes, self._things.owned = self.viewer.flashes, self.viewer.owned
        glows, sprites = self._things.blits(run, clock, left, top)
        if run.flame and lamplighter.visible:
            size = min(int(run.flame / run.full_flame * _GLOW_SIZES), _GLOW_SIZES - 1)
            glows.append(glow_at(f"glow_flame_{size}", lamplighter.tip[0] - left, lamplighter.tip[1] - 3 - top))
        screen.fblits(glows, pygame.BLEND_RGB_ADD)
        self._movers.draw(screen, run.tick, left, top)
        sprites += self._gear.blits(run, clock, left, top)
        if ghost:
            sprites.append(ghost_blit(ghost, clock, left, top))
        screen.fblits(sprites + self._response.blits(left, top) + lamplighter.blits(run, clock, left, top))

        if pools:
            self._water.draw_in_front(screen, pools, clock, left, top)
        self.painter.draw_front(screen, left, top, run.tick)
        self._weather.draw(screen, run, clock, left, top)
        for storm in run.course.of_class(Storm):
            draw_storm(screen, run.seen(storm.index), clock, self.viewer.flashes, left, top)
        if run.order:
            screen.fblits(number_blits(run, clock, left, top))
        if self.viewer.guides and not run.finished:
            screen.fblits(self._compass.blits(run, self.camera.feet.pixel, clock, left, top))

"""The picture and the sound of a run. It reads the simulation and never changes it."""

from collections.abc import Iterator
from typing import Generic, TypeVar

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon
from platformer.app.font import LINE_HEIGHT, draw_text, shortened
from platformer.app.scenery import CHUNK, SceneryPainter
from platformer.app.view.backdrop import Backdrop
from platformer.app.view.camera import Camera
from platformer.app.view.captions import Captions
from platformer.app.view.debug import draw_debug
from platformer.app.view.effects import Effects
from platformer.app.view.figures import Figures
from platformer.app.view.sounds import Sounds
from platformer.app.view.stand_ins import key_picture
from platformer.app.view.surfaces import Pixel
from platformer.app.viewer import Viewer
from platformer.app.words import filled
from platformer.controller.character import DEFAULT_TUNING
from platformer.game.cues import Burst, Cue, Flash, Shake
from platformer.game.game import Game
from platformer.game.medals import clock_text
from platformer.game.ready.doors import keys_held
from platformer.game.run import Run
from platformer.level.level import Level

SomeRun = TypeVar("SomeRun", bound=Run)
Pose = tuple[float, float, int, str]
"""A ghost's x, y, facing and state."""

_TITLE_TICKS = 130
_TITLE_HEIGHT = 56
_DUST = "#e4e9f5"
_BURSTS = {
    "pickup": theme.GOLD,
    "key": theme.GOLD,
    "checkpoint": "#b0d47a",
    "finish": theme.BRIGHT,
    "portal": "#c9a3f5",
}
_BURSTS |= dict.fromkeys(("crumble", "shatter", "open", "hit"), _DUST)
"""The colour of the sparks for each event of a ready thing."""


class View(Generic[SomeRun]):
    """It keeps its own clock, so sparks go on flying if `on_tick` is still called once the run is over.

    A game with a look of its own replaces `restart`, `respond`, `draw_world`, `draw_counts` or `sounds_of`.
    """

    def __init__(self, game: Game, run: SomeRun, viewer: Viewer) -> None:
        self.game, self.viewer = game, viewer
        self.painter = self.painter_for(run.level)
        self.figures = Figures(game)
        self.captions = Captions(viewer)
        self._backdrop: Backdrop | None = None
        self._age = 0
        self.restart(run)

    def painter_for(self, level: Level) -> SceneryPainter:
        return self.viewer.painter_for(level)

    def restart(self, run: SomeRun) -> None:
        self.clock, self._run_tick = 0, run.tick
        level = run.level
        area, *rooms = [
            (left, top, right - left, foot - top) for left, top, right, foot in (level.bounds, *level.rooms)
        ]
        self.camera = Camera(run.hero, area, self.game.size, rooms)
        self.effects = Effects(run.hero.tuning.height / DEFAULT_TUNING.height)
        self.figures.begin(run)
        self._sounds = Sounds()
        self._thumbs_for: object = None
        self._pose, self._posed_at, self._hero_was = "", 0, self.camera.feet.pixel

    def warm_up(self, screen: pygame.Surface) -> Iterator[None]:
        """Get the first frame's pictures ready, a little at each step. Without this, `draw` does it all at once.

        It spoils the first pixel of `screen`, as SDL packs a keyed picture anew for each surface that it goes to.
        """
        (left, top), (width, height), speck = self.corner, self.game.size, screen.subsurface(0, 0, 1, 1)
        for y in (*range(0, height, CHUNK), height - 1):
            for x in (*range(0, width, CHUNK), width - 1):
                yield
                self.painter.draw_back(speck, left + x, top + y, 0)
                self.painter.draw_front(speck, left + x, top + y, 0)

    @property
    def corner(self) -> Pixel:
        """The place in the level of the picture's top left."""
        return self.camera.position(*self.shake) if self.viewer.shake else self.camera.position()

    @property
    def shake(self) -> Pixel:
        return self.effects.offset

    def on_tick(self, run: SomeRun) -> None:
        self.clock = self.effects.clock = self.clock + 1
        self._age += 1
        stepped, self._run_tick = run.tick != self._run_tick, run.tick
        if self._thumbs_for != (thumbs_for := (self.viewer.covered, run.hero.tuning.width)):
            self._thumbs_for, self.camera.kept_clear = thumbs_for, self._under_thumbs(run)
        self.camera.follow(run.hero, alight=run.finished)
        self.captions.on_tick(run)
        self.respond(run, stepped)
        if stepped:
            for cue in run.cues:
                self._take_cue(cue)
            for name in self.sounds_of(run):
                self.viewer.audio.play(name)

    def _under_thumbs(self, run: SomeRun) -> Pixel:
        """px at each side where touch buttons would hide the hero."""
        (width, height), room = self.game.size, round(2 * run.hero.tuning.width)
        low = [box for box in self.viewer.covered if box.colliderect(0, height // 2, width, height // 2)]
        left = max((box.right + room for box in low if box.centerx < width // 2), default=0)
        right = max((width - box.left + room for box in low if box.centerx >= width // 2), default=0)
        return left, right

    def sounds_of(self, run: SomeRun) -> list[str]:
        return self._sounds.of(run)

    def _take_cue(self, cue: Cue) -> None:
        if isinstance(cue, Burst):
            self.effects.burst(*cue)
        elif isinstance(cue, Shake):
            self.effects.shake(cue.pixels)
        elif isinstance(cue, Flash):
            self.effects.flash(cue.colour)

    def respond(self, run: SomeRun, stepped: bool) -> None:
        """Follow one tick. `stepped` is false once the run stands still."""
        hero, effects, (x, y) = run.hero, self.effects, self.camera.feet.pixel
        pose = "idle" if run.outcome else "crawl" if hero.state == "crouch" and hero.vx else hero.state
        if pose != self._pose:
            self._pose, self._posed_at = pose, self.clock
        elif pose in ("climb", "wall_climb") and (x, y) == self._hero_was:
            self._posed_at += 1  # Holding still on a ladder holds the frame.
        for event in run.events if stepped else ():
            if event in ("land", "jump", "dash", "splash"):
                effects.burst(x, y - 1, _DUST, 4, speed=0.8)
            elif event in ("hurt", "crush", "fall"):
                effects.burst(self._hero_was[0], self._hero_was[1] - hero.height / 2, theme.ROSE, 14)
                effects.shake(hero.tuning.height / 7)
        for event, thing in run.happenings if stepped else ():
            if event in _BURSTS:
                effects.burst(thing.x, thing.y - thing.height / 2, _BURSTS[event], 9)
        self._hero_was = x, y

    def draw(self, screen: pygame.Surface, run: SomeRun, ghost: Pose | None = None) -> None:
        left, top = self.corner
        self.draw_world(screen, run, ghost, left, top)
        self.effects.draw_sparks(screen, left, top)
        if overhang := self.camera.overhang:
            screen.fill(theme.INK, (screen.width - overhang if overhang > 0 else 0, 0, abs(overhang), screen.height))
        if self.viewer.flashes:
            self.effects.draw_flash(screen)
        if callable(self.game.hud):
            self.game.hud(run, screen)
        if self.viewer.debug:
            draw_debug(screen, run, left, top)

    def draw_world(self, screen: pygame.Surface, run: SomeRun, ghost: Pose | None, left: int, top: int) -> None:
        painter, figures, hero = self.painter, self.figures, run.hero
        if self.game.backdrop or not painter.fills_screen:
            self._backdrop = self._backdrop or Backdrop(self.game)
            self._backdrop.draw(screen, left, max(self.camera.lowest - top, 0))
        painter.draw_back(screen, left, top, run.tick)
        painter.draw_plain_movers(screen, left, top, run.tick)
        figures.draw_things(screen, run, painter, self.clock, left, top)
        standing = [(figures.ghost_picture(ghost[3], self.clock, ghost[2]), ghost[:2])] if ghost else []
        blinked_out = self.viewer.flashes and run.tick < run.safe_until and self.clock % 12 < 4 and not run.outcome
        if hero.state != "respawn" and not blinked_out and run.outcome != "lost":
            picture = figures.hero_picture(self._pose, self.clock - self._posed_at, hero.facing, hero.height)
            standing.append((picture, self.camera.feet.pixel))
        for picture, (x, y) in standing:
            screen.blit(picture, (round(x) - left - picture.width // 2, round(y) - top - picture.height))
        painter.draw_front(screen, left, top, run.tick)

    def draw_hud(self, layer: pygame.Surface, run: SomeRun) -> None:
        """`layer` is the picture itself, or a smaller one that will be enlarged over it."""
        viewer, width = self.viewer, layer.width
        self.draw_counts(layer, run)
        if viewer.clock:
            text = clock_text(run.tick)
            # In two parts, so that the one that changes often comes from a few cached lines.
            draw_text(layer, text[:-3], width - 15, 8, align="right", outline=theme.INK)
            draw_text(layer, text[-3:-1], width - 14, 8, theme.QUIET, outline=theme.INK)
        if viewer.assisted:
            draw_icon(layer, "assisted", width - 11, 23 if viewer.clock else 11)
        shows_title = self._age < _TITLE_TICKS
        if shows_title:
            y = 36 - max(0, 12 - self._age, self._age - _TITLE_TICKS + 12) ** 2 // 2
            title = shortened(viewer.title, width // 2 - 20)
            draw_text(layer, title, width // 2, y, theme.BRIGHT, align="centre", outline=theme.INK, scale=2)
        if not run.outcome:
            taken = [pygame.Rect(0, 0, width, _TITLE_HEIGHT)] * shows_title
            self.captions.draw(layer, run, self.corner, self.game.size[0] / width, taken)

    def draw_counts(self, layer: pygame.Surface, run: SomeRun) -> None:
        """The game's line of text, and the keys that the hero holds."""
        lines = [] if callable(self.game.hud) else filled(self.game.hud, vars(run.seen_state())).splitlines()
        for row, line in enumerate(lines):
            draw_text(layer, line, 7, 8 + row * LINE_HEIGHT, theme.BRIGHT, outline=theme.INK)
        for number, colour in enumerate(keys_held(run) if run.memory else ()):
            layer.blit(key_picture(colour), (7 + 15 * number, 8 + max(len(lines), 1) * LINE_HEIGHT))

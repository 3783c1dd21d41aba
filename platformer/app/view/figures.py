"""Draws the hero and the things with the game's own art."""

import pygame

from platformer.app.scenery import SceneryPainter
from platformer.app.view import stand_ins
from platformer.app.view.sheets import Sheets
from platformer.app.view.surfaces import Blit, box_of
from platformer.game.art import Frames
from platformer.game.game import Game
from platformer.game.ready.blocks import Crumble
from platformer.game.ready.doors import Door
from platformer.game.run import Run
from platformer.game.thing import Thing, overrides

_STANDS_IN = {
    "skid": "run", "crawl": "crouch", "slide": "crouch", "dash": "run", "swim": "run", "run": "idle",
    "apex": "rise", "rise": "jump", "fall": "jump", "wall_slide": "fall", "tumble": "fall", "knocked": "fall",
    "hang": "wall_climb", "wall_climb": "climb", "climb": "idle", "crouch": "idle", "jump": "idle",
}  # fmt: skip
"""The picture to try for a state that has none."""
_OVERHANG = 128
"""px by which a picture may reach outside its thing."""
_GHOST_ALPHA = 110


class Figures:
    def __init__(self, game: Game) -> None:
        self._hero = game.hero
        self._sheets = Sheets(game.folder)
        self._since: dict[int, tuple[Frames, int]] = {}
        """Each changed thing's art and when it was given that, so that an animation begins at its first frame."""

    def hero_picture(self, state: str, age: int, facing: int, height: float = 0) -> pygame.Surface:
        """`height` is that of its body, which a crouch lowers."""
        art, tuning = self._hero.art, self._hero.tuning
        if not art:
            return stand_ins.hero_picture(tuning.width, height or tuning.height, facing)
        while state not in art and state != "idle":
            state = _STANDS_IN.get(state, "fall")
        return self._sheets.animation(art.get(state) or next(iter(art.values()))).picture(age, facing)

    def ghost_picture(self, state: str, age: int, facing: int) -> pygame.Surface:
        picture = self.hero_picture(state, age, facing)
        ghost = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
        ghost.blit(picture, (0, 0))
        ghost.set_alpha(_GHOST_ALPHA)
        return ghost

    def begin(self, run: Run) -> None:
        self._areas = [box_of(thing.bounds).inflate(2 * _OVERHANG, 2 * _OVERHANG) for thing in run.course.things]
        self._since.clear()

    def things_in(self, run: Run, view: pygame.Rect) -> list[Thing]:
        """Those that stand still, and in front of them those that move."""
        roaming, wide = run.seen_roaming(), view.inflate(2 * _OVERHANG, 2 * _OVERHANG)
        moving = {thing.index for thing in roaming}
        placed = (run.seen(index) for index in view.collidelistall(self._areas) if index not in moving)
        near = (thing for thing in roaming if wide.colliderect(thing.rect))
        return [*filter(run.has, placed), *near]

    def draw_things(
        self, screen: pygame.Surface, run: Run, painter: SceneryPainter, clock: int, left: int, top: int
    ) -> None:
        blits: list[Blit] = []
        for thing in self.things_in(run, screen.get_rect(topleft=(left, top))):
            x, y = int(thing.x + 0.5) - left, int(thing.y + 0.5) - top
            if isinstance(thing, Crumble):
                phase = thing.phase(run)
                if phase == "gone":
                    continue
                x += (clock // 2 % 3 - 1) * (phase == "shaking")
            art, tile, draws = thing.art, thing.placement.sprite, overrides(type(thing), "draw")
            if not thing.visible or (isinstance(thing, Door) and not thing.solid and (art or tile)):
                continue
            if art or not (tile or draws):
                picture = self._picture_of(thing, run, clock)
                blits.append((picture, (x - picture.width // 2, y - picture.height)))
            if draws or (tile and not art):
                screen.fblits(blits)  # What is drawn at once must not go under what was only listed.
                blits.clear()
                if tile and not art:
                    painter.draw_sprite(screen, tile, x, y, run.tick, thing.facing < 0)
                thing.draw(run, screen, x, y)
        screen.fblits(blits)

    def _picture_of(self, thing: Thing, run: Run, clock: int) -> pygame.Surface:
        art = thing.art
        if not art:
            return stand_ins.thing_picture(thing, run, clock)
        if art is not type(thing).art:
            if thing.index not in self._since or self._since[thing.index][0] != art:
                self._since[thing.index] = art, clock
            clock -= self._since[thing.index][1]
        elif self._since:
            self._since.pop(thing.index, None)
        return self._sheets.animation(art).picture(clock, thing.facing)

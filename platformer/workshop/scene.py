"""A draft as the game's own view shows it, kept up with each edit."""

from dataclasses import replace

import pygame

from platformer.app.lazy import resolve
from platformer.app.scenery import SceneryPainter
from platformer.app.shell import Shell
from platformer.app.viewer import Viewer
from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.collision.units import Rect
from platformer.draft import Draft, Dresser
from platformer.draft.forms import FULL, TILE, blocks_of, runs_of
from platformer.draft.geometry import water_shapes
from platformer.draft.plan import Plan
from platformer.draft.sharing import SHARED
from platformer.level.level import Level, Placement
from platformer.workshop.pieces import box_of

_OUT_OF_SIGHT = -10_000.0
_NOWHERE: Rect = (_OUT_OF_SIGHT,) * 4


def _stage_of(plan: Plan) -> Level:
    """A level with only the shapes that a view looks at. All of them would take longer than a frame to build."""
    land, draft = plan.land, plan.draft
    x, y = next((item.rect[:2] for item in plan.items if item.kind == "spawn"), _NOWHERE[:2])
    lids = {(x, y - 1) for x, y in land.water if land.forms.get((x, y - 1)) == FULL}
    shapes = [Shape.box(x - 1, y, 2, 1), *water_shapes(land), *(Shape.box(*box_of(run)) for run in runs_of(lids))]
    for letter, ground in land.grounds.items():
        if ground.belt:
            shapes += [Shape.box(*box_of(block), belt=ground.belt) for block in blocks_of(draft.runs(letter))]
    return Level(
        SHARED,
        bounds=(0, 0, draft.width * TILE, draft.height * TILE),
        spawn=(x, y),
        shapes=tuple(shapes),
        movers=tuple(item.made for item in plan.items if isinstance(item.made, Mover)),
        things=tuple(item.made for item in plan.items if isinstance(item.made, Placement)),
        district=plan.kit.district,
    )


def _staged_parts(plan: Plan) -> object:
    land = plan.land
    belts = [(ground, plan.draft.runs(letter)) for letter, ground in land.grounds.items() if ground.belt]
    lids = {cell for cell in land.water if (cell[0], cell[1] - 1) in land.forms}
    return plan.kit, plan.draft.area, [(item.mark, item.drop) for item in plan.items], land.water, lids, belts


class Scene:
    def __init__(self, shell: Shell, draft: Draft) -> None:
        """Raises InputError for a draft that cannot be dressed."""
        self._shell = shell
        self.dresser = Dresser(draft, shell.game.vocabulary)
        self.clock = 0
        self._painter: SceneryPainter | None = None
        self._painted: Level
        self._parts = _staged_parts(self.plan)
        self._sky: str | None = None
        """What the view was made with; None when it must be made again."""

    @property
    def plan(self) -> Plan:
        return self.dresser.sheet.plan

    @property
    def stage(self) -> Level:
        return _stage_of(self.plan)

    def follow(self, draft: Draft) -> pygame.Rect | None:
        """Returns the px in which tiles may have changed. On an InputError, nothing has."""
        changed = self.dresser.redress(draft)
        if self._parts != (parts := _staged_parts(self.plan)):
            self._parts, self._sky = parts, None
        if changed and self._painter:
            scenery = replace(self.dresser.scenery(), background=self._painted.scenery.background)
            self._painted = replace(self._painted, scenery=scenery)
            self._painter.refresh(self._painted, changed)
        return changed and pygame.Rect(changed[:2], (changed[2] - changed[0], changed[3] - changed[1]))

    def lend_painter(self, level: Level) -> SceneryPainter:
        """For a view of this draft, so that nothing is painted twice."""
        if self._painter:
            self._painter.refresh(level, _NOWHERE)
        self._painter, self._painted, self._sky = self._painter or SceneryPainter(level), level, None
        return self._painter

    def draw(self, surface: pygame.Surface, left: int, top: int, sky: str = "") -> None:
        """At the game's size. With a colour for the `sky`, there is no backdrop."""
        if self._sky != sky:
            shell, game = self._shell, self._shell.game
            scenery = replace(self.dresser.scenery(), background=sky)
            self._run = game.start(replace(self.stage, scenery=scenery))
            viewer = Viewer("", shell.devices, shell.audio, guides=False, painter_for=self.lend_painter)
            self._view = resolve(game.view)(game, self._run, viewer)
            self._sky = sky
        # The run is never stepped: whatever follows the clock moves, and nothing can happen to it.
        self._run.tick = self._view.clock = self.clock
        self._view.draw_world(surface, self._run, None, left, top)

"""A level as a lattice of places for the character's feet."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from platformer.collision.overlap import is_solid
from platformer.collision.shape import Shape
from platformer.collision.units import Rect
from platformer.finder.abilities import Abilities
from platformer.finder.effects import Effect, effect_of
from platformer.lamplighter.run import LampRun

Mask = NDArray[np.bool_]
Ints = NDArray[np.int32]
Floats = NDArray[np.float32]

FINEST_CELL = 8
MAX_CELLS = 120_000
"""A larger level gets larger cells, which bounds the memory of the graph."""
MAX_FIELD_CELLS = 3_000_000
"""The same for a level with many lanterns, each of which has a field."""
GRAIN = 4
"""Shapes are drawn at this many pixels to a cell."""
MARGIN = 64
NOWHERE = 0
"""The place that falls and hazards lead to."""


class Grid:
    """Every place where the body fits has a number; each array named for places is indexed by that number."""

    def __init__(self, run: LampRun, abilities: Abilities) -> None:
        tuning, level = run.hero.tuning, run.level
        self._tuning = tuning
        effects = [(thing.bounds, effect_of(thing.placement, tuning)) for thing in run.course.things]
        self._lay_out(run, max([abilities.jump_height, *(effect.lift for _, effect in effects)]))

        blocks = [Shape.box(r[0], r[1], r[2] - r[0], r[3] - r[1]) for r, effect in effects if effect.holds]
        solid, fragile = self._touching(filter(is_solid, level.shapes)), self._touching(blocks)
        deadly = self._touching(shape for shape in level.shapes if shape.kind == "hazard")
        deadly[-1] = True
        self.rows_of, self.columns_of = (np.concatenate(([0], axis)) for axis in np.nonzero(~solid & ~deadly))
        self.size = len(self.rows_of)
        self.numbers: Ints = np.zeros(solid.shape, np.int32)
        self.numbers[self.rows_of[1:], self.columns_of[1:]] = np.arange(1, self.size)

        # What can be stood on may also give way, so only the way down through it is left open.
        self.left = self._neighbours(0, -1, solid, fragile)
        self.right = self._neighbours(0, 1, solid, fragile)
        self.up = self._neighbours(-1, 0, solid, fragile)
        self.down = self._neighbours(1, 0, solid, np.zeros_like(solid))

        walkable, thin, stairs = self._surfaces(run)
        on_block = np.roll(fragile, -1, axis=0) & ~fragile
        self.floor = self._at_places(np.roll(solid, -1, axis=0) & _spread(walkable) | thin | on_block)
        self.one_way = self._at_places(thin)
        self.stairs = self._at_places(_spread(stairs))
        self.ladder = self._at_places(self._touching(shape for shape in level.shapes if shape.kind == "ladder"))
        self._apply_effects(effects, abilities)

    def _lay_out(self, run: LampRun, headroom: float) -> None:
        level, (x, y) = run.level, run.level.spawn
        rects = [
            (x, y, x, y),
            *(shape.bounds for shape in level.shapes),
            *(thing.bounds for thing in run.course.things),
        ]
        rects += [rect for mover in level.movers for rect in mover.swept_rects()]
        lefts, tops, rights, bottoms = zip(*rects, strict=True)
        left, top = min(lefts) - MARGIN, min(tops) - headroom - MARGIN
        width, height = max(rights) + MARGIN - left, max(bottoms) + MARGIN - top
        limit = min(MAX_CELLS, MAX_FIELD_CELLS / (1 + len(run.lanterns)))
        self.cell = FINEST_CELL
        while (width / self.cell + 2) * (height / self.cell + 2) > max(limit, 100):
            self.cell *= 2
        self.x, self.y = math.floor(left / self.cell) * self.cell, math.floor(top / self.cell) * self.cell
        self.columns, self.rows = math.ceil(width / self.cell) + 2, math.ceil(height / self.cell) + 2

    def _touching(self, shapes: Iterable[Shape]) -> Mask:
        """Where the body touches a shape, with half a cell forgiven above and below."""
        pixel = self.cell / GRAIN
        tall = max(1, round((self._tuning.height - self.cell) / pixel))
        # The picture is placed so that a place's body begins at its row and column times GRAIN.
        x0, y0 = self.x - self.cell / 2, self.y - self.cell / 2 - tall * pixel
        image = Image.new("1", (self.columns * GRAIN, self.rows * GRAIN + tall))
        pen = ImageDraw.Draw(image)
        for shape in shapes:
            points = [((x - x0) / pixel, (y - y0) / pixel) for x, y in shape.points]
            xs, ys = sorted({x for x, _ in points}), sorted({y for _, y in points})
            if not shape.closed:
                pen.line(points)
            elif len(points) == 4 and len(xs) == len(ys) == 2:
                pen.rectangle((int(xs[0]), int(ys[0]), math.ceil(xs[1]) - 1, math.ceil(ys[1]) - 1), fill=1)
            else:
                pen.polygon(points, fill=1)
        drawn = np.asarray(image)
        strips = np.logical_or.reduce([drawn[:, column::GRAIN] for column in range(GRAIN)])
        touched: Mask = np.logical_or.reduce([strips[row::GRAIN][: self.rows] for row in range(tall)])
        return touched

    def _neighbours(self, down: int, right: int, solid: Mask, fragile: Mask) -> Ints:
        """The next place that way: the same one if the way is blocked, NOWHERE if it is deadly."""
        here = self.rows_of, self.columns_of
        there = np.clip(here[0] + down, 0, self.rows - 1), np.clip(here[1] + right, 0, self.columns - 1)
        blocked = solid[there] | fragile[there] & ~fragile[here]
        places = np.where(blocked, np.arange(self.size), self.numbers[there]).astype(np.int32)
        places[NOWHERE] = NOWHERE
        return places

    def _surfaces(self, run: LampRun) -> tuple[Mask, Mask, Mask]:
        """The cells along edges that can be walked: all of them, the one-way ones, and the stairs."""
        walkable, thin, stairs = np.zeros((3, self.rows, self.columns), np.bool_)
        flattest = math.cos(math.radians(self._tuning.max_slope)) - 1e-6
        for edge in run.world.edges:
            if edge.ny < 0 and (edge.stairs or -edge.ny >= flattest):
                count = 2 + int(2 * max(abs(edge.bx - edge.ax), abs(edge.by - edge.ay)) / self.cell)
                along = np.arange(count) / (count - 1)
                cells = self.cells(edge.ax + (edge.bx - edge.ax) * along, edge.ay + (edge.by - edge.ay) * along)
                walkable[cells] = True
                thin[cells] |= edge.droppable
                stairs[cells] |= edge.stairs
        return walkable, thin, stairs

    def _apply_effects(self, effects: list[tuple[Rect, Effect]], abilities: Abilities) -> None:
        self.lift: Ints = np.zeros(self.size, np.int32)
        """Cells that a thing here throws the character up by."""
        self.refill: Mask = np.zeros(self.size, np.bool_)
        self.burn: Floats = np.ones(self.size, np.float32)
        self.drift: Floats = np.zeros((self.size, 2), np.float32)
        self.gusty: Mask = np.zeros(self.size, np.bool_)
        """The drift here comes and goes."""
        for rect, effect in effects:
            if effect.holds or effect == Effect(steady=effect.steady):
                continue
            places = self.places_touching(rect)
            peak = (rect[1] - effect.lift - self.y) / self.cell
            if effect.lift:
                # A gentle lift goes far only by being given again at each place on the way up.
                most = max(1, math.ceil(abilities.rise_left(effect.throw) / self.cell))
                self.lift[places] = np.maximum(self.lift[places], np.round(self.rows_of[places] - peak).clip(1, most))
            self.refill[places] |= effect.refills
            self.burn[places] = np.maximum(self.burn[places], effect.burn)
            self.drift[places] += effect.drift
            self.gusty[places] |= not effect.steady

    def _at_places(self, mask: Mask) -> Mask:
        values: Mask = mask[self.rows_of, self.columns_of]
        values[NOWHERE] = False
        return values

    def cells(self, xs: NDArray[np.float64], ys: NDArray[np.float64]) -> tuple[Ints, Ints]:
        """The rows and columns nearest to these points."""
        rows = np.clip(np.floor((ys - self.y) / self.cell + 0.5), 0, self.rows - 1)
        columns = np.clip(np.floor((xs - self.x) / self.cell + 0.5), 0, self.columns - 1)
        return rows.astype(np.int32), columns.astype(np.int32)

    def places_touching(self, rect: Rect) -> Ints:
        """The places where the body overlaps a rectangle."""
        half = self._tuning.width / 2
        inset = min(self.cell / 2, half)
        rows, columns = self.cells(
            np.array([rect[0] - half + inset, rect[2] + half - inset]),
            np.array([rect[1] + inset, rect[3] + self._tuning.height - inset - 1]),
        )
        places = self.numbers[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1].ravel()
        touching: Ints = places[places != NOWHERE]
        return touching


def _spread(mask: Mask) -> Mask:
    """Grown by a cell upward and downward: a body on a slope rests above the surface under its middle."""
    grown: Mask = mask | np.roll(mask, 1, axis=0) | np.roll(mask, -1, axis=0)
    return grown

"""A level as a lattice of places for the character's feet."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from platformer.collision.overlap import is_solid
from platformer.collision.shape import Shape
from platformer.collision.units import TICKS_PER_SECOND, Point, Rect
from platformer.finder.abilities import Abilities
from platformer.finder.allowance import keep_within_allowance
from platformer.finder.effects import Effect
from platformer.game.run import Run
from platformer.game.thing import Thing

Mask = NDArray[np.bool_]
Ints = NDArray[np.int32]
Floats = NDArray[np.float32]

FINEST_CELL = 8
MAX_CELLS = 120_000
"""A larger level gets larger cells, which bounds the memory of the graph."""
MAX_FIELD_CELLS = 3_000_000
"""The same for a level with many targets, each of which has a field."""
GRAIN = 4
"""Shapes are drawn at this many pixels to a cell."""
MARGIN = 8
"""Cells of open air around the level."""
STRAY = 256
"""Cells of nothing. What lies beyond such a gap is left out, rather than make every cell larger."""
SHAFT_SAMPLES = 33
"""Across two cells, so one for each half px."""
WAYS = ((0, -1), (0, 1), (-1, 0), (1, 0))
"""Rows and columns to the left, the right, up and down."""
NOWHERE = 0
"""The place that falls and hazards lead to."""


class Grid:
    """Every place where the body fits has a number; each array named for places is indexed by that number."""

    def __init__(
        self,
        run: Run,
        abilities: Abilities,
        effects: Mapping[int, Effect],
        arrivals: Sequence[Point],
        fields: int,
        coarseness: int,
    ) -> None:
        """`arrivals` are where the character starts or comes out of a portal. `fields` is how many will be kept."""
        self._tuning = tuning = run.hero.tuning
        things = [(run.seen(index), effect) for index, effect in effects.items()]
        headroom = max([abilities.own_height, abilities.jump_height, *(effect.lift for _, effect in things)])
        self._lay_out(run, arrivals, FINEST_CELL * abilities.scale, headroom, fields, coarseness)

        shapes = run.level.shapes
        walls, hazards = list(filter(is_solid, shapes)), [shape for shape in shapes if shape.kind == "hazard"]
        self._obstacles, self._world = (
            walls + hazards,
            run.course.world.varied(off=frozenset(range(len(run.world.switched)))),
        )
        solid, deadly = self._touching(walls), self._touching(hazards)
        # A place is one where the body fits at its lowest. Where it cannot stand, it can only crawl.
        low = tuning.crouch_height
        low_solid, low_deadly = (self._touching(walls, low), self._touching(hazards, low)) if low else (solid, deadly)
        deadly[-1] = low_deadly[-1] = True
        self.rows_of, self.columns_of = (np.concatenate(([0], axis)) for axis in np.nonzero(~low_solid & ~low_deadly))
        self.size = len(self.rows_of)
        self.numbers: Ints = np.zeros(solid.shape, np.int32)
        self.numbers[self.rows_of[1:], self.columns_of[1:]] = np.arange(1, self.size)
        self.low = self._at_places(solid | deadly)

        blocks, across, upward, downward = self._blocks(run, things)
        self._in_a_block = self._at_places(blocks)
        self.left, self.right = (self._neighbours(0, way, solid, deadly, across) for way in (-1, 1))
        self.up = self._neighbours(-1, 0, solid, deadly, upward)
        self.down = self._neighbours(1, 0, solid, deadly, downward)
        self.ducked = [self._neighbours(*way, low_solid, low_deadly, across) for way in WAYS] if low else []
        """The neighbours of a crouching body: left, right, up and down."""
        if low:
            self.down = np.where(self.low, self.ducked[3], self.down)
        self.through = [self._neighbours(*way, low_solid, low_deadly, np.zeros_like(solid)) for way in WAYS]
        """The same, as if no solid thing were there."""

        walkable, thin, stairs, belts = self._surfaces(run)
        on_block = np.roll(blocks, -1, axis=0) & ~blocks
        self.floor = self._at_places(np.roll(low_solid, -1, axis=0) & _spread(walkable) | thin | on_block)
        self.one_way = self._at_places(thin)
        self.stairs = self._at_places(_spread(stairs))
        self.belt: Floats = belts[self.rows_of, self.columns_of] * self.floor
        """px a tick, to the right."""
        self.ladder = self._at_places(self._touching(shape for shape in shapes if shape.kind == "ladder"))
        pools = [shape for shape in shapes if shape.kind == "water" and tuning.swim]
        self.water = self._at_places(self._touching(pools, 0, above=tuning.height / 2))
        self._apply_effects([(thing.bounds, effect) for thing, effect in things], abilities)

    def _lay_out(
        self, run: Run, arrivals: Sequence[Point], finest: float, headroom: float, fields: int, coarseness: int
    ) -> None:
        level = run.level
        rects = [*(shape.bounds for shape in level.shapes), *(thing.bounds for thing in run.course.things)]
        swept = (rect for mover in level.movers for rect in mover.swept_rects())
        rects += [_cut_to(level.bounds, STRAY * finest, rect) for rect in swept]
        left, top, right, bottom = _cluster(arrivals, rects, STRAY * finest)
        margin = MARGIN * finest
        left, top = left - margin, top - headroom - margin
        width, height = right + margin - left, bottom + margin - top
        limit = min(MAX_CELLS, MAX_FIELD_CELLS / fields)
        self.cell = finest * coarseness
        while (width / self.cell + 2) * (height / self.cell + 2) > max(limit, 100):
            self.cell *= 2
        self.is_finest = self.cell == finest
        self.x, self.y = math.floor(left / self.cell) * self.cell, math.floor(top / self.cell) * self.cell
        self.columns, self.rows = math.ceil(width / self.cell) + 2, math.ceil(height / self.cell) + 2

    def _blocks(self, run: Run, things: list[tuple[Thing, Effect]]) -> tuple[Mask, Mask, Mask, Mask]:
        """Where the body touches a solid thing, and one that stops it going across, up, and down."""
        tuning, switches = self._tuning, run.course.switches
        dashes = tuning.dash and tuning.dash_directions == 8
        groups: list[list[Shape]] = [[], [], [], []]
        for thing, effect in things:
            if effect.holds:
                breaks = switches.get(thing.index) in run.hero.breakable
                stops = (
                    True,
                    not (breaks and (tuning.dash or tuning.crouch_height)),
                    not (breaks and dashes),
                    not (breaks and dashes) and not effect.gives_way and thing.index in switches,
                )
                for group in compress(groups, stops):
                    group.append(Shape.box(*thing.rect))
        blocks, across, upward, downward = map(self._touching, groups)
        return blocks, across, upward, downward

    def _touching(
        self, shapes: Iterable[Shape], height: float | None = None, above: float | None = None, thin: bool = False
    ) -> Mask:
        """Where a body touches a shape, with half a cell forgiven above and below. It may be `above` the feet.

        It is a cell wide, unless it is `thin`.
        """
        pixel = self.cell / GRAIN
        tall = max(1, round(((self._tuning.height if height is None else height) - self.cell) / pixel))
        # The picture is placed so that a place's body begins at its row and column times GRAIN.
        x0, y0 = self.x - self.cell / 2, self.y - (self.cell / 2 if above is None else above) - tall * pixel
        image = Image.new("1", (self.columns * GRAIN, self.rows * GRAIN + tall))
        pen = ImageDraw.Draw(image)
        for shape in shapes:
            keep_within_allowance()
            points = [((x - x0) / pixel, (y - y0) / pixel) for x, y in shape.points]
            xs, ys = sorted({x for x, _ in points}), sorted({y for _, y in points})
            if not shape.closed:
                pen.line(points)
            elif len(points) == 4 and len(xs) == len(ys) == 2:
                pen.rectangle((int(xs[0]), int(ys[0]), math.ceil(xs[1]) - 1, math.ceil(ys[1]) - 1), fill=1)
            else:
                pen.polygon(points, fill=1)
        if not image.getbbox():
            return np.zeros((self.rows, self.columns), np.bool_)
        drawn = np.asarray(image)
        strips = np.logical_or.reduce([drawn[:, column::GRAIN] for column in ([GRAIN // 2] if thin else range(GRAIN))])
        touched: Mask = np.logical_or.reduce([strips[row::GRAIN][: self.rows] for row in range(tall)])
        return touched

    def _neighbours(self, down: int, right: int, solid: Mask, deadly: Mask, blocks: Mask) -> Ints:
        """The next place that way: the same one if the way is blocked, NOWHERE if it is deadly.

        A solid thing may be gone, so there are places inside it, which can be left but not entered.
        """
        here = self.rows_of, self.columns_of
        there = np.clip(here[0] + down, 0, self.rows - 1), np.clip(here[1] + right, 0, self.columns - 1)
        blocked = solid[there] | blocks[there] & ~blocks[here]
        places = np.where(blocked, np.arange(self.size), self.numbers[there] * ~deadly[there]).astype(np.int32)
        places[NOWHERE] = NOWHERE
        return places

    def _surfaces(self, run: Run) -> tuple[Mask, Mask, Mask, Floats]:
        """The cells along edges that can be walked: all of them, the one-way ones, the stairs; and belts' speeds."""
        walkable, thin, stairs = np.zeros((3, self.rows, self.columns), np.bool_)
        belts = np.zeros(walkable.shape, np.float32)
        flattest = math.cos(math.radians(self._tuning.max_slope)) - 1e-6
        longest = 2 * (self.rows + self.columns)
        for edge in run.world.edges:
            keep_within_allowance()
            if edge.ny < 0 and (edge.stairs or -edge.ny >= flattest):
                count = 2 + min(longest, int(2 * max(abs(edge.bx - edge.ax), abs(edge.by - edge.ay)) / self.cell))
                along = np.arange(count) / (count - 1)
                cells = self.cells(edge.ax + (edge.bx - edge.ax) * along, edge.ay + (edge.by - edge.ay) * along)
                walkable[cells] = True
                thin[cells] |= edge.droppable
                stairs[cells] |= edge.stairs
        for shape in run.level.shapes:
            if shape.belt:
                left, top, right, bottom = shape.bounds
                rows, columns = self.cells(np.array([left, right]), np.array([top - self.cell, bottom]))
                belts[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1] = shape.belt / TICKS_PER_SECOND
        return walkable, thin, stairs, belts

    def _apply_effects(self, effects: list[tuple[Rect, Effect]], abilities: Abilities) -> None:
        self.lift: Ints = np.zeros(self.size, np.int32)
        """Cells that a thing here throws the character up by."""
        self.refill: Mask = np.zeros(self.size, np.bool_)
        self.burn: Floats = np.ones(self.size, np.float32)
        self.drift: Floats = np.zeros((self.size, 2), np.float32)
        self.flow: Floats = np.zeros((self.size, 2), np.float32)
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
            self.flow[places] += effect.flow if effect.steady else (0.0, 0.0)
            self.gusty[places] |= not effect.steady

    def _at_places(self, mask: Mask) -> Mask:
        values: Mask = mask[self.rows_of, self.columns_of]
        values[NOWHERE] = False
        return values

    def open_to(self, points: Sequence[Point]) -> Mask:
        """The places that even a flying body, which no solid thing stops, could get to from these points."""
        reached, ways = np.zeros(self.size, np.bool_), np.array(self.through)
        front = np.concatenate([self.places_around(x, y) for x, y in points])
        while len(front := np.unique(front[~reached[front]])):
            reached[front] = True
            front = ways[:, front].ravel()
        return reached

    def has_hidden_shaft(self) -> bool:
        """Whether some gap, which the hero might just fit through, lies between two columns and so has no places."""
        free, fits = ~self._touching(self._obstacles, self._tuning.crouch_height or None, thin=True), self.numbers > 0
        hidden = free & ~(fits | np.roll(fits, 1, axis=1) | np.roll(fits, -1, axis=1))
        rows, columns = np.nonzero(hidden[1:-2] & free[:-3] & free[2:-1])
        width, height = self._tuning.width, (self._tuning.crouch_height or self._tuning.height) - self.cell
        lefts, tops = self.x + columns * self.cell - width / 2, self.y + (rows + 0.5) * self.cell - height
        return any(
            not any(
                self._world.overlaps(left + shift, top, width, max(height, 0), kind) for kind in ("solid", "hazard")
            )
            for left, top in zip(lefts.tolist(), tops.tolist(), strict=True)
            for shift in np.linspace(-self.cell, self.cell, SHAFT_SAMPLES).tolist()
        )

    def places_at(self, points: Sequence[Point]) -> Ints:
        xs, ys = np.array(points, np.float64).reshape(-1, 2).T
        places: Ints = self.numbers[self.cells(xs, ys)]
        return places

    def places_inside(self, rect: Rect) -> Ints:
        """Those that a solid thing with these bounds takes up."""
        left, top, right, bottom = rect
        places = self.places_touching((left - self.cell / 2, top, right + self.cell / 2, bottom))
        inside: Ints = places[self._in_a_block[places]]
        return inside

    def places_around(self, x: float, y: float) -> Ints:
        """Those at a point, beside it and just above."""
        (row,), (column,) = self.cells(np.array([x]), np.array([y]))
        places = self.numbers[max(0, row - 1) : row + 1, max(0, column - 1) : column + 2].ravel()
        around: Ints = places[places != NOWHERE]
        return around

    def cells(self, xs: NDArray[np.float64], ys: NDArray[np.float64]) -> tuple[Ints, Ints]:
        """The rows and columns nearest to these points."""
        rows = np.clip(np.floor((ys - self.y) / self.cell + 0.5), 0, self.rows - 1)
        columns = np.clip(np.floor((xs - self.x) / self.cell + 0.5), 0, self.columns - 1)
        return rows.astype(np.int32), columns.astype(np.int32)

    def places_touching(self, rect: Rect) -> Ints:
        """The places where the body overlaps a rectangle."""
        if not (-self.cell < rect[2] - self.x and rect[0] - self.x < self.columns * self.cell) or not (
            -self.cell < rect[3] - self.y and rect[1] - self.y < self.rows * self.cell
        ):
            return np.zeros(0, np.int32)
        half = self._tuning.width / 2
        inset = min(self.cell / 2, half)
        rows, columns = self.cells(
            np.array([rect[0] - half + inset, rect[2] + half - inset]),
            np.array([rect[1] + inset, rect[3] + self._tuning.height - inset - 1]),
        )
        places = self.numbers[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1].ravel()
        touching: Ints = places[places != NOWHERE]
        return touching


def _cut_to(bounds: Rect, margin: float, rect: Rect) -> Rect:
    """A path with one stray point sweeps far more than the level."""
    left, right = (min(max(x, bounds[0] - margin), bounds[2] + margin) for x in rect[::2])
    top, bottom = (min(max(y, bounds[1] - margin), bounds[3] + margin) for y in rect[1::2])
    return left, top, right, bottom


def _cluster(points: Sequence[Point], rects: Sequence[Rect], gap: float) -> Rect:
    """The bounds of the points and of all the rectangles that are joined to them by gaps smaller than this."""
    boxes = np.array([*((x, y, x, y) for x, y in points), *rects])
    joined = np.arange(len(boxes)) < len(points)
    while True:
        least, most = boxes[joined, :2].min(axis=0), boxes[joined, 2:].max(axis=0)
        near = ((boxes[:, :2] < most + gap) & (boxes[:, 2:] > least - gap)).all(axis=1)
        if (near == joined).all():
            return float(least[0]), float(least[1]), float(most[0]), float(most[1])
        joined = near


def _spread(mask: Mask) -> Mask:
    """Grown by a cell upward and downward: a body on a slope rests above the surface under its middle."""
    grown: Mask = mask | np.roll(mask, 1, axis=0) | np.roll(mask, -1, axis=0)
    return grown

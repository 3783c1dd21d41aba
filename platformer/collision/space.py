"""The world as a body of one size meets it, worked out a cell at a time on first use."""

from dataclasses import dataclass, field

from platformer.collision.blocker import Blocker
from platformer.collision.edges import Edge
from platformer.collision.mover import Mover
from platformer.collision.overlap import box_overlaps, is_solid
from platformer.collision.shape import Shape
from platformer.collision.terrain import Terrain
from platformer.collision.units import TICK, Rect

CELL = 32.0
"""px. Smaller cells hold fewer blockers, but more of them must be built and kept."""
REACH = 12.0
"""px. A cell holds all that a move this long from inside it can meet. Longer moves gather their own, more slowly."""
_WINDOW = 8
"""Ticks for which a cell keeps one list of the movers that are about."""
_MAX_WINDOWS = 16
_MAX_CELLS = 20_000
"""About 10 MB. Past this the cells are forgotten, so that an endless fall cannot fill the memory."""
_MAX_SIZES = 64
"""Sizes of body whose spaces are kept. A living body holds on to its own in any case."""


class Track:
    """One mover's blockers. The last tick asked for is kept, since a tick asks many times."""

    __slots__ = (
        "_blockers",
        "_edges",
        "_rect",
        "_size",
        "_step",
        "_tick",
        "mover",
        "solid",
        "step_x",
        "step_y",
        "x",
        "y",
    )

    def __init__(self, mover: Mover, edges: list[Edge], width: float, height: float) -> None:
        self.mover, self._edges, self._size = mover, edges, (width, height)
        self.solid = is_solid(mover.shape)
        left, top, right, bottom = mover.shape.bounds
        self._rect = left - width / 2, top, right + width / 2, bottom + height
        self._tick = 0
        self.x, self.y = mover.offset(0)
        self.step_x = self.step_y = self._step = 0.0
        self._blockers: list[Blocker] = []

    def comes_within(self, tick: int, x: float, y: float, reach: float) -> bool:
        """Turn to `tick`, and say whether the mover passed within `reach` of the body on its way there."""
        if tick != self._tick:
            old_x, old_y = (self.x, self.y) if tick == self._tick + 1 else self.mover.offset(tick - 1)
            self.x, self.y = self.mover.offset(tick)
            self.step_x, self.step_y = self.x - old_x, self.y - old_y
            self._tick, self._step, self._blockers = tick, abs(self.step_x) + abs(self.step_y), []
        left, top, right, bottom = self._rect
        reach += self._step
        return left - reach <= x - self.x <= right + reach and top - reach <= y - self.y <= bottom + reach

    def may_enter(self, rect: Rect, tick: int, ticks: int) -> bool:
        """Whether feet in `rect` could touch the mover within so many ticks of `tick`."""
        x, y = self.mover.offset(tick)
        reach = (ticks + 1) * max(self.mover.speed, self.mover.return_speed) * TICK
        left, top, right, bottom = self._rect
        return max(left + x - rect[2], rect[0] - right - x, top + y - rect[3], rect[1] - bottom - y) <= reach

    def blockers(self) -> list[Blocker]:
        if not self._blockers:
            width, height = self._size
            self._blockers = [Blocker(edge, width, height, self.x, self.y, self.mover) for edge in self._edges]
        return self._blockers

    def traps(self, x: float, y: float) -> bool:
        width, height = self._size
        x, y = x - self.x, y - self.y
        return self.solid and box_overlaps(self.mover.shape, x - width / 2, y - height, x + width / 2, y)


@dataclass(slots=True)
class Cell:
    rect: Rect
    """Where the feet can get to."""
    blockers: list[Blocker]
    tracks: list[Track]
    """Every mover that ever comes here and blocks."""
    saws: list[Track]
    """Every moving hazard that ever comes here."""
    ladders: list[Rect]
    hazards: list[tuple[Rect, Shape]]
    perils: list[Rect]
    still: bool
    """No mover and no belt can move a body here."""
    harmful: bool
    _about: dict[int, list[Track]] = field(default_factory=dict)

    def tracks_at(self, tick: int) -> list[Track]:
        """At least the movers that are here at `tick`: a long path crosses many cells, but is in few at a time."""
        window = tick // _WINDOW
        about = self._about.get(window)
        if about is None:
            if len(self._about) >= _MAX_WINDOWS:
                self._about.clear()
            middle = window * _WINDOW + _WINDOW // 2
            about = [track for track in self.tracks if track.may_enter(self.rect, middle, _WINDOW // 2)]
            self._about[window] = about
        return about


class Space:
    _last: Cell
    """The cell that was last asked for. A tick asks several times, and a body stays in one for many ticks."""

    def __init__(self, terrain: Terrain, width: float, height: float) -> None:
        self._terrain, self._width, self._height = terrain, width, height
        self._cells: dict[tuple[float, float], Cell] = {}
        self._tracks: dict[int, Track] = {}
        self._left = self._top = self._right = self._bottom = 0.0

    def cell_at(self, x: float, y: float) -> Cell:
        if self._left <= x < self._right and self._top <= y < self._bottom:
            return self._last
        key = x // CELL, y // CELL
        cell, left, top = self._cells.get(key), key[0] * CELL, key[1] * CELL
        if cell is None:
            if len(self._cells) >= _MAX_CELLS:
                self._cells.clear()
            cell = self._cells[key] = self.gather(left, top, left + CELL, top + CELL)
        self._last, self._left, self._top, self._right, self._bottom = cell, left, top, left + CELL, top + CELL
        return cell

    def gather(self, left: float, top: float, right: float, bottom: float) -> Cell:
        """All that feet within REACH of this rectangle can meet."""
        terrain, width, height = self._terrain, self._width, self._height
        rect = left - width / 2 - REACH, top - height - REACH, right + width / 2 + REACH, bottom + REACH
        blockers = [Blocker(edge, width, height, switch=number) for edge, number in terrain.edge_grid.near(*rect)]
        moving = [self._track(number) for number in sorted(set(terrain.mover_grid.near(*rect)))]
        tracks = [track for track in moving if track.mover.shape.kind != "hazard"]
        saws = [track for track in moving if track.mover.shape.kind == "hazard"]
        hazards = terrain.hazard_grid.near(*rect)
        return Cell(
            (left - REACH, top - REACH, right + REACH, bottom + REACH),
            blockers,
            tracks,
            saws,
            terrain.ladder_grid.near(*rect),
            hazards,
            terrain.peril_grid.near(*rect),
            still=not tracks and not any(each.edge.patches and each.edge.patches.has_belt for each in blockers),
            harmful=bool(hazards or saws),
        )

    def _track(self, number: int) -> Track:
        if number not in self._tracks:
            mover, edges = self._terrain.movers[number], self._terrain.mover_edges[number]
            self._tracks[number] = Track(mover, edges, self._width, self._height)
        return self._tracks[number]


class Spaces:
    """A terrain's spaces, for the sizes of body that were last asked for."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain = terrain
        self._by_size: dict[tuple[float, float], Space] = {}

    def of_size(self, width: float, height: float) -> Space:
        space = self._by_size.pop((width, height), None) or Space(self._terrain, width, height)
        self._by_size[width, height] = space
        if len(self._by_size) > _MAX_SIZES:
            del self._by_size[next(iter(self._by_size))]
        return space

"""The collision shapes of tiles, and how a layer of them merges into few, big boxes."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from platformer.collision.shape import SIDES, Shape, checked_points, signed_area
from platformer.collision.tiling import Tiling
from platformer.collision.units import Point, snap
from platformer.errors import InputError
from platformer.level.scenery import FLIP_X, Rows, ids_of
from platformer.tiled import limits
from platformer.tiled.document import MapLayer, PlacedTile
from platformer.tiled.figures import Traits
from platformer.tiled.geometry import Outline, box, flipped_sides
from platformer.tiled.rules import Rules, Surface, surface_of


class Piece(NamedTuple):
    surface: Surface
    outline: Outline


Span = tuple[Piece, int, int, int, int]
"""A piece stretched over a block of cells: the first column and row, then the last. A named tuple is too slow here."""


def shape_of(piece: Piece, scale: float) -> Shape | None:
    return _shape(piece.surface, tuple([(x * scale, y * scale) for x, y in piece.outline.points]), piece.outline.closed)


def shapes_of_spans(
    spans: Sequence[Span], cell_size: tuple[int, int], offset: Point, scale: float
) -> Iterator[Shape | None]:
    """A tile that cannot merge is made once and then moved, as a map may hold it half a million times."""
    (width, height), (dx, dy) = cell_size, offset
    step_x, step_y = width * scale, height * scale
    steps_are_exact = (snap(step_x), snap(step_y)) == (step_x, step_y)
    tilings: dict[int, Tiling] = {}
    for piece, left, top, right, bottom in spans:
        is_one_cell = left == right and top == bottom
        if is_one_cell and (tiling := tilings.get(id(piece))):
            yield tiling.at(left, top)
            continue
        surface, (points, closed) = piece
        x, y = left * width, top * height
        if is_one_cell:
            corners = tuple([((px + x + dx) * scale, (py + y + dy) * scale) for px, py in points])
        else:
            west, north = (points[0][0] + x + dx) * scale, (points[0][1] + y + dy) * scale
            east, south = (points[2][0] + right * width + dx) * scale, (points[2][1] + bottom * height + dy) * scale
            corners = (west, north), (east, north), (east, south), (west, south)
        shape = _shape(surface, corners, closed)
        if shape and is_one_cell and steps_are_exact:
            tilings[id(piece)] = Tiling(shape, left, top, step_x, step_y)
        yield shape


def _shape(surface: Surface, points: tuple[Point, ...], closed: bool) -> Shape | None:
    """None if it is no more than a point once rounded, or is water with no area."""
    kind, sides, grip, belt, tag = surface
    try:
        return Shape(points, kind, sides, closed, grip=grip, belt=belt, tag=tag)
    except InputError:
        rounded = checked_points("its position", points)
    if kind == "water":
        return None
    if len(rounded) > 2 and not signed_area(rounded):
        rounded += rounded[:1]
    return Shape(rounded, kind, sides, False, grip=grip, belt=belt, tag=tag) if len(rounded) > 1 else None


def tile_pieces(
    placed: PlacedTile, sources: Sequence[Traits], layer: MapLayer, whole: Outline, rules: Rules, tag: object
) -> tuple[Piece, ...]:
    """A tile's shapes where its picture is; with none, the `whole` of its cell or object."""
    shapes = [shape for shape in placed.tile.shapes if not rules.is_foreign_shape(shape[0], layer)]
    found = [(rules.surface((traits, *sources), layer, True), placed.fit(outline)) for traits, outline in shapes]
    is_painted = sources[0] is placed.tile.traits
    return tuple(
        Piece(
            _as_placed(surface, placed, layer if is_painted else None)._replace(tag=tag),
            box(*outline.bounds) if outline.is_box else outline,
        )
        for surface, outline in found or [(rules.surface(sources, layer, False), whole)]
        if surface
    )


def _as_placed(surface: Surface, placed: PlacedTile, painted_in: MapLayer | None) -> Surface:
    """Sides, and a tile's own belt, flip with its picture. A layer's `grip` and `belt` win over its painted tiles'."""
    grip, belt = surface.grip, surface.belt
    owners = (placed.tile.traits, *(traits for traits, _ in placed.tile.shapes))
    if belt and placed.flips & FLIP_X and any(traits.settings.number("belt") == belt for traits in owners):
        belt = -belt
    if painted_in and painted_in.traits.properties:
        settings, layers = painted_in.traits.settings, surface_of(surface.kind, (), [painted_in.traits])
        grip, belt = layers.grip if settings.has("grip") else grip, layers.belt if settings.has("belt") else belt
    return Surface(surface.kind, flipped_sides(surface.sides, placed.flips), grip, belt)


def _joins(piece: Piece, cell_width: int, cell_height: int) -> tuple[bool, bool]:
    """Whether a row, and a column, of this piece plays exactly like one box."""
    if not piece.outline.is_box:
        return False, False
    left, top, right, bottom = piece.outline.bounds
    kind, sides = piece.surface[:2]
    # Ladders side by side stay two ladders, and each of a stack of one-ways keeps its top.
    across = kind != "ladder" and (sides == SIDES or not {"left", "right"} & set(sides))
    down = kind != "one_way" and (sides == SIDES or not {"top", "bottom"} & set(sides))
    return across and right - left >= cell_width, down and bottom - top >= cell_height


def merged_spans(
    rows: Rows, pieces: dict[int, tuple[Piece, ...]], cell_size: tuple[int, int], budget: limits.Budget, place: str
) -> list[Span]:
    """Join like pieces along each row, then equal runs down the rows."""
    numbers = {piece: number for number, piece in enumerate(dict.fromkeys(p for ps in pieces.values() for p in ps))}
    if not numbers:
        return []
    by_number = list(numbers)
    joins = [_joins(piece, *cell_size) for piece in by_number]
    corner_counts = [len(piece.outline.points) for piece in by_number]
    numbered = {gid: tuple(numbers[piece] for piece in some) for gid, some in pieces.items()}
    spans: list[Span] = []
    growing: dict[tuple[int, int, int], int] = {}
    for row, strips in rows.items():
        above, growing = growing, {}
        count, corners = len(spans), 0
        for run in _runs(strips, numbered, joins, budget, place):
            number, left, right = run
            if run in above and spans[index := above[run]][4] == row - 1:
                spans[index] = by_number[number], left, spans[index][2], right, row
            else:
                index = len(spans)
                corners += corner_counts[number]
                spans.append((by_number[number], left, row, right, row))
            if joins[number][1]:
                growing[run] = index
        budget.spend(limits.SHAPES, len(spans) - count, place)
        budget.spend(limits.CORNERS, corners, place)
    return spans


def _runs(
    strips: Sequence[tuple[int, bytes]],
    numbered: dict[int, tuple[int, ...]],
    joins: Sequence[tuple[bool, bool]],
    budget: limits.Budget,
    place: str,
) -> list[tuple[int, int, int]]:
    """Each piece's number, with its first and last column."""
    runs: list[tuple[int, int, int]] = []
    for column, strip in strips:
        for numbers, cells in groupby(map(numbered.get, ids_of(strip))):
            first, column = column, column + len(list(cells))
            for number in numbers or ():
                if joins[number][0]:
                    runs.append((number, first, column - 1))
                else:
                    runs += [(number, each, each) for each in range(first, column)]
                if len(runs) > limits.RUNS.most:
                    limits.RUNS.check(len(runs), place)
    budget.spend(limits.RUNS, len(runs), place)
    return runs

"""The collision shapes of tiles, and how a layer of them merges into few, big boxes."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from platformer.collision.shape import SIDES
from platformer.level.scenery import Rows, ids_of
from platformer.tiled import limits
from platformer.tiled.document import MapLayer, PlacedTile
from platformer.tiled.figures import Traits
from platformer.tiled.geometry import Outline, box, flipped_sides
from platformer.tiled.rules import Rules, Surface


class Piece(NamedTuple):
    surface: Surface
    outline: Outline


class Span(NamedTuple):
    """A piece stretched over a block of cells; `right` and `bottom` are the last column and row."""

    piece: Piece
    left: int
    top: int
    right: int
    bottom: int

    def outline(self, cell_width: int, cell_height: int) -> Outline:
        if self.left == self.right and self.top == self.bottom:
            return self.piece.outline.fitted(self.left * cell_width, self.top * cell_height)
        (left, top), _, (right, bottom), _ = self.piece.outline.points
        return box(
            left + self.left * cell_width,
            top + self.top * cell_height,
            right + self.right * cell_width,
            bottom + self.bottom * cell_height,
        )


def tile_pieces(
    placed: PlacedTile, sources: Sequence[Traits], layer: MapLayer, whole: Outline, rules: Rules
) -> tuple[Piece, ...]:
    """A tile's shapes where its picture is; with none, the `whole` of its cell or object."""
    shapes = [shape for shape in placed.tile.shapes if not rules.is_foreign_shape(shape[0], layer, report=False)]
    found = [(rules.surface((traits, *sources), layer, True), placed.fit(outline)) for traits, outline in shapes]
    return tuple(
        Piece(
            Surface(surface.kind, flipped_sides(surface.sides, placed.flips)),
            box(*outline.bounds) if outline.is_box else outline,
        )
        for surface, outline in found or [(rules.surface(sources, layer, False), whole)]
        if surface
    )


def _joins(piece: Piece, cell_width: int, cell_height: int) -> tuple[bool, bool]:
    """Whether a row, and a column, of this piece plays exactly like one box."""
    if not piece.outline.is_box:
        return False, False
    left, top, right, bottom = piece.outline.bounds
    kind, sides = piece.surface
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
    numbered = {gid: tuple(numbers[piece] for piece in some) for gid, some in pieces.items()}
    spans: list[list[int]] = []
    growing: dict[tuple[int, int, int], list[int]] = {}
    for row, strips in rows.items():
        above, growing = growing, {}
        for number, left, right in _runs(strips, numbered, joins, budget, place):
            span = above.get((number, left, right)) if joins[number][1] else None
            if span and span[4] == row - 1:
                span[4] = row
            else:
                budget.spend(limits.SHAPES, 1, place)
                budget.spend(limits.CORNERS, len(by_number[number].outline.points), place)
                spans.append(span := [number, left, row, right, row])
            growing[number, left, right] = span
    return [Span(by_number[number], left, top, right, bottom) for number, left, top, right, bottom in spans]


def _runs(
    strips: Sequence[tuple[int, bytes]],
    numbered: dict[int, tuple[int, ...]],
    joins: Sequence[tuple[bool, bool]],
    budget: limits.Budget,
    place: str,
) -> Iterator[tuple[int, int, int]]:
    """Each piece's number, with its first and last column."""
    for column, strip in strips:
        for numbers, cells in groupby(map(numbered.get, ids_of(strip))):
            first, column = column, column + len(list(cells))
            for number in numbers or ():
                if joins[number][0]:
                    budget.spend(limits.RUNS, 1, place)
                    yield number, first, column - 1
                else:
                    budget.spend(limits.RUNS, column - first, place)
                    yield from ((number, each, each) for each in range(first, column))

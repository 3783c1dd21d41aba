"""Reads a picture made of text into shapes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any

from platformer.collision.shape import Shape
from platformer.collision.tiling import Tiling
from platformer.errors import InputError, require_number

_EMPTY = ". "


def shapes_of_rows(
    rows: str | Iterable[Sequence[Any]], tile: float, legend: Mapping[Any, Shape | None]
) -> tuple[list[Shape], float]:
    """The shapes, and the picture's height in px."""
    tile = require_number("tile", tile, 1 / 16, 100_000)
    lines = rows.lstrip("\ufeff").strip("\r\n").splitlines() if isinstance(rows, str) else list(rows)
    if not all(shape is None or isinstance(shape, Shape) for shape in legend.values()):
        raise InputError("legend must give a Shape or None for each key")
    if not all(isinstance(line, Iterable) for line in lines):
        raise InputError("rows must each be a string or a list")
    tiles: dict[Any, Shape | None] = {
        **dict.fromkeys(_EMPTY),
        "/": Shape(((0, tile), (tile, 0), (tile, tile))),
        "\\": Shape(((0, 0), (tile, tile), (0, tile))),
        "~": Shape.box(0, 0, tile, tile, "water"),
        "H": Shape.box(0, 0, tile, tile, "ladder"),
        **legend,
    }
    tilings = {character: shape and Tiling(shape, 0, 0, tile, tile) for character, shape in tiles.items()}
    # A run of these becomes one box: its kind, and how far below the tile's top it starts.
    runs = {"#": ("solid", 0.0), "-": ("one_way", 0.0), "^": ("hazard", tile / 2)}
    shapes = []
    for row, line in enumerate(lines):
        column, top = 0, row * tile
        cells = list(line.rstrip("\r\n") if isinstance(line, str) else line)
        if "~" in cells and "~" not in legend:
            shapes += [Shape.box(shore * tile, top, tile, tile, "water") for shore in _shores(cells)]
        for character, run in groupby(cells):
            count = len(list(run))
            if character in tilings:
                if tiling := tilings[character]:
                    shapes += [tiling.at(column + step, row) for step in range(count)]
            elif character in runs:
                kind, inset = runs[character]
                shapes.append(Shape.box(column * tile, top + inset, count * tile, tile - inset, kind))
            else:
                raise InputError(f"rows: {character!r} at row {row + 1}, column {column + 1} is not in the legend")
            column += count
    return shapes, len(lines) * tile


def _shores(cells: list[Any]) -> list[int]:
    """The columns of the slopes that have water on their open side, which fills their open half too."""
    pairs = list(enumerate(pairwise(cells)))
    falling = [column for column, pair in pairs if pair == ("\\", "~")]
    return falling + [column + 1 for column, pair in pairs if pair == ("~", "/")]

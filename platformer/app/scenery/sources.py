"""What is drawn into a chunk: a layer's tiles, stamps and labels, or plain shapes."""

import math
from collections.abc import Iterator, Sequence
from typing import Generic, Protocol, TypeVar

import pygame

from platformer.app import font
from platformer.app.scenery import plain
from platformer.app.scenery.sprites import Piece, Sprites
from platformer.collision.shape import Shape
from platformer.collision.units import Rect
from platformer.level.scenery import Colour, Grid, Label, Layer, Stamp, ids_of

Item = TypeVar("Item")

BUCKET = 256
MOST_BUCKETS = 64
"""An item that spans more is tested for every chunk instead."""
MOST_OVERHANG = 32
"""Cells by which a tile may reach beyond its own, which bounds the work for a chunk."""
MOST_CELLS = 128
"""Along a chunk. Cells smaller than a pixel are skipped to stay near this."""
MOST_LINES = 12


class Source(Protocol):
    def paint(self, chunk: pygame.Surface, left: int, top: int, animated: list[Piece]) -> None:
        """Draw what is still, and add to `animated` what is not."""


class _Buckets(Generic[Item]):
    """Finds the items near a chunk, in their order."""

    def __init__(self, items: Sequence[Item], rects: Sequence[Rect]) -> None:
        self._items, self._rects = items, rects
        self._large: list[int] = []
        self._buckets: dict[tuple[int, int], list[int]] = {}
        for index, rect in enumerate(rects):
            if (rect[2] - rect[0] + BUCKET) * (rect[3] - rect[1] + BUCKET) > MOST_BUCKETS * BUCKET * BUCKET:
                self._large.append(index)
            else:
                for key in _keys(rect):
                    self._buckets.setdefault(key, []).append(index)

    def near(self, left: float, top: float, right: float, bottom: float) -> Iterator[Item]:
        found = {index for key in _keys((left, top, right, bottom)) for index in self._buckets.get(key, ())}
        for index in sorted(found.union(self._large)):
            rect = self._rects[index]
            if rect[0] < right and rect[2] > left and rect[1] < bottom and rect[3] > top:
                yield self._items[index]


def _keys(rect: Rect) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (math.floor(side / BUCKET) for side in rect)
    return ((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))


def piece_of(stamp: Stamp, layer: Layer) -> Piece:
    tint: Colour = (*layer.tint[:3], round(layer.tint[3] * stamp.opacity))
    return Piece(stamp.sprite, stamp.x + layer.offset[0], stamp.y + layer.offset[1], tint, stamp.rotation)


def _paint_piece(
    sprites: Sprites, piece: Piece, chunk: pygame.Surface, left: int, top: int, animated: list[Piece]
) -> None:
    if len(piece.sprite.frames) == 1:
        sprites.draw(chunk, piece, piece.sprite.frames[0], left, top)
        return
    x, y, width, height = piece.area()
    if x < left + chunk.get_width() and y < top + chunk.get_height() and x + width > left and y + height > top:
        animated.append(piece)


class GridSource:
    def __init__(self, grid: Grid, layer: Layer, sprites: Sprites) -> None:
        self._grid, self._layer, self._sprites = grid, layer, sprites
        self._ready: dict[int, tuple[pygame.Surface, float, float]] = {}
        boxes = {sprite[2:] for sprite in grid.sprites.values()}
        self._columns = _reach([(x, x + width) for x, _, width, _ in boxes], grid.cell_width, layer.offset[0])
        self._rows = _reach([(y, y + height) for _, y, _, height in boxes], grid.cell_height, layer.offset[1])

    def take_over(self, old: "GridSource") -> None:
        """Keep the tiles that the same layer had ready before an edit."""
        if old._layer.tint == self._layer.tint:
            now, before = self._grid.sprites, old._grid.sprites
            self._ready = {gid: ready for gid, ready in old._ready.items() if now.get(gid) is before[gid]}

    def paint(self, chunk: pygame.Surface, left: int, top: int, animated: list[Piece]) -> None:
        grid, ready, (offset_x, offset_y) = self._grid, self._ready, self._layer.offset
        columns = _cells(left - offset_x, chunk.get_width(), grid.cell_width, self._columns)
        rows = _cells(top - offset_y, chunk.get_height(), grid.cell_height, self._rows)
        step, cell_width, floor = -1 if grid.order.startswith("left") else 1, grid.cell_width, math.floor
        blits: list[tuple[pygame.Surface, tuple[int, int]]] = []
        for row in rows[::-1] if grid.order.endswith("up") else rows:
            y = row * grid.cell_height + offset_y
            for first, strip in grid.rows.get(row, [])[::step]:
                ids = ids_of(strip)
                in_strip = range(max(columns.start, first), min(columns.stop, first + len(ids)), columns.step)
                for column in in_strip[::step]:
                    if not (gid := ids[column - first]):
                        continue
                    x = column * cell_width + offset_x
                    if gid in ready:
                        surface, dx, dy = ready[gid]
                        blits.append((surface, (floor(x + dx) - left, floor(y + dy) - top)))
                    elif gid in grid.sprites:
                        chunk.fblits(blits)
                        blits.clear()
                        piece = Piece(grid.sprites[gid], x, y, self._layer.tint)
                        _paint_piece(self._sprites, piece, chunk, left, top, animated)
                        self._keep_ready(gid, piece)
        chunk.fblits(blits)

    def _keep_ready(self, gid: int, piece: Piece) -> None:
        """Most tiles are small and still, and are blitted thousands of times."""
        sprite = piece.sprite
        small = max(sprite.width, sprite.height) <= 64 and max(abs(sprite.x), abs(sprite.y)) <= 1024
        if small and len(sprite.frames) == 1 and len(self._ready) < 2048:
            self._ready[gid] = self._sprites.surface(piece, sprite.frames[0]), sprite.x + 0.5, sprite.y + 0.5


def _reach(spans: list[tuple[float, float]], cell: float, offset: float) -> tuple[float, float]:
    """How far tiles go from their cell's corner, each way. What is not on whole px may be rounded outwards."""
    ends = [end for span in spans for end in span]
    slack = any(length % 1 for length in (*ends, cell, offset))
    return max(min(ends), -MOST_OVERHANG * cell) - slack, min(max(ends), MOST_OVERHANG * cell) + slack


def _cells(start: float, length: int, cell: float, reach: tuple[float, float]) -> range:
    """The cells whose tiles may touch this stretch."""
    first, end = math.floor((start - reach[1]) / cell) + 1, math.ceil((start + length - reach[0]) / cell)
    return range(first, end, max((end - first) // MOST_CELLS, 1))


class StampSource:
    def __init__(self, layer: Layer, sprites: Sprites) -> None:
        self._sprites = sprites
        pieces = [piece_of(stamp, layer) for stamp in layer.stamps if stamp.mover < 0]
        areas = [piece.area() for piece in pieces]
        self._pieces = _Buckets(pieces, [(x, y, x + width, y + height) for x, y, width, height in areas])

    def paint(self, chunk: pygame.Surface, left: int, top: int, animated: list[Piece]) -> None:
        for piece in self._pieces.near(left, top, left + chunk.get_width(), top + chunk.get_height()):
            _paint_piece(self._sprites, piece, chunk, left, top, animated)


class RepeatSource:
    """An image layer that repeats."""

    def __init__(self, layer: Layer, sprites: Sprites) -> None:
        self._piece, self._repeat, self._sprites = piece_of(layer.stamps[0], layer), layer.repeat, sprites

    def paint(self, chunk: pygame.Surface, left: int, top: int, animated: list[Piece]) -> None:
        piece = self._piece
        for y in _copies(piece.y, piece.sprite.height, top, chunk.get_height()) if self._repeat[1] else [piece.y]:
            for x in _copies(piece.x, piece.sprite.width, left, chunk.get_width()) if self._repeat[0] else [piece.x]:
                self._sprites.draw(chunk, piece._replace(x=x, y=y), piece.sprite.frames[0], left, top)


def _copies(origin: float, period: float, start: int, length: int) -> list[float]:
    period = max(period, 1.0)
    first, last = math.floor((start - origin - 1) / period), math.floor((start + length - origin + 1) / period)
    return [origin + period * count for count in range(first, last + 1)]


class LabelSource:
    """Text objects, in the game's own font."""

    def __init__(self, layer: Layer) -> None:
        x, y = layer.offset
        labels = [
            label._replace(x=label.x + x, y=label.y + y, width=min(max(label.width, 96), 2000))
            for label in layer.labels
        ]
        height = MOST_LINES * font.LINE_HEIGHT
        self._labels: _Buckets[Label] = _Buckets(labels, [(a.x, a.y - 4, a.x + a.width, a.y + height) for a in labels])

    def paint(self, chunk: pygame.Surface, left: int, top: int, animated: list[Piece]) -> None:
        for label in self._labels.near(left, top, left + chunk.get_width(), top + chunk.get_height()):
            share = {"center": 0.5, "right": 1.0}.get(label.align, 0.0)
            for number, line in enumerate(font.wrapped(label.text, int(label.width), MOST_LINES)):
                x = math.floor(label.x + (label.width - font.text_width(line)) * share)
                font.draw_text(
                    chunk, line, x - left, math.floor(label.y) + number * font.LINE_HEIGHT - top, label.colour[:3]
                )


class ShapeSource:
    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._shapes = _Buckets(shapes, [shape.bounds for shape in shapes])

    def paint(self, chunk: pygame.Surface, left: int, top: int, animated: list[Piece]) -> None:
        margin, (width, height) = plain.MARGIN, chunk.get_size()
        for shape in self._shapes.near(left - margin, top - margin, left + width + margin, top + height + margin):
            plain.draw_shape(chunk, shape, left, top)

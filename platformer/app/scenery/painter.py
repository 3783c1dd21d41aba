"""Draws scenery from chunks that are rendered once, just ahead of the camera."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import pygame

from platformer.app.scenery.cache import PixelCache
from platformer.app.scenery.plain import MARGIN, plain_blit
from platformer.app.scenery.quick import quick_passes
from platformer.app.scenery.sources import (
    GridSource,
    LabelSource,
    RepeatSource,
    ShapeSource,
    Source,
    StampSource,
    piece_of,
)
from platformer.app.scenery.sprites import LONGEST_WHOLE, Piece, Sprites, frame_at
from platformer.collision.mover import Mover
from platformer.collision.units import Point, Rect
from platformer.level.level import Level
from platformer.level.scenery import FLIP_X, Frame, Layer, Sprite

CHUNK = 128
"""px. Small enough to render within a frame, big enough that a screen takes about twenty blits."""
CHUNK_PIXELS = 16_000_000
"""The cache's bound: 64 MB, or a thousand chunks."""
_AHEAD = 64
"""px round the view in which chunks are rendered before they are seen."""
_MOST_LOOKS, _LOOK_PIXELS = 16, 500_000
"""Bounds on what is kept of the animated tiles in view: their combinations of frames, and the pixels in one."""

_Span = tuple[int, int, int, int]
"""The first column and row of some chunks, and the last."""
_Placed = tuple[pygame.Surface, int, int]
"""A picture, and its top left in the level."""


class Animation(NamedTuple):
    """An animated tile, at its place in the level."""

    box: pygame.Rect
    frames: tuple[Frame, ...]

    def frame(self, tick: int) -> Frame:
        return frame_at(self.frames, tick)


class _Chunk(NamedTuple):
    passes: list[tuple[pygame.Surface, int]]
    """Surfaces with their blend flags; none for an empty chunk."""
    animated: list[Piece]


class _Seen(NamedTuple):
    """The chunks in view, which stay the same for many frames."""

    span: _Span
    passes: dict[int, list[_Placed]]
    """By their blend flags."""
    animated: list[Piece]
    rhythms: list[tuple[Frame, ...]]
    """The animations that those follow, each once."""
    looks: dict[tuple[Frame, ...], list[_Placed]] | None
    """Their pictures and places, by the frame of each rhythm. None if they are too large to keep."""


@dataclass(eq=False)
class _Sheet:
    """Neighbouring layers that scroll together, and so share their chunks."""

    parallax: Point = (1.0, 1.0)
    blend: str = "normal"
    sources: list[Source] = field(default_factory=list)
    riders: list[tuple[Piece, Mover]] = field(default_factory=list)
    is_last: bool = False
    """It has something that is drawn anew each frame, so what lies over that needs a sheet of its own."""
    seen: _Seen | None = None
    near: _Span | None = None
    """The chunks round the view."""
    unrendered: list[tuple[int, int]] = field(default_factory=list)
    """Those of them that were still to render when the view got here."""
    key: str = ""
    """What its chunks are kept under. It stays the same when the level is edited."""


class SceneryPainter:
    def __init__(self, level: Level) -> None:
        self._sprites = Sprites(level.scenery.images)
        self._chunks: PixelCache[_Chunk] = PixelCache(CHUNK_PIXELS)
        self._lay_out(level)

    def refresh(self, level: Level, changed: Rect) -> None:
        """Take an edited level, and render again only the part that `changed`: left, top, right and bottom."""
        before, same_images = [*self._back, *self._front], level.scenery.images == self._level.scenery.images
        if not same_images:
            self._sprites = Sprites(level.scenery.images)
        self._lay_out(level)
        after = [*self._back, *self._front]
        is_alike = same_images and [sheet.key for sheet in before] == [sheet.key for sheet in after]
        for old, new in zip(_grids_of(before), _grids_of(after), strict=False) if same_images else ():
            new.take_over(old)
        left, top = (math.floor((side - MARGIN) / CHUNK) for side in changed[:2])
        right, bottom = (math.floor((side + MARGIN) / CHUNK) for side in changed[2:])
        self._chunks.forget(lambda key: not is_alike or (left <= key[1] <= right and top <= key[2] <= bottom))

    def _lay_out(self, level: Level) -> None:
        scenery = level.scenery
        self.has_art = bool(scenery.layers)
        self.fills_screen = bool(scenery.background)
        """Whether `draw_back` covers the whole screen, with the map's own background colour."""
        self._level = level
        self._back: list[_Sheet] = []
        self._front: list[_Sheet] = []
        dressed = set(scenery.dressed_movers)
        self._plain_movers = [
            (each, each.shape.bounds) for index, each in enumerate(level.movers) if index not in dressed
        ]
        for layer in scenery.layers:
            self._add_layer(layer)
        bare = level.shapes if scenery.bare_shapes is None else [level.shapes[index] for index in scenery.bare_shapes]
        if bare:
            _sheet_for(Layer(), self._back).sources.append(ShapeSource(bare))
        for number, sheet in enumerate([*self._back, *self._front]):
            sheet.key = f"{number} {number < len(self._back)} {sheet.parallax} {sheet.blend}"

    def _add_layer(self, layer: Layer) -> None:
        sheet = _sheet_for(layer, self._front if layer.front else self._back)
        if layer.grid and layer.grid.sprites:
            sheet.sources.append(GridSource(layer.grid, layer, self._sprites))
        if layer.stamps:
            sheet.sources.append((RepeatSource if any(layer.repeat) else StampSource)(layer, self._sprites))
        if layer.labels:
            sheet.sources.append(LabelSource(layer))
        sheet.riders += [(piece_of(s, layer), self._level.movers[s.mover]) for s in layer.stamps if s.mover >= 0]
        sprites = [*(layer.grid.sprites.values() if layer.grid else ()), *(stamp.sprite for stamp in layer.stamps)]
        sheet.is_last = bool(sheet.riders) or any(len(sprite.frames) > 1 for sprite in sprites)

    def draw_back(self, screen: pygame.Surface, camera_x: int, camera_y: int, tick: int) -> None:
        """Draw what lies behind the character. The camera is the place in the level of the screen's top left."""
        if self.fills_screen:
            screen.fill(self._level.scenery.background)
        self.draw_layers_behind(screen, camera_x, camera_y, tick)

    def draw_layers_behind(self, screen: pygame.Surface, camera_x: int, camera_y: int, tick: int) -> None:
        """The same without the background colour."""
        self._draw(self._back, screen, camera_x, camera_y, tick)

    def draw_front(self, screen: pygame.Surface, camera_x: int, camera_y: int, tick: int) -> None:
        self._draw(self._front, screen, camera_x, camera_y, tick)

    def draw_plain_movers(self, screen: pygame.Surface, camera_x: int, camera_y: int, tick: int) -> None:
        """Draw the movers that the map has no art for, as plain shapes."""
        view = screen.get_rect()
        for mover, (left, top, right, bottom) in self._plain_movers:
            dx, dy = mover.offset(tick)
            x, y = math.floor(dx + 0.5) - camera_x, math.floor(dy + 0.5) - camera_y
            if view.colliderect(left + x - 4, top + y - 4, right - left + 8, bottom - top + 8):
                screen.blit(*plain_blit(mover.shape, x, y))

    def draw_sprite(
        self, screen: pygame.Surface, sprite: Sprite, x: float, y: float, tick: int, mirrored: bool = False
    ) -> None:
        """Draw the tile that placed a thing, with the middle of its feet at `x`, `y` on the screen."""
        if mirrored:
            sprite = sprite._replace(flips=sprite.flips ^ FLIP_X, x=-sprite.x - sprite.width)
        self._sprites.draw(screen, Piece(sprite, x, y), frame_at(sprite.frames, tick), 0, 0)

    def animations_in(self, box: pygame.Rect) -> list[Animation]:
        """The animated tiles behind the character that reach into this part of the level, and scroll with it."""
        pieces = {
            (id(piece.sprite), piece.x, piece.y): piece
            for sheet in self._back
            if sheet.is_last and sheet.parallax == (1, 1)
            for row in range(box.top // CHUNK, (box.bottom - 1) // CHUNK + 1)
            for column in range(box.left // CHUNK, (box.right - 1) // CHUNK + 1)
            for piece in (self._chunks.get((sheet.key, column, row)) or self._render(sheet, column, row)).animated
        }
        found = (Animation(pygame.Rect(piece.area()), piece.sprite.frames) for piece in pieces.values())
        return [animation for animation in found if animation.box.colliderect(box)]

    def _draw(self, sheets: list[_Sheet], screen: pygame.Surface, camera_x: int, camera_y: int, tick: int) -> None:
        width, height = screen.get_size()
        # A crowded screen gets through more of the chunks ahead, as it has more to get through.
        spare = 1 + len(sheets) // 4
        for sheet in sheets:
            left, top = camera_x, camera_y
            if sheet.parallax != (1, 1):
                origin_x, origin_y = self._level.scenery.parallax_origin
                left -= math.floor((1 - sheet.parallax[0]) * (camera_x + width / 2 - origin_x) + 0.5)
                top -= math.floor((1 - sheet.parallax[1]) * (camera_y + height / 2 - origin_y) + 0.5)
            in_view = left // CHUNK, top // CHUNK, (left + width - 1) // CHUNK, (top + height - 1) // CHUNK
            if sheet.seen is None or sheet.seen.span != in_view:
                sheet.seen = self._gather(sheet, in_view)
            for flags, placed in sheet.seen.passes.items():
                screen.fblits([(surface, (x - left, y - top)) for surface, x, y in placed], flags)
            if sheet.is_last:
                self._draw_animated(sheet.seen, screen, left, top, tick)
                for piece, mover in sheet.riders:
                    dx, dy = mover.offset(tick)
                    moved = piece._replace(x=piece.x + dx, y=piece.y + dy)
                    self._sprites.draw(screen, moved, frame_at(piece.sprite.frames, tick), left, top)
            left, top = left - _AHEAD, top - _AHEAD
            near = (
                left // CHUNK,
                top // CHUNK,
                (left + width + 2 * _AHEAD) // CHUNK,
                (top + height + 2 * _AHEAD) // CHUNK,
            )
            if sheet.near != near:
                sheet.near, sheet.unrendered = near, [at for at in _places_in(near) if self._lacks(sheet, *at)]
            while spare and sheet.unrendered:  # So that scrolling never needs many at once.
                row, column = sheet.unrendered.pop(0)
                if self._lacks(sheet, row, column):
                    self._render(sheet, column, row)
                    spare -= 1

    def _gather(self, sheet: _Sheet, span: _Span) -> _Seen:
        passes: dict[int, list[_Placed]] = {}
        animated = []
        for row, column in _places_in(span):
            chunk = self._chunks.get((sheet.key, column, row)) or self._render(sheet, column, row)
            for surface, flags in chunk.passes:
                passes.setdefault(flags, []).append((surface, column * CHUNK, row * CHUNK))
            animated += chunk.animated
        # A piece that lies across chunks is listed by each.
        animated = list({(id(piece.sprite), piece.x, piece.y): piece for piece in animated}.values())
        rhythms = list({id(piece.sprite.frames): piece.sprite.frames for piece in animated}.values())
        sizes = [piece.area()[2:] for piece in animated]
        is_small = sum(map(math.prod, sizes)) <= _LOOK_PIXELS and all(max(size) <= LONGEST_WHOLE for size in sizes)
        return _Seen(span, passes, animated, rhythms, {} if is_small else None)

    def _draw_animated(self, seen: _Seen, screen: pygame.Surface, left: int, top: int, tick: int) -> None:
        if not seen.animated:
            return
        look = tuple([frame_at(frames, tick) for frames in seen.rhythms])
        if seen.looks is None or look not in seen.looks:
            now = dict(zip(map(id, seen.rhythms), look, strict=True))
            pieces = [(piece, now[id(piece.sprite.frames)]) for piece in seen.animated]
            if seen.looks is None:
                for piece, frame in pieces:
                    self._sprites.draw(screen, piece, frame, left, top)
                return
            if len(seen.looks) == _MOST_LOOKS:
                seen.looks.clear()
            seen.looks[look] = [self._sprites.placed(piece, frame) for piece, frame in pieces]
        screen.fblits([(surface, (x - left, y - top)) for surface, x, y in seen.looks[look]])

    def _lacks(self, sheet: _Sheet, row: int, column: int) -> bool:
        return (sheet.key, column, row) not in self._chunks

    def _render(self, sheet: _Sheet, column: int, row: int) -> _Chunk:
        surface = pygame.Surface((CHUNK, CHUNK), pygame.SRCALPHA)
        animated: list[Piece] = []
        for source in sheet.sources:
            source.paint(surface, column * CHUNK, row * CHUNK, animated)
        chunk = _Chunk(quick_passes(surface, sheet.blend), animated)
        return self._chunks.put((sheet.key, column, row), chunk, CHUNK * CHUNK * len(chunk.passes) + 32 * len(animated))


def _places_in(span: _Span) -> Iterable[tuple[int, int]]:
    """Each row and column."""
    return product(range(span[1], span[3] + 1), range(span[0], span[2] + 1))


def _grids_of(sheets: list[_Sheet]) -> list[GridSource]:
    return [source for sheet in sheets for source in sheet.sources if isinstance(source, GridSource)]


def _sheet_for(layer: Layer, sheets: list[_Sheet]) -> _Sheet:
    last = sheets[-1] if sheets else None
    if not last or last.is_last or last.parallax != layer.parallax or layer.blend != "normal" or last.blend != "normal":
        sheets.append(_Sheet(layer.parallax, layer.blend))
    return sheets[-1]

"""Draws scenery from chunks that are rendered once, just ahead of the camera."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame

from platformer.app.scenery.cache import PixelCache
from platformer.app.scenery.plain import MARGIN, plain_blit
from platformer.app.scenery.sources import (
    GridSource,
    LabelSource,
    RepeatSource,
    ShapeSource,
    Source,
    StampSource,
    piece_of,
)
from platformer.app.scenery.sprites import Piece, Sprites, frame_at
from platformer.collision.mover import Mover
from platformer.collision.units import Point, Rect
from platformer.level.level import Level
from platformer.level.scenery import FLIP_X, Frame, Layer, Sprite

CHUNK = 128
"""px. Small enough to render within a frame, big enough that a screen takes about twenty blits."""
CHUNK_PIXELS = 16_000_000
"""The cache's bound: 64 MB, or a thousand chunks."""
KEY = (255, 0, 254)
"""Stands for clear in a chunk with no half-clear pixels, which SDL then blits as runs, several times as fast."""
BLENDS = {
    "add": (pygame.BLEND_RGB_ADD, (0, 0, 0)),
    "lighten": (pygame.BLEND_RGB_MAX, (0, 0, 0)),
    "screen": (pygame.BLEND_RGB_ADD, (0, 0, 0)),
    "multiply": (pygame.BLEND_RGB_MULT, (255, 255, 255)),
    "darken": (pygame.BLEND_RGB_MIN, (255, 255, 255)),
}
"""Each mode's flag, and the colour that changes nothing under it."""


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

    columns: range
    rows: range
    passes: list[tuple[pygame.Surface, int, int, int]]
    """Each with its blend flags and its place in the level."""
    animated: list[Piece]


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
    prepared: tuple[range, range] | None = None
    """The view for which every chunk round it is rendered."""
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
        origin_x, origin_y = self._level.scenery.parallax_origin
        # A crowded screen gets through more of the chunks ahead, as it has more to get through.
        spare = 1 + len(sheets) // 4
        for sheet in sheets:
            left = camera_x - math.floor((1 - sheet.parallax[0]) * (camera_x + width / 2 - origin_x) + 0.5)
            top = camera_y - math.floor((1 - sheet.parallax[1]) * (camera_y + height / 2 - origin_y) + 0.5)
            columns = range(left // CHUNK, (left + width - 1) // CHUNK + 1)
            rows = range(top // CHUNK, (top + height - 1) // CHUNK + 1)
            if sheet.seen is None or sheet.seen[:2] != (columns, rows):
                sheet.seen = self._gather(sheet, columns, rows)
            for surface, flags, x, y in sheet.seen.passes:
                screen.blit(surface, (x - left, y - top), None, flags)
            if sheet.is_last:
                self._draw_moving(sheet, sheet.seen.animated, screen, left, top, tick)
            if sheet.prepared != (columns, rows):
                spare -= self._prepare(sheet, columns, rows, spare)

    def _gather(self, sheet: _Sheet, columns: range, rows: range) -> _Seen:
        passes, animated = [], []
        for row in rows:
            for column in columns:
                chunk = self._chunks.get((sheet.key, column, row)) or self._render(sheet, column, row)
                passes += [(surface, flags, column * CHUNK, row * CHUNK) for surface, flags in chunk.passes]
                animated += chunk.animated
        # A piece that lies across chunks is listed by each.
        return _Seen(columns, rows, passes, list({(id(p.sprite), p.x, p.y): p for p in animated}.values()))

    def _draw_moving(
        self, sheet: _Sheet, animated: list[Piece], screen: pygame.Surface, left: int, top: int, tick: int
    ) -> None:
        pieces = list(animated)
        for piece, mover in sheet.riders:
            dx, dy = mover.offset(tick)
            pieces.append(piece._replace(x=piece.x + dx, y=piece.y + dy))
        now = {
            id(frames): frame_at(frames, tick)
            for frames in {id(p.sprite.frames): p.sprite.frames for p in pieces}.values()
        }
        for piece in pieces:
            self._sprites.draw(screen, piece, now[id(piece.sprite.frames)], left, top)

    def _prepare(self, sheet: _Sheet, columns: range, rows: range, most: int) -> int:
        """Render up to `most` of the chunks round the view, so that scrolling never needs many at once."""
        rendered = 0
        for row in range(rows.start - 1, rows.stop + 1):
            for column in range(columns.start - 1, columns.stop + 1):
                if self._chunks.get((sheet.key, column, row)) is None:
                    if rendered == most:
                        return rendered
                    self._render(sheet, column, row)
                    rendered += 1
        sheet.prepared = columns, rows
        return rendered

    def _render(self, sheet: _Sheet, column: int, row: int) -> _Chunk:
        surface = pygame.Surface((CHUNK, CHUNK), pygame.SRCALPHA)
        animated: list[Piece] = []
        for source in sheet.sources:
            source.paint(surface, column * CHUNK, row * CHUNK, animated)
        chunk = _Chunk(_quick_to_blit(surface, sheet.blend), animated)
        return self._chunks.put((sheet.key, column, row), chunk, CHUNK * CHUNK * len(chunk.passes) + 32 * len(animated))


def _grids_of(sheets: list[_Sheet]) -> list[GridSource]:
    return [source for sheet in sheets for source in sheet.sources if isinstance(source, GridSource)]


def _sheet_for(layer: Layer, sheets: list[_Sheet]) -> _Sheet:
    last = sheets[-1] if sheets else None
    if not last or last.is_last or last.parallax != layer.parallax or layer.blend != "normal" or last.blend != "normal":
        sheets.append(_Sheet(layer.parallax, layer.blend))
    return sheets[-1]


def _quick_to_blit(surface: pygame.Surface, blend: str) -> list[tuple[pygame.Surface, int]]:
    alphas = pygame.image.tobytes(surface, "RGBA")[3::4]
    clear, opaque = alphas.count(0), alphas.count(255)
    if clear == len(alphas):
        return []
    if blend not in BLENDS and clear + opaque < len(alphas):
        return [(surface, 0)]
    flat = pygame.Surface(surface.get_size())
    flags, neutral = BLENDS.get(blend, (0, KEY))
    flat.fill(neutral)
    flat.blit(surface, (0, 0))
    if clear and not flags:
        flat.set_colorkey(KEY, pygame.RLEACCEL)
    # SDL has no screen mode, but screen(a, b) = a * (1 - b) + b.
    shade = [(pygame.transform.invert(flat), pygame.BLEND_RGB_MULT)] if blend == "screen" else []
    return [*shade, (flat, flags)]

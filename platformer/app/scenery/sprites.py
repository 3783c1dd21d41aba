"""Turns a frame of a map's image into a surface: cut out, flipped, stretched, tinted and turned."""

import math
import tempfile
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import pygame

from platformer.app.scenery.cache import PixelCache
from platformer.app.scenery.quick import quick_tile
from platformer.files import write_file
from platformer.level.scenery import FLIP_DIAGONAL, FLIP_X, FLIP_Y, MISSING, WHITE, Colour, Frame, Image, Sprite

SPRITE_PIXELS = 24_000_000
"""Room for the largest rotated sprite, and for the rest of a screen."""
LARGEST_WHOLE = 1_000_000
"""px². A sprite stretched beyond this is drawn a part at a time."""
LONGEST_WHOLE = 16_384
"""px. So is a longer one, as SDL refuses to scale to some lengths."""
LARGEST_COPIED = 128 * 128
"""px². For a larger frame the image is converted once, so that falling out of the cache costs no second copy."""
_MILLISECONDS = attrgetter("milliseconds")
PLACEHOLDER_FILL, PLACEHOLDER_LINE = (222, 115, 132, 70), (222, 115, 132, 255)


class Piece(NamedTuple):
    """A sprite as it is to be drawn, with its pivot in its layer."""

    sprite: Sprite
    x: float
    y: float
    tint: Colour = WHITE
    rotation: float = 0.0

    def area(self) -> tuple[int, int, int, int]:
        """Left, top, width and height of the pixels that it covers."""
        _, _, x, y, width, height = self.sprite
        if self.rotation:
            middle = pygame.Vector2(x + width / 2, y + height / 2).rotate(self.rotation)
            turn = pygame.Vector2(1, 0).rotate(self.rotation)
            cos, sin = abs(turn.x), abs(turn.y)
            width, height = abs(width) * cos + abs(height) * sin, abs(width) * sin + abs(height) * cos
            x, y = middle.x - width / 2, middle.y - height / 2
        # Sizes round up, so that neighbours overlap rather than leave a gap.
        left, top = self.x + x + min(width, 0), self.y + y + min(height, 0)
        return math.floor(left + 0.5), math.floor(top + 0.5), _whole(width), _whole(height)


def _whole(length: float) -> int:
    return max(math.ceil(abs(length) - 1e-3), 1)


def frame_at(frames: tuple[Frame, ...], tick: int) -> Frame:
    clock = tick * 1000 // 60 % (sum(map(_MILLISECONDS, frames)) or 1)
    for frame in frames:
        clock -= frame.milliseconds
        if clock < 0:
            return frame
    return frames[0]


class Sprites:
    def __init__(self, images: tuple[Image, ...]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            self._images = [_decoded(image, Path(folder, "image")) for image in images]
        self._transparent = [image.transparent for image in images]
        self._converted: set[int] = set()
        self._cache: PixelCache[pygame.Surface] = PixelCache(SPRITE_PIXELS)

    def draw(self, target: pygame.Surface, piece: Piece, frame: Frame, left: int, top: int) -> None:
        """`left`, `top` is the place in the layer of the target's top left."""
        x, y, width, height = piece.area()
        x, y = x - left, y - top
        if x >= target.get_width() or y >= target.get_height() or x + width <= 0 or y + height <= 0:
            return
        if not piece.rotation and _is_huge(piece.sprite, frame):
            unstretched = (frame.height, frame.width) if piece.sprite.flips & FLIP_DIAGONAL else frame[3:5]
            _draw_part(target, self._sized(frame, piece.sprite.flips, unstretched, piece.tint, 0), x, y, width, height)
        else:
            surface, x, y = self.placed(piece, frame)
            target.blit(surface, (x - left, y - top))

    def placed(self, piece: Piece, frame: Frame) -> tuple[pygame.Surface, int, int]:
        """The picture of a piece that is not huge, and its top left in the layer."""
        (x, y, width, height), surface = piece.area(), self.surface(piece, frame)
        return surface, x + (width - surface.width) // 2, y + (height - surface.height) // 2

    def surface(self, piece: Piece, frame: Frame) -> pygame.Surface:
        _, flips, _, _, width, height = piece.sprite
        return self._sized(frame, flips, (_whole(width), _whole(height)), piece.tint, piece.rotation)

    def _sized(self, frame: Frame, flips: int, size: tuple[int, int], tint: Colour, rotation: float) -> pygame.Surface:
        key = frame[:5], flips, size, tint, rotation
        surface = self._cache.get(key)
        if surface is None:
            cut = self._cut(frame)
            surface = _stretched(_flipped(cut, flips), size) if cut else _placeholder(size)
            if tint != WHITE:
                surface = surface.copy()
                surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            if rotation:
                surface = pygame.transform.rotate(surface, -rotation)
            if surface.width * surface.height <= LARGEST_COPIED:
                surface = quick_tile(surface)
            self._cache.put(key, surface, surface.get_width() * surface.get_height())
        return surface

    def _cut(self, frame: Frame) -> pygame.Surface | None:
        """In one pixel format. Converting a whole tileset at once would take a browser longer than a frame."""
        image = None if frame.image == MISSING else self._images[frame.image]
        area = image and image.get_rect().clip(frame[1:5])
        if not image or not area:
            return None
        transparent = self._transparent[frame.image]
        if frame.image not in self._converted:
            if area.width * area.height <= LARGEST_COPIED:
                return _converted(image, area, transparent)
            image = self._images[frame.image] = _converted(image, image.get_rect(), transparent)
            self._converted.add(frame.image)
        return image.subsurface(area)


def _converted(image: pygame.Surface, area: pygame.Rect, transparent: str) -> pygame.Surface:
    surface = pygame.Surface(area.size, pygame.SRCALPHA)
    surface.blit(image, (0, 0), area)
    if transparent:
        with pygame.PixelArray(surface) as pixels:
            pixels.replace(pygame.Color(transparent), (0, 0, 0, 0))
    return surface


def _is_huge(sprite: Sprite, frame: Frame) -> bool:
    width, height = _whole(sprite.width), _whole(sprite.height)
    grown = frame.image == MISSING or width * height > frame.width * frame.height
    return (grown and width * height > LARGEST_WHOLE) or max(width, height) > LONGEST_WHOLE


def _decoded(image: Image, scratch: Path) -> pygame.Surface | None:
    write_file(scratch, image.data)  # In the browser, pygame loads only from a path.
    try:
        return pygame.image.load(str(scratch))
    except pygame.error:
        return None


def _flipped(surface: pygame.Surface, flips: int) -> pygame.Surface:
    across, down = bool(flips & FLIP_X), bool(flips & FLIP_Y)
    if flips & FLIP_DIAGONAL:
        surface, down = pygame.transform.rotate(surface, 90), not down
    return pygame.transform.flip(surface, across, down) if across or down else surface


def _stretched(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Averaged when it shrinks, crisp when it grows."""
    if size == surface.get_size():
        return surface
    smaller = min(size[0], surface.get_width()), min(size[1], surface.get_height())
    if smaller != surface.get_size():
        surface = pygame.transform.smoothscale(surface, smaller)
        # Averaging rounds down, which would leave opaque pixels slightly clear.
        nearly_opaque = pygame.mask.from_surface(surface, 247)
        opaque = nearly_opaque.to_surface(setcolor=(0, 0, 0, 255), unsetcolor=(0, 0, 0, 0))
        surface.blit(opaque, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return surface if size == smaller else pygame.transform.scale(surface, size)


def _placeholder(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface((min(size[0], 1024), min(size[1], 1024)), pygame.SRCALPHA)
    rect = surface.fill(PLACEHOLDER_FILL)
    pygame.draw.rect(surface, PLACEHOLDER_LINE, rect, 1)
    pygame.draw.line(surface, PLACEHOLDER_LINE, (0, rect.height - 1), (rect.width - 1, 0))
    return surface


def _draw_part(target: pygame.Surface, source: pygame.Surface, x: int, y: int, width: int, height: int) -> None:
    """Stretch only the source's pixels that land on the target."""
    left, columns, to_x, to_width = _part(x, width, source.get_width(), target.get_width())
    top, rows, to_y, to_height = _part(y, height, source.get_height(), target.get_height())
    part = source.subsurface(left, top, columns, rows)
    target.blit(pygame.transform.scale(part, (to_width, to_height)), (to_x, to_y))


def _part(start: int, length: int, source_length: int, target_length: int) -> tuple[int, int, int, int]:
    """Along one axis: the first source pixel and their count, then where they land and over how much."""
    first = max(-start, 0) * source_length // length
    end = min(-(-(target_length - start) * source_length // length), source_length)
    low = max(start + first * length // source_length, -target_length)
    high = min(start - (-end * length // source_length), 2 * target_length)
    return first, end - first, low, high - low

"""In a large picture, the interface is painted small and enlarged. A TTF's letters are added at full size."""

from collections.abc import Callable
from typing import Any

import pygame

from platformer.app import theme


class Layer(pygame.Surface):
    """A see-through surface that remembers lines of text, to draw them after it has been enlarged."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__((width, height))
        self.set_colorkey(theme.CLEAR)
        self.lines: list[tuple[pygame.Surface, pygame.Vector2, pygame.Rect]] = []
        """Each at full size, with its top left and its clip in this layer's px."""

    def blit(self, source: pygame.Surface, dest: Any = (0, 0), *more: Any, **named: Any) -> pygame.Rect:
        corner = dest[0], dest[1]
        if isinstance(source, Layer):
            self.lines += [(line, at + corner, clip.move(corner)) for line, at, clip in source.lines]
        return super().blit(source, dest, *more, **named)


def paint_interface(picture: pygame.Surface, paint: Callable[[pygame.Surface], object]) -> None:
    """Give `paint` a surface for text and menus. In a small picture that is the picture itself."""
    scale = theme.scale_for(picture.size)
    if scale == 1:
        paint(picture)
        return
    layer = Layer(*(-(-length // scale) for length in picture.size))
    paint(layer)
    if used := layer.get_bounding_rect():
        picture.blit(pygame.transform.scale_by(layer.subsurface(used), scale), (used.x * scale, used.y * scale))
    whole = picture.get_clip()
    for line, at, clip in layer.lines:
        picture.set_clip(whole.clip([side * scale for side in clip]))
        picture.blit(line, at * scale)
    picture.set_clip(whole)

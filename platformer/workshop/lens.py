"""Draws a scene at the camera's zoom."""

from math import ceil, dist

import pygame

from platformer.app import theme
from platformer.workshop.camera import Camera
from platformer.workshop.scene import PLAIN_SKY, Scene

_PANES_A_FRAME = 2


class Lens:
    """Zoomed out, the level is shown in panes: each a screenful, drawn once and shrunk."""

    def __init__(self, scene: Scene, size: tuple[int, int]) -> None:
        self._scene, self._scratch = scene, pygame.Surface(size)
        self._panes: dict[tuple[int, int], pygame.Surface] = {}
        self._fresh: set[tuple[int, int]] = set()
        self._zoom = 0.0

    def forget(self, changed: pygame.Rect) -> None:
        self._fresh = {corner for corner in self._fresh if not changed.colliderect(corner, self._scratch.size)}

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        (left, top), zoom = camera.corner, camera.zoom
        if zoom == 1:
            self._scene.draw(surface, left, top)
        elif zoom > 1:
            # The lower middle of the picture, where the backdrop has its horizon.
            part = pygame.Rect(0, 0, surface.width / zoom, surface.height / zoom)
            part.center = surface.width // 2, surface.height * 5 // 8
            self._scene.draw(self._scratch, left - part.x, top - part.y)
            surface.blit(pygame.transform.scale(self._scratch.subsurface(part), surface.size))
        else:
            self._draw_panes(surface, camera)
        level = pygame.Rect(-left * zoom, -top * zoom, camera.level.width * zoom, camera.level.height * zoom)
        shown, (width, height) = level.clip(surface.get_rect()), surface.size
        for outside in ((0, 0, width, shown.top), (0, shown.bottom, width, height)):
            surface.fill(theme.INK, outside)
        for outside in ((0, 0, shown.left, height), (shown.right, 0, width, height)):
            surface.fill(theme.INK, outside)
        pygame.draw.rect(surface, theme.RAISED, level.inflate(2, 2), 1)

    def _draw_panes(self, surface: pygame.Surface, camera: Camera) -> None:
        (left, top), zoom, (width, height) = camera.corner, camera.zoom, surface.size
        if zoom != self._zoom:
            self._zoom, self._panes, self._fresh = zoom, {}, set()
        seen = camera.level.clip(left, top, width / zoom, height / zoom)
        columns = range(seen.left // width * width, seen.right, width)
        corners = [(x, y) for y in range(seen.top // height * height, seen.bottom, height) for x in columns]
        stale = sorted({*corners} - self._fresh, key=lambda corner: dist(corner, seen.center))
        for corner in stale[:_PANES_A_FRAME]:
            self._scene.draw(self._scratch, *corner, PLAIN_SKY)
            self._panes[corner] = pygame.transform.smoothscale(self._scratch, (ceil(width * zoom), ceil(height * zoom)))
            self._fresh.add(corner)
        surface.fill(PLAIN_SKY)
        for x, y in filter(self._panes.__contains__, corners):
            surface.blit(self._panes[x, y], (int(x * zoom) - int(left * zoom), int(y * zoom) - int(top * zoom)))

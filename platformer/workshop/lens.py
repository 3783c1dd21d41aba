"""Draws a scene at the camera's zoom."""

from math import ceil, dist

import pygame

from platformer.app import theme
from platformer.app.art import sealed
from platformer.workshop.camera import Camera
from platformer.workshop.scene import Scene

_PANES_A_FRAME = 2
_SKY_BANDS = 14
_NEARLY = (5, 5, 5, 255)
"""Shrinking rounds a flat colour by less than this."""


class Lens:
    """Zoomed out, the level is shown in panes: each a screenful, drawn once and shrunk."""

    def __init__(self, scene: Scene, size: tuple[int, int]) -> None:
        self._scene, self._scratch = scene, pygame.Surface(size)
        self._panes: dict[tuple[int, int], pygame.Surface] = {}
        self._fresh: set[tuple[int, int]] = set()
        self._look: object = None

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

    def _take_sky(self, camera: Camera) -> None:
        """A backdrop is too large for a small level to stand before, so only its colours are kept."""
        width, height = self._scratch.size
        self._scene.draw(self._scratch, -4 * width, camera.level.bottom - height)
        bands, rows = pygame.Surface((1, _SKY_BANDS)), height // 2 // _SKY_BANDS
        for band in range(_SKY_BANDS):
            bands.set_at((0, band), pygame.transform.average_color(self._scratch, (0, band * rows, width, rows)))
        self._sky = pygame.transform.scale(pygame.transform.smoothscale(bands, (1, height // 6)), (width, height))
        self._key = "#{:02x}{:02x}{:02x}".format(*pygame.transform.average_color(bands))

    def _draw_panes(self, surface: pygame.Surface, camera: Camera) -> None:
        (left, top), zoom, (width, height) = camera.corner, camera.zoom, surface.size
        if self._look != (look := (zoom, self._scene.plan.kit)):
            self._look, self._panes, self._fresh = look, {}, set()
            self._take_sky(camera)
        seen = camera.level.clip(left, top, width / zoom, height / zoom)
        columns = range(seen.left // width * width, seen.right, width)
        corners = [(x, y) for y in range(seen.top // height * height, seen.bottom, height) for x in columns]
        stale = sorted({*corners} - self._fresh, key=lambda corner: dist(corner, seen.center))
        for corner in stale[:_PANES_A_FRAME]:
            self._scene.draw(self._scratch, *corner, self._key)
            pane = pygame.transform.smoothscale(self._scratch, (ceil(width * zoom), ceil(height * zoom)))
            pygame.mask.from_threshold(pane, self._key, _NEARLY).to_surface(pane, setcolor=theme.CLEAR, unsetcolor=None)
            self._panes[corner] = sealed(pane)
            self._fresh.add(corner)
        surface.blit(self._sky)
        for x, y in filter(self._panes.__contains__, corners):
            surface.blit(self._panes[x, y], (int(x * zoom) - int(left * zoom), int(y * zoom) - int(top * zoom)))

"""Which part of the level is in sight, and how large."""

from collections.abc import Sequence

import pygame

from platformer.draft.forms import TILE, Cell

Place = tuple[float, float]

_ZOOMS = (2.0, 1.0, 0.5, 0.25)


class Camera:
    """A `place` is in the level's px, and a `point` in the interface's."""

    def __init__(self, size: tuple[int, int], scale: int) -> None:
        self._size, self._scale = size, scale
        self.x = self.y = 0.0
        self.zoom = 1.0
        self.level = pygame.Rect(0, 0, *size)
        self.clear = pygame.Rect(0, 0, size[0] // scale, size[1] // scale)
        """The part of the interface that no toolbar covers. All of the level can be brought into it."""

    @property
    def corner(self) -> tuple[int, int]:
        return round(self.x), round(self.y)

    @property
    def grain(self) -> float:
        """The level's px in one of the interface's."""
        return self._scale / self.zoom

    @property
    def zooms(self) -> list[float]:
        """From the closest to the one that shows the whole level."""
        whole = min(self.clear.width / self.level.width, self.clear.height / self.level.height) * self._scale
        whole = min(whole * 0.97, 0.75)
        return [*(zoom for zoom in _ZOOMS if zoom > whole * 1.3), whole]

    def place_at(self, point: Sequence[float]) -> Place:
        return self.corner[0] + point[0] * self.grain, self.corner[1] + point[1] * self.grain

    def point_of(self, place: Place) -> tuple[int, int]:
        return round((place[0] - self.corner[0]) / self.grain), round((place[1] - self.corner[1]) / self.grain)

    def rect_of(self, box: pygame.Rect) -> pygame.Rect:
        (left, top), (right, bottom) = self.point_of(box.topleft), self.point_of(box.bottomright)
        return pygame.Rect(left, top, right - left, bottom - top)

    def cell_of(self, place: Place) -> Cell:
        """The nearest one in the level."""
        x, y = min(max(place[0], 0), self.level.width - 1), min(max(place[1], 0), self.level.height - 1)
        return int(x // TILE), int(y // TILE)

    def pan(self, across: float, down: float) -> None:
        """By px of the interface."""
        clear, grain = self.clear, self.grain
        self.x = _confined(self.x + across * grain, -clear.left * grain, self.level.width - clear.right * grain)
        self.y = _confined(self.y + down * grain, -clear.top * grain, self.level.height - clear.bottom * grain)

    def put(self, place: Place, point: Place) -> None:
        self.x, self.y = place[0] - point[0] * self.grain, place[1] - point[1] * self.grain
        self.pan(0, 0)

    def reveal(self, place: Place) -> None:
        (x, y), room = self.point_of(place), self.clear.inflate(-self.clear.width // 4, -self.clear.height // 4)
        self.pan(min(x - room.left, 0) + max(x - room.right, 0), min(y - room.top, 0) + max(y - room.bottom, 0))

    def zoom_by(self, steps: int, point: Place) -> None:
        """Out, for a positive number. What is at the point stays there."""
        zooms, place = self.zooms, self.place_at(point)
        index = min(range(len(zooms)), key=lambda index: abs(zooms[index] - self.zoom))
        self.zoom = zooms[min(max(index + steps, 0), len(zooms) - 1)]
        self.put(place, point)


def _confined(value: float, low: float, high: float) -> float:
    """A level that is smaller than the view stays in its middle."""
    return min(max(value, low), high) if low <= high else (low + high) / 2


def middle_of(cell: Cell) -> Place:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE

"""A loose solid box: one that can appear, move and go during play."""

from dataclasses import dataclass, field
from typing import Any

from platformer.collision.blocker import Blocker
from platformer.collision.edges import BOTTOM, LEFT, RIGHT, TOP, Edge
from platformer.collision.units import Point

_MAX_SIZES = 16
"""Sizes of body for which a box keeps its blockers."""


@dataclass(slots=True, eq=False)
class Box:
    """Never changed once made, so worlds share it. A box that has moved is a new `Box` under the same key."""

    key: int
    left: float
    top: float
    width: float
    height: float
    vx: float = 0.0
    vy: float = 0.0
    """px/s, which a jump from it keeps."""
    tag: Any = None
    home: Point | None = None
    """A crate's first top left. Only a crate has one."""
    fall: float = 0.0
    """A crate's own downward px/s."""
    _grown: dict[Point, list[Blocker]] = field(default_factory=dict, init=False, repr=False)

    @property
    def rect(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, as pygame takes them."""
        return self.left, self.top, self.width, self.height

    @property
    def state(self) -> tuple[float, ...]:
        numbers = (*self.rect, self.vx, self.vy, self.fall)
        return self.key, *(number + 0.0 for number in numbers)  # Adding 0 makes -0 into 0.

    def at(self, left: float, top: float, fall: float) -> "Box":
        return Box(self.key, left, top, self.width, self.height, self.vx, self.vy, self.tag, self.home, fall)

    def velocity(self, tick: int) -> Point:
        return self.vx, self.vy

    def offset(self, tick: float) -> Point:
        """Unlike a mover, it is where it says at any tick."""
        return 0.0, 0.0

    def meets(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether it overlaps the rectangle with these sides."""
        return (
            self.left < right and left < self.left + self.width and self.top < bottom and top < self.top + self.height
        )

    def edges(self) -> list[Edge]:
        left, top, right, bottom = self.left, self.top, self.left + self.width, self.top + self.height
        return [
            Edge(left, top, right, top, 0.0, -1.0, TOP, False, False),
            Edge(right, top, right, bottom, 1.0, 0.0, RIGHT, False, False),
            Edge(right, bottom, left, bottom, 0.0, 1.0, BOTTOM, False, False),
            Edge(left, bottom, left, top, -1.0, 0.0, LEFT, False, False),
        ]

    def blockers(self, width: float, height: float) -> list[Blocker]:
        """Its sides, as a body of this size meets them."""
        blockers = self._grown.get((width, height))
        if blockers is None:
            if len(self._grown) >= _MAX_SIZES:
                self._grown.clear()
            blockers = self._grown[width, height] = [Blocker(edge, width, height, mover=self) for edge in self.edges()]
        return blockers

"""An edge grown by a body's size, so that the body can be swept as a point: the middle of its feet."""

from typing import Protocol

from platformer.collision.edges import Edge
from platformer.collision.shape import Shape
from platformer.collision.units import ROUNDING, SKIN, Point

PERMANENT = -1
"""The `switch` of an edge that belongs to no switched solid."""
_STEEP = 0.7
"""The upward part of the normal of a slope that is just over 45°."""


class Moving(Protocol):
    """A mover or a loose box."""

    def offset(self, tick: float) -> Point: ...
    def velocity(self, tick: int) -> Point: ...


class Blocker:
    """The feet positions at which the body overlaps the edge: a rectangle, cut to a hexagon if the edge is slanted."""

    __slots__ = (
        "back",
        "bottom",
        "edge",
        "front",
        "gradient",
        "half_width",
        "left",
        "mover",
        "nx",
        "ny",
        "right",
        "slanted",
        "switch",
        "top",
    )

    def __init__(
        self,
        edge: Edge,
        width: float,
        height: float,
        dx: float = 0.0,
        dy: float = 0.0,
        mover: Moving | None = None,
        switch: int = PERMANENT,
    ) -> None:
        self.edge, self.mover, self.switch = edge, mover, switch
        self.half_width = half_width = width / 2
        left, top, right, bottom = edge.bounds
        self.left, self.right = left + dx - half_width, right + dx + half_width
        self.top, self.bottom = top + dy, bottom + dy + height
        self.nx = nx = edge.nx
        self.ny = ny = edge.ny
        self.slanted = nx != 0 and ny != 0
        self.gradient = -nx / ny if self.slanted else 0.0
        centre = nx * (edge.ax + dx) + ny * (edge.ay + dy + height / 2)
        thickness = abs(nx) * half_width + abs(ny) * height / 2
        self.front, self.back = centre + thickness, centre - thickness

    @property
    def is_steep_stairs(self) -> bool:
        return self.edge.stairs and self.ny > -_STEEP

    def floor_at(self, x: float) -> float:
        """Where the feet rest. On a slope the box stands on its corner, then flat on the slope's upper end."""
        if not self.slanted:
            return self.top
        y = (self.front - self.nx * x) / self.ny
        return y if y > self.top else self.top

    def stretch_ahead(self, x: float, direction: int) -> tuple[float, float, bool]:
        """The floor's dy/dx from `x` on, how far it stays so, and whether the floor ends there."""
        end = self.right - x if direction > 0 else x - self.left
        if not self.slanted:
            return 0.0, end, True
        knee = self.right - 2 * self.half_width if self.nx < 0 else self.left + 2 * self.half_width
        to_knee = (knee - x) * direction
        uphill = self.nx * direction < 0
        if to_knee > SKIN / 16:
            return self.gradient if uphill else 0.0, to_knee, False
        return 0.0 if uphill else self.gradient, end, True

    def wall_span(self, height: float) -> tuple[float, float]:
        """The least and greatest y of the feet against its upright face. On a slant that is one end of the edge."""
        if not self.slanted:
            return self.top, self.bottom
        return (self.bottom - height, self.bottom) if self.ny < 0 else (self.top, self.top + height)

    def shape_at(self, x: float, y: float) -> Shape | None:
        """The shape that it stands for nearest to a point, unless that is plain."""
        if self.edge.patches is None:
            return None
        left, top, _, _ = self.edge.bounds
        return self.edge.shape_at(x - (self.left + self.half_width - left), y - (self.top - top))

    def is_under(self, x: float, slack: float = ROUNDING) -> bool:
        """Whether the edge itself lies under the middle of feet at `x`. Its very end counts."""
        return self.left + self.half_width - slack <= x <= self.right - self.half_width + slack

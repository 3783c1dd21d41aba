"""Moving platforms. A mover's place is a function of the tick, so it has no state to copy."""

import math
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise

from platformer.collision.shape import BLOCKING_KINDS, Shape, checked_points
from platformer.collision.units import TICKS_PER_SECOND, Point, Rect
from platformer.errors import InputError, require_flag, require_number

_KINDS = (*BLOCKING_KINDS, "hazard")
_SWEPT_PIECE = 16
_MAX_SWEPT_PIECES = 64


@dataclass(frozen=True, slots=True)
class Mover:
    """A shape on a path, at constant speed. A `one_way` shape lets bodies through from below; a `hazard` is a saw."""

    shape: Shape
    """Where it is at the path's first point."""
    path: tuple[Point, ...]
    """Only the points' places relative to the first one matter."""
    speed: float
    """px/s."""
    wait: float = 0.0
    """Seconds at rest on reaching each end; a loop rests once a lap, at its first point."""
    loop: bool = False
    """Go round, rather than there and back."""
    return_speed: float = 0.0
    """px/s on the way back; 0 means `speed`."""
    phase: float = 0.0
    """The share of its cycle, 0 to 1, that is behind it at tick 0."""
    period: float = field(init=False, compare=False)
    """Ticks in one cycle."""
    _starts: tuple[float, ...] = field(init=False, compare=False, repr=False)
    _legs: tuple[tuple[float, float, float, float], ...] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.shape, Shape) or self.shape.kind not in _KINDS:
            raise InputError(f"shape must be a Shape of kind {', '.join(_KINDS)}")
        require_number("speed", self.speed, 0.001, 100_000)
        require_number("wait", self.wait, 0, 3600)
        require_number("phase", self.phase, 0, 1)
        require_flag("loop", self.loop)
        if self.return_speed != 0:
            require_number("return_speed", self.return_speed, 0.001, 100_000)
        path = checked_points("path", self.path)
        if len(path) < 2:
            raise InputError("path must hold two different points at least")
        object.__setattr__(self, "path", tuple((x - path[0][0], y - path[0][1]) for x, y in path))
        self._schedule()

    def _schedule(self) -> None:
        if self.loop:
            journeys = [((*self.path, self.path[0]), self.speed)]
        else:
            journeys = [(self.path, self.speed), (self.path[::-1], self.return_speed or self.speed)]
        starts, legs, clock = [], [], 0.0
        for points, speed in journeys:
            for (ax, ay), (bx, by) in pairwise(points):
                dx, dy = bx - ax, by - ay
                if ticks := math.sqrt(dx * dx + dy * dy) * TICKS_PER_SECOND / speed:
                    starts.append(clock)
                    legs.append((ax, ay, dx / ticks, dy / ticks))
                    clock += ticks
            if self.wait:
                starts.append(clock)
                legs.append((*points[-1], 0.0, 0.0))
                clock += self.wait * TICKS_PER_SECOND
        object.__setattr__(self, "period", clock)
        object.__setattr__(self, "_starts", tuple(starts))
        object.__setattr__(self, "_legs", tuple(legs))

    def offset(self, tick: float) -> Point:
        """How far the shape has been moved at `tick`."""
        period = self.period
        clock = (tick + self.phase * period) % period
        index = bisect_right(self._starts, clock) - 1
        x, y, step_x, step_y = self._legs[index]
        clock -= self._starts[index]
        return x + step_x * clock, y + step_y * clock

    def velocity(self, tick: int) -> Point:
        """px/s over the tick that ends at `tick`."""
        (old_x, old_y), (x, y) = self.offset(tick - 1), self.offset(tick)
        return (x - old_x) * TICKS_PER_SECOND, (y - old_y) * TICKS_PER_SECOND

    def position(self, tick: float) -> Point:
        """The top left of the shape at `tick`."""
        left, top, _, _ = self.shape.bounds
        dx, dy = self.offset(tick)
        return left + dx, top + dy

    def swept_rects(self) -> list[Rect]:
        """Rectangles that together cover every place where the shape ever is."""
        left, top, right, bottom = self.shape.bounds
        points = (*self.path, self.path[0]) if self.loop else self.path
        stops = [points[0]]
        for (ax, ay), (bx, by) in pairwise(points):
            # A diagonal is cut short, or its one rectangle would claim much that the shape never comes near.
            count = min(int(min(abs(bx - ax), abs(by - ay)) // _SWEPT_PIECE) + 1, _MAX_SWEPT_PIECES)
            stops += [(ax + (bx - ax) * step / count, ay + (by - ay) * step / count) for step in range(1, count + 1)]
        return [
            (left + min(ax, bx), top + min(ay, by), right + max(ax, bx), bottom + max(ay, by))
            for (ax, ay), (bx, by) in pairwise(stops)
        ]

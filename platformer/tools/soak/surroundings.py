"""What lay near a body in one tick, as plain geometry."""

import math

from platformer.collision.box import Box
from platformer.collision.shape import BLOCKING_KINDS, Shape
from platformer.collision.units import TICK, Point, Rect
from platformer.collision.world import World
from platformer.tools.soak.geometry import TOLERANCE, Convex, Outline, apart, shifted

_FIRM_KINDS = (*BLOCKING_KINDS, "ladder")
_PATCH = 32.0
"""px. Shapes are looked up by patches of this size."""


def bounds_of(crate: Box) -> Rect:
    return crate.left, crate.top, crate.left + crate.width, crate.top + crate.height


class Near:
    """A shape, and the body's box before and after the tick as that shape sees them."""

    def __init__(self, outline: Outline, before: Rect, after: Rect, known_way: bool) -> None:
        self.outline, self.before, self.after = outline, before, after
        self.known_way = known_way
        """Whether each piece of the body's way past it is known. That is so for the hero and a still shape."""
        self.moved = 0.0
        """How far a mover or a crate went."""
        self.is_crate = False


class _Step:
    """Where a mover or a crate was, and is."""

    def __init__(self, outline: Outline, was: Point, now: Point, crate: Box | None) -> None:
        self.outline, self.was, self.now, self.crate = outline, was, now, crate
        self.moved = math.hypot(now[0] - was[0], now[1] - was[1])
        self.bounds = shifted(outline.bounds, now[0], now[1])


class Surroundings:
    def __init__(self, world: World) -> None:
        self._still = [(shape.bounds, shape) for shape in world.shapes if shape.kind in _FIRM_KINDS]
        self._outlines: dict[int, Outline] = {}
        self._patches: dict[Rect, list[Outline]] = {}
        self._switched = [Outline(shape) for shape in world.switched]
        self._pools = [Convex(shape.points) for shape in world.shapes if shape.kind == "water"]
        self._movers = [mover for mover in world.movers if mover.shape.kind != "hazard"]
        self._crates = {crate.key: Outline(Shape.box(0, 0, crate.width, crate.height)) for crate in world.crates}
        self.longest_step = max([max(each.speed, each.return_speed) * TICK for each in world.movers], default=0.0)
        self._old_world = self._world = world
        self._mover_steps = [_Step(Outline(each.shape), each.offset(0), each.offset(0), None) for each in self._movers]
        self._steps: list[_Step] = []
        self.changed: list[Rect] = []
        """The switched solids and crates that came or went in this tick."""
        self._tick = 0

    def turn_to(self, tick: int, world: World) -> None:
        """Called for each tick in turn."""
        old, self._old_world, self._world, self._tick = self._world, self._world, world, tick
        for number, mover in enumerate(self._movers):
            last = self._mover_steps[number]
            self._mover_steps[number] = _Step(last.outline, last.now, mover.offset(tick), None)
        self._steps, self.changed = self._mover_steps, []
        if self._crates:
            self._steps = self._steps + [self._step_of(crate) for crate in world.boxes.values()]
        if world is not old:
            self.changed = [self._switched[number].bounds for number in old.off ^ world.off]
            for one, other in (old, world), (world, old):
                self.changed += [bounds_of(crate) for key, crate in one.boxes.items() if key not in other.boxes]

    def _step_of(self, crate: Box) -> _Step:
        was = self._old_world.boxes.get(crate.key, crate)
        return _Step(self._crates[crate.key], (was.left, was.top), (crate.left, crate.top), crate)

    def _still_near(self, left: float, top: float, right: float, bottom: float) -> list[Outline]:
        patch = left - left % _PATCH, top - top % _PATCH, right - right % _PATCH, bottom - bottom % _PATCH
        found = self._patches.get(patch)
        if found is None:
            found = self._patches[patch] = []
            area = patch[0], patch[1], patch[2] + _PATCH, patch[3] + _PATCH
            for number, (bounds, shape) in enumerate(self._still):
                if not apart(area, bounds, 0.0):
                    if number not in self._outlines:
                        self._outlines[number] = Outline(shape)
                    found.append(self._outlines[number])
        return found

    def near(self, old: Rect, new: Rect, margin: float = 0.0, crate: Box | None = None) -> list[Near]:
        """For the hero, or for this crate."""
        reach, is_hero = abs(new[0] - old[0]) + abs(new[1] - old[1]) + 1 + margin, crate is None
        left, top, right, bottom = new[0] - reach, new[1] - reach, new[2] + reach, new[3] + reach
        found = [
            Near(outline, old, new, is_hero)
            for outline in self._still_near(left, top, right, bottom)
            if (bounds := outline.bounds)[0] <= right and bounds[2] >= left and bounds[1] <= bottom and bounds[3] >= top
        ]
        for number, outline in enumerate(self._switched):
            if not apart(new, outline.bounds, reach) and number not in self._world.off:
                found.append(Near(outline, new if number in self._old_world.off else old, new, is_hero))
        for step in self._steps:
            if (is_hero or step.crate is not crate) and not apart(new, step.bounds, reach + 2 * step.moved):
                before, after = shifted(old, -step.was[0], -step.was[1]), shifted(new, -step.now[0], -step.now[1])
                near = Near(step.outline, before, after, False)
                near.moved, near.is_crate = step.moved, step.crate is not None
                found.append(near)
        return found

    def has_wet_feet(self, box: Rect) -> bool:
        return any(pool.holds((box[0], box[3], box[2], box[3]), -TOLERANCE) for pool in self._pools)

    def stirs_near(self, box: Rect) -> bool:
        """Whether anything that `near` could find for this box moved, came or went in this tick. At first, all did."""
        reach = 1 + self.longest_step
        for step in self._steps:
            if step.moved and not apart(box, step.bounds, reach + 2 * step.moved):
                return True
        return self._tick == 1 or self.was_near_a_change(box, reach)

    def was_near_a_change(self, box: Rect, reach: float = 1.0) -> bool:
        """Whether a switched solid or a crate beside the box came or went in this tick."""
        return any(not apart(box, bounds, reach) for bounds in self.changed) if self.changed else False

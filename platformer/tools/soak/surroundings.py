"""What lay near a body in one tick, as plain geometry."""

import math
from functools import cache
from typing import NamedTuple

from platformer.collision.shape import BLOCKING_KINDS, Shape
from platformer.collision.units import TICK, Rect
from platformer.collision.world import World
from platformer.tools.soak.geometry import Outline, apart, shifted

_PATCH = 32
"""px. Shapes are looked up by patches of this size."""


class Near(NamedTuple):
    """A shape, and the body's box before and after the tick as that shape sees them."""

    outline: Outline
    before: Rect
    after: Rect
    moved: float | None
    """How far a mover or a crate went; None for a still shape."""
    is_crate: bool = False


class Surroundings:
    def __init__(self, world: World) -> None:
        self._still = [Outline(shape) for shape in world.shapes if shape.kind in (*BLOCKING_KINDS, "ladder")]
        self._switched = [Outline(shape) for shape in world.switched]
        self._moving = [(mover, Outline(mover.shape)) for mover in world.movers if mover.shape.kind != "hazard"]
        self._crates = {crate.key: Outline(Shape.box(0, 0, crate.width, crate.height)) for crate in world.crates}
        self._patch = cache(self._still_near)
        self._longest_step = max((max(each.speed, each.return_speed) * TICK for each in world.movers), default=0.0)
        self._old_world = self._world = world
        self._offsets = [mover.offset(0) for mover, _ in self._moving]
        self._old_offsets = self._offsets

    def turn_to(self, tick: int, world: World) -> None:
        """Called for each tick in turn."""
        self._old_world, self._world = self._world, world
        if self._moving:
            self._old_offsets, self._offsets = self._offsets, [mover.offset(tick) for mover, _ in self._moving]

    def _still_near(self, *patches: float) -> list[Outline]:
        left, top, right, bottom = (patch * _PATCH for patch in patches)
        return [each for each in self._still if not apart((left, top, right + _PATCH, bottom + _PATCH), each.bounds, 0)]

    def near(self, old: Rect, new: Rect, crate_key: int | None = None) -> list[Near]:
        """For the hero, or for the crate with this key."""
        reach = abs(new[0] - old[0]) + abs(new[1] - old[1]) + 1
        if crate_key is not None:
            reach += self._longest_step  # A mover may have taken it out and gravity back, in one tick.
        left, top, right, bottom = new[0] - reach, new[1] - reach, new[2] + reach, new[3] + reach
        found = [
            Near(outline, old, new, None)
            for outline in self._patch(left // _PATCH, top // _PATCH, right // _PATCH, bottom // _PATCH)
            if (bounds := outline.bounds)[0] <= right and bounds[2] >= left and bounds[1] <= bottom and bounds[3] >= top
        ]
        for number, outline in enumerate(self._switched):
            if number not in self._world.off and not apart(new, outline.bounds, reach):
                found.append(Near(outline, new if number in self._old_world.off else old, new, None))
        places = [
            (outline, was, now, False)
            for (_, outline), was, now in zip(self._moving, self._old_offsets, self._offsets, strict=True)
        ]
        for key, crate in self._world.boxes.items():
            if key != crate_key:
                earlier = self._old_world.boxes.get(key, crate)
                places.append((self._crates[key], (earlier.left, earlier.top), (crate.left, crate.top), True))
        for outline, (old_x, old_y), (x, y), is_crate in places:
            moved, bounds = math.hypot(x - old_x, y - old_y), outline.bounds
            if bounds[0] + x - 2 * moved <= right and bounds[2] + x + 2 * moved >= left:
                after = shifted(new, -x, -y)
                if not apart(after, bounds, reach + 2 * moved):
                    found.append(Near(outline, shifted(old, -old_x, -old_y), after, moved, is_crate))
        return found

    def was_near_a_change(self, box: Rect) -> bool:
        """Whether a switched solid or a crate beside the box came or went in this tick."""
        old, new = self._old_world, self._world
        changed = [self._switched[number].bounds for number in old.off ^ new.off]
        for key in old.boxes.keys() ^ new.boxes.keys():
            crate = old.boxes.get(key) or new.boxes[key]
            changed.append(shifted(self._crates[key].bounds, crate.left, crate.top))
        return any(not apart(box, bounds, 1) for bounds in changed)

"""A box's place and contacts, and what it can feel around it. `walk`, `fly` and `ride` move it."""

import math
from functools import lru_cache
from typing import Any

from platformer.collision.blocker import Blocker, Moving
from platformer.collision.box import Box
from platformer.collision.shape import Shape
from platformer.collision.space import REACH, Cell
from platformer.collision.sweep import Contact, sweep
from platformer.collision.units import CONTACT, HAIR, ROUNDING, SKIN, TICK, Point, snap
from platformer.collision.world import World

PROBE = 2 * CONTACT
"""px. How far to look for something that is being touched already."""

_SLOPE_ALLOWANCE = 0.5
"""Degrees. A hand-drawn 45° ramp is seldom exactly that."""

_WALL_MAX_LEAN = 0.01
"""The normal's y, about half a degree. A face that leans more is a slope or an overhang, and gives no wall jump."""

_HAIRLINE_MAX_LEAN = 0.1
"""The normal's y, about 6°, up to which a wall drawn by hand was meant to be upright."""

_HAIRLINE_DROP = 3
"""In hairs. With other ground this near below, a narrow floor is only the last piece of that ground."""

_MAX_RETREAT = 4.0
"""px a tick. A wall that moves off faster cannot be kept up with."""

_REACH_SQUARED = REACH * REACH

Touch = tuple[Blocker, float, float]
"""What was met, and the point of the box that met it."""


def tag_of(touch: Touch | None) -> Any:
    if touch is None:
        return None
    blocker, x, y = touch
    tagged = blocker.mover if isinstance(blocker.mover, Box) else blocker.shape_at(x, y)
    return tagged.tag if tagged else None


@lru_cache(maxsize=16)
def floor_limit(max_slope: float) -> float:
    """The greatest y of a normal that can be stood on. Rounded, since `cos` differs by platform in its last bits."""
    return -round(math.cos(math.radians(min(max_slope + _SLOPE_ALLOWANCE, 89.5))), 6)


class Collider:
    """`x`, `y` is the middle of the feet."""

    # Slots, since reading the `__dict__` of an object, to copy it, slows every later use of its attributes.
    __slots__ = (
        "ceiling", "ceiling_touch", "crushed", "facing", "floor_limit", "height", "passing", "shoved_from",
        "shoves_crates", "space", "steep", "step_height", "struck", "support", "tick", "varied", "wall", "wall_touch",
        "wedged", "width", "world", "x", "y",
    )  # fmt: skip

    def __init__(self, world: World, width: float, height: float, step_height: float, max_slope: float) -> None:
        self.world, self.space = world, world.spaces.of_size(width, height)
        self.varied = bool(world.off or world.boxes)
        """Whether the world differs from what its cells hold."""
        self.width, self.height, self.step_height = width, height, step_height
        self.floor_limit = floor_limit(max_slope)
        self.x = self.y = 0.0
        self.tick = 0
        self.facing = 1
        """-1 or 1. Where a way out to the left and one to the right are as good, it goes backward."""
        self.support: Blocker | None = None
        self.wedged = False
        """Held between two faces that are each too steep to stand on."""
        self.wall = 0
        """The side, -1 or 1, on which something stopped it this tick."""
        self.wall_touch: Touch | None = None
        """What last set `wall`. It means nothing while that is 0."""
        self.ceiling = False
        self.ceiling_touch: Touch | None = None
        self.struck: Moving | None = None
        """The mover or loose box, if it was one, whose wall or ceiling it met last this tick."""
        self.steep = 0.0
        """The normal's x of the steep face that it slid down this tick."""
        self.crushed = False
        self.passing: tuple[object, ...] = ()
        """The platforms, movers and loose boxes that it goes through for now."""
        self.shoves_crates = False
        """Whether crates give way when a mover pushes it into them: so only for the one whose ticks move them."""
        self.shoved_from: Point | None = None
        """Where it was before a mover pushed it into a crate, until the crates have had their tick."""

    def copy(self) -> "Collider":
        twin = object.__new__(type(self))
        twin.become(self)
        return twin

    def become(self, other: "Collider") -> None:
        self.world, self.space, self.varied = other.world, other.space, other.varied
        self.width, self.height, self.facing = other.width, other.height, other.facing
        self.step_height, self.floor_limit = other.step_height, other.floor_limit
        self.x, self.y, self.tick = other.x, other.y, other.tick
        self.support, self.wedged, self.steep = other.support, other.wedged, other.steep
        self.wall, self.wall_touch, self.struck = other.wall, other.wall_touch, other.struck
        self.ceiling, self.ceiling_touch, self.crushed = other.ceiling, other.ceiling_touch, other.crushed
        self.passing, self.shoves_crates, self.shoved_from = other.passing, other.shoves_crates, other.shoved_from

    def set_world(self, world: World) -> None:
        """Only take it. `change_world` also answers what is different there."""
        if world.terrain is not self.world.terrain:
            self.space = world.spaces.of_size(self.width, self.height)
        self.world, self.varied = world, bool(world.off or world.boxes)

    def resize(self, width: float, height: float) -> None:
        """The feet stay where they are. Ask `fits` first."""
        wider, self.width, self.height = width != self.width, width, height
        self.space = self.world.spaces.of_size(width, height)
        if wider and self.support:
            self.find_ground(self.step_height)

    def fits(self, width: float, height: float) -> bool:
        """Whether a box of this size, with its feet here, is clear of all that is solid."""
        return not self.world.overlaps(self.x - width / 2, self.y - height, width, height, tick=self.tick)

    def can_grow_to(self, width: float, height: float) -> bool:
        """Whether it `fits`, and its head would rise through no ceiling, such as one that is open on other sides."""
        rise = height - self.height - CONTACT
        return self.fits(width, height) and (rise <= 0 or self.cast(0.0, -rise) is None)

    def meet_wall(self, side: int, wall: Blocker) -> None:
        self.wall, self.wall_touch = side, (wall, self.x + side * self.width / 2, self.y - self.height / 2)

    def meet_ceiling(self, ceiling: Blocker) -> None:
        self.ceiling, self.ceiling_touch = True, (ceiling, self.x, self.y - self.height)

    def forget_contacts(self) -> None:
        self.wall, self.steep, self.struck = 0, 0.0, None
        self.ceiling = self.crushed = False

    def cell_for(self, dx: float, dy: float) -> Cell:
        if dx * dx <= _REACH_SQUARED >= dy * dy:
            return self.space.cell_at(self.x, self.y)
        x, y = self.x, self.y
        return self.space.gather(min(x, x + dx), min(y, y + dy), max(x, x + dx), max(y, y + dy))

    def blockers(self, dx: float, dy: float) -> list[Blocker]:
        """All that a move from here might meet."""
        cell = self.space.cell_at(self.x, self.y) if dx * dx <= _REACH_SQUARED >= dy * dy else self.cell_for(dx, dy)
        blockers = cell.blockers
        if cell.tracks:
            for track in cell.tracks_at(self.tick):
                if track.comes_within(self.tick, self.x, self.y, abs(dx) + abs(dy) + PROBE):
                    blockers = blockers + track.blockers()
        if self.varied:
            blockers = self._as_varied(blockers, abs(dx) + abs(dy) + 2 * PROBE)
        if self.passing:
            return [blocker for blocker in blockers if not self.ignores(blocker)]
        return blockers

    def _as_varied(self, blockers: list[Blocker], reach: float) -> list[Blocker]:
        """Without the switched solids that are off, and with the loose boxes in reach."""
        world, width, height = self.world, self.width, self.height
        if off := world.off:
            blockers = [blocker for blocker in blockers if blocker.switch not in off]
        x, y, across = self.x, self.y, width / 2 + reach
        for box in world.boxes.values():
            if -across < x - box.left < box.width + across and -reach < y - box.top < box.height + height + reach:
                blockers = blockers + box.blockers(width, height)
        return blockers

    def ignores(self, blocker: Blocker) -> bool:
        return any(passed is blocker.edge.platform or passed is blocker.mover for passed in self.passing if passed)

    def cast(self, dx: float, dy: float) -> Contact | None:
        """What a move would meet, without making it."""
        return sweep(self.blockers(dx, dy), self.x, self.y, dx, dy)

    def advance(self, dx: float, dy: float) -> Contact | None:
        """Move in a straight line until something is met."""
        contact = sweep(self.blockers(dx, dy), self.x, self.y, dx, dy)
        if contact is None:
            self.x += dx
            self.y += dy
            return None
        share, nx, ny, blocker = contact
        if ny >= 0:
            self.struck = blocker.mover
        # Against a flat face the place is exact, so that whole numbers stay whole.
        self.x = self.x + dx * share if ny else blocker.left if nx < 0 else blocker.right
        self.y = self.y + dy * share if nx else blocker.top if ny < 0 else blocker.bottom
        return contact

    def can_stand_on(self, contact: Contact) -> bool:
        return contact[2] <= self.floor_limit or (contact[2] < 0 and contact[3].edge.stairs)

    def stand_on(self, blocker: Blocker) -> None:
        self.support, self.wedged = blocker, False
        y = blocker.floor_at(self.x)
        # A slope's height is not exact, and a box at rest on one must not twitch in its last bits.
        if y == blocker.top or abs(y - self.y) > ROUNDING:
            self.settle(y)

    def settle(self, y: float) -> None:
        """Take the floor's exact height. More than rounding is swept, or a low ceiling could be entered."""
        if y < self.y - SKIN / 16:
            self.advance(0.0, y - self.y)
        else:
            self.y = y

    def leave_ground(self) -> None:
        self.support, self.wedged = None, False

    def find_ground(self, reach: float = 0.0) -> bool:
        """Stand on the floor up to `reach` px below, or in the wedge that it is in; else be airborne."""
        self.leave_ground()
        contact = self.cast(0.0, reach + PROBE)
        if contact is None:
            return False
        if self.can_stand_on(contact):
            if self.way_off_hairline(contact[3], contact[0] * (reach + PROBE)) is not None:
                return False
            self.stand_on(contact[3])
            return True
        share, nx, ny, face = contact
        if share * (reach + PROBE) > PROBE:
            return False
        downhill = math.copysign(4 * PROBE, nx)
        stop = self.cast(-ny * downhill, nx * downhill)
        if stop is not None and not self.can_stand_on(stop):
            self.support, self.wedged = face, True
        return self.wedged

    @property
    def hair(self) -> float:
        """px that are too few to matter. In a world drawn very small, it shrinks with the body."""
        return min(HAIR, self.width / 4, self.height / 4)

    def way_off_hairline(self, lip: Blocker, below: float = 0.0, way: int = 1) -> float | None:
        """If a floor sticks out of a wall by less than a hair, the sideways px that get the box past it.

        The floor is `below` px under the feet. With `way` -1, it is a ceiling on the head.
        """
        x = self.x
        if lip.left + HAIR <= x <= lip.right - HAIR:
            return None
        side, end = (1, lip.left) if x - lip.left < lip.right - x else (-1, lip.right)
        scout, hair = self.copy(), self.hair
        scout.y += below
        room = hair - (x - end) * side
        wall = scout.cast(side * room, 0.0) if room > 0 else None
        if wall is None or abs(wall[2]) > _HAIRLINE_MAX_LEAN:
            return None
        if any(each.mover and any(each.mover.velocity(self.tick)) for each in (lip, wall[3])):
            return None  # A ledge that is only narrow in passing.
        if scout.advance(end - x, 0.0) or scout.cast(0.0, way * _HAIRLINE_DROP * hair):
            return None
        return end - x

    def choose_ground(self, reach: float = 0.0) -> None:
        """Find the ground. Of floors at one height, take the one under the middle of the feet, then the still one."""
        if self.find_ground(reach) and not self.wedged and len(level := self._level_with_feet()) > 1:
            floors = [floor for floor in self._holding(level) if floor.ny <= self.floor_limit or floor is self.support]
            floors = [floor for floor in floors if floor.floor_at(self.x) <= self.y + SKIN / 16]
            if len(floors) > 1:
                self.stand_on(max(floors, key=self._preference))

    def _preference(self, floor: Blocker) -> tuple[bool, bool, bool]:
        return floor.is_under(self.x), floor.mover is None, floor.is_steep_stairs

    def supports(self) -> list[Blocker]:
        """Every surface that holds it up."""
        return self._holding(self._level_with_feet())

    def _level_with_feet(self) -> list[Blocker]:
        x, y = self.x, self.y
        near = self.blockers(0.0, PROBE)
        return [each for each in near if each.left < x < each.right and each.top - PROBE < y < each.bottom]

    def _holding(self, blockers: list[Blocker]) -> list[Blocker]:
        return [blocker for blocker in blockers if sweep((blocker,), self.x, self.y, 0.0, PROBE)]

    def wall_beside(self, side: int, reach: float) -> bool:
        """A wall that is moving off counts from where it was as the tick began."""
        look = reach + _MAX_RETREAT
        contact = self.cast(side * look, 0.0)
        if contact is None or abs(contact[2]) > _WALL_MAX_LEAN:
            return False
        mover = contact[3].mover
        retreat = max(mover.velocity(self.tick)[0] * side * TICK, 0.0) if mover else 0.0
        return contact[0] * look <= reach + retreat + PROBE

    @property
    def carrier(self) -> Moving | None:
        return self.support.mover if self.support else None

    @property
    def gradient(self) -> float:
        """dy/dx of the ground that it stands on."""
        support = self.support
        return support.gradient if support and not self.wedged and self.y > support.top else 0.0

    @property
    def floor_touch(self) -> Touch | None:
        """The ground under the middle of the feet, or else the nearest that holds it up."""
        floor = self.support
        if floor is None:
            return None
        if not floor.is_under(self.x, -ROUNDING):
            floors = [each for each in self.supports() if self._is_ground(each)]
            floor = min(floors, key=self._remoteness, default=floor)
        return floor, self.x, self.y

    def _is_ground(self, face: Blocker) -> bool:
        """One that is too steep is so only at its top."""
        return face.ny <= self.floor_limit or face.edge.stairs or self.y <= face.top + SKIN or self.wedged

    def _remoteness(self, floor: Blocker) -> tuple[float, ...]:
        """Over the middle of a gap the livelier side counts, so that a mirror image chooses alike."""
        gap = max(floor.left - self.x, self.x - floor.right, -floor.half_width) + floor.half_width
        shape = floor.shape_at(self.x, self.y)
        return snap(gap), -abs(shape.belt) if shape else 0.0, shape.grip if shape else 1.0, (gap + SKIN / 2) // SKIN

    def _surface(self) -> Shape | None:
        touch = self.floor_touch
        return touch[0].shape_at(self.x, self.y) if touch else None

    @property
    def grip(self) -> float:
        surface = self._surface()
        return surface.grip if surface else 1.0

    @property
    def belt(self) -> float:
        """px/s. A face that is too steep to stand on carries nothing."""
        surface = self._surface()
        return surface.belt if surface and not self.wedged else 0.0

    def water_top(self, y: float) -> float | None:
        """The surface above the point of its middle line at `y`, or None if that point is dry."""
        return self.world.terrain.water.surface_over(self.x, y)

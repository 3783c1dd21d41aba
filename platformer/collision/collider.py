"""A box's place and contacts, and what it can feel around it. `walk`, `fly` and `ride` move it."""

import math

from platformer.collision.blocker import Blocker
from platformer.collision.mover import Mover
from platformer.collision.space import REACH, Cell
from platformer.collision.sweep import Contact, sweep
from platformer.collision.units import CONTACT, SKIN, TICK
from platformer.collision.world import World

PROBE = 2 * CONTACT
"""px. How far to look for something that is being touched already."""

_SLOPE_ALLOWANCE = 0.5
"""Degrees. A hand-drawn 45° ramp is seldom exactly that."""

_WALL_MAX_LEAN = 0.01
"""The normal's y, about half a degree. A face that leans more is a slope or an overhang, and gives no wall jump."""

_MAX_RETREAT = 4.0
"""px a tick. A wall that moves off faster cannot be kept up with."""


def floor_limit(max_slope: float) -> float:
    """The greatest y of a normal that can be stood on. Rounded, since `cos` differs by platform in its last bits."""
    return -round(math.cos(math.radians(min(max_slope + _SLOPE_ALLOWANCE, 89.5))), 6)


class Collider:
    """`x`, `y` is the middle of the feet."""

    def __init__(self, world: World, width: float, height: float, step_height: float, max_slope: float) -> None:
        self.world, self.space = world, world._space(width, height)
        self.width, self.height, self.step_height = width, height, step_height
        self.floor_limit = floor_limit(max_slope)
        self.x = self.y = 0.0
        self.tick = 0
        self.support: Blocker | None = None
        self.wedged = False
        """Held between two faces that are each too steep to stand on."""
        self.wall = 0
        """The side, -1 or 1, on which something stopped it this tick."""
        self.ceiling = False
        self.struck: Mover | None = None
        """The mover, if it was one, whose wall or ceiling it met last this tick."""
        self.steep = 0.0
        """The normal's x of the steep face that it slid down this tick."""
        self.crushed = False
        self.gone: frozenset[int] = frozenset()
        """The vanishing solids that are not there for it."""
        self.passing: tuple[object, ...] = ()
        """The platforms and movers that it goes through for now."""

    def copy(self) -> "Collider":
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin

    def forget_contacts(self) -> None:
        self.wall, self.steep, self.struck = 0, 0.0, None
        self.ceiling = self.crushed = False

    def cell_for(self, dx: float, dy: float) -> Cell:
        x, y = self.x, self.y
        if -REACH <= dx <= REACH and -REACH <= dy <= REACH:
            return self.space.cell_at(x, y)
        return self.space.gather(min(x, x + dx), min(y, y + dy), max(x, x + dx), max(y, y + dy))

    def blockers(self, dx: float, dy: float) -> list[Blocker]:
        """All that a move from here might meet."""
        cell = self.cell_for(dx, dy)
        blockers = cell.blockers
        for track in cell.tracks and cell.tracks_at(self.tick):
            if track.comes_within(self.tick, self.x, self.y, abs(dx) + abs(dy) + PROBE):
                blockers = blockers + track.blockers()
        if self.passing or self.gone:
            return [blocker for blocker in blockers if not self.ignores(blocker)]
        return blockers

    def ignores(self, blocker: Blocker) -> bool:
        if blocker.vanishing in self.gone:
            return True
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
        if y == blocker.top or abs(y - self.y) > SKIN / 1024:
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

    def choose_ground(self, reach: float = 0.0) -> None:
        """Find the ground. Of floors at one height, take the one under the middle of the feet, then the still one."""
        if self.find_ground(reach) and not self.wedged and len(self.blockers(0.0, PROBE)) > 1:
            floors = [floor for floor in self.supports() if floor.ny <= self.floor_limit or floor is self.support]
            floors = [floor for floor in floors if floor.floor_at(self.x) <= self.y + SKIN / 16]
            if len(floors) > 1:
                self.stand_on(max(floors, key=lambda floor: (floor.is_under(self.x), floor.mover is None)))

    def supports(self) -> list[Blocker]:
        """Every surface that holds it up."""
        return [blocker for blocker in self.blockers(0.0, PROBE) if sweep((blocker,), self.x, self.y, 0.0, PROBE)]

    def wall_beside(self, side: int, reach: float) -> bool:
        """A wall that is moving off counts from where it was as the tick began."""
        look = reach + _MAX_RETREAT
        contact = self.cast(side * look, 0.0)
        if contact is None or abs(contact[2]) > _WALL_MAX_LEAN:
            return False
        mover = contact[3].mover
        retreat = max(mover._velocity(self.tick)[0] * side * TICK, 0.0) if mover else 0.0
        return contact[0] * look <= reach + retreat + PROBE

    @property
    def carrier(self) -> Mover | None:
        return self.support.mover if self.support else None

    @property
    def gradient(self) -> float:
        """dy/dx of the ground that it stands on."""
        support = self.support
        return support.gradient if support and not self.wedged and self.y > support.top else 0.0

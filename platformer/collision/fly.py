"""Moves an airborne box, sliding along what it meets, until it lands."""

from platformer.collision.blocker import Blocker
from platformer.collision.collider import PROBE, Collider
from platformer.collision.sweep import Contact, sweep
from platformer.collision.units import ROUNDING, SKIN
from platformer.collision.walk import walk

_MAX_SLIDES = 6
"""Surfaces met in one move. Past this the box is in a crease, and stops."""
_CEILING_MIN_NY = 0.7
"""Up to 45°, an overhang stops a jump; a steeper one turns it aside."""


def travel(box: Collider, stride: float, uphill_drag: float = 0.0, downhill_boost: float = 0.0) -> None:
    """Walk, and carry on level through the air past a ledge. A dip no deeper than a step keeps it grounded."""
    if rest := walk(box, stride, uphill_drag, downhill_boost):
        fly(box, rest, 0.0)
        if box.support is None:
            box.find_ground(box.step_height)


def fly(box: Collider, dx: float, dy: float, corner_correction: float = 0.0, uphill_drag: float = 0.0) -> None:
    """A rising box never lands, and a falling one keeps its sideways move when it does."""
    rising, falling = dy < 0.0, dy > 0.0
    for _ in range(_MAX_SLIDES):
        contact = box.advance(dx, dy)
        if contact is None:
            break
        dx, dy = dx * (1 - contact[0]), dy * (1 - contact[0])
        if contact[2] and not contact[3].left + SKIN < box.x < contact[3].right - SKIN:
            contact = _at_corner(box, contact, dx)
        _, nx, ny, blocker = contact
        if box.can_stand_on(contact):
            if not rising and dy > 0 and _slip_off_hairline(box, blocker, dx, 1):
                dx = 0.0
            elif not rising:
                box.steep = 0.0
                box.stand_on(blocker)
                if not (dx := walk(box, dx, uphill_drag)):
                    return
                dy = 0.0
            elif nx:
                dy = -min(abs(dx * blocker.gradient), max(abs(dx), abs(dy)))
                dx = dy / blocker.gradient
            else:
                dy = 0.0
        elif ny == 0:
            dx, dy = _along_wall(box, blocker, dx, dy, -1 if nx > 0 else 1)
        elif ny < 0:
            dx, dy = _along_steep_face(box, contact, dx, dy, rising)
        elif ny < _CEILING_MIN_NY:
            if dx * nx < 0 and dy <= 0:
                box.meet_wall(-1 if nx > 0 else 1, blocker)
            dx = -dy * ny / nx
        elif rising and corner_correction and _slip_past_corner(box, dx, corner_correction):
            continue
        elif rising and _slip_off_hairline(box, blocker, dx, -1):
            dx = 0.0
        else:
            box.meet_ceiling(blocker)
            rising = False
            dy = max(-dx * nx / ny, 0.0)
    if falling and box.steep:
        box.find_ground()


def _at_corner(box: Collider, contact: Contact, dx: float) -> Contact:
    """Only the very end of a floor or ceiling was met. If the way onto it is barred, the place is a wall."""
    side = 1.0 if dx > 0 else -1.0
    ahead = box.cast(side * PROBE, 0.0)
    if ahead is None or box.can_stand_on(ahead):
        return ahead or contact
    return contact[0], -side, 0.0, ahead[3]


def _slip_off_hairline(box: Collider, lip: Blocker, dx: float, way: int) -> bool:
    """Go past a hairline in a wall as if the wall were smooth."""
    shift = box.way_off_hairline(lip, way=way)
    if shift is None:
        return False
    box.advance(shift, 0.0)
    side = 1 if box.x - lip.left < lip.right - box.x else -1
    if dx * side > 0:
        box.meet_wall(side, lip)
    return True


def _along_wall(box: Collider, wall: Blocker, dx: float, dy: float, side: int) -> tuple[float, float]:
    """Where the wall ends within this move, the push resumes, so that a gap of the box's exact height is entered."""
    box.meet_wall(side, wall)
    to_end = wall.wall_span(box.height)[dy > 0] - box.y
    if dy and 0 < to_end / dy < 1 and box.cast(0.0, to_end) is None:
        box.y += to_end
        for blocker in box.blockers(PROBE, 0.0):
            beside = sweep((blocker,), box.x, box.y, side * PROBE, 0.0)
            if beside and not beside[2]:  # Another wall carries on.
                return _along_wall(box, blocker, dx * (1 - to_end / dy), dy - to_end, side)
        return dx * (1 - to_end / dy), dy - to_end
    return 0.0, dy


def _along_steep_face(box: Collider, contact: Contact, dx: float, dy: float, rising: bool) -> tuple[float, float]:
    """Sideways speed never turns into height here, so no run, jump or dash climbs it."""
    _, nx, ny, face = contact
    if rising and dy < 0:
        return -dy * ny / nx, dy
    if dx * nx < 0:
        box.meet_wall(-1 if nx > 0 else 1, face)
        dx = 0.0
    if dy > 0:
        box.steep = nx
    into = dx * nx + dy * ny
    return dx - into * nx, dy - into * ny


def _slip_past_corner(box: Collider, dx: float, limit: float) -> bool:
    """Shift a head that clips a corner by `limit` px at most, but never against the way that it is going."""
    if abs(dx) < ROUNDING:
        dx = 0.0  # What is left of a speed that it shares with a mover.
    ends = [end for blocker in box.blockers(limit, limit) if blocker.ny > 0 for end in (blocker.left, blocker.right)]
    for shift in sorted((end - box.x for end in ends), key=lambda shift: abs(shift + box.facing * ROUNDING)):
        if SKIN < abs(shift) <= limit + SKIN and shift * dx >= 0 and box.cast(shift, 0.0) is None:
            box.x += shift
            if box.cast(0.0, -limit - PROBE) is None:
                return True
            box.x -= shift
    return False

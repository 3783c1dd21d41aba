"""Moves a grounded box along the ground: up and down slopes, over steps, off ledges."""

import math

from platformer.collision.collider import PROBE, Collider
from platformer.collision.sweep import Contact
from platformer.collision.units import CONTACT, HAIR, SKIN

_MAX_STRETCHES = 256
"""Pieces of ground crossed in one tick. Past this the box stops short, which is safe."""
_PAST_THE_END = 4 * SKIN
"""px. Going this far beyond a floor's end makes plain what comes next, even across a gap of the box's exact width."""
_STEP_DOWN_SLACK = 1 / 16
"""px. What the steepest stairs drop over _PAST_THE_END, so that they are followed even with no step height."""
_MAX_CLIMB = 3.0
"""Height gained or lost for each px of stride, so that near-vertical stairs are not a teleport."""
_MAX_RISERS = 8
"""Faces in one step, as where a rounded corner is drawn with several."""


def pace(descent: float, uphill_drag: float, downhill_boost: float) -> float:
    """Horizontal px for each px of stride, on ground that drops by `descent` for each px ahead."""
    if descent < 0:
        return min(1 / (1 - uphill_drag * descent), -_MAX_CLIMB / descent)
    return min(1 + downhill_boost * min(descent, 1.0), _MAX_CLIMB / descent) if descent else 1.0


def walk(box: Collider, stride: float, uphill_drag: float = 0.0, downhill_boost: float = 0.0) -> float:
    """Follow the ground for `stride` px, paced by each stretch's slope. Returns what is left on walking off."""
    direction = 1 if stride > 0.0 else -1
    left = stride * direction
    for _ in range(_MAX_STRETCHES):
        support = box.support
        if support is None:
            return left * direction
        if left <= 0.0:
            break
        gradient, length, ends = (0.0, math.inf, False) if box.wedged else support.stretch_ahead(box.x, direction)
        scale = 1.0
        if gradient:
            if gradient * direction > 0 and box.y <= support.top + SKIN and _step_onto_hair(box, direction):
                continue
            if support.ny > box.floor_limit and not support.edge.stairs:
                box.advance(direction * _PAST_THE_END, 0.0)  # Over the brow of a steep face.
                _step_down(box, direction)
                continue
            scale = pace(gradient * direction, uphill_drag, downhill_boost)
        elif box.y != support.top and not box.wedged:
            box.settle(support.top)  # Sheds the rounding of the slope that led here.
        run = left * scale
        ends = ends and run >= length - SKIN
        if ends:
            run = max(length, 0.0) + _PAST_THE_END
        elif run > length:
            run = length
        start = box.x
        contact = box.advance(run * direction, run * direction * gradient)
        if contact is None and not ends and run < length:
            if box.wedged:
                box.find_ground(box.step_height)
            break
        left -= abs(box.x - start) / scale
        if contact is None:
            if ends:
                _step_down(box, direction)
        elif box.can_stand_on(contact):
            box.stand_on(contact[3])
        else:
            start = box.x
            if not _step_up(box, direction, contact):
                box.meet_wall(direction, contact[3])
                if not support.left + SKIN < box.x < support.right - SKIN:
                    box.find_ground(box.step_height)
                break
            left -= abs(box.x - start)
    return 0.0


def _step_onto_hair(box: Collider, direction: int) -> bool:
    """Where a floor ends or turns down, take a one-way that goes on a hair higher, as a bridge drawn by hand does."""
    x, y = box.x, box.y
    for floor in box.blockers(0.0, -HAIR):
        if floor.top < y - SKIN and floor.ny <= box.floor_limit and floor.left + SKIN < x < floor.right - SKIN:
            rise = y - floor.floor_at(x)
            goes_on = (floor.right - x if direction > 0 else x - floor.left) > box.width
            if goes_on and CONTACT < rise <= box.hair + SKIN and box.cast(0.0, -rise) is None:
                box.stand_on(floor)
                return True
    return False


def _step_down(box: Collider, direction: int) -> None:
    """At the end of a floor, stand on the next one if it is within a step; else be airborne."""
    reach = box.step_height + _STEP_DOWN_SLACK
    if _step_onto_hair(box, direction) or box.find_ground(reach):
        return
    # A bevelled step: the floor lies just past the foot of a short steep face.
    x = box.x
    for _ in range(_MAX_RISERS):
        face = box.cast(0.0, reach)
        if face is None or face[1] * direction <= 0:
            break
        foot = (face[3].right if direction > 0 else face[3].left) + direction * _PAST_THE_END
        if abs(foot - x) > reach or box.advance(foot - box.x, 0.0):
            break
        if box.find_ground(reach):
            return
    box.x = x


def _step_up(box: Collider, direction: int, contact: Contact) -> bool:
    """Climb onto what is in the way, if it is low enough, there is headroom, and its top can be stood on."""
    x, y, support, wedged = box.x, box.y, box.support, box.wedged
    riser: Contact | None = contact
    step = max(box.step_height, box.hair)
    for _ in range(_MAX_RISERS):
        if riser is None:
            if box.find_ground() and not box.wedged:
                return True
            break
        if box.can_stand_on(riser):
            box.stand_on(riser[3])
            return True
        blocker = riser[3]
        top = blocker.top if riser[2] else blocker.wall_span(box.height)[0]
        if y - top > step + SKIN or top >= box.y or box.advance(0.0, top - box.y):
            break
        # A bevelled step leans away, so its top begins a little farther on.
        lean = (blocker.right - box.x if direction > 0 else box.x - blocker.left) - box.width
        ahead = max(lean, 0.0) if riser[2] < 0 else 0.0
        if abs(box.x - x) + ahead > step + CONTACT:
            break
        riser = box.advance(direction * (ahead + PROBE), 0.0)
    box.x, box.y, box.support, box.wedged = x, y, support, wedged
    return False

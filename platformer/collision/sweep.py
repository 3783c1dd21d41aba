"""Sweeps a point against blockers. Every move in the game is made of this one query.

It is the slab method: a segment is inside a convex region from its last entry to its first exit. A move counts as a
hit only if it would get more than SKIN inside, so sliding along a surface or past a corner never does.
"""

from collections.abc import Sequence

from platformer.collision.blocker import Blocker
from platformer.collision.edges import BOTTOM, LEFT, RIGHT, TOP
from platformer.collision.units import CONTACT, SKIN

Contact = tuple[float, float, float, Blocker]
"""The share of the move that is free, the normal's x and y, and what was hit."""

_PARALLEL = 1e-9
"""px. A move that closes on a face by less than this runs along it; the rest is rounding."""


def sweep(blockers: Sequence[Blocker], x: float, y: float, dx: float, dy: float) -> Contact | None:
    """The first contact. Of two at the same place, the more floor-like wins, so an exact corner is a landing.

    Of two floors, steep stairs win: from the floor beside their head, a walk would shoot over them.
    """
    if not blockers:
        return None
    if dx > 0.0:
        low_x, high_x = x + SKIN, x + dx - SKIN
    else:
        low_x, high_x = x + dx + SKIN, x - SKIN
    if dy > 0.0:
        low_y, high_y = y + SKIN, y + dy - SKIN
    else:
        low_y, high_y = y + dy + SKIN, y - SKIN
    first = None
    for blocker in blockers:
        if high_y <= blocker.top or high_x <= blocker.left or low_x >= blocker.right or low_y >= blocker.bottom:
            continue
        if blocker.slanted:
            gap = blocker.nx * x + blocker.ny * y - blocker.front
            if gap >= -SKIN and gap + blocker.nx * dx + blocker.ny * dy >= -SKIN:
                continue
        contact = _contact(blocker, x, y, dx, dy)
        if contact is None:
            continue
        if first is None:
            first = contact
        elif abs(contact[0] - first[0]) * (abs(dx) + abs(dy)) > SKIN / 16:
            first = contact if contact[0] < first[0] else first
        elif contact[2] < first[2] or (contact[2] == first[2] == -1 and blocker.is_steep_stairs):
            first = contact
    return first


def _contact(blocker: Blocker, x: float, y: float, dx: float, dy: float) -> Contact | None:
    # Each face is how far outside it the point starts, and how much of that the move takes away.
    faces = [(blocker.top - y, dy), (y - blocker.bottom, -dy), (blocker.left - x, dx), (x - blocker.right, -dx)]
    if blocker.slanted:
        along, closing = blocker.nx * x + blocker.ny * y, -blocker.nx * dx - blocker.ny * dy
        faces += (along - blocker.front, closing), (blocker.back - along, -closing)
    touch, enter, leave = 0.0, 0.0, 1.0
    for gap, closing in faces:
        if closing > _PARALLEL:
            if gap + SKIN > enter * closing:
                enter = (gap + SKIN) / closing
            if gap > touch * closing:
                touch = gap / closing
        elif closing < -_PARALLEL:
            if gap + SKIN > leave * closing:
                leave = (gap + SKIN) / closing
        elif gap >= -SKIN:
            return None
    if enter >= leave:
        return None
    # The slant comes first: where it meets a flat face, that face is only the end of the edge.
    if blocker.slanted:
        gap, closing = faces[4]
        if closing > _PARALLEL and gap - touch * closing >= -CONTACT:
            return touch, blocker.nx, blocker.ny, blocker
    blocking = blocker.edge.faces
    for index, face, nx, ny in _FLAT_FACES:
        if blocking & face:
            gap, closing = faces[index]
            if closing > _PARALLEL and gap - touch * closing >= -CONTACT:
                return touch, nx, ny, blocker
    return None


_FLAT_FACES = ((0, TOP, 0.0, -1.0), (2, LEFT, -1.0, 0.0), (3, RIGHT, 1.0, 0.0), (1, BOTTOM, 0.0, 1.0))

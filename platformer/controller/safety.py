"""What harms a character, and which ground it may be returned to."""

from platformer.collision.blocker import PERMANENT
from platformer.collision.body import place
from platformer.collision.collider import Collider
from platformer.collision.fly import fly
from platformer.collision.overlap import box_overlaps
from platformer.collision.space import Cell
from platformer.collision.units import CONTACT
from platformer.collision.walk import walk
from platformer.controller.tuning import Tuning

_MARGIN = 8.0
"""px to each side that a respawn keeps clear of harm where it can. At most the collision cells' REACH."""
_SEARCH_STRIDE = 4.0
_SEARCH_STRIDES = 256


def _touches_hazard(cell: Cell, left: float, top: float, right: float, bottom: float) -> bool:
    for bounds, shape in cell.hazards:
        near = bounds[0] < right and bounds[2] > left and bounds[1] < bottom and bounds[3] > top
        if near and box_overlaps(shape, left, top, right, bottom):
            return True
    return False


def _is_calm(box: Collider, cell: Cell, margin: float) -> bool:
    """Clear of hazards and of every place where a solid mover or another peril ever comes."""
    left, right = box.x - box.width / 2 - margin, box.x + box.width / 2 + margin
    top, bottom = box.y - box.height + CONTACT, box.y - CONTACT
    for peril in cell.perils:
        if peril[0] < right and peril[2] > left and peril[1] < bottom and peril[3] > top:
            return False
    return not _touches_hazard(cell, left, top, right, bottom)


def is_safe(box: Collider, margin: float = 1 / 16) -> bool:
    """Standing with the middle of the feet over calm, still, lasting ground, and not so deep in water as to swim."""
    support = box.support
    if support is None or support.mover or support.switch != PERMANENT or box.y > box.world.bottom:
        return False
    world = box.world
    if (world.has_surfaces and box.belt) or (world.has_water and box.water_top(box.y - box.height / 2) is not None):
        return False
    cell = box.space.cell_at(box.x, box.y)
    if (cell.hazards or cell.perils) and not _is_calm(box, cell, margin):
        return False
    return support.is_under(box.x) or _lasting_floor_below(box, cell)


def _lasting_floor_below(box: Collider, cell: Cell) -> bool:
    return any(
        floor.ny < 0
        and floor.switch == PERMANENT
        and floor.is_under(box.x)
        and -CONTACT <= floor.floor_at(box.x) - box.y <= box.step_height + box.width
        for floor in cell.blockers
    )


def is_safe_to_stand(box: Collider, tuning: Tuning) -> bool:
    """For a body that is crouching: whether the place would be safe at its full size."""
    if not box.can_grow_to(tuning.width, tuning.height):
        return False
    standing = box.copy()
    standing.resize(tuning.width, tuning.height)
    return is_safe(standing)


def return_to(box: Collider, x: float, y: float, setback: float) -> None:
    """Put the box on its safe ground, a little back from the harm that it met, where there is room."""
    away = (x > box.x + 1) - (x < box.x - 1) or -box.facing
    box.x, box.y, box.passing = x, y, ()
    box.find_ground()
    refuge = _set_back(box, away * setback) if is_safe(box) else _nearest_safe(box, away)
    place(box, refuge.x, refuge.y)


def _set_back(box: Collider, distance: float) -> Collider:
    scouts = [box.copy() for _ in range(3)]
    for scout, share in zip(scouts, (1, 0.5, 0.25), strict=True):
        walk(scout, distance * share)
    safe = [scout for scout in scouts if is_safe(scout)]
    return next((scout for scout in safe if is_safe(scout, _MARGIN)), safe[-1] if safe else box)


def _nearest_safe(box: Collider, first_way: int) -> Collider:
    """For a spawn in the air, on a mover or in harm's way: the nearest safe ground to either side, or below."""
    scouts = {way: box.copy() for way in (first_way, -first_way)}
    for scout in scouts.values():
        scout.passing = box.world.movers
        scout.find_ground()
    for _ in range(_SEARCH_STRIDES):
        for way, scout in scouts.items():
            below = scout.copy()
            if below.find_ground(_SEARCH_STRIDE * _SEARCH_STRIDES) and is_safe(below, _MARGIN):
                return below
            if scout.support:
                walk(scout, way * _SEARCH_STRIDE)
            else:
                fly(scout, way * _SEARCH_STRIDE, 0.0)
    return box

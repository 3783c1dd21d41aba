"""Changing a character's size without ever putting it inside a solid."""

from platformer.collision.ride import ride
from platformer.controller.ground import lose_ground
from platformer.controller.motion import Motion

_FORESIGHT_TICKS = 8
"""Room that a mover is about to take away is no room."""


def shrink(motion: Motion, width: float, height: float) -> None:
    """Be no larger than this. The feet stay, or settle on the slope that a wider body stood above."""
    box, tuning = motion.box, motion.tuning
    drop = max(box.width - width, 0.0) / 2 * _steepness(motion)
    grounded = box.support is not None
    box.resize(min(width, box.width), min(height, box.height))
    if drop and grounded and not box.find_ground(drop):
        lose_ground(motion)
    motion.cramped = box.width != tuning.width or box.height != tuning.height
    motion.check_slot()


def grow(motion: Motion) -> bool:
    """Take the tuning's size if there is room here, or a nudge away from a wall or slope. Else wait."""
    box, width, height = motion.box, motion.tuning.width, motion.tuning.height
    aside = (width - box.width) / 2
    lift = aside * _steepness(motion)
    across = (0.0, -box.facing * aside, box.facing * aside) if aside else (0.0,)
    # Standing up from a crouch lifts only the head.
    upright = (0.0, -lift) if lift else (0.0,)
    x, y, grounded = box.x, box.y, box.support is not None
    for dy in upright:
        for dx in across:
            if dx or dy:
                box.advance(0.0, dy)
                box.advance(dx, 0.0)
            if has_headroom(motion):
                box.resize(width, height)
                if grounded and aside and not box.find_ground(2 * lift):
                    lose_ground(motion)
                motion.cramped = False
                motion.check_slot()
                return True
            box.x, box.y = x, y
    return False


def has_headroom(motion: Motion) -> bool:
    """Whether it could take its full size just here, and not be crushed for it."""
    box, tuning = motion.box, motion.tuning
    if not box.can_grow_to(tuning.width, tuning.height):
        return False
    if not box.space.cell_at(box.x, box.y).tracks:
        return True
    trial = box.copy()
    trial.resize(tuning.width, tuning.height)
    for _ in range(_FORESIGHT_TICKS):
        ride(trial)
        if trial.crushed:
            return False
    return True


def _steepness(motion: Motion) -> float:
    support = motion.box.support
    return max(abs(support.gradient), 1.0) if support else 1.0

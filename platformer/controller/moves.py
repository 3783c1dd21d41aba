"""The moves that a press starts: jumps, the drop, the dash, and taking hold of a ladder."""

from platformer.collision.units import TICKS_PER_SECOND
from platformer.collision.walk import pace
from platformer.controller.arc import HELD
from platformer.controller.buttons import DOWN, UP
from platformer.controller.ladders import can_descend, ladder_at
from platformer.controller.motion import Motion


def ground_pace(motion: Motion) -> float:
    """How much the slope ahead scales the character's speed."""
    box = motion.box
    if box.support is None or box.wedged or not motion.vx:
        return 1.0
    direction = 1 if motion.vx > 0 else -1
    descent = box.support.stretch_ahead(box.x, direction)[0] * direction
    return pace(descent, motion.tuning.uphill_drag, motion.tuning.downhill_boost)


def remember_lift(motion: Motion) -> None:
    """Note the carrier's speed. It is kept for a few ticks after the carrier stops, for a jump that is just late."""
    box = motion.box
    carrier = box.carrier
    if carrier:
        (old_x, old_y), (x, y) = carrier.offset(box.tick - 1), carrier.offset(box.tick)
        if x != old_x or y != old_y:
            motion.lift_x, motion.lift_y = (x - old_x) * TICKS_PER_SECOND, (y - old_y) * TICKS_PER_SECOND
            motion.lift_memory = motion.tuning.lift_memory_ticks + 1
            return
    motion.lift_memory = max(motion.lift_memory - 1, 0) if carrier else 0
    if not motion.lift_memory:
        motion.lift_x = motion.lift_y = 0.0


def answer_jump(motion: Motion, buttons: int) -> None:
    """Spend a buffered press on the first move that it can mean."""
    box, tuning = motion.box, motion.tuning
    if motion.buffered_drop and buttons & DOWN and (box.support or motion.climbing):
        motion.buffered = 0
        _drop(motion)
    elif not tuning.jump:
        return
    elif box.support or motion.coyote or motion.climbing:
        motion.vx *= max(ground_pace(motion), 1.0)
        motion.drift = motion.lift_x
        _jump(motion, motion.jump_speed - min(motion.lift_y, 0.0))
    elif tuning.wall_jump and (side := _wall_in_reach(motion)):
        _jump(motion, motion.wall_jump_speed, "wall_jump")
        motion.vx, motion.drift = -side * tuning.wall_jump_speed, 0.0
        motion.facing, motion.forced = -side, tuning.wall_jump_ticks
    elif motion.air_jumps:
        motion.air_jumps -= 1
        _jump(motion, motion.jump_speed, "air_jump")


def _wall_in_reach(motion: Motion) -> int:
    for side in (motion.facing, -motion.facing):
        if motion.box.wall_beside(side, motion.tuning.wall_reach):
            return side
    return 0


def _jump(motion: Motion, speed: float, *kind: str) -> None:
    motion.take_off()
    motion.vy, motion.arc, motion.buffered = -speed, HELD, 0
    motion.events += ("jump", *kind)


def _drop(motion: Motion) -> None:
    box = motion.box
    if motion.climbing:
        motion.take_off()
        return
    supports = box.supports()
    if motion.tuning.drop and supports and all(support.edge.droppable for support in supports):
        box.passing = tuple(support.edge.platform for support in supports)
        motion.take_off()
        motion.vy, motion.drift, motion.dropped = max(motion.lift_y, 0.0), motion.lift_x, 0.0
        motion.events += ("drop",)


def start_dash(motion: Motion, steer: int) -> None:
    motion.take_off()
    motion.facing = steer or motion.facing
    motion.vx, motion.vy, motion.drift = motion.facing * motion.tuning.dash_speed, 0.0, 0.0
    motion.dashing, motion.can_dash = motion.tuning.dash_ticks, False
    motion.events += ("dash",)


def grab_ladder(motion: Motion, buttons: int, pressed: int) -> None:
    """A held button catches a ladder only on the way down, so that a jump off one is not undone at once."""
    box, downward = motion.box, not buttons & UP
    if not box.support and not pressed & (UP | DOWN) and (motion.vy < 0 or downward):
        return
    ladder = ladder_at(box, downward)
    if ladder is None or (downward and box.support and not can_descend(box, ladder)):
        return
    motion.take_off()
    motion.refill()
    box.passing = ()
    motion.vx = motion.vy = motion.drift = motion.wind = motion.lift_x = motion.lift_y = 0.0
    motion.climbing = True
    motion.events += ("grab",)

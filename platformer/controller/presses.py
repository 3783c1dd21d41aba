"""What a press starts: jumps, the drop, the dash, and taking hold of a ladder."""

from platformer.collision.units import TICK
from platformer.controller.arc import HELD
from platformer.controller.buttons import ARROWS, DASH, DOWN, JUMP, STEER, UP
from platformer.controller.ground import ground_pace
from platformer.controller.ladders import can_descend, ladder_at, leads_back_here
from platformer.controller.motion import Motion


def decide(motion: Motion, steer: int, lean: int, low: bool = False, may_jump: bool = True) -> None:
    """Answer this tick's buttons, once. For one that is `low`, down + jump is a jump where it cannot be a drop."""
    if motion.decided_at == motion.box.tick:
        return
    motion.decided_at, events = motion.box.tick, motion.events
    if motion.pressed & JUMP:
        buffer_jump(motion)
    if motion.frozen:
        motion.buffered = max(motion.buffered - 1, 0)
    elif motion.pressed & DASH and wants_dash(motion):
        start_dash(motion, steer)
    else:
        if motion.buffered:
            motion.buffered -= 1
            _answer_jump(motion, low, may_jump)
        if lean and not (motion.climbing or motion.dashing or "land" in events or motion.events != events):
            grab_ladder(motion)


def buffer_jump(motion: Motion) -> None:
    motion.buffered, motion.buffered_drop = motion.tuning.jump_buffer_ticks + 1, bool(motion.held & DOWN)


def wants_dash(motion: Motion) -> bool:
    ready = motion.can_dash and motion.tuning.dash and not motion.box.support and not motion.climbing
    return ready and bool(motion.pressed & DASH)


def _answer_jump(motion: Motion, low: bool, may_jump: bool) -> None:
    """Spend a buffered press on the first move that it can mean."""
    box, tuning = motion.box, motion.tuning
    if motion.buffered_drop and motion.held & DOWN and (box.support or motion.climbing) and (drop(motion) or not low):
        motion.buffered = 0
    elif not (tuning.jump and may_jump):
        return
    elif box.support or motion.coyote or motion.climbing:
        motion.vx *= max(ground_pace(motion), 1.0)
        motion.drift = motion.lift_x
        jump(motion, motion.jump_speed - min(motion.lift_y, 0.0))
    elif tuning.wall_jump and (side := _wall_in_reach(motion)) and not _about_to_land(motion):
        jump(motion, motion.wall_jump_rise, "wall_jump")
        motion.vx, motion.drift = -side * tuning.wall_jump_speed, 0.0
        box.facing, motion.forced = -side, tuning.wall_jump_ticks
    elif motion.air_jumps:
        motion.air_jumps -= 1
        jump(motion, motion.jump_speed, "air_jump")


def _wall_in_reach(motion: Motion) -> int:
    for side in (motion.box.facing, -motion.box.facing):
        if motion.box.wall_beside(side, motion.tuning.wall_reach):
            return side
    return 0


def _about_to_land(motion: Motion) -> bool:
    """A press this near the floor means a jump from it, even with a wall or a kerb in reach."""
    below = motion.box.cast(0.0, max(motion.vy, 0.0) * TICK * min(motion.buffered, 2))
    return below is not None and motion.box.can_stand_on(below)


def jump(motion: Motion, speed: float, *kind: str) -> None:
    motion.take_off()
    motion.vy, motion.arc, motion.buffered = -speed, HELD, 0
    motion.events += ("jump", *kind)


def drop(motion: Motion) -> bool:
    """Let go of a ladder, or go through the one-ways under it. Returns whether it could."""
    box = motion.box
    if motion.climbing:
        motion.take_off()
        return True
    supports = box.supports()
    if motion.tuning.drop and supports and all(support.edge.droppable for support in supports):
        box.passing = tuple(support.edge.platform for support in supports)
        carrier = box.carrier
        motion.dropped_from = box.y - (carrier.offset(box.tick)[1] if carrier else 0.0), carrier
        motion.take_off()
        motion.vy, motion.drift = max(motion.lift_y, 0.0), motion.lift_x
        motion.events += ("drop",)
    return box.support is None


def start_dash(motion: Motion, steer: int) -> None:
    motion.take_off()
    motion.box.facing = steer or motion.box.facing
    motion.vx, motion.vy, motion.drift = motion.box.facing * motion.tuning.dash_speed, 0.0, 0.0
    motion.dashing, motion.can_dash = motion.tuning.dash_ticks, False
    motion.buffered = 0  # A jump that was pressed with it, or before it, would cut it short.
    motion.events += ("dash",)


def ladder_in_reach(motion: Motion) -> bool:
    """In the air a held up catches a ladder, but not so soon as to undo a jump off one; down needs a fresh press."""
    box, downward = motion.box, not motion.held & UP
    if not motion.tuning.climb:
        return False
    if not box.support and not motion.pressed & (UP | DOWN) and (downward or (motion.off_ladder and motion.vy < 0)):
        return False
    if box.support and not downward and -motion.lift_y >= motion.tuning.climb_speed:
        return False  # The lift would catch it again at once.
    ladder = ladder_at(box, downward, motion.tuning)
    if ladder is None or not (downward and box.support):
        return ladder is not None
    return can_descend(box, ladder) and not (
        STEER[motion.held & ARROWS] and leads_back_here(box, ladder, motion.tuning)
    )


def grab_ladder(motion: Motion) -> None:
    if not ladder_in_reach(motion):
        return
    motion.take_off()
    motion.refill()
    motion.box.passing = ()
    motion.vx = motion.vy = motion.drift = motion.wind = motion.lift_x = motion.lift_y = 0.0
    motion.climbing = True
    motion.events += ("grab",)

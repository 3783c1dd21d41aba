"""What a press starts: jumps, the drop, the dash, and taking hold of a ladder."""

from platformer.collision.units import TICK
from platformer.controller.arc import HELD
from platformer.controller.buttons import DASH, DOWN, JUMP, UP
from platformer.controller.ground import ground_pace
from platformer.controller.ladders import can_descend, ladder_at
from platformer.controller.motion import Motion


def decide(motion: Motion, steer: int, lean: int) -> None:
    box, tuning, buttons, pressed = motion.box, motion.tuning, motion.held, motion.pressed
    if pressed & JUMP:
        motion.buffered, motion.buffered_drop = tuning.jump_buffer_ticks + 1, bool(buttons & DOWN)
    if motion.frozen:
        motion.buffered = max(motion.buffered - 1, 0)
    elif pressed & DASH and motion.can_dash and tuning.dash and not box.support and not motion.climbing:
        start_dash(motion, steer)
        motion.buffered = 0  # A jump that was pressed with it, or before it, would cut it short.
    else:
        if motion.buffered:
            motion.buffered -= 1
            answer_jump(motion, buttons)
        if lean and tuning.climb and not (motion.climbing or motion.dashing or motion.events):
            grab_ladder(motion, buttons, pressed)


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
    elif tuning.wall_jump and (side := _wall_in_reach(motion)) and not _about_to_land(motion):
        _jump(motion, motion.wall_jump_rise, "wall_jump")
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


def _about_to_land(motion: Motion) -> bool:
    """A press this near the floor means a jump from it, even with a wall or a kerb in reach."""
    below = motion.box.cast(0.0, max(motion.vy, 0.0) * TICK * min(motion.buffered, 2))
    return below is not None and motion.box.can_stand_on(below)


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
        carrier = box.carrier
        motion.dropped_from = box.y - (carrier.offset(box.tick)[1] if carrier else 0.0), carrier
        motion.take_off()
        motion.vy, motion.drift = max(motion.lift_y, 0.0), motion.lift_x
        motion.events += ("drop",)


def start_dash(motion: Motion, steer: int) -> None:
    motion.take_off()
    motion.facing = steer or motion.facing
    motion.vx, motion.vy, motion.drift = motion.facing * motion.tuning.dash_speed, 0.0, 0.0
    motion.dashing, motion.can_dash = motion.tuning.dash_ticks, False
    motion.events += ("dash",)


def grab_ladder(motion: Motion, buttons: int, pressed: int) -> None:
    """In the air a held up catches a ladder, but not so soon as to undo a jump off one; down needs a fresh press."""
    box, downward = motion.box, not buttons & UP
    if not box.support and not pressed & (UP | DOWN) and (downward or (motion.off_ladder and motion.vy < 0)):
        return
    if box.support and not downward and -motion.lift_y >= motion.tuning.climb_speed:
        return  # The lift would catch it again at once.
    ladder = ladder_at(box, downward)
    if ladder is None or (downward and box.support and not can_descend(box, ladder)):
        return
    motion.take_off()
    motion.refill()
    box.passing = ()
    motion.vx = motion.vy = motion.drift = motion.wind = motion.lift_x = motion.lift_y = 0.0
    motion.climbing = True
    motion.events += ("grab",)

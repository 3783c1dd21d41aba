"""One tick of a character: the movers move, the buttons decide, then the body moves."""

from platformer.collision.ride import ride
from platformer.collision.units import SKIN, TICK, Point
from platformer.controller.air import fall, stop_at_ceiling
from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from platformer.controller.ground import land, lose_ground, remember_lift, run, stop_at_wall
from platformer.controller.ladders import climb, is_net, ladder_at
from platformer.controller.motion import Motion
from platformer.controller.moves import answer_jump, grab_ladder, start_dash
from platformer.controller.safety import is_safe, met_hazard, return_to

STEER = tuple(bool(buttons & RIGHT) - bool(buttons & LEFT) for buttons in range(64))
_LEAN = tuple(bool(buttons & DOWN) - bool(buttons & UP) for buttons in range(64))


def tick(motion: Motion, buttons: int) -> None:
    box = motion.box
    pressed = buttons & ~motion.held
    motion.held, motion.events = buttons, ()
    from_x, from_y, was_grounded = box.x, box.y, box.support is not None

    push = ride(box, -motion.vy * TICK)
    if box.crushed:
        respawn(motion, "crush")
        return
    if push or was_grounded != (box.support is not None):
        _answer_movers(motion, push, was_grounded)
    carried = box.support is not None and box.support.mover is not None
    if carried or (box.support and motion.lift_memory):
        remember_lift(motion)

    steer, lean = STEER[buttons], _LEAN[buttons]
    if pressed or motion.buffered or lean:
        _decide(motion, buttons, pressed, steer, lean)

    if motion.frozen:
        motion.frozen -= 1
        return
    if box.support:
        run(motion, steer, lean)
    elif not (motion.climbing and _climb(motion, steer, lean)):
        fall(motion, steer, (box.x - from_x, box.y - from_y), carried)

    if met_hazard(box, from_x, from_y):
        respawn(motion, "hurt")
    elif box.y - box.height > box.world.bottom + SKIN:
        respawn(motion, "fall")
    elif box.support and (box.x != motion.safe_x or box.y != motion.safe_y) and is_safe(box):
        motion.safe_x, motion.safe_y = box.x, box.y


def respawn(motion: Motion, cause: str) -> None:
    return_to(motion.box, motion.safe_x, motion.safe_y, motion.facing, motion.tuning.respawn_setback)
    motion.reset()
    motion.frozen = motion.tuning.respawn_ticks
    motion.events += (cause, "respawn")


def _answer_movers(motion: Motion, push: Point | None, was_grounded: bool) -> None:
    if push and push[0] and push[1] > motion.box.floor_limit:
        stop_at_wall(motion, -1 if push[0] > 0 else 1)
    if push and push[1] > 0:
        stop_at_ceiling(motion)
    if motion.box.support and not was_grounded:
        land(motion)
    elif was_grounded and not motion.box.support:
        lose_ground(motion)


def _decide(motion: Motion, buttons: int, pressed: int, steer: int, lean: int) -> None:
    box, tuning = motion.box, motion.tuning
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


def _climb(motion: Motion, steer: int, lean: int) -> bool:
    """Move on the ladder, or let go if there is none in reach any more."""
    box, tuning = motion.box, motion.tuning
    ladder = ladder_at(box, lean >= 0) or ladder_at(box, True)
    if ladder is None:
        motion.climbing, motion.coyote = False, tuning.coyote_ticks
        return False
    motion.facing = steer or motion.facing
    # Climbing wins over stepping off, so that a diagonal on a stick or a d-pad keeps hold.
    motion.vx = 0.0 if lean and not is_net(box, ladder) else steer * tuning.climb_speed
    motion.vy = lean * tuning.climb_speed
    if not climb(box, ladder, motion.vx * TICK, motion.vy * TICK, tuning.corner_correction):
        motion.climbing, motion.vy = False, 0.0
    return True

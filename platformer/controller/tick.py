"""One tick of a character: the movers move, the buttons decide, then the body moves."""

from platformer.collision.fly import fly, travel
from platformer.collision.ride import ride
from platformer.collision.units import TICK, Point
from platformer.controller.arc import FREE, HELD, RELEASED, pulled
from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from platformer.controller.ladders import climb, ladder_at
from platformer.controller.motion import WIND_EASE, Motion
from platformer.controller.moves import answer_jump, grab_ladder, ground_pace, remember_lift, start_dash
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
        return respawn(motion, "crush")
    if push or was_grounded != (box.support is not None):
        _answer_movers(motion, push, was_grounded)
    if motion.frozen:
        motion.frozen -= 1
        return None
    if box.support and (box.support.mover or motion.lift_memory):
        remember_lift(motion)

    steer, lean = STEER[buttons], _LEAN[buttons]
    if pressed or motion.buffered or lean:
        _decide(motion, buttons, pressed, steer, lean)

    if box.support:
        _run(motion, steer, lean)
    elif motion.climbing:
        _climb(motion, steer, lean)
    else:
        _fall(motion, buttons, steer)

    if met_hazard(box, from_x, from_y):
        respawn(motion, "hurt")
    elif box.y - box.height > box.world.bottom:
        respawn(motion, "fall")
    elif box.support and (box.x != motion.safe_x or box.y != motion.safe_y) and is_safe(box):
        motion.safe_x, motion.safe_y = box.x, box.y
    return None


def respawn(motion: Motion, cause: str) -> None:
    box = motion.box
    return_to(box, motion.safe_x, motion.safe_y, motion.tuning.respawn_setback)
    box.wall = box.steep = 0
    motion.reset()
    motion.frozen = motion.tuning.respawn_ticks
    motion.events += (cause, "respawn")


def _answer_movers(motion: Motion, push: Point | None, was_grounded: bool) -> None:
    if push and push[0] * (motion.vx + motion.drift) < 0 and push[1] > motion.box.floor_limit:
        motion.vx = motion.drift = 0.0
    if push and push[1] > 0 > motion.vy:
        motion.vy, motion.arc = 0.0, FREE
    if motion.box.support and not was_grounded:
        _land(motion)
    elif was_grounded and not motion.box.support:
        lose_ground(motion)


def _decide(motion: Motion, buttons: int, pressed: int, steer: int, lean: int) -> None:
    box, tuning = motion.box, motion.tuning
    if pressed & DASH and motion.can_dash and tuning.dash and not box.support and not motion.climbing:
        start_dash(motion, steer)
    if pressed & JUMP:
        motion.buffered, motion.buffered_drop = tuning.jump_buffer_ticks + 1, bool(buttons & DOWN)
    if motion.buffered:
        motion.buffered -= 1
        answer_jump(motion, buttons)
    if lean and tuning.climb and not (motion.climbing or motion.dashing or motion.events):
        grab_ladder(motion, buttons, pressed)


def _steer(motion: Motion, steer: int, grip: float) -> None:
    """Bring vx toward the wanted speed. Speed beyond a run is let go of gently, while the way is still held."""
    tuning, vx = motion.tuning, motion.vx
    wanted = steer * tuning.run_speed
    if vx == wanted:
        return
    if vx * steer > tuning.run_speed:
        change = tuning.momentum_drag * TICK
    elif steer and vx * steer >= 0:
        change = grip * tuning.run_speed / tuning.run_up_ticks
    else:
        change = grip * max(tuning.run_speed, abs(vx), 60.0) / tuning.stop_ticks
    motion.vx = min(vx + change, wanted) if vx < wanted else max(vx - change, wanted)


def _run(motion: Motion, steer: int, lean: int) -> None:
    box, tuning = motion.box, motion.tuning
    _steer(motion, steer, 1.0)
    if steer:
        motion.facing, motion.looking = steer, 0
    else:
        motion.looking = motion.looking + lean if motion.looking * lean > 0 else lean
    if motion.vx:
        travel(box, motion.vx * TICK, tuning.uphill_drag, tuning.downhill_boost)
        if box.wall * motion.vx > 0:
            motion.vx = 0.0
        if not box.support:
            lose_ground(motion)


def _climb(motion: Motion, steer: int, lean: int) -> None:
    box, tuning = motion.box, motion.tuning
    ladder = ladder_at(box, True)
    motion.facing = steer or motion.facing
    if ladder is None:
        motion.climbing, motion.coyote = False, tuning.coyote_ticks
        return _fall(motion, motion.held, steer)
    # Climbing wins over stepping off, so that a diagonal on a stick or a d-pad keeps hold.
    motion.vx, motion.vy = 0.0 if lean else steer * tuning.climb_speed, lean * tuning.climb_speed
    if not climb(box, ladder, motion.vx * TICK, motion.vy * TICK):
        motion.climbing, motion.vy = False, 0.0
    return None


def _fall(motion: Motion, buttons: int, steer: int) -> None:
    box, tuning = motion.box, motion.tuning
    if motion.coyote:
        motion.coyote -= 1
    if motion.dashing:
        dx, dy = motion.vx * TICK, 0.0
    else:
        _steer_in_air(motion, steer)
        dx = (motion.vx + motion.drift + motion.wind) * TICK
        dy = _pull_down(motion, buttons, steer) * TICK
    if motion.wind:
        motion.wind -= max(-WIND_EASE, min(motion.wind, WIND_EASE))
    if box.passing:
        # A drop is over once the body is clear below the platform, or is going up again.
        motion.dropped += dy - motion.lift_y * TICK
        if dy < 0 or motion.dropped > box.height + abs(dy) + abs(dx):
            box.passing = ()

    fly(box, dx, dy, tuning.corner_correction)

    if box.wall * (motion.vx + motion.drift) > 0 and not motion.dashing:
        motion.vx = motion.drift = 0.0
        motion.forced = 0
    if box.ceiling and motion.vy < 0:
        motion.vy, motion.arc = 0.0, FREE
        motion.events += ("bump",)
    if box.support:
        _land(motion)
    elif motion.dashing == 1:
        motion.end_dash()
    elif motion.dashing:
        motion.dashing -= 1


def _steer_in_air(motion: Motion, steer: int) -> None:
    if motion.forced:
        motion.forced -= 1
        return
    _steer(motion, steer, motion.tuning.air_control)
    if steer:
        motion.facing = steer
        if motion.drift * steer < 0:
            motion.drift += steer * min(abs(motion.drift), motion.tuning.momentum_drag * TICK)


def _pull_down(motion: Motion, buttons: int, steer: int) -> float:
    """Apply gravity, and return the mean vy over the tick."""
    tuning, before = motion.tuning, motion.vy
    if motion.arc == HELD and not buttons & JUMP:
        motion.arc = RELEASED
    limit = tuning.max_fall_speed
    motion.sliding = bool(steer and before >= 0 and tuning.wall_jump and motion.box.wall_beside(steer, 0.0))
    if motion.sliding:
        limit = min(limit, tuning.wall_slide_speed)
    after = pulled(tuning, before, motion.arc)
    if after > limit:
        # Speed past the limit is shed over a few ticks, rather than at once.
        after = max(limit, before - tuning.gravity * tuning.release_gravity * TICK)
    motion.vy = after
    return (before + after) / 2


def _land(motion: Motion) -> None:
    box, tuning = motion.box, motion.tuning
    if motion.dashing:
        motion.end_dash()
    if not box.carrier:
        motion.vx += motion.drift
    if abs(motion.vx) > tuning.run_speed:
        # The slope is about to add its boost again; hopping downhill must not compound it.
        motion.vx /= max(min(ground_pace(motion), abs(motion.vx) / max(tuning.run_speed, 1.0)), 1.0)
    motion.vy = motion.drift = motion.wind = motion.lift_x = motion.lift_y = 0.0
    motion.coyote = motion.forced = motion.lift_memory = 0
    motion.arc, motion.climbing, motion.sliding = FREE, False, False
    box.passing = ()
    motion.refill()
    motion.events += ("land",)


def lose_ground(motion: Motion) -> None:
    """The ground ended or went away, with no jump."""
    motion.coyote, motion.looking = motion.tuning.coyote_ticks, 0
    motion.drift = motion.lift_x

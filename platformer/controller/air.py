"""A character off its feet: jumping, falling, dashing, sliding down a wall or tumbling down a face."""

import math

from platformer.collision.collider import PROBE
from platformer.collision.fly import fly
from platformer.collision.units import TICK, Point
from platformer.controller.arc import FREE, HELD, RELEASED, pulled
from platformer.controller.breaking import break_through
from platformer.controller.buttons import JUMP
from platformer.controller.ground import accelerate, land, stop_at_wall
from platformer.controller.motion import Motion


def fall(motion: Motion, steer: int) -> None:
    box = motion.box
    if motion.coyote:
        motion.coyote -= 1
    if motion.dashing:
        dx, dy = motion.vx * TICK, 0.0
        if motion.breakable:
            break_through(motion, dx, dy)
    else:
        _steer(motion, steer)
        dx = (motion.vx + motion.drift + motion.wind) * TICK
        dy = _pull_down(motion, steer) * TICK
    if motion.wind:
        motion.wind -= max(-motion.tuning.wind_ease, min(motion.wind, motion.tuning.wind_ease))
    go_adrift(motion, dx, dy)

    if box.wall and not motion.dashing:
        stop_at_wall(motion, box.wall)
    if box.ceiling and stop_at_ceiling(motion):
        motion.events += ("bump",)
    if box.support:
        land(motion)
    elif box.steep and box.cast(0.0, PROBE) is None:
        # Off the end of a steep face, it flies on the way that it was sliding.
        vx, motion.vy = along_face(motion)
        motion.drift, box.steep = vx - motion.vx, 0.0
    elif motion.dashing == 1:
        motion.end_dash()
    elif motion.dashing:
        motion.dashing -= 1


def go_adrift(motion: Motion, dx: float, dy: float) -> None:
    """Make this tick's move off the ground."""
    box, tuning = motion.box, motion.tuning
    # Speed that it shares with a mover must not move it a second time.
    if shoved := box.x - motion.last_x:
        dx = dx - shoved if motion.carried_at == box.tick else _beyond(dx, shoved)
    if shoved := box.y - motion.last_y:
        dy = _beyond(dy, shoved)
    if box.passing and (dy < 0 or _below_dropped_platform(motion) > box.height + abs(dx)):
        box.passing = ()
    fly(box, dx, dy, tuning.corner_correction, tuning.uphill_drag)


def stop_at_ceiling(motion: Motion) -> bool:
    """Lose what speed goes into a ceiling, if any does. Under one that is rising, keep pace with it."""
    box = motion.box
    limit = min(box.struck.velocity(box.tick)[1], 0.0) if box.struck else 0.0
    if motion.vy >= limit:
        return False
    motion.vy, motion.arc = limit, FREE
    return True


def along_face(motion: Motion) -> Point:
    """Its true speed in a tumble: that of a free fall, turned along the face."""
    nx = motion.box.steep
    ny = -math.sqrt(1 - nx * nx)
    vx = motion.vx + motion.drift
    into = min(vx * nx + motion.vy * ny, 0.0)
    return vx - into * nx, motion.vy - into * ny


def _beyond(move: float, made: float) -> float:
    """What is left of a move, some of which may have been made."""
    return math.copysign(max(abs(move) - abs(made), 0.0), move) if move * made > 0 else move


def _below_dropped_platform(motion: Motion) -> float:
    y, mover = motion.dropped_from
    return motion.box.y - y - (mover.offset(motion.box.tick)[1] if mover else 0.0)


def _steer(motion: Motion, steer: int) -> None:
    if motion.forced:
        motion.forced -= 1
        return
    tuning = motion.tuning
    if motion.vx != steer * tuning.run_speed:
        accelerate(motion, steer, tuning.air_control, tuning.run_speed)
    if steer:
        motion.box.facing = steer
        # Steering against a drift wears it down until a run can cancel it.
        if motion.drift and (excess := -motion.drift * steer - tuning.run_speed) > 0:
            motion.drift += steer * min(excess, tuning.momentum_drag * TICK)


def _pull_down(motion: Motion, steer: int) -> float:
    """Apply gravity, and return the mean vy over the tick."""
    tuning, before = motion.tuning, motion.vy
    if motion.arc == HELD and not motion.held & JUMP:
        motion.arc = RELEASED
    limit = tuning.max_fall_speed
    motion.sliding = before >= 0.0 and steer != 0 and tuning.wall_jump and motion.box.wall_beside(steer, 0.0)
    if motion.sliding:
        limit = min(limit, tuning.wall_slide_speed)
    after = pulled(tuning, before, motion.arc)
    if after > limit:
        # Speed past the limit is shed over a few ticks, rather than at once.
        after = max(limit, before - tuning.gravity * tuning.release_gravity * TICK)
    motion.vy = after
    return (before + after) * 0.5

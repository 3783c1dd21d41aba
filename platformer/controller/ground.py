"""A character on its feet: running, landing, and what it takes from the mover under it."""

from platformer.collision.fly import travel
from platformer.collision.units import SKIN, TICK
from platformer.collision.walk import pace
from platformer.controller.arc import FREE
from platformer.controller.motion import Motion


def run(motion: Motion, steer: int, lean: int) -> None:
    box = motion.box
    if motion.vx != steer * motion.tuning.run_speed:
        accelerate(motion, steer, box.grip if box.world.has_surfaces else 1.0, motion.tuning.run_speed)
    if steer != box.facing or motion.looking:
        look(motion, steer, lean)
    if motion.vx:
        stride(motion)


def look(motion: Motion, steer: int, lean: int) -> None:
    if steer:
        motion.box.facing, motion.looking = steer, 0
    else:
        motion.looking = motion.looking + lean if motion.looking * lean > 0 else lean


def stride(motion: Motion) -> None:
    """Go along the ground for a tick at the speed that it has."""
    box, tuning = motion.box, motion.tuning
    travel(box, motion.vx * TICK, tuning.uphill_drag, tuning.downhill_boost)
    if box.wall:
        stop_at_wall(motion, box.wall)
    if not box.support:
        lose_ground(motion)


def accelerate(motion: Motion, steer: int, grip: float, top_speed: float) -> None:
    """Bring vx toward the wanted speed. Speed beyond a run is let go of gently, while the way is still held."""
    tuning, vx = motion.tuning, motion.vx
    wanted = steer * top_speed
    if vx * steer > tuning.run_speed:
        change = tuning.momentum_drag * TICK
    elif steer and vx * steer >= 0:
        change = grip * tuning.run_speed / tuning.run_up_ticks
    else:
        change = grip * max(tuning.run_speed, tuning.min_braking_speed) / tuning.stop_ticks
    way = 1.0 if vx < wanted else -1.0
    vx += way * change
    motion.vx = wanted if (wanted - vx) * way < change / 1000 else vx  # Rounding must not add a tick to a stop.


def stop_at_wall(motion: Motion, side: int) -> None:
    """Lose what speed goes into a wall. Against one that is moving off, keep pace with it."""
    box = motion.box
    retreat = box.struck.velocity(box.tick)[0] if box.struck else 0.0
    if box.support:
        retreat -= motion.lift_x
    if abs(retreat) < SKIN and box.world.boxes:
        retreat = 0.0  # A crate on the same mover differs from it by rounding alone.
    retreat = max(retreat * side, 0.0)
    if (motion.vx + motion.drift) * side > retreat:
        motion.drift = side * min(max(motion.drift * side, 0.0), retreat)
        motion.vx, motion.forced = side * retreat - motion.drift, 0
        if abs(motion.vx) < SKIN and box.world.boxes:
            motion.vx = 0.0  # So does the speed that it took from that mover.


def ground_pace(motion: Motion) -> float:
    """How much the slope ahead scales the character's speed."""
    return pace(ground_descent(motion), motion.tuning.uphill_drag, motion.tuning.downhill_boost)


def ground_descent(motion: Motion) -> float:
    """How far the ground drops for each px of the way that it is going."""
    box = motion.box
    if box.support is None or box.wedged or not motion.vx:
        return 0.0
    direction = 1 if motion.vx > 0 else -1
    return box.support.stretch_ahead(box.x, direction)[0] * direction


def remember_lift(motion: Motion) -> None:
    """Note the speed of the mover or belt. A mover's is kept for a few ticks after it stops, for a late jump."""
    box = motion.box
    carrier = box.carrier
    speed_x, speed_y = carrier.velocity(box.tick) if carrier else (0.0, 0.0)
    belt = box.belt if box.world.has_surfaces else 0.0
    if belt:
        speed_x += belt
    if carrier or belt:
        motion.carried_at = box.tick
    if speed_x or speed_y:
        motion.lift_x, motion.lift_y = speed_x, speed_y
        motion.lift_memory = motion.tuning.lift_memory_ticks + 1
        return
    motion.lift_memory = max(motion.lift_memory - 1, 0) if carrier else 0
    if not motion.lift_memory:
        motion.lift_x = motion.lift_y = 0.0


def land(motion: Motion) -> None:
    box, tuning = motion.box, motion.tuning
    if motion.dashing:
        motion.end_dash()
    if not (box.carrier or (box.world.has_surfaces and box.belt)):
        motion.vx += motion.drift
    if abs(motion.vx) > tuning.run_speed:
        # The slope is about to add its boost again; hopping downhill must not compound it.
        motion.vx /= max(min(ground_pace(motion), abs(motion.vx) / max(tuning.run_speed, 1.0)), 1.0)
    motion.vy = motion.drift = motion.wind = motion.lift_x = motion.lift_y = 0.0
    motion.coyote = motion.forced = motion.lift_memory = 0
    motion.arc, motion.climbing, motion.sliding = FREE, False, False
    box.passing, box.steep = (), 0.0
    motion.refill()
    motion.events += ("land",)


def lose_ground(motion: Motion) -> None:
    """The ground ended or went away, with no jump."""
    motion.coyote, motion.looking = motion.tuning.coyote_ticks, 0
    motion.drift = motion.lift_x

"""Swimming: floating up to the surface, going where the arrows point, and leaping out."""

import math

from platformer.collision.units import TICK, TICKS_PER_SECOND
from platformer.controller.air import fall, go_adrift, stop_at_ceiling
from platformer.controller.arc import FREE
from platformer.controller.buttons import AIM, ARROWS, DOWN, JUMP, LEFT, RIGHT, UP
from platformer.controller.crates import pushed_crate
from platformer.controller.ground import stop_at_wall, stride
from platformer.controller.motion import Driven, Motion
from platformer.controller.move import Move
from platformer.controller.presses import buffer_jump, drop, grab_ladder, jump

_REST_DEPTH = 1 / 8
"""In body heights: how far under the surface the middle floats. The head is out, and it is still swimming."""
_SURFACE = 1 / 4
"""In body heights below its rest: where a jump leaps out, and where swimming along keeps to the surface."""
_SETTLE = 0.2
"""The share of the way to its rest that one tick may cover, so that it never overshoots and bobs."""
_STILL = 1 / 64
"""px, and px/s. Less than this is no motion."""
_STROKE_TICKS = 24
_DIAGONAL = math.sqrt(0.5)


class Swim(Move):
    state = "swim"
    buttons = (UP, DOWN, UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT)
    wet = False
    leaping = False

    def start(self, hero: Driven) -> bool:
        motion = hero.motion
        if _depth(motion) is None:
            if self.wet:
                self.wet = False
            return False
        if not self.wet:
            self.wet = True
            motion.events += ("splash",)
        return not motion.climbing

    def step(self, hero: Driven) -> bool:
        motion = hero.motion
        box, depth = motion.box, _depth(motion)
        if depth is None:
            self.wet = False
            motion.events += ("emerge",)
            return False
        steer, lean = AIM[motion.held & ARROWS]
        motion.refill()
        self.leaping = self.leaping and motion.vy < 0
        below_rest = depth - motion.tuning.height * _REST_DEPTH
        if not self.leaping:
            if motion.dashing:
                motion.end_dash()
            motion.coyote = motion.forced = motion.looking = 0
            motion.arc, motion.sliding = FREE, False
            self._answer_jump(motion, depth, below_rest)
        if lean and "jump" not in motion.events and "drop" not in motion.events:
            grab_ladder(motion)
            if motion.climbing:
                motion.decided_at = box.tick
                return False
        if self.leaping:
            fall(motion, steer)
        else:
            _swim(motion, steer, lean, below_rest)
        motion.moved = True
        return True

    def stop(self, hero: Driven) -> None:
        self.leaping = False

    def _answer_jump(self, motion: Motion, depth: float, below_rest: float) -> None:
        box, tuning = motion.box, motion.tuning
        if motion.pressed & JUMP:
            buffer_jump(motion)
        if not motion.buffered:
            return
        motion.buffered -= 1
        if motion.buffered_drop:
            motion.buffered = 0
            if box.support:
                drop(motion)
        elif tuning.jump and below_rest <= tuning.height * _SURFACE:
            height = tuning.height / 2 + depth + tuning.swim_jump_height
            jump(motion, math.sqrt(2 * tuning.gravity * max(height, tuning.jump_height if box.support else 0.0)))
            self.leaping, motion.arc = True, FREE
        elif motion.pressed & JUMP:
            motion.vy = min(motion.vy, -tuning.swim_speed)
            motion.events += ("stroke",)

    def key(self) -> tuple[object, ...]:
        return (self.leaping,)


def _depth(motion: Motion) -> float | None:
    """Of the standing body's middle, so that a crouch in a puddle is not a swim."""
    box = motion.box
    middle = box.y - motion.tuning.height * 0.5
    top = box.world.terrain.water.surface_over(box.x, middle)
    return None if top is None else middle - top


def _eased(speed: float, wanted: float, share: float) -> float:
    speed += (wanted - speed) * share
    return wanted if abs(wanted - speed) < _STILL * TICKS_PER_SECOND else speed


def _swim(motion: Motion, steer: int, lean: int, below_rest: float) -> None:
    box, tuning = motion.box, motion.tuning
    if lean < 0 and below_rest <= _STILL:
        lean = 0  # There is no more water to swim up through, so along the surface it has its full speed.
    speed = tuning.swim_speed * (_DIAGONAL if steer and lean else 1.0)
    level = steer and below_rest > tuning.height * _SURFACE
    wanted = lean * speed if lean or level else -tuning.float_speed
    motion.vx = _eased(motion.vx + motion.drift, steer * speed, tuning.water_drag)
    motion.vy = _eased(motion.vy, wanted, tuning.water_drag)
    motion.drift = motion.wind = 0.0
    box.facing = steer or box.facing
    # Only a throw, which is faster than any swimming, carries it up through the surface.
    if -motion.vy <= max(tuning.swim_speed, tuning.float_speed):
        to_rest = -below_rest * (_SETTLE if abs(below_rest) > _STILL else 1.0)
        motion.vy = max(motion.vy, to_rest * TICKS_PER_SECOND if abs(to_rest) > _STILL / 64 else 0.0)
    if (steer or lean) and box.tick % _STROKE_TICKS == 0 and "stroke" not in motion.events:
        motion.events += ("stroke",)

    if box.support and motion.vy >= 0 and (lean > 0 or below_rest <= _STILL):
        motion.vy = 0.0
        stride(motion)
        motion.coyote = 0
        return
    box.leave_ground()
    go_adrift(motion, motion.vx * TICK, motion.vy * TICK)
    # Speed comes back too slowly in water to catch up with a crate that it has stopped for.
    if box.wall and not pushed_crate(motion):
        stop_at_wall(motion, box.wall)
    if box.ceiling:
        stop_at_ceiling(motion)
    if box.support:
        motion.vy, box.passing = 0.0, ()
    box.steep = 0.0

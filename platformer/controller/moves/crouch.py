"""Crouching, crawling, and the slide that a crouch at a run begins."""

import math

from platformer.collision.units import TICK
from platformer.controller.breaking import break_through
from platformer.controller.buttons import AIM, ARROWS, DOWN, JUMP, LEAN, LEFT, RIGHT
from platformer.controller.ground import accelerate, ground_descent, look, stride
from platformer.controller.motion import Driven, Motion
from platformer.controller.move import Move
from platformer.controller.presses import decide, ladder_in_reach
from platformer.controller.size import grow, has_headroom, shrink

_RUNNING = 0.9
"""The share of `run_speed` from which a crouch is a slide."""


def _gain(motion: Motion) -> float:
    """The speed that a slide gains in a tick on this ground, or loses."""
    tuning, descent = motion.tuning, ground_descent(motion)
    pull = tuning.slide_pull * descent / math.sqrt(1 + descent * descent)
    return (pull - tuning.slide_drag * motion.box.grip) * TICK


class Crouch(Move):
    state = "crouch"
    buttons = (DOWN | LEFT, DOWN | RIGHT, DOWN | LEFT | JUMP, DOWN | RIGHT | JUMP)
    needs_lean = True

    def start(self, hero: Driven) -> bool:
        motion = hero.motion
        if not motion.box.support:
            return False
        if motion.cramped and motion.box.height <= motion.tuning.crouch_height:
            return True  # Something else ended its crouch under a low roof.
        # A wedge may hold it by the shoulders.
        return LEAN[motion.held & ARROWS] > 0 and not motion.box.wedged and not ladder_in_reach(motion)

    def step(self, hero: Driven) -> bool:
        motion = hero.motion
        box, tuning = motion.box, motion.tuning
        steer, lean = AIM[motion.held & ARROWS]
        if not box.support:
            return False
        penned = motion.cramped and (lean <= 0 or motion.pressed or motion.buffered) and not has_headroom(motion)
        if lean <= 0 and not penned:
            return False
        decide(motion, steer, lean, low=True, may_jump=not penned)
        if not box.support:
            return False
        if not motion.crouching:
            self.state = "slide" if abs(motion.vx) >= _RUNNING * tuning.run_speed > 0 else "crouch"
            motion.crouching = True
            motion.events += (self.state,)
        if box.height > tuning.crouch_height:
            shrink(motion, tuning.width, tuning.crouch_height)
        if self.state == "crouch" and box.grip < 1 and steer * motion.vx > 0 and _gain(motion) > 0:
            self.state = "slide"  # Nobody can crawl down an icy hill.
            motion.events += ("slide",)
        if self.state == "slide":
            self._slide(motion, steer)
        else:
            accelerate(motion, steer, box.grip, tuning.crawl_pace * tuning.run_speed)
            look(motion, steer, lean)
        if motion.vx:
            stride(motion)
        motion.moved = True
        return box.support is not None

    def stop(self, hero: Driven) -> None:
        motion = hero.motion
        self.state, motion.crouching = "crouch", False
        if motion.cramped:
            grow(motion)

    def _slide(self, motion: Motion, steer: int) -> None:
        tuning, grip, way = motion.tuning, motion.box.grip, 1 if motion.vx > 0 else -1
        if steer == -way:
            accelerate(motion, 0, grip / 2, tuning.run_speed)
        gain, speed = _gain(motion), abs(motion.vx)
        speed = max(min(speed + gain, max(speed, tuning.slide_pace * tuning.run_speed)), 0.0) if speed else 0.0
        motion.vx, motion.looking = way * speed, 0
        if gain <= 0 and speed <= tuning.crawl_pace * tuning.run_speed:
            self.state = "crouch"
        elif motion.breakable:
            # A slope may lengthen the stride.
            break_through(motion, motion.vx * TICK * (1 + tuning.downhill_boost), 0.0)

    def key(self) -> tuple[object, ...]:
        return (self.state,)

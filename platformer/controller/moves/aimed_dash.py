"""The dash up, down or at an angle. A level dash is the usual one."""

import math

from platformer.collision.units import TICK
from platformer.controller.air import go_adrift
from platformer.controller.breaking import break_through
from platformer.controller.buttons import AIM, ARROWS, DASH, DOWN, LEAN, LEFT, RIGHT, UP
from platformer.controller.ground import land, stride
from platformer.controller.motion import Driven, Motion
from platformer.controller.move import Move
from platformer.controller.presses import decide, start_dash, wants_dash

_DIAGONAL = math.sqrt(0.5)


class AimedDash(Move):
    state = "dash"
    buttons = tuple(DASH | lean | steer for lean in (UP, DOWN) for steer in (0, LEFT, RIGHT))
    needs_lean = True
    skimming = 0
    """Ticks left in which a dash that met the floor keeps its speed for a jump."""

    def start(self, hero: Driven) -> bool:
        motion = hero.motion
        return bool(motion.pressed & DASH and LEAN[motion.held & ARROWS] and wants_dash(motion))

    def step(self, hero: Driven) -> bool:
        motion = hero.motion
        steer, lean = AIM[motion.held & ARROWS]
        if self.skimming and motion.box.support:
            return self._skim(motion, steer, lean)
        self.skimming, self.state = 0, "dash"
        if not wants_dash(motion):
            decide(motion, steer, lean)
        elif lean:
            start_dash(motion, steer)
            speed = motion.tuning.dash_speed * (_DIAGONAL if steer else 1.0)
            motion.vx, motion.vy = steer * speed, lean * speed
        else:
            return False  # The dash was given back on the way, and the new one is level.
        return bool(motion.dashing) and self._fly(motion)

    def stop(self, hero: Driven) -> None:
        motion = hero.motion
        self.skimming, self.state = 0, "dash"
        if motion.dashing:
            motion.end_dash()
            # It leaves a rising dash as it leaves a level one: at a run.
            rise = motion.tuning.run_speed * (_DIAGONAL if motion.vx else 1.0)
            motion.vy = max(-rise, min(motion.vy, motion.tuning.max_fall_speed))

    def _fly(self, motion: Motion) -> bool:
        box, dx, dy = motion.box, motion.vx * TICK, motion.vy * TICK
        if motion.breakable:
            break_through(motion, dx, dy)
        go_adrift(motion, dx, dy)
        motion.moved = True
        if box.support:
            motion.dashing = 0  # So that landing does not cut its speed.
            land(motion)
            self.skimming = motion.tuning.dash_jump_ticks
            return self.skimming > 0
        if motion.dashing == 1:
            return False
        motion.dashing -= 1
        return True

    def _skim(self, motion: Motion, steer: int, lean: int) -> bool:
        decide(motion, steer, lean, low=True)
        if not motion.box.support:
            return False
        self.skimming -= 1
        if not motion.vx or steer * motion.vx < 0:
            self.state = ""  # It runs as usual from here, but down + jump is still a jump.
        if self.state:
            if motion.breakable:
                break_through(motion, motion.vx * TICK, 0.0)
            stride(motion)
            motion.moved = True
        return self.skimming > 0 and motion.box.support is not None

    def key(self) -> tuple[object, ...]:
        return (self.skimming > 0,)

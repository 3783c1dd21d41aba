"""Catching the top corner of a wall, hanging from it, and pulling up onto it."""

from platformer.collision.collider import PROBE, Collider
from platformer.collision.units import ROUNDING, TICK, TICKS_PER_SECOND
from platformer.controller.buttons import AIM, ARROWS, JUMP, LEFT, RIGHT, STEER, UP
from platformer.controller.ground import land, stride
from platformer.controller.ledges import Ledge, go_to, is_open, ledges_near, mount
from platformer.controller.motion import Driven, Motion
from platformer.controller.move import Move
from platformer.controller.presses import jump, wants_dash

_HANDS = 11 / 12
"""How high the hands are above the feet, in body heights."""
_SLACK = 1 / 8
"""In body heights: how far the hands may be past a corner and still catch it."""
_CLEARANCE = 1 / 4
"""In body heights: the least room under hanging feet. A lower wall is a step to jump onto."""
_REST_TICKS = 12
"""After letting go, so that the same corner is not caught again."""
_STEP_IN_TICKS = 4


class LedgeGrab(Move):
    """It finds its corner anew in each tick, so it follows a mover, and lets go of a solid that is gone."""

    state = "hang"
    buttons = (UP, UP | LEFT, UP | RIGHT)
    drop = 0.0
    """px from the corner down to the feet."""
    pulling = False
    stepping_in = 0
    free_at = 0
    """The tick from which it may catch a corner again."""

    def start(self, hero: Driven) -> bool:
        motion = hero.motion
        box = motion.box
        if box.support or motion.vy < 0.0 or motion.climbing or motion.dashing or box.tick < self.free_at:
            return False
        side, lean = AIM[motion.held & ARROWS]
        if not side or lean > 0 or (motion.pressed and wants_dash(motion)):
            return False
        toward = (motion.vx + motion.drift + motion.wind) * side
        reach = (toward * TICK if toward > 0.0 else 0.0) + box.width / 8
        fall = (motion.vy + motion.tuning.gravity * TICK) * TICK
        for ledge in ledges_near(box, side, reach, fall):
            drop, slack = box.height * _HANDS, box.height * _SLACK
            passing = min(ledge.step[1], 0.0) - slack <= ledge.y + drop - box.y <= fall + ROUNDING
            if passing and _can_hang(box.copy(), ledge, side, drop):
                go_to(box, ledge.x, ledge.y + drop)
                self.drop, box.facing = drop, side
                return True
        return False

    def step(self, hero: Driven) -> bool:
        motion = hero.motion
        box, side = motion.box, motion.box.facing
        steer, lean = AIM[motion.held & ARROWS]
        if self.stepping_in:
            return self._step_in(motion)
        if wants_dash(motion):
            return False
        ledge = self._held_ledge(box, side)
        if ledge is None or not go_to(box, ledge.x, ledge.y + self.drop):
            return False
        if not motion.hanging:
            motion.take_off()
            motion.hanging, box.steep = True, 0.0
            motion.events += ("hang",)
        motion.vx = motion.vy = motion.drift = motion.wind = 0.0
        if motion.pressed & JUMP and motion.tuning.jump and lean <= 0:
            jump(motion, motion.jump_speed - min(ledge.step[1], 0.0) * TICKS_PER_SECOND)
            motion.drift, motion.decided_at = ledge.step[0] * TICKS_PER_SECOND, box.tick
            motion.carried_at = box.tick
            return False
        if lean > 0 or steer == -side:
            # One who turns away means to jump away, and is often a moment late.
            motion.coyote = 0 if lean > 0 else motion.tuning.coyote_ticks
            motion.lift_x = motion.lift_y = 0.0
            return False
        motion.moved, motion.buffered = True, 0
        if lean < 0 and not self.pulling and mount(box.copy(), ledge, side):
            self.pulling = True
            motion.events += ("pull_up",)
        return self._pull_up(motion, ledge) if self.pulling else True

    def stop(self, hero: Driven) -> None:
        motion = hero.motion
        if self.pulling and not motion.box.support and "jump" not in motion.events:
            motion.vy = 0.0
        self.drop, self.pulling, self.stepping_in, motion.hanging = 0.0, False, 0, False
        self.free_at = motion.box.tick + (0 if "jump" in motion.events else _REST_TICKS)

    def _held_ledge(self, box: Collider, side: int) -> Ledge | None:
        slack = box.height * _SLACK
        held = [
            ledge
            for ledge in ledges_near(box, side, box.width / 8, 0.0)
            if abs(ledge.y + self.drop - box.y) <= abs(ledge.step[1]) + slack
        ]
        return min(held, key=lambda ledge: abs(ledge.y + self.drop - box.y), default=None)

    def _pull_up(self, motion: Motion, ledge: Ledge) -> bool:
        box = motion.box
        rise = box.height * _HANDS / motion.tuning.pull_up_ticks
        self.drop, motion.vy = self.drop - rise, -rise * TICKS_PER_SECOND
        if self.drop > PROBE:
            return go_to(box, ledge.x, ledge.y + self.drop)
        if not mount(box.copy(), ledge, box.facing):
            return False
        mount(box, ledge, box.facing)
        land(motion)
        self.stepping_in = _STEP_IN_TICKS
        motion.vx = box.facing * box.width / 2 / _STEP_IN_TICKS * TICKS_PER_SECOND
        return True

    def _step_in(self, motion: Motion) -> bool:
        """Walk on until the middle of the feet is over the ledge. A jump need not wait for that."""
        if not motion.box.support or motion.pressed & JUMP:
            return False
        stride(motion)
        motion.moved = True
        self.stepping_in -= 1
        if not self.stepping_in and STEER[motion.held & ARROWS] != motion.box.facing:
            motion.vx = 0.0
        return self.stepping_in > 0

    def key(self) -> tuple[object, ...]:
        return (self.pulling,)


def _can_hang(trial: Collider, ledge: Ledge, side: int, drop: float) -> bool:
    return (
        go_to(trial, ledge.x, ledge.y + drop)
        and trial.cast(0.0, trial.height * _CLEARANCE) is None
        and trial.cast(side * PROBE, 0.0) is not None
        and is_open(trial, ledge, side)
    )

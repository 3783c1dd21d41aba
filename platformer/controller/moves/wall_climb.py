"""Climbing a bare wall, for as long as the strength lasts."""

from platformer.collision.collider import PROBE
from platformer.collision.fly import fly
from platformer.collision.units import TICK
from platformer.collision.walk import walk
from platformer.controller.buttons import ARROWS, LEFT, RIGHT, STEER, UP
from platformer.controller.ground import land
from platformer.controller.ledges import ledges_near, mount
from platformer.controller.motion import Driven, Motion
from platformer.controller.move import Move
from platformer.controller.presses import decide, ladder_in_reach

_REACH = 1 / 8
"""In body widths. A wall that is set back by less, as hand-placed blocks are, is still the same wall."""
_MAX_RETREAT = 5.0
"""px. Enough to close up with the fastest mover that still counts as a wall beside it."""


class WallClimb(Move):
    state = "wall_climb"
    buttons = (UP | LEFT, UP | RIGHT)
    needs_lean = True

    def start(self, hero: Driven) -> bool:
        motion = hero.motion
        if motion.held & ARROWS not in self.buttons or motion.climbing or motion.dashing:
            return False
        box, side = motion.box, STEER[motion.held & ARROWS]
        # Taking hold must not cut a jump short, nor undo a wall jump.
        if motion.vy < -motion.tuning.climb_speed or (motion.forced and side != box.facing):
            return False
        if not _can_hold(motion, side) or ladder_in_reach(motion):
            return False
        if not box.support:
            return True
        trial = box.copy()
        walk(trial, side * box.width * _REACH * 2)
        return trial.wall == side  # Not a kerb, which is stepped over.

    def step(self, hero: Driven) -> bool:
        motion = hero.motion
        side = STEER[motion.held & ARROWS]
        if motion.held & ARROWS not in self.buttons or not _can_hold(motion, side):
            motion.vy = max(motion.vy, 0.0)  # Or each letting go would coast a little higher.
            return False
        events = motion.events
        decide(motion, side, -1)
        if motion.events != events:
            return False
        if not motion.hanging:
            motion.take_off()
            motion.hanging, motion.box.steep = True, 0.0
            motion.events += ("wall_grab",)
        motion.strain += 1
        if motion.strain == motion.tuning.wall_climb_ticks:
            motion.events += ("tired",)
        motion.moved = True
        return _climb(motion, side)

    def stop(self, hero: Driven) -> None:
        hero.motion.hanging = False


def _can_hold(motion: Motion, side: int) -> bool:
    box = motion.box
    return motion.strain < motion.tuning.wall_climb_ticks and box.wall_beside(side, box.width * _REACH)


def _climb(motion: Motion, side: int) -> bool:
    box, tuning = motion.box, motion.tuning
    box.facing, motion.vx, motion.drift, motion.wind, box.passing = side, 0.0, 0.0, 0.0, ()
    box.leave_ground()  # A lift may have caught up with it.
    wall = box.advance(side * (box.width * _REACH + _MAX_RETREAT), 0.0)
    mover = wall and wall[3].mover
    motion.vy = (mover.velocity(box.tick)[1] if mover else 0.0) - tuning.climb_speed
    rise = tuning.climb_speed * TICK
    for ledge in ledges_near(box, side, 0.0, -rise):
        if 0 <= box.y + ledge.step[1] - ledge.y <= rise + PROBE and mount(box.copy(), ledge, side):
            mount(box, ledge, side)
            land(motion)
            motion.vx = side * min(tuning.climb_speed, tuning.run_speed)
            return False
    fly(box, 0.0, motion.vy * TICK, tuning.corner_correction)
    if box.support:
        land(motion)
    return box.support is None

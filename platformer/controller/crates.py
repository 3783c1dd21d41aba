"""The crates' part of a character's tick: it pushes one, and they all take their step."""

from platformer.collision.box import Box
from platformer.collision.crates import Pull, crate_beside, crate_that_traps, losing, step_crates
from platformer.collision.fly import travel
from platformer.collision.plain_push import push_plainly
from platformer.collision.units import CONTACT, SKIN, TICK
from platformer.collision.world import World
from platformer.controller.buttons import ARROWS, STEER
from platformer.controller.ground import lose_ground
from platformer.controller.motion import Motion

_MAX_SHARE_OF_RUN = 0.75
"""Pushing is slower than running, whatever `push_speed` is."""


def world_after_crates(motion: Motion) -> World:
    """The same world if all the crates are at rest, which takes next to no time."""
    box = motion.box
    world, pushed = box.world, pushed_crate(motion) if box.wall else None
    if not (pushed or world.awake or world.lost or box.shoved_from):
        return world
    trapping = crate_that_traps(box) if box.ceiling and "jump" in motion.events else None
    tuning = motion.tuning
    stride = box.wall * min(tuning.push_speed, _MAX_SHARE_OF_RUN * tuning.run_speed) * TICK
    if pushed and push_plainly(box, pushed, stride):
        return box.world
    world = step_crates(box, Pull(tuning.gravity, tuning.max_fall_speed), pushed, stride)
    if pushed and box.support and not box.shoved_from:  # A crate that it was shoved into would not stop it.
        _keep_up(motion, world, pushed, abs(stride))
    box.shoved_from = None
    return losing(world, trapping.key) if trapping and trapping.key in world.boxes else world


def pushed_crate(motion: Motion) -> Box | None:
    """The crate that it leant on in the last tick, whether or not that gave way."""
    box = motion.box
    crate = crate_beside(box, STEER[motion.held & ARROWS]) if motion.tuning.push else None
    swims = crate and box.world.has_water and box.water_top(box.y - box.height / 2) is not None
    return crate if box.support or swims else None


def _keep_up(motion: Motion, after: World, pushed: Box, limit: float) -> None:
    """Stay against the crate. With a gap between them, it would go in jerks."""
    box, side = motion.box, motion.box.wall

    def gone_by(crate: Box) -> float:
        return (after.boxes.get(crate.key, crate).left - crate.left) * side

    distance = min(gone_by(pushed), limit)
    if distance > 0:
        passing, edge = box.passing, box.x * side + box.width / 2 - CONTACT
        ahead = [
            crate for crate in box.world.crates if min(crate.left * side, (crate.left + crate.width) * side) > edge
        ]
        box.passing += tuple(crate for crate in ahead if gone_by(crate) > distance - SKIN)
        travel(box, side * distance)
        box.passing = passing
        if not box.support:
            lose_ground(motion)

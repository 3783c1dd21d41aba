"""Breaking the solids that a game has named, ahead of a dash or a slide, so that it loses no speed to them."""

from platformer.collision.collider import PROBE
from platformer.collision.sweep import sweep
from platformer.controller.motion import Motion


def break_through(motion: Motion, dx: float, dy: float) -> None:
    """Switch off each breakable solid that this move would meet, unless something else shields it."""
    box = motion.box
    hits = [hit for blocker in box.blockers(dx, dy) if (hit := sweep((blocker,), box.x, box.y, dx, dy))]
    # A face that the move only glances off does not shield: the body slides along it.
    stops = [
        share
        for share, nx, ny, blocker in hits
        if blocker.switch not in motion.breakable and abs(nx * dy - ny * dx) <= PROBE
    ]
    reach = min(stops, default=1.0) + PROBE
    broken = sorted({hit[3].switch for hit in hits if hit[0] <= reach} & motion.breakable)
    for number in broken:
        box.set_world(box.world.switch(number, False))
    if broken:
        motion.broken = tuple(broken)
        motion.events += ("break",)

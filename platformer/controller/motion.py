"""All that a character remembers from one tick to the next."""

from platformer.collision.collider import Collider
from platformer.collision.mover import Mover
from platformer.controller.arc import FREE, launch_speed
from platformer.controller.tuning import Tuning

WIND_EASE = 15.0
"""px/s that wind can add or lose in a tick, so that its edge is not a jolt."""


class Motion:
    """Plain values only, apart from the box, so that a copy is shallow."""

    def __init__(self, box: Collider, tuning: Tuning) -> None:
        self.box, self.tuning = box, tuning
        self.jump_speed = launch_speed(tuning, tuning.jump_height)
        self.wall_jump_rise = launch_speed(tuning, tuning.wall_jump_height)
        self.held = 0
        self.facing = 1
        self.events: tuple[str, ...] = ()
        self.safe_x, self.safe_y = box.x, box.y
        self.frozen = 0
        """Ticks left of the pause after a respawn."""
        self.reset()

    def reset(self) -> None:
        """Come to rest, with every move ready."""
        self.vx = self.vy = 0.0
        """Its own speed. On the ground, vx is before the slope scales it."""
        self.drift = 0.0
        """Sideways px/s from a mover, a tumble or an impulse. It lasts until landing, so a jump in place lands so."""
        self.wind = 0.0
        """Sideways px/s lent by moving air, which dies away outside it."""
        self.lift_x = self.lift_y = 0.0
        self.lift_memory = 0
        self.arc = FREE
        self.coyote = 0
        self.buffered = 0
        self.buffered_drop = False
        self.air_jumps = self.tuning.air_jumps
        self.can_dash = True
        self.dashing = 0
        self.forced = 0
        """Ticks left in which a wall jump, not the player, steers."""
        self.dropped_from: tuple[float, Mover | None] = 0.0, None
        """The height of the platform last dropped through, as that platform sees it, and its mover."""
        self.climbing = False
        self.off_ladder = False
        """Whether its last take-off was from a ladder."""
        self.sliding = False
        self.looking = 0
        """Ticks that down (positive) or up (negative) has been held while standing."""

    def copy(self, box: Collider) -> "Motion":
        twin = object.__new__(Motion)
        twin.__dict__ = self.__dict__.copy()
        twin.box = box
        return twin

    def refill(self) -> None:
        self.can_dash, self.air_jumps = True, self.tuning.air_jumps

    def take_off(self) -> None:
        """Leave the ground, a ladder or a dash by choice or by force, which forfeits coyote time."""
        self.box.leave_ground()
        self.coyote = self.looking = self.forced = 0
        self.off_ladder, self.climbing, self.sliding = self.climbing, False, False
        self.arc = FREE
        if self.dashing:
            self.end_dash()

    def end_dash(self) -> None:
        self.dashing = 0
        self.vx = max(-self.tuning.run_speed, min(self.vx, self.tuning.run_speed))

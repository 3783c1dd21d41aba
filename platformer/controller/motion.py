"""All that a character remembers from one tick to the next."""

from typing import Protocol

from platformer.collision.blocker import Moving
from platformer.collision.collider import Collider
from platformer.controller.arc import FREE, launch_speed
from platformer.controller.move import Move
from platformer.controller.tuning import Tuning


class Motion:
    """Plain values only, apart from the box and the moves, so that a copy is shallow."""

    # These stay on the class until they are first set, so that a plain character has less to copy.
    in_slot = False
    moved = False
    """Whether a move's code is running, and whether it has moved the body in this tick."""
    crouching = False
    hanging = False
    """Whether a move holds its head down, and whether one holds it to a wall."""
    breakable: frozenset[int] = frozenset()
    broken: tuple[int, ...] = ()
    respawn_on_hazard = True
    hurt_by: object = None

    def __init__(self, box: Collider, tuning: Tuning) -> None:
        self.box = box
        self.tune(tuning)
        self.held = self.pressed = 0
        self.carried_at = box.tick
        """The last tick in which a mover or a belt carried it."""
        self.moves: tuple[Move, ...] = ()
        """Every move that is on. An earlier one may interrupt a later one."""
        self.move: Move | None = None
        """The one that is running."""
        self.uses_slot = False
        """Whether the slot has anything to do, so that a plain tick pays for one test only."""
        self.cramped = False
        """Smaller than its tuning says: crouching, or waiting for room to grow."""
        self.decided_at = box.tick
        """The last tick whose presses have been answered."""
        self.proof_until = box.tick
        """The last tick in which hazards do no harm."""
        self.events: tuple[str, ...] = ()
        self.safe_x, self.safe_y = box.x, box.y
        self.frozen = 0
        """Ticks left of the pause after a respawn."""
        self.reset()

    def tune(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self.jump_speed = launch_speed(tuning, tuning.jump_height)
        self.wall_jump_rise = launch_speed(tuning, tuning.wall_jump_height)

    def reset(self) -> None:
        """Come to rest, with every move ready."""
        self.last_x, self.last_y = self.box.x, self.box.y
        self.stunned = 0
        """Ticks left of a knock back."""
        self.strain = 0
        """Ticks of wall climbing since the dash last came back."""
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
        self.dropped_from: tuple[float, Moving | None] = 0.0, None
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
        if self.moves:
            twin.moves = tuple([move.copy() for move in self.moves])
            twin.move = self.move and twin.moves[[move is self.move for move in self.moves].index(True)]
        return twin

    def check_slot(self) -> None:
        self.uses_slot = bool(self.moves or self.cramped or self.stunned)

    def refill(self) -> None:
        self.can_dash, self.air_jumps, self.strain = True, self.tuning.air_jumps, 0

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


class Driven(Protocol):
    """A character, as the tick and the built-in moves know it."""

    motion: Motion

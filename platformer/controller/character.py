"""The character as a program sees it: step it with buttons, then read it."""

from numbers import Integral
from typing import Self

from platformer.collision.body import Contacts, new_collider, place
from platformer.collision.units import MAX_COORDINATE, TICK
from platformer.collision.world import World
from platformer.controller.air import along_face
from platformer.controller.arc import FREE
from platformer.controller.ground import ground_pace, lose_ground
from platformer.controller.motion import WIND_EASE, Motion
from platformer.controller.safety import is_safe
from platformer.controller.tick import STEER, respawn, tick
from platformer.controller.tuning import Tuning
from platformer.errors import InputError, require_number

EVENTS = ("jump", "wall_jump", "air_jump", "land", "dash", "drop", "grab", "bump", "hurt", "fall", "crush", "respawn")
DEFAULT_TUNING = Tuning()


class Character(Contacts):
    """A body with the middle of its feet at `x`, `y`, moved out of any solid that is there.

    `tick` sets its clock, for one that joins a world whose movers are already under way.
    """

    def __init__(self, world: World, x: float, y: float, tuning: Tuning = DEFAULT_TUNING, *, tick: int = 0) -> None:
        if not isinstance(tuning, Tuning):
            raise InputError(f"tuning must be a Tuning, not {type(tuning).__name__}")
        super().__init__(new_collider(world, tuning.width, tuning.height, tuning.step_height, tuning.max_slope, tick))
        place(self._box, x, y)
        self._motion = Motion(self._box, tuning)

    def step(self, buttons: int = 0) -> tuple[str, ...]:
        """Advance 1/60 s with these buttons held, and return what happened."""
        if not isinstance(buttons, (int, Integral)) or not 0 <= buttons < 64:
            raise InputError(f"buttons must be LEFT, RIGHT, UP, DOWN, JUMP and DASH joined by |, not {buttons!r}")
        tick(self._motion, int(buttons))
        return self._motion.events

    def copy(self) -> Self:
        twin = super().copy()
        twin._motion = self._motion.copy(twin._box)
        return twin

    def impulse(self, vx: float = 0, vy: float = 0) -> None:
        """Add to its speed, in px/s. This ends a dash or a climb, and an upward result leaves the ground."""
        vx = require_number("vx", vx, -MAX_COORDINATE, MAX_COORDINATE)
        vy = require_number("vy", vy, -MAX_COORDINATE, MAX_COORDINATE)
        motion = self._motion
        motion.frozen = 0
        if self.grounded and vy >= 0:
            motion.vx += vx
            return
        if self.grounded:
            motion.drift = motion.lift_x
        motion.take_off()
        motion.drift += vx
        motion.vy += vy

    def refill(self) -> None:
        """Give back the dash and the air jumps."""
        self._motion.refill()

    def hurt(self) -> None:
        """Return it to safe ground, as a hazard does."""
        respawn(self._motion, "hurt")

    def teleport(self, x: float, y: float) -> None:
        """Put it at rest at a new place, which becomes its safe ground."""
        place(self._box, x, y)
        self._motion.reset()
        self._motion.frozen = 0
        self._motion.safe_x, self._motion.safe_y = self.x, self.y

    def _take_over(self, other: "Character") -> None:
        """Go on as a character of another world was going. Its safe ground is kept only if that is ground here."""
        motion, old = self._motion, other._motion
        place(self._box, old.safe_x, old.safe_y)
        if is_safe(self._box):
            motion.safe_x, motion.safe_y = self.x, self.y
        place(self._box, other.x, other.y)
        motion.held, motion.facing, motion.vx = old.held, old.facing, old.vx
        if not other.grounded:
            self._box.leave_ground()
            motion.vy, motion.drift, motion.arc, motion.climbing = old.vy, old.drift, old.arc, old.climbing
            motion.can_dash, motion.dashing = old.can_dash, old.dashing

    def _blow(self, vx: float, vy: float) -> None:
        """For one tick, ease a body that is adrift toward the speed of the air around it."""
        motion = self._motion
        if self.grounded or motion.climbing or motion.dashing:
            return
        if vx:
            motion.wind += max(-2 * WIND_EASE, min(vx - motion.wind, 2 * WIND_EASE))  # Half is lost again each tick.
        if vy < 0 and vy < motion.vy:
            motion.vy, motion.arc = max(motion.vy - self.tuning.gravity * TICK - WIND_EASE, vy), FREE
        elif vy > 0 and vy > motion.vy:
            motion.vy = min(motion.vy + WIND_EASE, vy)

    def _set_gone(self, gone: frozenset[int]) -> None:
        """Say which of the world's vanishing solids are not there."""
        box = self._box
        box.gone = gone
        if box.support and not box.find_ground():
            lose_ground(self._motion)

    def _key(self) -> tuple[object, ...]:
        """Its discrete state, without the counters that only refine it."""
        motion = self._motion
        return (
            self._box.support is not None,
            bool(self._box.passing),
            motion.can_dash,
            motion.air_jumps,
            motion.climbing,
            motion.arc if motion.vy < 0 else FREE,
            (motion.dashing + 4) // 5,
            motion.coyote > 0,
            motion.forced > 0,
            motion.frozen > 0,
        )

    @property
    def tuning(self) -> Tuning:
        return self._motion.tuning

    @property
    def vx(self) -> float:
        """px/s, after the slope has scaled it, and without a carrier's own."""
        motion = self._motion
        return along_face(motion)[0] if self._box.steep else motion.vx * ground_pace(motion) + motion.drift

    @property
    def vy(self) -> float:
        """px/s; 0 on the ground."""
        return along_face(self._motion)[1] if self._box.steep else self._motion.vy

    @property
    def facing(self) -> int:
        return self._motion.facing

    @property
    def look(self) -> int:
        """-1 or 1 once up or down has been held for a moment while standing, else 0."""
        looking = self._motion.looking
        return 0 if abs(looking) < self.tuning.look_delay_ticks else 1 if looking > 0 else -1

    @property
    def can_dash(self) -> bool:
        return self._motion.can_dash and self.tuning.dash

    @property
    def events(self) -> tuple[str, ...]:
        """What happened in the last tick."""
        return self._motion.events

    @property
    def safe_x(self) -> float:
        return self._motion.safe_x

    @property
    def safe_y(self) -> float:
        return self._motion.safe_y

    @property
    def state(self) -> str:
        """One of idle, run, skid, rise, apex, fall, dash, wall_slide, climb, tumble and respawn."""
        motion = self._motion
        if motion.frozen:
            return "respawn"
        if self.grounded:
            return "skid" if motion.vx * STEER[motion.held] < 0 else "run" if motion.vx else "idle"
        if motion.climbing:
            return "climb"
        if motion.dashing:
            return "dash"
        if self._box.steep:
            return "tumble"
        if motion.sliding:
            return "wall_slide"
        if motion.vy < -motion.tuning.apex_speed:
            return "rise"
        return "apex" if motion.vy < motion.tuning.apex_speed else "fall"

"""The half of a character that a game's rules use each tick: reading its motion, and pushing it about."""

import math

from platformer.collision.body import Contacts
from platformer.collision.fly import fly
from platformer.collision.units import CONTACT, MAX_COORDINATE, TICK, TICKS_PER_SECOND
from platformer.controller.air import along_face
from platformer.controller.arc import FREE
from platformer.controller.boxes import sides_of
from platformer.controller.buttons import ARROWS, JUMP, LEAN, STEER
from platformer.controller.crates import pushed_crate
from platformer.controller.ground import ground_pace, land, stride
from platformer.controller.motion import Motion
from platformer.controller.slot import end_move
from platformer.errors import InputError, require_number


def _speed(name: str, value: float) -> float:
    return require_number(name, value, -MAX_COORDINATE, MAX_COORDINATE)


class Figure(Contacts):
    motion: Motion
    """The controller's own state. It may change in any release."""

    def _interrupt(self) -> None:
        """A push from outside ends the running move; one from the move itself does not."""
        if not self.motion.in_slot:
            end_move(self)

    def _launch(self) -> None:
        motion = self.motion
        self._interrupt()
        if self.grounded:
            motion.drift = motion.lift_x
        motion.take_off()

    def impulse(self, vx: float = 0, vy: float = 0) -> None:
        """Add to its speed, in px/s. This ends a dash or a climb, and an upward result leaves the ground."""
        vx, vy, motion = _speed("vx", vx), _speed("vy", vy), self.motion
        motion.frozen = 0
        if self.grounded and vy >= 0:
            motion.vx += vx
            return
        self._launch()
        motion.drift += vx
        motion.vy += vy

    def bounce(self, height: float) -> None:
        """Rise by `height` px from here, whatever it was doing and whichever buttons are held."""
        height, motion = require_number("height", height, 0, MAX_COORDINATE), self.motion
        self._launch()
        motion.vy, motion.frozen = -math.sqrt(2 * motion.tuning.gravity * height), 0

    def knock_back(self, vx: float, vy: float, ticks: int) -> None:
        """Throw it at this speed, and ignore the buttons for so many ticks."""
        vx, vy, motion = _speed("vx", vx), _speed("vy", vy), self.motion
        motion.stunned = int(require_number("ticks", ticks, 0, 1e15))
        self._interrupt()
        if vy < 0 or not self.grounded:
            motion.take_off()
            motion.vy = vy
        motion.vx, motion.drift, motion.frozen, motion.buffered = vx, 0.0, 0, 0
        motion.check_slot()

    def blow(self, vx: float, vy: float) -> None:
        """For one tick, ease a body that is adrift toward the speed of the air around it."""
        vx, vy, motion = _speed("vx", vx), _speed("vy", vy), self.motion
        if self.grounded or motion.climbing or motion.dashing or motion.hanging or self.state == "swim":
            return
        ease = motion.tuning.wind_ease
        if vx:
            motion.wind += max(-2 * ease, min(vx - motion.wind, 2 * ease))  # Half is lost again each tick.
        if vy < 0 and vy < motion.vy:
            motion.vy, motion.arc = max(motion.vy - motion.tuning.gravity * TICK - ease, vy), FREE
        elif vy > 0 and vy > motion.vy:
            motion.vy = min(motion.vy + ease, vy)

    def drift_with(self, vx: float, vy: float) -> None:
        """For one tick, carry a swimmer along with water that flows at this speed."""
        vx, vy, motion = _speed("vx", vx), _speed("vy", vy), self.motion
        if self.state == "swim" and (drag := motion.tuning.water_drag) < 1:
            share = drag / (1 - drag)  # What the water's drag takes away again in each tick.
            motion.vx, motion.vy = motion.vx + vx * share, motion.vy + vy * share

    def refill(self) -> None:
        """Give back the dash, the air jumps and the strength to climb walls."""
        self.motion.refill()

    def refill_dash(self) -> None:
        """Give back the dash alone."""
        self.motion.can_dash = True

    def use_press(self, button: int) -> bool:
        """For a move: whether this button went down in this tick. If so, the press is spent: nothing else sees it."""
        motion = self.motion
        if not motion.pressed & button:
            return False
        motion.pressed &= ~button
        if button & JUMP:
            motion.buffered = 0
        return True

    def move(self, dx: float, dy: float) -> None:
        """For a move's `step`: go by so many px, in place of this tick's running, jumping and gravity."""
        dx, dy, box, motion = _speed("dx", dx), _speed("dy", dy), self.box, self.motion
        if not motion.in_slot:
            raise InputError("move() works only in the step of a Move; elsewhere set vx and vy, or teleport")
        motion.moved, motion.buffered = True, 0
        if box.support and dy >= 0:
            motion.vx = dx * TICKS_PER_SECOND
            stride(motion)
            return
        motion.take_off()
        motion.vx, motion.vy, motion.drift = dx * TICKS_PER_SECOND, dy * TICKS_PER_SECOND, 0.0
        fly(box, dx, dy, motion.tuning.corner_correction)
        if box.support:
            land(motion)

    def announce(self, event: str) -> None:
        """For a move: add an event of its own to this tick's, for a sound or an effect."""
        self.motion.events += (event,)

    def overlaps(self, box: object) -> bool:
        """Whether its body overlaps this box. Touching does not count."""
        left, top, right, bottom = sides_of(box)
        body = self.box
        half = body.width / 2 - CONTACT
        return left - half < body.x < right + half and top + CONTACT < body.y < bottom + body.height - CONTACT

    def came_down_on(self, box: object) -> bool:
        """Whether its feet met this box from above in the last tick: a stomp, and not a bump from the side."""
        left, top, right, bottom = sides_of(box)
        body, motion = self.box, self.motion
        if body.support and "land" not in motion.events:
            return False
        slack = min((bottom - top) / 2, body.height / 4)  # The box may have risen, or walked in under the feet.
        over = left - body.width / 2 < body.x < right + body.width / 2
        return over and motion.last_y <= min(top + slack, body.y) and body.y >= top - CONTACT

    @property
    def vx(self) -> float:
        """px/s, after the slope has scaled it, and without a carrier's own."""
        motion = self.motion
        return along_face(motion)[0] if self.box.steep else motion.vx * ground_pace(motion) + motion.drift

    @vx.setter
    def vx(self, vx: float) -> None:
        motion = self.motion
        if _speed("vx", vx) != self.vx:
            motion.vx, motion.drift = float(vx), 0.0
            motion.vx /= ground_pace(motion)

    @property
    def vy(self) -> float:
        """px/s; 0 on the ground. Set to rise, it leaves the ground."""
        return along_face(self.motion)[1] if self.box.steep else self.motion.vy

    @vy.setter
    def vy(self, vy: float) -> None:
        if _speed("vy", vy) != self.vy and (vy < 0 or not self.grounded):
            coyote = self.motion.coyote if vy >= 0 else 0  # A slower fall is no reason to lose a late jump.
            self._launch()
            self.motion.vy, self.motion.coyote = float(vy), coyote

    @property
    def held(self) -> int:
        """The buttons of the last tick, or inside a move of this one."""
        return self.motion.held

    @property
    def pressed(self) -> int:
        """Those of `held` that were not held the tick before."""
        return self.motion.pressed

    @property
    def steer(self) -> int:
        """-1 while left is held, 1 while right is, else 0."""
        return STEER[self.motion.held & ARROWS]

    @property
    def lean(self) -> int:
        """-1 while up is held, 1 while down is, else 0."""
        return LEAN[self.motion.held & ARROWS]

    @property
    def last_x(self) -> float:
        """Where its feet were as the last tick began. After a teleport or a respawn, where they are."""
        return self.motion.last_x

    @property
    def last_y(self) -> float:
        return self.motion.last_y

    @property
    def facing(self) -> int:
        return self.box.facing

    @facing.setter
    def facing(self, side: int) -> None:
        if side not in (-1, 1):
            raise InputError(f"facing must be -1 or 1, not {side!r:.60}")
        self.box.facing = int(side)

    @property
    def look(self) -> int:
        """-1 or 1 once up or down has been held for a moment while standing, else 0."""
        looking = self.motion.looking
        return 0 if abs(looking) < self.motion.tuning.look_delay_ticks else 1 if looking > 0 else -1

    @property
    def can_dash(self) -> bool:
        return self.motion.can_dash and self.motion.tuning.dash

    @property
    def pushing(self) -> bool:
        """Whether it is pushing against a crate."""
        return bool(self.box.world.boxes) and pushed_crate(self.motion) is not None

    @property
    def tiredness(self) -> float:
        """The share of `wall_climb_ticks` that is spent, from 0 to 1."""
        return min(self.motion.strain / max(self.motion.tuning.wall_climb_ticks, 1), 1.0)

    @property
    def events(self) -> tuple[str, ...]:
        """What happened in the last tick."""
        return self.motion.events

    @property
    def safe_x(self) -> float:
        return self.motion.safe_x

    @property
    def safe_y(self) -> float:
        return self.motion.safe_y

    @property
    def state(self) -> str:
        """One of STATES, or the state of a game's own move."""
        motion = self.motion
        if motion.frozen:
            return "respawn"
        if motion.stunned:
            return "knocked"
        if motion.move and motion.move.state:
            return motion.move.state
        if self.grounded:
            return "skid" if motion.vx * self.steer < 0 else "run" if motion.vx else "idle"
        if motion.climbing:
            return "climb"
        if motion.dashing:
            return "dash"
        if self.box.steep:
            return "tumble"
        if motion.sliding:
            return "wall_slide"
        if motion.vy < -motion.tuning.apex_speed:
            return "rise"
        return "apex" if motion.vy < motion.tuning.apex_speed else "fall"

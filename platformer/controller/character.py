"""The character as a program sees it: step it with buttons, then read it."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any, Self

from platformer.collision.body import new_collider, place, require_world
from platformer.collision.change import change_world
from platformer.collision.collider import floor_limit
from platformer.collision.units import MAX_COORDINATE
from platformer.collision.world import World
from platformer.controller.arc import FREE
from platformer.controller.buttons import ALL_BUTTONS
from platformer.controller.crates import world_after_crates
from platformer.controller.figure import Figure
from platformer.controller.ground import land, lose_ground
from platformer.controller.motion import Motion
from platformer.controller.move import Move
from platformer.controller.moves import built_in_moves
from platformer.controller.safety import is_safe
from platformer.controller.size import grow, shrink
from platformer.controller.slot import end_move
from platformer.controller.tick import respawn, tick
from platformer.controller.tuning import Tuning
from platformer.errors import InputError, require_flag, require_number

STATES = (
    *("idle", "run", "skid", "rise", "apex", "fall", "dash", "wall_slide", "climb", "tumble", "respawn"),
    *("crouch", "slide", "hang", "wall_climb", "swim", "knocked"),
)
EVENTS = (
    *("jump", "wall_jump", "air_jump", "land", "dash", "drop", "grab", "bump", "hurt", "fall", "crush", "respawn"),
    *("crouch", "slide", "hang", "pull_up", "wall_grab", "tired", "splash", "emerge", "stroke", "break"),
)
DEFAULT_TUNING = Tuning()


class Character(Figure):
    """A body with the middle of its feet at `x`, `y`, moved out of any solid that is there.

    `tick` sets its clock, for one that joins a world whose movers are already under way.
    """

    def __init__(
        self,
        world: World,
        x: float,
        y: float,
        tuning: Tuning = DEFAULT_TUNING,
        *,
        tick: int = 0,
        moves: Iterable[Move] = (),
    ) -> None:
        _require_tuning(tuning)
        super().__init__(new_collider(world, tuning.width, tuning.height, tuning.step_height, tuning.max_slope, tick))
        self.box.shoves_crates = True
        place(self.box, x, y)
        self.motion = Motion(self.box, tuning)
        self._own_moves = slice(0, 0)
        self.moves = moves

    def step(self, buttons: int = 0) -> tuple[str, ...]:
        """Advance 1/60 s with these buttons held, and return what happened."""
        if type(buttons) is not int or not 0 <= buttons <= ALL_BUTTONS:
            if not isinstance(buttons, Integral) or not 0 <= int(buttons) <= ALL_BUTTONS:
                raise InputError(f"buttons must be LEFT, RIGHT, UP, DOWN, JUMP and DASH joined by |, not {buttons!r}")
            buttons = int(buttons)
        tick(self, buttons)
        if self.box.varied:
            self.world = world_after_crates(self.motion)
        return self.motion.events

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.box = self.box.copy()
        twin.motion = self.motion.copy(twin.box)
        return twin

    def hurt(self) -> None:
        """Return it to safe ground, as a hazard does."""
        self.motion.hurt_by = None
        respawn(self, "hurt")

    def teleport(self, x: float, y: float) -> None:
        """Put it at rest at a new place, which becomes its safe ground."""
        motion = self.motion
        x = require_number("x", x, -MAX_COORDINATE, MAX_COORDINATE)
        y = require_number("y", y, -MAX_COORDINATE, MAX_COORDINATE)
        self._interrupt()
        self.box.resize(motion.tuning.width, motion.tuning.height)
        place(self.box, x, y)
        motion.reset()
        motion.frozen, motion.cramped = 0, False
        motion.safe_x, motion.safe_y = self.x, self.y

    def take_over(self, other: "Character") -> None:
        """Go on as a character of another world was going. Its safe ground is kept only if that is ground here."""
        box, motion, old = self.box, self.motion, other.motion
        box.tick = motion.decided_at = motion.carried_at = other.tick
        motion.proof_until = old.proof_until
        place(box, old.safe_x, old.safe_y)
        if is_safe(box):
            motion.safe_x, motion.safe_y = self.x, self.y
        if old.cramped:
            shrink(motion, other.width, other.height)
        place(box, other.x, other.y)
        self.moves = other.moves
        motion.last_x, motion.last_y = self.x, self.y
        motion.held, box.facing, motion.vx = old.held, other.facing, old.vx
        if not other.grounded:
            box.leave_ground()
            motion.vy, motion.drift, motion.arc, motion.climbing = old.vy, old.drift, old.arc, old.climbing
            motion.can_dash, motion.strain = old.can_dash, old.strain
            motion.dashing = 0 if old.move else old.dashing

    @property
    def world(self) -> World:
        """Set it to a variant of the same world, or to a new room. It keeps its place and its speed."""
        return self.box.world

    @world.setter
    def world(self, world: World) -> None:
        box, motion = self.box, self.motion
        if world is box.world:
            return
        grounded, crushed = self.grounded, box.crushed
        new_room = not require_world(world).same_place(box.world)
        change_world(box, world)
        if new_room:
            self._interrupt()
            motion.safe_x, motion.safe_y = motion.last_x, motion.last_y = box.x, box.y
            self._fill_slot(self.moves)
        if box.crushed and not crushed:
            respawn(self, "crush")
        elif grounded and not box.support:
            lose_ground(motion)
        elif box.support and not grounded:
            if motion.vy < 0 or motion.climbing:
                box.leave_ground()  # Ground that has come under its feet does not end a rise.
            else:
                land(motion)

    @property
    def tuning(self) -> Tuning:
        """Set it at any time. A larger size waits until there is room for it."""
        return self.motion.tuning

    @tuning.setter
    def tuning(self, tuning: Tuning) -> None:
        _require_tuning(tuning)
        box, motion = self.box, self.motion
        motion.air_jumps = max(motion.air_jumps + tuning.air_jumps - motion.tuning.air_jumps, 0)
        motion.tune(tuning)
        box.step_height, box.floor_limit = tuning.step_height, floor_limit(tuning.max_slope)
        self._fill_slot(self.moves)
        shrink(motion, tuning.width, tuning.height)
        if motion.cramped and not motion.crouching:
            grow(motion)
        if self.grounded and not box.find_ground():
            lose_ground(motion)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The game's own moves, as this character's copies of them. Add one with `hero.moves += (Glide(),)`."""
        return self.motion.moves[self._own_moves]

    @moves.setter
    def moves(self, moves: Iterable[Move]) -> None:
        given = tuple(moves) if isinstance(moves, Iterable) else (None,)
        if not all(isinstance(move, Move) for move in given):
            raise InputError(f"moves must be a list of Move objects, such as [Glide()], not {moves!r:.60}")
        mine = [id(move) for move in self.moves]
        self._fill_slot(tuple(move if id(move) in mine else move.for_one_character() for move in given))

    def _fill_slot(self, own: tuple[Move, ...]) -> None:
        """The built-in moves that stay on keep what they remember."""
        motion = self.motion
        kept = {type(move): move for move in motion.moves}
        before, after = (
            [kept.get(kind) or kind() for kind in kinds] for kinds in built_in_moves(motion.tuning, self.world)
        )
        motion.moves, self._own_moves = (*before, *own, *after), slice(len(before), len(before) + len(own))
        if not any(move is motion.move for move in motion.moves):
            end_move(self)
        motion.check_slot()

    @property
    def move_buttons(self) -> tuple[int, ...]:
        """The combinations of buttons that its moves, built in and the game's own, ask the route finder to try."""
        return tuple(dict.fromkeys(buttons for move in self.motion.moves for buttons in move.buttons))

    @property
    def hazard_proof(self) -> int:
        """Ticks left in which hazards do no harm. It counts down by itself."""
        return max(self.motion.proof_until - self.box.tick, 0)

    @hazard_proof.setter
    def hazard_proof(self, ticks: int) -> None:
        self.motion.proof_until = self.box.tick + int(require_number("hazard_proof", ticks, 0, 1e15))

    @property
    def respawn_on_hazard(self) -> bool:
        """When false, a hazard only gives the event `hurt`, and the game decides what follows."""
        return self.motion.respawn_on_hazard

    @respawn_on_hazard.setter
    def respawn_on_hazard(self, respawns: bool) -> None:
        require_flag("respawn_on_hazard", respawns)
        self.motion.respawn_on_hazard = respawns

    @property
    def hurt_by(self) -> Any:
        """The tag of the hazard that hurt it in the last tick, or None."""
        return self.motion.hurt_by if "hurt" in self.motion.events else None

    @property
    def breakable(self) -> frozenset[int]:
        """The numbers of the world's switched solids that a dash or a slide switches off, in `world`."""
        return self.motion.breakable

    @breakable.setter
    def breakable(self, numbers: Iterable[int]) -> None:
        kept = frozenset(numbers) if isinstance(numbers, Iterable) else None
        if kept is None or not all(isinstance(number, int) and number >= 0 for number in kept):
            raise InputError(f"breakable must be a list of the numbers of switched solids, not {numbers!r:.60}")
        self.motion.breakable = kept

    @property
    def broken(self) -> tuple[int, ...]:
        """Those that it broke in the last tick."""
        return self.motion.broken if "break" in self.motion.events else ()

    def key(self) -> tuple[object, ...]:
        """Its discrete state, without the counters that only refine it."""
        box, motion = self.box, self.motion
        key = (
            box.support is not None,
            bool(box.passing),
            motion.can_dash,
            motion.air_jumps,
            motion.climbing,
            motion.arc if motion.vy < 0 else FREE,
            (motion.dashing + 4) // 5,
            motion.coyote > 0,
            motion.forced > 0,
            motion.frozen > 0,
        )
        if not motion.uses_slot and box.tick >= motion.proof_until:
            return key
        moves = [(type(move).__name__, move is motion.move, move.key()) for move in motion.moves]
        return (*key, motion.cramped, motion.stunned > 0, box.tick < motion.proof_until, motion.strain // 15, *moves)

    def digest_text(self) -> str:
        """What a digest needs beside its place, speed and `state`. It is empty unless a move or the like is in use."""
        motion = self.motion
        counts = motion.stunned, motion.strain, self.hazard_proof
        moves = [(type(move).__name__, move.memory()) for move in self.moves]
        if not (motion.cramped or any(counts) or moves):
            return ""
        return f" {self.width} {self.height} {counts} {moves}"


def _require_tuning(tuning: Tuning) -> None:
    if not isinstance(tuning, Tuning):
        raise InputError(f"tuning must be a Tuning, not {type(tuning).__name__}")

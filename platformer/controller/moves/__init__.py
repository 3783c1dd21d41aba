"""The built-in moves, one to a file."""

from platformer.collision.world import World
from platformer.controller.move import Move
from platformer.controller.moves.aimed_dash import AimedDash
from platformer.controller.moves.crouch import Crouch
from platformer.controller.moves.ledge_grab import LedgeGrab
from platformer.controller.moves.swim import Swim
from platformer.controller.moves.wall_climb import WallClimb
from platformer.controller.tuning import Tuning


def built_in_moves(tuning: Tuning, world: World) -> tuple[list[type[Move]], list[type[Move]]]:
    """Those that are on: the ones that may interrupt a game's own moves, and the ones that give way to them."""
    first: dict[type[Move], object] = {
        Swim: tuning.swim and world.has_water,
        AimedDash: tuning.dash and tuning.dash_directions == 8,
        LedgeGrab: tuning.ledge_grab,
        WallClimb: tuning.wall_climb_ticks,
    }
    return [kind for kind, on in first.items() if on], [Crouch] if tuning.crouch_height else []

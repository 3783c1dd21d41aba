"""The built-in moves, one to a file."""

from platformer.collision.world import World
from platformer.controller.move import Move
from platformer.controller.tuning import Tuning


def built_in_moves(tuning: Tuning, world: World) -> tuple[list[type[Move]], list[type[Move]]]:
    """Those that are on: the ones that come before a game's own moves, and the ones that come after."""
    return [], []

"""Who the player is."""

from collections.abc import Sequence

from platformer.controller.character import DEFAULT_TUNING
from platformer.controller.move import Move
from platformer.controller.tuning import Tuning
from platformer.errors import InputError
from platformer.game.art import Frames


class Hero:
    """How the hero moves, and a picture for each state: `Hero(Tuning(dash=False), idle=art[0], run=art[1:5])`."""

    def __init__(self, tuning: Tuning = DEFAULT_TUNING, moves: Sequence[Move] = (), **art: Frames) -> None:
        if not isinstance(tuning, Tuning):
            raise InputError(f"the first argument of Hero must be a Tuning, not {type(tuning).__name__}")
        self.tuning, self.moves, self.art = tuning, tuple(moves), art

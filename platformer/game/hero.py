"""Who the player is."""

from collections.abc import Sequence

from platformer.controller.character import DEFAULT_TUNING, STATES
from platformer.controller.move import Move
from platformer.controller.tuning import Tuning
from platformer.errors import InputError, did_you_mean
from platformer.game.art import Frames

_USUAL = {"walk": "run", "running": "run", "stand": "idle", "duck": "crouch", "hurt": "knocked", "falling": "fall"}


def _states_of(move: type[Move]) -> set[str]:
    return {move.state}.union(*map(_states_of, move.__subclasses__()))


def known_states(moves: Sequence[Move]) -> set[str]:
    """Those of the controller, of these moves, and of every move that has been defined so far."""
    return {*STATES, "jump", "crawl", *_states_of(Move), *(move.state for move in moves)}


class Hero:
    """How the hero moves, and a picture for each state: `Hero(Tuning(dash=False), idle=art[0], run=art[1:5])`."""

    def __init__(self, tuning: Tuning = DEFAULT_TUNING, moves: Sequence[Move] = (), **art: Frames) -> None:
        if not isinstance(tuning, Tuning):
            raise InputError(f"the first argument of Hero must be a Tuning, not {type(tuning).__name__}")
        known = known_states(moves)
        for name in art:
            # Any other name may be the state of a move that the hero is given later.
            if name not in known and (cure := did_you_mean(_USUAL.get(name, name), STATES, 0.8)):
                raise InputError(f"the hero has no state `{name}` to show a picture for; {cure}")
        self.tuning, self.moves, self.art = tuning, tuple(moves), art

"""What a game can tell the route finder and lint about a level. Most games need to tell nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from platformer.game.thing import Thing


class Aims(NamedTuple):
    """Without `exits` and `targets`, the finder learns both by trying each thing."""

    exits: Sequence[Thing] | None = None
    """Touching any of these wins, once the targets have been reached."""
    targets: Sequence[Thing] | None = None
    """All must be reached, in any order. `Run.has_reached` says which have been."""
    bonuses: Sequence[Thing] = ()
    """A win does not need them. Each is proven by a route of its own."""
    fuel: str = ""
    """An attribute of the run that holds the ticks left, and that a touch of any target fills up again.

    The event for running out is this name with `_out` after it.
    """

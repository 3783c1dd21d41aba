"""What a search comes back with."""

from dataclasses import dataclass, field

from platformer.collision.units import Point
from platformer.finder.moves import Resolution, Step
from platformer.game.thing import Thing


@dataclass(frozen=True)
class Outcome:
    script: list[Step] | None
    exhausted_at: Resolution | None = None
    """The finest resolution at which every state was tried, if the goal was not reached."""
    missed: Thing | None = None
    """The first thing on the way that was not reached, if the goal was not."""
    nearest: Point = (0.0, 0.0)
    attempt: list[Step] = field(default_factory=list)
    """The way that got farthest."""
    ground: set[tuple[int, int]] = field(default_factory=set)
    """Every px that was stood on."""
    ran_out_of: str = ""
    """The fuel that was failing at `nearest`."""
    walled_off: bool = False
    unlikely: bool = False
    """The model sees no way, so the search was given up."""
    estimated: bool = False
    """There was no search at all. `nearest` and `ground` are the model's."""
    unstarted: bool = False
    """The time ran out while the model was being built."""

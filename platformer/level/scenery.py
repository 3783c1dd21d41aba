"""What a level looks like. The simulation never reads it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scenery:
    background: str = ""
    """The map's own background colour, if it has one."""

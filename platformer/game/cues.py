"""What the rules ask of the picture and the sound. A cue lasts one tick, and never enters the simulation."""

from typing import NamedTuple


class Sound(NamedTuple):
    path: str


class Burst(NamedTuple):
    x: float
    y: float
    colour: str
    particles: int


class Shake(NamedTuple):
    pixels: float


class Flash(NamedTuple):
    colour: str


class Talk(NamedTuple):
    """Pages that pause play until they have been read."""

    pages: tuple[str, ...]
    speaker: str


Cue = Sound | Burst | Shake | Flash | Talk

"""A platformer character controller and the collision under it. Needs no window, and does not import pygame."""

from os import PathLike

from platformer.collision.body import Body
from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.collision.world import Ground, Hit, World
from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from platformer.controller.character import Character
from platformer.controller.tuning import Tuning
from platformer.errors import InputError

__all__ = [
    "DASH",
    "DOWN",
    "JUMP",
    "LEFT",
    "RIGHT",
    "UP",
    "Body",
    "Character",
    "Ground",
    "Hit",
    "InputError",
    "Mover",
    "Shape",
    "Tuning",
    "World",
    "load_tiled",
]


def load_tiled(path: str | PathLike[str], scale: float = 1) -> tuple[World, tuple[float, float]]:
    """The world and the spawn of a Tiled map, in the map's own pixels unless `scale` is given."""
    import warnings
    from pathlib import Path

    from platformer.tiled import read_level

    reading = read_level(Path(path), scale)
    for warning in reading.warnings:
        warnings.warn(warning, stacklevel=2)
    level = reading.level
    return World(level.shapes, level.movers, bottom=level.bounds[3]), level.spawn

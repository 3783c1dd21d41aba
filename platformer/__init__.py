"""The public names of the engine. Importing it needs no window, and does not import pygame."""

from typing import Any

from platformer.collision.body import Body
from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.collision.units import TICK, TICKS_PER_SECOND
from platformer.collision.world import Ground, Hit, World
from platformer.controller.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from platformer.controller.character import Character
from platformer.controller.fixed_step import FixedStep
from platformer.controller.move import Move
from platformer.controller.tuning import Tuning
from platformer.errors import InputError
from platformer.game.art import Frames, Sheet
from platformer.game.game import Game
from platformer.game.hero import Hero
from platformer.game.ready.blocks import Breakable, Crumble, Spring
from platformer.game.ready.crate import Crate
from platformer.game.ready.doors import Door, Key, Switch
from platformer.game.ready.enemies import Bullet, Flyer, Saw, Shooter, Shot, Walker
from platformer.game.ready.places import Checkpoint, Exit, Pickup, Portal, Sign, Talker
from platformer.game.run import Run
from platformer.game.thing import Fixture, Thing, ticks_in

__all__ = [
    "DASH",
    "DOWN",
    "JUMP",
    "LEFT",
    "RIGHT",
    "TICK",
    "TICKS_PER_SECOND",
    "UP",
    "Body",
    "Breakable",
    "Bullet",
    "Character",
    "Checkpoint",
    "Crate",
    "Crumble",
    "Door",
    "Exit",
    "FixedStep",
    "Fixture",
    "Flyer",
    "Frames",
    "Game",
    "Ground",
    "Hero",
    "Hit",
    "InputError",
    "Key",
    "Move",
    "Mover",
    "Pickup",
    "Portal",
    "Run",
    "Saw",
    "Shape",
    "Sheet",
    "Shooter",
    "Shot",
    "Sign",
    "Spring",
    "Switch",
    "Talker",
    "Thing",
    "Tuning",
    "Walker",
    "World",
    "load_tiled",
    "ticks_in",
]


def __getattr__(name: str) -> Any:
    """The Tiled reader is imported when it is first asked for, as a built site does not hold it."""
    if name != "load_tiled":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from platformer.tiled.library import load_tiled

    return load_tiled

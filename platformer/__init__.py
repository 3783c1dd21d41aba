"""The public names of the engine. Importing it needs no window, and does not import pygame."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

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
from platformer.game.aims import Aims
from platformer.game.art import Frames, Sheet
from platformer.game.game import Game
from platformer.game.hero import Hero
from platformer.game.ready.blocks import Breakable, Crumble, Spring
from platformer.game.ready.crate import Crate
from platformer.game.ready.doors import Door, Key, Switch, keys_held
from platformer.game.ready.enemies import Bullet, Flyer, Saw, Shooter, Shot, Walker
from platformer.game.ready.places import Checkpoint, Exit, Pickup, Portal, Sign, Talker
from platformer.game.run import Run
from platformer.game.thing import Fixture, Thing, ticks_in
from platformer.level.level import Level
from platformer.paths import shipped

__all__ = [
    "DASH",
    "DOWN",
    "JUMP",
    "LEFT",
    "RIGHT",
    "TICK",
    "TICKS_PER_SECOND",
    "UP",
    "Aims",
    "Body",
    "Breakable",
    "Bullet",
    "Camera",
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
    "Level",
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
    "keys_held",
    "load_tiled",
    "shipped",
    "ticks_in",
    "ui",
]

if TYPE_CHECKING:
    from platformer.app import ui
    from platformer.app.view.camera import Camera
    from platformer.tiled.library import load_tiled

_IMPORTED_WHEN_USED = {
    "ui": "platformer.app.ui",
    "Camera": "platformer.app.view.camera:Camera",
    "load_tiled": "platformer.tiled.library:load_tiled",
}
"""The first two need pygame, and a built site does not hold the Tiled reader."""


def __getattr__(name: str) -> object:
    if name not in _IMPORTED_WHEN_USED:
        raise AttributeError(f"module 'platformer' has no attribute {name!r}")
    return resolve_name(_IMPORTED_WHEN_USED[name])

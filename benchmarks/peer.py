"""Arcade 3.3's PhysicsEnginePlatformer, set up as its documentation advises, with Wickhill's size, speed and jump."""

import math
from collections.abc import Callable

import arcade
from arcade.hitbox import HitBox
from courses import LIFT_SPEED, SPAWN_X

from platformer import JUMP, RIGHT, Tuning

HASH_CELL = 16
"""px. On these courses it is the fastest of 16, 32, 64 and the default, 128."""
SLOPES = {"/": ((-8, -8), (8, -8), (8, 8)), "\\": ((-8, -8), (8, -8), (-8, 8))}


def arcade_player(rows: list[str], lifts: list[tuple[int, int, int, int]]) -> Callable[[int], None]:
    """Arcade has no one-way platforms, so they are thin solids. Its y points up, and its speeds are per tick."""
    tuning, height = Tuning(), len(rows) * 16
    walls = arcade.SpriteList[arcade.Sprite](use_spatial_hash=True, spatial_hash_cell_size=HASH_CELL, lazy=True)
    for row, line in enumerate(rows):
        for column, tile in enumerate(line):
            if tile != ".":
                thickness = 4 if tile == "-" else 16
                wall = arcade.SpriteSolidColor(16, thickness, column * 16 + 8, height - row * 16 - thickness / 2)
                if tile in SLOPES:
                    wall.hit_box = HitBox(SLOPES[tile], wall.position)
                walls.append(wall)
    # With a hash, Arcade checks a short list on the CPU; without one it would want a window.
    platforms = arcade.SpriteList[arcade.Sprite](use_spatial_hash=True, lazy=True)
    for left, top, across, down in lifts:
        lift = arcade.SpriteSolidColor(32, 8, left + 16, height - top - 4)
        if across:
            lift.change_x, lift.boundary_left, lift.boundary_right = LIFT_SPEED / 60, lift.left, lift.right + across
        else:
            lift.change_y, lift.boundary_bottom, lift.boundary_top = LIFT_SPEED / 60, lift.bottom, lift.top - down
        platforms.append(lift)
    player = arcade.SpriteSolidColor(int(tuning.width), int(tuning.height), SPAWN_X, 16 + tuning.height / 2)
    gravity = tuning.gravity / 3600
    engine = arcade.PhysicsEnginePlatformer(player, platforms or None, gravity, walls=walls)
    was_held = 0

    def step(held: int) -> None:
        nonlocal was_held
        player.change_x = tuning.run_speed / 60 * (1 if held & RIGHT else -1)
        if held & ~was_held & JUMP and engine.can_jump():
            engine.jump(math.sqrt(2 * gravity * tuning.jump_height))
        was_held = held
        engine.update()

    return step

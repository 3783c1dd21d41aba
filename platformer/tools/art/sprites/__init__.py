"""Everything that moves or changes."""

from pathlib import Path

from platformer.tools.art.sprites import (
    beacon,
    creatures,
    effects,
    lamplighter,
    lights,
    locks,
    machines,
    obstacles,
    street,
    water,
)
from platformer.tools.art.sprites.sprite import Sprite, save_sprites


def bake(assets_dir: Path) -> None:
    sprites: dict[str, Sprite] = {}
    for painter in (lamplighter, street, creatures, machines, effects, lights, locks, obstacles, water, beacon):
        sprites |= painter.sprites()
    save_sprites(sprites, assets_dir / "art" / "sprites")

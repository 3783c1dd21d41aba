"""Everything that moves or changes."""

from pathlib import Path

from platformer.tools.art.sprites import (
    beacon,
    creatures,
    crumbling,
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

_PAINTERS = lamplighter, street, crumbling, creatures, machines, effects, lights, locks, obstacles, water, beacon


def bake(assets_dir: Path) -> None:
    sprites: dict[str, Sprite] = {}
    for painter in _PAINTERS:
        sprites |= painter.sprites()
    save_sprites(sprites, assets_dir / "art" / "sprites")

"""How long a map of many shapes takes to load: python benchmarks/loading.py [SHAPES]

The map is a chequerboard, whose tiles cannot merge. A map a tenth as large is loaded too, to show that the time is
linear. Times are the processor's, so other programs disturb them little.
"""

import json
import math
import sys
import tempfile
import time
from pathlib import Path

import pygame

from platformer import Character, World
from platformer.tiled import read_level


def chequerboard(folder: Path, shapes: int) -> Path:
    side = round(math.sqrt(2 * shapes))
    cells = [(column + row) % 2 for row in range(side) for column in range(side)]
    pygame.image.save(pygame.Surface((16, 16)), folder / "tile.png")
    size, tile_size = {"width": side, "height": side}, {"tilewidth": 16, "tileheight": 16}
    layers = [
        {"type": "tilelayer", "name": "ground", "data": cells, **size},
        {"type": "objectgroup", "objects": [{"type": "spawn", "x": 24, "y": 0}]},
    ]
    tilesets = [{"firstgid": 1, "image": "tile.png", **tile_size}]
    path = folder / "board.tmj"
    path.write_text(
        json.dumps({"orientation": "orthogonal", "layers": layers, "tilesets": tilesets} | size | tile_size)
    )
    return path


def measure(shapes: int) -> float:
    """Microseconds for each shape."""
    with tempfile.TemporaryDirectory() as folder:
        path = chequerboard(Path(folder), shapes)
        start = time.process_time()
        level = read_level(path).level
        read = time.process_time()
        hero = Character(World(level.shapes), *level.spawn)
        for _ in range(60):
            hero.step()
        end = time.process_time()
    assert hero.y == 0
    count = len(level.shapes)
    parts = f"{read - start:5.2f} s to read, {end - read:5.2f} s to build the world and play a second"
    print(f"{count:>9,} shapes: {parts}, {end - start:5.2f} s in all")
    return (end - start) * 1e6 / count


if __name__ == "__main__":
    most = int(sys.argv[1]) if sys.argv[1:] else 480_000
    small, large = measure(most // 10), measure(most)
    print(f"A shape of the large map costs {large / small:.2f} times as much as one of the small map.")

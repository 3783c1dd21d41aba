"""Reads the folder of compiled levels that a site or a desktop program carries."""

import json
from functools import cache, lru_cache
from pathlib import Path

from platformer.game.catalogue import Catalogue, Entry
from platformer.game.game import Game
from platformer.game.replay import Replay, known_hashes
from platformer.level import compiled
from platformer.level.level import Level

INDEX = "catalogue.json"


def read_catalogue(folder: Path, game: Game) -> Catalogue:
    """A level's files are named by its place in the index, so its name can hold anything."""
    index = json.loads((folder / INDEX).read_bytes())
    entries = tuple(Entry(**fields) for fields in index["entries"])
    numbers = {entry.name: number for number, entry in enumerate(entries)}

    @cache
    def read_image(name: str) -> bytes:
        return (folder / str(index["elsewhere"].get(name, f"{name}.png"))).read_bytes()

    @lru_cache(maxsize=1)
    def load_level(name: str) -> Level:
        level = compiled.loads((folder / f"{numbers[name]}.level").read_bytes(), read_image, name)
        known_hashes[level] = entries[numbers[name]].version
        return level

    def load_route(name: str) -> Replay | None:
        path = folder / f"{numbers[name]}.replay"
        return Replay.loads(path.read_bytes(), name) if path.is_file() else None

    keys = index["save_key"], tuple(index["former_keys"])
    return Catalogue(game, index["title"], keys[0], entries, load_level, load_route, keys[1])

"""Reads the folder of compiled levels that a web build packs."""

import json
from functools import cache
from pathlib import Path

from platformer.game.catalogue import Catalogue, Entry
from platformer.level import compiled
from platformer.level.level import Level

INDEX = "catalogue.json"


def read_catalogue(folder: Path) -> Catalogue:
    """A level's files are named by its place in the index, so its name can hold anything."""
    index = json.loads((folder / INDEX).read_text(encoding="utf-8"))
    entries = tuple(Entry(**fields) for fields in index["entries"])
    numbers = {entry.name: number for number, entry in enumerate(entries)}

    @cache
    def read_image(name: str) -> bytes:
        return (folder / f"{name}.png").read_bytes()

    def load_level(name: str) -> Level:
        return compiled.loads((folder / f"{numbers[name]}.level").read_bytes(), read_image, name)

    def load_route(name: str) -> str:
        path = folder / f"{numbers[name]}.replay"
        return path.read_text(encoding="utf-8") if path.is_file() else ""

    return Catalogue(index["title"], index["save_key"], entries, load_level, load_route)

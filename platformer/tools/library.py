"""Finds levels, shipped or a designer's own, and hands them to the game as a catalogue."""

import hashlib
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from platformer.errors import InputError
from platformer.game.catalogue import Catalogue, Entry
from platformer.level.level import Level
from platformer.paths import shipped
from platformer.tiled import Reading, read_level
from platformer.tiled.rules import nearest
from platformer.tiled.summary import read_summary


def _districts() -> dict[str, str]:
    """Each shipped level's district, in the order of play."""
    index = json.loads(shipped("assets", "campaign.json").read_text(encoding="utf-8"))
    return {name: district["name"] for district in index["districts"] for name in district["levels"]}


def shipped_levels() -> dict[str, Path]:
    paths = {name: shipped("assets", "levels", f"{name}.tmx") for name in _districts()}
    return {name: path for name, path in paths.items() if path.is_file()}


def level_path(name_or_path: str | Path) -> Path:
    """A file comes before a shipped level of the same name."""
    path, name = Path(name_or_path), str(name_or_path)
    if os.path.isfile(path) or path.suffix or path.name != name:  # noqa: PTH113 - is_file raises on a long name
        return path
    levels = shipped_levels()
    if name in levels:
        return levels[name]
    hint = f"did you mean `{meant}`?" if (meant := nearest(name, levels)) else "`wickhill levels` lists the names"
    raise InputError(f"{name}: neither a map's file nor a shipped level; {hint}")


def open_level(name_or_path: str | Path) -> Reading:
    """Read a level, and print its warnings to standard error."""
    reading = read_level(level_path(name_or_path))
    for warning in reading.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    return reading


def _route_of(path: Path) -> str:
    """The recorded route of a shipped level, or the replay that lies beside a designer's map under the same name."""
    is_shipped = path.parent == shipped("assets", "levels")
    route = shipped("assets", "routes", f"{path.stem}.replay") if is_shipped else path.with_suffix(".replay")
    return route.read_text(encoding="utf-8") if route.is_file() else ""


def _ticks(route: str, name: str) -> int:
    if not route:
        return 0
    from platformer.game.replay import Replay  # Here, so that opening one level does not load the whole game.

    return Replay.loads(route, f"{name}.replay").ticks


def campaign() -> Catalogue:
    paths, districts = shipped_levels(), _districts()
    entries = []
    for name, path in paths.items():
        title, moths = read_summary(path)
        entries.append(Entry(name, title, districts[name], moths, _ticks(_route_of(path), name)))
    return Catalogue(
        "Wickhill",
        "wickhill",
        tuple(entries),
        lambda name: open_level(paths[name]).level,
        lambda name: _route_of(paths[name]),
    )


def catalogue_of(names_or_paths: Sequence[str | Path], title: str = "") -> Catalogue:
    """A designer's own levels. Their saves go by the title, or by the first level's name if there is none."""
    levels: dict[str, Level] = {}
    routes: dict[str, str] = {}
    for path in dict.fromkeys(map(level_path, names_or_paths)):
        level = open_level(path).level
        name, number = level.name, 1
        while name in levels:
            number += 1
            name = f"{level.name}-{number}"
        levels[name], routes[name] = replace(level, name=name), _route_of(path)
    if not levels:
        raise InputError("name one level at least")
    entries = tuple(
        Entry(
            name,
            level.title,
            level.district,
            sum(thing.kind == "moth" for thing in level.things),
            _ticks(routes[name], name),
        )
        for name, level in levels.items()
    )
    identity = (title or entries[0].name).encode("utf-8", "replace")
    save_key = f"levels-{hashlib.sha256(identity).hexdigest()[:12]}"
    return Catalogue(title or entries[0].title, save_key, entries, levels.__getitem__, routes.__getitem__)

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
from platformer.game.replay import Replay, content_hash
from platformer.level.level import Level
from platformer.paths import shipped
from platformer.tiled import Reading, limits, read_level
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
        _warn(warning)
    return reading


def _warn(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr)


def shipped_route_path(name: str) -> Path:
    return shipped("assets", "routes", f"{name}.replay")


def _shipped_route(name: str) -> str:
    path = shipped_route_path(name)
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def _route_beside(map_path: Path, level: Level) -> str:
    """The replay of the same name as a designer's map. It only sets medal times, so a bad one stops nothing."""
    path = map_path.with_suffix(".replay")
    if not os.path.isfile(path):  # noqa: PTH113 - is_file raises on a long name
        return ""
    cure = "save it again with `wickhill check --save`"
    try:
        limits.FILE_BYTES.check(path.stat().st_size, str(path))
        replay = Replay.loads(path.read_bytes(), str(path))
    except InputError as error:
        _warn(f"{error}. The level has no medal times; {cure}")
        return ""
    if replay.level_hash != content_hash(level):
        _warn(f"{path}: the level has changed since this route set its medal times; {cure}")
    return replay.dumps()


def _ticks(route: str, name: str) -> int:
    return Replay.loads(route, f"{name}.replay").ticks if route else 0


def campaign() -> Catalogue:
    paths, districts = shipped_levels(), _districts()
    entries = []
    for name, path in paths.items():
        title, moths = read_summary(path)
        entries.append(Entry(name, title, districts[name], moths, _ticks(_shipped_route(name), name)))
    return Catalogue(
        "Wickhill",
        "wickhill",
        tuple(entries),
        lambda name: open_level(paths[name]).level,
        _shipped_route,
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
        levels[name] = replace(level, name=name)
        is_shipped = path.parent == shipped("assets", "levels")
        routes[name] = _shipped_route(path.stem) if is_shipped else _route_beside(path, level)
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

"""Finds levels, shipped or a designer's own, reads them with their routes, and lists them for the game."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from platformer.draft import geometry_of, level_of, read_draft
from platformer.draft.geometry import title_of
from platformer.draft.plan import check_props
from platformer.draft.things import marks_of
from platformer.errors import InputError, did_you_mean
from platformer.game.catalogue import Catalogue, Entry
from platformer.game.game import Game
from platformer.game.replay import Replay, content_hash
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.campaign import SAVE_KEY, Campaign
from platformer.level.level import Level
from platformer.paths import shipped
from platformer.tiled import Reading, limits, read_level
from platformer.tiled.summary import Summary, summarize

Stamps = dict[Path, tuple[int, ...]]


def warn(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr)


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long


def stamps_of(paths: Iterable[Path]) -> Stamps:
    """What changes when a file is saved, made or deleted."""
    stamps: Stamps = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        except OSError:
            stamps[path] = ()
    return stamps


def shipped_levels() -> dict[str, Path]:
    return Campaign(shipped("assets")).maps()


def level_path(name_or_path: str | Path, levels: Mapping[str, Path] | None = None, folder: Path = Path()) -> Path:
    """A file comes before a level of the same name. `levels` are the shipped ones unless they are given."""
    path, name = Path(name_or_path), str(name_or_path)
    if is_file(folder / path):
        return folder / path
    levels = shipped_levels() if levels is None else levels
    if name in levels:
        return levels[name]
    if path.suffix or path.name != name:
        return folder / path
    hint = did_you_mean(name, levels) or "`wickhill levels` lists the names"
    raise InputError(f"{name:.200}: neither a map's file nor one of the game's levels; {hint}")


def route_path(map_path: Path) -> Path:
    if map_path.parent in (shipped("assets", "levels"), shipped("assets", "drafts")):
        return shipped("assets", "routes", f"{map_path.stem}.replay")
    return map_path.with_suffix(".replay")


def read_replay(path: Path) -> Replay:
    limits.FILE_BYTES.check(path.stat().st_size, str(path))
    return Replay.loads(path.read_bytes(), str(path))


def read_for(game: Game, path: Path, dressed: bool = True) -> Reading:
    """A draft that will not be drawn need not be `dressed`, which takes most of the time."""
    if path.suffix.lower() != ".txt":
        return read_level(path, game=game)
    draft = read_draft(path)
    level = (level_of if dressed else geometry_of)(draft, game.vocabulary, path.stem)
    check_props(draft)
    return Reading(level, [], [], [path], {}, ())


class Library:
    """Reads each map once, until it or a file of it is saved again, and prints each warning once."""

    def __init__(self) -> None:
        self.files: set[Path] = set()
        """All that was read or looked for."""
        self._readings: dict[Path, tuple[Game, Stamps, Level]] = {}
        self._said: set[str] = set()

    def warn(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            warn(message)

    def level(self, game: Game, path: Path) -> Level:
        reader, stamps, level = self._readings.get(path, (None, {}, None))
        if level and reader is game and stamps == stamps_of(stamps):
            return level
        before = stamps_of([path, *stamps])  # So that a save during the reading is noticed too.
        try:
            reading = read_for(game, path)
        except InputError as error:
            self.files.update([path], getattr(error, "files", ()))
            raise
        self.files.update(reading.files)
        self._readings[path] = game, stamps_of(reading.files) | before, reading.level
        for warning in reading.warnings:
            self.warn(warning)
        return reading.level

    def _route(self, game: Game, map_path: Path, version: str) -> Replay | None:
        """It only sets medal times, so a bad one stops nothing."""
        path = route_path(map_path)
        self.files.add(path)
        if not is_file(path):
            return None
        try:
            route = read_replay(path)
            if route.game != game.id:
                raise InputError(f"{path}: it is a route of another game")
            if route.level_hash != version:
                raise InputError(f"{path}: the level has changed since this route was found")
        except InputError as error:
            self.warn(f"{error}. The level has no medal times; save it again with `wickhill check --save`")
            return None
        return route

    def catalogue(self, game: Game, maps: Mapping[str, Path], save_key: str) -> Catalogue:
        """Every map is read at once, so that a mistake in the last is told before the first is played."""
        levels, routes, entries = {}, {}, []
        for name, path in maps.items():
            level = self.level(game, path)
            levels[name] = level if level.name == name else replace(level, name=name)
            version = content_hash(level)
            route = routes[name] = self._route(game, path, version)
            count = sum(thing.kind == game.collectable for thing in level.things)
            entries.append(Entry(name, level.title, level.district, count, route.ticks if route else 0, version))
        return Catalogue(game, game.title, save_key, tuple(entries), levels.__getitem__, routes.__getitem__)


def _summarize_draft(path: Path) -> Summary:
    draft = read_draft(path)
    kinds = Counter(mark.entry.kind for mark in marks_of(draft, WICKHILL.vocabulary))
    return Summary(title_of(draft, path.stem), kinds)


def campaign() -> Catalogue:
    """No level is built until it is played. Its version is its route's, which a test holds to the map."""
    index, library = Campaign(shipped("assets")), Library()
    maps, routes, entries = index.maps(), {}, []
    for name, path in maps.items():
        title, counts = summarize(path) if path.suffix == ".tmx" else _summarize_draft(path)
        route = routes[name] = read_replay(route_path(path)) if is_file(route_path(path)) else None
        ticks, version = (route.ticks, route.level_hash) if route else (0, content_hash(library.level(WICKHILL, path)))
        entries.append(Entry(name, title, index.districts[name], counts["moth"], ticks, version))

    def load_level(name: str) -> Level:
        return library.level(WICKHILL, maps[name])

    return Catalogue(WICKHILL, WICKHILL.title, SAVE_KEY, tuple(entries), load_level, routes.__getitem__)

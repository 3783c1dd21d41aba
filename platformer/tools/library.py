"""Finds levels, shipped or a designer's own, and hands them to the game as a catalogue."""

import hashlib
import io
import json
import os
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from platformer.errors import InputError
from platformer.game.catalogue import Catalogue, Entry
from platformer.game.compiled_catalogue import INDEX
from platformer.level import compiled
from platformer.level.level import Level
from platformer.paths import shipped
from platformer.tiled import Reading, read_level
from platformer.tiled.reader import MapError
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


def write_catalogue(catalogue: Catalogue, folder: Path) -> None:
    """Write the folder that `read_catalogue` reads. The same levels give the same bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    as_png = cache(_as_png)
    for number, entry in enumerate(catalogue.entries):
        level = catalogue.load_level(entry.name)
        images = tuple(image._replace(data=as_png(image.data, entry.name)) for image in level.scenery.images)
        for image in images:
            (folder / f"{compiled.image_name(image.data)}.png").write_bytes(image.data)
        level = replace(level, scenery=replace(level.scenery, images=images))
        (folder / f"{number}.level").write_bytes(compiled.dumps(level))
        if route := catalogue.load_route(entry.name):
            (folder / f"{number}.replay").write_bytes(route.encode("utf-8"))
    index = {"title": catalogue.title, "save_key": catalogue.save_key, "entries": list(map(asdict, catalogue.entries))}
    (folder / INDEX).write_text(json.dumps(index), encoding="utf-8")


def _as_png(data: bytes, level_name: str) -> bytes:
    """The pixels alone: no metadata, and nothing else that the file may carry."""
    import PIL.Image

    try:
        with PIL.Image.open(io.BytesIO(data)) as original:
            pixels = original.convert("RGBA")
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError(f"{level_name}: one of its images is damaged ({error}); export it again") from None
    pixels.info.clear()
    out = io.BytesIO()
    if pixels.getcolors(256):
        # Pixel art takes half the room with a palette. Pillow's own quantizers are not exact with alpha.
        numbers: dict[int, int] = {}
        indexes = bytes(numbers.setdefault(colour, len(numbers)) for colour in memoryview(pixels.tobytes()).cast("I"))
        pixels = PIL.Image.frombytes("P", pixels.size, indexes)
        pixels.putpalette(b"".join(colour.to_bytes(4, sys.byteorder) for colour in numbers), "RGBA")
    pixels.save(out, "PNG", optimize=pixels.mode == "P")
    return out.getvalue()


class Watcher:
    """Reads a level again when its map, or a tileset, template or image of it, has been saved."""

    INTERVAL = 0.15
    """Seconds between looks. A change must last from one look to the next, so that a half-written file is not read."""

    def __init__(self, name_or_path: str | Path) -> None:
        self._path = level_path(name_or_path)
        self._next_look = 0.0
        self._read_at = self._seen = _stamps([self._path])
        try:
            self._watch(read_level(self._path).files)
        except MapError as error:
            self._watch(error.files)

    def poll(self) -> Level | InputError | None:
        """The new level, the error of a broken save, or None if nothing has changed. Cheap enough for every frame."""
        if time.monotonic() < self._next_look:
            return None
        self._next_look = time.monotonic() + self.INTERVAL
        before, self._seen = self._seen, _stamps(self._read_at)
        if self._seen != before or self._seen == self._read_at:
            return None
        try:
            reading = open_level(self._path)
        except MapError as error:
            self._watch([*self._read_at, *error.files])
            return error
        self._watch(reading.files)
        return reading.level

    def _watch(self, paths: Iterable[Path]) -> None:
        # Stamps from before the reading are kept, so that a save during it is noticed too.
        self._read_at = self._seen = {path: self._seen.get(path, stamp) for path, stamp in _stamps(paths).items()}


def _stamps(paths: Iterable[Path]) -> dict[Path, tuple[int, ...]]:
    stamps: dict[Path, tuple[int, ...]] = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        except OSError:
            stamps[path] = ()
    return stamps

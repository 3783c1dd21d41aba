"""`wickhill replay`: re-run a replay file or a shipped route, with no display, in a window, or into a GIF."""

import argparse
import json
import os
import sys
from pathlib import Path

from platformer.collision.units import TICKS_PER_SECOND
from platformer.errors import InputError
from platformer.game.replay import Replay
from platformer.lamplighter import WICKHILL
from platformer.tools.library import catalogue_of, open_level, shipped_levels, shipped_route_path

_MAX_BYTES = 64 << 20
_MAP_SUFFIXES = (".tmx", ".tmj")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("replay", metavar="FILE|LEVEL", help="a replay file, or a shipped level's name for its route")
    parser.add_argument("--json", action="store_true", help="print finished, ticks and digest as JSON")
    parser.add_argument("--watch", action="store_true", help="show it in a window")
    parser.add_argument("--gif", type=Path, metavar="FILE", help="write it as an animated GIF")


def run(arguments: argparse.Namespace) -> int:
    path = _replay_path(arguments.replay)
    replay = _read(path)
    source = _level_of(replay, path)
    level = open_level(source).level
    warnings = replay.warnings(level)
    result = replay.play(WICKHILL, level)
    matches = result.digest() == replay.digest
    if not matches:
        warnings.append("it did not end as it did when it was recorded")
    for warning in warnings:
        print(f"{path}: warning: {warning}", file=sys.stderr)
    if arguments.json:
        outcome = {"finished": result.finished, "ticks": result.tick, "digest": result.digest(), "matches": matches}
        print(json.dumps({"level": level.name, **outcome}))
    else:
        verdict = "finished in" if result.finished else "not finished after"
        seconds = result.tick / TICKS_PER_SECOND
        print(f"{level.name}: {verdict} {seconds:.2f} s ({result.tick} ticks), digest {result.digest()}")
    if arguments.gif:
        from platformer.tools.film import write_gif

        write_gif(level, replay, arguments.gif)
    if arguments.watch:
        from platformer.cli.play import open_window

        catalogue = catalogue_of([source], level.title or level.name)
        name = catalogue.entries[0].name
        level_files = {} if replay.level in shipped_levels() else {name: Path(source)}
        return open_window(catalogue, level=name, watch=replay, level_files=level_files)
    return 0


def _replay_path(name: str) -> Path:
    path = Path(name)
    if path.is_file():
        return path.with_suffix(".replay") if path.suffix.lower() in _MAP_SUFFIXES else path
    if name in shipped_levels():
        return shipped_route_path(name)
    raise InputError(f"{name}: no such replay file or shipped level; `wickhill levels` lists the levels")


def _read(path: Path) -> Replay:
    if not path.is_file():
        raise InputError(f"{path}: no route has been recorded; `wickhill check LEVEL --save FILE` finds one")
    if path.stat().st_size > _MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {_MAX_BYTES >> 20} MiB for a replay")
    return Replay.loads(path.read_bytes(), str(path))


def _level_of(replay: Replay, path: Path) -> str:
    if replay.level in shipped_levels():
        return str(shipped_levels()[replay.level])
    beside = path.parent / replay.level.replace("\\", "/")
    if os.path.isfile(beside):  # noqa: PTH113 - is_file raises on a long name
        return str(beside)
    raise InputError(f"{path}: its level, {replay.level!r:.200}, is neither shipped nor found from the replay's folder")

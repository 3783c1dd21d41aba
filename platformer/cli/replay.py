"""`wickhill replay`: re-run a replay file or a level's route, with no display, in a window, or into a GIF."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path, PurePosixPath

from platformer.collision.units import TICKS_PER_SECOND
from platformer.errors import InputError
from platformer.files import GIF, check_output, is_replay
from platformer.game.code import Code
from platformer.game.replay import Replay, content_hash
from platformer.tools.drafts import file_of_code, is_code, is_draft
from platformer.tools.library import is_file, read_replay, route_path
from platformer.tools.project import Project, names_a_project, open_project

_MAP_SUFFIXES = (".tmx", ".tmj", ".txt")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="game.py", help="the game that it is a run of (default: Wickhill)")
    parser.add_argument("replay", metavar="FILE|LEVEL", help="a replay file, a code or link, or a level for its route")
    parser.add_argument("--json", action="store_true", help="print finished, ticks and digest as JSON")
    parser.add_argument("--watch", action="store_true", help="show it in a window")
    parser.add_argument("--gif", type=Path, metavar="FILE", help="write it as an animated GIF")


def run(arguments: argparse.Namespace) -> int:
    if arguments.game and not names_a_project(arguments.game):
        raise InputError(f"{arguments.game}: only a game.py or a project's folder may come before the replay")
    if arguments.gif:
        check_output(arguments.gif, GIF)
    project = open_project([arguments.game] if arguments.game else [])
    label, replay, source = (_from_code if is_code(arguments.replay) else _from_file)(arguments.replay, project)
    level = project.level(source)
    with project.explaining():
        result = replay.play(project.game, level)
        digest, divergence = result.digest(), replay.divergence(result)
        for warning in filter(None, [*replay.doubts(project.game, level), divergence]):
            print(f"{label}: warning: {warning}", file=sys.stderr)
        finished = result.outcome == "won"
        if arguments.json:
            outcome = {"finished": finished, "ticks": result.tick, "digest": digest, "matches": not divergence}
            print(json.dumps({"level": level.name, **outcome}))
        else:
            verdict = "finished in" if finished else "not finished after"
            print(
                f"{level.name}: {verdict} {result.tick / TICKS_PER_SECOND:.2f} s ({result.tick} ticks), digest {digest}"
            )
        if arguments.gif:
            from platformer.tools.film import write_gif

            write_gif(project.game, level, replay, arguments.gif)
        if arguments.watch:
            from platformer.app.desktop.launch import open_window

            maps = {level.name: source}
            open_window(project.catalogue(maps), level.name, replay, level_files=project.without_a_name(maps))
    return 1 if divergence else 0


def _from_code(word: str, project: Project) -> tuple[str, Replay, Path]:
    code = Code.loads(word)
    source = file_of_code(code, project.game, project.levels)
    if not code.script:
        raise InputError("this code holds no run; `wickhill play` opens its level")
    level = project.level(source)
    with project.explaining():
        # A code's run finished its level when it was made. One that does not is out of date.
        replay = code.replay(project.game, level) or replace(code.unplayed_replay(project.game, level), simulation=0)
    return "the code", replay, source


def _from_file(word: str, project: Project) -> tuple[str, Replay, Path]:
    path, level = _replay_and_level(word, project)
    replay = read_replay(path)
    try:
        replay.require_game(project.game)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return str(path), replay, level or _level_of(replay, path, project)


def _replay_and_level(name: str, project: Project) -> tuple[Path, Path | None]:
    """A level that is named is the one to play, even if its route was copied from another's."""
    path = Path(name)
    if is_file(path) and path.suffix.lower() == ".py":
        raise InputError(f"name a replay or a level after {name}")
    if is_file(path) and (is_replay(path.read_bytes()) if is_draft(path) else path.suffix.lower() not in _MAP_SUFFIXES):
        return path, None
    level = path if is_file(path) else project.levels.get(name)
    if not level:
        raise InputError(f"{name:.200}: no such replay file or level; `wickhill levels` lists the levels")
    if not (route := route_path(level)).is_file():
        raise InputError(f"{route}: no route has been recorded; `wickhill check LEVEL --save FILE` finds one")
    return route, level


def _level_of(replay: Replay, path: Path, project: Project) -> Path:
    """Where the replay says, or else nearer to it, as when both were moved. The version that it was made on wins."""
    if known := project.known_by_name().get(replay.level):
        return known
    parts = PurePosixPath(replay.level[:4096].replace("\\", "/")).parts
    folders = path.parent, path.parent / "..", path.resolve().parent  # The last is for a link to a replay.
    places = [folder.joinpath(*parts[start:]) for folder in folders for start in range(len(parts))]
    by_file: dict[Path, Path] = {}
    for place in filter(is_file, [*places, *map(path.with_suffix, _MAP_SUFFIXES)]):
        by_file.setdefault(place.resolve(), place)
    found = list(by_file.values())
    if not found:
        raise InputError(f"{path}: its level, {replay.level!r:.200}, is not found; put that map beside the replay")
    return next((place for place in found if len(found) > 1 and _is_its_level(replay, place, project)), found[0])


def _is_its_level(replay: Replay, path: Path, project: Project) -> bool:
    try:
        return content_hash(project.read(path).level) == replay.level_hash
    except InputError:
        return False

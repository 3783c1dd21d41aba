"""What `check` starts from: a map's saved route, and the ways through it that the last check found."""

import base64
import hashlib
import json
import operator
import os
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, chain
from pathlib import Path

from platformer.app.desktop.files import data_folder
from platformer.controller.buttons import ALL_BUTTONS
from platformer.errors import InputError
from platformer.files import sealed_json, write_file
from platformer.finder.old_path import OldRoute, traced
from platformer.finder.proof import Finding
from platformer.game.game import Game
from platformer.game.replay import Replay, content_hash
from platformer.level.level import Level
from platformer.tools.library import read_for, read_replay, route_path
from platformer.tools.project import Project

MOST_MAPS = 100
"""Beyond this, those checked longest ago are forgotten."""
ROUTE = "route"
"""Its name among the ways. Each other is a bonus's."""
MOST_PATH_BYTES = 4_000_000
"""Unpacked. It is enough for an hour."""
_DAMAGED = OSError, ValueError, TypeError, AttributeError, ArithmeticError, RecursionError


def stored_route(game: Game, map_path: Path) -> Replay | None:
    """The route that was last saved for a map, whatever has changed since. One that cannot be read is none."""
    try:
        route = read_replay(route_path(map_path))
    except (InputError, OSError):
        return None
    return route if route.game == game.id else None


def recall(map_path: Path) -> dict[str, OldRoute]:
    """Empty if the file is missing or damaged. What it holds is only ever a hint, which is played before it counts."""
    try:
        return {name: _old_route(**fields) for name, fields in json.loads(_file_of(map_path).read_bytes()).items()}
    except _DAMAGED:
        return {}


def with_stored(
    last: dict[str, OldRoute], stored: Replay | None, level: Level, project: Project, map_path: Path
) -> dict[str, OldRoute]:
    """Those of the last check. The saved route comes first while it is up to date, as the medal times are its own."""
    if not stored:
        return last
    is_stale = stored.level_hash != content_hash(level)
    if ROUTE in last and (tuple(last[ROUTE].script) == stored.script or is_stale):
        return last
    saved = _saved_way(map_path, stored) or (_way_in_original(project, stored) if is_stale else None)
    return last | {ROUTE: saved or OldRoute(stored.script)}


def saved_text(replay: Replay, way: OldRoute) -> str:
    """A route's file. With its path in it, it can be repaired on a machine that has never seen the old level."""
    # Differences pack far better than places.
    changes = {name: [*row[:2], *map(operator.sub, row[2:], row)] for name, row in _rows(way).items()}
    packed = base64.b64encode(zlib.compress(json.dumps(changes).encode())).decode()
    return sealed_json(json.dumps(json.loads(replay.dumps()) | {"path": packed}))


def _saved_way(map_path: Path, stored: Replay) -> OldRoute | None:
    try:
        packed = base64.b64decode(json.loads(route_path(map_path).read_bytes())["path"])
        rows = json.loads(zlib.decompressobj().decompress(packed, MOST_PATH_BYTES))
        for row in rows.values():
            row[::2], row[1::2] = accumulate(row[::2]), accumulate(row[1::2])
        return _old_route(stored.script, **rows)
    except (*_DAMAGED, KeyError, zlib.error):
        return None


def _way_in_original(project: Project, stored: Replay) -> OldRoute | None:
    """For a copy of one of the game's levels, with its route: that level may still be as it was."""
    with suppress(InputError, OSError, KeyError):
        level = read_for(project.game, project.known_by_name()[stored.level], dressed=False).level
        if content_hash(level) == stored.level_hash:
            return traced(stored.start(project.game, level), stored.script)
    return None


def remember(map_path: Path, earlier: Mapping[str, OldRoute], findings: Mapping[str, Finding]) -> None:
    """An earlier way stays if no new one was found: the next edit may well undo this one."""
    found = {name: new.way for name, new in findings.items() if new.replay}
    ways = {name: {"script": way.script, **_rows(way)} for name, way in {**earlier, **found}.items()}
    file = _file_of(map_path)
    with suppress(OSError):  # Without it, the next check is only slower.
        if found:
            write_file(file, json.dumps(ways, separators=(",", ":")))
        for old in sorted(file.parent.glob("*.json"), key=os.path.getmtime)[:-MOST_MAPS]:
            old.unlink()


def _file_of(map_path: Path) -> Path:
    return data_folder() / "checked" / f"{hashlib.sha256(os.fsencode(map_path.resolve())).hexdigest()[:16]}.json"


def _rows(way: OldRoute) -> dict[str, list[int]]:
    """In hundredths of a px. `path` is x and y in turn."""
    rows = {"path": chain(*way.path), "shoves": way.shoves}
    return {name: [round(length * 100) for length in row] for name, row in rows.items()}


def _old_route(script: Sequence[Sequence[int]], path: Sequence[int], shoves: Sequence[int] = ()) -> OldRoute:
    steps = [(int(buttons), int(ticks)) for buttons, ticks in script]
    points = [(x / 100, y / 100) for x, y in zip(path[::2], path[1::2], strict=True)]
    is_valid = all(0 <= buttons <= ALL_BUTTONS and ticks > 0 for buttons, ticks in steps)
    if not is_valid or len(points) != 1 + sum(ticks for _, ticks in steps) or len(shoves) not in (0, len(points)):
        raise ValueError("not a way")
    return OldRoute(steps, points, [shove / 100 for shove in shoves])

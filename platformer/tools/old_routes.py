"""What `check` starts from: a map's saved route, and the ways through it that the last check found."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from platformer.app.desktop.files import data_folder
from platformer.controller.buttons import ALL_BUTTONS
from platformer.errors import InputError
from platformer.files import write_file
from platformer.finder.proof import Finding
from platformer.finder.repair import OldRoute
from platformer.game.game import Game
from platformer.game.replay import Replay, content_hash
from platformer.level.level import Level
from platformer.tools.library import read_replay, route_path

MOST_MAPS = 100
"""Beyond this, those checked longest ago are forgotten."""
ROUTE = "route"
"""Its name among the ways. Each other is a bonus's."""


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
    except (OSError, ValueError, TypeError, AttributeError, ArithmeticError, RecursionError):
        return {}


def with_stored(last: dict[str, OldRoute], stored: Replay | None, level: Level) -> dict[str, OldRoute]:
    """Those of the last check. The saved route comes first while it is up to date, as the medal times are its own."""
    if not stored:
        return last
    if ROUTE in last and (tuple(last[ROUTE].script) == stored.script or stored.level_hash != content_hash(level)):
        return last
    return last | {ROUTE: OldRoute(stored.script)}


def remember(map_path: Path, earlier: Mapping[str, OldRoute], findings: Mapping[str, Finding]) -> None:
    """An earlier way stays if no new one was found: the next edit may well undo this one."""
    found = {name: OldRoute(new.replay.script, new.path) for name, new in findings.items() if new.replay}
    ways = {
        name: {"script": way.script, "path": [round(length * 100) for point in way.path for length in point]}
        for name, way in {**earlier, **found}.items()
    }
    file = _file_of(map_path)
    with suppress(OSError):  # Without it, the next check is only slower.
        if found:
            write_file(file, json.dumps(ways, separators=(",", ":")))
        for old in sorted(file.parent.glob("*.json"), key=os.path.getmtime)[:-MOST_MAPS]:
            old.unlink()


def _file_of(map_path: Path) -> Path:
    return data_folder() / "checked" / f"{hashlib.sha256(os.fsencode(map_path.resolve())).hexdigest()[:16]}.json"


def _old_route(script: list[list[int]], path: list[int]) -> OldRoute:
    """`path` is x and y in turn, in hundredths of a px."""
    steps = [(int(buttons), int(ticks)) for buttons, ticks in script]
    points = [(x / 100, y / 100) for x, y in zip(path[::2], path[1::2], strict=True)]
    is_valid = all(0 <= buttons <= ALL_BUTTONS and ticks > 0 for buttons, ticks in steps)
    if not is_valid or len(points) != 1 + sum(ticks for _, ticks in steps):
        raise ValueError("not a way")
    return OldRoute(steps, points)

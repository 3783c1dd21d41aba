"""`wickhill trace`: the character's state, tick by tick, as JSON lines."""

import argparse
import json

from platformer.controller.buttons import parse_script
from platformer.controller.tuning import with_settings
from platformer.errors import InputError
from platformer.game.run import Run
from platformer.tools.project import open_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels", nargs="+", metavar="LEVEL", help="a Tiled map or a level's name, after a game.py if it is that game's"
    )
    parser.add_argument("script", metavar="SCRIPT", help='buttons and ticks, such as "right:60 right+jump:12 none:30"')
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="a field of Tuning, with a JSON value"
    )


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.levels)
    if len(project.named) != 1:
        raise InputError('name one level, and then the script in quotes: wickhill trace [game.py] LEVEL "right:60"')
    game = project.game
    script = parse_script(arguments.script, tuple(game.buttons))
    settings = dict(map(_setting, arguments.set))
    level = project.level(*project.named.values())
    with project.explaining():
        attempt = game.start(level, with_settings(game.tuning_for(level), settings))
        print(_line(attempt, 0))
        for tick, buttons in enumerate((buttons for buttons, ticks in script for _ in range(ticks)), 1):
            attempt.step(buttons)
            print(_line(attempt, tick))
    return 0


def _setting(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name.strip(), json.loads(value)
    except (ValueError, RecursionError):
        raise InputError(f"--set {text:.60}: write NAME=VALUE, where the value is a number, true or false") from None


def _line(attempt: Run, tick: int) -> str:
    names = ("x", "y", "vx", "vy", "width", "height", "grounded", "state", "facing", "look")
    line = {
        "tick": tick,
        **{name: getattr(attempt.hero, name) for name in names},
        "events": attempt.events,
        "movers": [mover.position(attempt.tick) for mover in attempt.world.movers],
        "crates": [(crate.left, crate.top) for crate in attempt.world.crates],
    }
    if variables := vars(attempt.state):
        line["variables"] = variables
    return json.dumps(line, default=repr)

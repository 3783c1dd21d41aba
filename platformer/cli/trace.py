"""`wickhill trace`: the character's state, tick by tick, as JSON lines."""

import argparse
import json

from platformer.controller.buttons import parse_script
from platformer.controller.tuning import Tuning, with_settings
from platformer.errors import InputError
from platformer.lamplighter import WICKHILL
from platformer.lamplighter.run import LampRun
from platformer.tools.library import open_level


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help="a Tiled file, or a shipped level's name")
    parser.add_argument("script", metavar="SCRIPT", help='buttons and ticks, such as "right:60 right+jump:12 none:30"')
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="a field of Tuning, with a JSON value"
    )


def run(arguments: argparse.Namespace) -> int:
    script = parse_script(arguments.script)
    tuning = with_settings(Tuning(), dict(map(_setting, arguments.set)))
    attempt = WICKHILL.start(open_level(arguments.level).level, tuning)
    print(_line(attempt, 0))
    tick = 0
    for buttons, ticks in script:
        for _ in range(ticks):
            attempt.step(buttons)
            tick += 1
            print(_line(attempt, tick))
    return 0


def _setting(text: str) -> tuple[str, object]:
    name, _, value = text.partition("=")
    try:
        return name.strip(), json.loads(value)
    except (ValueError, RecursionError):
        raise InputError(f"--set {text:.60}: write NAME=VALUE, where the value is a number, true or false") from None


def _line(attempt: LampRun, tick: int) -> str:
    character = attempt.hero
    names = ("x", "y", "vx", "vy", "width", "height", "grounded", "state", "facing", "look")
    return json.dumps(
        {
            "tick": tick,
            **{name: getattr(character, name) for name in names},
            "events": attempt.events,
            "movers": [mover.position(attempt.tick) for mover in attempt.world.movers],
        }
    )

"""The `wickhill` command. Exit status: 0 done, 1 a check said no, 2 bad input."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from platformer.errors import InputError
from platformer.files import in_words

COMMANDS = {
    "play": "play in a window (the default)",
    "web": "build the site, serve it and open a browser",
    "build": "write the site, and a zip for itch.io",
    "publish": "build the site or the program, and push it to itch.io with butler",
    "package": "write a desktop program that runs without Python",
    "new": "start a pack of levels, or a game of your own",
    "classes": "give a game's Tiled project the classes that its code declares",
    "edit": "open a draft in the workshop, with the route finder checking it",
    "sketch": "write a draft or a code as a Tiled map, or as text",
    "share": "print a code or a link that holds a level, and perhaps a run",
    "check": "lint levels and search for a route through each",
    "replay": "re-run a replay, or a level's route",
    "trace": "print the character's state, tick by tick",
    "levels": "list a game's levels",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}\nSee `{self.prog} --help`.")


def _run(words: list[str]) -> int:
    parser = _Parser(
        prog="wickhill", description="A precision platformer, and the tools to make levels and games of your own."
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        # Only the chosen command is imported, so that `trace` starts without pygame or numpy.
        if name == words[0]:
            module = importlib.import_module(f"platformer.cli.{name}")
            module.add_arguments(command)
            return int(module.run(command.parse_intermixed_args(words[1:])))
    if not parser.parse_args(words).version:
        parser.error("name the command first")
    from importlib.metadata import version  # Takes a while.

    print(version("wickhill"))
    return 0


def main(words: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may have letters that the terminal lacks.
    try:
        return _run(list(sys.argv[1:] if words is None else words) or ["play"])
    except BrokenPipeError:
        # The reader has gone, as with `| head`; the flush at exit must not complain either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (InputError, OSError) as error:
        if os.environ.get("WICKHILL_DEBUG"):
            raise
        print(f"wickhill: {in_words(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

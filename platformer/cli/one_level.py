"""The first arguments of a command that takes exactly one level: `[game.py] LEVEL`."""

import argparse
from pathlib import Path

from platformer.errors import InputError
from platformer.tools.project import Project, names_a_project, open_project


def add_one_level_argument(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("game", nargs="?", metavar="game.py", help="the game that it is for (default: Wickhill)")
    parser.add_argument("level", metavar="LEVEL", help=what)


def open_one_level(arguments: argparse.Namespace) -> tuple[Project, Path]:
    if arguments.game and not names_a_project(arguments.game):
        raise InputError("only a game.py or a project's folder may come before the level; put a pasted code in quotes")
    project = open_project([arguments.game, arguments.level] if arguments.game else [arguments.level])
    if not project.named:
        raise InputError(f"name a level after {arguments.level}")
    return project, next(iter(project.named.values()))

"""`wickhill levels`: a game's levels, in the order of play."""

import argparse
import json

from platformer.cli.arguments import add_project_argument
from platformer.tools.project import open_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_argument(parser)
    parser.add_argument("--json", action="store_true", help="print a list of objects with name and path")


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.levels)
    if arguments.json:
        print(json.dumps([{"name": name, "path": str(path)} for name, path in project.chosen.items()]))
        return 0
    for entry in project.catalogue().entries:
        print(f"{entry.name:<23} {entry.district:<9} {entry.title}")
    return 0

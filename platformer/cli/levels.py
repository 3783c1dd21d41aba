"""`wickhill levels`: the shipped levels, in the campaign's order."""

import argparse
import json

from platformer.tools.library import campaign, shipped_levels


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list of objects with name and path")


def run(arguments: argparse.Namespace) -> int:
    if arguments.json:
        print(json.dumps([{"name": name, "path": str(path)} for name, path in shipped_levels().items()]))
        return 0
    for entry in campaign().entries:
        print(f"{entry.name:<24}{entry.district:<10}{entry.title}")
    return 0

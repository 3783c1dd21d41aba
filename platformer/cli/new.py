"""`wickhill new DIR`."""

import argparse
from pathlib import Path

from platformer.cli.project import FIRST_LEVEL, PROJECT_FILE, write_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it is missing; nothing in it is overwritten")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    write_project(folder)
    level = str(folder / FIRST_LEVEL)
    level = f'"{level}"' if any(character in level for character in " '&();") else level
    print(f"Open {folder / PROJECT_FILE} in Tiled, then:")
    print(f"  wickhill play {level}     reloads whenever you save")
    print(f"  wickhill check {level}    proves that it can be finished")
    print(f"  wickhill web {level}      plays it in a browser")
    return 0

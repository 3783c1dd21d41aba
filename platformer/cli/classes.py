"""`wickhill classes game.py`: give the Tiled project the classes and properties that the game declares."""

import argparse

from platformer.cli.tiled_project import TILED_PROJECT, project_text, with_classes_of
from platformer.errors import InputError
from platformer.files import write_file
from platformer.tools.project import open_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", metavar="game.py")


def run(arguments: argparse.Namespace) -> int:
    project = open_project([arguments.script])
    if not project.code:
        raise InputError(f"{arguments.script}: name a game's .py file")
    path = project.game.folder / TILED_PROJECT
    if path.exists():
        text, kept = with_classes_of(project.game, path)
    else:
        text, kept = project_text(project.game, project.code.script.name), []
    if text:
        write_file(path, text)
    print(f"Wrote {path}. Open the project again in Tiled." if text else f"{path} has them all.")
    if kept:
        print("These defaults were set in Tiled. They are kept, and maps use them:", *kept, sep="\n  ")
    return 0

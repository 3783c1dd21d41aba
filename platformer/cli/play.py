"""`wickhill play [game.py | FOLDER] [LEVEL...]`"""

import argparse
from pathlib import Path

from platformer.app.desktop.launch import open_window
from platformer.cli.arguments import add_project_argument
from platformer.cli.tiled_project import TILED_PROJECT, with_classes_of
from platformer.cli.watcher import Watcher
from platformer.tools.library import warn
from platformer.tools.project import Project, open_project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_argument(parser)


def _played(project: Project) -> dict[str, Path]:
    """One of the game's own levels is only where play starts. Otherwise the levels that are named are all there is."""
    starts_within = len(project.named) == 1 and project.named.items() <= project.levels.items()
    return project.levels if starts_within else project.chosen


def run(arguments: argparse.Namespace) -> int:
    project = open_project(arguments.levels)
    first = next(iter(project.named), None)
    if project.is_campaign and _played(project) is project.levels:
        open_window(project.catalogue(project.levels), first)
        return 0
    tiled = project.game.folder / TILED_PROJECT
    if project.code and tiled.is_file() and with_classes_of(project.game, tiled).text:
        warn(f"{tiled} lacks some of the game's classes or defaults; `wickhill classes {project.words[0]}` adds them")
    watcher = Watcher(project, lambda project: project.catalogue(_played(project)))
    with project.explaining():
        open_window(watcher.catalogue, first, reload=watcher.poll, level_files=project.without_a_name(_played(project)))
    return 0

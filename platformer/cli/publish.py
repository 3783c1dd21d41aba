"""`wickhill publish`: builds the site or the desktop program, and pushes it to itch.io."""

import argparse
from importlib.metadata import version
from pathlib import Path

from platformer.cli.build import add_site_arguments, build
from platformer.cli.package import package
from platformer.tools.project import names_a_project
from platformer.tools.web.itch import CHANNEL, desktop_channel, push, push_target


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="USER/GAME", help=f"the itch.io project; the channel is {CHANNEL}")
    add_site_arguments(parser)
    parser.add_argument("--userversion", metavar="TEXT", help="the version that itch.io shows (default: Wickhill's)")
    parser.add_argument("--desktop", action="store_true", help="push a program for this system, and not the site")
    parser.add_argument("--dry-run", action="store_true", help="have butler list what it would push")


def run(arguments: argparse.Namespace) -> int:
    if (
        arguments.levels
        and names_a_project(arguments.project)
        and "/" in arguments.levels[0]
        and not Path(arguments.levels[0]).exists()
    ):
        arguments.project, arguments.levels[0] = arguments.levels[0], arguments.project  # `publish game.py USER/GAME`
    target = push_target(arguments.project, desktop_channel() if arguments.desktop else CHANNEL)
    # The zip, not the folder: the folder may also hold files of the user's.
    archive = package(arguments) if arguments.desktop else build(arguments)
    push(archive, target, arguments.userversion or version("wickhill"), arguments.dry_run)
    if not arguments.dry_run:
        first_time = " The first time, set the kind to HTML and mark the upload as played in the browser."
        print(f"Pushed to {target}.{'' if arguments.desktop else first_time}")
    return 0

"""`wickhill publish`: builds the site and pushes it to itch.io."""

import argparse
from importlib.metadata import version

from platformer.cli.build import add_site_arguments, build
from platformer.tools.web.itch import CHANNEL, push, push_target


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="USER/GAME", help=f"the itch.io project; the channel is {CHANNEL}")
    add_site_arguments(parser, "bundled")
    parser.add_argument("--userversion", metavar="TEXT", help="the version that itch.io shows (default: Wickhill's)")
    parser.add_argument("--dry-run", action="store_true", help="have butler list what it would push")


def run(arguments: argparse.Namespace) -> int:
    target = push_target(arguments.project)
    # The zip, not the folder: the folder may also hold files of the user's.
    push(build(arguments, "bundled"), target, arguments.userversion or version("wickhill"), arguments.dry_run)
    if not arguments.dry_run:
        print(f"Pushed to {target}. The first time, set the kind to HTML and mark the upload as played in the browser.")
    return 0

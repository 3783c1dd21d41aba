"""The first arguments, which most commands share."""

import argparse


def add_project_argument(parser: argparse.ArgumentParser) -> None:
    """`arguments.levels` is then for `open_project`."""
    parser.add_argument(
        "levels",
        nargs="*",
        metavar="LEVEL",
        help="maps, drafts, codes or levels' names, after a game.py or a project's folder (default: Wickhill)",
    )

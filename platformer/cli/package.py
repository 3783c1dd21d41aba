"""`wickhill package`: a folder and a zip that run without Python, on the system that made them."""

import argparse
from pathlib import Path

from platformer.cli.arguments import add_project_argument
from platformer.cli.build import save_site, to_release
from platformer.tools.desktop import make_program
from platformer.tools.web.output import check_out

DEFAULT_OUT = Path("build", "desktop")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_argument(parser)
    parser.add_argument("--title", metavar="TEXT", help="the name of the program and on the title screen")
    parser.add_argument("--out", metavar="DIR", type=Path, help=f"write DIR and DIR.zip (default: {DEFAULT_OUT})")


def package(arguments: argparse.Namespace) -> Path:
    """Returns the zip's path."""
    out = arguments.out or DEFAULT_OUT
    check_out(out)
    files, programs = make_program(*to_release(arguments))
    return save_site(files, out, programs)


def run(arguments: argparse.Namespace) -> int:
    package(arguments)
    return 0

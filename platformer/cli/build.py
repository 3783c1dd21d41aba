"""`wickhill build`, and the options that `web` and `publish` share with it."""

import argparse
from collections.abc import Collection
from pathlib import Path

from platformer.app import font
from platformer.cli.arguments import add_project_argument
from platformer.game.catalogue import Catalogue
from platformer.tools.covers import writing_as
from platformer.tools.library import warn
from platformer.tools.project import Project, open_project
from platformer.tools.web import settings
from platformer.tools.web.files import Files
from platformer.tools.web.itch import check_limits
from platformer.tools.web.obtain import obtain_runtime
from platformer.tools.web.output import check_out, write_site
from platformer.tools.web.report import say
from platformer.tools.web.site import build_site

DEFAULT_OUT = Path("build", "site")


def add_site_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_argument(parser)
    parser.add_argument(
        "--runtime",
        choices=("bundled", "pygbag"),
        default="bundled",
        help="Python comes from the site itself (the default), or from pygbag's CDN",
    )
    parser.add_argument("--runtime-dir", metavar="DIR", type=Path, help="bundle the runtime that is in this folder")
    parser.add_argument("--title", metavar="TEXT", help="the name on the page and the title screen")
    parser.add_argument("--site", metavar="URL", type=settings.site_address, default="", help="where shared links lead")
    parser.add_argument("--out", metavar="DIR", type=Path, help="write the site to DIR and DIR.zip")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_site_arguments(parser)


def to_release(arguments: argparse.Namespace) -> tuple[Project, Catalogue]:
    project = open_project(arguments.levels)
    catalogue = project.catalogue(title=arguments.title)
    with writing_as(project.game):
        missing = font.missing(catalogue.title)
    if missing:
        warn(f"the title has letters that the font lacks, and shows a box for each: {missing}")
    if project.code and not project.settings:
        cure = f'wickhill new "{project.game.folder}" --game'
        warn(f"the game has no identity, so it shares its saves with any other of its title; `{cure}` adds one")
    return project, catalogue


def check_site_out(out: Path) -> None:
    check_out(out, "index.html")


def make_site(project: Project, catalogue: Catalogue, arguments: argparse.Namespace) -> Files:
    if arguments.runtime == "pygbag" and arguments.runtime_dir:
        say("Warning: --runtime-dir is not used with --runtime pygbag.")
    bundled = obtain_runtime(arguments.runtime_dir) if arguments.runtime == "bundled" else None
    with project.explaining():
        site = build_site(catalogue, bundled, project, arguments.site)
    check_limits(site)
    return site


def save_site(site: Files, out: Path, programs: Collection[str] = ()) -> Path:
    archive = write_site(site, out, programs)
    print(f"Wrote {out} ({sum(map(len, site.values())) / 1e6:.1f} MB) and {archive}", flush=True)
    return archive


def build(arguments: argparse.Namespace) -> Path:
    """Returns the zip's path."""
    out = arguments.out or DEFAULT_OUT
    check_site_out(out)
    return save_site(make_site(*to_release(arguments), arguments), out)


def run(arguments: argparse.Namespace) -> int:
    build(arguments)
    return 0

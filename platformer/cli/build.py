"""`wickhill build`, and the options that `web` and `publish` share with it."""

import argparse
import unicodedata
from pathlib import Path

from platformer.errors import InputError
from platformer.game.catalogue import Catalogue
from platformer.tools.library import campaign, catalogue_of, shipped_levels
from platformer.tools.web.files import Files
from platformer.tools.web.itch import check_limits
from platformer.tools.web.obtain import obtain_runtime
from platformer.tools.web.output import write_site
from platformer.tools.web.report import say
from platformer.tools.web.site import build_site

DEFAULT_OUT = Path("build", "site")
LONGEST_TITLE = 100


def add_site_arguments(parser: argparse.ArgumentParser, default_runtime: str) -> None:
    parser.add_argument("levels", metavar="LEVEL", nargs="*", help="Tiled files or shipped levels (default: the game)")
    parser.add_argument(
        "--runtime",
        choices=("pygbag", "bundled"),
        help=f"Python comes from pygbag's CDN, or from the site itself (default: {default_runtime})",
    )
    parser.add_argument("--runtime-dir", metavar="DIR", type=Path, help="bundle the runtime that is in this folder")
    parser.add_argument("--title", metavar="TEXT", help="the game's name; each title has saves of its own")
    parser.add_argument("--out", metavar="DIR", type=Path, help="write the site to DIR and DIR.zip")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_site_arguments(parser, "pygbag")


def _checked_title(title: str) -> str:
    title = " ".join(title.split())
    if not 0 < len(title) <= LONGEST_TITLE or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in title):
        raise InputError(f"--title must be 1 to {LONGEST_TITLE} characters of plain text, not {title!a:.60}")
    return title


def chosen_catalogue(arguments: argparse.Namespace) -> Catalogue:
    if arguments.title is None and not arguments.levels:
        return campaign()
    title = "" if arguments.title is None else _checked_title(arguments.title)
    return catalogue_of(arguments.levels or list(shipped_levels()), title)


def named_runtime(arguments: argparse.Namespace) -> str | None:
    if arguments.runtime == "pygbag" and arguments.runtime_dir:
        say("Warning: --runtime-dir is not used with --runtime pygbag.")
    return arguments.runtime or ("bundled" if arguments.runtime_dir else None)


def make_site(catalogue: Catalogue, runtime: str, runtime_dir: Path | None) -> Files:
    site = build_site(catalogue, obtain_runtime(runtime_dir) if runtime == "bundled" else None)
    check_limits(site)
    return site


def save_site(site: Files, out: Path) -> Path:
    archive = write_site(site, out)
    print(f"Wrote {out} ({sum(map(len, site.values())) / 1e6:.1f} MB) and {archive}", flush=True)
    return archive


def build(arguments: argparse.Namespace, default_runtime: str) -> Path:
    """Returns the zip's path."""
    site = make_site(chosen_catalogue(arguments), named_runtime(arguments) or default_runtime, arguments.runtime_dir)
    return save_site(site, arguments.out or DEFAULT_OUT)


def run(arguments: argparse.Namespace) -> int:
    build(arguments, "pygbag")
    return 0

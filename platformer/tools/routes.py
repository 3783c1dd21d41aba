"""`python -m platformer.tools.routes [NAME...]`: find the shipped levels' routes again, and with them the medal times.

Effort is counted in simulated ticks, not on the clock, so a slow or busy machine finds the same routes.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from platformer.controller.tuning import Tuning
from platformer.errors import InputError, require_number
from platformer.finder.budget import Budget
from platformer.finder.proof import Finder
from platformer.finder.verdict import moth_words, route_words
from platformer.finder.workers import Report, run_all
from platformer.game.medals import MEDALS, clock_text, medal_ticks
from platformer.paths import shipped
from platformer.tiled import read_level
from platformer.tools.library import shipped_levels

DEFAULT_TICKS = 6_000_000


def _find_route(folder: Path, ticks: float, name: str, report: Report) -> tuple[bool, str]:
    finder = Finder(read_level(shipped_levels()[name]).level, Tuning(), name, report)
    route = finder.route(Budget(ticks=ticks), polished=True)
    if not route.replay:
        return False, f"{name}: {route_words(route, f'{ticks:,.0f} ticks')}"
    (folder / f"{name}.replay").write_text(route.replay.dumps(), encoding="utf-8", newline="\n")
    medals = zip(MEDALS[1:], medal_ticks(route.replay.ticks), strict=True)
    times = "".join(f"  {medal} {clock_text(limit)}" for medal, limit in medals)
    return True, f"{name:<24} {clock_text(route.replay.ticks)}{times}"


def _find_moths(ticks: float, name: str, report: Report) -> tuple[bool, str]:
    finder = Finder(read_level(shipped_levels()[name]).level, Tuning(), name, report)
    if finder.start.exits and finder.start.moths:
        finder.route(Budget(ticks=ticks))  # Moths are found much sooner by branching off it.
    findings = [(moth, finder.moth(moth, Budget(ticks=ticks))) for moth in finder.start.moths]
    missed = [moth_words(moth, finding, f"{ticks:,.0f} ticks") for moth, finding in findings if not finding.replay]
    summary = f"{name:<24} {len(findings) - len(missed)} of {len(findings)} moths can be reached"
    return not missed, "\n  ".join([summary, *missed])


def _run(arguments: argparse.Namespace) -> int:
    ticks = require_number("--ticks", arguments.ticks, 1, 1e12)
    levels = shipped_levels()
    if unknown := [name for name in arguments.names if name not in levels]:
        raise InputError(f"{unknown[0]} is not a shipped level; `wickhill levels` lists them")
    arguments.out.mkdir(parents=True, exist_ok=True)
    job = partial(_find_moths, ticks) if arguments.moths else partial(_find_route, arguments.out, ticks)
    failed = False
    for found, words in run_all(job, arguments.names or list(levels)):
        print(words, flush=True)
        failed |= not found
    return int(failed)


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m platformer.tools.routes", description="Find the shipped routes.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="shipped levels (default: all)")
    parser.add_argument("--moths", action="store_true", help="write nothing; prove that every moth can be reached")
    parser.add_argument("--ticks", type=float, default=DEFAULT_TICKS, metavar="N", help="ticks for each search")
    parser.add_argument("--out", type=Path, default=shipped("assets", "routes"), metavar="DIR", help="where to write")
    try:
        return _run(parser.parse_args(words))
    except (InputError, OSError) as error:
        print(f"routes: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

"""`python -m platformer.tools.routes [NAME...]`: find the shipped levels' routes again, and with them the medal times.

With `--proofs DIR`, find the proofs of fairness that the tests replay instead.
Effort is counted in simulated ticks, not on the clock, so a slow or busy machine finds the same routes.
"""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from platformer.controller.buttons import format_script, parse_script
from platformer.errors import InputError, require_number
from platformer.files import REPLAY, check_output, in_words, sealed_json, write_file
from platformer.finder.allowance import Allowance
from platformer.finder.old_path import OldRoute
from platformer.finder.progress import Report
from platformer.finder.proof import Finder
from platformer.finder.verdict import bonus_words, medal_words, route_words
from platformer.finder.workers import run_all, worker_count
from platformer.game.medals import clock_text
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from platformer.tools.library import read_for, read_replay, route_path, shipped_levels
from platformer.tools.old_routes import stored_route
from platformer.tools.proofs import second_lap, taught_route

DEFAULT_TICKS = 6_000_000


def _finder(name: str, report: Report) -> Finder:
    return Finder(WICKHILL, read_for(WICKHILL, shipped_levels()[name]).level, reference=name, report=report)


def _find_route(folder: Path, ticks: float, name: str, report: Report) -> tuple[bool, str]:
    finder, allowance = _finder(name, report), Allowance(ticks=ticks)
    route = finder.route(allowance)
    route = route and finder.tidied(route, allowance)
    if not (route and route.replay):
        return False, f"{name}: {route_words(route, f'{ticks:,.0f} ticks')}"
    write_file(folder / f"{name}.replay", sealed_json(route.replay.dumps()))
    return True, f"{name:<24} {clock_text(route.replay.ticks)}  {medal_words(route.replay.ticks)}"


def _find_moths(ticks: float, name: str, report: Report) -> tuple[bool, str]:
    finder = _finder(name, report)
    if moths := finder.start.aims().bonuses:
        # Moths are found much sooner by branching off a route.
        stored = stored_route(WICKHILL, shipped_levels()[name])
        finder.route(Allowance(ticks=ticks), OldRoute(stored.script if stored else ()))
    findings = [(moth, finder.bonus(moth, Allowance(ticks=ticks))) for moth in moths]
    missed = [bonus_words(moth, finding, f"{ticks:,.0f} ticks") for moth, finding in findings if not finding.replay]
    summary = f"{name:<24} {len(findings) - len(missed)} of {len(findings)} moths can be reached"
    return not missed, "\n  ".join([summary, *missed])


def _find_proofs(folder: Path, ticks: float, name: str, report: Report) -> tuple[bool, str]:
    map_path, words = shipped_levels()[name], []
    level, route = read_for(WICKHILL, map_path).level, list(read_replay(route_path(map_path)).script)
    for kind, find in (("taught-route", taught_route), ("second-lap", second_lap)):
        report(f"looking for a {kind}")
        path = folder / f"{name}.{kind}.txt"
        old = _stored_script(path)
        script = find(level, route, Allowance(ticks=ticks), old)
        if not script:
            return False, f"{name}: no {kind} found in {ticks:,.0f} ticks"
        if script == route:
            path.unlink(missing_ok=True)
        elif script != old:
            write_file(path, format_script(script) + "\n")
        words.append(f"{kind} {clock_text(sum(held_for for _, held_for in script))}")
        route = script
    return True, f"{name:<24} {'  '.join(words)}"


def _stored_script(path: Path) -> list[tuple[int, int]]:
    """Empty if there is no such file. One that holds anything else is refused, so that it is never replaced."""
    check_output(path)
    try:
        return parse_script(path.read_text(encoding="utf-8", errors="replace")) if path.exists() else []
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _run(arguments: argparse.Namespace) -> int:
    ticks = require_number("--ticks", arguments.ticks, 1, 1e12)
    levels = shipped_levels()
    if unknown := [name for name in arguments.names if name not in levels]:
        raise InputError(f"{unknown[0]} is not a shipped level; `wickhill levels` lists them")
    names = arguments.names or list(levels)
    if arguments.moths:
        job = partial(_find_moths, ticks)
    elif arguments.proofs:
        job = partial(_find_proofs, arguments.proofs, ticks)
    else:
        job = partial(_find_route, arguments.out, ticks)
        for name in names:
            check_output(arguments.out / f"{name}.replay", REPLAY)
    failed = False
    for found, words in run_all(job, names, worker_count(len(names))):
        print(words, flush=True)
        failed |= not found
    return int(failed)


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m platformer.tools.routes", description="Find the shipped routes.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="shipped levels (default: all)")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--moths", action="store_true", help="write nothing; prove that every moth can be reached")
    instead.add_argument("--proofs", type=Path, metavar="DIR", help="update the taught routes and second laps in DIR")
    parser.add_argument("--ticks", type=float, default=DEFAULT_TICKS, metavar="N", help="ticks for each search")
    parser.add_argument("--out", type=Path, default=shipped("assets", "routes"), metavar="DIR", help="where to write")
    try:
        return _run(parser.parse_args(words))
    except (InputError, OSError) as error:
        print(f"routes: {in_words(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())

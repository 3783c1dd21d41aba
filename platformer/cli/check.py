"""`wickhill check`: lint levels, and prove that each can be beaten."""

import argparse
import json
import sys
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from platformer.controller.tuning import Tuning, with_settings
from platformer.errors import InputError, require_number
from platformer.finder.budget import Budget
from platformer.finder.proof import Finder, Finding
from platformer.finder.verdict import facts, moth_words, route_words
from platformer.finder.workers import Report, run_all, worker_count
from platformer.paths import path_from
from platformer.tiled import read_level
from platformer.tools.library import level_path
from platformer.tools.lint import describe, lint

MOVES = ("jump", "dash", "drop", "wall_jump", "climb")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp")
MOTH_SHARE = 1 / 4
"""Of `--seconds`, the most that one moth may take."""


@dataclass(frozen=True)
class _Options:
    """The command line, as each worker gets it."""

    without: tuple[str, ...]
    seconds: float
    moths: bool
    save: Path | None
    picture: Path | None
    level_count: int


@dataclass
class _Answer:
    """What a worker has to say of one level: `lines` for a person, or `facts` with `--json`."""

    status: int
    warnings: list[str]
    lines: list[str] = field(default_factory=list)
    facts: dict[str, object] = field(default_factory=dict)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("levels", nargs="+", metavar="LEVEL", help="a Tiled map, or a shipped level's name")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each level")
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="write the route as a replay; with several levels, name a folder"
    )
    parser.add_argument(
        "--picture",
        type=Path,
        metavar="FILE",
        help="draw the level, the ground reached and the route; with several levels, name a folder",
    )
    parser.add_argument(
        "--without",
        action="append",
        default=[],
        choices=MOVES,
        metavar="MOVE",
        help=f"switch off one of {', '.join(MOVES)}; may be repeated",
    )
    parser.add_argument(
        "--seconds", type=float, default=60.0, metavar="N", help="time on the clock for each level (default 60)"
    )
    parser.add_argument("--no-moths", action="store_true", help="do not search for the moths")


def run(arguments: argparse.Namespace) -> int:
    levels = arguments.levels
    options = _Options(
        without=tuple(dict.fromkeys(arguments.without)),
        seconds=require_number("--seconds", arguments.seconds, 0.001, 1_000_000),
        moths=not arguments.no_moths,
        save=arguments.save,
        picture=arguments.picture,
        level_count=len(levels),
    )
    _prepare_outputs(options, levels)
    status = 0
    for answer in run_all(partial(_check, options), levels):
        for warning in answer.warnings:
            print(warning, file=sys.stderr)
        for line in [json.dumps(answer.facts)] if arguments.json else answer.lines:
            print(line, flush=True)
        status = max(status, answer.status)
    return status


def _prepare_outputs(options: _Options, levels: list[str]) -> None:
    """Refuse now what would otherwise fail after the search."""
    for option, path in (("--save", options.save), ("--picture", options.picture)):
        if path is None:
            continue
        if len(levels) > 1:
            if path.is_file() or (path.suffix and not path.is_dir()):
                raise InputError(f"{option} {path}: with several levels, name a folder, to hold a file for each")
            if len({Path(level).stem.lower() for level in levels}) < len(levels):
                raise InputError(f"{option} {path}: two of the levels share a name; check them one at a time")
        elif path.exists() and Path(levels[0]).exists() and path.samefile(levels[0]):
            raise InputError(f"{option} {path}: that is the level itself; name another file")
        elif option == "--picture" and not path.is_dir() and path.suffix.lower() not in PICTURE_SUFFIXES:
            raise InputError(f"{option} {path}: end the name with one of {', '.join(PICTURE_SUFFIXES)}")
        (path if len(levels) > 1 else path.parent).mkdir(parents=True, exist_ok=True)


def _output(path: Path, level: str, suffix: str) -> Path:
    return path / (Path(level).stem + suffix) if path.is_dir() else path


def _check(options: _Options, level: str, report: Report) -> _Answer:
    try:
        return _examine(options, level, report)
    except (InputError, OSError) as error:
        unread = {"level": level, "beatable": False, "ticks": None, "error": str(error)}
        return _Answer(2, [f"wickhill: {error}"], facts=unread)


def _examine(options: _Options, level: str, report: Report) -> _Answer:
    report("reading")
    path = level_path(level)
    reading = read_level(path)
    warnings = [*reading.warnings, *(f"{path}: {problem}" for problem in lint(reading.level))]
    save = options.save and _output(options.save, level, ".replay")
    tuning = with_settings(Tuning(), dict.fromkeys(options.without, False))
    finder = Finder(reading.level, tuning, _reference(level, path, save), report)

    budget = Budget(options.seconds, memory_share=1 / worker_count(options.level_count))
    route = finder.route(budget, polished=save is not None) if finder.start.exits else None
    title = level + (f" without {' or '.join(options.without)}" if options.without else "")
    verdict = route_words(route, f"{options.seconds:g} s") if route else "there is no exit to reach"
    lines = [f"{title}: {verdict}", *(f"  rule: {rule}" for rule in reading.rules)]

    moths, moth_lines, moth_facts = _seek_moths(finder, options, budget) if options.moths else ([], [], [])

    if save and route and route.replay:
        save.write_text(route.replay.dumps(), encoding="utf-8", newline="\n")
    if options.picture:
        from platformer.finder.picture import draw_picture  # Imports pygame, which takes a while.

        report("drawing")
        draw_picture(finder.start, route, moths, _output(options.picture, level, ".png"))
    beatable = bool(route and route.replay)
    return _Answer(
        status=0 if beatable else 1,
        warnings=[f"warning: {warning}" for warning in warnings],
        lines=lines + moth_lines,
        facts={
            "level": level,
            "beatable": beatable,
            **(facts(route) if route else {"ticks": None, "search": "no exit"}),
            "without": options.without,
            "moths": moth_facts,
            "warnings": warnings,
            "rules": reading.rules,
        },
    )


def _seek_moths(
    finder: Finder, options: _Options, budget: Budget
) -> tuple[list[Finding], list[str], list[dict[str, object]]]:
    findings, lines, all_facts = [], [], list[dict[str, object]]()
    for moth in finder.start.moths:
        if budget.over:
            lines.append(f"  {describe(moth)} was not searched for, as the time had run out")
            all_facts.append({"moth": moth.number + 1, "reachable": None, "ticks": None, "search": "skipped"})
            continue
        began = time.monotonic()
        finding = finder.moth(moth, Budget(options.seconds * MOTH_SHARE, within=budget))
        findings.append(finding)
        lines.append("  " + moth_words(moth, finding, f"{time.monotonic() - began:.1f} s"))
        all_facts.append({"moth": moth.number + 1, "reachable": bool(finding.replay), **facts(finding)})
    return findings, lines, all_facts


def _reference(level: str, path: Path, save: Path | None) -> str:
    """How a replay names its level: by its shipped name, or by a path from the replay's folder."""
    return level if save is None or path != Path(level) else path_from(save.resolve().parent, path)

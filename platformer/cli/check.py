"""`wickhill check`: lint levels, and prove that each can be beaten."""

import argparse
import json
import os
import sys
import time
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from platformer.cli.arguments import add_project_argument
from platformer.controller.buttons import JUMP, RIGHT
from platformer.controller.tuning import with_settings
from platformer.errors import InputError, require_number
from platformer.files import PICTURE, REPLAY, Kind, check_output, in_words, write_file
from platformer.finder.allowance import DEFAULT_MEGABYTES, WORKER_MEGABYTES, Allowance, Memory
from platformer.finder.old_path import OldRoute
from platformer.finder.progress import Report
from platformer.finder.proof import NO_ROUTE, Finder, Finding
from platformer.finder.verdict import bonus_words, facts, medal_words, route_words, status
from platformer.finder.workers import run_all, worker_count
from platformer.game.game import Game
from platformer.game.hidden_state import refusing_changed_globals
from platformer.game.lint import describe, lint
from platformer.game.state import NEW_GAME, Carried
from platformer.tools.library import read_for
from platformer.tools.old_routes import ROUTE, recall, remember, saved_text, stored_route, with_stored
from platformer.tools.project import Project, open_project

SWITCHED_OFF: dict[str, dict[str, object]] = {
    **{move: {move: False} for move in ("jump", "dash", "drop", "wall_jump", "climb", "swim", "push", "ledge_grab")},
    "crouch": {"crouch_height": 0},
    "wall_climb": {"wall_climb_ticks": 0},
    "aimed_dash": {"dash_directions": 2},
}
"""The fields of `Tuning` that switch each move off."""
_NOT_FOR_A_REPLAY = (".tmx", ".tmj", ".tsx", ".tsj", ".py", *PICTURE.suffixes)
BONUS_SHARE = 1 / 4
"""Of `--seconds`, the most that one bonus may take."""
FIRST_STEPS = ((0, 30), (RIGHT, 30), (RIGHT | JUMP, 30))
"""Played twice before a search, which hidden state would mislead."""


@dataclass
class _Options:
    """The command line, as each worker gets it."""

    project: Project
    without: tuple[str, ...]
    seconds: float
    memory: Memory
    thorough: bool
    bonuses: bool
    fresh: bool
    saves: dict[str, Path]
    pictures: dict[str, Path]
    """By the name of the level."""
    in_turn: bool
    """Each level starts from what the route before it left."""
    carried: Carried | None = None


@dataclass
class _Answer:
    """What a worker has to say of one level: `lines` for a person, or `facts` with `--json`."""

    status: int
    warnings: list[str]
    lines: list[str] = field(default_factory=list)
    facts: dict[str, object] = field(default_factory=dict)
    carried: Carried | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_argument(parser)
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
        choices=SWITCHED_OFF,
        metavar="MOVE",
        help=f"switch off one of {', '.join(SWITCHED_OFF)}; may be repeated",
    )
    parser.add_argument(
        "--seconds", type=float, default=60.0, metavar="N", help="time on the clock for each level (default 60)"
    )
    parser.add_argument(
        "--memory",
        type=float,
        default=DEFAULT_MEGABYTES,
        metavar="MB",
        help=f"memory for the whole command; with more, more levels are checked at once (default {DEFAULT_MEGABYTES})",
    )
    parser.add_argument("--thorough", action="store_true", help="use all the time on what seems out of reach")
    parser.add_argument("--no-moths", action="store_true", help="do not search for moths, or a game's own bonuses")
    parser.add_argument("--fresh", action="store_true", help="search from nothing, not from an earlier route")


def run(arguments: argparse.Namespace) -> int:
    seconds = require_number("--seconds", arguments.seconds, 0.001, 1_000_000)
    megabytes = require_number("--memory", arguments.memory, WORKER_MEGABYTES, 1_000_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core, and use none.
    project = open_project(arguments.levels)
    in_turn = bool(project.code) and not project.named
    workers = 1 if in_turn else worker_count(len(project.chosen), megabytes)
    options = _Options(
        project,
        without=tuple(dict.fromkeys(arguments.without)),
        seconds=seconds,
        memory=Memory(megabytes, workers),
        thorough=arguments.thorough or bool(project.code),  # An author's rules may do what the model knows nothing of.
        bonuses=not arguments.no_moths,
        fresh=arguments.fresh or bool(arguments.save),
        saves=_outputs(project, "--save", arguments.save, REPLAY, ".replay"),
        pictures=_outputs(project, "--picture", arguments.picture, PICTURE, ".png"),
        in_turn=in_turn,
    )
    if arguments.save and arguments.save.suffix.lower() in _NOT_FOR_A_REPLAY:
        raise InputError(f"--save {arguments.save}: that is the name of another kind of file; end it with .replay")
    options.carried = NEW_GAME if options.in_turn else None
    project.warn_of_slips()
    worst = 0
    alone = partial(_check, replace(options, memory=Memory(megabytes))) if workers > 1 else None
    for answer in run_all(partial(_check, options), list(project.chosen), workers, alone):
        for warning in answer.warnings:
            print(warning, file=sys.stderr)
        for line in [json.dumps(answer.facts)] if arguments.json else answer.lines:
            print(line, flush=True)
        worst = max(worst, answer.status)
        if options.in_turn:
            options.carried = answer.carried or options.carried
    return worst


def _outputs(project: Project, option: str, path: Path | None, kind: Kind, suffix: str) -> dict[str, Path]:
    """Each level's file. What would fail after the search is refused now."""
    if path is None:
        return {}
    chosen = project.chosen
    if len(chosen) > 1:
        if path.is_file() or (path.suffix and not path.is_dir()):
            raise InputError(f"{option} {path}: with several levels, name a folder, to hold a file for each")
        if len({level.stem.lower() for level in chosen.values()}) < len(chosen):
            raise InputError(f"{option} {path}: two of the levels share a name; check them one at a time")
    in_folder = len(chosen) > 1 or path.is_dir() or not (project.named or path.suffix)
    outputs = {name: path / (level.stem + suffix) if in_folder else path for name, level in chosen.items()}
    for name, output in outputs.items():
        if output.exists() and chosen[name].exists() and output.samefile(chosen[name]):
            raise InputError(f"{option} {path}: that is the level itself; name another file")
        _guard(option, output, kind)
    return outputs


def _guard(option: str, path: Path, kind: Kind) -> None:
    try:
        check_output(path, kind)
    except InputError as error:
        raise InputError(f"{option} {error}") from None


def _check(options: _Options, name: str, report: Report) -> _Answer:
    try:
        with options.project.explaining():
            return _examine(options, name, report)
    except (InputError, OSError) as error:
        unread = {"level": options.project.labels[name], "beatable": False, "ticks": None, "error": in_words(error)}
        return _Answer(2, [f"wickhill: {in_words(error)}"], facts=unread)


def _examine(options: _Options, name: str, report: Report) -> _Answer:
    project, game = options.project, options.project.game
    path, label, save = project.chosen[name], project.labels[name], options.saves.get(name)
    reading = read_for(game, path, dressed=bool(project.code) or name in options.pictures)
    level = reading.level
    problems = lint(game, level, partial(_missing_letters, game))
    warnings = [*reading.warnings, *(f"{path}: {problem.text}" for problem in problems)]

    tuning, stored = with_settings(game.tuning_for(level), switched_off(options.without)), stored_route(game, path)
    reference = project.reference(path, save.resolve().parent) if save else label
    carried = options.carried or (stored.carried if stored else NEW_GAME)
    finder = Finder(game, level, tuning, reference, report, carried, options.thorough)
    if project.code:
        finder.refuse_hidden_state(FIRST_STEPS)

    allowance = Allowance(options.seconds, memory=options.memory)
    for_later = options.in_turn and name != list(project.chosen)[-1]
    # A route `for_later` must take any key that an edit has added, which a repair would pass by.
    is_remembered = not (options.without or for_later)
    last = recall(path) if is_remembered else {}
    old = {} if options.fresh else with_stored(last, stored, level, project, path)
    with refusing_changed_globals(project.code.modules) if project.code else nullcontext():
        route = finder.route(allowance, old.get(ROUTE, NO_ROUTE), for_later)
    bonuses, bonus_lines, bonus_facts = _seek_bonuses(finder, options, allowance, old, route)
    if route and save:
        route = finder.tidied(route, allowance)
    replay = route.replay if route else None
    if project.code and route:
        finder.refuse_hidden_state(route.outcome.script or route.outcome.attempt)
    if project.code and replay:
        from platformer.tools.film import rehearse  # Imports pygame, which takes a while.

        report("drawing")
        rehearse(game, level, replay)
    if is_remembered:
        remember(path, last, {**bonuses, ROUTE: route} if route else bonuses)
    title = label + (f" without {' or '.join(options.without)}" if options.without else "")
    lines = [f"{title}: {route_words(route, f'{options.seconds:g} s')}", *(f"  rule: {rule}" for rule in reading.rules)]
    if save and route and replay:
        write_file(save, saved_text(replay, route.way))
        lines += [f"  {medal_words(replay.ticks)}"] * bool(game.timed and replay.ticks)
    if name in options.pictures:
        from platformer.finder.picture import draw_picture  # Imports pygame, which takes a while.

        report("drawing")
        draw_picture(finder.start, route, list(bonuses.values()), options.pictures[name])
    return _Answer(
        status=0 if replay else 1,
        warnings=[f"warning: {warning}" for warning in warnings],
        lines=lines + bonus_lines,
        facts={
            "level": label,
            "beatable": bool(replay),
            **(facts(route) if route else {"ticks": None, "search": "no exit"}),
            "without": options.without,
            "moths": bonus_facts,
            "warnings": warnings,
            "rules": reading.rules,
        },
        carried=replay.play(game, level).carry() if replay and options.in_turn else None,
    )


def switched_off(moves: Iterable[str]) -> dict[str, object]:
    return {setting: off for move in moves for setting, off in SWITCHED_OFF[move].items()}


def _missing_letters(game: Game, text: str) -> str:
    if not text or (text.isascii() and text.isprintable() and not game.font):
        return ""
    from platformer.app import font  # Imports pygame, which takes a while.

    font.use(game.folder / game.font if game.font else None, game.font_size)
    return font.missing(text)


def _seek_bonuses(
    finder: Finder, options: _Options, allowance: Allowance, old: dict[str, OldRoute], route: Finding | None
) -> tuple[dict[str, Finding], list[str], list[dict[str, object]]]:
    findings, lines, all_facts = {}, [], list[dict[str, object]]()
    is_hopeless = route and not options.thorough and status(route) in ("sealed", "unlikely")
    for bonus in finder.start.aims().bonuses if options.bonuses else ():
        if allowance.over or is_hopeless:
            reason = "no route was found" if is_hopeless else "the time had run out"
            lines.append(f"  {describe(bonus)} was not searched for, as {reason}")
            all_facts.append({"moth": bonus.number + 1, "reachable": None, "ticks": None, "search": "skipped"})
            continue
        began = time.monotonic()
        name, share = f"{bonus.kind} {bonus.number}", Allowance(options.seconds * BONUS_SHARE, within=allowance)
        finding = findings[name] = finder.bonus(bonus, share, old.get(name, NO_ROUTE))
        lines.append("  " + bonus_words(bonus, finding, f"{time.monotonic() - began:.1f} s"))
        all_facts.append({"moth": bonus.number + 1, "reachable": bool(finding.replay), **facts(finding)})
    return findings, lines, all_facts

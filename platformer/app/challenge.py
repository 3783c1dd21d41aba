"""A code made ready to play: its level built, and its run played again to learn its time."""

import time
from collections.abc import Generator
from dataclasses import dataclass, replace

from platformer.errors import InputError
from platformer.game.attempt import Attempt
from platformer.game.catalogue import Catalogue, Entry
from platformer.game.code import MAX_SECONDS, Code
from platformer.game.game import Game
from platformer.game.ghost import Ghost
from platformer.game.replay import Replay
from platformer.level.level import Level

_SECONDS_A_STEP = 0.008
"""Half a frame."""


@dataclass
class Challenge:
    code: Code
    entry: Entry
    level: Level
    replay: Replay | None = None
    ghost: Ghost | None = None
    """Both are None if there is no run, or if it does not finish."""
    kept_as: Entry | None = None
    """Whose record the player's time counts for, if anyone's."""


def named_entry(catalogue: Catalogue, code: Code) -> Entry | None:
    """None for a draft. Refuses a code that this game cannot open."""
    code.require_game(catalogue.game)
    entry = next((entry for entry in catalogue.entries if entry.name == code.level), None)
    if code.level and not entry:
        raise InputError(f'this code is for the level "{code.level[:40]}", which this version of the game lacks')
    return entry


def build(catalogue: Catalogue, code: Code) -> Generator[None, None, Challenge]:
    """It pauses between the slow parts, so that a caller can draw a frame."""
    game = catalogue.game
    if entry := named_entry(catalogue, code):
        level = catalogue.load_level(entry.name)
    else:
        level = yield from _level_of_draft(code, game)
        entry = Entry(level.name, level.title, level.district, 0)
    yield
    game.start(level)  # This builds the level's course.
    return Challenge(code, replace(entry, collectables=0), level)


def _level_of_draft(code: Code, game: Game) -> Generator[None, None, Level]:
    # Only here, so that a challenge on one of a game's own levels never loads the package.
    from platformer.draft import Dresser, geometry_of
    from platformer.draft.sharing import SHARED, draft_in

    yield
    draft = draft_in(code, game)
    yield
    level = geometry_of(draft, game.vocabulary, SHARED)
    yield
    return Dresser(draft, game.vocabulary).dressed(level)


def check_run(challenge: Challenge, game: Game) -> Generator[None, None, None]:
    """Play the code's run, half a frame's work at a time. One that takes too long is given up, as if out of date."""
    level, unplayed = challenge.level, challenge.code.unplayed_replay(game, challenge.level)
    attempt, worked, began = Attempt(unplayed.start(game, level)), 0.0, time.perf_counter()
    for buttons in unplayed.buttons():
        if attempt.run.outcome or worked > MAX_SECONDS:
            break
        attempt.step(buttons)
        if (spent := time.perf_counter() - began) > _SECONDS_A_STEP:
            yield
            worked, began = worked + spent, time.perf_counter()
    if attempt.run.finished:
        challenge.replay, challenge.ghost = Replay.of(attempt.run, attempt.buttons, level.name), attempt.ghost
        if challenge.code.draft and not attempt.assisted:
            challenge.entry = replace(challenge.entry, route_ticks=attempt.run.tick)

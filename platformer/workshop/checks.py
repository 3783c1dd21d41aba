"""Looks for mistakes once the author has paused, so that no stroke waits for it."""

import re
from collections.abc import Iterator
from typing import Protocol

from platformer.app import font
from platformer.app.words import tr
from platformer.collision.units import Rect
from platformer.draft.draft import Draft
from platformer.draft.forms import TILE
from platformer.draft.header import DraftError
from platformer.errors import InputError
from platformer.game.lint import Problem, lint
from platformer.workshop.bench import Bench, plain_words

_PAUSE_TICKS = 24
_NUMBER_AND_PLACE = re.compile(r"( \d+)? at \(-?\d+, -?\d+\)")
"""Lint names a thing by these, where the workshop marks it."""


class RouteSearch(Protocol):
    """Looks for a way through the level as it was last saved, outside this process."""

    def begin(self) -> None: ...

    def stop(self) -> None: ...

    def answer(self) -> Problem | None:
        """None while it is looking. It has a place if no way was found."""


def _place_of(error: Exception, draft: Draft) -> Rect | None:
    if not isinstance(error, DraftError) or "no spawn" in error.problem:
        return None
    blocks = {entry.line: block for block, entry in draft.header.placements}
    x, y, width, height = blocks.get(error.line, (error.column - 1, error.line - len(draft.header.lines) - 2, 1, 1))
    return (x * TILE, y * TILE, (x + width) * TILE, (y + height) * TILE) if y >= 0 else None


class Checks:
    def __init__(self, bench: Bench, search: RouteSearch | None = None) -> None:
        self._bench, self._search = bench, search
        self.problems: list[Problem] = []
        self.is_proven = False
        self.route = ""
        """What the search has to say."""
        self._checked: object = None
        self._steps: Iterator[None] = iter(())

    def tick(self, is_busy: bool) -> None:
        bench = self._bench
        if self._checked != (state := (bench.draft, bench.proof)):
            self._checked, self._steps, self.route = state, self._check(), ""
            if self._search:
                self._search.stop()
        if not is_busy:
            next(self._steps, None)

    def refusal(self) -> Problem | None:
        """Why the level cannot be played, if it cannot."""
        try:
            self._bench.level()
        except InputError as error:
            words = "There is no start. Place one from the palette" if "no spawn" in str(error) else plain_words(error)
            return Problem(tr(words), _place_of(error, self._bench.draft))
        return None

    def _check(self) -> Iterator[None]:
        bench, game = self._bench, self._bench.shell.game
        yield from [None] * _PAUSE_TICKS
        if refusal := self.refusal():
            slopes = bench.scene.plan.land.mistakes
            self.problems = [Problem(tr(plain_words(each)), _place_of(each, bench.draft)) for each in slopes] or [
                refusal
            ]
            self.is_proven = False
            return
        yield
        game.start(bench.level())  # This builds its course, so that a test starts at once.
        yield
        self.is_proven = bench.is_proven()
        found = [
            (_NUMBER_AND_PLACE.sub("", text).replace("`", ""), at)
            for text, at in lint(game, bench.level(), font.missing)
        ]
        self.problems = [Problem(tr(text[:1].upper() + text[1:]), at) for text, at in found]
        if self._search and bench.is_saved:
            self._search.begin()
            self.route = tr("Seeking a route…")
            while (answer := self._search.answer()) is None:
                yield
            self.route = tr("No route found") if answer.at else answer.text
            self.problems += [answer] if answer.at else []

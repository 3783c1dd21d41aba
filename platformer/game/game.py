"""A game: its rules, its things and its look, as plain data."""

from dataclasses import dataclass
from typing import Any

from platformer.controller.tuning import Tuning
from platformer.game.assists import Assists
from platformer.level.level import Level


@dataclass(eq=False)
class Game:
    title: str
    run: Any

    def start(self, level: Level, tuning: Tuning | None = None, assists: Assists | None = None) -> Any:
        return self.run(level, tuning or Tuning(), assists or Assists())

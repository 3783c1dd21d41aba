"""A run, with what is recorded of it: its buttons for a replay, and its positions for a ghost."""

from platformer.game.assists import Assists
from platformer.game.ghost import Ghost
from platformer.game.medals import medal_for
from platformer.game.progress import Record
from platformer.lamplighter.run import LampRun
from platformer.level.level import Level


class Attempt:
    def __init__(self, run: LampRun) -> None:
        self.run = run
        self.buttons = bytearray()
        self.ghost = Ghost()
        self.ghost.assisted = run.assists.any
        self.edited = False
        """Whether the level changed on the way, which leaves the time meaningless."""
        self.ended_recording: LampRun | None = None
        """The run as it stood when the level or the assists changed. `buttons` lead up to there."""

    @property
    def assisted(self) -> bool:
        return self.ghost.assisted

    def step(self, buttons: int) -> None:
        if not self.run.finished:
            self.run.step(buttons)
            player = self.run.hero
            self.ghost.add(player.x, player.y, player.facing, player.state)
            if self.ended_recording is None:
                self.buttons.append(buttons)
        else:
            self.run.step(0)  # Clears the last tick's events.

    def carry_on(self, level: Level, assists: Assists) -> None:
        """Continue from the same place in a new version of the level, or with other assists."""
        self.ended_recording = self.ended_recording or self.run
        self.edited |= level is not self.run.level
        self.ghost.assisted |= assists.any
        self.run = self.run.carried_over(level, assists)

    def earned(self, route_ticks: int) -> Record:
        run = self.run
        moths = frozenset(moth.number for moth in run.moths if run.caught >> moth.number & 1)
        if not run.finished or self.edited:
            return Record(moths=moths)
        plain, assisted = (0, run.tick) if self.assisted else (run.tick, 0)
        return Record(plain, assisted, medal_for(run.tick, route_ticks), moths)

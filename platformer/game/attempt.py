"""A run, with what is recorded of it: its buttons for a replay, and its positions for a ghost."""

from platformer.game.ghost import Ghost
from platformer.game.medals import medal_for
from platformer.game.progress import Record
from platformer.game.run import Run


class Attempt:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.buttons: list[int] = []
        self.ghost = Ghost()
        self.ghost.assisted = run.assists.any
        self.edited = False
        """Whether the level, the game or the tuning was changed, which leaves the time meaningless."""
        self.ended_recording: Run | None = None
        """The run as it stood at the first such change, or change of assists. `buttons` lead up to there."""

    @property
    def assisted(self) -> bool:
        return self.ghost.assisted

    def step(self, buttons: int) -> None:
        was_over = self.run.outcome
        self.run.step(buttons)
        if not was_over:
            hero = self.run.hero
            self.ghost.add(hero.x, hero.y, hero.facing, hero.state)
            if self.ended_recording is None:
                self.buttons.append(buttons)

    def carry_on(self, run: Run) -> None:
        """Continue from the same place in a new run: of an edited level or game, or with other assists."""
        run.take_over(self.run)
        self.ended_recording = self.ended_recording or self.run
        self.edited |= run.course is not self.run.course or run.tuning != self.run.tuning
        self.ghost.assisted |= run.assists.any
        self.run = run

    def earned(self, route_ticks: int, collectable: str) -> Record:
        run, collected = self.run, self.run.collected(collectable)
        if not run.finished or self.edited:
            return Record(collected=collected)
        plain, assisted = (0, run.tick) if self.assisted else (run.tick, 0)
        return Record(plain, assisted, medal_for(run.tick, route_ticks), collected)

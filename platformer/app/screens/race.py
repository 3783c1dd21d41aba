"""A level that came in a code, played against its sender's ghost. It opens no level, and leads to none."""

from collections.abc import Callable
from functools import partial

import pygame

from platformer.app import theme
from platformer.app.challenge import Challenge
from platformer.app.font import draw_text
from platformer.app.screens.play import PlayScreen
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.controller.buttons import DASH
from platformer.game.code import Code
from platformer.game.ghost import Ghost
from platformer.game.medals import clock_text, gain_text
from platformer.game.progress import Record
from platformer.game.replay import Replay
from platformer.game.run import Run
from platformer.game.state import Carried


class RaceScreen(PlayScreen):
    is_aside = True

    def __init__(
        self, shell: Shell, challenge: Challenge, leave: Callable[[], object], watched: Replay | None = None
    ) -> None:
        self.challenge, self.leave_race = challenge, leave
        super().__init__(shell, challenge.entry, challenge.level, watched, leave)

    @property
    def is_timed(self) -> bool:
        return True

    @property
    def code(self) -> Code:
        return self.challenge.code

    @property
    def has_won(self) -> bool:
        rival, run = self.challenge.ghost, self.attempt.run
        return rival is not None and run.finished and run.tick < rival.ticks

    def _carried(self) -> Carried:
        return self.code.carried

    def _begin(self, run: Run) -> None:
        super()._begin(run)
        kept_as, saves = self.challenge.kept_as, self.shell.saves
        self.record_before = saves.progress.of(kept_as) if kept_as else Record()
        self._rival = saves.ghosts.best(kept_as.name) if kept_as and not self.watched else None

    def _ghost(self) -> Ghost | None:
        return None if self.watched else self.challenge.ghost or super()._ghost()

    def _keep_earnings(self) -> None:
        kept_as, attempt, shell = self.challenge.kept_as, self.attempt, self.shell
        if kept_as and attempt.run.finished and not attempt.edited:
            shell.saves.earn(kept_as.name, attempt.earned(kept_as.route_ticks, shell.game.collectable))
            shell.saves.ghosts.offer(kept_as.name, attempt.ghost)

    def news(self) -> str:
        rival, run = self.challenge.ghost, self.attempt.run
        if rival and not self.watched:
            return tr("You win, by {seconds} s", seconds=gain_text(rival.ticks, run.tick)) if self.has_won else ""
        return super().news()

    def shortfall(self) -> str:
        rival, run = self.challenge.ghost, self.attempt.run
        if not run.finished:
            return tr("Not finished")
        if rival is None:
            return super().shortfall()
        behind = tr("Behind by {seconds} s", seconds=gain_text(run.tick, rival.ticks))
        return behind if run.tick > rival.ticks else tr("A tie!")

    def lay_out(self) -> None:
        super().lay_out()
        hero = self.attempt.run.hero
        if not hero.tuning.dash and not any(buttons & DASH for buttons in hero.move_buttons):
            self.touch_buttons &= ~DASH

    def reload(self) -> None:
        """The level is the code's, whatever the author has saved since."""

    def watch(self, replay: Replay, then: Callable[[], object]) -> None:
        start(self.shell, self.challenge, then, replay)

    def save_replay(self) -> None:
        if self.code.level:
            super().save_replay()
        elif self.shell.host.replays:
            self.shell.notices.add(tr('To keep a run of this level, finish it and choose "Challenge a friend".'))

    def _move_on(self) -> None:
        if self.watched:
            self.leave_race()
        else:
            self.shell.open("results", self)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if (rival := self.challenge.ghost) and self._viewer.clock and not self.watched:
            colour = theme.GOLD if self.attempt.run.tick < rival.ticks else theme.QUIET
            words = tr("Beat {time}", time=clock_text(rival.ticks))
            x = surface.width - (20 if self.attempt.assisted else 5)
            draw_text(surface, words, x, 20, colour, align="right", outline=theme.INK)


def start(shell: Shell, challenge: Challenge, leave: Callable[[], object], watch: Replay | None = None) -> None:
    shell.open("loading", challenge.entry, watch, make_play=partial(shell.make, "race", challenge, leave, watch))

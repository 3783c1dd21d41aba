"""A level being played, or a replay of it being watched."""

from collections.abc import Iterator

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon
from platformer.app.font import draw_text
from platformer.app.hud import PAUSE_BUTTON, Hud
from platformer.app.input.devices import Pointer, Press
from platformer.app.screens.screen import Screen
from platformer.app.shell import Shell
from platformer.app.view import LevelView
from platformer.game.attempt import Attempt
from platformer.game.catalogue import Entry
from platformer.game.replay import Replay
from platformer.lamplighter import WICKHILL
from platformer.level.level import Level

LINGER_TICKS = 50
"""Between the finish and the results: time to see the gate, and to stop pressing jump."""
_PAUSE_BUTTON_TICKS = 120


class PlayScreen(Screen):
    name = "play"
    is_play = True

    def __init__(self, shell: Shell, entry: Entry, level: Level, watched: Replay | None) -> None:
        super().__init__(shell)
        self.entry, self.watched, self.music = entry, watched, level.district
        self._level = level
        self._hud = Hud(entry.title, shell.devices)
        self._hud.captions.offers_assists = not watched
        self._pointer_until = 0
        self._begin()
        self.view = LevelView(level, self.attempt.run)
        for warning in watched.warnings(level) if watched else ():
            shell.notices.add(f"{warning[0].upper()}{warning[1:]}.")

    def _begin(self) -> None:
        saves, watched = self.shell.saves, self.watched
        self.attempt = Attempt(
            watched.start(WICKHILL, self._level)
            if watched
            else WICKHILL.start(self._level, assists=saves.options.assists)
        )
        self.is_over = False
        self.record_before = saves.progress.of(self.entry)
        self._script: Iterator[int] | None = watched.buttons() if watched else None
        self._rival = None if watched else saves.ghost(self.entry.name)
        self._speed_credit = self._lingered = 0

    def restart(self) -> None:
        self._take_edit()
        self._begin()
        self.view.restart(self.attempt.run)
        self.shell.devices.latch.forget_presses()
        if self.shell.screen is not self:
            self.shell.show(self)

    def enter(self) -> None:
        options = self.shell.saves.options
        self.view.shake, self.view.flashes = options.shake, options.flashes
        self._hud.clock, self._hud.flashes = options.clock, options.flashes
        if not self.watched and not self.is_over and options.assists != self.attempt.run.assists:
            self.attempt.carry_on(self._level, options.assists)

    def shortcut(self, action: str) -> bool:
        """Do what a key does in play and over it alike, if it is one of those."""
        if action == "restart":
            self.restart()
        elif action == "save_replay":
            self.save_replay()
        return action in ("restart", "save_replay")

    def press(self, press: Press) -> None:
        if press.action == "pause":
            self._pause()
        elif press.action == "debug":
            self.view.debug = not self.view.debug
        else:
            self.shortcut(press.action)

    def point(self, pointer: Pointer) -> None:
        if self.shell.devices.device != "touch":  # The page has a pause button for fingers.
            self._pointer_until = self.age + _PAUSE_BUTTON_TICKS
        if pointer.kind == "press" and PAUSE_BUTTON.collidepoint(pointer.at):
            self._pause()

    def look_away(self) -> None:
        if not self.watched and not self.is_over:
            self._pause()

    def tick(self) -> bool:
        edited = self._take_edit()
        if self.is_over:
            self._linger()
            return True
        self._speed_credit += 100 if self.watched else round(self.attempt.run.assists.speed * 100)
        if self._speed_credit < 100:
            return edited
        self._speed_credit -= 100
        buttons = next(self._script, None) if self._script else self.shell.devices.latch.next_tick()
        if buttons is not None:
            self._step(buttons)
        if buttons is None or self.attempt.run.finished:
            self.is_over = True
            self._wind_up()
        return True

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_scene(surface)
        self._hud.assisted = self.attempt.assisted
        self._hud.draw(surface, self.attempt.run, self.view.camera)
        if self.age < self._pointer_until:
            draw_icon(surface, "pause", *PAUSE_BUTTON.center)
        if self.watched:
            draw_text(surface, "▶ Replay", theme.WIDTH - 7, theme.HEIGHT - 14, align="right", outline=theme.INK)

    def draw_scene(self, surface: pygame.Surface) -> None:
        run = self.attempt.run
        racing = self._rival if self.shell.saves.options.ghost and not self.is_over else None
        self.view.draw(surface, run, racing.pose(run.tick) if racing else None)

    def save_replay(self) -> None:
        shelf, attempt = self.shell.host.replays, self.attempt
        if shelf is None or not attempt.buttons:
            return
        try:
            path = shelf.keep(self.entry.name, attempt.ended_recording or attempt.run, attempt.buttons)
        except OSError as error:
            self.shell.notices.add(f"The replay could not be saved: {error}")
            return
        cut = ", up to where the level or the assists changed," if attempt.ended_recording else ""
        self.shell.notices.add(f"Replay saved{cut} as {path}")

    def _step(self, buttons: int) -> None:
        self.attempt.step(buttons)
        run = self.attempt.run
        self.view.on_tick(run)
        self._hud.on_tick(run)
        self.shell.audio.on_tick(run)
        if not self.watched and ("moth" in run.events or "finish" in run.events):
            self.shell.saves.earn(self.entry.name, self.attempt.earned(self.entry.route_ticks))

    def _wind_up(self) -> None:
        if not self.watched and not self.attempt.edited:
            self.shell.saves.offer_ghost(self.entry.name, self.attempt.ghost)
        elif self.watched and self.watched.digest != self.attempt.run.digest():
            self.shell.notices.add("The replay did not end as it was recorded.")

    def _linger(self) -> None:
        self._lingered += 1
        if self.attempt.run.finished:
            self._step(0)
        if self._lingered >= LINGER_TICKS:
            self._show_results()

    def _take_edit(self) -> bool:
        level = self.shell.edited_level(self.entry)
        if level is None or level is self._level:
            return False
        self._level, debug = level, self.view.debug
        if self.is_over or self.watched:
            self._begin()
        else:
            self.attempt.carry_on(level, self.attempt.run.assists)
        self.view = LevelView(level, self.attempt.run)
        self.view.debug = debug
        self.shell.audio.play_music(level.district)
        self.music = level.district
        self.enter()
        return True

    def _pause(self) -> None:
        from platformer.app.screens.pause import PauseScreen

        if self.is_over:
            self._show_results()
        else:
            self.shell.audio.play("pause")
            self.shell.show(PauseScreen(self))

    def _show_results(self) -> None:
        from platformer.app.screens.results import ResultsScreen

        self.shell.show(ResultsScreen(self))

"""A test of the level that is being edited. It leaves no record among the game's own."""

from collections.abc import Callable

import pygame

from platformer.app import theme
from platformer.app.art import draw_icon, draw_plate
from platformer.app.font import draw_text, text_width
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.lazy import resolve
from platformer.app.screens.play import LINGER_TICKS, touch_buttons_of
from platformer.app.shell import Screen, Shell
from platformer.app.viewer import Viewer
from platformer.app.words import tr
from platformer.controller.buttons import DASH
from platformer.draft.forms import TILE, Cell
from platformer.game.attempt import Attempt
from platformer.game.medals import clock_text
from platformer.game.replay import Replay
from platformer.workshop.bench import Bench

_TICKS_A_DOT = 3
_MISHAPS = frozenset({"hurt", "fall", "crush"})
_TEST_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_T)
_PAD_BACK = 8


class TrialScreen(Screen):
    name = "trial"
    is_play = True

    def __init__(self, shell: Shell, bench: Bench, start: Cell | None, say: Callable[[str], None]) -> None:
        """With no `start`, it is from the spawn. `say` is told how it went."""
        super().__init__(shell)
        self._editor, self._bench, self._start, self._say = shell.screen, bench, start, say
        options = shell.saves.options
        self._viewer = Viewer("", shell.devices, shell.audio, options.shake, options.flashes, shell.game.timed)
        self._viewer.painter_for = bench.scene.lend_painter
        self._begin()
        self._view = resolve(shell.game.view)(shell.game, self.attempt.run, self._viewer)
        self.touch_buttons = touch_buttons_of(shell, None) & ~DASH | DASH * self.attempt.run.tuning.dash

    def _begin(self) -> None:
        bench = self._bench
        run = self.shell.game.start(bench.level(), None, self.shell.saves.options.assists)
        if self._start:
            run.hero.teleport(
                (self._start[0] + 0.5) * TILE, (bench.kinds.floor_near(bench.draft, self._start) + 1) * TILE
            )
        self.attempt, self._viewer.assisted = Attempt(run), run.assists.any
        self._speed_credit = self._lingered = 0
        bench.trail, bench.mishaps = [], []

    @property
    def _edit_button(self) -> pygame.Rect:
        return pygame.Rect(0, 2, text_width(self._way_back()) + 26, 18).move_to(centerx=self.shell.area.centerx)

    def _way_back(self) -> str:
        devices = self.shell.devices
        button = devices.label("pause") if devices.device == "pad" else devices.code_label("keys", pygame.KSCAN_ESCAPE)
        return tr("Edit ({button})", button=button)

    def press(self, press: Press) -> None:
        is_test_key = press.code in (_TEST_KEYS if press.device == "keys" else (_PAD_BACK,)) and not press.action
        if press.action == "pause" or is_test_key:
            self.shell.show(self._editor)
        elif press.action == "restart":
            self._begin()
            self._view.restart(self.attempt.run)

    def point(self, pointer: Pointer) -> None:
        if pointer.taps(self.shell.target(self._edit_button)):
            self.shell.show(self._editor)

    def look_away(self) -> None:
        self.shell.show(self._editor)

    def tick(self) -> bool:
        run = self.attempt.run
        self._viewer.covered = self.shell.host.touch.covered
        self._speed_credit += round(run.assists.speed * 100)
        if self._speed_credit < 100:
            return False
        self._speed_credit -= 100
        was_over, place = run.outcome, (run.hero.x, run.hero.y - run.hero.height / 2)
        self.attempt.step(self.shell.devices.latch.next_tick())
        self._view.on_tick(run)
        if was_over:
            self._lingered += 1
            if self._lingered >= LINGER_TICKS:
                self.shell.show(self._editor)
            return True
        if run.tick % _TICKS_A_DOT == 0 and self._bench.trail[-1:] != [place]:
            self._bench.trail.append(place)
        if _MISHAPS.intersection(run.events):
            self._bench.mishaps.append((place[0], min(place[1], run.level.bounds[3] - TILE / 2)))
        if run.finished:
            self._finish()
        return True

    def _finish(self) -> None:
        run, time = self.attempt.run, clock_text(self.attempt.run.tick)
        if self._start or self.attempt.assisted:
            self._say(tr("Finished in {time}. To share it, finish from the start with no assists.", time=time))
        else:
            self._bench.prove(Replay.of(run, self.attempt.buttons, run.level.name).script)
            best = clock_text(self._bench.proof.ticks)
            self._say(tr("Finished in {time}! You can share it, with {best} to beat.", time=time, best=best))

    def draw_scene(self, surface: pygame.Surface) -> None:
        self._view.draw(surface, self.attempt.run)

    def draw(self, surface: pygame.Surface) -> None:
        self._view.draw_hud(surface, self.attempt.run)
        if self.shell.devices.device != "touch":  # The page's pause button stands there.
            button = self._edit_button
            draw_plate(surface, button, theme.PANEL, theme.RAISED)
            draw_icon(surface, "tool-brush", button.x + 11, button.centery)
            draw_text(surface, self._way_back(), button.x + 21, button.centery - 4)

    def status(self) -> dict[str, object]:
        run = self.attempt.run
        return {"tick": run.tick, "x": run.hero.x, "y": run.hero.y, "finished": run.finished}

"""A level being played, or a replay of it being watched."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import pygame

from platformer.app import journey, theme
from platformer.app.art import draw_icon
from platformer.app.font import draw_text
from platformer.app.host import TOUCH_PAUSE
from platformer.app.input.devices import Press
from platformer.app.input.pointers import Pointer
from platformer.app.lazy import resolve
from platformer.app.shell import Screen, Shell
from platformer.app.viewer import Viewer
from platformer.app.words import sentence, tr
from platformer.controller.buttons import DASH, LEFT, RIGHT
from platformer.game.attempt import Attempt
from platformer.game.catalogue import Entry
from platformer.game.code import Code
from platformer.game.cues import Talk
from platformer.game.ghost import Ghost
from platformer.game.medals import clock_text, gain_text
from platformer.game.progress import Record
from platformer.game.replay import Replay, content_hash
from platformer.game.run import Run
from platformer.game.state import Carried
from platformer.level.level import Level

LINGER_TICKS = 50
"""Between the end and what follows it: time to see it, and to stop pressing jump."""
_PAUSE_BUTTON_TICKS = 120
_HUD_HEIGHT = 32


def touch_buttons_of(shell: Shell, watched: Replay | None) -> int:
    return TOUCH_PAUSE | (0 if watched else sum(shell.devices.bits.values()) & ~(0 if shell.has_dash else DASH))


class PlayScreen(Screen):
    name = "play"
    is_play = True
    is_aside = False
    """Whether it is apart from the player's way through the game."""

    def __init__(
        self,
        shell: Shell,
        entry: Entry,
        level: Level,
        watched: Replay | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        """`then` is called when the run is over, in place of what usually follows."""
        super().__init__(shell)
        self.entry, self.level, self.watched, self.then = entry, level, watched, then
        self._viewer = Viewer(entry.title, shell.devices, shell.audio, offers_assists=not watched)
        self._pointer_until = 0
        self._note_version()
        self._begin(self._new_run(level))
        self.view = resolve(shell.game.view)(shell.game, self.attempt.run, self._viewer)
        self.music = shell.catalogue.tune_of(level)
        for doubt in watched.doubts(shell.game, level) if watched else ():
            self._tell(doubt)

    @property
    def is_timed(self) -> bool:
        return self.shell.game.timed

    @property
    def code(self) -> Code:
        """What names this level to a friend."""
        return Code(level=self.entry.name, game=self.shell.game.id)

    def _note_version(self) -> None:
        if self.entry.version:  # The catalogue may have taken it from a route, without reading the map.
            self.shell.saves.progress.versions[self.entry.name] = content_hash(self.level)

    def _new_run(self, level: Level) -> Run:
        shell, game = self.shell, self.shell.game
        if self.watched:
            return self.watched.start(game, level)
        tuning = replace(game.tuning_for(level), **shell.tuning_changes)
        return game.start(level, tuning, shell.saves.options.assists, self._carried())

    def _carried(self) -> Carried:
        return journey.carried_into(self.shell, self.entry)

    def _begin(self, run: Run) -> None:
        saves, watched = self.shell.saves, self.watched
        self.attempt = Attempt(run)
        self.attempt.edited = bool(self.shell.tuning_changes) and not watched
        self.is_over = self.has_shown_results = False
        self.record_before = self._earned = saves.progress.of(self.entry)
        self._viewer.owned = frozenset() if watched else self.record_before.collected
        self._script: Iterator[int] | None = watched.buttons() if watched else None
        self._rival = saves.ghosts.best(self.entry.name) if self.shell.game.timed and not watched else None
        self._speed_credit = self._lingered = 0
        self._talks = [cue for cue in run.cues if isinstance(cue, Talk)]

    def restart(self) -> None:
        if self.news() and not self.has_shown_results:
            self.shell.notices.add(f"{clock_text(self.attempt.run.tick)}  {self.news()}")
        self._begin(self._new_run(self.level))
        self.view.restart(self.attempt.run)
        self.shell.devices.latch.forget_presses()
        if not self.shell.screen.is_play:
            self.shell.show(self)

    def skip(self) -> None:
        self.shell.saves.earn(self.entry.name, Record(skipped=True))
        carried = self.attempt.run.carry()
        journey.go_on(self.shell, self.entry, Carried(carried.state, carried.seed))

    @property
    def best_before(self) -> int:
        """The time that this run had to beat; 0 for none."""
        return self.record_before.assisted_ticks if self.attempt.assisted else self.record_before.ticks

    def news(self) -> str:
        """What there is to say if this run has set a best time."""
        run, best = self.attempt.run, self.best_before
        if not self.is_timed or not run.finished or self.watched or self.attempt.edited or 0 < best <= run.tick:
            return ""
        return tr("New best, by {seconds} s", seconds=gain_text(best, run.tick)) if best else tr("Level complete!")

    def shortfall(self) -> str:
        """What there is to say of a time that is no news."""
        return tr("Best {time}", time=clock_text(self.best_before))

    def watch(self, replay: Replay, then: Callable[[], object]) -> None:
        self.shell.open("loading", self.entry, replay, then)

    def lay_out(self) -> None:
        self.shell.last_play, options, viewer = self, self.shell.saves.options, self._viewer
        viewer.shake, viewer.flashes = options.shake, options.flashes
        viewer.clock, viewer.covered = options.clock and self.is_timed, self._as_viewed(self.shell.host.touch.covered)
        self.touch_buttons = touch_buttons_of(self.shell, self.watched)
        if options.assists != self.attempt.run.assists:
            self.carry_on()

    def carry_on(self) -> None:
        """Go on from here with the assists and the tuning as they are now."""
        if not self.watched and not self.is_over:
            self.attempt.carry_on(self._new_run(self.level))

    def reload(self) -> None:
        shell, game = self.shell, self.shell.game
        entry = shell.entry(self.entry.name) or shell.catalogue.entries[0]
        level = shell.catalogue.load_level(entry.name)
        run, viewer = self._new_run(level), replace(self._viewer, title=entry.title, audio=shell.audio)
        if self.is_over and shell.screen is not self:
            self.entry, self.level = entry, level  # The results stay, and the next try is of the new version.
        elif self.is_over or self.watched or entry.name != self.entry.name:
            self.entry, self.level = entry, level
            self._begin(run)
        else:
            self.attempt.carry_on(run)
            self.entry, self.level = entry, level
        self._note_version()
        self.view, self._viewer = resolve(game.view)(game, self.attempt.run, viewer), viewer
        self.music = shell.catalogue.tune_of(level)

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
            self._viewer.debug = not self._viewer.debug
        elif self.shell.is_live and press[:3] == ("keys", pygame.KSCAN_F4, ""):
            self.shell.open("tuning", self)
        else:
            self.shortcut(press.action)

    @property
    def pause_button(self) -> pygame.Rect:
        return pygame.Rect(self.shell.area.centerx - 14, 0, 28, 24)

    def point(self, pointer: Pointer) -> None:
        if self.shell.devices.device != "touch":  # The page has a pause button for fingers.
            self._pointer_until = self.age + _PAUSE_BUTTON_TICKS
        if pointer.taps(self.pause_button):
            self._pause()

    def look_away(self) -> None:
        if not self.watched and not self.is_over:
            self._pause()

    def tick(self) -> bool:
        self._viewer.covered = self._as_viewed(self.shell.host.touch.covered)
        if self._talks:
            self.shell.open("talk", self._talks.pop(0), bool(self.watched))
        elif self.is_over:
            self._linger()
        else:
            self._speed_credit += 100 if self.watched else round(self.attempt.run.assists.speed * 100)
            if self._speed_credit < 100:
                return False
            self._speed_credit -= 100
            self._advance()
        return True

    def _as_viewed(self, rects: tuple[pygame.Rect, ...]) -> tuple[pygame.Rect, ...]:
        """Parts of the picture, flipped if the view is."""
        width = self.shell.game.size[0]
        return tuple(rect.move_to(right=width - rect.left) for rect in rects) if self._viewer.mirrored else rects

    def _held(self) -> int:
        buttons = self.shell.devices.latch.next_tick()
        return buttons ^ (LEFT | RIGHT) if self._viewer.mirrored and buttons & (LEFT | RIGHT) else buttons

    def _advance(self) -> None:
        buttons = next(self._script, None) if self._script else self._held()
        if buttons is not None:
            self._step(buttons)
        run = self.attempt.run
        self.is_over = buttons is None or bool(run.outcome)
        if not self.watched and (self.entry.collectables or self.is_over):
            self._keep_earnings()
        if self.is_over and self.watched and (divergence := self.watched.divergence(run)):
            self._tell(divergence)
        if run.leaves_for and not self.watched:
            self._lingered = LINGER_TICKS  # A door is no place to wait.

    def _step(self, buttons: int) -> None:
        self.attempt.step(buttons)
        run = self.attempt.run
        self._viewer.assisted = self.attempt.assisted
        self.view.on_tick(run)
        if run.cues:
            self._talks += [cue for cue in run.cues if isinstance(cue, Talk)]
        if not self.watched and not self.touch_buttons & DASH and run.hero.tuning.dash:
            self.touch_buttons = touch_buttons_of(self.shell, self.watched)

    def _keep_earnings(self) -> None:
        shell, attempt, name = self.shell, self.attempt, self.entry.name
        earned = attempt.earned(self.entry.route_ticks if shell.game.timed else 0, shell.game.collectable)
        if self._earned != (merged := self._earned.merged(earned)):
            self._earned = merged
            shell.saves.earn(name, earned)
        if not attempt.run.finished:
            return
        if shell.game.timed and not attempt.edited:
            shell.saves.ghosts.offer(name, attempt.ghost)
        if not self.then and not attempt.run.leaves_for:
            journey.note_next(shell, self.entry, attempt.run.carry())

    def _linger(self) -> None:
        self._lingered += 1
        if self.attempt.run.outcome:
            self._step(0)
        if self._lingered >= LINGER_TICKS:
            self._move_on()

    def _move_on(self) -> None:
        shell, run = self.shell, self.attempt.run
        if self.then:
            self.then()
        elif self.watched:
            shell.open("results", self)
        elif run.outcome == "lost":
            shell.open("game_over", self)
        elif run.leaves_for and (entry := shell.entry(run.leaves_for[0])):
            journey.enter(shell, entry, run.carry())
        elif shell.game.timed or journey.level_after(shell, self.entry) or run.leaves_for:
            shell.open("results", self)
        else:
            journey.go_on(shell, self.entry, run.carry())

    def _pause(self) -> None:
        if self.is_over:
            self._move_on()
        else:
            self.shell.audio.play("pause")
            self.shell.open("pause", self)

    def _tell(self, clause: str) -> None:
        self.shell.notices.add(sentence(clause))

    def save_replay(self) -> None:
        shelf, attempt = self.shell.host.replays, self.attempt
        if shelf is None or not attempt.buttons:
            return
        try:
            path = shelf.keep(self.entry.name, attempt.ended_recording or attempt.run, attempt.buttons)
        except OSError as error:
            self.shell.notices.add(tr("The replay could not be saved: {cause}", cause=error))
            return
        cut = tr("It ends where the level or the assists changed.") if attempt.ended_recording else ""
        self.shell.notices.add(f"{tr('Saved as {path}', path=path)}\n{cut}")

    def needed(self) -> list[pygame.Rect]:
        """The hero comes first."""
        run, scale, (left, top) = self.attempt.run, self.shell.scale, self.view.corner
        hero, (width, height) = run.hero, (run.hero.tuning.width, run.hero.tuning.height)
        around_hero = pygame.Rect(hero.x - left - 4 * width, hero.y - top - 2 * height, 8 * width, 2.5 * height)
        seen = self._as_viewed((around_hero, *self._viewer.covered))
        rects = [pygame.Rect([side // scale for side in rect]) for rect in seen]
        captions = self.view.captions.laid_out(self.shell.area.size, run, (left, top), scale, [])
        return [*rects, pygame.Rect(0, 0, self.shell.area.width, _HUD_HEIGHT), *(place for _, place in captions)]

    def _ghost(self) -> Ghost | None:
        return self._rival if self.shell.saves.options.ghost else None

    def draw_scene(self, surface: pygame.Surface) -> None:
        run, racing = self.attempt.run, None if self.is_over else self._ghost()
        self.view.draw(surface, run, racing.pose(run.tick) if racing else None)

    def draw(self, surface: pygame.Surface) -> None:
        self.view.draw_hud(surface, self.attempt.run)
        if self.age < self._pointer_until:
            draw_icon(surface, "pause", *self.pause_button.center)
        if self.watched:
            draw_text(surface, tr("▶ Replay"), surface.width - 7, surface.height - 14, align="right", outline=theme.INK)

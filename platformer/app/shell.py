"""Holds what all screens share, hands input to the one that is showing, and leads from one to the next.

Screens are imported as they are first needed: the browser compiles every module that it imports.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pygame

from platformer.app import theme
from platformer.app.audio import Audio
from platformer.app.host import Host
from platformer.app.input.devices import Devices, Pointer, Press
from platformer.app.overlays import Notices, Wipe, message_box
from platformer.app.screens.screen import Screen
from platformer.errors import InputError
from platformer.game.catalogue import Catalogue, Entry
from platformer.game.medals import MEDALS
from platformer.game.replay import Replay
from platformer.game.saves import Saves
from platformer.level.level import Level

if TYPE_CHECKING:
    from platformer.app.screens.play import PlayScreen

Reload = Callable[[], Catalogue | Level | InputError | None]

_ATTENTION_LOST = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.JOYDEVICEREMOVED)


class Shell:
    def __init__(self, catalogue: Catalogue, host: Host, reload: Reload | None) -> None:
        self.catalogue, self.host = catalogue, host
        self.notices = Notices()
        self.saves = Saves(host.storage, catalogue, self.notices.add)
        self.devices = Devices(self.saves.options)
        self.audio = Audio()
        self.screen = Screen(self)
        self.last_play: PlayScreen | None = None
        self.closing = False
        self.level_error = ""
        """Why the level being edited would not reload."""
        self._reload = reload
        self._edited_name = ""
        self._edited: Level | None = None
        self._wipe: Wipe | None = None
        self._stale = True

    def start(self, level: str | None, watch: Replay | None) -> None:
        if self.host.owns_window and self.saves.options.fullscreen:
            self.host.toggle_fullscreen()
        entry = next((entry for entry in self.catalogue.entries if entry.name == level), None)
        if entry:
            from platformer.app.screens.play import PlayScreen

            self._edited_name = entry.name
            self.begin(PlayScreen(self, entry, self.catalogue.load_level(entry.name), watch))
            return
        if level:
            self.notices.add(f'There is no level called "{level:.60}".')
        self.open_title()
        self._wipe = None

    def read_devices(self) -> None:
        for event in self.host.events():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.closing = True
            elif event.type == pygame.WINDOWFOCUSGAINED:
                self.saves.sync()
                self._apply_options()
            elif event.type in _ATTENTION_LOST and self.saves.options.pause_on_lost_focus and not self._reload:
                # A designer goes to and fro between Tiled and the game, and wants to see each save at once.
                self.screen.look_away()
            for happening in self.devices.read(event):
                self._hand_over(happening)
        for press in self.devices.read_touch(self.host.touch_buttons()):
            self._hand_over(press)

    def run_ticks(self, count: int) -> None:
        if not count:
            return
        if self._reload:
            self._take_edit(self._reload())
        showing = self.screen
        for _ in range(count):
            self._tick()
            if self.screen is not showing:
                break  # A screen is seen before any time passes on it.
        self.audio.update()

    def _tick(self) -> None:
        if not self.screen.is_play and (repeated := self.devices.repeat()):
            self.screen.press(repeated)
        self.screen.age += 1
        self._stale |= self.screen.tick()
        if self.notices.waiting:
            self.notices.tick()
            self._stale = True
        if self._wipe:
            self._wipe.tick(hold=self.screen.holds_wipe)
            self._wipe = None if self._wipe.is_done else self._wipe
            self._stale = True

    def draw(self) -> None:
        """Does nothing unless a tick has changed the picture."""
        if not self._stale:
            return
        self._stale = False
        surface = self.host.screen
        self.screen.draw(surface)
        if self._wipe:
            self._wipe.draw(surface)
        if self.level_error:
            box = message_box(self.level_error, theme.ROSE)
            surface.blit(box, box.get_rect(midtop=(theme.WIDTH // 2, 34)))
        if self.notices.waiting:
            self.notices.draw(surface)
        if self.host.probed:
            self.host.report(self.status())
        self.host.present()

    def status(self) -> dict[str, object]:
        status: dict[str, object] = {"screen": self.screen.name}
        if play := self.last_play:
            run, medal = play.attempt.run, self.saves.progress.of(play.entry).medal
            status |= {"level": play.entry.name, "tick": run.tick, "x": run.hero.x, "y": run.hero.y}
            status["medal"] = MEDALS[medal]
            if play.is_over:
                status |= {"finished": run.finished, "digest": run.digest()}
        return status

    def show(self, screen: Screen, wipe: bool = False) -> None:
        if wipe:
            self._wipe = Wipe(self.host.screen)
        self.devices.change_screen()
        self._switch_to(screen)

    def _switch_to(self, screen: Screen) -> None:
        self.screen, self._stale = screen, True
        if not screen.is_play:
            self.saves.sync()
        self._apply_options()  # Another window may have changed them.
        self.host.set_playing(screen.is_play)
        self.audio.pause(screen.ducks_music)
        if screen.music is not None:
            self.audio.play_music(screen.music)
        screen.enter()

    def open_title(self) -> None:
        from platformer.app.screens.title import TitleScreen

        self.show(TitleScreen(self), wipe=True)

    def open_town(self, at: Entry | None = None) -> None:
        from platformer.app.screens.town import TownScreen

        self.show(TownScreen(self, at), wipe=True)

    def open_options(self) -> None:
        from platformer.app.screens.options import OptionsScreen

        self.show(OptionsScreen(self.screen))

    def play(self, entry: Entry, watch: Replay | None = None) -> None:
        from platformer.app.screens.loading import LoadingScreen

        self.show(LoadingScreen(self.screen, entry, watch), wipe=True)

    def begin(self, play: "PlayScreen") -> None:
        """Show a level that is ready. What was pressed while it loaded still counts."""
        self.last_play = play
        self._switch_to(play)

    def play_after(self, entry: Entry) -> None:
        entries = self.catalogue.entries
        if entry != entries[-1]:
            self.play(entries[entries.index(entry) + 1])
        else:
            from platformer.app.screens.ending import EndingScreen

            self.show(EndingScreen(self), wipe=True)

    def edited_level(self, entry: Entry) -> Level | None:
        """The last good version of a level that has been saved again while the game was running."""
        return self._edited if entry.name == self._edited_name else None

    def change_options(self, **options: Any) -> None:
        self.saves.change(**options)
        self._apply_options()

    def toggle_fullscreen(self) -> None:
        self.host.toggle_fullscreen()
        if self.host.owns_window:
            self.change_options(fullscreen=self.host.is_fullscreen())

    def close(self) -> None:
        self.closing = True

    def _apply_options(self) -> None:
        options = self.saves.options
        self.devices.bind(options)
        self.audio.set_volumes(options.music / 100, options.effects / 100)

    def _hand_over(self, happening: Press | Pointer) -> None:
        if isinstance(happening, Pointer):
            self.screen.point(happening)
        elif happening.action != "fullscreen":
            self.screen.press(happening)
        elif self.host.owns_window:  # A browser has F11 for itself.
            self.toggle_fullscreen()

    def _take_edit(self, edit: Catalogue | Level | InputError | None) -> None:
        if isinstance(edit, Catalogue):
            edit = edit.load_level(self._edited_name) if self._edited_name else None
        if isinstance(edit, Level):
            self._edited, self.level_error = edit, ""
        elif edit is not None:
            self.level_error = f"{edit}\nThis is the last version that loaded."

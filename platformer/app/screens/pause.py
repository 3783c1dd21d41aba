"""The menu over a level that is stopped."""

from functools import partial

from platformer.app.input.devices import Press
from platformer.app.menu import Button
from platformer.app.screens.assists import AssistsScreen
from platformer.app.screens.panel import PanelScreen
from platformer.app.screens.play import PlayScreen


class PauseScreen(PanelScreen):
    name = "pause"
    ducks_music = True

    def __init__(self, play: PlayScreen) -> None:
        super().__init__(play)
        self._play, shell = play, self.shell
        key = "" if shell.devices.device == "touch" else f"{shell.devices.label('restart')} does this at any time."
        assists = Button("Assists", lambda: shell.show(AssistsScreen(self, play.entry)), "Fit the game to you.")
        items = [
            Button("Resume", self.back, play.entry.title[:60]),
            Button("Restart", play.restart, key),
            Button("Play this level", partial(shell.play, play.entry)) if play.watched else assists,
            Button("Options", shell.open_options),
            Button("Town map", partial(shell.open_town, play.entry)),
        ]
        self.frame_menu("Paused", 150, items)

    def press(self, press: Press) -> None:
        if press.command or not self._play.shortcut(press.action):
            super().press(press)

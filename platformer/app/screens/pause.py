"""The menu over a level that is stopped."""

from functools import partial

from platformer.app import journey
from platformer.app.input.devices import Press
from platformer.app.items import Button
from platformer.app.screens.over_play import OverPlayScreen
from platformer.app.screens.settings import save_reminder
from platformer.app.words import tr


class PauseScreen(OverPlayScreen):
    name = "pause"

    def lay_out(self) -> None:
        shell, play = self.shell, self._play
        if not play.watched:
            assists = partial(shell.open, "assists", None if play.then else play.skip)
            asides = [Button(tr("Assists"), assists, tr("Fit the game to you."))]
        else:
            asides = [] if play.then else [Button(tr("Play this level"), partial(journey.play, shell, play.entry))]
        if play.then:
            way_out = Button(tr("Stop watching") if play.watched else tr("Leave"), play.then)
        else:
            way_out = Button(tr("Levels"), partial(shell.open, "levels", play.entry))
        items = [
            Button(tr("Resume"), self.back, play.entry.title[:60]),
            *asides,
            Button(tr("Options"), partial(shell.open, "options")),
            *save_reminder(shell),
            way_out,
        ]
        if shell.devices.device == "touch":  # As far from Resume as it can be, since a thumb slips.
            items.append(Button(tr("Restart"), play.restart))
        else:
            help = tr("{button} does this at any time.", button=shell.devices.label("restart"))
            items.insert(1, Button(tr("Restart"), play.restart, help))
        self.frame_menu(tr("Paused"), 150, items)

    def press(self, press: Press) -> None:
        if press.command or not self._play.shortcut(press.action):
            super().press(press)

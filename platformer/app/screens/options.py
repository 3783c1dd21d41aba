"""Sound and comfort."""

from functools import partial

from platformer.app.items import Button, Item, Switch
from platformer.app.screens.panel import PanelScreen
from platformer.app.screens.settings import slider, switch
from platformer.app.shell import Shell
from platformer.app.words import tr


class OptionsScreen(PanelScreen):
    name = "options"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.ducks_music = False  # Volume is set by ear.

    def lay_out(self) -> None:
        shell, host = self.shell, self.shell.host
        racing = [
            switch(shell, tr("Clock"), "clock", tr("Your time is kept either way.")),
            switch(shell, tr("Ghost"), "ghost", tr("Race your best run of each level.")),
        ]
        items: list[Item] = [
            slider(shell, tr("Music"), "music"),
            slider(shell, tr("Effects"), "effects"),
            switch(shell, tr("Screen shake"), "shake"),
            switch(shell, tr("Flashes"), "flashes"),
            *(racing if shell.game.timed else []),
            switch(shell, tr("Pause on lost focus"), "pause_on_lost_focus", tr("Also when a gamepad is unplugged.")),
            *([Switch(tr("Fullscreen"), host.is_fullscreen, shell.toggle_fullscreen)] if host.can_fullscreen else []),
            Button(tr("Your save"), partial(shell.open, "save"), tr("Take a copy, or bring one in.")),
            Button(tr("Controls"), partial(shell.open, "controls"), tr("Choose your keys and buttons.")),
            Button(tr("Assists"), partial(shell.open, "assists"), tr("Fit the game to you.")),
            self.back_button(),
        ]
        self.frame_menu(tr("Options"), 250, items)

"""Sound and comfort."""

from platformer.app.menu import Button, Item, Switch
from platformer.app.screens.assists import AssistsScreen
from platformer.app.screens.controls import ControlsScreen
from platformer.app.screens.panel import PanelScreen
from platformer.app.screens.screen import Screen
from platformer.app.screens.settings import slider, switch


class OptionsScreen(PanelScreen):
    name = "options"

    def __init__(self, parent: Screen) -> None:
        super().__init__(parent)
        shell, host = self.shell, self.shell.host
        items: list[Item] = [
            slider(shell, "Music", "music"),
            slider(shell, "Effects", "effects"),
            switch(shell, "Screen shake", "shake"),
            switch(shell, "Flashes", "flashes"),
            switch(shell, "Clock", "clock", "Your time is kept either way."),
            switch(shell, "Ghost", "ghost", "Race your best run of each level."),
            switch(shell, "Pause on lost focus", "pause_on_lost_focus", "Also when a gamepad is unplugged."),
            *([Switch("Fullscreen", host.is_fullscreen, shell.toggle_fullscreen)] if host.can_fullscreen else []),
            Button("Controls", lambda: shell.show(ControlsScreen(self)), "Choose your keys and buttons."),
            Button("Assists", lambda: shell.show(AssistsScreen(self, None)), "Fit the game to you."),
            Button("Back", self.back),
        ]
        self.frame_menu("Options", 250, items)

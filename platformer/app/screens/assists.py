"""Ways to make the game fit the player."""

from functools import partial

from platformer.app.menu import Button, Item
from platformer.app.screens.panel import PanelScreen
from platformer.app.screens.screen import Screen
from platformer.app.screens.settings import slider, switch
from platformer.game.catalogue import Entry
from platformer.game.progress import Record


class AssistsScreen(PanelScreen):
    name = "assists"

    def __init__(self, parent: Screen, playing: Entry | None) -> None:
        super().__init__(parent)
        shell = self.shell
        items: list[Item] = [
            slider(shell, "Game speed", "speed", "Slows everything, the flame and the clock too."),
            switch(shell, "Endless flame", "endless_flame", "Take all the time you like."),
            switch(shell, "Extra jump", "extra_jump", "Jump once more in the air."),
            switch(shell, "Endless dash", "endless_dash", "Dash again without landing."),
        ]
        if playing:
            items.append(
                Button("Skip this level", partial(self._skip, playing), "It stays on the map for another day.")
            )
        back = Button("Back", self.back, "Assists earn every medal and moth. A leaf marks the time.")
        self.frame_menu("Assists", 230, [*items, back])

    def _skip(self, entry: Entry) -> None:
        self.shell.saves.earn(entry.name, Record(skipped=True))
        self.shell.play_after(entry)

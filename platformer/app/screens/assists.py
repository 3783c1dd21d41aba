"""Ways to make the game fit the player."""

from collections.abc import Callable

from platformer.app.items import Button, Item
from platformer.app.screens.panel import PanelScreen
from platformer.app.screens.settings import slider, switch
from platformer.app.shell import Shell
from platformer.app.words import tr


class AssistsScreen(PanelScreen):
    name = "assists"

    def __init__(self, shell: Shell, skip: Callable[[], object] | None = None) -> None:
        super().__init__(shell)
        self._skip = skip

    def lay_out(self) -> None:
        shell, game = self.shell, self.shell.game
        items: list[Item] = [slider(shell, tr("Game speed"), "speed", tr("Slows the whole game."))]
        items += [switch(shell, tr(label), name, tr(help)) for name, (label, help) in game.assists.items()]
        items.append(switch(shell, tr("Extra jump"), "extra_jump", tr("Jump once more in the air.")))
        if shell.has_dash:
            items.append(switch(shell, tr("Endless dash"), "endless_dash", tr("Dash again without landing.")))
        if self._skip:
            items.append(Button(tr("Skip this level"), self._skip, tr("You can come back to it.")))
        back = self.back_button(tr("Assists earn every medal. A leaf marks the time.") if game.timed else "")
        self.frame_menu(tr("Assists"), 230, [*items, back])

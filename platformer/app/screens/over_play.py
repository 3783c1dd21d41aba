"""A menu over a level, which acts on that level."""

from platformer.app.screens.panel import PanelScreen
from platformer.app.screens.play import PlayScreen
from platformer.app.shell import Shell


class OverPlayScreen(PanelScreen):
    ducks_music = True

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell)
        self._play = play

"""Stands in for a screen whose files a site is still downloading, and opens it when they are here."""

from collections.abc import Callable

from platformer.app.screens.panel import PanelScreen
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.game import deliveries


class WaitingScreen(PanelScreen):
    def __init__(self, shell: Shell, need: str, then: Callable[[], object]) -> None:
        super().__init__(shell)
        self._need, self._then, self._state = need, then, deliveries.awaited(need)

    def lay_out(self) -> None:
        if self._state == "gone":
            text = tr("The game may have been updated. Reload the page to go on.")
        elif self._state == "failing":
            text = tr("Check your connection. The game keeps trying.")
        else:
            text = tr("This part of the game is on its way.")
        self.frame_menu(tr("Downloading…"), 220, [self.back_button()], text)

    def tick(self) -> bool:
        before, self._state = self._state, deliveries.awaited(self._need)
        if not self._state:
            self.back()
            self._then()
        elif self._state != before:
            self.lay_out()
        return True

    def status(self) -> dict[str, object]:
        return super().status() | {"download": self._state}

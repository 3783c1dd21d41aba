"""Carries a save out and in, and makes room for it."""

from functools import partial

from platformer.app.items import Button
from platformer.app.screens.panel import PanelScreen
from platformer.app.words import tr
from platformer.game import save_text


class SaveScreen(PanelScreen):
    name = "save"

    def lay_out(self) -> None:
        shell = self.shell
        bring_in = partial(shell.open, "take_text", tr("Bring in a save"), self._bring_in)
        items = [
            Button(tr("Take a copy"), self._take_copy, tr("As text or a file, for any browser or computer.")),
            Button(tr("Bring in a save"), bring_in, tr("It is added to this one. Nothing is lost.")),
        ]
        if shell.game.timed:
            label, warning = tr("Delete ghosts"), tr("Your ghosts go for good. Times and medals stay.")
            ask = partial(shell.open, "confirm", label, warning, self._delete_ghosts)
            items.append(Button(label, ask, tr("Makes room when storage is full.")))
        text = tr("Your progress may not last here. Take a copy, and bring it in next time.")
        self.frame_menu(tr("Your save"), 220, [*items, self.back_button()], text if shell.saves.is_at_risk else "")

    def _take_copy(self) -> None:
        text = save_text.as_text(self.shell.saves)
        self.shell.open("give_text", tr("Your save"), text, f"{self.shell.catalogue.save_key}-save.txt")

    def _bring_in(self, text: str) -> None:
        save_text.bring_in(self.shell.saves, text)
        self.shell.notices.add(tr("That save is added to yours."))

    def _delete_ghosts(self) -> None:
        try:
            self.shell.saves.ghosts.delete_all()
        except OSError as error:
            self.shell.notices.add(tr("That did not work: {cause}", cause=error))
        else:
            self.shell.notices.add(tr("Your ghosts are deleted."))
        self.shell.sync()

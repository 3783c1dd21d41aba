"""A code on its way out of the game, and on its way in."""

from platformer.app.challenge import named_entry
from platformer.app.screens.text import GiveTextScreen, TakeTextScreen
from platformer.app.shell import Shell
from platformer.app.words import sentence, tr
from platformer.errors import InputError
from platformer.game.code import Code, link


class ShareScreen(GiveTextScreen):
    """`shell.open("share", code)`. Raises InputError for a code that is past a limit."""

    name = "share"

    def __init__(self, shell: Shell, code: Code) -> None:
        word, site = code.dumps(), shell.host.field.site() if shell.host.field else ""
        text = link(site, word) if site else word
        super().__init__(shell, tr("Challenge a friend"), text, f"{shell.catalogue.save_key}-code.txt")
        if site:
            self.help = tr("Send this link. Your friend opens it, and races your ghost.")
        else:
            self.help = tr('Send this code. Your friend chooses "Open a code" on the title, and races your ghost.')


class OpenCodeScreen(TakeTextScreen):
    name = "open_code"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Open a code"), self._open)
        self.help = tr("Paste a code or a link that a friend has sent you.")

    def _open(self, text: str) -> None:
        try:
            code = Code.loads(text)
            named_entry(self.shell.catalogue, code)
        except InputError as error:
            raise InputError(sentence(error)) from None
        self.back()
        self.shell.open("card", code)

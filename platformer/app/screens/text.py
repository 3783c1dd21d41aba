"""Passes text out of the game and into it: by a field in a page, and by the clipboard or a file on a desktop."""

from collections.abc import Callable
from functools import partial

import pygame

from platformer.app.host import Desk
from platformer.app.input.devices import Press
from platformer.app.items import Button
from platformer.app.screens.panel import PanelScreen
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.errors import InputError


class _TextScreen(PanelScreen):
    help = ""
    """A line under the heading."""

    def __init__(self, shell: Shell, heading: str) -> None:
        super().__init__(shell)
        self.heading = heading
        self.has_interface = shell.host.field is None

    def open_field(self, text: str = "", file_name: str = "", problem: str = "") -> None:
        words = {
            "heading": self.heading,
            "help": self.help,
            "problem": problem,
            "placeholder": tr("Paste it here"),
            "copy": tr("Copy"),
            "copied": tr("Copied"),
            "share": tr("Share"),
            "download": tr("Save as a file"),
            "browse": tr("Open a file"),
            "accept": tr("Open"),
            "close": tr("Back"),
        }
        if self.shell.host.field:
            self.shell.host.field.open(words, text, file_name)

    def leave(self) -> None:
        if self.shell.host.field:
            self.shell.host.field.close()

    def press(self, press: Press) -> None:
        if self.has_interface or press.command == "back":
            super().press(press)
        elif press.command and press.device == "pad" and self.shell.host.field:
            self.shell.host.field.command(press.command)

    def tick(self) -> bool:
        answer = self.shell.host.field.answer() if self.shell.host.field else None
        if answer:
            self.take(answer)
        elif answer is not None:
            self.back()
        return True

    def take(self, text: str) -> None:
        """The player has entered this."""

    def attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except (OSError, UnicodeError, pygame.error) as error:
            self.shell.notices.add(tr("That did not work: {cause}", cause=error))


class GiveTextScreen(_TextScreen):
    """`shell.open("give_text", heading, text, file_name)`."""

    name = "give_text"

    def __init__(self, shell: Shell, heading: str, text: str, file_name: str) -> None:
        super().__init__(shell, heading)
        self._text, self._file_name = text, file_name

    def lay_out(self) -> None:
        items = []
        if desk := self.shell.host.desk:
            items.append(Button(tr("Copy"), partial(self.attempt, partial(self._copy, desk))))
            items.append(Button(tr("Save as a file"), partial(self.attempt, partial(self._write, desk))))
        self.frame_menu(self.heading, 200, [*items, self.back_button()], self.help)
        self.open_field(self._text, self._file_name)

    def _copy(self, desk: Desk) -> None:
        desk.copy(self._text)
        self.shell.notices.add(tr("Copied"))

    def _write(self, desk: Desk) -> None:
        self.shell.notices.add(tr("Saved as {path}", path=desk.write(self._file_name, self._text)))


class TakeTextScreen(_TextScreen):
    """`shell.open("take_text", heading, accept)`. `accept` is given the text, and refuses it with an InputError."""

    name = "take_text"

    def __init__(self, shell: Shell, heading: str, accept: Callable[[str], object]) -> None:
        super().__init__(shell, heading)
        self._accept = accept

    def lay_out(self) -> None:
        items = [Button(tr("Paste"), self._paste)] if self.shell.host.desk else []
        text = tr("Copy it and choose Paste, or drop its file on this window.")
        self.frame_menu(self.heading, 200, [*items, self.back_button()], f"{self.help}\n{text}")
        self.open_field()

    def press(self, press: Press) -> None:
        if (press.device, press.code) == ("keys", pygame.KSCAN_V):  # With Ctrl or Cmd, as a habit has it, or without.
            self._paste()
        else:
            super().press(press)

    def hear(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE and (desk := self.shell.host.desk):
            self.attempt(lambda: self.take(desk.read(event.file)))

    def _paste(self) -> None:
        if desk := self.shell.host.desk:
            self.attempt(lambda: self.take(desk.paste()))

    def take(self, text: str) -> None:
        try:
            self._accept(text)
        except InputError as refusal:
            if self.shell.host.field:
                self.open_field(problem=tr(str(refusal)))
            else:
                self.shell.notices.add(tr(str(refusal)))
        else:
            if self.shell.screen is self:
                self.back()

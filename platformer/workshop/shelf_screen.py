"""The shelf: one's own levels and those received, and the ways to begin another."""

import re
from collections.abc import Callable
from functools import partial

import pygame

from platformer.app.items import Button
from platformer.app.screens.panel import PanelScreen
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.errors import InputError
from platformer.game.code import Code, holds_code
from platformer.game.shelf import Shelved
from platformer.workshop.bench import plain_words
from platformer.workshop.board import Tile
from platformer.workshop.gallery import CARD, Gallery
from platformer.workshop.keeping import shelf_of
from platformer.workshop.opening import editor_of_copy, editor_of_new, editor_of_shelved
from platformer.workshop.sending import export

_TITLE = re.compile(r"^ *title *:(.*)$", re.MULTILINE)
_TROUBLES = {
    "damaged": ("Damaged", "This level cannot be read. It is kept, and you can export what is left of it."),
    "newer": ("From a newer version", "Update the game to open this level. It is kept as it is."),
}


def _title_of(level: Shelved) -> str:
    found = _TITLE.search(level.draft)
    return tr(_TROUBLES[level.trouble][0]) if level.trouble else found[1].strip() if found else tr("Untitled")


def _attempt(shell: Shell, act: Callable[[], object]) -> None:
    try:
        act()
    except (InputError, OSError) as error:
        shell.notices.add(tr(plain_words(error)))


class ShelfScreen(Gallery):
    name = "shelf"
    music = "title"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.parent = shell.make("title")  # It may be opened from a level's card, or from nowhere.

    def lay_out(self) -> None:
        shell, levels = self.shell, list[Shelved]()
        _attempt(shell, lambda: levels.extend(shelf_of(shell).levels()))
        bring_in = partial(shell.open, "take_text", tr("Import a level"), self._import)
        row = [
            Tile("New", self._begin, "tool-stop", tr("New"), tr("A small level to change."), is_lit=True),
            Tile(
                "Remix",
                lambda: shell.show(_Originals(shell, self.come_back)),
                "tool-copy",
                tr("Remix"),
                tr("Begin from one of the game's levels."),
                enabled=bool(_originals(shell)),
            ),
            Tile("Import", bring_in, "tool-import", tr("Import"), tr("A text file, a code or a link.")),
        ]
        self.frame_board(row, [self.back_tile()], list(map(self._card, levels)), CARD)

    def _card(self, level: Shelved) -> Tile:
        icon, help = ("tool-import", "Sent to you.") if level.code else ("", "Yours.")
        if level.trouble:
            icon, help = "tool-warning", _TROUBLES[level.trouble][1]
        act = lambda: self.shell.show(_Choices(self.shell, level, self.come_back))  # noqa: E731
        return Tile(
            f"{level.place} {_title_of(level)}",
            act,
            icon,
            _title_of(level),
            tr(help),
            partial(self.picture_of, level.draft),
        )

    def come_back(self) -> None:
        self.shell.show(ShelfScreen(self.shell))

    def hear(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:  # Another window may have changed it.
            self.lay_out()

    def drop(self, path: str) -> None:
        if desk := self.shell.host.desk:
            _attempt(self.shell, lambda: self._import(desk.read(path)))

    def _begin(self) -> None:
        _attempt(self.shell, lambda: self.shell.show(editor_of_new(self.shell, self.come_back)))

    def _import(self, text: str) -> None:
        if "\n---" not in text and holds_code(text):
            self.shell.show(self)
            self.shell.open("card", Code.loads(text))
        else:
            editor = editor_of_copy(self.shell, text.removeprefix("\ufeff"), self.come_back)
            editor.bench.save()
            self.shell.show(editor)


def _originals(shell: Shell) -> dict[str, str]:
    """By title, the drafts of the game's levels that have one."""
    files = {entry.title: shell.game.folder / "drafts" / f"{entry.name}.txt" for entry in shell.catalogue.entries}
    return {title: path.read_text(encoding="utf-8") for title, path in files.items() if path.is_file()}


class _Originals(Gallery):
    name = "originals"

    def __init__(self, shell: Shell, close: Callable[[], object]) -> None:
        super().__init__(shell)
        self._close = close

    def lay_out(self) -> None:
        help = tr("Open a copy.")
        cards = [
            Tile(title, partial(self._open, text), "", title, help, partial(self.picture_of, text))
            for title, text in _originals(self.shell).items()
        ]
        self.frame_board([], [self.back_tile()], cards, CARD)

    def _open(self, text: str) -> None:
        _attempt(self.shell, lambda: self.shell.show(editor_of_copy(self.shell, text, self._close)))


class _Choices(PanelScreen):
    name = "shelved"

    def __init__(self, shell: Shell, level: Shelved, close: Callable[[], object]) -> None:
        super().__init__(shell)
        self._level, self._close = level, close

    def lay_out(self) -> None:
        shell, level, title = self.shell, self._level, _title_of(self._level)
        acts: dict[str, Callable[[], object]] = {}
        if level.code:
            acts["Play"] = lambda: shell.open("card", Code.loads(level.code))
        elif not level.trouble:
            acts["Edit"] = lambda: shell.show(editor_of_shelved(shell, level, self._close))
        if not level.trouble:
            acts["Open a copy"] = lambda: shell.show(editor_of_copy(shell, level.draft, self._close))
        acts["Export"] = partial(export, shell, title, level.draft)
        acts["Delete"] = partial(
            shell.open, "confirm", tr("Delete"), tr("{title} goes for good.", title=title), self._delete
        )
        items = [Button(tr(label), partial(_attempt, shell, act)) for label, act in acts.items()]
        self.frame_menu(
            title, 200, [*items, self.back_button()], tr(_TROUBLES[level.trouble][1]) if level.trouble else ""
        )

    def _delete(self) -> None:
        def delete() -> None:
            if not shelf_of(self.shell).delete(self._level):
                self.shell.notices.add(tr("It has been changed in another window, so it stays."))

        _attempt(self.shell, delete)
        self.back()

"""Where a level goes each time that it changes: the shelf, or a file."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Protocol

from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.draft.draft import Draft, decode_draft
from platformer.files import free_name, write_file
from platformer.game.shelf import Shelf, Shelved


class Proof(NamedTuple):
    """An unassisted run from the start, and the `content_hash` of the level that it finished."""

    script: tuple[tuple[int, int], ...] = ()
    level_hash: str = ""

    @property
    def ticks(self) -> int:
        return sum(ticks for _, ticks in self.script)


class Keeper(Protocol):
    def save(self, draft: Draft, proof: Proof) -> str:
        """Returns what the author should be told, if anything. Raises OSError."""

    def changed_outside(self) -> Draft | None:
        """A version that another program has saved since the last call. Raises InputError if it has a mistake."""


def shelf_of(shell: Shell) -> Shelf:
    return Shelf(shell.host.storage, shell.catalogue.save_key)


class ShelfKeeper:
    def __init__(self, shelf: Shelf, level: Shelved | None = None) -> None:
        """With no `level`, the first change puts a new one on the shelf."""
        self._shelf, self._level = shelf, level

    def save(self, draft: Draft, proof: Proof) -> str:
        before = self._level
        level = replace(before or Shelved(""), draft=draft.text(), run=proof.script, run_hash=proof.level_hash)
        self._level = self._shelf.keep(level, before)
        if before and before.place != self._level.place:
            return tr("This level was changed in another window too. Both versions are on your shelf.")
        return ""

    def changed_outside(self) -> Draft | None:
        return None


class FileKeeper:
    """It never writes over a version that the workshop has not shown."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._shown = self._seen = self._content()

    def _content(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return None

    def save(self, draft: Draft, proof: Proof) -> str:
        path, news, text = self.path, "", draft.text()
        if self._content() not in (self._shown, None):
            path = free_name(path)
            news = tr(
                "{old} was changed by another program, so your work goes on in {new}.",
                old=self.path.name,
                new=path.name,
            )
        data = text.replace("\n", "\r\n" if b"\r\n" in (self._shown or b"") else "\n").encode()
        write_file(path, data, durable=True)
        self.path, self._shown, self._seen = path, data, data
        return news

    def changed_outside(self) -> Draft | None:
        content = self._content()
        if content == self._seen or not content:  # An editor may empty a file before it writes it.
            return None
        self._seen = content
        draft = decode_draft(content, self.path.name)
        self._shown = content
        return draft

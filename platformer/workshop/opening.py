"""The ways that a level comes into the editor. Each raises InputError for one that cannot be shown."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.draft.draft import Draft, parse_draft, read_draft
from platformer.draft.sharing import check_size
from platformer.game.shelf import Shelved
from platformer.paths import shipped
from platformer.workshop.bench import Bench
from platformer.workshop.editor import EditorScreen
from platformer.workshop.keeping import Proof, ShelfKeeper, shelf_of
from platformer.workshop.settings import title_of, with_title


def starter() -> Draft:
    """A small, finished level to change."""
    return read_draft(shipped("assets", "starter.txt"))


def _own_levels(shell: Shell) -> list[Shelved]:
    with suppress(OSError):  # The editor says so, if it cannot save.
        return [level for level in shelf_of(shell).levels() if not level.code]
    return []


def _editor_of_unshelved(shell: Shell, draft: Draft, close: Callable[[], object]) -> EditorScreen:
    """It takes a title that no level on the shelf has. It joins the shelf at its first change."""
    levels, title = _own_levels(shell), title_of(draft) or tr("My level")
    titles = (f"{title} {number}" if number > 1 else title for number in count(1))
    free = next(title for title in titles if not any(f"title: {title}\n" in level.draft for level in levels))
    bench = Bench(shell, draft if free == title_of(draft) else with_title(draft, free), ShelfKeeper(shelf_of(shell)))
    return EditorScreen(shell, bench, close, is_first_level=not levels)


def editor_of_new(shell: Shell, close: Callable[[], object]) -> EditorScreen:
    return _editor_of_unshelved(shell, starter(), close)


def editor_of_copy(shell: Shell, text: str, close: Callable[[], object]) -> EditorScreen:
    """The text may be a stranger's."""
    draft = parse_draft(text, tr("The level"))
    check_size(draft, shell.game.vocabulary)
    return _editor_of_unshelved(shell, draft, close)


def editor_of_shelved(shell: Shell, level: Shelved, close: Callable[[], object]) -> EditorScreen:
    draft, proof = parse_draft(level.draft, tr("The level")), Proof(level.run, level.run_hash)
    return EditorScreen(shell, Bench(shell, draft, ShelfKeeper(shelf_of(shell), level), proof), close)

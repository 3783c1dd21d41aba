"""What a game names in its `screens` to have a workshop."""

from contextlib import suppress

from platformer.app.shell import Screen, Shell
from platformer.app.words import tr
from platformer.errors import InputError
from platformer.workshop.bench import plain_words
from platformer.workshop.keeping import shelf_of
from platformer.workshop.opening import editor_of_copy, editor_of_new
from platformer.workshop.shelf_screen import ShelfScreen


def workshop(shell: Shell, draft: str = "") -> Screen:
    """A copy of the draft, if there is one. Otherwise the shelf, or a first level while that is empty."""
    shelf = ShelfScreen(shell)
    if not shell.host.storage.lasts:
        shell.notices.add(tr("This browser forgets your levels when it quits. Export those that you want to keep."))
    try:
        if draft:
            return editor_of_copy(shell, draft, shelf.come_back)
        with suppress(OSError):
            if not shelf_of(shell).levels():
                return editor_of_new(shell, shelf.come_back)
    except InputError as error:
        shell.notices.add(tr(plain_words(error)))
    return shelf

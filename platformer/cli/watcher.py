"""Notices that a map, a picture or code has been saved, for reloading it during play."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformer.errors import InputError
from platformer.files import in_words
from platformer.game.catalogue import Catalogue
from platformer.tools.game_code import read_code
from platformer.tools.game_files import used_files
from platformer.tools.library import stamps_of
from platformer.tools.project import Project, open_project, project_file_of


class Watcher:
    """Lists the levels again when a file of theirs is saved, and imports the game again when one of its own is."""

    INTERVAL = 0.15
    """Seconds between looks. A change must last from one look to the next, so that a half-written file is not read."""

    def __init__(self, project: Project, list_levels: Callable[[Project], Catalogue] = Project.catalogue) -> None:
        self._project, self._list_levels = project, list_levels
        self._next_look = 0.0
        self._is_stale = False
        """Whether the project must be opened again. It stays so until that has worked."""
        self.catalogue = list_levels(project)
        self._own_files: set[Path] = set()
        self._read_at = self._seen = stamps_of([])
        self._watch()

    def poll(self) -> Catalogue | InputError | None:
        """The new game, the error of a broken save, or None if nothing has changed. Cheap enough for every frame."""
        if time.monotonic() < self._next_look:
            return None
        self._next_look = time.monotonic() + self.INTERVAL
        before, self._seen = self._seen, stamps_of(self._read_at)
        if self._seen != before or self._seen == self._read_at:
            return None
        self._is_stale |= any(self._seen[path] != self._read_at[path] for path in self._own_files)
        try:
            if self._is_stale:
                library, self._project = self._project.library, open_project(self._project.words)
                self._project.library, self._is_stale = library, False
            self.catalogue = self._list_levels(self._project)
        except (InputError, OSError) as error:
            return InputError(in_words(error))
        finally:
            self._watch()
        return self.catalogue

    def _watch(self) -> None:
        project = self._project
        if file := project_file_of(project):
            folders = {file.parent, *(path for path in file.parent.glob("[!.]*") if path.is_dir())}
            # While it is broken, any new file may be the one that was missing.
            self._own_files = (self._own_files | folders if self._is_stale else self._own_files - folders) | {file}
        if project.code:
            with suppress(OSError):
                code = read_code(project.code.script)
                self._own_files.update(code.modules)
                self._own_files.update(project.game.folder / name for name in used_files(project, code, self.catalogue))
        # Stamps from before the reading are kept, so that a save during it is noticed too.
        stamps = stamps_of(self._own_files | project.library.files)
        self._read_at = self._seen = {path: self._seen.get(path, stamp) for path, stamp in stamps.items()}

"""For an author at work: takes in each new version of the game, and shows mistakes instead of ending on them."""

from collections.abc import Callable

from platformer.app.shell import Shell
from platformer.errors import InputError
from platformer.game.catalogue import Catalogue
from platformer.game.mistakes import explain

Reload = Callable[[], Catalogue | InputError | None]


class Live:
    def __init__(self, shell: Shell, reload: Reload | None) -> None:
        """With no `reload` it does nothing, and lets every error out."""
        self._shell, self._reload = shell, reload
        self.error = ""
        self._stopped: object = None
        """The screen whose code has failed. It gets no ticks until it is restarted, or a new version is saved."""

    @property
    def is_stopped(self) -> bool:
        return self._stopped is not None and self._stopped == self._now_showing()

    def _now_showing(self) -> object:
        return self._shell.screen, self._shell.last_play and self._shell.last_play.attempt

    def take_edit(self) -> None:
        edit = self._reload() if self._reload else None
        if edit is None:
            return
        shell, good = self._shell, self._shell.catalogue
        shell.is_stale = True
        try:
            if isinstance(edit, InputError):
                raise edit
            shell.follow(edit)
            shell.screen.reload()
        except Exception as error:
            shell.follow(good)
            self.error = f"{explain(error, good.game.folder)}\nThis is the last version that loaded."
        else:
            self.error, self._stopped = "", None
        if shell.screen.music is not None:
            shell.audio.play_music(shell.screen.music)

    def __enter__(self) -> None:
        """Within `with`, an error in the author's code stops its screen, and is shown."""

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        if not self._reload or not isinstance(error, Exception):
            return False
        self.error = f"{explain(error, self._shell.game.folder)}\nSave a new version to go on."
        self._stopped, self._shell.is_stale = self._now_showing(), True
        return True

"""A level on its way out: as a code for a friend, or as a text file."""

import re
from collections.abc import Callable
from dataclasses import replace

from platformer.app.items import Button
from platformer.app.screens.panel import PanelScreen
from platformer.app.shell import Shell
from platformer.app.words import tr
from platformer.draft.sharing import SHARED, code_of
from platformer.errors import InputError
from platformer.game.replay import Replay
from platformer.workshop.bench import Bench, plain_words
from platformer.workshop.keeping import Proof


def export(shell: Shell, title: str, text: str) -> None:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:60] or "level"
    shell.open("give_text", tr("Export"), text, f"{stem}.txt")


def share(shell: Shell, bench: Bench, test: Callable[[], object]) -> None:
    """Show the code, or say what must be done first. The draft must be one that can be played."""
    game, level = shell.game, bench.level()
    try:
        code = code_of(bench.draft, game)
        if bench.is_proven():
            run = replace(Replay.of(game.start(level), (), SHARED), script=bench.proof.script)
            proof, bench.proof = bench.proof, Proof()  # A run that is refused must not keep a new one out.
            code = code.with_run(run, game, level)
            bench.proof = proof
            shell.open("share", code)
        else:
            shell.show(_FinishItFirst(shell, test))
    except InputError as error:
        shell.notices.add(tr(plain_words(error)))


class _FinishItFirst(PanelScreen):
    name = "finish_first"

    def __init__(self, shell: Shell, test: Callable[[], object]) -> None:
        super().__init__(shell)
        self._test = test

    def lay_out(self) -> None:
        text = tr("Finish it from the start, with no assists. Your run goes with it, as the time to beat.")
        self.frame_menu(tr("One thing first"), 240, [Button(tr("Play it"), self._play), self.back_button()], text)

    def _play(self) -> None:
        self.back()
        self._test()

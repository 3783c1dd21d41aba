"""`wickhill edit FILE.txt`"""

import argparse
import json
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from platformer.app.desktop.launch import open_window
from platformer.app.shell import Shell
from platformer.draft import Dresser, read_draft
from platformer.draft.forms import TILE
from platformer.errors import InputError
from platformer.files import check_output
from platformer.game.lint import Problem
from platformer.game.medals import clock_text
from platformer.tools.drafts import is_draft
from platformer.tools.project import open_project
from platformer.workshop.bench import Bench
from platformer.workshop.editor import EditorScreen
from platformer.workshop.keeping import FileKeeper
from platformer.workshop.opening import starter

SECONDS = 30
"""For each search."""
VERDICTS = {
    "exhausted": "No route exists",
    "sealed": "Walls or hazards seal the way",
    "unlikely": "There is probably no route",
    "timeout": f"No route was found in {SECONDS} seconds",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.txt", help="a draft; a new name begins from a small level")


class BackgroundCheck:
    """Runs `wickhill check` on the file, in a process of its own."""

    def __init__(self, keeper: FileKeeper) -> None:
        self._keeper = keeper
        self._process: subprocess.Popen[bytes] | None = None
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 - A pipe that nobody reads could fill and stop it.

    def begin(self) -> None:
        self.stop()
        self._output.seek(0)
        self._output.truncate()
        words = ["check", str(self._keeper.path.absolute()), "--json", "--no-moths", f"--seconds={SECONDS}"]
        command = [sys.executable, "-m", "platformer.cli.main", *words]
        self._process = subprocess.Popen(command, stdout=self._output, stderr=subprocess.DEVNULL)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def close(self) -> None:
        self.stop()
        self._output.close()

    def answer(self) -> Problem | None:
        if not self._process or self._process.poll() is None:
            return None
        self._output.seek(0)
        facts = json.loads(self._output.readline() or "{}")
        if facts.get("beatable"):
            return Problem(f"A route takes {clock_text(facts['ticks'])}")
        if not facts.get("nearest"):
            return Problem("")
        x, y = facts["nearest"]
        words = VERDICTS[facts["search"]]
        return Problem(f"{words}. The search got as far as here", (x - TILE / 2, y - 1.5 * TILE, x + TILE / 2, y))


def run(arguments: argparse.Namespace) -> int:
    path: Path = arguments.file
    if not is_draft(path):
        raise InputError(f"{path} is not a draft; name a .txt file. A Tiled map is edited in Tiled")
    check_output(path)
    project, keeper = open_project([]), FileKeeper(path)
    is_new = not path.exists() or not path.stat().st_size
    draft = starter() if is_new else read_draft(path)
    Dresser(draft, project.game.vocabulary)  # A mistake is reported with its line, before a window opens.

    with closing(BackgroundCheck(keeper)) as search:

        def first(shell: Shell) -> None:
            bench = Bench(shell, draft, keeper)
            if is_new:
                bench.save()
            shell.show(EditorScreen(shell, bench, shell.close, is_new, search))

        open_window(project.catalogue(project.levels), first=first)
    return 0

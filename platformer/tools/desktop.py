"""Has PyInstaller make a game into a folder that runs without Python."""

import importlib.util
import os
import re
import subprocess
import sys

from platformer.errors import InputError
from platformer.game.catalogue import Catalogue
from platformer.paths import shipped
from platformer.tools.covers import icon
from platformer.tools.project import Project
from platformer.tools.scratch import scratch_folder
from platformer.tools.web.files import Files, read_folder, write_folder
from platformer.tools.web.report import step
from platformer.tools.web.stage import OWN, stage_game

_UNUSED = ("numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "unittest", "pydoc", "readline", "js")
"""pygame and Python name these, and do without them."""


def make_program(project: Project, catalogue: Catalogue) -> tuple[Files, set[str]]:
    """The files, and the names of those that are executable."""
    if not importlib.util.find_spec("PyInstaller"):
        raise InputError("a desktop program is made with PyInstaller; install it: python -m pip install pyinstaller")
    staged = stage_game(catalogue, project, desktop=True)
    name = re.sub(r"\W+", "-", catalogue.title).strip("-_")[:60] or "game"
    with scratch_folder() as scratch, step("Making the program"):
        write_folder(scratch / "game", staged | {"icon.png": icon(catalogue.game)})
        done = subprocess.run(
            [sys.executable, "-m", "PyInstaller", f"--name={name}", *_options(project, staged), "main.py"],
            cwd=scratch / "game",
            env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(scratch / "cache")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            last_words = done.stderr.strip().rpartition("\n")[2]
            raise InputError(f"PyInstaller could not make the program: {last_words:.300}")
        made = scratch / "game" / "dist" / name
        files = read_folder(made)
        if sys.platform == "linux":  # Its links only repeat libraries, which find each other without them.
            files = {path: content for path, content in files.items() if not (made / path).is_symlink()}
        return files | _licences(), {path for path in files if (made / path).stat().st_mode & 0o100}


def _options(project: Project, staged: Files) -> list[str]:
    # The engine imports its screens by name, and the author's code is run from its files.
    engine = (re.sub(r"(/__init__)?\.py$", "", path) for path in staged if re.fullmatch(r"platformer/.*\.py", path))
    theirs = {mention.text for mention in project.code.imports} if project.code else set()
    needed = {path.replace("/", ".") for path in engine} | theirs
    folders = {path.partition("/")[0] for path in staged} & {"assets", OWN}
    return [
        "--log-level=ERROR",
        "--noupx",
        *(["--windowed", "--icon=icon.png"] if sys.platform == "win32" else []),
        *(f"--add-data={folder}:{folder}" for folder in sorted(folders)),
        *(f"--hidden-import={module}" for module in sorted(needed)),
        *(f"--exclude-module={module}" for module in _UNUSED if not any(n.split(".")[0] == module for n in theirs)),
    ]


def _licences() -> Files:
    texts = {"wickhill.txt": shipped("LICENSE").read_bytes()} | read_folder(shipped("web", "licences"))
    texts["README.txt"] = shipped("web", "notice-desktop.txt").read_bytes()
    for web_only in ("emscripten.txt", "llvm.txt", "musl.txt", "MPL-2.0.txt"):
        del texts[web_only]
    return {f"licences/{name}": text for name, text in texts.items()}

"""`wickhill package`, with a stand-in for PyInstaller, which takes half a minute."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from platformer.cli import publish
from platformer.tools.project import open_project
from platformer.tools.web.files import write_folder
from platformer.tools.web.itch import desktop_channel
from platformer.tools.web.stage import stage_game
from tests.cli.helpers import edit
from tests.web.helpers import wickhill

STAND_IN = b"""
import pathlib, sys
name = next(word[7:] for word in sys.argv if word.startswith("--name="))
program = pathlib.Path("dist", name, name)
program.parent.mkdir(parents=True)
program.write_text("\\n".join(sys.argv))
program.chmod(0o755)
"""

A_MOMENT_OF_PLAY = """
import sys
sys.frozen = True
import pygame
from platformer.__main__ import start
import platformer
assert platformer.__file__.startswith(sys.argv[1])
frames = iter(range(30))
key = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0, unicode="")
pygame.event.get = lambda *_: [pygame.Event(pygame.QUIT)] if (n := next(frames, None)) is None else [key] * (n == 2)
start()
"""


@pytest.fixture
def pyinstaller(tmp_path, monkeypatch):
    write_folder(tmp_path / "bin", {"PyInstaller.py": STAND_IN})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "bin"))
    monkeypatch.syspath_prepend(tmp_path / "bin")


@pytest.mark.skipif(sys.platform == "win32", reason="needs permissions")
def test_the_program_is_the_one_executable_and_has_what_the_game_imports(script, pyinstaller):
    edit(script, "run.remove(self)", "import numpy")
    assert wickhill("package", script, "--out", "app") == wickhill("package", script, "--out", "app") == 0
    (program,) = (path for path in Path("app").iterdir() if path.is_file() and os.access(path, os.X_OK))
    options = program.read_text().splitlines()
    assert "--hidden-import=numpy" in options and "--exclude-module=numpy" not in options
    assert zipfile.ZipFile("app.zip").getinfo("Acorn").external_attr >> 16 & 0o111


def test_publish_pushes_the_program_to_this_systems_channel(script, pyinstaller, monkeypatch):
    pushed = []
    monkeypatch.setattr(publish, "push", lambda archive, target, *_: pushed.append((archive.name, target)))
    assert wickhill("publish", script, "ada/acorn", "--desktop") == 0
    assert pushed == [("desktop.zip", f"ada/acorn:{desktop_channel()}")]
    assert [desktop_channel(system) for system in ("win32", "darwin", "linux")] == ["windows", "mac", "linux"]


def test_what_is_packed_plays_by_itself(script, tmp_path):
    project, packed = open_project([script]), tmp_path.resolve() / "packed"
    write_folder(packed, stage_game(project.catalogue(), project, desktop=True))
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "WICKHILL_HOME": str(tmp_path / "home")}
    command, environment = [sys.executable, "-c", A_MOMENT_OF_PLAY, packed], os.environ | quiet
    done = subprocess.run(command, cwd=packed, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")

"""Run it with `pytest`. It searches for a route through each level, under the game's own rules."""

import subprocess
import sys
from pathlib import Path


def test_every_level_can_be_beaten() -> None:
    command = [sys.executable, "-m", "platformer.cli.main", "check", str(Path(__file__).with_name("game.py"))]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

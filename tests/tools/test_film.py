import io
import os
import subprocess
import sys

import numpy as np
import pygame
from PIL import Image, ImageSequence

from platformer.controller.buttons import RIGHT
from platformer.game.replay import Replay
from platformer.lamplighter import WICKHILL
from platformer.paths import shipped
from platformer.tools.film import Film, write_gif
from platformer.tools.gif import gif_of
from tests.app.view.helpers import lantern, level_of, thing


def test_a_gif_shows_the_replay_at_its_true_speed_and_lingers_at_the_gate(tmp_path, monkeypatch):
    monkeypatch.setattr("platformer.tools.gif._FRAMES_AT_ONCE", 8)
    level = level_of(things=[lantern(20), thing("exit", 60)])
    replay = Replay.of(WICKHILL.start(level), [RIGHT] * 600, "test")
    write_gif(WICKHILL, level, replay, tmp_path / "run.gif")

    pictures, milliseconds, shown = list(Film(WICKHILL, level, replay).pictures(2)), 0, 0
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.info["loop"] == 0
        for frame in ImageSequence.Iterator(gif):
            wanted = pygame.surfarray.array3d(pictures[shown]).swapaxes(0, 1)
            assert np.abs(np.asarray(frame.convert("RGB"), int) - wanted).mean() < 0.2
            milliseconds += frame.info["duration"]
            shown = round(milliseconds * 30 / 1000)
    assert shown == len(pictures)
    assert 700 < milliseconds - replay.play(WICKHILL, level).tick * 1000 / 60 < 800


def test_a_replay_of_no_ticks_gives_one_frame(tmp_path):
    level = level_of()
    write_gif(WICKHILL, level, Replay.of(WICKHILL.start(level), [], "test"), tmp_path / "still.gif")
    with Image.open(tmp_path / "still.gif") as gif:
        assert (gif.n_frames, gif.size) == (1, (480, 270))


def test_a_sign_that_names_a_key_needs_no_screen():
    script = """
import io
import os
from platformer.game.replay import Replay
from platformer.lamplighter import WICKHILL
from platformer.tools.film import Film
from tests.app.view.helpers import level_of, thing

level = level_of(things=[thing("sign", 0, text="{dash} to dash")])
replay = Replay.of(WICKHILL.start(level), [0] * 4, "test")
print(len(list(Film(WICKHILL, level, replay).pictures(2))), os.environ["SDL_VIDEODRIVER"])
"""
    environment = os.environ | {"SDL_VIDEODRIVER": "missing"}
    result = subprocess.run(
        [sys.executable, "-c", script], env=environment, cwd=shipped(), capture_output=True, text=True
    )
    assert result.stdout.split() == ["3", "missing"], result.stderr


def test_frames_that_do_not_change_keep_their_time():
    picture = pygame.Surface((8, 8))
    picture.fill((200, 10, 30))
    with Image.open(io.BytesIO(gif_of([picture] * 3, 3))) as gif:
        assert (gif.convert("RGB").getpixel((4, 4)), gif.info["duration"]) == ((200, 10, 30), 150)

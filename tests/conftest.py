import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True)
def private_saves(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("WICKHILL_HOME", str(tmp_path_factory.mktemp("home")))

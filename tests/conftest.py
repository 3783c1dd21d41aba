import gc
import os
import tempfile

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
# Containers often set this. Each of the many processes that the tests start would then compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    gc.freeze()  # Each full collection would walk every test and module again.


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """`mktemp` lists all that it has made before, which is too slow for every test."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def private_saves(homes, monkeypatch):
    monkeypatch.setenv("WICKHILL_HOME", tempfile.mkdtemp(dir=homes))


@pytest.fixture(autouse=True)
def shipped_sounds_decoded_once(monkeypatch):
    from tests.sounds_decoded_once import SoundDecodedOnce  # Here, as pygame must find the settings above.

    monkeypatch.setattr("pygame.mixer.Sound", SoundDecodedOnce)

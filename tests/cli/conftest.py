import pytest

from tests.cli.helpers import write_game


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def script(tmp_path):
    return write_game(tmp_path / "my game")

import os

import pytest

from platformer.tools.finder import workers


class Fatal:
    """A job that ends the worker which unpickles it."""

    def __reduce__(self):
        return os._exit, (9,)


def test_a_killed_worker_is_an_error_rather_than_a_hang(monkeypatch):
    monkeypatch.setattr(workers, "worker_count", lambda jobs: 2)
    with pytest.raises(OSError, match="killed"):
        list(workers.run_all(Fatal(), ["one", "two"]))

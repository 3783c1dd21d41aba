import pytest

from platformer.finder import workers
from tests.finder.helpers import fatal_job


def test_a_killed_worker_is_an_error_rather_than_a_hang(monkeypatch):
    monkeypatch.setattr(workers, "worker_count", lambda jobs: 2)
    with pytest.raises(OSError, match="killed"):
        list(workers.run_all(fatal_job, ["one", "two"]))

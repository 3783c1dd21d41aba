import subprocess
import sys

import pytest

from platformer.finder import workers
from tests.finder.helpers import fatal_job


def test_a_killed_worker_is_an_error_rather_than_a_hang(monkeypatch):
    monkeypatch.setattr(workers, "worker_count", lambda jobs: 2)
    with pytest.raises(OSError, match="killed"):
        list(workers.run_all(fatal_job, ["one", "two"]))


def test_workers_end_when_their_parent_is_killed():
    script = (
        "from platformer.finder import workers; from tests.finder.helpers import endless_job\n"
        "workers.worker_count = lambda jobs: 2\n"
        "list(workers.run_all(endless_job, ['one', 'two']))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert parent.stdout.readline()
        parent.kill()
        parent.communicate(timeout=20)  # The pipe stays open for as long as any worker lives.

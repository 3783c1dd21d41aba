import multiprocessing
import subprocess
import sys

import pytest

from platformer.finder import workers
from platformer.finder.allowance import Memory
from tests.finder.helpers import cramped_job, fatal_job


def test_a_killed_worker_is_an_error_rather_than_a_hang():
    with pytest.raises(OSError, match="killed"):
        list(workers.run_all(fatal_job, ["one", "two"], 2))


def test_workers_end_when_their_parent_is_killed():
    script = (
        "from platformer.finder import workers; from tests.finder.helpers import endless_job\n"
        "list(workers.run_all(endless_job, ['one', 'two'], 2))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert parent.stdout.readline()
        parent.kill()
        parent.communicate(timeout=20)  # The pipe stays open for as long as any worker lives.


def test_a_job_with_no_room_is_done_when_the_workers_have_ended():
    def alone(level, report):
        return f"{level} beside {len(multiprocessing.active_children())}"

    results = workers.run_all(cramped_job, ["first", "large", "last"], 2, alone)
    assert list(results) == ["first", "large beside 0", "last"]


@pytest.mark.parametrize(("megabytes", "count"), [(200, 1), (500, 2), (2000, 9)])
def test_the_memory_sets_how_many_levels_are_checked_at_once(monkeypatch, megabytes, count):
    monkeypatch.setattr("os.sched_getaffinity", lambda process: range(64), raising=False)
    assert workers.worker_count(42, megabytes) == count
    assert Memory(megabytes, count).room >= 100

"""Temporary folders that do not stay for good when their process is killed."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformer.files import is_abandoned

_NAME = re.compile(r"wickhill-scratch-(\d{1,9})-\w+")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder, removed afterwards. Those that killed commands left are removed first."""
    for path in Path(tempfile.gettempdir()).glob("wickhill-scratch-*"):
        with suppress(OSError):
            if (match := _NAME.fullmatch(path.name)) and is_abandoned(path, int(match[1])):
                shutil.rmtree(path)
    with tempfile.TemporaryDirectory(prefix=f"wickhill-scratch-{os.getpid()}-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)

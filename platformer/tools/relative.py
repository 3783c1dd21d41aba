"""How one file names another: a replay its level, or a map its tileset."""

import os
from pathlib import Path


def path_from(folder: Path, target: Path) -> str:
    """With forward slashes, so that it reads the same on every platform."""
    try:
        return Path(os.path.relpath(target.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return target.resolve().as_posix()

"""Where the shipped files are, and how one file names another."""

import os
from pathlib import Path

_INSIDE_WHEEL = Path(__file__).resolve().parent / "_data"
_SHIPPED = _INSIDE_WHEEL if _INSIDE_WHEEL.is_dir() else _INSIDE_WHEEL.parents[1]


def shipped(*parts: str) -> Path:
    """The path of a shipped file, such as `shipped("assets", "campaign.json")`: in a checkout, a wheel or a page."""
    return _SHIPPED.joinpath(*parts)


def path_from(folder: Path, target: Path) -> str:
    """With forward slashes, so that it reads the same on every platform."""
    try:
        return Path(os.path.relpath(target.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return target.resolve().as_posix()

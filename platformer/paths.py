"""Where the shipped files are, and how one file names another."""

import os
from pathlib import Path


def shipped(*parts: str) -> Path:
    """The path of a shipped file, such as `shipped("assets", "campaign.json")`: in a checkout, a wheel or a page."""
    package = Path(__file__).resolve().parent
    inside_wheel = package / "_data"
    return (inside_wheel if inside_wheel.is_dir() else package.parent).joinpath(*parts)


def path_from(folder: Path, target: Path) -> str:
    """With forward slashes, so that it reads the same on every platform."""
    try:
        return Path(os.path.relpath(target.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return target.resolve().as_posix()

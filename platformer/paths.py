"""Where the shipped files are: in a checkout, in an installed wheel, or in the browser's archive."""

from pathlib import Path


def shipped(*parts: str) -> Path:
    """The path of a shipped file, such as `shipped("assets", "campaign.json")`."""
    package = Path(__file__).resolve().parent
    inside_wheel = package / "_data"
    return (inside_wheel if inside_wheel.is_dir() else package.parent).joinpath(*parts)

"""Imports what a table names, when it is first needed. The browser pays for every module that it imports."""

from pkgutil import resolve_name
from typing import Any


def resolve(entry: object) -> Any:
    """What `"module:Name"` names. Anything but a string stands for itself."""
    return resolve_name(entry) if isinstance(entry, str) else entry

"""The addresses and folders that the web build uses. An environment variable overrides each."""

import os
import re
from argparse import ArgumentTypeError
from pathlib import Path

import platformdirs

from platformer.errors import InputError

PYODIDE_VERSION = "0.29.5"


def _address(variable: str, default: str) -> str:
    address = os.environ.get(variable) or default
    # The CDN's address is written into the page, so it may hold nothing that HTML would read.
    if not re.fullmatch(r"https?://[\w.-]+(:\d{1,5})?(/[\w./~%@+-]*)?", address, re.ASCII):
        raise InputError(f"{variable} must be an http or https address such as {default}, not {address!r:.80}")
    return address.rstrip("/") + "/"


def site_address(address: str) -> str:
    """`--site`. A link is this address, `#` and a code."""
    if address and not re.fullmatch(r"https?://[\w.-]+(:\d{1,5})?([/?][!$-~]*)?", address, re.ASCII):
        raise ArgumentTypeError(f"write an address with no `#`, such as https://example.org/game, not {address!r:.80}")
    return address


def pygbag_cdn() -> str:
    return _address("WICKHILL_PYGBAG_CDN", "https://pygame-web.github.io/cdn/0.9.3/")


def pyodide_url() -> str:
    return _address("WICKHILL_PYODIDE_URL", f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/")


def runtime_folder() -> Path | None:
    """The runtime to use when no `--runtime-dir` is given."""
    folder = os.environ.get("WICKHILL_RUNTIME_DIR")
    return Path(folder) if folder else None


def cache_folder() -> Path:
    if folder := os.environ.get("WICKHILL_CACHE"):
        return Path(folder).resolve()
    return platformdirs.user_cache_path("wickhill", appauthor=False)

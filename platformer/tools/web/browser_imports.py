"""What code may import in the browser: what both runtimes have."""

import re
from functools import cache

from platformer.paths import shipped

UNUSED_IN_STDLIB = re.compile(
    r"(_pyio|_pyrepl|bdb|doctest|ftplib|http|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|poplib|pydoc"
    r"|smtplib|unittest|wsgiref|xml|xmlrpc)\b|encodings/(cp(?!437)|iso|koi8|mac_)"
)
"""Debuggers, servers and old code pages: leaving them out of the bundled runtime pays for the bytecode."""
_APART_IN_PYODIDE = ("lzma", "sqlite3", "ssl", "curses", "webbrowser")
_MISSING_FROM_PYGAME = ("_sdl2", "surfarray", "sndarray", "freetype", "camera", "midi")


@cache
def pygbag_stdlib() -> frozenset[str]:
    return frozenset(shipped("web", "stdlib.txt").read_text(encoding="utf-8").split())


def browser_has(module: str) -> bool:
    package, _, inner = module.partition(".")
    if package == "pygame":
        return not inner.startswith(_MISSING_FROM_PYGAME)
    left_out = package in _APART_IN_PYODIDE or UNUSED_IN_STDLIB.match(module.replace(".", "/"))
    return module == "js" or (module in pygbag_stdlib() and not left_out)

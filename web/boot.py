"""Runs main.py on Pyodide. The value of the last line is what the page calls once a display frame."""

import asyncio
import importlib
import os
import sys
from pathlib import Path

from js import wickhill

main = Path("/game/assets/main.py")
os.chdir(main.parent)
sys.path.insert(0, str(main.parent))
importlib.import_module("platformer.game.deliveries").ask_with(wickhill.awaited)
started = []
asyncio.run = started.append  # the page steps the coroutine, so `asyncio.sleep(0)` is one frame, as on pygbag
exec(compile(main.read_bytes(), str(main), "exec"), {"__name__": "__main__", "__file__": str(main)})


def step():
    try:
        started[0].send(None)
    except StopIteration:
        return False
    return True


step  # noqa: B018

"""Runs main.py on Pyodide. The page calls `step` once a display frame."""

import asyncio
import gc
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
asyncio.run = started.append
exec(compile(main.read_bytes(), str(main), "exec"), {"__name__": "__main__", "__file__": str(main)})


def step():
    try:
        started[0].send(None)
    except StopIteration:
        return False
    if not gc.isenabled():  # See sitecustomize.py.
        gc.freeze()
        gc.enable()
    return True

"""Runs on the bundled runtime before Pyodide's own Python. It leaves out work that no game's start needs."""

import gc
import sys
from pathlib import Path
from types import ModuleType, coroutine

gc.disable()  # Until the first frame: imports make much that lasts, and almost no garbage.


def put_off(name, **known):
    """Stand in for a module with these few names. Asking for any other imports the real one."""

    def from_real(attribute):
        if attribute.startswith("__") and attribute != "__path__":
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name, fromlist=["_"]), attribute)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in).update(known, __getattr__=from_real)


@coroutine
def sleep(delay, result=None):
    """The page steps the game's coroutine itself, so this is one display frame, as on pygbag."""
    yield
    return result


# The page runs no event loop, and unpacks its own files.
put_off("asyncio", sleep=sleep)
put_off("pyodide.webloop", _initialize_event_loop=lambda: None)
put_off(
    "pyodide._package_loader",
    SITE_PACKAGES=Path("/lib/python3.13/site-packages"),
    DSO_DIR=Path("/usr/lib"),
    init_loaded_packages=lambda: None,
)

"""Runs on the bundled runtime before Pyodide's own Python. It leaves out work that no game's start needs."""

# Even pathlib is imported through the finder below, so that cannot use it, and other imports follow it.
# ruff: noqa: E402, PTH110, PTH112, PTH123, PTH208

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

gc.disable()  # Until the first frame: imports make much that lasts, and almost no garbage.

BUNDLES, STDLIB, OWN = "/lib/bytecode", "/lib/stdlib.zip", "/game/assets/own"
PYC_HEADER = 16


class Bundles:
    """Imports from the files that `platformer.tools.web.bytecode` writes, which is far quicker than from hundreds."""

    def __init__(self):
        self._read, self._modules = set(), {}

    def take_up_arrivals(self):
        for bundle in set(os.listdir(BUNDLES) if os.path.isdir(BUNDLES) else ()) - self._read:
            self._read.add(bundle)
            with open(f"{BUNDLES}/{bundle}", "rb") as file:
                self._modules |= marshal.loads(file.read())
        for missing in [path for path, finder in sys.path_importer_cache.items() if finder is None]:
            del sys.path_importer_cache[missing]  # The rest of the standard library may have come since.

    def find_spec(self, name, path, _target=None):
        if name not in self._modules:
            self.take_up_arrivals()
        if name not in self._modules or (path is None and OWN in sys.path and os.path.exists(f"{OWN}/{name}.py")):
            return None
        code = marshal.loads(self._modules[name][PYC_HEADER:])
        folder, _, file = code.co_filename.rpartition("/")
        spec = ModuleSpec(name, self, origin=code.co_filename, loader_state=code)
        spec.submodule_search_locations = [folder] if file == "__init__.py" else None
        return spec

    def create_module(self, _spec):
        return None

    def exec_module(self, module):
        module.__file__ = module.__spec__.origin
        exec(module.__spec__.loader_state, vars(module))


sys.meta_path.insert(0, Bundles())
# The standard library tries for these, some many times, and each try would search every folder.
sys.modules |= dict.fromkeys(("nt", "_winapi", "_wmi", "pwd", "grp", "_hashlib"))
sys.modules["encodings"].__path__.append(f"{STDLIB}/encodings")

import collections
import dataclasses
from pathlib import Path
from types import ModuleType, coroutine

generated = {}
"""The code that dataclasses and named tuples write for themselves, by its source. The build has compiled it."""
if os.path.exists("/lib/generated"):
    generated = marshal.loads(Path("/lib/generated").read_bytes())


def compiled_once(run):
    def run_compiled(source, *namespaces):
        if source not in generated:
            generated[source] = compile(source, "<string>", run.__name__)
        return run(generated[source], *namespaces)

    return run_compiled


dataclasses.exec, collections.eval = compiled_once(exec), compiled_once(eval)


def put_off(name, **known):
    """Stand in for a module with these few names. Asking for any other imports the real one."""

    def from_real(attribute):
        if attribute.startswith("__"):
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


put_off("_pyodide.docstring", get_cmeth_docstring=lambda _: "", dedent_docstring=str)  # They are for `help`.
put_off("ipaddress")  # Only urllib.parse imports it, for addresses that a game never reads.
# The page runs no event loop, and unpacks its own files.
put_off("asyncio", sleep=sleep, __path__=[f"{STDLIB}/asyncio"])
put_off("pyodide.webloop", _initialize_event_loop=lambda: None)
put_off(
    "pyodide._package_loader",
    SITE_PACKAGES=Path("/lib/python3.13/site-packages"),
    DSO_DIR=Path("/usr/lib"),
    init_loaded_packages=lambda: None,
)

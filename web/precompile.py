"""Runs on Pyodide under Node. Writes to /out the bytecode of the game, and of all that a start imports."""

import importlib
import importlib.util
import inspect
import marshal
import sys
from pathlib import Path

GAME, OUT = Path("/game/assets"), Path("/out")
STDLIB, PACKAGES = Path("/lib/python313.zip"), Path("/lib/python3.13/site-packages")
SITECUSTOMIZE = Path("/lib/python3.13/sitecustomize.py")
CODECS = ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
IMPORTED_WHEN_USED = ("heapq", "linecache", "traceback", "warnings", *(f"encodings.{name}" for name in CODECS))
"""By the standard library itself."""
UNCHECKED_HASH = (1).to_bytes(4, "little")  # the .pyc is used without a look at its source's date


def write_bytecode(source, file, root, part):
    reads_its_docstrings = part == "game" or "pyodide" in file.relative_to(root).parts[0]
    code = compile(source, str(file), "exec", dont_inherit=True, optimize=0 if reads_its_docstrings else 2)
    target = OUT / part / file.relative_to(root).with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    target.write_bytes(header + marshal.dumps(code))


write_bytecode(SITECUSTOMIZE.read_bytes(), SITECUSTOMIZE, SITECUSTOMIZE.parent, "stdlib")
sys.path.insert(0, str(GAME))
for file in sorted((GAME / "platformer").rglob("*.py")):
    write_bytecode(file.read_bytes(), file, GAME, "game")
    importlib.import_module(".".join(file.relative_to(GAME).with_suffix("").parts).removesuffix(".__init__"))

for name in IMPORTED_WHEN_USED:
    importlib.import_module(name)

for _, module in sorted(sys.modules.items()):
    spec = inspect.getattr_static(module, "__spec__", None)  # a plain look-up would wake a lazy module
    file = Path(getattr(spec, "origin", None) or "")
    for part, root in ("stdlib", STDLIB), ("pygame", PACKAGES):
        if file.suffix == ".py" and file.is_relative_to(root):
            write_bytecode(spec.loader.get_data(str(file)), file, root, part)

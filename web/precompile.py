"""Runs on Pyodide under Node. Writes to /out the bytecode of the game, and of all that a start imports."""

import importlib
import importlib.util
import inspect
import marshal
import sys
from pathlib import Path

import sitecustomize

GAME, OUT = Path("/game/assets"), Path("/out")
PYODIDES_STDLIB, STDLIB = Path("/lib/python313.zip"), Path(sitecustomize.STDLIB)
PACKAGES, BESIDE_PACKAGES = Path("/lib/python3.13/site-packages"), Path("/lib/python3.13")
CODECS = ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
IMPORTED_WHEN_USED = ("heapq", "linecache", "traceback", "warnings", *(f"encodings.{name}" for name in CODECS))
"""By the standard library itself."""
UNCHECKED_HASH = (1).to_bytes(4, "little")  # the .pyc is used without a look at its source's date


def write_bytecode(source, name, root, part):
    reads_its_docstrings = part == "game" or "pyodide" in name.parts[0]
    code = compile(source, str(root / name), "exec", dont_inherit=True, optimize=0 if reads_its_docstrings else 2)
    target = OUT / part / name.with_suffix(".pyc")
    target.parent.mkdir(parents=True, exist_ok=True)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    target.write_bytes(header + marshal.dumps(code))


write_bytecode(Path(sitecustomize.__file__).read_bytes(), Path("sitecustomize.py"), BESIDE_PACKAGES, "stdlib")
sys.path.insert(0, str(GAME))
for name in sorted(file.relative_to(GAME) for file in (GAME / "platformer").rglob("*.py")):
    write_bytecode((GAME / name).read_bytes(), name, GAME, "game")
    importlib.import_module(".".join(name.with_suffix("").parts).removesuffix(".__init__"))

for name in IMPORTED_WHEN_USED:
    importlib.import_module(name)

for _, module in sorted(sys.modules.items()):
    spec = inspect.getattr_static(module, "__spec__", None)  # a plain look-up would wake a lazy module
    file = Path(getattr(spec, "origin", None) or "")
    for part, here, in_page in ("stdlib", PYODIDES_STDLIB, STDLIB), ("pygame", PACKAGES, PACKAGES):
        if file.suffix == ".py" and file.is_relative_to(here):
            write_bytecode(spec.loader.get_data(str(file)), file.relative_to(here), in_page, part)

(OUT / "generated/lib").mkdir(parents=True)
(OUT / "generated/lib/generated").write_bytes(marshal.dumps(sitecustomize.generated))

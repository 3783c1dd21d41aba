"""Runs on Pyodide under Node. Writes to /out the bytecode of the game, and of all that a start imports."""

import importlib
import importlib.util
import marshal
import sys
from pathlib import Path

GAME, OUT = Path("/game/assets"), Path("/out")
STDLIB, PACKAGES = Path("/lib/python313.zip"), Path("/lib/python3.13/site-packages")
UNCHECKED_HASH = (1).to_bytes(4, "little")  # the .pyc is used without a look at its source's date


def write_bytecode(source, filename, target):
    code = compile(source, str(filename), "exec", dont_inherit=True)
    target.parent.mkdir(parents=True, exist_ok=True)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    target.write_bytes(header + marshal.dumps(code))


def cached_name(file, root):
    return Path(importlib.util.cache_from_source(file)).relative_to(root)


sys.dont_write_bytecode = True
sys.path.insert(0, str(GAME))
for file in sorted((GAME / "platformer").rglob("*.py")):
    write_bytecode(file.read_bytes(), file, OUT / "game" / cached_name(file, GAME))
    importlib.import_module(".".join(file.relative_to(GAME).with_suffix("").parts).removesuffix(".__init__"))

for _, module in sorted(sys.modules.items()):
    # Read from the dictionary, because any attribute wakes a lazy module.
    spec = object.__getattribute__(module, "__dict__").get("__spec__") if isinstance(module, type(sys)) else None
    file = Path(getattr(spec, "origin", None) or "")
    if file.suffix == ".py" and file.is_relative_to(STDLIB):
        target = OUT / "stdlib" / file.relative_to(STDLIB).with_suffix(".pyc")
        write_bytecode(spec.loader.get_data(str(file)), file, target)
    elif file.suffix == ".py" and file.is_relative_to(PACKAGES):
        write_bytecode(file.read_bytes(), file, OUT / "pygame" / cached_name(file, PACKAGES))

"""Compiles the engine and the laws with mypyc, into a folder of their own, for a soak that is several times as fast.

The sources are copied, and changed only where a compiled class cannot do as a plain one does: it has no `__dict__`.
"""

import argparse
import ast
import os
import re
import subprocess
import sys
from pathlib import Path

from platformer.files import write_files

_PACKAGE = Path(__file__).parents[2]
_FOLDERS = ("collision", "controller", "tools/soak")
_NOT_COMPILED = {"__init__", "__main__", "compiled", "bulk", "buttons", "errors", "move", "rects", "rows", "trial"}
_NOT_COMPILED |= {"mover", "scenes", "shape", "tuning"}  # Frozen dataclasses.
_NOT_COMPILED |= {"tiling"}  # Only `rows` uses it.
_NOT_COMPILED |= {"aimed_dash", "crouch"}  # mypyc takes `box.support`, once tested, to stay so across a call.
_COPIED_CLASSES = "Collider|_Followed|World|Motion|Contacts|Figure|Character|Body"
_CLASSES_WITH_A_DICT = r"\w+\(Move\)|(Terrain|_CrowdedLine|Hit|Ground|Fault)\b"

_HEADER = "from mypy_extensions import mypyc_attr\n"
_DICT_COPY = re.compile(r"(?m)^( +)(\w+)\.__dict__ = (\w+)\.__dict__(?:\.copy\(\)| \| (\w+))$")
_CHANGES = {
    r"object\.__new__\(.*\)": "type(self).__new__(type(self))",
    rf"(?m)^(?=class ({_COPIED_CLASSES})\b)": "@mypyc_attr(serializable=True)\n",
    rf"(?m)^(?=class ({_CLASSES_WITH_A_DICT}))": "@mypyc_attr(native_class=False)\n",
}


def build(folder: Path) -> None:
    """It takes two minutes or so, and needs mypy and a C compiler."""
    compiled, files = [], {folder / package / "__init__.py": "" for package in ("platformer", "platformer/tools")}
    for source in (_PACKAGE / "errors.py", *(path for name in _FOLDERS for path in (_PACKAGE / name).rglob("*.py"))):
        path, text = source.relative_to(_PACKAGE.parent), source.read_text("utf-8")
        if source.stem not in _NOT_COMPILED:
            text = _compilable(text)
            compiled.append(str(path))
        files[folder / path] = text
    write_files(files)
    settings = {"MYPYC_OPT_LEVEL": "1", "MYPYC_DEBUG_LEVEL": "0"} | os.environ | {"PYTHONPATH": ""}
    subprocess.run([sys.executable, "-m", "mypyc", *compiled], cwd=folder, env=settings, check=True)


def _compilable(source: str) -> str:
    parts = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef) and any("dataclass" in ast.unparse(each) for each in node.decorator_list):
            _write_out_init(node)
        parts.append(_with_copies_written_out(node) if isinstance(node, ast.ClassDef) else ast.unparse(node))
    text = "\n".join(parts)
    for pattern, replacement in _CHANGES.items():
        text = re.sub(pattern, replacement, text)
    return _HEADER + text


def _with_copies_written_out(owner: ast.ClassDef) -> str:
    """Each copy of a `__dict__` becomes an assignment of every attribute that the class sets or declares."""
    stored = [node for node in ast.walk(owner) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)]
    names = {node.attr for node in stored if ast.unparse(node.value) == "self"}
    names |= {ast.unparse(node.target) for node in owner.body if isinstance(node, ast.AnnAssign)}
    names |= {ast.unparse(node.targets[0]) for node in owner.body if isinstance(node, ast.Assign)}
    names -= {"__dict__", *(node.name for node in owner.body if isinstance(node, ast.FunctionDef))}

    def written_out(copy: re.Match[str]) -> str:
        indent, twin, original, changes = copy.groups()
        lines = [f"{twin}.{name} = {original}.{name}" for name in sorted(names)]
        lines += [f"for name, value in {changes}.items(): setattr({twin}, name, value)"] if changes else []
        return "\n".join(indent + line for line in lines)

    return _DICT_COPY.sub(written_out, ast.unparse(owner))


def _write_out_init(dataclass: ast.ClassDef) -> None:
    """The `__init__` that `dataclass` makes would not be compiled. A `field` must be a dict that starts empty."""
    parameters, lines = [], []
    for field in [node for node in dataclass.body if isinstance(node, ast.AnnAssign)]:
        dataclass.body.remove(field)
        name, is_dict = ast.unparse(field.target), isinstance(field.value, ast.Call)
        parameters += [] if is_dict else [ast.unparse(field)]
        lines.append(f"self.{name}: {ast.unparse(field.annotation)} = {'{}' if is_dict else name}")
    dataclass.decorator_list = []
    dataclass.body = [node for node in dataclass.body if not isinstance(node, ast.Expr)]
    dataclass.body[:0] = ast.parse(f"def __init__(self, {', '.join(parameters)}) -> None: {'; '.join(lines)}").body


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m platformer.tools.soak.compiled", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, in which to run the soak afterwards")
    new_folder = parser.parse_args().folder
    if new_folder.exists():
        parser.error(f"{new_folder} is there already; name a new folder")
    build(new_folder)

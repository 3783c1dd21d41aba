"""pygbag's runtime has only part of the standard library: the modules in web/stdlib.txt."""

import ast
import importlib.util
import pkgutil
import re
from pathlib import Path

import pytest

from platformer.paths import shipped
from platformer.tools.project import open_project
from platformer.tools.web.browser_imports import browser_has
from platformer.tools.web.stage import stage_game

# main.py and the library's facade name the desktop's modules, but import them only there.
MAY_NAME_THE_DESKTOP = ("platformer/__main__.py", "platformer/__init__.py")


def imports(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            inner = (f"{module}.{alias.name}" for alias in node.names)
            yield from (name for name in inner if name.startswith("pygame.") or is_our_module(name))
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id == "pygame":
            yield f"pygame.{node.attr}"


def is_our_module(name):
    package, _, last = name.rpartition(".")
    return any(module.name == last for module in pkgutil.iter_modules([str(shipped(*package.split(".")))]))


def strays(staged):
    modules = {re.sub(r"(/__init__)?\.py$", "", name).replace("/", ".") for name in staged if name.endswith(".py")}
    for name in (name for name in staged if name.endswith(".py")):
        for module in imports(staged[name], ".".join(Path(name).parent.parts)):
            if module.startswith("platformer"):
                allowed = module in modules or name in MAY_NAME_THE_DESKTOP
            else:
                allowed = browser_has(module)
            if not allowed:
                yield name, module


@pytest.fixture
def staged(level):
    return stage_game(open_project([level]).catalogue())


def test_the_staged_game_imports_only_what_every_runtime_has(staged):
    assert "platformer/app/main.py" in staged
    assert not list(strays(staged))


@pytest.mark.parametrize(
    "line",
    ["import numpy", "def f():\n from statistics import mean", "from .. import tiled", "pygame.surfarray.array3d()"],
)
def test_a_stray_import_would_be_caught(line):
    assert list(strays({"platformer/__init__.py": "", "platformer/app/stray.py": line}))


def test_main_is_what_pygbags_scan_needs(staged):
    source = staged["platformer/__main__.py"].decode()
    assert "pygame" in imports(source, "") and "numpy" not in source and "/// script" not in source

"""The rules of the package's layout that import-linter cannot see."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import platformer

PACKAGE = Path(platformer.__file__).parent
NAMED_TUPLES_OWN = {"_replace", "_asdict", "_fields", "_make", "_field_defaults"}
ENGINE = ("collision", "controller", "level", "game", "draft", "app", "workshop", "finder")


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in NAMED_TUPLES_OWN


def test_no_underscore_name_crosses_a_folder():
    defined, used = defaultdict(set), []
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case (
                    ast.FunctionDef(name)
                    | ast.AsyncFunctionDef(name)
                    | ast.ClassDef(name)
                    | ast.Name(name, ast.Store())
                ):
                    defined[path.parent].add(name)
                case ast.Attribute(ast.Name("self"), name, ast.Store()):
                    defined[path.parent].add(name)
                case ast.Attribute(value, name) if not (isinstance(value, ast.Name) and value.id == "os"):
                    used.append((path, name))
                case ast.ImportFrom(_, names):
                    used += [(path, alias.name) for alias in names]
    strays = {f"{path}: {name}" for path, name in used if is_private(name) and name not in defined[path.parent]}
    assert not strays


def test_the_engine_knows_nothing_of_the_lamplighter():
    words = re.compile(r"lantern|flame|\bmoths?\b|lamplighter|\btown\b", re.IGNORECASE)
    sources = [path for folder in ENGINE for path in (PACKAGE / folder).rglob("*.py")]
    assert sources and not [path for path in sources if words.search(path.read_text(encoding="utf-8"))]

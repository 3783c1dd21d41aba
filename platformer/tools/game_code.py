"""Reads an author's code without running it: which modules it has, what they import, and which files they name."""

import ast
import hashlib
import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

_NOT_DATA = (".py", ".pyc")
_MOST_SEEN = 20_000
"""A game may lie in a home folder, which must not be walked to its end. The nearest files come first."""
_BLANK = re.compile(r"\{[^{}]*\}|%\d*[ds]|\*+")
_BY_NAME = re.compile(r"(\w{1,60}(?:\.\w{1,60}){0,8}):\w+")
_ENDING = re.compile(r"\.\w{1,8}\Z")


class Mention(NamedTuple):
    text: str
    place: str
    """Such as `game.py, line 3`."""


@dataclass(slots=True)
class GameCode:
    script: Path
    modules: dict[Path, bytes] = field(default_factory=dict)
    imports: list[Mention] = field(default_factory=list)
    """Of modules that are not the game's own, and that it cannot do without."""
    texts: list[Mention] = field(default_factory=list)

    @property
    def hash(self) -> str:
        return hashlib.sha256(b"\0".join(self.modules.values())).hexdigest()[:16]


def read_code(script: Path) -> GameCode:
    """The script, and each module of its folder that it leads to. One that cannot be parsed leads nowhere."""
    code, waiting = GameCode(script), [script]
    folder = script.parent
    while waiting:
        path = waiting.pop()
        if path in code.modules:
            continue
        code.modules[path] = path.read_bytes().replace(b"\r\n", b"\n")
        try:
            tree = ast.parse(code.modules[path])
        except (SyntaxError, ValueError):
            continue
        inside = path.relative_to(folder)
        for node, is_needed in _walk(tree, True):
            place = f"{inside.as_posix()}, line {getattr(node, 'lineno', 1)}"
            if text := _text(node):
                code.texts.append(Mention(text, place))
            named = _BY_NAME.fullmatch(text)  # As `Game(screens=...)` may name a class.
            waiting += _own_files(folder, named[1]) if named else []
            for name, members in _imported(node, inside.parent.parts):
                own = [file for each in (name, *members) for file in _own_files(folder, each)]
                waiting += own
                if is_needed and not own:
                    code.imports += [
                        Mention(each, place) for each in (name, *members)[: None if name == "pygame" else 1]
                    ]
    return code


def _walk(node: ast.AST, is_needed: bool) -> Iterator[tuple[ast.AST, bool]]:
    """Every node, and whether an import there must succeed in a built game."""
    yield node, is_needed
    spared: list[ast.stmt] = []
    if isinstance(node, ast.If) and re.search(r"TYPE_CHECKING|__name__ ==|sys\.platform", ast.unparse(node.test)):
        spared = node.body + node.orelse if "platform" in ast.unparse(node.test) else node.body
    elif isinstance(node, ast.Try):
        caught = " ".join(ast.unparse(handler.type) for handler in node.handlers if handler.type)
        spared = node.body if re.search("ImportError|ModuleNotFoundError", caught) else []
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
            yield from _walk(child, is_needed and child not in spared)


def _text(node: ast.AST) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(_text(part) or "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _imported(node: ast.AST, package: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    """Each module, with the names taken from it, which may be modules too."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, []) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        start = package[: len(package) + 1 - node.level] if node.level else ()
        name = ".".join([*start, *filter(None, [node.module])])
        yield name, [f"{name}.{alias.name}" for alias in node.names]


def _own_files(folder: Path, module: str) -> list[Path]:
    """The files that importing it runs."""
    parts = module.split(".")
    if parts[0] in ("platformer", ""):
        return []
    stems = [folder.joinpath(*parts[:count]) for count in range(1, len(parts) + 1)]
    return [path for stem in stems for path in (stem / "__init__.py", stem.with_suffix(".py")) if path.is_file()]


def files_in(folder: Path) -> list[str]:
    """By their paths within it, less hidden files, code, virtual environments and what a build wrote."""
    names, waiting, seen = [], deque([""]), 0
    while waiting and seen < _MOST_SEEN:
        inside = waiting.popleft()
        with suppress(OSError), os.scandir(folder / inside) as listing:
            entries = {entry.name: entry.is_dir() for entry in listing if not entry.name.startswith(".")}
            seen += len(entries)
            if not inside or entries.keys().isdisjoint(("pyvenv.cfg", "wickhill-files.json")):
                waiting += (f"{inside}{name}/" for name in sorted(entries) if entries[name])
                names += [inside + name for name in entries if not entries[name] and not name.endswith(_NOT_DATA)]
    return sorted(names)


def named_by(text: str, names: Iterable[str]) -> list[str]:
    """The files that a text may name. It may be the end of a path, or have blanks as `f"step{n}.ogg"` has."""
    if not _ENDING.search(text) or len(text) > 300:
        return []
    names, text = list(names), text.removeprefix("./")
    if text in names:
        return [text]
    start = "" if _ENDING.fullmatch(text) or text[0] == "/" else "(^|/)"
    pattern = re.compile(start + ".*".join(map(re.escape, re.split(f"(?:{_BLANK.pattern})+", text))) + r"\Z")
    return [name for name in names if pattern.search(name)]

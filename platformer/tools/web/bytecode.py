"""Compiles Python ahead of time for the bundled runtime, which otherwise compiles it in every player's browser.

Bytecode belongs to one version of Python, so the runtime itself does the compiling, under Node.
"""

import marshal
import shutil
import subprocess
from dataclasses import dataclass, field, fields

from platformer.paths import shipped
from platformer.tools.scratch import scratch_folder
from platformer.tools.web.files import Files, read_folder, unzip, write_folder
from platformer.tools.web.report import say, step
from platformer.tools.web.runtime import Runtime

NODE = "node"
_BEFORE_BUNDLES = ("sitecustomize.pyc", "encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc")
"""Python needs these before it can read a bundle."""


@dataclass(frozen=True, slots=True)
class Bytecode:
    game: Files = field(default_factory=dict)
    pygame: Files = field(default_factory=dict)
    stdlib: Files = field(default_factory=dict)
    generated: Files = field(default_factory=dict)


def precompile(runtime: Runtime, staged: Files) -> Bytecode:
    """Without a working Node there is none, and the site plays all the same."""
    node = shutil.which(NODE)
    if node is None:
        say("Note: the game will start more slowly than it could. Install Node.js 18 or later, and build again.")
        return Bytecode()
    wheel = unzip(runtime.read(runtime.wheel))
    with scratch_folder() as scratch, step("Compiling Python for the browser"):
        pygame, game, out = scratch / "pygame", scratch / "game", scratch / "out"
        write_folder(pygame, {name: data for name, data in wheel.items() if not name.endswith("/")})
        write_folder(game, staged)
        out.mkdir()
        done = subprocess.run(
            [
                node,
                *(path.as_posix() for path in (shipped("web", "precompile.mjs"), runtime.folder, pygame, game, out)),
            ],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode == 0:
            return Bytecode(*(read_folder(out / part.name) for part in fields(Bytecode)))
    last_words = done.stderr.strip().rpartition("\n")[2]
    say(f"Warning: the site has no bytecode, because importing the game under Node failed: {last_words:.200}")
    return Bytecode()


def compiled(files: Files, bytecode: Files) -> Files:
    """Each .pyc takes the place of its source. Tracebacks still name the file, the line and the function."""
    return {name: content for name, content in files.items() if name + "c" not in bytecode} | bytecode


def placed(files: Files, folder: str, bundle: str) -> Files:
    """The files by their paths in the page, with their bytecode gathered into one, for `web/sitecustomize.py`.

    To inflate, write, find and open a module's own file takes a browser longer than to run the module.
    """
    bundled = sorted(name for name in files if name.endswith(".pyc") and name not in _BEFORE_BUNDLES)
    modules = {name[:-4].removesuffix("/__init__").replace("/", "."): files[name] for name in bundled}
    others = {folder + name: files[name] for name in files.keys() - bundled}
    return others | ({f"lib/bytecode/{bundle}": marshal.dumps(modules, 2)} if modules else {})

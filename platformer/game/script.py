"""Imports an author's `game.py`. Only a command's first argument, or a build of that game, leads here."""

import importlib
import json
import sys
from pathlib import Path
from types import ModuleType

from platformer.errors import InputError
from platformer.game.game import Game
from platformer.game.mistakes import explain, is_authors

PACKED_SCRIPT = "wickhill-script.json"
"""In a build of an author's game: the name of its script, its identity and the hash of its code."""

_imported_into: dict[Path, set[str]] = {}
"""The folder of the last game, with the modules that there were before it."""


def import_game(script: Path) -> Game:
    """Run the script afresh, with its own modules, and return the game that it makes."""
    script = script.resolve()
    _forget_last_game()
    _imported_into[script.parent] = set(sys.modules)
    sys.path.insert(0, str(script.parent))
    # Under its own name where that is free, so that its other modules can import it.
    is_free = script.stem.isidentifier() and script.stem not in {*sys.modules, *sys.stdlib_module_names}
    name = script.stem if is_free else "__game__"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(script)
    # Bytecode goes by whole seconds and by size, so it could hide a quick edit.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        exec(compile(script.read_bytes(), str(script), "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise explain(error, script.parent) from error
    finally:
        sys.dont_write_bytecode = before
    games = {value for value in vars(module).values() if isinstance(value, Game)}
    game = vars(module).get("game", games.pop() if len(games) == 1 else None)
    if not isinstance(game, Game):
        raise InputError(f'{script} makes no game; end it with `game = Game("My Game", levels=["levels/one.tmx"])`')
    game.folder = script.parent
    return game


def import_packed_game(folder: Path) -> Game:
    packed = json.loads((folder / PACKED_SCRIPT).read_bytes())
    game = import_game(folder / packed["script"])
    game.id, game.code_hash = packed["id"], packed["code_hash"]
    return game


def _forget_last_game() -> None:
    for folder, earlier in _imported_into.items():
        # A package's path is looked up through its parent, so inner modules go first.
        for name in sorted(sys.modules.keys() - earlier, reverse=True):
            known = getattr(sys.modules[name], "__dict__", {})
            if any(is_authors(place, folder) for place in [known.get("__file__") or "", *known.get("__path__", ())]):
                del sys.modules[name]
        if str(folder) in sys.path:
            sys.path.remove(str(folder))
        importlib.invalidate_caches()
    _imported_into.clear()

"""The defaults of a Tiled project's classes. Tiled shows them on an object, but does not save them in the map."""

from pathlib import Path
from typing import Any

from platformer.errors import InputError
from platformer.tiled.classes import SURFACE_DEFAULTS
from platformer.tiled.files import Files
from platformer.tiled.node import Node, quoted

FOLDERS_UP = 3
BUILT_IN = {"decoration": {"collides": False}}


def read_class_defaults(map_path: Path, files: Files) -> dict[str, dict[str, Any]]:
    """Each class's properties, from the nearest project that lists the map's folder."""
    map_path = map_path.resolve()
    for folder in map_path.parents[: FOLDERS_UP + 1]:
        for path in files.with_suffix(folder, ".tiled-project"):
            try:
                project = files.parse(path, f"project {quoted(path.name)}", "project")
                listed = [(folder / name).resolve() for name in project.items("folders") if _is_local(name)]
                if any(map(map_path.is_relative_to, listed)):
                    classes = project.children("propertyTypes")
                    return BUILT_IN | {entry.text("name"): _defaults(entry) for entry in classes}
            except InputError as error:
                files.warn("", f"{error}. The defaults of its classes are not used")
    return BUILT_IN


def _defaults(entry: Node) -> dict[str, Any]:
    """A plain `grip` or `belt` is left out, or every `solid` would undo the one that its layer sets."""
    members = Node({"properties": entry.items("members")}, entry.place).properties()
    members = BUILT_IN.get(entry.text("name"), {}) | members
    return {name: value for name, value in members.items() if (name, value) not in SURFACE_DEFAULTS.items()}


def _is_local(name: object) -> bool:
    return isinstance(name, str) and len(name) < 1000 and name.isprintable() and not name.startswith(("//", "\\\\"))

"""The defaults of a Tiled project's classes. Tiled shows them on an object, but does not save them in the map."""

from pathlib import Path
from typing import Any

from platformer.errors import InputError
from platformer.tiled.classes import SURFACE_DEFAULTS
from platformer.tiled.files import Files
from platformer.tiled.node import Node, quoted

FOLDERS_UP = 3
BUILT_IN = {"decoration": {"collides": False}}
COPIES = "defaults copied from the code"
"""A class that nothing uses, with members such as `coin.value`. Tiled would drop such a list from anywhere else."""

Copies = dict[str, dict[str, Any]]
"""The members of that class, by name."""


def copy_of(kind: str, member: dict[str, Any]) -> dict[str, Any]:
    return member | {"name": f"{kind}.{member.get('name')}"}


def is_copy(kind: str, member: dict[str, Any], copies: Copies) -> bool:
    """Whether a class's member is still as the game's code once gave it. Otherwise a person has set it."""
    copy = copy_of(kind, member)
    return copies.get(copy["name"]) == copy


def read_class_defaults(map_path: Path, files: Files) -> dict[str, dict[str, Any]]:
    """Each class's properties, from the nearest project that lists the map's folder."""
    map_path = map_path.resolve()
    for folder in map_path.parents[: FOLDERS_UP + 1]:
        for path in files.with_suffix(folder, ".tiled-project"):
            try:
                project = files.parse(path, f"project {quoted(path.name)}", "project")
                listed = [(folder / name).resolve() for name in project.items("folders") if _is_local(name)]
                if any(map(map_path.is_relative_to, listed)):
                    classes = {entry.text("name"): entry for entry in project.children("propertyTypes")}
                    listing = classes.pop(COPIES).children("members") if COPIES in classes else ()
                    copies = {member.text("name"): member.fields for member in listing}
                    return BUILT_IN | {kind: _defaults(kind, entry, copies) for kind, entry in classes.items()}
            except InputError as error:
                files.warn("", f"{error}. The defaults of its classes are not used")
    return BUILT_IN


def _defaults(kind: str, entry: Node, copies: Copies) -> dict[str, Any]:
    """A copy is left out, since the code may have changed.

    So is a plain `grip` or `belt`, or every `solid` would undo the one that its layer sets.
    """
    own = [member.fields for member in entry.children("members") if not is_copy(kind, member.fields, copies)]
    members = BUILT_IN.get(kind, {}) | Node({"properties": own}, entry.place).properties()
    return {name: value for name, value in members.items() if (name, value) not in SURFACE_DEFAULTS.items()}


def _is_local(name: object) -> bool:
    return isinstance(name, str) and len(name) < 1000 and name.isprintable() and not name.startswith(("//", "\\\\"))

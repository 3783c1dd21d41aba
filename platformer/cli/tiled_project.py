"""The Tiled project of a game or a pack: its classes with their properties, and keys to play and check a map."""

import json
from pathlib import Path
from typing import Any

from platformer.collision.shape import SIDES
from platformer.errors import InputError
from platformer.files import write_file
from platformer.game.game import Game
from platformer.lamplighter import WICKHILL
from platformer.level.vocabulary import Value
from platformer.paths import shipped
from platformer.tiled.classes import MOVER_CLASSES, own_classes

TILED_PROJECT = "wickhill.tiled-project"

_GROUND, _DANGER, _MOVING, _THING = "#ffa7b0c9", "#ffd9542b", "#ff66a865", "#ffffd166"
_COLOURS = {"hazard": _DANGER, "crusher": _DANGER, "mover": _MOVING, "spawn": _MOVING}
_TYPE_NAMES = {bool: "bool", int: "int", float: "float", str: "string"}

Fields = dict[str, Any]


def _member(name: str, value: Value) -> Fields:
    if name == "sides":
        return _choice(name, str(value))
    return {"name": name, "type": "object" if name == "path" else _TYPE_NAMES[type(value)], "value": value}


def _members(defaults: dict[str, Value]) -> list[Fields]:
    return [_member(name, value) for name, value in defaults.items()]


def _choice(name: str, value: str) -> Fields:
    return {"name": name, "propertyType": name, "type": "string", "value": value}


def _class(
    name: str, colour: str, members: list[Fields], use_as: tuple[str, ...] = ("object", "tile", "layer")
) -> Fields:
    return {"name": name, "type": "class", "color": colour, "drawFill": True, "members": members, "useAs": use_as}


def _enum(name: str, values: list[str], as_flags: bool) -> Fields:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": as_flags}


def _command(name: str, shortcut: str, script: str) -> Fields:
    return {
        "name": name.capitalize(),
        "command": "wickhill",
        "arguments": f"{name} {script} %mapfile" if script else f"{name} %mapfile",
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
        "workingDirectory": "%projectpath" if script else "%mappath",
    }


def _map_types(game: Game) -> list[Fields]:
    title = _members({"title": ""})
    if game is not WICKHILL:
        return [_class("level", _THING, title, ("map",))]
    districts = sorted(tileset.stem for tileset in shipped("assets", "tilesets").glob("*.tsx"))
    level = _class("level", _THING, [*title, _choice("district", "meadows")], ("map",))
    return [_enum("district", districts, as_flags=False), level]


def _object_types(game: Game) -> list[Fields]:
    types = []
    for name, defaults in own_classes(game.vocabulary).items():
        members = _members({"collides": False, "front": False} if name == "decoration" else defaults)
        colour = _THING if name in game.vocabulary else _COLOURS.get(name, _GROUND)
        never_a_layer = [("object", "tile")] if name in (*MOVER_CLASSES, "spawn") else []
        types.append(_class(name, colour, members, *never_a_layer))
    return types


def project_text(game: Game = WICKHILL, script: str = "") -> str:
    """`python -m platformer.cli.tiled_project` writes the campaign's."""
    types = [_enum("sides", list(SIDES), as_flags=True), *_map_types(game), *_object_types(game)]
    project = {
        "automappingRulesFile": "",
        "commands": [_command("play", "F5", script), _command("check", "F6", script)],
        "compatibilityVersion": 1100,
        "extensionsPath": "extensions",
        "folders": ["."] if script else ["levels", "tilesets"],
        "propertyTypes": [{"id": number, **fields} for number, fields in enumerate(types, 1)],
    }
    return json.dumps(project, indent=1) + "\n"


def _by_name(members: list[Fields]) -> dict[str, tuple[object, object]]:
    return {member["name"]: (member["type"], member["value"]) for member in members}


def with_classes_of(game: Game, path: Path) -> str | None:
    """The project with the properties that the code declares, or None if it has them. All else in it is kept."""
    try:
        project = json.loads(path.read_bytes())
        types = project.setdefault("propertyTypes", [])
        known, changed = {fields["name"]: fields for fields in types}, False
        for fields in (each for each in _object_types(game) if each["name"] in game.vocabulary):
            if fields["name"] not in known:
                types.append({"id": 1 + max((each["id"] for each in types), default=0), **fields})
                changed = True
            elif not _by_name(fields["members"]).items() <= _by_name(old := known[fields["name"]]["members"]).items():
                old[:] = {member["name"]: member for member in [*old, *fields["members"]]}.values()
                changed = True
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path} is not a Tiled project; move it, and `wickhill classes` writes another") from None
    return json.dumps(project, indent=1) + "\n" if changed else None


if __name__ == "__main__":
    write_file(shipped("assets", TILED_PROJECT), project_text())

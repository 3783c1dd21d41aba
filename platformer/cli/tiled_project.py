"""The Tiled project of a game or a pack: its classes with their properties, and keys to play and check a map."""

import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

from platformer.collision.shape import SIDES
from platformer.errors import InputError
from platformer.files import write_file
from platformer.game.game import Game
from platformer.lamplighter import WICKHILL
from platformer.level.vocabulary import Value
from platformer.paths import shipped
from platformer.tiled.classes import MOVER_CLASSES, own_classes
from platformer.tiled.project_classes import COPIES, copy_of, is_copy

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
    types = [{"id": number, **fields} for number, fields in enumerate(types, 1)]
    if script:
        _take_up_code(types, game)
    project = {
        "automappingRulesFile": "",
        "commands": [_command("play", "F5", script), _command("check", "F6", script)],
        "compatibilityVersion": 1100,
        "extensionsPath": "extensions",
        "folders": ["."] if script else ["levels", "tilesets"],
        "propertyTypes": types,
    }
    return json.dumps(project, indent=1) + "\n"


def _take_up_code(types: list[Fields], game: Game) -> list[str]:
    """Add what the code declares, and renew the defaults that were copied from it. Returns those that a person set."""

    def members_of(fields: Fields) -> list[Fields]:
        known = next((each for each in types if each["name"] == fields["name"]), None)
        if known is None:
            types.append(known := {"id": 1 + max((each["id"] for each in types), default=0), **fields, "members": []})
        members: list[Fields] = known["members"]
        return members

    listing, kept = members_of(_class(COPIES, _GROUND, [], use_as=())), []
    copies = {member["name"]: member for member in listing}
    for fields in (each for each in _object_types(game) if each["name"] in game.vocabulary):
        kind, members = fields["name"], members_of(fields)
        for new in fields["members"]:
            old = next((member for member in members if member["name"] == new["name"]), None)
            if old is None:
                members.append(new)
            elif is_copy(kind, old, copies):
                old |= new
            elif old["value"] != new["value"]:
                kept.append(f"{kind}.{new['name']} is {json.dumps(old['value'])}, not {json.dumps(new['value'])}")
            copy = copy_of(kind, new)
            copies[copy["name"]] = copy
    listing[:] = copies.values()
    return kept


class Update(NamedTuple):
    text: str
    """Empty if the project is up to date."""
    kept: list[str]
    """In words, each default that a person has set to another value than the code's."""


def with_classes_of(game: Game, path: Path) -> Update:
    """The project with the properties that the code declares. All that a person has set in it is kept."""
    try:
        data = path.read_bytes()
        project = json.loads(data)
        kept = _take_up_code(project.setdefault("propertyTypes", []), game)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path} is not a Tiled project; move it, and `wickhill classes` writes another") from None
    return Update("" if project == json.loads(data) else json.dumps(project, indent=1) + "\n", kept)


if __name__ == "__main__":
    if (campaigns := shipped("assets", TILED_PROJECT)).exists():
        sys.exit(f"{campaigns} may have been edited in Tiled; delete it first")
    write_file(campaigns, project_text())

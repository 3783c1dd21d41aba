"""A designer's Tiled project: the classes, the tilesets and a first level."""

import json
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from platformer.collision.shape import SIDES
from platformer.errors import InputError
from platformer.level.vocabulary import THING_CLASSES, Value
from platformer.paths import shipped
from platformer.tiled.contents import MOVER_DEFAULTS
from platformer.tools.sketch import sketch
from platformer.tools.sketch.draft import parse_draft

PROJECT_FILE = "wickhill.tiled-project"
FIRST_LEVEL = "levels/first.tmx"

_DRAFT = r"""
title: My First Level
district: meadows
1: sign {move} to run, {jump} to jump
2: sign Light every lantern to open the gate
a: mover path=4,0 speed=40 wait=0.6
---
.
.
.
.
.                               M
.
.
.                      ==+==
.                        H
.                        H
.                2   L   H
.              <<#############aaa             L    EE
.   P   1    <<###############       ##   #############
##############################^^^^^^^##^^^#############
#######################################################
#######################################################
#######################################################
"""

_GROUND, _DANGER, _MOVING, _THING = "#ffa7b0c9", "#ffd9542b", "#ff66a865", "#ffffd166"
_TYPE_NAMES = {bool: "bool", float: "float", str: "string"}

Fields = dict[str, object]


def _members(defaults: dict[str, Value]) -> list[Fields]:
    return [{"name": name, "type": _TYPE_NAMES[type(value)], "value": value} for name, value in defaults.items()]


def _choice(name: str, value: str) -> Fields:
    return {"name": name, "propertyType": name, "type": "string", "value": value}


def _class(
    name: str, colour: str, members: list[Fields], use_as: tuple[str, ...] = ("object", "tile", "layer")
) -> Fields:
    return {"name": name, "type": "class", "color": colour, "drawFill": True, "members": members, "useAs": use_as}


def _enum(name: str, values: list[str], as_flags: bool) -> Fields:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": as_flags}


def _command(name: str, shortcut: str) -> Fields:
    return {
        "name": name.capitalize(),
        "command": "wickhill",
        "arguments": f"{name} %mapfile",
        "shortcut": shortcut,
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
        "workingDirectory": "%mappath",
    }


def _tilesets() -> list[Path]:
    return sorted(shipped("assets", "tilesets").glob("*.tsx"))


def project_text() -> str:
    """The project file. `python -m platformer.cli.project` writes the campaign's."""
    path: Fields = {"name": "path", "type": "object", "value": 0}
    types = [
        _enum("sides", list(SIDES), as_flags=True),
        _enum("district", [tileset.stem for tileset in _tilesets()], as_flags=False),
        _class("level", _THING, [*_members({"title": ""}), _choice("district", "meadows")], ("map",)),
        _class("decoration", _GROUND, _members({"collides": False, "front": False})),
        _class("solid", _GROUND, [_choice("sides", ",".join(SIDES))]),
        *(_class(name, _GROUND, []) for name in ("one_way", "stairs", "ladder")),
        _class("hazard", _DANGER, []),
        _class("mover", _MOVING, [path, *_members({**MOVER_DEFAULTS, "one_way": True})], ("object", "tile")),
        _class("crusher", _DANGER, [path, *_members({**MOVER_DEFAULTS})], ("object", "tile")),
        _class("spawn", _MOVING, [], ("object", "tile")),
        *(_class(name, _THING, _members(thing.defaults)) for name, thing in THING_CLASSES.items()),
    ]
    project = {
        "automappingRulesFile": "",
        "commands": [_command("play", "F5"), _command("check", "F6")],
        "compatibilityVersion": 1100,
        "extensionsPath": "extensions",
        "folders": ["levels", "tilesets"],
        "propertyTypes": [{"id": number, **fields} for number, fields in enumerate(types, 1)],
    }
    return json.dumps(project, indent=1) + "\n"


def _first_level() -> bytes:
    """Sketched afresh, so that its tiles always match the tileset's."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "first.tmx")
        sketch(parse_draft(_DRAFT, FIRST_LEVEL), path)
        root = ElementTree.parse(path).getroot()
    root.set("class", "level")
    for tileset in root.iter("tileset"):
        tileset.set("source", f"../tilesets/{Path(tileset.attrib['source']).name}")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode").encode("utf-8") + b"\n"


def write_project(folder: Path) -> None:
    """Write all of it, or nothing if any of its files is there already."""
    contents = {folder / PROJECT_FILE: project_text().encode("utf-8"), folder / FIRST_LEVEL: _first_level()}
    for tileset in _tilesets():
        for path in (tileset, tileset.with_suffix(".png")):
            contents[folder / "tilesets" / path.name] = path.read_bytes()
    for path in contents:
        if path.exists() or path.is_symlink():
            raise InputError(f"{path} exists, and is never overwritten; choose another folder")
        if blocker := next((parent for parent in path.parents if parent.exists() and not parent.is_dir()), None):
            raise InputError(f"{blocker} is a file, not a folder; choose another folder")
    for path, content in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)


if __name__ == "__main__":
    shipped("assets", PROJECT_FILE).write_bytes(project_text().encode("utf-8"))

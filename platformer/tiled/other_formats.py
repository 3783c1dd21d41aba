"""Recognises the files that people mistake for Tiled maps, so that the refusal can say what to do."""

import re

_EXPORT = "export or rebuild it as a Tiled map (.tmx or .tmj)"
_ORIGINAL = "choose the .tmx or .tmj file that it was exported from"
_HEAD = 1 << 16
"""Bytes looked at."""

_FORMATS = (
    (rb'"ogmoVersion"', "a file of Ogmo Editor", _EXPORT),
    (rb"\A(<\?xml[^>]*>\s*)?<level\b", "a level of Ogmo Editor 2, or of a similar editor", _EXPORT),
    (
        rb'"LDtk|"layerInstances"',
        "a file of LDtk",
        "turn on its export to Tiled in Project Settings, and choose a .tmx",
    ),
    (rb'"mapWidth".*"layers"', "a Sprite Fusion map", _EXPORT),
    (rb'"\$?GMRoom"', "a GameMaker room", _EXPORT),
    (rb"\A\[gd_(scene|resource)", "a Godot scene", _EXPORT),
    (rb"\A%YAML.{0,40}unity3d", "a Unity scene", _EXPORT),
    (rb"\AtBIN|<TileSheets>", "a tIDE map", "open it in Tiled with the tBIN plugin, and save it as .tmx"),
    (rb"\Areturn\s*\{", "a Lua export", _ORIGINAL),
    (rb"\A\(function\s*\(", "a JavaScript export", _ORIGINAL),
    (rb'"type"\s*:\s*"world"', "a Tiled world", "choose one of the maps that it lists"),
    (rb'"extensionsPath"|"automappingRulesFile"', "a Tiled project", "choose one of its maps"),
    (rb"\A(\x89PNG|GIF8|\xff\xd8\xff)", "an image", "make a Tiled map with it as a tileset or an image layer"),
    (rb"\APK\x03\x04", "a zip archive", "unpack it, and choose a .tmx or .tmj file"),
    (
        rb'\A"?-?\d+"?[ ]*[,;\t]',
        "a CSV grid of tiles",
        "choose the Tiled map that it came from, or in your own program pass its rows to `World.from_rows`",
    ),
    (rb"\A[\w# ][^\0]*\n---\s*\n", "a draft", "turn it into a map with `wickhill sketch`"),
)


def describe_other_format(data: bytes) -> str | None:
    """What a file that is no Tiled map is, with the cure, if it is of a known kind."""
    head = data[:_HEAD].removeprefix(b"\xef\xbb\xbf").lstrip()
    for pattern, what, cure in _FORMATS:
        if re.search(pattern, head, re.DOTALL):
            return f"this is {what}, not a Tiled map; {cure}"
    return None

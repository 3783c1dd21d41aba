"""Turns Tiled's XML into the form of its JSON, so that one reader serves both."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from xml.parsers import expat

from platformer.errors import InputError
from platformer.tiled import limits

Fields = dict[str, Any]

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTS = {
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
    ("data", "chunk"): "chunks",
    ("animation", "frame"): "frames",
    ("properties", "property"): "entries",
}
_SINGLES = {("template", "tileset"), ("template", "object"), ("tile", "objectgroup"), ("tileset", "tileoffset")}
_TYPES: dict[object, Callable[[str], object]] = {
    "int": int,
    "object": int,
    "float": float,
    "bool": {"true": True, "false": False}.__getitem__,
}
_NOT_MARKS = bytes(set(range(256)) - set(b"<="))
_IMAGE_FIELDS = {"source": "image", "width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}


def parse_xml(data: bytes, place: str, budget: limits.Budget) -> Fields:
    """The root element's fields, with its tag as `type`."""
    _count_ahead(data, place, budget)
    converter = _Converter(place, budget)
    try:
        return converter.read(data)
    except InputError:
        if converter.has_begun:
            raise
        # Expat goes by the declaration, which is wrong or late in a file that a text editor has saved again.
        with suppress(UnicodeDecodeError):
            text = data.decode(json.detect_encoding(data))
            return _Converter(place, budget).read(text.replace("<?xml ", "<?declaration ", 1))
        raise


def _count_ahead(data: bytes, place: str, budget: limits.Budget) -> None:
    """Parsing is slow, and expat reads a whole tag before it reports any. A tag has one `<`, an attribute an `=`."""
    marks = data.translate(None, _NOT_MARKS)
    budget.spend(limits.XML_TAGS, marks.count(b"<"), place)
    too_many = limits.XML_NAMES.most + 1
    if b"=" * too_many in marks:
        limits.XML_NAMES.check(too_many, place)


class _Converter:
    def __init__(self, place: str, budget: limits.Budget) -> None:
        self.has_begun = False
        self._root: Fields = {}
        self._prefix = f"{place}: " if place else ""
        self._place = place
        self._budget = budget
        self._open: list[tuple[str, Fields, list[str]]] = []
        self._in_cell = False
        self._names: dict[str, Any] = {}
        self._parser = parser = expat.ParserCreate(intern=self._names)
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = lambda text: self._open[-1][2].append(text)
        parser.StartDoctypeDeclHandler = self._doctype

    def read(self, source: str | bytes) -> Fields:
        try:
            self._parser.Parse(source, True)
        except expat.ExpatError as error:
            problem = f"line {error.lineno}: broken XML ({expat.ErrorString(error.code)})"
            raise InputError(f"{self._prefix}{problem}; save the file again from Tiled") from None
        except InputError:
            raise
        except (LookupError, ValueError):
            raise InputError(f"{self._prefix}line 1: an encoding that cannot be read; save it as UTF-8") from None
        return self._root

    def _line(self) -> str:
        return f"{self._prefix}line {self._parser.CurrentLineNumber}"

    def _doctype(self, name: str, system: str | None, public: str | None, has_declarations: int) -> None:
        # Old maps name a DTD, which is never fetched. Only declarations in the file could define entities.
        if has_declarations:
            raise InputError(f"{self._line()}: XML entities are not expanded; delete the <!DOCTYPE ...> block")

    def _start(self, tag: str, fields: Fields) -> None:
        self.has_begun = True
        if len(self._names) > limits.XML_NAMES.most:
            limits.XML_NAMES.check(len(self._names), self._line())
        if self._in_cell:
            raise InputError(f"{self._line()}: a cell's <tile> must be empty; save the file again from Tiled")
        if tag == "tile" and self._open and self._open[-1][0] in ("data", "chunk"):
            self._in_cell = True
            _append(self._open[-1][1], "cells", fields.get("gid", 0))
            return
        self._budget.spend(limits.ELEMENTS, 1, self._place)
        # Twice the limit, so that too many groups are reported by name, as in JSON.
        if len(self._open) > 2 * limits.NESTING.most:
            limits.NESTING.check(len(self._open), self._line())
        self._open.append((tag, fields, []))

    def _end(self, tag: str) -> None:
        if self._in_cell:
            self._in_cell = False
            return
        _, fields, text = self._open.pop()
        if self._open:
            _attach(tag, fields, "".join(text), *self._open[-1][:2])
        else:
            self._root = fields | {"type": tag}


def _append(fields: Fields, name: str, value: object) -> None:
    if not isinstance(fields.get(name), list):
        fields[name] = []
    fields[name].append(value)


def _attach(tag: str, fields: Fields, text: str, parent_tag: str, parent: Fields) -> None:
    """Put a finished element where the JSON format has it."""
    if tag in ("data", "chunk"):
        fields["data"] = fields.pop("cells", text)
    elif tag == "property" and "value" not in fields:
        fields["value"] = fields.get("members", text)
    elif tag == "property" and fields.get("type") in _TYPES:
        with suppress(ValueError, KeyError):  # Left as text, it is refused by whoever reads it.
            fields["value"] = _TYPES[fields["type"]](fields["value"])

    if (parent_tag, tag) in _LISTS:
        _append(parent, _LISTS[parent_tag, tag], fields)
    elif (parent_tag, tag) in _SINGLES:
        parent[tag] = fields
    elif tag in _LAYER_TYPES:
        _append(parent, "layers", fields | {"type": _LAYER_TYPES[tag]})
    elif tag == "data":
        parent.update({name: fields[name] for name in ("data", "chunks", "encoding", "compression") if name in fields})
    elif tag == "properties" and isinstance(entries := fields.get("entries", []), list):
        values = {entry.get("name", ""): entry["value"] for entry in entries}
        parent["members" if parent_tag == "property" else "properties"] = values
    elif tag == "image":
        parent.update({ours: fields[theirs] for theirs, ours in _IMAGE_FIELDS.items() if theirs in fields})
        if "data" in fields:
            parent["image"] = f"data:;base64,{fields['data']}"
    elif tag == "animation":
        parent[tag] = fields.get("frames")
    elif tag in ("polygon", "polyline"):
        parent[tag] = fields.get("points", "")
    elif tag in ("ellipse", "capsule", "point"):
        parent[tag] = True
    elif tag == "text":
        parent[tag] = fields | {"text": text}

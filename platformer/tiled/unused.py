"""Warns of properties that have no effect."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from platformer.tiled.classes import SURFACE_DEFAULTS
from platformer.tiled.document import MapLayer
from platformer.tiled.figures import Traits
from platformer.tiled.files import Files
from platformer.tiled.node import plain, quoted, spelling
from platformer.tiled.rules import KIND_PROPERTIES, nearest

NOTES = ("idea", "note", "notes", "comment", "comments", "todo", "description", "author", "license", "licence")
"""Properties that are meant for people."""
MOST_DOUBTS = 5000

_BELONGS = {
    "path": "only an object moves along one, of a class such as `mover` or `hazard`",
    "front": "it belongs on a layer",
    "sides": "it belongs on a `solid`, on `stairs` or on a solid mover",
    **dict.fromkeys(SURFACE_DEFAULTS, "it belongs on something that is stood on"),
    **dict.fromkeys(("title", "district", "scale"), "it belongs on the map"),
}
_NOTHING: Mapping[str, Any] = {}


class _Doubt(NamedTuple):
    place: str
    name: str
    what: str
    known: Collection[str]
    is_borrowed: bool


class UnusedProperties:
    """Is told which properties each part of a map reads. One that is shared counts as used if any part reads it."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._doubts: dict[Hashable, _Doubt] = {}
        self._used: set[Hashable] = set()

    def note(
        self,
        traits: Traits,
        what: str,
        known: Collection[str],
        inherited: Mapping[str, Any] = _NOTHING,
        is_borrowed: bool = False,
    ) -> None:
        """`inherited` are answered for elsewhere. A borrowed tile may well hold properties for other games."""
        for name in self._own_names(traits, inherited):
            self._judge((traits.place, name), _Doubt(traits.place, name, what, known, is_borrowed))

    def note_layer(self, layer: MapLayer, known: Collection[str]) -> None:
        """A group's properties show in each of its layers, so equal ones are judged together."""
        for name in self._own_names(layer.traits, _NOTHING):
            key = "layers", name, layer.traits.properties[name]
            self._judge(key, _Doubt(layer.node.place, name, "this layer", known, False))

    def _own_names(self, traits: Traits, inherited: Mapping[str, Any]) -> Iterable[str]:
        defaults = self._files.class_defaults.get(traits.tiled_class, _NOTHING)
        return [
            name
            for name, value in traits.properties.items()
            if name not in NOTES and value not in (inherited.get(name), defaults.get(name), "")
            if name != "path" or value not in (0, "0")  # An object property that is not set.
        ]

    def _judge(self, key: Hashable, doubt: _Doubt) -> None:
        is_part = doubt.what != "the map"
        if doubt.name in map(plain, doubt.known) or (is_part and doubt.name in KIND_PROPERTIES):
            self._used.add(key)
        elif len(self._doubts) < MOST_DOUBTS:
            self._doubts.setdefault(key, doubt)

    def warn(self, is_made_for_us: bool) -> None:
        """In a map from another game, only slips and properties that are clearly ours are worth a line."""
        for key, (place, name, what, known, is_borrowed) in self._doubts.items():
            if key in self._used:
                continue
            is_tuning, meant = name.startswith("tuning."), nearest(name, known)
            if not (meant or is_tuning or name in SURFACE_DEFAULTS or (is_made_for_us and not is_borrowed)):
                continue
            listed = ", ".join(f"`{each}`" for each in known)
            cure = "it belongs on the map" if is_tuning else _BELONGS.get(name)
            cure = f"did you mean `{meant}`?" if meant else cure or (f"it takes {listed}" if known else "delete it")
            self._files.warn(place, f"the property {quoted(spelling(name))} has no effect on {what}; {cure}")

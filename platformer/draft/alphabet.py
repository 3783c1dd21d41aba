"""What the characters of a picture mean before a header has said anything."""

import json
import string
from functools import cache
from typing import Any, NamedTuple

from platformer.paths import shipped

MATERIALS = {"#": "earth", "%": "masonry", "&": "roof"}
SLANTS = "/\\<>(){}"
PLATFORMS = {"=": "plank", "~": "awning", "+": "plank"}
LADDERS = "H+"
HAZARDS = "^*"
BACK_WALLS = {":": "house", ";": "hall", ",": "cave", "_": "water"}
EMPTY, KEEP_CLEAR = ".", "!"

FIXED = frozenset({*MATERIALS, *SLANTS, *PLATFORMS, *LADDERS, *HAZARDS, *BACK_WALLS, EMPTY, KEEP_CLEAR})
FREE = "".join(free for free in string.ascii_letters + string.digits + "[]" if free not in FIXED)
"""A header may give these a meaning, or another than the one that they have."""

_OWN_LETTERS = {"P": "spawn", "W": "water", "I": "ice", "]": "belt speed=60", "[": "belt speed=-60"}


class Material(NamedTuple):
    """One entry of an editor's palette."""

    character: str
    name: str
    group: str


PALETTE = (
    *(Material(character, name, "ground") for character, name in MATERIALS.items()),
    Material("I", "ice", "surface"),
    Material("]", "belt to the right", "surface"),
    Material("[", "belt to the left", "surface"),
    Material("W", "water", "surface"),
    *(
        Material(character, f"{name} {way}", "slope")
        for name, pair in {"slope": "/\\", "gentle slope": "<>", "steep face": "()", "stairs": "{}"}.items()
        for character, way in zip(pair, ("up", "down"), strict=True)
    ),
    Material("=", "plank", "platform"),
    Material("~", "awning", "platform"),
    Material("H", "ladder", "ladder"),
    Material("+", "ladder through a plank", "ladder"),
    Material("^", "spikes", "hazard"),
    Material("*", "floating spikes", "hazard"),
    Material(":", "house", "background"),
    Material(";", "hall", "background"),
    Material(",", "cave", "background"),
    Material("_", "painted water", "background"),
    Material(KEEP_CLEAR, "clear air", "background"),
)


@cache
def _game_letters() -> Any:
    return json.loads(shipped("assets", "letters.json").read_bytes())


def usual_letters() -> dict[str, str]:
    """Each with the definition that it has unless a header gives another. Drafts are stored, so these only grow."""
    return {**_OWN_LETTERS, **_game_letters()["letters"]}


def usual_drawing(kind: str) -> dict[str, str]:
    """How a class is drawn, where its size does not say: see `things.Drawing`."""
    return dict(_game_letters()["drawn"].get(kind, {}))

"""Turns the letters of a draft into Tiled objects, and checks them as the game will."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.errors import InputError
from platformer.level.level import Placement
from platformer.level.vocabulary import THING_CLASSES, Value
from platformer.tools.art.tiles.forms import TILE
from platformer.tools.sketch.draft import Cell, Draft, Entry, suggestion
from platformer.tools.sketch.land import Land

MOVERS = ("mover", "crusher")
AREAS = ("wind", "rain")
_KINDS = ("spawn", *THING_CLASSES, *MOVERS, "prop")
_MOVER_DEFAULTS: dict[str, Value] = {"path": "", "speed": 40.0, "return_speed": 0.0, "wait": 0.0, "phase": 0.0}
_MOVER_DEFAULTS |= {"loop": False, "one_way": True}
_LIFT_THICKNESS = 8

Block = tuple[int, int, int, int]
"""Column, row, width and height, in cells."""


@dataclass
class MapObject:
    """A Tiled object, in px. One with no size is a point."""

    kind: str
    x: float
    y: float
    width: float = 0
    height: float = 0
    properties: dict[str, Value] = field(default_factory=dict)
    path: tuple[tuple[float, float], ...] = ()
    loop: bool = False

    def cells(self) -> set[Cell]:
        """Those that it covers at rest."""
        columns = range(int(self.x // TILE), int((self.x + max(self.width, 1) - 1) // TILE) + 1)
        rows = range(int((self.y - (not self.height)) // TILE), int((self.y + self.height - 1) // TILE) + 1)
        return {(x, y) for x in columns for y in rows}


def _properties(draft: Draft, entry: Entry, defaults: dict[str, Value]) -> dict[str, Value]:
    if entry.kind == "sign":
        if not entry.rest:
            raise draft.error(entry.line, entry.column, "a sign needs its text after the word sign")
        return {"text": entry.rest}
    properties: dict[str, Value] = {}
    for word in re.finditer(r"\S+", entry.rest):
        name, _, text = word[0].partition("=")
        column = entry.column + word.start()
        if name not in defaults:
            cure = suggestion(name, defaults) if defaults else "it has none"
            raise draft.error(entry.line, column, f"a {entry.kind} has no property {name!r}; {cure}")
        default = defaults[name]
        try:
            if isinstance(default, bool):
                properties[name] = {"true": True, "false": False}[text]
            else:
                properties[name] = text if isinstance(default, str) else float(text)
        except (KeyError, ValueError):
            example = str(default).lower()
            raise draft.error(entry.line, column, f"write this like {name}={example}, with no spaces") from None
    return properties


def _blocks(draft: Draft, letter: str) -> Iterator[Block]:
    """Rows of a letter, joined to equal rows straight under them."""
    runs = list(draft.runs(letter))
    for x, y, width in runs:
        if (x, y - 1, width) not in runs:
            height = 1
            while (x, y + height, width) in runs:
                height += 1
            yield x, y, width, height


def _mover(draft: Draft, entry: Entry, block: Block) -> MapObject:
    properties = {"speed": _MOVER_DEFAULTS["speed"]} | _properties(draft, entry, _MOVER_DEFAULTS)
    try:
        stops = [stop.split(",") for stop in str(properties.pop("path", "")).split(";")]
        path = ((0.0, 0.0), *((float(dx) * TILE, float(dy) * TILE) for dx, dy in stops))
    except ValueError:
        message = f"a {entry.kind} needs a path in cells from where it is drawn, such as path=6,0 or path=4,0;4,-3"
        raise draft.error(entry.line, entry.column, message) from None
    loop = bool(properties.pop("loop", False))
    x, y, width, height = (side * TILE for side in block)
    if entry.kind == "mover" and properties.get("one_way", True):
        height = _LIFT_THICKNESS
    timing = {name: float(properties.get(name, 0)) for name in ("speed", "wait", "return_speed", "phase")}
    try:
        Mover(Shape.box(x, y, width, height), path, loop=loop, **timing)
    except InputError as error:
        raise draft.error(entry.line, entry.column, str(error)) from None
    return MapObject(entry.kind, x, y, width, height, properties, path, loop)


def _placed(land: Land, entry: Entry, block: Block) -> MapObject:
    draft, kind = land.draft, entry.kind
    x, y, width, height = (side * TILE for side in block)
    middle, floor = x + width / 2, y + height + land.drop(block[0] + block[2] // 2, block[1] + block[3])
    if kind == "spawn":
        return MapObject(kind, middle, floor, properties=_properties(draft, entry, {}))
    thing_class = THING_CLASSES[kind]
    if kind not in (*AREAS, "crumble", "goose"):
        width = max(width, thing_class.size[0]) if kind == "haycock" else thing_class.size[0]
        top = floor - thing_class.size[1] if thing_class.stands else y + (height - thing_class.size[1]) // 2
        x, y, height = int(middle - width / 2), top, thing_class.size[1]
    properties = _properties(draft, entry, thing_class.defaults)
    try:
        Placement(kind, (x, y, x + width, y + height), properties)
    except InputError as error:
        raise draft.error(entry.line, entry.column, str(error)) from None
    return MapObject(kind, x, y, width, height, properties)


def _blocks_of(draft: Draft, letter: str, kind: str) -> list[Block]:
    cells = list(draft.cells(letter))
    if kind in MOVERS:
        return list(_blocks(draft, letter))
    if kind in AREAS and cells:
        xs, ys = zip(*cells, strict=True)
        return [(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)]
    if kind in ("exit", "haycock", "goose"):
        return [(x, y, width, 1) for x, y, width in draft.runs(letter)]
    return [(x, y, 1, 1) for x, y in cells]


def things_of(land: Land) -> list[MapObject]:
    """From left to right."""
    draft = land.draft
    things = []
    for letter, entry in draft.legend.items():
        if entry.kind not in _KINDS:
            raise draft.error(entry.line, 1, f"there is no class {entry.kind!r}; {suggestion(entry.kind, _KINDS)}")
        if entry.kind != "prop":
            for block in _blocks_of(draft, letter, entry.kind):
                things.append(_mover(draft, entry, block) if entry.kind in MOVERS else _placed(land, entry, block))
    spawns = list(draft.cells([letter for letter, entry in draft.legend.items() if entry.kind == "spawn"]))
    if not spawns:
        raise draft.error_at(0, 0, "the picture has no spawn; put a P just above the ground")
    if len(spawns) > 1:
        raise draft.error_at(*spawns[1], "this is a second spawn; keep one")
    return sorted(things, key=lambda thing: (thing.x, thing.y))

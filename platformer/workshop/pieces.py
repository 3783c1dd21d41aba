"""A draft's things, props and movers as an editor handles them. Each is one placement line of the header."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

import pygame

from platformer.draft.alphabet import PLATFORMS, SLANTS
from platformer.draft.draft import Draft
from platformer.draft.forms import TILE, Block, Cell
from platformer.draft.header import Entry, value_text
from platformer.draft.kit import kit_of
from platformer.draft.plan import Plan
from platformer.draft.scatter import block_of_prop
from platformer.draft.things import MOVERS, classes_of, drawing_of
from platformer.game.game import Game
from platformer.game.ready.crate import Crate
from platformer.level.vocabulary import Value
from platformer.workshop.strokes import grounds_of

Stop = tuple[float, float]
"""Cells from where the piece is drawn."""

_STANDING_PROPS = ("building", "tree", "field", "street", "floor", "tuft", "roof", "cave_floor", "door")
_SETTLING: tuple[int, ...] = (*range(6), *range(-1, -7, -1))
"""Rows from the pointer in which a floor is sought, in turn."""
_FIRST_PATHS = {"crusher": "0,3"}
_FIRST_PUSH = 60.0
_NAMES = {"spawn": "start", "mover": "lift", "hazard": "saw"}


def name_of(entry: Entry) -> str:
    return (entry.rest if entry.kind == "prop" else _NAMES.get(entry.kind, entry.kind)).replace("_", " ").capitalize()


class Piece(NamedTuple):
    block: Block
    entry: Entry
    box: pygame.Rect
    """The px that it is seen in."""
    written: dict[str, Value]
    """The properties that its line gives, with its path."""

    @property
    def name(self) -> str:
        return name_of(self.entry)

    @property
    def stops(self) -> list[Stop]:
        pairs = (stop.split(",") for stop in str(self.written.get("path", "")).split(";") if stop)
        return [(float(x), float(y)) for x, y in pairs]

    def place_of(self, stop: Stop) -> tuple[float, float]:
        return self.box.centerx + stop[0] * TILE, self.box.centery + stop[1] * TILE


def box_of(block: Block) -> pygame.Rect:
    return pygame.Rect([side * TILE for side in block])


def definition(kind: str, properties: Mapping[str, Value]) -> str:
    words = [f"{name}={value_text(value)}" for name, value in properties.items() if name != "text"]
    return " ".join([kind, *words, str(properties.get("text", ""))]).rstrip()


def with_properties(draft: Draft, piece: Piece, **properties: Value) -> Draft:
    return draft.with_placement(piece.block, definition(piece.entry.kind, piece.written | properties), piece.entry.line)


def with_stops(draft: Draft, piece: Piece, stops: Sequence[Stop]) -> Draft:
    return with_properties(draft, piece, path=";".join(f"{value_text(x)},{value_text(y)}" for x, y in stops))


def with_block(draft: Draft, piece: Piece, block: Block) -> Draft:
    return draft.with_placement(kept_inside(draft, block), piece.entry.definition, piece.entry.line)


def kept_inside(draft: Draft, block: Block) -> Block:
    width, height = min(max(block.width, 1), draft.width), min(max(block.height, 1), draft.height)
    return Block(min(max(block.x, 0), draft.width - width), min(max(block.y, 0), draft.height - height), width, height)


class Kinds:
    """How each class of a game behaves under the hand. It is all worked out from the game's own list."""

    def __init__(self, game: Game) -> None:
        self._vocabulary = game.vocabulary
        self.classes = classes_of(game.vocabulary)
        self._floors = {"mover", "crusher", *(thing.kind for thing in (*game.ready, *game.things) if thing.solid)}
        self._floors.add(Crate.kind)  # The world moves it, so it is not `solid` as a thing.

    def pieces_in(self, plan: Plan) -> list[Piece]:
        header, pieces = plan.draft.header, []
        items = {item.mark.entry.line: item for item in plan.items}
        for block, entry in header.placements:
            box, written = box_of(block), {}
            if entry.kind == "prop":
                box = box_of(block_of_prop(plan.kit.props[entry.rest], *block[:2]))
            elif item := items.get(entry.line):
                left, top, right, bottom = item.rect
                box = pygame.Rect(left, top, right - left, bottom - top) or pygame.Rect(left - 8, top - 24, 16, 24)
                thing_class = self.classes[entry.kind]
                written = header.properties(
                    entry, thing_class.defaults | ({"path": ""} if thing_class.takes_path else {})
                )
            pieces.append(Piece(block, entry, box, written))
        return pieces

    def is_area(self, kind: str) -> bool:
        return kind == "water" or drawing_of(kind, self._vocabulary).joins == "area"

    def is_brick(self, kind: str) -> bool:
        """One to a cell, so that a stroke lays a row of them."""
        return drawing_of(kind, self._vocabulary) == ("cell", "fill")

    def stretches(self, kind: str) -> bool:
        drawing = drawing_of(kind, self._vocabulary)
        return kind == "water" or (drawing.fit != "fixed" and (drawing.joins != "cell" or drawing.fit == "fill"))

    def first_entry(self, entry: Entry) -> Entry:
        """With what a new one needs before it does anything: a path, some words, a wind that blows."""
        if entry.rest or entry.kind not in self.classes:
            return entry
        thing_class, properties = self.classes[entry.kind], dict[str, Value]()
        if self.is_area(entry.kind) and not any(thing_class.defaults.values()):
            pushes = [name for name, (least, most) in thing_class.ranges.items() if least < 0 < _FIRST_PUSH <= most]
            properties |= dict.fromkeys(pushes[:1], _FIRST_PUSH)
        if thing_class.takes_path:
            properties["path"] = _FIRST_PATHS.get(entry.kind, "4,0")
        if "text" in thing_class.defaults:
            properties["text"] = "Hello!"
        return Entry.of(definition(entry.kind, properties))

    def first_block(self, kind: str, x: int, y: int) -> Block:
        if kind not in self.classes or drawing_of(kind, self._vocabulary).fit != "fill":
            return Block(x, y)
        width, height = (ceil(length / TILE) for length in self.classes[kind].size)
        return Block(x - (width - 1) // 2, y - (height - 1) // 2, width, height)

    def settled(self, draft: Draft, entry: Entry, block: Block) -> Block:
        """Inside the level, and on a floor if it is of a kind that stands and there is one near."""
        block = kept_inside(draft, block)
        if not self._stands(draft, entry):
            return block
        x, y = block.x + block.width // 2, block.last[1]
        floor = self.floor_near(draft, (x, y), entry.line)
        floats = entry.kind in ("prop", Crate.kind) and draft.at(x, floor) in draft.letters("water")
        return block if floats else kept_inside(draft, block._replace(y=block.y + floor - y))

    def floor_near(self, draft: Draft, cell: Cell, but_line: int = 0) -> int:
        """The row to stand in, or the cell's own if no floor is near."""
        (x, y), ground = cell, grounds_of(draft) | {*SLANTS}
        solid = {row for row in range(y + min(_SETTLING), y + max(_SETTLING) + 2) if draft.at(x, row) in ground}
        for block, entry in draft.header.placements:
            if block.holds(x, block.y) and entry.line != but_line and entry.kind in self._floors:
                solid.update(range(block.y, block.y + block.height))
        is_buried = y in solid or draft.at(x, y) in PLATFORMS
        for row in (y + step for step in _SETTLING if (step < 0) == is_buried):
            if 0 <= row < draft.height and row not in solid and (row + 1 in solid or draft.at(x, row + 1) in PLATFORMS):
                return row
        return y

    def _stands(self, draft: Draft, entry: Entry) -> bool:
        kind = entry.kind
        if kind == "prop":
            prop = kit_of(draft.header.settings["district"]).props.get(entry.rest)
            return prop is not None and prop.place in _STANDING_PROPS
        return not (kind in MOVERS or self.is_area(kind) or self.is_brick(kind)) and self.classes[kind].stands

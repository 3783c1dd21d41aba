"""Turns the letters and placements of a draft into the spawn, things and movers."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape, checked_points
from platformer.collision.units import Point, Rect
from platformer.draft.alphabet import usual_drawing
from platformer.draft.draft import MATERIAL_KINDS, Draft
from platformer.draft.forms import TILE, Block, blocks_of
from platformer.draft.header import DraftError, Entry, mistake, suggestion, value_like
from platformer.draft.land import SURFACES, Land
from platformer.errors import InputError
from platformer.level.level import Placement
from platformer.level.vocabulary import ThingClass, Value, Vocabulary

MOVERS = ("mover", "crusher", "hazard")
_TIMING: dict[str, Value] = {"speed": 40.0, "wait": 0.0, "return_speed": 0.0, "phase": 0.0}
_LIFT_THICKNESS = 8
_HAZARD_MERCY = 2
"""px round the cells of a moving hazard that do not hurt."""
_AREA = 4 * TILE
"""A class that is at least this wide and high is an area, such as a wind."""


class Drawing(NamedTuple):
    """How the letters of a class become things."""

    joins: str = "cell"
    """One thing for each `cell`, each `run` in a row, each `block` of equal runs, or the `area` round them all."""
    fit: str = "stretch"
    """It will `fill` its cells, keep a `fixed` size, or keep it but `stretch` over more cells than one."""


def drawing_of(kind: str, vocabulary: Vocabulary) -> Drawing:
    return _drawing(kind, kind in vocabulary and min(vocabulary[kind].size) >= _AREA)


@lru_cache
def _drawing(kind: str, is_area: bool) -> Drawing:
    if kind in MOVERS:
        return Drawing("block", "fill")
    return (Drawing("area", "fill") if is_area else Drawing())._replace(**usual_drawing(kind))


def classes_of(vocabulary: Vocabulary) -> dict[str, ThingClass]:
    """All that can be placed but props, with the properties that a draft may write. `path` is text."""
    moving = {"path": "", **_TIMING, "loop": False}
    ranges = {"speed": (0.001, 100_000.0), "wait": (0.0, 3600.0), "return_speed": (0.0, 100_000.0), "phase": (0.0, 1.0)}
    surface: dict[str, Value] = {"grip": 1.0, "belt": 0.0}
    own = {
        "spawn": ("Where the character starts", (16, 16), {}),
        "mover": ("A lift on a path", (48, 8), {**moving, "one_way": True, **surface}),
        "crusher": ("A solid block on a path", (32, 32), {**moving, "one_way": False, **surface}),
        "hazard": ("A saw on a path", (16, 16), moving),
    }
    return {
        **vocabulary,
        **{
            kind: ThingClass(summary, size, True, defaults, ranges if defaults else {}, takes_path=bool(defaults))
            for kind, (summary, size, defaults) in own.items()
        },
    }


class Mark(NamedTuple):
    """One thing or prop, as it is written."""

    block: Block
    entry: Entry
    letter: str = ""
    """Empty for a placement."""


def marks_of(draft: Draft, vocabulary: Vocabulary) -> Iterator[Mark]:
    header, drawn = draft.header, set("".join(draft.rows))
    kinds = (*classes_of(vocabulary), "prop", *MATERIAL_KINDS)
    for entry in (*header.legend.values(), *(entry for _, entry in header.placements)):
        if entry.line and entry.kind not in kinds:
            problem = f"there is no class {entry.kind!r:.40}; {suggestion(entry.kind, kinds)}"
            raise mistake(header.source, entry.line, 1, problem)
        if entry.kind == "water":
            header.properties(entry, {})
    for letter, entry in header.legend.items():
        if letter not in drawn or entry.kind in MATERIAL_KINDS:
            continue
        runs, joins = draft.runs(letter), drawing_of(entry.kind, vocabulary).joins
        if entry.kind not in kinds:
            raise draft.error_at(*runs[0][:2], f"{letter} is a {entry.kind}, and this game has none; remove it")
        if joins == "cell":
            runs = [Block(*cell) for run in runs for cell in run.cells()]
        elif joins != "run":
            runs = blocks_of(runs) if joins == "block" else [runs[0].joined(*runs)]
        yield from (Mark(block, entry, letter) for block in runs)
    for block, entry in header.placements:
        if entry.kind in SURFACES:
            raise mistake(header.source, entry.line, 1, f"{entry.kind} is ground; draw it in the picture, by a letter")
        if entry.kind != "water":
            yield Mark(block, entry)


class Item(NamedTuple):
    """The spawn, a thing or a mover, in px."""

    mark: Mark
    rect: Rect
    """The spawn's has no size."""
    properties: dict[str, Value]
    """Those that are written, but for its path."""
    made: Placement | Mover | None = None
    drop: int = 0
    """px from its cells down to the slope under them."""

    @property
    def kind(self) -> str:
        return self.mark.entry.kind

    @property
    def block(self) -> Block:
        """The cells that it covers at rest."""
        left, top, right, bottom = map(int, self.rect)
        x, y = left // TILE, (top - (top == bottom)) // TILE
        return Block(x, y, max(right - 1, left) // TILE - x + 1, (bottom - 1) // TILE - y + 1)


def _path(text: str) -> tuple[Point, ...]:
    try:
        stops = [[float(value_like(0.0, length)) * TILE for length in stop.split(",")] for stop in text.split(";")]
        points = [(0.0, 0.0), *((dx, dy) for dx, dy in stops)]
    except ValueError:
        raise InputError("it needs a path in cells from where it is drawn, such as path=6,0 or path=4,0;4,-3") from None
    return checked_points("path", points)


def _mover(mark: Mark, properties: dict[str, Value], defaults: dict[str, Value]) -> Item:
    path, loop = _path(str(properties.pop("path", ""))), bool(properties.pop("loop", False))
    # As in a map, where a loop is a polygon: it has three corners at least, and its first is not said twice.
    if loop and len(path) > 3 and path[0] == path[-1]:
        path = path[:-1]
    settings = defaults | properties
    x, y, width, height = (side * TILE for side in mark.block)
    kind = "one_way" if settings.get("one_way") else "solid"
    if mark.entry.kind == "hazard":
        kind, inset = "hazard", _HAZARD_MERCY
        x, y, width, height = x + inset, y + inset, width - 2 * inset, height - 2 * inset
    elif (mark.entry.kind, kind) == ("mover", "one_way"):
        height = _LIFT_THICKNESS
    shape = Shape.box(
        x, y, width, height, kind, grip=float(settings.get("grip", 1)), belt=float(settings.get("belt", 0))
    )
    mover = Mover(shape, path, loop=loop and len(path) > 2, **{name: float(settings[name]) for name in _TIMING})
    return Item(mark, (x, y, x + width, y + height), {"speed": settings["speed"]} | properties, mover)


def _item(mark: Mark, drop: int, thing_class: ThingClass, fit: str, properties: dict[str, Value]) -> Item:
    block, kind = mark.block, mark.entry.kind
    if kind in MOVERS:
        return _mover(mark, properties, thing_class.defaults)
    x, y, width, height = (side * TILE for side in block)
    middle, floor = x + width / 2, y + height + drop
    if kind == "spawn":
        return Item(mark, (middle, floor, middle, floor), {})
    if fit != "fill":
        stretches = [fit == "stretch" and cells > 1 for cells in block[2:]]
        tall = height if stretches[1] else thing_class.size[1]
        width = width if stretches[0] else thing_class.size[0]
        x, y, height = int(middle - width / 2), floor - tall if thing_class.stands else y + (height - tall) // 2, tall
    path = _path(str(properties.pop("path"))) if thing_class.takes_path and "path" in properties else ()
    rect = x, y, x + width, y + height
    return Item(mark, rect, properties, Placement(kind, rect, thing_class.checked(properties), path=path))


def items_of(land: Land, marks: list[Mark], vocabulary: Vocabulary, known: Iterable[Item] = ()) -> list[Item]:
    """From left to right. Those `known` from before an edit are not made again."""
    header, classes = land.draft.header, classes_of(vocabulary)
    before = {(item.mark, item.drop): item for item in known}
    written: dict[Entry, dict[str, Value]] = {}
    items = []
    for mark in marks:
        (x, y, width, height), entry, _ = mark
        drop = 0 if entry.kind in MOVERS else land.drop(x + width // 2, y + height)
        if (mark, drop) in before:
            items.append(before[mark, drop])
        elif entry.kind != "prop":
            thing_class, fit = classes[entry.kind], drawing_of(entry.kind, vocabulary).fit
            if entry not in written:
                path: dict[str, Value] = {"path": ""} if thing_class.takes_path else {}
                written[entry] = header.properties(entry, thing_class.defaults | path)
            try:
                items.append(_item(mark, drop, thing_class, fit, dict(written[entry]))._replace(drop=drop))
            except InputError as error:
                raise header.error(entry, str(error)) from None
    return sorted(items, key=lambda item: item.rect[:2])


def error_of(draft: Draft, mark: Mark, problem: str) -> DraftError:
    return draft.error_at(*mark.block[:2], problem) if mark.letter else draft.header.error(mark.entry, problem)

"""The tile layers of a level while they are being filled."""

import zlib
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, TypeVar

from platformer.draft.alphabet import KEEP_CLEAR
from platformer.draft.forms import AIR, Block, Cell
from platformer.draft.kit import Stamp
from platformer.draft.luck import noise
from platformer.draft.plan import Plan

LAYERS = ("Trees", "Walls", "Buildings", "Props", "Ladders", "Land", "Finds")
"""From back to front. Only the tiles of Ladders and Land have shapes, and only Buildings animates."""
HANGING = ("ceiling", "overhang", "strung")
"""The places of props that are held by their tops."""

_Choice = TypeVar("_Choice")
_TOO_NEAR = 22
"""Cells. Within this distance a prop is seen once, and once more for every 4 of its weight."""
_RARER = {"find": 4, "building": 2}
"""For these the distance is so many times longer."""
_UNNOTICED = ("tuft", "window", "door", "attic", "in_earth", "in_masonry")
"""These may repeat freely."""


class Stamped(NamedTuple):
    """A prop where it was put. It is kept or taken away whole."""

    layer: str
    stamp: Stamp
    block: Block
    """With its footing."""
    footing: tuple[tuple[Cell, int], ...] = ()


class Sheet:
    """Each step of the dressing works on the cells of `window`, and takes what is there already as given."""

    def __init__(self, plan: Plan) -> None:
        self.layers: dict[str, dict[Cell, int]] = {name: {} for name in LAYERS}
        self.stamped: dict[Stamped, None] = {}
        """In the order in which they were put."""
        self._corners: dict[int, set[Cell]] = {}
        self._salts: dict[str, int] = {}
        self._seed = zlib.crc32(f"{plan.seed} ".encode())
        self.kit = plan.kit
        self.open_window(plan, plan.draft.area)

    def open_window(self, plan: Plan, stale: Block, margin: int = 0) -> None:
        """Take away the props that meet `stale`, and all but whole props from their cells and a margin."""
        self.plan, self.land, self.draft, self.walls = plan, plan.land, plan.draft, plan.walls
        gone = [each for each in self.stamped if stale.meets(each.block)]
        for each in gone:
            del self.stamped[each]
            self._corners[each.stamp.first].discard(each.block[:2])
        self.window = self.touched = stale.grown(margin).joined(*(each.block for each in gone)).within(plan.draft.area)
        self.cells = self.window.cells()
        for layer in self.layers.values():
            for cell in self.cells if layer else ():
                layer.pop(cell, None)
        self.kept = [each for each in self.stamped if self.window.meets(each.block)]
        for each in self.kept:
            self._lay(each, self.window)

    def luck(self, purpose: str, x: int, y: int) -> int:
        """It depends on the place and the seed, so that an edit leaves the dressing far from it much as it was."""
        if purpose not in self._salts:
            self._salts[purpose] = zlib.crc32(purpose.encode(), self._seed)
        return noise(self._salts[purpose], x, len(self.draft.rows) - y)

    def pick(self, choices: Sequence[_Choice], purpose: str, x: int, y: int) -> _Choice:
        return choices[self.luck(purpose, x, y) % len(choices)] if len(choices) > 1 else choices[0]

    def some(self, cells: Iterable[Cell], purpose: str, percent: int) -> list[Cell]:
        """That share of the cells, shuffled."""
        drawn = sorted((self.luck(purpose, *cell) % 10_000, cell) for cell in cells)
        return [cell for luck, cell in drawn if luck < percent * 100]

    def is_open(self, x: int, y: int) -> bool:
        """Air with the sky behind it."""
        return self.land.form(x, y) == AIR and (x, y) not in self.walls

    def is_vacant(self, x: int, y: int) -> bool:
        is_dry = (x, y) not in self.land.water
        return self.is_open(x, y) and is_dry and not self.is_built(x, y) and self.draft.at(x, y) != KEEP_CLEAR

    def is_built(self, x: int, y: int) -> bool:
        return (x, y) in self.layers["Walls"] or (x, y) in self.layers["Buildings"]

    def put(self, layer: str, x: int, y: int, tile: int) -> None:
        if self.window.holds(x, y):
            self.layers[layer][x, y] = tile

    def stamp(self, layer: str, stamp: Stamp, left: int, top: int, footing: dict[Cell, int] | None = None) -> None:
        bottom = max((y + 1 for _, y in footing or ()), default=top + stamp.height)
        stamped = Stamped(layer, stamp, Block(left, top, stamp.width, bottom - top), tuple((footing or {}).items()))
        if stamped not in self.stamped:
            self.stamped[stamped] = None
            self._corners.setdefault(stamp.first, set()).add((left, top))
            area = self.draft.area
            self._lay(stamped, area)
            if not (self.touched.holds(left, top) and self.touched.holds(*stamped.block.last)):
                self.touched = self.touched.joined(stamped.block).within(area)

    def _lay(self, stamped: Stamped, within: Block) -> None:
        layer, stamp, (left, top, _, _), footing = stamped
        for column, row in stamp.cells:
            if within.holds(left + column, top + row):
                self.layers[layer][left + column, top + row] = stamp.tile(column, row)
        self.layers["Walls"].update((cell, tile) for cell, tile in footing if within.holds(*cell))

    def choices(self, places: Collection[str], x: int, y: int) -> list[Stamp]:
        """The props to try here, in order: a weighted draw, with those seen nearby last or left out."""
        draws = []
        for name, prop in self.kit.props.items():
            if prop.place in places and prop.weight:
                others = () if prop.place in _UNNOTICED else self._corners.get(prop.stamp.first, ())
                reach = _TOO_NEAR * _RARER.get(prop.place, 1)
                repeats = sum(abs(x - left) + abs(y - top) < reach for left, top in others)
                if repeats <= prop.weight // 4:
                    luck = min(self.luck(f"{name} {draw}", x, y) for draw in range(prop.weight))
                    draws.append((repeats, luck, name))
        return [self.kit.props[name].stamp for *_, name in sorted(draws)]

    def try_prop(
        self,
        layer: str,
        places: Sequence[str],
        x: int,
        y: int,
        allows: Callable[[Cell], bool],
        like: Cell | None = None,
    ) -> None:
        """Stand or hang here the first choice whose every cell is allowed, and is empty in the layer.

        Props that are `like` the same cell match.
        """
        if (x, y) in self.layers[layer] or not self.window.holds(x, y) or not allows((x, y)):
            return
        for stamp in self.choices(places, *(like or (x, y))):
            left, top = x - (stamp.width - 1) // 2, y if places[0] in HANGING else y - stamp.height + 1
            cells = Block(left, top, stamp.width, stamp.height).cells()
            if all(cell not in self.layers[layer] and allows(cell) for cell in cells):
                self.stamp(layer, stamp, left, top)
                return

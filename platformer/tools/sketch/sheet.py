"""The tile layers of a level while they are being filled."""

import zlib
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from platformer.tools.art.canvas import noise
from platformer.tools.art.tiles.atlas import Stamp
from platformer.tools.art.tiles.forms import AIR
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.tileset import tileset_of
from platformer.tools.sketch.draft import HAZARDS, KEEP_CLEAR, LADDERS, PLATFORMS, Cell
from platformer.tools.sketch.land import Land
from platformer.tools.sketch.things import AREAS, MapObject

_Choice = TypeVar("_Choice")
_TOO_NEAR = 22
"""Cells. Within this distance a prop is seen once, and once more for every 4 of its weight."""
_RARER = {Place.FIND: 4, Place.BUILDING: 2}
"""For these the distance is so many times longer."""
_UNNOTICED = (Place.TUFT, Place.WINDOW, Place.DOOR, Place.ATTIC, Place.IN_EARTH, Place.IN_MASONRY)
"""These may repeat freely."""


class Sheet:
    def __init__(self, land: Land, things: list[MapObject], walls: dict[Cell, str]) -> None:
        self.land, self.draft, self.things, self.walls = land, land.draft, things, walls
        self.tileset = tileset_of(self.draft.settings["district"])
        names = ("Trees", "Walls", "Buildings", "Props", "Ladders", "Land", "Finds")
        self.layers: dict[str, dict[Cell, int]] = {name: {} for name in names}
        """From back to front. Only Ladders and Land collide, and only Buildings animates."""
        self.reserved = set(self.draft.cells({*HAZARDS, *LADDERS, *PLATFORMS, KEEP_CLEAR}))
        """Cells that matter to the player, which small props keep out of."""
        self.plain = set(self.draft.cells({*HAZARDS, KEEP_CLEAR}))
        """Cells that must be read at a glance, which scattered buildings and trees keep out of too."""
        for thing in things:
            if thing.kind == "exit":
                self.plain |= thing.cells()
            if thing.kind not in AREAS:
                self.reserved |= thing.cells()
        self._seed = self.draft.settings.get("seed", self.draft.settings.get("title", ""))
        self._stamped: dict[int, list[Cell]] = {}

    def luck(self, purpose: str, x: int, y: int) -> int:
        """It depends on the place and the seed, so that an edit leaves the dressing far from it much as it was."""
        return noise(zlib.crc32(f"{self._seed} {purpose}".encode()), x, self.draft.height - y)

    def pick(self, choices: Sequence[_Choice], purpose: str, x: int, y: int) -> _Choice:
        return choices[self.luck(purpose, x, y) % len(choices)]

    def some(self, cells: Iterable[Cell], purpose: str, percent: int) -> list[Cell]:
        """That share of the cells, shuffled."""
        drawn = sorted((self.luck(purpose, *cell) % 10_000, cell) for cell in cells)
        return [cell for luck, cell in drawn if luck < percent * 100]

    def is_open(self, x: int, y: int) -> bool:
        """Air with the sky behind it."""
        return self.land.form(x, y) == AIR and (x, y) not in self.walls

    def is_vacant(self, x: int, y: int) -> bool:
        return self.is_open(x, y) and not self.is_built(x, y) and self.draft.at(x, y) != KEEP_CLEAR

    def is_built(self, x: int, y: int) -> bool:
        return (x, y) in self.layers["Walls"] or (x, y) in self.layers["Buildings"]

    def put(self, layer: str, x: int, y: int, tile: int) -> None:
        if 0 <= x < self.draft.width and 0 <= y < self.draft.height:
            self.layers[layer][x, y] = tile

    def stamp(self, layer: str, stamp: Stamp, left: int, top: int) -> None:
        self._stamped.setdefault(stamp.first, []).append((left, top))
        for column, row in stamp.cells:
            self.put(layer, left + column, top + row, stamp.tile(column, row))

    def choices(self, places: Collection[Place], x: int, y: int) -> list[Stamp]:
        """The props to try here, in order: a weighted draw, with those seen nearby last or left out."""
        draws = []
        for name, prop in self.tileset.props.items():
            if prop.place in places and prop.weight:
                others = () if prop.place in _UNNOTICED else self._stamped.get(prop.stamp.first, ())
                reach = _TOO_NEAR * _RARER.get(prop.place, 1)
                repeats = sum(abs(x - left) + abs(y - top) < reach for left, top in others)
                if repeats <= prop.weight // 4:
                    luck = min(self.luck(f"{name} {draw}", x, y) for draw in range(prop.weight))
                    draws.append((repeats, luck, name))
        return [self.tileset.props[name].stamp for *_, name in sorted(draws)]

    def try_prop(
        self,
        layer: str,
        places: Sequence[Place],
        x: int,
        y: int,
        allows: Callable[[Cell], bool],
        like: Cell | None = None,
    ) -> None:
        """Stand or hang here the first choice whose every cell is allowed, and is empty in the layer.

        Props that are `like` the same cell match.
        """
        if (x, y) in self.layers[layer] or not allows((x, y)):
            return
        for stamp in self.choices(places, *(like or (x, y))):
            left, top = x - (stamp.width - 1) // 2, y if places[0].hangs else y - stamp.height + 1
            cells = [(left + column, top + row) for column in range(stamp.width) for row in range(stamp.height)]
            if all(cell not in self.layers[layer] and allows(cell) for cell in cells):
                self.stamp(layer, stamp, left, top)
                return

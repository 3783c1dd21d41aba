"""The tile layers of a level while they are being filled."""

import zlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from platformer.tools.art.canvas import noise
from platformer.tools.art.tiles.atlas import Stamp
from platformer.tools.art.tiles.forms import AIR
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.tileset import tileset_of
from platformer.tools.sketch.draft import HAZARDS, KEEP_CLEAR, LADDERS, PLATFORMS, Cell
from platformer.tools.sketch.land import Land
from platformer.tools.sketch.things import AREAS, Thing

_Choice = TypeVar("_Choice")
_TOO_NEAR = 22
"""Cells. A prop is not repeated within this distance while another would fit."""


class Sheet:
    def __init__(self, land: Land, things: list[Thing], walls: dict[Cell, str]) -> None:
        self.land, self.draft, self.walls = land, land.draft, walls
        self.tileset = tileset_of(self.draft.settings["district"])
        names = ("Trees", "Buildings", "Fittings", "Props", "Ladders", "Land", "Finds")
        self.layers: dict[str, dict[Cell, int]] = {name: {} for name in names}
        """From back to front. Only Ladders and Land hold tiles that collide."""
        self.reserved = set(self.draft.cells({*HAZARDS, *LADDERS, *PLATFORMS, KEEP_CLEAR}))
        """Cells that matter to the player, which small props keep out of."""
        for thing in things:
            if thing.kind not in AREAS:
                self.reserved |= thing.cells()
        self._seed = self.draft.settings.get("seed", self.draft.settings.get("title", ""))
        self._stamped: dict[int, list[Cell]] = {}

    def luck(self, purpose: str, x: int, y: int) -> int:
        """A number that depends on the place and the seed, so that an edit changes the dressing only near it."""
        return noise(zlib.crc32(f"{self._seed} {purpose}".encode()), x, self.draft.height - y)

    def pick(self, choices: Sequence[_Choice], purpose: str, x: int, y: int) -> _Choice:
        return choices[self.luck(purpose, x, y) % len(choices)]

    def is_open(self, x: int, y: int) -> bool:
        """Air with the sky behind it."""
        return self.land.form(x, y) == AIR and (x, y) not in self.walls

    def is_vacant(self, x: int, y: int) -> bool:
        return self.is_open(x, y) and (x, y) not in self.layers["Buildings"] and self.draft.at(x, y) != KEEP_CLEAR

    def put(self, layer: str, x: int, y: int, tile: int) -> None:
        if 0 <= x < self.draft.width and 0 <= y < self.draft.height:
            self.layers[layer][x, y] = tile

    def stamp(self, layer: str, stamp: Stamp, left: int, top: int) -> None:
        self._stamped.setdefault(stamp.first, []).append((left, top))
        for column, row in stamp.cells:
            self.put(layer, left + column, top + row, stamp.tile(column, row))

    def choices(self, place: Place, x: int, y: int) -> list[Stamp]:
        """The props of a place, in the order to try them here: a weighted draw, with those seen nearby last."""
        draws = []
        for name, prop in self.tileset.props.items():
            if prop.place is place:
                others = () if place in (Place.TUFT, Place.WINDOW) else self._stamped.get(prop.stamp.first, ())
                repeats = sum(abs(x - left) + abs(y - top) < _TOO_NEAR for left, top in others)
                luck = min(self.luck(f"{name} {draw}", x, y) for draw in range(prop.weight))
                draws.append((repeats // prop.weight if place is Place.BURIED else repeats, luck, name))
        return [self.tileset.props[name].stamp for *_, name in sorted(draws)]

    def try_prop(self, layer: str, place: Place, x: int, y: int, allows: Callable[[Cell], bool]) -> None:
        """Stand or hang here the first choice whose every cell is allowed, and is empty in the layer."""
        for stamp in self.choices(place, x, y):
            left, top = x - (stamp.width - 1) // 2, y if place is Place.CEILING else y - stamp.height + 1
            cells = [(left + column, top + row) for column in range(stamp.width) for row in range(stamp.height)]
            if all(cell not in self.layers[layer] and allows(cell) for cell in cells):
                self.stamp(layer, stamp, left, top)
                return

"""The tile layers of a level while they are being filled."""

import zlib
from collections.abc import Sequence
from typing import TypeVar

from platformer.tools.art.canvas import noise
from platformer.tools.art.tiles.atlas import Stamp
from platformer.tools.art.tiles.tileset import tileset_of
from platformer.tools.sketch.draft import Cell
from platformer.tools.sketch.land import Land

_Choice = TypeVar("_Choice")


class Sheet:
    def __init__(self, land: Land) -> None:
        self.land, self.draft = land, land.draft
        self.tileset = tileset_of(self.draft.settings["district"])
        names = ("Trees", "Buildings", "Fittings", "Props", "Ladders", "Land")
        self.layers: dict[str, dict[Cell, int]] = {name: {} for name in names}
        """From back to front. Only the last two hold tiles that collide."""
        self._seed = self.draft.settings.get("seed", self.draft.settings.get("title", ""))

    def luck(self, purpose: str, x: int, y: int) -> int:
        """A number that depends on the place and the seed, so that an edit changes the dressing only near it."""
        return noise(zlib.crc32(f"{self._seed} {purpose}".encode()), x, self.draft.height - y)

    def pick(self, choices: Sequence[_Choice], purpose: str, x: int, y: int) -> _Choice:
        return choices[self.luck(purpose, x, y) % len(choices)]

    def put(self, layer: str, x: int, y: int, tile: int) -> None:
        if 0 <= x < self.draft.width and 0 <= y < self.draft.height:
            self.layers[layer][x, y] = tile

    def stamp(self, layer: str, stamp: Stamp, left: int, top: int) -> None:
        for column, row in stamp.cells:
            self.put(layer, left + column, top + row, stamp.tile(column, row))

"""Dresses a draft in its district's tiles, and after an edit dresses only what is near it."""

import struct
from dataclasses import replace

from platformer.collision.units import Rect
from platformer.draft.backing import lay_back_walls
from platformer.draft.draft import Draft
from platformer.draft.forms import TILE, Block, Cell
from platformer.draft.houses import fronts_near, lay_houses, reach_of
from platformer.draft.plan import Plan
from platformer.draft.scatter import place_asked_props, scatter
from platformer.draft.sheet import LAYERS, Sheet
from platformer.draft.tiling import lay_supports, lay_tiles
from platformer.level.level import Level
from platformer.level.scenery import Grid, Layer, Scenery, Sprite
from platformer.level.vocabulary import Vocabulary

_LEANS_ON = 2
"""Cells. A prop depends on what is this near to it, such as its floor and its headroom."""
_MARGIN = 2
"""Cells more, in which tiles may change and new props may find room."""
_APART = 16
"""Columns. Changes farther apart than this are dressed one by one."""


def _groups(cells: set[Cell]) -> list[Block]:
    groups: list[list[Cell]] = []
    for cell in sorted(cells):
        if not groups or cell[0] - groups[-1][-1][0] > _APART:
            groups.append([])
        groups[-1].append(cell)
    return [Block.around(group) for group in groups]


class Dresser:
    """It also dresses a draft that cannot be played yet, such as one with no spawn or with half a slope."""

    def __init__(self, draft: Draft, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._dress_whole(Plan(draft, vocabulary))

    def redress(self, draft: Draft) -> Rect | None:
        """Follow an edit, or an undo. Returns the px in which the picture has changed, if it has."""
        old = self.sheet.plan
        plan = Plan(draft, self._vocabulary, old)
        if (old.kit, old.seed, old.draft.area) != (plan.kit, plan.seed, draft.area):
            self._dress_whole(plan)
            dirty = [draft.area.joined(old.draft.area)]
        else:
            dirty, self.sheet.plan = [], plan
            for changed in _groups(plan.differences(old)):
                # The houses of a terrace share its width, and a gable needs sky.
                fronts = [*fronts_near(old, changed), *fronts_near(plan, changed)]
                self.sheet.open_window(plan, changed.grown(_LEANS_ON).joined(*map(reach_of, fronts)), _MARGIN)
                dirty += self._dress_window()
        if not dirty:
            return None
        x, y, width, height = (side * TILE for side in dirty[0].joined(*dirty))
        return x, y, x + width, y + height

    def scenery(self) -> Scenery:
        """It always has the same layers, even empty ones."""
        grids = (
            Grid(TILE, TILE, {y: [(0, bytes(ids))] for y, ids in sorted(rows.items())}, dict(sprites))
            for rows, sprites in zip(self._rows, self._sprites, strict=True)
        )
        return Scenery(images=(self.sheet.kit.image,), layers=tuple(map(Layer, grids)), bare_shapes=())

    def dressed(self, level: Level) -> Level:
        """The draft's level with this scenery. Its water has no tiles, so the game draws it from its shapes."""
        water = tuple(index for index, shape in enumerate(level.shapes) if shape.kind == "water")
        return replace(level, scenery=replace(self.scenery(), bare_shapes=water))

    def _dress_whole(self, plan: Plan) -> None:
        self.sheet = Sheet(plan)
        self._rows: list[dict[int, bytearray]] = [{} for _ in LAYERS]
        self._sprites: list[dict[int, Sprite]] = [{} for _ in LAYERS]
        self._dress_window()

    def _dress_window(self) -> list[Block]:
        """Returns the stretches of rows in which a tile is another than it was."""
        sheet, changed = self.sheet, []
        for step in (lay_tiles, place_asked_props, lay_houses, lay_back_walls, lay_supports, scatter):
            step(sheet)
        left, top, width, height = sheet.touched
        for tiles, rows, sprites in zip(sheet.layers.values(), self._rows, self._sprites, strict=True):
            for y in range(top, top + height):
                ids = tuple([tiles.get((x, y), -1) + 1 for x in range(left, left + width)])
                old = struct.unpack_from(f"<{width}I", rows[y], 4 * left) if y in rows else (0,) * width
                if old != ids:
                    struct.pack_into(f"<{width}I", rows.setdefault(y, bytearray(4 * sheet.draft.width)), 4 * left, *ids)
                    sprites.update((new, sheet.kit.sprite(new - 1)) for new in set(ids).difference(sprites) if new)
                    first, last = (next(x for x in xs if old[x] != ids[x]) for xs in (range(width), range(width)[::-1]))
                    changed.append(Block(left + first, y, last - first + 1))
        return changed

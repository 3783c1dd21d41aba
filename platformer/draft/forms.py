"""The forms that a cell of ground can take."""

from typing import NamedTuple

TILE = 16

Cell = tuple[int, int]
"""Column and row."""

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""Right, below, left and above."""

Outline = tuple[tuple[int, int], ...]

_OUTLINES: dict[str, Outline] = {
    "air": (),
    "full": ((0, 0), (16, 0), (16, 16), (0, 16)),
    "slope": ((0, 16), (16, 0), (16, 16)),
    "stairs": ((0, 16), (16, 0), (16, 16)),
    "gentle_foot": ((0, 16), (16, 8), (16, 16)),
    "gentle_top": ((0, 8), (16, 0), (16, 16), (0, 16)),
    "steep_foot": ((0, 16), (8, 0), (16, 0), (16, 16)),
    "steep_top": ((8, 16), (16, 0), (16, 16)),
}


class Form(NamedTuple):
    """Unless mirrored, a slope rises to the right. A hanging one is a ceiling."""

    name: str
    mirrored: bool = False
    hanging: bool = False

    @property
    def outline(self) -> Outline:
        return tuple(
            (TILE - x if self.mirrored else x, TILE - y if self.hanging else y) for x, y in _OUTLINES[self.name]
        )

    @property
    def slanted(self) -> bool:
        return self.name not in ("air", "full")

    @property
    def steep(self) -> bool:
        return self.name.startswith("steep")

    def mirror(self) -> "Form":
        return self._replace(mirrored=not self.mirrored) if self.slanted else self

    def flip(self) -> "Form":
        return self._replace(hanging=not self.hanging) if self.slanted else self


AIR, FULL = Form("air"), Form("full")
FORMS = (AIR, FULL, *(Form(name, m, h) for name in list(_OUTLINES)[2:] for m in (False, True) for h in (False, True)))

Patch = tuple[Form, ...]
"""A cell and its eight neighbours, in reading order."""

CORE: Patch = (FULL,) * 9


class Block(NamedTuple):
    """A rectangle of cells."""

    x: int
    y: int
    width: int = 1
    height: int = 1

    @classmethod
    def around(cls, cells: "list[Cell] | set[Cell]") -> "Block":
        xs, ys = zip(*cells, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    @property
    def last(self) -> Cell:
        return self.x + self.width - 1, self.y + self.height - 1

    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.y, self.y + self.height) for x in range(self.x, self.x + self.width)]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def meets(self, other: "Block") -> bool:
        return -other.width < other.x - self.x < self.width and -other.height < other.y - self.y < self.height

    def grown(self, by: int) -> "Block":
        return Block(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def joined(self, *others: "Block") -> "Block":
        return Block.around([corner for block in (self, *others) for corner in (block[:2], block.last)])

    def within(self, other: "Block") -> "Block":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = map(min, self.last, other.last)
        return Block(x, y, max(right - x + 1, 0), max(bottom - y + 1, 0))


def blocks_of(runs: "list[Block]") -> list[Block]:
    """Join each run of cells to the equal runs straight under it. They come in reading order, and stay in it."""
    blocks: list[Block] = []
    growing: dict[tuple[int, int, int], int] = {}
    for x, y, width, _ in runs:
        index = growing[x, y, width] = growing.pop((x, y - 1, width), len(blocks))
        if index == len(blocks):
            blocks.append(Block(x, y, width))
        else:
            blocks[index] = Block(x, blocks[index].y, width, blocks[index].height + 1)
    return blocks


def runs_of(cells: "set[Cell]") -> list[Block]:
    """Each unbroken row of the cells, in reading order."""
    runs = []
    for y, x in sorted((y, x) for x, y in cells if (x - 1, y) not in cells):
        width = 1
        while (x + width, y) in cells:
            width += 1
        runs.append(Block(x, y, width))
    return runs


class Hitbox(NamedTuple):
    """What a tile collides as, in px from its top left."""

    kind: str
    outline: Outline

    @classmethod
    def box(cls, kind: str, left: int, top: int, right: int, bottom: int) -> "Hitbox":
        return cls(kind, ((left, top), (right, top), (right, bottom), (left, bottom)))

    @classmethod
    def of(cls, form: Form) -> "Hitbox":
        return cls("stairs" if form.name == "stairs" else "solid", form.outline)


ONE_WAY = Hitbox.box("one_way", 0, 0, TILE, 4)
LADDER = Hitbox.box("ladder", 0, 0, TILE, TILE)
HAZARD_HITBOXES = {
    "floor": Hitbox.box("hazard", 3, 9, 13, 16),
    "left": Hitbox.box("hazard", 0, 3, 7, 13),
    "ceiling": Hitbox.box("hazard", 3, 0, 13, 7),
    "right": Hitbox.box("hazard", 9, 3, 16, 13),
    "loose": Hitbox.box("hazard", 4, 4, 12, 12),
}
"""By what it grows from. Each is well inside its picture, so that a near miss is a miss."""

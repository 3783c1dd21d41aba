"""Works out the form and the material of each cell of ground in a draft, and where its water is."""

from functools import cached_property
from typing import NamedTuple

from platformer.collision.shape import Shape
from platformer.draft.alphabet import BACK_WALLS, EMPTY, KEEP_CLEAR, MATERIALS, PLATFORMS, SLANTS
from platformer.draft.draft import Draft
from platformer.draft.forms import AIR, FULL, Cell, Form, Patch
from platformer.draft.header import DraftError, Entry
from platformer.errors import InputError

_FALLING = "\\>)}"
_DROPS = {"slope": 8, "stairs": 6, "gentle_foot": 12, "gentle_top": 4, "steep_foot": 4, "steep_top": 12}
"""px from the top of a cell down to the mean height of what is drawn in it."""


class Ground(NamedTuple):
    """What a cell is made of."""

    look: str
    grip: float = 1.0
    belt: float = 0.0


SURFACES = {"ice": Ground("ice", grip=0.1), "belt": Ground("belt", belt=60.0)}


def _surface(draft: Draft, entry: Entry) -> Ground:
    usual = SURFACES[entry.kind]
    defaults = {"grip": usual.grip} | ({"speed": usual.belt} if usual.belt else {})
    numbers = defaults | draft.header.properties(entry, defaults)
    ground = Ground(entry.kind, float(numbers["grip"]), float(numbers.get("speed", 0)))
    try:
        Shape(FULL.outline, grip=ground.grip, belt=ground.belt)
    except InputError as error:
        raise draft.header.error(entry, str(error)) from None
    return ground


class Land:
    def __init__(self, draft: Draft) -> None:
        self.draft, self._area = draft, draft.area
        self.grounds = {character: Ground(look) for character, look in MATERIALS.items()}
        """By character."""
        self.grounds |= {letter: _surface(draft, entry) for letter, entry in draft.letters(*SURFACES).items()}
        self.materials: dict[Cell, Ground] = {}
        for character, ground in self.grounds.items():
            self.materials |= dict.fromkeys(draft.cells(character), ground)
        self.forms: dict[Cell, Form] = dict.fromkeys(self.materials, FULL)
        self.mistakes: list[DraftError] = []
        """Slopes that cannot be, and are left as air. An editor shows a draft while it has some."""
        for x, y in draft.cells("/\\"):
            self._slant([(x, y)], ["slope"])
        for x, y in draft.cells("{}"):
            self._slant([(x, y)], ["stairs"])
        self._pair_up("<>", (1, 0), ["gentle_foot", "gentle_top"], "side by side")
        self._pair_up("()", (0, 1), ["steep_top", "steep_foot"], "one over the other")

    def form(self, x: int, y: int) -> Form:
        """Past an edge, the ground goes on as it ends."""
        _, _, width, height = self._area
        if 0 <= x < width and 0 <= y < height:
            return self.forms.get((x, y), AIR)
        form = self.forms.get((min(max(x, 0), width - 1), min(max(y, 0), height - 1)), AIR)
        if form.slanted:
            return FULL if y >= height and not form.hanging else AIR
        return form

    def look(self, x: int, y: int) -> str:
        """Empty where there is no ground."""
        ground = self.materials.get((x, y))
        return ground.look if ground else ""

    def patch(self, x: int, y: int) -> Patch:
        return tuple([self.form(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)])

    def drop(self, x: int, y: int) -> int:
        """px from the top of this cell down to the middle of the slope in it; 0 if it holds none."""
        form = self.form(x, y)
        return 0 if form.hanging else _DROPS.get(form.name, 0)

    def hazard_root(self, x: int, y: int) -> str:
        """What the hazard in this cell grows from."""
        if self.draft.at(x, y) == "^":
            if self.draft.at(x, y + 1) in PLATFORMS or y == self.draft.height - 1:
                return "floor"
            for side, dx, dy in (("floor", 0, 1), ("ceiling", 0, -1), ("left", -1, 0), ("right", 1, 0)):
                if self.form(x + dx, y + dy) == FULL:
                    return side
        return "loose"

    @cached_property
    def water(self) -> set[Cell]:
        """As drawn or placed. Drawn water also runs sideways and down into cells that hold a thing or a slope."""
        draft, letters = self.draft, self.draft.letters("water")
        placed = {block for block, entry in draft.header.placements if entry.kind == "water"}
        dry = {EMPTY, KEEP_CLEAR, *BACK_WALLS, *self.grounds, *letters}
        flowing = list(draft.cells(letters))
        water = set(flowing)
        for x, y in flowing:
            here = draft.rows[y][x]
            for cell in ((x - 1, y), (x + 1, y), (x, y + 1)):
                # A slope holds the water back from all but the rest of that slope.
                if cell in water or (there := draft.at(*cell)) in dry or (here in SLANTS and there != here):
                    continue
                if self._area.holds(*cell):
                    water.add(cell)
                    flowing.append(cell)
        for block in placed:
            water.update(cell for cell in block.cells() if self.forms.get(cell) != FULL)
        return water

    def _pair_up(self, characters: str, step: Cell, names: list[str], arrangement: str) -> None:
        draft, seconds = self.draft, set()
        for x, y in draft.cells(characters):
            if (x, y) in seconds:
                continue
            other, character = (x + step[0], y + step[1]), draft.at(x, y)
            if self._area.holds(*other) and draft.at(*other) == character:
                seconds.add(other)
                self._slant([(x, y), other], names)
            else:
                problem = f"this slope takes two {character} {arrangement}; add the other"
                self.mistakes.append(draft.error_at(x, y, problem))

    def _slant(self, cells: list[Cell], names: list[str]) -> None:
        draft = self.draft
        character = draft.at(*cells[0])
        over = any(draft.at(x, y - 1) in self.grounds for x, y in cells)
        under = any(draft.at(x, y + 1) in self.grounds for x, y in cells)
        hanging = over and not under
        if hanging and character in "(){}":
            problem = f"{character} cannot be a ceiling; put ground under it, or use / or \\"
            self.mistakes.append(draft.error_at(*cells[0], problem))
            return
        # A ceiling's line leans as its character does, so its thick end is on the other side.
        mirrored = (character in _FALLING) != hanging
        if mirrored and character in "<>":
            names = names[::-1]
        material = self._material_by(cells[-1], -1 if mirrored else 1, -1 if hanging else 1)
        for cell, name in zip(cells, names, strict=True):
            self.forms[cell] = Form(name, mirrored, hanging)
            self.materials[cell] = material

    def _material_by(self, cell: Cell, uphill: int, down: int) -> Ground:
        """A slope is made of what it leans on, or else of what it rests on."""
        x, y = cell
        for dx, dy in ((uphill, 0), (2 * uphill, 0), (0, down), (uphill, down)):
            character = self.draft.at(x + dx, y + dy)
            if character in self.grounds and (abs(dx) < 2 or self.draft.at(x + uphill, y) in SLANTS):
                return self.grounds[character]
        return self.grounds["#"]

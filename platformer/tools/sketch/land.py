"""Works out the form and the material of each cell of ground in a draft."""

from platformer.tools.art.tiles.forms import AIR, FULL, TILE, Form, Patch, form_mask
from platformer.tools.sketch.draft import MATERIALS, SLANTS, Cell, Draft

_FALLING = "\\>)}"


class Land:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.forms: dict[Cell, Form] = dict.fromkeys(draft.cells(MATERIALS), FULL)
        self.materials = {cell: MATERIALS[draft.at(*cell)] for cell in self.forms}
        for x, y in draft.cells("/\\"):
            self._slant([(x, y)], ["slope"])
        for x, y in draft.cells("{}"):
            self._slant([(x, y)], ["stairs"])
        self._pair_up("<>", (1, 0), ["gentle_foot", "gentle_top"], "side by side")
        self._pair_up("()", (0, 1), ["steep_top", "steep_foot"], "one over the other")

    def form(self, x: int, y: int) -> Form:
        """Past an edge, the ground goes on as it ends."""
        cell = min(max(x, 0), self.draft.width - 1), min(max(y, 0), self.draft.height - 1)
        form = self.forms.get(cell, AIR)
        if form.slanted and cell != (x, y):
            return FULL if y > cell[1] and not form.hanging else AIR
        return form

    def patch(self, x: int, y: int) -> Patch:
        return tuple(self.form(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))

    def drop(self, x: int, y: int) -> int:
        """px from the top of this cell down to the middle of the slope in it; 0 if it holds none."""
        form = self.form(x, y)
        if not form.slanted or form.hanging:
            return 0
        return int(TILE - form_mask(form).sum() // TILE)

    def _pair_up(self, characters: str, step: Cell, names: list[str], arrangement: str) -> None:
        draft = self.draft
        for x, y in draft.cells(characters):
            if (x, y) in self.forms:
                continue
            other = x + step[0], y + step[1]
            if other[0] >= draft.width or other[1] >= draft.height or draft.at(*other) != draft.at(x, y):
                raise draft.error_at(x, y, f"this slope takes two {draft.at(x, y)} {arrangement}; add the other")
            self._slant([(x, y), other], names)

    def _slant(self, cells: list[Cell], names: list[str]) -> None:
        draft = self.draft
        character = draft.at(*cells[0])
        over = any(draft.at(x, y - 1) in MATERIALS for x, y in cells)
        under = any(draft.at(x, y + 1) in MATERIALS for x, y in cells)
        hanging = over and not under
        if hanging and character in "(){}":
            raise draft.error_at(*cells[0], f"{character} cannot be a ceiling; put ground under it, or use / or \\")
        # A ceiling's line leans as its character does, so its thick end is on the other side.
        mirrored = (character in _FALLING) != hanging
        if mirrored and character in "<>":
            names = names[::-1]
        material = self._material_by(cells[-1], -1 if mirrored else 1, -1 if hanging else 1)
        for cell, name in zip(cells, names, strict=True):
            self.forms[cell] = Form(name, mirrored, hanging)
            self.materials[cell] = material

    def _material_by(self, cell: Cell, uphill: int, down: int) -> str:
        """A slope is made of what it leans on, or else of what it rests on."""
        x, y = cell
        for dx, dy in ((uphill, 0), (2 * uphill, 0), (0, down), (uphill, down)):
            character = self.draft.at(x + dx, y + dy)
            if character in MATERIALS and (abs(dx) < 2 or self.draft.at(x + uphill, y) in SLANTS):
                return MATERIALS[character]
        return "earth"

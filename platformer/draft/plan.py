"""All that the dressing reads from a draft. It is quick to work out whole, and two can be compared."""

import re

from platformer.draft.alphabet import BACK_WALLS, EMPTY, HAZARDS, KEEP_CLEAR, LADDERS, PLATFORMS
from platformer.draft.draft import Draft
from platformer.draft.forms import Cell
from platformer.draft.header import suggestion
from platformer.draft.kit import kit_of
from platformer.draft.land import Land
from platformer.draft.supports import supports_of
from platformer.draft.things import Item, drawing_of, items_of, marks_of
from platformer.level.vocabulary import Vocabulary


def backgrounds(land: Land) -> dict[Cell, str]:
    """Each cell's character of background: as marked, or as shown by what lies on both sides of it."""
    draft = land.draft
    marked = {cell: character for character in BACK_WALLS for cell in draft.cells(character)}
    if not marked:
        return marked
    stops = re.escape("".join(sorted({EMPTY, *BACK_WALLS, *land.grounds})))
    between = re.compile(f"[^{stops}]+")
    columns = ["".join(column) for column in zip(*draft.rows, strict=True)]
    for lines, is_row in ((columns, False), (draft.rows, True)):
        for index, line in enumerate(lines):
            for run in between.finditer(line):
                # The picture's edge gives an empty end, which counts as ground.
                ends = line[: run.start()][-1:], line[run.end() : run.end() + 1]
                if EMPTY not in ends and (mark := next((end for end in ends if end in BACK_WALLS), "")):
                    for along in range(*run.span()):
                        marked.setdefault((along, index) if is_row else (index, along), mark)
    return marked


def check_props(draft: Draft) -> None:
    header, kit = draft.header, kit_of(draft.header.settings["district"])
    for entry in (*header.legend.values(), *(entry for _, entry in header.placements)):
        if entry.kind == "prop" and entry.rest not in kit.props:
            names = sorted(name for name in kit.props if not name[-1].isdigit())
            problem = f"the {kit.district} tileset has no prop {entry.rest!r:.40}"
            raise header.error(entry, f"{problem}; {suggestion(entry.rest, names)}")


class Plan:
    def __init__(self, draft: Draft, vocabulary: Vocabulary, before: "Plan | None" = None) -> None:
        check_props(draft)
        settings = draft.header.settings
        self.draft, self.kit = draft, kit_of(settings["district"])
        self.seed = settings.get("seed", settings.get("title", ""))
        self.land = Land(draft)
        self.walls = {cell: BACK_WALLS[character] for cell, character in backgrounds(self.land).items()}
        self.reserved = set(draft.cells({*HAZARDS, *LADDERS, *PLATFORMS, KEEP_CLEAR}))
        """Cells that matter to the player, which small props keep out of."""
        self.plain = set(draft.cells({*HAZARDS, KEEP_CLEAR}))
        """Cells that must be read at a glance, which scattered buildings and trees keep out of too."""
        self.homes: list[Cell] = []
        """The feet of the things that are given a building."""
        marks = list(marks_of(draft, vocabulary))
        self.items: list[Item] = items_of(self.land, marks, vocabulary, before.items if before else ())
        for item in self.items:
            if drawing_of(item.kind, vocabulary).joins != "area":
                block = item.block
                self.reserved.update(block.cells())
                if item.kind in self.kit.kept_plain:
                    self.plain.update(block.cells())
                if item.kind in self.kit.houses_behind:
                    self.homes.append((block.x, block.last[1]))
        self.props = [(mark.block[:2], mark.entry.rest) for mark in marks if mark.entry.kind == "prop"]
        """Those that the draft asks for."""
        self.supports = supports_of(self.land, self.walls, self.reserved)

    def differences(self, other: "Plan") -> set[Cell]:
        """The cells where a plan of the same size asks for something else."""
        cells = (self.reserved ^ other.reserved) | (self.plain ^ other.plain) | (self.land.water ^ other.land.water)
        cells |= {*self.homes} ^ {*other.homes}
        cells.update(cell for cell, _ in {*self.props} ^ {*other.props})
        for ours, theirs in ((self.walls, other.walls), (self.supports, other.supports)):
            cells.update(cell for cell, _ in ours.items() ^ theirs.items())
        cells.update(cell for cell, _ in self.land.forms.items() ^ other.land.forms.items())
        cells.update(cell for cell, _ in self.land.materials.items() ^ other.land.materials.items())
        for y, (row, other_row) in enumerate(zip(self.draft.rows, other.draft.rows, strict=True)):
            if row != other_row:
                cells.update((x, y) for x, character in enumerate(row) if character != other_row[x])
        return cells

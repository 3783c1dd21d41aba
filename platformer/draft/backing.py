"""Fills the areas that a draft marks as halls, caves and water."""

from platformer.draft.alphabet import HAZARDS, KEEP_CLEAR, PLATFORMS
from platformer.draft.forms import AIR, FULL, SIDES, Cell
from platformer.draft.sheet import Sheet

_VAULTED_HEIGHT = 4
"""Rows. A lower hall has no room for ribs."""
_SEEN = 5
"""Cells round the window that the widest fitting can reach into."""


def _lay_piers(sheet: Sheet, walls: dict[Cell, str]) -> set[Cell]:
    """A strip of hall too narrow to be a room, with sky beside it, is there to hold something up."""
    piers = set()
    for (left, y), kind in walls.items():
        if kind == "hall" and (left - 1, y) not in sheet.walls:
            width = next((width for width in sheet.kit.piers if (left + width, y) not in sheet.walls), 0)
            if width and (sheet.is_open(left - 1, y) or sheet.is_open(left + width, y)):
                pier = sheet.kit.piers[width]
                for column, x in enumerate(range(left, left + width)):
                    piers.add((x, y))
                    # It reaches up to the boards that it carries, and down behind the ripples.
                    top = y - (sheet.draft.at(x, y - 1) in PLATFORMS and (x, y - 1) not in sheet.walls)
                    for row in range(top, y + 1 + (sheet.walls.get((x, y + 1)) == "water")):
                        sheet.put("Walls", x, row, pier.tile(column, row % pier.height))
    return piers


def _lay_textures(sheet: Sheet, walls: dict[Cell, str]) -> None:
    kit = sheet.kit
    bordering = sheet.window.grown(1)
    for (x, y), kind in walls.items():
        if not bordering.holds(x, y):
            continue
        if kind == "water":
            surface = walls.get((x, y - 1)) != "water" and sheet.land.form(x, y - 1) != FULL
            sheet.put("Buildings", x, y, kit.water.tile(x % 2, 0 if surface else 1))
            # The wall above shows between the ripples.
            kind = walls.get((x, y - 1), kind)
        if texture := kit.back_walls.get(kind):
            sheet.put("Walls", x, y, texture.tile(x % texture.width, y % texture.height))
            for edge, (dx, dy) in zip(kit.wall_edges[kind], SIDES, strict=True):
                if sheet.is_open(x + dx, y + dy):
                    sheet.put("Walls", x + dx, y + dy, edge)


def _bare(sheet: Sheet, walls: dict[Cell, str], kind: str) -> set[Cell]:
    cells = (cell for cell in walls if walls[cell] == kind and cell not in sheet.layers["Buildings"])
    return {
        cell for cell in cells if sheet.land.form(*cell) == AIR and sheet.draft.at(*cell) not in (*HAZARDS, KEEP_CLEAR)
    }


def _fit_halls(sheet: Sheet, hall: set[Cell]) -> None:
    vault, fitted = sheet.kit.vault, sheet.layers["Buildings"]
    for x, y in sorted(hall):
        columns = range(x - vault.width // 2, x + vault.width // 2 + 1)
        roofed = x % sheet.kit.hall_bay == 0 and all(sheet.land.form(at, y - 1) == FULL for at in columns)
        if (
            roofed
            and sheet.window.holds(x, y)
            and hall.issuperset((at, y + row) for at in columns for row in range(_VAULTED_HEIGHT))
        ):
            sheet.stamp("Buildings", vault, columns[0], y)

    def has_room(cell: Cell) -> bool:
        x, y = cell
        inside = cell in hall and (x, y - 1) in hall and cell not in sheet.plan.reserved
        return inside and all((x, y + dy) not in fitted for dy in (1, 2, 3))

    for x, y in sorted(hall, reverse=True):
        if x % sheet.kit.hall_bay == sheet.kit.hall_bay // 2 and (x, y + 1) in hall:
            sheet.try_prop("Buildings", ["hall"], x, y, has_room)


def _fit_caves(sheet: Sheet, cave: set[Cell]) -> None:
    inner = {(x, y) for x, y in cave if {(x, y - 1), (x, y + 1)} <= cave} - sheet.plan.reserved
    for x, y in sheet.some(inner, "cave", 4):
        sheet.try_prop("Buildings", ["cave"], x, y, inner.__contains__)


def lay_back_walls(sheet: Sheet) -> None:
    near = {cell: sheet.walls[cell] for cell in sheet.window.grown(_SEEN).cells() if cell in sheet.walls}
    piers = _lay_piers(sheet, near)
    walls = {cell: kind for cell, kind in near.items() if cell not in piers}
    _lay_textures(sheet, walls)
    _fit_halls(sheet, _bare(sheet, walls, "hall"))
    _fit_caves(sheet, _bare(sheet, walls, "cave"))
    for x, y in walls:
        if y and sheet.land.form(x, y - 1) == FULL and (x, y) not in sheet.layers["Buildings"]:
            sheet.put("Buildings", x, y, sheet.kit.parts["shadow"])

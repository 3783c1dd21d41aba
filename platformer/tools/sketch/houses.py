"""Turns the areas that a draft marks as house fronts into terraces, with doors, windows and gables."""

from itertools import count

from platformer.tools.art.tiles.atlas import Stamp
from platformer.tools.art.tiles.forms import AIR, FULL
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.town.fronts import GABLE, STOREY
from platformer.tools.sketch.draft import HAZARDS, PLATFORMS, SIDES, Cell
from platformer.tools.sketch.sheet import Sheet

_HOUSE_WIDTH = 6
"""Columns. A wider front becomes a terrace of houses about this wide."""


def _houses(sheet: Sheet) -> list[set[Cell]]:
    """Each connected front, cut into houses."""
    left = {cell for cell, kind in sheet.walls.items() if kind == "house"}
    houses = []
    while left:
        front = [min(left)]
        left.remove(front[0])
        for x, y in front:
            found = left.intersection((x + dx, y + dy) for dx, dy in SIDES)
            left -= found
            front.extend(found)
        first, width = front[0][0], max(front)[0] - front[0][0] + 1
        parts = max(1, (width + 3) // _HOUSE_WIDTH)
        houses += [{(x, y) for x, y in front if (x - first) * parts // width == index} for index in range(parts)]
    return houses


def _lay_gable(sheet: Sheet, roof: Stamp, left: int, base: int, width: int) -> None:
    """Or two smaller ones, where there is too little sky."""
    cells = [(column, rise) for rise in range((width + 1) // 2) for column in range(rise, width - rise)]
    if not all(sheet.is_open(left + column, base - rise) for column, rise in cells):
        _lay_gable(sheet, roof, left, base, width // 2)
        _lay_gable(sheet, roof, left + width // 2, base, width - width // 2)
        return
    middle = GABLE // 2
    for column, rise in cells:
        from_left, from_right = min(column - rise, middle), min(width - 1 - column - rise, middle)
        if from_left == from_right:
            tile = roof.tile(middle, from_left)
        else:
            tile = roof.tile(from_left if from_left < from_right else GABLE - 1 - from_right, middle)
        sheet.put("Walls", left + column, base - rise, tile)
    inside = {(left + column, base - rise) for column, rise in cells if rise < column < width - 1 - rise}
    for x in _bays(left + 1, left + width - 2):
        sheet.try_prop("Buildings", [Place.ATTIC], x, base, inside.__contains__)


def _bays(left: int, right: int) -> list[int]:
    """The columns that have windows: every other one, alike from both ends."""
    half = range(1, (right - left) // 2 + 1, 2)
    return sorted({left + step for step in half} | {right - step for step in half})


def _lay_shell(sheet: Sheet, house: set[Cell], number: int) -> None:
    fronts = sheet.tileset.fronts
    (ground_floor, *upper), gable = fronts[(number + sheet.luck("front", 0, 0)) % len(fronts)]
    left, base = min(house)[0], max(y for _, y in house)
    for x, y in house:
        ends = [(x + dx, y) not in house and sheet.land.form(x + dx, y) == AIR for dx in (-1, 1)]
        column = 0 if ends[0] else 3 if ends[1] else 1 + (x - left) % 2
        storey, rise = divmod(base - y, STOREY)
        wall = upper[storey % len(upper)] if storey else ground_floor
        sheet.put("Walls", x, y, wall.tile(column, STOREY - 1 - rise))
    eaves = {(x, y) for x, y in house if sheet.is_open(x, y - 1)}
    for x, y in sorted(eaves):
        if (x - 1, y) not in eaves:
            _lay_gable(sheet, gable, x, y - 1, next(width for width in count(1) if (x + width, y) not in eaves))


def _fit_out(sheet: Sheet, house: set[Cell]) -> None:
    left, right, base = min(house)[0], max(house)[0], max(y for _, y in house)
    bays = _bays(left, right)

    def is_bare(cell: Cell) -> bool:
        played_on = sheet.land.form(*cell) != AIR or sheet.draft.at(*cell) in (*PLATFORMS, *HAZARDS)
        return cell in house and not played_on

    if doorsteps := [x for x in bays if sheet.land.form(x, base + 1) == FULL]:
        sheet.try_prop("Buildings", [Place.DOOR], sheet.pick(doorsteps, "door", left, base), base, is_bare)
    for x, y in sorted(house):
        if (base - y) % STOREY == 1 and x in bays:
            if sheet.luck("window", x, y) % 12 == 0:
                sheet.try_prop("Buildings", [Place.RARE_WINDOW], x, y, is_bare)
            sheet.try_prop("Buildings", [Place.WINDOW], x, y, is_bare, like=(left, y))
        elif (base - y) % STOREY == 1 and left < x < right and sheet.luck("frontage", x, y) % 3 == 0:
            sheet.try_prop("Buildings", [Place.FRONTAGE], x, y, lambda at: is_bare(at) and at not in sheet.reserved)


def lay_houses(sheet: Sheet) -> None:
    for number, house in enumerate(_houses(sheet)):
        _lay_shell(sheet, house, number)
        _fit_out(sheet, house)

"""Turns the areas that a draft marks as house fronts into terraces, with doors, windows and gables."""

from itertools import count

from platformer.draft.alphabet import HAZARDS, PLATFORMS
from platformer.draft.forms import AIR, FULL, SIDES, Block, Cell
from platformer.draft.kit import Stamp
from platformer.draft.plan import Plan
from platformer.draft.sheet import Sheet

_HOUSE_WIDTH = 6
"""Columns. A wider front becomes a terrace of houses about this wide."""
_GABLE_ROWS = 5
"""No house is wide enough for a higher one."""


def fronts_near(plan: Plan, block: Block) -> list[list[Cell]]:
    """Each connected area of house that lies in the block, is beside it or may have a gable in it."""
    seen: set[Cell] = set()
    fronts = []
    for start in Block(block.x - 1, block.y - 1, block.width + 2, block.height + 1 + _GABLE_ROWS).cells():
        if plan.walls.get(start) == "house" and start not in seen:
            seen.add(start)
            fronts.append(front := [start])
            for x, y in front:
                beside = ((x + dx, y + dy) for dx, dy in SIDES)
                found = [cell for cell in beside if cell not in seen and plan.walls.get(cell) == "house"]
                seen.update(found)
                front.extend(found)
    return sorted(fronts, key=min)


def reach_of(front: list[Cell]) -> Block:
    x, y, width, height = Block.around(front)
    return Block(x, y - _GABLE_ROWS, width, height + _GABLE_ROWS)


def _houses(front: list[Cell]) -> list[set[Cell]]:
    first, _, width, _ = Block.around(front)
    houses: list[set[Cell]] = [set() for _ in range(max(1, (width + 3) // _HOUSE_WIDTH))]
    for x, y in front:
        houses[(x - first) * len(houses) // width].add((x, y))
    return houses


def _lay_gable(sheet: Sheet, roof: Stamp, left: int, base: int, width: int) -> None:
    """Or two smaller ones, where there is too little sky."""
    cells = [(column, rise) for rise in range((width + 1) // 2) for column in range(rise, width - rise)]
    if not all(sheet.is_open(left + column, base - rise) for column, rise in cells):
        _lay_gable(sheet, roof, left, base, width // 2)
        _lay_gable(sheet, roof, left + width // 2, base, width - width // 2)
        return
    middle = roof.width // 2
    for column, rise in cells:
        from_left, from_right = min(column - rise, middle), min(width - 1 - column - rise, middle)
        if from_left == from_right:
            tile = roof.tile(middle, from_left)
        else:
            tile = roof.tile(from_left if from_left < from_right else roof.width - 1 - from_right, middle)
        sheet.put("Walls", left + column, base - rise, tile)
    inside = {(left + column, base - rise) for column, rise in cells if rise < column < width - 1 - rise}
    for x in _bays(left + 1, left + width - 2):
        sheet.try_prop("Buildings", ["attic"], x, base, inside.__contains__)


def _bays(left: int, right: int) -> list[int]:
    """The columns that have windows: every other one, alike from both ends."""
    half = range(1, (right - left) // 2 + 1, 2)
    return sorted({left + step for step in half} | {right - step for step in half})


def _lay_shell(sheet: Sheet, house: set[Cell], number: int) -> None:
    fronts = sheet.kit.fronts
    (ground_floor, *upper), gable = fronts[number % len(fronts)]
    left, base = min(house)[0], max(y for _, y in house)
    for x, y in house:
        ends = [(x + dx, y) not in house and sheet.land.form(x + dx, y) == AIR for dx in (-1, 1)]
        column = 0 if ends[0] else 3 if ends[1] else 1 + (x - left) % 2
        storey, rise = divmod(base - y, sheet.kit.storey)
        wall = upper[storey % len(upper)] if storey else ground_floor
        sheet.put("Walls", x, y, wall.tile(column, sheet.kit.storey - 1 - rise))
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
        sheet.try_prop("Buildings", ["door"], sheet.pick(doorsteps, "door", left, base), base, is_bare)
    for x, y in sorted(house):
        if (base - y) % sheet.kit.storey == 1 and x in bays:
            if sheet.luck("window", x, y) % 12 == 0:
                sheet.try_prop("Buildings", ["rare_window"], x, y, is_bare)
            sheet.try_prop("Buildings", ["window"], x, y, is_bare, like=(left, y))
        elif (base - y) % sheet.kit.storey == 1 and left < x < right and sheet.luck("frontage", x, y) % 3 == 0:
            sheet.try_prop("Buildings", ["frontage"], x, y, lambda at: is_bare(at) and at not in sheet.plan.reserved)


def lay_houses(sheet: Sheet) -> None:
    for front in fronts_near(sheet.plan, sheet.window):
        for number, house in enumerate(_houses(front), sheet.luck("front", *min(front))):
            _lay_shell(sheet, house, number)
            _fit_out(sheet, house)

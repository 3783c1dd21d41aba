"""Fills the areas that a draft marks as background, and props up its platforms."""

from itertools import count

from platformer.tools.art.tiles.atlas import Stamp
from platformer.tools.art.tiles.forms import AIR, FULL
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.town.walls import GABLE, HALL_BAY, STOREY
from platformer.tools.sketch.draft import BACK_WALLS, EMPTY, HAZARDS, KEEP_CLEAR, MATERIALS, PLATFORMS, Cell, Draft
from platformer.tools.sketch.sheet import Sheet

_HOUSE_WIDTH = 7
"""Columns. A wider front becomes a terrace of houses about this wide."""
_LONGEST_POST = 9
_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def _looking(draft: Draft, x: int, y: int, dx: int, dy: int) -> str:
    """The first air, ground or background that way, past things and platforms. The map's edge counts as ground."""
    while 0 <= x < draft.width and 0 <= y < draft.height:
        if (character := draft.at(x, y)) in (EMPTY, *BACK_WALLS, *MATERIALS):
            return character
        x, y = x + dx, y + dy
    return "#"


def back_walls(draft: Draft) -> dict[Cell, str]:
    """Each cell's kind of back wall: as marked, or as shown by what lies on both sides of it."""
    walls = {cell: BACK_WALLS[draft.at(*cell)] for cell in draft.cells(BACK_WALLS)}
    for x, y in draft.cells(set("".join(draft.rows)) - {EMPTY, *BACK_WALLS, *MATERIALS}):
        right, below, left, above = (_looking(draft, x, y, *side) for side in _SIDES)
        for pair in ((above, below), (left, right)):
            marks = [character for character in pair if character in BACK_WALLS]
            if marks and EMPTY not in pair:
                walls.setdefault((x, y), BACK_WALLS[marks[0]])
    return walls


def _houses(sheet: Sheet) -> list[set[Cell]]:
    """Each connected front, cut into houses."""
    left = {cell for cell, kind in sheet.walls.items() if kind == "house"}
    houses = []
    while left:
        front = [min(left)]
        left.remove(front[0])
        for x, y in front:
            found = left.intersection((x + dx, y + dy) for dx, dy in _SIDES)
            left -= found
            front.extend(found)
        first, width = front[0][0], max(front)[0] - front[0][0] + 1
        parts = max(1, (width + 2) // _HOUSE_WIDTH)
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
    for column in {(width - 1) // 2, width // 2} if width >= GABLE else ():
        sheet.try_prop("Buildings", [Place.ATTIC], left + column, base, lambda cell: sheet.is_open(*cell))


def _lay_house(sheet: Sheet, house: set[Cell], number: int) -> None:
    fronts = sheet.tileset.fronts
    wall, roof = fronts[(number + sheet.luck("front", 0, 0)) % len(fronts)]
    left, right, base = min(house)[0], max(house)[0], max(y for _, y in house)
    for x, y in house:
        ends = [(x + dx, y) not in house and sheet.land.form(x + dx, y) == AIR for dx in (-1, 1)]
        column = 0 if ends[0] else 3 if ends[1] else 1 + (x - left) % 2
        sheet.put("Walls", x, y, wall.tile(column, STOREY - 1 - (base - y) % STOREY))
    eaves = {(x, y) for x, y in house if sheet.is_open(x, y - 1)}
    for x, y in sorted(eaves):
        if (x - 1, y) not in eaves:
            width = next(width for width in count(1) if (x + width, y) not in eaves)
            _lay_gable(sheet, roof, x, y - 1, width)
    bays = range(left + 1, right, 2) if (right - left) % 2 == 0 else [*range(left + 1, right - 2, 2), right - 1]
    if bays:
        x = sheet.pick(bays, "door", left, base)
        if {(x, base), (x, base - 1)} <= house and sheet.land.form(x, base + 1) == FULL:
            sheet.try_prop("Buildings", [Place.DOOR], x, base, house.__contains__)
    for x, y in sorted(house):
        if x in bays and (base - y) % STOREY == 1 and sheet.draft.at(x, y) not in PLATFORMS:
            sheet.try_prop("Buildings", [Place.WINDOW], x, y, lambda cell: sheet.land.form(*cell) == AIR)


def _lay_walls(sheet: Sheet) -> None:
    tileset = sheet.tileset
    for (x, y), kind in sheet.walls.items():
        if kind == "water":
            surface = sheet.walls.get((x, y - 1)) != "water" and sheet.land.form(x, y - 1) != FULL
            sheet.put("Buildings", x, y, tileset.water.tile(x % 2, 0 if surface else 1))
            kind = sheet.walls.get((x, y - 1), "water")
        if kind not in tileset.back_walls:
            continue
        texture = tileset.back_walls[kind]
        sheet.put("Walls", x, y, texture.tile(x % texture.width, y % texture.height))
        for edge, (dx, dy) in zip(tileset.wall_edges[kind], _SIDES, strict=True):
            if sheet.is_open(x + dx, y + dy):
                sheet.put("Walls", x + dx, y + dy, edge)

    def in_hall(cell: Cell) -> bool:
        bare = sheet.land.form(*cell) == AIR and sheet.draft.at(*cell) not in (*HAZARDS, KEEP_CLEAR)
        apart = all((cell[0], cell[1] + dy) not in sheet.layers["Buildings"] for dy in (1, 2, 3))
        return bare and apart and sheet.walls.get(cell) == sheet.walls.get((cell[0], cell[1] - 1)) == "hall"

    for x, y in sorted(sheet.walls, reverse=True):
        if x % HALL_BAY == HALL_BAY // 2 and in_hall((x, y + 1)):
            sheet.try_prop("Buildings", [Place.HALL], x, y, in_hall)
    for x, y in sheet.walls:
        if y and sheet.land.form(x, y - 1) == FULL:
            sheet.layers["Buildings"].setdefault((x, y), tileset.parts["shadow"])


def _lay_post(sheet: Sheet, x: int, top: int) -> None:
    for y in range(top + 1, min(top + _LONGEST_POST, sheet.draft.height)):
        if (x, y) in sheet.reserved and sheet.draft.at(x, y) not in (*HAZARDS, *PLATFORMS):
            return
        if sheet.land.form(x, y) == FULL or sheet.draft.at(x, y) in PLATFORMS:
            for row in range(top, y):
                sheet.put("Props", x, row, sheet.tileset.parts["post" if row > top else "post_head"])
            return


def _lay_supports(sheet: Sheet) -> None:
    for left, y, length in sheet.draft.runs(PLATFORMS):
        right = left + length - 1
        held = [sheet.land.form(x, y) == FULL for x in (left - 1, right + 1)]
        for is_held, x, side in zip(held, (left, right), ("left", "right"), strict=True):
            if is_held:
                sheet.put("Props", x, y, sheet.tileset.parts[f"bracket_{side}"])
            elif length > 3 or not any(held):
                _lay_post(sheet, x, y)


def lay_background(sheet: Sheet) -> None:
    for number, house in enumerate(_houses(sheet)):
        _lay_house(sheet, house, number)
    _lay_walls(sheet)
    _lay_supports(sheet)

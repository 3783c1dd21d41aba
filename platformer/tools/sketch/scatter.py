"""Scatters buildings, trees and props, so that a bare draft looks lived in."""

from platformer.tools.art.tiles.atlas import Stamp
from platformer.tools.art.tiles.forms import AIR, FULL, TILE
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.tileset import CORE
from platformer.tools.sketch.draft import KEEP_CLEAR, LADDERS, Cell, suggestion
from platformer.tools.sketch.land import Land
from platformer.tools.sketch.sheet import Sheet

_DEEPEST_FOOTING = 3
"""Rows."""
_INDOORS = {"hall": [Place.FLOOR], "cave": [Place.CAVE_FLOOR, Place.FLOOR]}
_OUTDOORS = {
    "earth": [Place.FIELD, Place.STREET, Place.FLOOR],
    "masonry": [Place.STREET, Place.FLOOR],
    "roof": [Place.ROOF],
}
_BURIED_PERCENT = {2: 70, 3: 40, 4: 20, 5: 11, 6: 6}
"""By cells to the open air, upward or to a side."""
_LAYERS = {Place.TREE: "Trees", Place.BUILDING: "Buildings", Place.STRUNG: "Trees"}
_LAYERS |= dict.fromkeys(
    (
        Place.HALL,
        Place.CAVE,
        Place.FRONTAGE,
        Place.RARE_WINDOW,
        Place.WINDOW,
        Place.DOOR,
        Place.ATTIC,
        Place.CENTREPIECE,
    ),
    "Buildings",
)
_LAYERS |= dict.fromkeys((Place.FIND, Place.IN_EARTH, Place.IN_MASONRY), "Finds")


def place_asked_props(sheet: Sheet) -> None:
    draft, known = sheet.draft, sheet.tileset.props
    for letter, entry in draft.legend.items():
        if entry.kind != "prop":
            continue
        if entry.rest not in known:
            names = sorted(name for name in known if not name[-1].isdigit())
            message = f"the {sheet.tileset.district} tileset has no prop {entry.rest!r}"
            raise draft.error(entry.line, entry.column, f"{message}; {suggestion(entry.rest, names)}")
        place, stamp = known[entry.rest].place, known[entry.rest].stamp
        for x, y in draft.cells(letter):
            top = y if place.hangs else y - (stamp.height - 1) // (2 if place is Place.CENTREPIECE else 1)
            sheet.stamp(_LAYERS.get(place, "Props"), stamp, x - (stamp.width - 1) // 2, top)


def _footing(sheet: Sheet, stamp: Stamp, left: int, base: int) -> list[Cell] | None:
    """The cells between a building and the ground; None if it has no room there, or too little to stand on."""
    land, footing, level = sheet.land, [], 0
    for x in range(left, left + stamp.width):
        at_side = x in (left, left + stamp.width - 1)
        for y in range(base - stamp.height + 1, base + 1):
            tucked = land.form(x, y) != AIR and at_side and (x, y) not in sheet.walls
            if y < 0 or (x, y) in sheet.plain or not (tucked or sheet.is_vacant(x, y)):
                return None
        drop = next((drop for drop in range(_DEEPEST_FOOTING + 1) if land.form(x, base + 1 + drop) == FULL), None)
        if drop is None or land.materials.get((x, base + 1 + drop)) == "roof" or land.form(x, base + 2 + drop) == AIR:
            return None
        level += drop == 0 and land.form(x, base) == AIR
        footing += [(x, base + 1 + row) for row in range(drop)]
    return footing if 2 * level >= stamp.width and sheet.plain.isdisjoint(footing) else None


def _build(sheet: Sheet, x: int, y: int) -> bool:
    for stamp in sheet.choices([Place.BUILDING], x, y):
        left = x - stamp.width // 2
        footing = _footing(sheet, stamp, left, y)
        if footing is not None:
            sheet.stamp("Buildings", stamp, left, y - stamp.height + 1)
            for column, row in footing:
                part = 0 if column == left else 2 if column == left + stamp.width - 1 else 1
                sheet.put("Walls", column, row, sheet.tileset.footing.tile(part))
            return True
    return False


def _scatter_buildings(sheet: Sheet, floors: list[Cell]) -> None:
    for lantern in (thing for thing in sheet.things if thing.kind == "lantern"):
        x, y = int(lantern.x // TILE), int((lantern.y + lantern.height - 1) // TILE)
        near = sorted((abs(abs(fx - x) - 3) + 2 * abs(fy - y), (fx, fy)) for fx, fy in floors)
        for distance, cell in near:
            if distance >= 7 or _build(sheet, *cell):
                break
    for cell in sheet.some(floors, "building", sheet.tileset.style.houses):
        _build(sheet, *cell)


def _scatter_trees(sheet: Sheet) -> None:
    land = sheet.land
    for x, y in sheet.some(land.forms, "tree", sheet.tileset.style.trees):
        form = land.form(x, y)
        # On a slope, the foot of the trunk is sunk behind it.
        base = y if form.slanted else y - 1
        rooted = land.materials[x, y] != "roof" and any(land.materials.get((x, y + dy)) == "earth" for dy in range(5))
        if not rooted or form.steep or not sheet.is_vacant(x, y - 1) or land.form(x, y + 1) == AIR:
            continue
        if land.form(x - 1, y + form.slanted) == AIR or land.form(x + 1, y + form.slanted) == AIR:
            continue
        for stamp in sheet.choices([Place.TREE], x, y):
            left, top = x - stamp.width // 2, base - stamp.height + 1
            cells = [(left + column, top + row) for column, row in stamp.cells]
            hidden = sum(not sheet.is_open(*cell) for cell in cells)
            trunk = all(sheet.is_open(x, row) for row in range(top, base))
            taken = any(cell in sheet.layers["Trees"] or cell in sheet.plain for cell in cells)
            if top >= 0 and trunk and not taken and hidden * 5 <= len(cells):
                sheet.stamp("Trees", stamp, left, top)
                break


def _string_lines(sheet: Sheet, floors: list[Cell]) -> None:
    """From wall to wall, high over a street. Each end is hidden behind its wall."""

    def is_wall(x: int, y: int) -> bool:
        built = all(sheet.is_built(x, y + dy) for dy in (-1, 0, 1, 2))
        return 0 <= x < sheet.draft.width and (built or sheet.land.form(x, y) == FULL)

    strung: list[Cell] = []
    for x, y in ((x, floor - rise) for x, floor in floors for rise in (3, 4)):
        if not is_wall(x - 1, y) or any(abs(x - other_x) < 3 and abs(y - other_y) < 4 for other_x, other_y in strung):
            continue
        for stamp in sheet.choices([Place.STRUNG], x, y):
            gap = range(x, x + stamp.width - 2)
            if is_wall(gap.stop, y) and all(sheet.is_vacant(at, y) and (at, y) not in sheet.reserved for at in gap):
                if not any((at, y) in sheet.layers["Trees"] for at in range(x - 1, gap.stop + 1)):
                    sheet.stamp("Trees", stamp, x - 1, y)
                    strung.append((x, y))
                break


def _is_free(sheet: Sheet, cell: Cell) -> bool:
    fitted = cell in sheet.walls and sheet.layers["Buildings"].get(cell) not in (None, sheet.tileset.parts["shadow"])
    return sheet.land.form(*cell) == AIR and cell not in sheet.reserved and not fitted


def _scatter_on_floors(sheet: Sheet, floors: list[Cell]) -> None:
    land = sheet.land
    for x, y in sheet.some(floors, "prop", 28):
        material = land.materials[x, y + 1]
        places = _INDOORS.get(sheet.walls.get((x, y), ""), _OUTDOORS[material])

        def stands(cell: Cell, base: int = y, material: str = material) -> bool:
            under = cell[0], base + 1
            return _is_free(sheet, cell) and land.form(*under) == FULL and land.materials.get(under) == material

        sheet.try_prop("Props", places, x, y, stands)
    for x, y in sheet.some(floors, "tuft", 80):
        if land.materials[x, y + 1] == "earth" and sheet.draft.at(x, y) not in (*LADDERS, KEEP_CLEAR):
            sheet.try_prop("Land", [Place.TUFT], x, y, lambda cell: sheet.walls.get(cell) not in _INDOORS)


def _scatter_under_ceilings(sheet: Sheet) -> None:
    land = sheet.land
    ceilings = [(x, y + 1) for (x, y), form in land.forms.items() if form == FULL and land.form(x, y + 1) == AIR]
    for x, y in sheet.some(ceilings, "hanging", 40):

        def hangs(cell: Cell, top: int = y) -> bool:
            headroom = all(land.form(cell[0], cell[1] + dy) == AIR for dy in (1, 2))
            return _is_free(sheet, cell) and headroom and land.form(cell[0], top - 1) == FULL

        place = Place.OVERHANG if land.materials[x, y - 1] == "earth" else Place.CEILING
        sheet.try_prop("Props", [place], x, y, hangs)


def _is_exposed(land: Land, x: int, y: int, depth: int) -> bool:
    return any(land.form(x + dx, y + dy) != FULL for dx, dy in ((0, -depth), (1 - depth, 0), (depth - 1, 0)))


def _bury(sheet: Sheet) -> None:
    """Thickly near the surface and thinly below, so that the ground fades to dark."""
    land = sheet.land
    for material, place in (("earth", Place.IN_EARTH), ("masonry", Place.IN_MASONRY)):
        core = {cell for cell, tile in sheet.layers["Land"].items() if tile in sheet.tileset.ground[material, CORE]}
        if material == "earth":
            for x, y in sheet.some(core, "find", 1):
                sheet.try_prop("Finds", [Place.FIND], x, y, core.__contains__)
        for x, y in sheet.some(core, "buried", 100):
            depth = next((depth for depth in range(2, 6) if _is_exposed(land, x, y, depth)), 6)
            if sheet.luck("depth", x, y) % 100 < _BURIED_PERCENT[depth]:
                sheet.try_prop("Finds", [place], x, y, core.__contains__)


def scatter(sheet: Sheet) -> None:
    land = sheet.land
    floors = sorted((x, y - 1) for (x, y), form in land.forms.items() if form == FULL and land.form(x, y - 1) == AIR)
    floors = [cell for cell in floors if sheet.walls.get(cell) != "water"]
    _scatter_buildings(sheet, floors)
    _string_lines(sheet, floors)
    _scatter_trees(sheet)
    _scatter_on_floors(sheet, floors)
    _scatter_under_ceilings(sheet)
    _bury(sheet)

"""Scatters buildings, trees and props, so that a bare draft looks lived in."""

from platformer.draft.alphabet import KEEP_CLEAR, LADDERS
from platformer.draft.forms import AIR, CORE, FULL, Block, Cell
from platformer.draft.kit import Prop, Stamp
from platformer.draft.land import Land
from platformer.draft.sheet import HANGING, Sheet

_DEEPEST_FOOTING = 3
"""Rows."""
_INDOORS = {"hall": ["floor"], "cave": ["cave_floor", "floor"]}
_OUTDOORS = {
    "earth": ["field", "street", "floor"],
    "masonry": ["street", "floor"],
    "roof": ["roof"],
}
_BURIED_PERCENT = {2: 70, 3: 40, 4: 20, 5: 11, 6: 6}
"""By cells to the open air, upward or to a side."""
_FITTINGS = ("hall", "cave", "frontage", "rare_window", "window", "door", "attic", "centrepiece")
_LAYERS = {"tree": "Trees", "strung": "Trees", **dict.fromkeys(("building", *_FITTINGS), "Buildings")}
_LAYERS |= dict.fromkeys(("find", "in_earth", "in_masonry"), "Finds")
_HOME_REACH = 7
"""How far from three columns beside a thing its building may stand. A row counts as two columns."""


def block_of_prop(prop: Prop, x: int, y: int) -> Block:
    """Where it goes when a draft asks for it at this cell."""
    place, _, stamp = prop
    top = y if place in HANGING else y - (stamp.height - 1) // (2 if place == "centrepiece" else 1)
    return Block(x - (stamp.width - 1) // 2, top, stamp.width, stamp.height)


def place_asked_props(sheet: Sheet) -> None:
    for cell, name in sheet.plan.props:
        prop = sheet.kit.props[name]
        if sheet.window.meets(block := block_of_prop(prop, *cell)):
            sheet.stamp(_LAYERS.get(prop.place, "Props"), prop.stamp, block.x, block.y)


def _footing(sheet: Sheet, stamp: Stamp, left: int, base: int) -> list[Cell] | None:
    """The cells between a building and the ground; None if it has no room there, or too little to stand on."""
    land, footing, level = sheet.land, [], 0
    for x in range(left, left + stamp.width):
        at_side = x in (left, left + stamp.width - 1)
        for y in range(base - stamp.height + 1, base + 1):
            tucked = land.form(x, y) != AIR and at_side and (x, y) not in sheet.walls
            if y < 0 or (x, y) in sheet.plan.plain or not (tucked or sheet.is_vacant(x, y)):
                return None
        drop = next((drop for drop in range(_DEEPEST_FOOTING + 1) if land.form(x, base + 1 + drop) == FULL), None)
        if drop is None or land.look(x, base + 1 + drop) in ("roof", "belt") or land.form(x, base + 2 + drop) == AIR:
            return None
        level += drop == 0 and land.form(x, base) == AIR
        footing += [(x, base + 1 + row) for row in range(drop)]
    return footing if 2 * level >= stamp.width and sheet.plan.plain.isdisjoint(footing) else None


def _build(sheet: Sheet, x: int, y: int) -> bool:
    if not sheet.is_vacant(x, y):
        return False
    for stamp in sheet.choices(["building"], x, y):
        left = x - stamp.width // 2
        footing = _footing(sheet, stamp, left, y)
        if footing is not None:
            parts = {left: 0, left + stamp.width - 1: 2}
            tiles = {cell: sheet.kit.footing.tile(parts.get(cell[0], 1)) for cell in footing}
            sheet.stamp("Buildings", stamp, left, y - stamp.height + 1, tiles)
            return True
    return False


def _scatter_buildings(sheet: Sheet, floors: list[Cell]) -> None:
    standing = set(floors)
    buildings = {prop.stamp for prop in sheet.kit.props.values() if prop.place == "building"}
    kept = [each.block for each in sheet.stamped if each.stamp in buildings] if sheet.kept else []
    for x, y in sheet.plan.homes:
        around = Block(x - 3 - _HOME_REACH, y - _HOME_REACH // 2, 2 * (3 + _HOME_REACH) + 1, _HOME_REACH)
        if not sheet.window.meets(around) or any(block.meets(Block(x - 3, y, 7)) for block in kept):
            continue
        near = sorted((abs(abs(fx - x) - 3) + 2 * abs(fy - y), (fx, fy)) for fx, fy in standing & {*around.cells()})
        for distance, cell in near:
            if distance >= _HOME_REACH or _build(sheet, *cell):
                break
    for cell in sheet.some(floors, "building", sheet.kit.houses):
        _build(sheet, *cell)


def _scatter_trees(sheet: Sheet, ground: list[Cell]) -> None:
    land = sheet.land
    for x, y in sheet.some([(x, y) for x, y in ground if (x, y - 1) not in land.forms], "tree", sheet.kit.trees):
        form = land.form(x, y)
        # On a slope, the foot of the trunk is sunk behind it.
        base = y if form.slanted else y - 1
        rooted = land.look(x, y) in ("earth", "masonry") and any(land.look(x, y + dy) == "earth" for dy in range(5))
        if not rooted or form.steep or not sheet.is_vacant(x, y - 1) or land.form(x, y + 1) == AIR:
            continue
        if land.form(x - 1, y + form.slanted) == AIR or land.form(x + 1, y + form.slanted) == AIR:
            continue
        for stamp in sheet.choices(["tree"], x, y):
            left, top = x - stamp.width // 2, base - stamp.height + 1
            cells = [(left + column, top + row) for column, row in stamp.cells]
            hidden = sum(not sheet.is_open(*cell) for cell in cells)
            trunk = all(sheet.is_open(x, row) for row in range(top, base))
            taken = any(cell in sheet.layers["Trees"] or cell in sheet.plan.plain for cell in cells)
            if top >= 0 and trunk and not taken and hidden * 5 <= len(cells):
                sheet.stamp("Trees", stamp, left, top)
                break


def _string_lines(sheet: Sheet, floors: list[Cell]) -> None:
    """From wall to wall, high over a street. Each end is hidden behind its wall."""

    def is_wall(x: int, y: int) -> bool:
        built = all(sheet.is_built(x, y + dy) for dy in (-1, 0, 1, 2))
        return 0 <= x < sheet.draft.width and (built or sheet.land.form(x, y) == FULL)

    lines = {prop.stamp for prop in sheet.kit.props.values() if prop.place == "strung"}
    strung = [(each.block.x + 1, each.block.y) for each in sheet.kept if each.stamp in lines]
    for x, y in ((x, floor - rise) for x, floor in floors for rise in (3, 4)):
        if not is_wall(x - 1, y) or not sheet.is_vacant(x, y):
            continue
        if any(abs(x - other_x) < 3 and abs(y - other_y) < 4 for other_x, other_y in strung):
            continue
        for stamp in sheet.choices(["strung"], x, y):
            gap = range(x, x + stamp.width - 2)
            if is_wall(gap.stop, y) and all(
                sheet.is_vacant(at, y) and (at, y) not in sheet.plan.reserved for at in gap
            ):
                if not any((at, y) in sheet.layers["Trees"] for at in range(x - 1, gap.stop + 1)):
                    sheet.stamp("Trees", stamp, x - 1, y)
                    strung.append((x, y))
                break


def _is_free(sheet: Sheet, cell: Cell) -> bool:
    fitted = cell in sheet.walls and sheet.layers["Buildings"].get(cell) not in (None, sheet.kit.parts["shadow"])
    return (
        sheet.land.form(*cell) == AIR
        and cell not in sheet.plan.reserved
        and cell not in sheet.land.water
        and not fitted
    )


def _scatter_on_floors(sheet: Sheet, floors: list[Cell]) -> None:
    land = sheet.land
    for x, y in sheet.some(floors, "prop", 28):
        material = land.look(x, y + 1)
        places = _INDOORS.get(sheet.walls.get((x, y), ""), _OUTDOORS[material])

        def stands(cell: Cell, base: int = y, material: str = material) -> bool:
            under = cell[0], base + 1
            return _is_free(sheet, cell) and land.form(*under) == FULL and land.look(*under) == material

        sheet.try_prop("Props", places, x, y, stands)
    for x, y in sheet.some(floors, "tuft", 80):
        if land.look(x, y + 1) == "earth" and sheet.draft.at(x, y) not in (*LADDERS, KEEP_CLEAR):
            sheet.try_prop("Land", ["tuft"], x, y, lambda cell: sheet.walls.get(cell) not in _INDOORS)


def _scatter_under_ceilings(sheet: Sheet, ground: list[Cell]) -> None:
    land = sheet.land
    ceilings = [(x, y + 1) for x, y in ground if land.forms[x, y] == FULL and land.form(x, y + 1) == AIR]
    for x, y in sheet.some(ceilings, "hanging", 40):

        def hangs(cell: Cell, top: int = y) -> bool:
            headroom = all(land.form(cell[0], cell[1] + dy) == AIR for dy in (1, 2))
            return _is_free(sheet, cell) and headroom and land.form(cell[0], top - 1) == FULL

        place = "overhang" if land.look(x, y - 1) == "earth" else "ceiling"
        sheet.try_prop("Props", [place], x, y, hangs)


def _is_exposed(land: Land, x: int, y: int, depth: int) -> bool:
    return any(land.form(x + dx, y + dy) != FULL for dx, dy in ((0, -depth), (1 - depth, 0), (depth - 1, 0)))


def _bury(sheet: Sheet, ground: list[Cell]) -> None:
    """Thickly near the surface and thinly below, so that the ground fades to dark."""
    land = sheet.land
    for material, place in (("earth", "in_earth"), ("masonry", "in_masonry")):
        cores, tiles = sheet.kit.ground(material, CORE), sheet.layers["Land"]

        def is_core(cell: Cell, cores: range = cores, tiles: dict[Cell, int] = tiles) -> bool:
            return tiles.get(cell, -1) in cores

        core = list(filter(is_core, ground))
        if material == "earth":
            for x, y in sheet.some(core, "find", 1):
                sheet.try_prop("Finds", ["find"], x, y, is_core)
        for x, y in sheet.some(core, "buried", 100):
            depth = next((depth for depth in range(2, 6) if _is_exposed(land, x, y, depth)), 6)
            if sheet.luck("depth", x, y) % 100 < _BURIED_PERCENT[depth]:
                sheet.try_prop("Finds", [place], x, y, is_core)


def scatter(sheet: Sheet) -> None:
    land = sheet.land
    # Ice and belts stay bare, so that they are seen for what they are.
    ground = [cell for cell in sheet.cells if land.look(*cell) in _OUTDOORS]
    floors = sorted((x, y - 1) for x, y in ground if land.forms[x, y] == FULL and land.form(x, y - 1) == AIR)
    floors = [cell for cell in floors if sheet.walls.get(cell) != "water" and cell not in land.water]
    _scatter_buildings(sheet, floors)
    _string_lines(sheet, floors)
    _scatter_trees(sheet, ground)
    _scatter_on_floors(sheet, floors)
    _scatter_under_ceilings(sheet, ground)
    _bury(sheet, ground)

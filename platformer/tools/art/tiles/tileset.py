"""Paints a district's tileset, and remembers which tile is which."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from platformer.tools.art.palette import NIGHT, WOOD
from platformer.tools.art.tiles import fixtures
from platformer.tools.art.tiles.atlas import Atlas, Hitbox, Stamp
from platformer.tools.art.tiles.districts import STYLES
from platformer.tools.art.tiles.forms import FULL, TILE, Patch
from platformer.tools.art.tiles.ground import ground_tile
from platformer.tools.art.tiles.patches import BLOBS, tiled_patches
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.town import walls

CORE: Patch = (FULL,) * 9

_ONE_WAY = Hitbox.box("one_way", 0, 0, TILE, 4)
_LADDER = Hitbox.box("ladder", 0, 0, TILE, TILE)
# Each is well inside its picture, so that a near miss is a miss.
_HAZARDS = {
    "floor": Hitbox.box("hazard", 3, 9, 13, 16),
    "left": Hitbox.box("hazard", 0, 3, 7, 13),
    "ceiling": Hitbox.box("hazard", 3, 0, 13, 7),
    "right": Hitbox.box("hazard", 9, 3, 16, 13),
}
_LOOSE_HAZARD = Hitbox.box("hazard", 4, 4, 12, 12)


@dataclass(frozen=True)
class PropStamp:
    place: Place
    weight: int
    stamp: Stamp


def _variants(patch: Patch) -> int:
    """More for the tiles that come in long runs: the core, floors, walls and ceilings."""
    if patch == CORE:
        return 6
    straight = patch in BLOBS and (len({*patch[::3], *patch[2::3]}) == 1 or patch.count(FULL) == 6)
    return 4 if straight or (patch in BLOBS and patch[3] == patch[5] == FULL and patch.count(FULL) == 3) else 1


class Tileset:
    def __init__(self, district: str) -> None:
        self.district = district
        self.style = STYLES[district]()
        self.atlas = Atlas()
        self.platforms: dict[tuple[str, bool, bool], int] = {}
        """By `plank` or `awning`, and whether it ends on the left and on the right."""
        self.hazards: dict[str, list[int]] = {}
        """By what it grows from, or `loose`."""
        self.parts: dict[str, int] = {}
        self.ground: dict[tuple[str, Patch], list[int]] = {}
        """The variants, by material and neighbourhood."""
        self.props: dict[str, PropStamp] = {}
        self._add_fixtures()
        for material in self.style.materials:
            self._add_ground(material)
        self.atlas.new_row()
        add, style = self.atlas.add_stamp, self.style
        self.fronts = [([add(storey) for storey in front.storeys], add(front.gable)) for front in style.fronts]
        self.back_walls = {"hall": add(walls.hall(style.hall, style.pillar)), "cave": add(walls.cave(style.cave))}
        # A hall fades out above and below, where a beam would look like a floor.
        hall_edges = (walls.straight_edge(style.pillar), walls.shadow(style.cave[0]).turned(3))
        self.wall_edges = {
            name: [self.atlas.add_tile(edges[quarters % 2].turned(quarters)) for quarters in range(4)]
            for name, edges in (("hall", hall_edges), ("cave", (walls.ragged_edge(style.cave),) * 2))
        }
        """For the open cell to the right of a back wall, then below it, to its left and above it."""
        self.water = add(*map(walls.water, range(4)))
        self.vault = add(walls.vault(style.pillar))
        self.piers = {width: add(style.pier(width)) for width in range(1, walls.WIDEST_PIER + 1)}
        self.footing = add(walls.footing())
        # In the order given, so that a prop added at the end of the list renumbers no tile.
        for prop in style.props:
            self.props[prop.name] = PropStamp(prop.place, prop.weight, self.atlas.add_stamp(*prop.frames))

    def _add_fixtures(self) -> None:
        add, style = self.atlas.add_tile, self.style
        ends = ((True, False), (False, False), (False, True), (True, True))
        for name, (left, right) in product(("plank", "awning"), ends):
            picture = fixtures.plank(left, right) if name == "plank" else fixtures.awning(left, right, style.cloth)
            self.platforms[name, left, right] = add(picture, _ONE_WAY)
        self.parts["ladder_top"] = add(fixtures.ladder(top=True), _LADDER)
        self.parts["ladder"] = add(fixtures.ladder(top=False), _LADDER)
        for quarters, (side, hitbox) in enumerate(_HAZARDS.items()):
            self.hazards[side] = [add(style.hazard(variant).turned(quarters), hitbox) for variant in range(2)]
        self.hazards["loose"] = [add(style.loose_hazard(variant), _LOOSE_HAZARD) for variant in range(2)]
        self.parts["shadow"] = add(walls.shadow(NIGHT[0]))
        timber = (WOOD[0], WOOD[1])
        self.parts["post_head"] = add(fixtures.post(True, timber))
        self.parts["post"] = add(fixtures.post(False, timber))
        self.parts["corbel"] = add(fixtures.corbel(timber))
        self.parts["rope"] = add(fixtures.rope(timber))
        self.parts["bracket_left"] = add(fixtures.bracket(timber))
        self.parts["bracket_right"] = add(fixtures.bracket(timber).mirrored())

    def _add_ground(self, name: str) -> None:
        material, treads = self.style.materials[name], self.style.treads
        self.atlas.new_row()
        for patch in tiled_patches():
            hitbox = Hitbox("stairs" if patch[4].name == "stairs" else "solid", patch[4].outline)
            self.ground[name, patch] = [
                self.atlas.add_tile(ground_tile(material, patch, variant, treads), hitbox)
                for variant in range(_variants(patch))
            ]


@cache
def tileset_of(district: str) -> Tileset:
    return Tileset(district)

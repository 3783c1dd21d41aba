"""Paints a district's tileset, and remembers which tile is which."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from itertools import product
from pathlib import Path

from platformer.draft.forms import CORE, FULL, HAZARD_HITBOXES, LADDER, ONE_WAY, Hitbox, Patch
from platformer.draft.kit import Stamp
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import NIGHT, WOOD
from platformer.tools.art.tiles import fixtures
from platformer.tools.art.tiles.atlas import Atlas
from platformer.tools.art.tiles.districts import STYLES
from platformer.tools.art.tiles.ground import ground_tile
from platformer.tools.art.tiles.patches import BLOBS, tiled_patches
from platformer.tools.art.tiles.style import Place
from platformer.tools.art.tiles.surfaces import SURFACES
from platformer.tools.art.tiles.town import walls

NUMBERS: dict[str, dict[str, int]] = json.loads(Path(__file__).with_name("numbers.json").read_bytes())
"""By district, the first tile of each prop and surface, in the order that they were added. Maps hold these numbers."""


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
        self._add_fixtures()
        for name, material in self.style.materials.items():
            self._add_ground(name, partial(ground_tile, material, treads=self.style.treads))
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
        self.props = self._add_props_and_surfaces()

    def _add_props_and_surfaces(self) -> dict[str, PropStamp]:
        """Whatever has no number yet goes last, wherever it is listed, so that it moves no other tile."""
        props, stamps = {prop.name: prop for prop in self.style.props}, {}
        surfaces = {f"{name} ground": name for name in SURFACES}
        for name in dict.fromkeys([*NUMBERS.get(self.district, ()), *props, *surfaces]):
            if surface := surfaces.get(name):
                self._add_ground(surface, SURFACES[surface])
            else:
                stamps[name] = self.atlas.add_stamp(*props[name].frames)
        return {name: PropStamp(prop.place, prop.weight, stamps[name]) for name, prop in props.items()}

    def _add_fixtures(self) -> None:
        add, style = self.atlas.add_tile, self.style
        ends = ((True, False), (False, False), (False, True), (True, True))
        for name, (left, right) in product(("plank", "awning"), ends):
            picture = fixtures.plank(left, right) if name == "plank" else fixtures.awning(left, right, style.cloth)
            self.platforms[name, left, right] = add(picture, ONE_WAY)
        self.parts["ladder_top"] = add(fixtures.ladder(top=True), LADDER)
        self.parts["ladder"] = add(fixtures.ladder(top=False), LADDER)
        for quarters, side in enumerate(("floor", "left", "ceiling", "right")):
            hitbox = HAZARD_HITBOXES[side]
            self.hazards[side] = [add(style.hazard(variant).turned(quarters), hitbox) for variant in range(2)]
        self.hazards["loose"] = [add(style.loose_hazard(variant), HAZARD_HITBOXES["loose"]) for variant in range(2)]
        self.parts["shadow"] = add(walls.shadow(NIGHT[0]))
        timber = (WOOD[0], WOOD[1])
        self.parts["post_head"] = add(fixtures.post(True, timber))
        self.parts["post"] = add(fixtures.post(False, timber))
        self.parts["corbel"] = add(fixtures.corbel(timber))
        self.parts["rope"] = add(fixtures.rope(timber))
        self.parts["bracket_left"] = add(fixtures.bracket(timber))
        self.parts["bracket_right"] = add(fixtures.bracket(timber).mirrored())

    def _add_ground(self, name: str, paint: Callable[[Patch, int], Canvas]) -> None:
        self.atlas.new_row()
        for patch in tiled_patches():
            pictures = (paint(patch, variant) for variant in range(_variants(patch)))
            self.ground[name, patch] = [self.atlas.add_tile(picture, Hitbox.of(patch[4])) for picture in pictures]


@cache
def tileset_of(district: str) -> Tileset:
    return Tileset(district)

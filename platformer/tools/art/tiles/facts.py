"""Writes what a tileset's tiles are for, as `platformer.draft.kit` reads it."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import product

from platformer.draft.forms import AIR, FULL, Patch
from platformer.draft.kit import likest, spelt
from platformer.tools.art.tiles.patches import joins, nearest_patch, tiled_patches
from platformer.tools.art.tiles.tileset import Tileset
from platformer.tools.art.tiles.town.fronts import STOREY
from platformer.tools.art.tiles.town.walls import HALL_BAY


def _usual_patches() -> Iterator[Patch]:
    for around in product((FULL, AIR), repeat=8):
        yield (*around[:4], FULL, *around[4:])
    yield from joins()


@cache
def _stand_ins() -> dict[str, str]:
    """The usual neighbourhoods for which the pictures call for another tile than the quick guess gives."""
    tiled = [spelt(patch) for patch in tiled_patches()]
    best = {spelt(patch): spelt(nearest_patch(patch)) for patch in _usual_patches()}
    return {
        patch: tile
        for patch, tile in best.items()
        if patch not in tiled and tile != likest(patch, (each for each in tiled if each[4] == patch[4]))
    }


def facts_text(tileset: Tileset) -> str:
    patches = tiled_patches()
    facts = {
        "houses": tileset.style.houses,
        "trees": tileset.style.trees,
        # Windows near a lantern come on when it is lit, and the gate must be seen at a glance.
        "houses_behind": ["lantern"],
        "kept_plain": ["exit", "door", "switch", "crate", "breakable"],
        "hall_bay": HALL_BAY,
        "storey": STOREY,
        "platforms": {
            name: [tileset.platforms[name, left, right] for left, right in product((False, True), repeat=2)]
            for name in ("plank", "awning")
        },
        **{name: getattr(tileset, name) for name in ("parts", "hazards", "wall_edges", "back_walls", "fronts")},
        **{name: getattr(tileset, name) for name in ("water", "vault", "footing")},
        "piers": list(tileset.piers.values()),
        "props": {name: [prop.place.name.lower(), prop.weight, prop.stamp] for name, prop in tileset.props.items()},
        "animations": tileset.atlas.animations,
        "ground": {name: tiles[0] for (name, patch), tiles in tileset.ground.items() if patch == patches[0]},
        "patches": {spelt(patch): len(tileset.ground["earth", patch]) for patch in patches},
        "stand_ins": _stand_ins(),
    }
    lines = (f'"{name}":{json.dumps(value, separators=(",", ":"))}' for name, value in facts.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"

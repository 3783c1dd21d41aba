"""The four districts' styles."""

from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles import bonds, fixtures
from platformer.tools.art.tiles.ground import Material
from platformer.tools.art.tiles.style import Style

_GRASS = (LEAF[0], LEAF[2], LEAF[3], LEAF[4])
_STRAW = (WOOD[0], WOOD[2], WOOD[3], WOOD[4])
_FLAGS = (NIGHT[0], STONE[2], STONE[3], STONE[4])

STYLES = {
    "meadows": Style(
        earth=Material(bonds.clods, (WOOD[0], MAUVE[0], WOOD[1], WOOD[2], WOOD[3]), _GRASS, turf=True, rounded=True),
        masonry=Material(bonds.rubble, (NIGHT[0], STONE[0], STONE[1], STONE[2], STONE[3]), _FLAGS, rounded=True),
        roof=Material(bonds.shingles, (WOOD[0], WOOD[1], WOOD[2], WOOD[3], WOOD[4]), _STRAW, turf=True, least_tone=2),
        treads=(STONE[0], STONE[2], STONE[3], STONE[4]),
        cloth=(LEAF[1], LEAF[2]),
        hazard=fixtures.brambles,
        loose_hazard=fixtures.thicket,
        props=list,
    ),
    "market": Style(
        earth=Material(bonds.cobbles, (NIGHT[0], WOOD[0], MAUVE[0], MAUVE[1], AFTERGLOW[0]), _STRAW, rounded=True),
        masonry=Material(bonds.bricks, (NIGHT[0], WOOD[0], WOOD[1], WOOD[2], WOOD[3]), _STRAW),
        roof=Material(
            bonds.shingles,
            (WOOD[0], WOOD[1], FLAME[0], FLAME[1], AFTERGLOW[2]),
            (WOOD[0], FLAME[1], AFTERGLOW[2], FLAME[4]),
            least_tone=2,
        ),
        treads=(WOOD[1], WOOD[2], WOOD[3], WOOD[4]),
        cloth=(FLAME[0], FLAME[1]),
        hazard=fixtures.spikes,
        loose_hazard=fixtures.spiked_ball,
        props=list,
    ),
    "mills": Style(
        earth=Material(bonds.strata, (NIGHT[0], NIGHT[1], SLATE[0], SLATE[1], SLATE[2]), _STRAW, True, True),
        masonry=Material(bonds.baulks, (NIGHT[0], WOOD[0], WOOD[1], WOOD[2], WOOD[3]), _FLAGS),
        roof=Material(bonds.shingles, (NIGHT[0], SLATE[0], SLATE[1], SLATE[1], SLATE[2]), _FLAGS, least_tone=2),
        treads=(WOOD[1], WOOD[2], WOOD[3], WOOD[4]),
        cloth=(SLATE[0], SLATE[1]),
        hazard=fixtures.spikes,
        loose_hazard=fixtures.spiked_ball,
        props=list,
    ),
    "belfry": Style(
        earth=Material(bonds.boulders, (NIGHT[0], NIGHT[1], STONE[0], STONE[1], STONE[2]), _FLAGS, True, True),
        masonry=Material(bonds.ashlar, (NIGHT[0], STONE[0], STONE[1], STONE[2], STONE[3]), _FLAGS),
        roof=Material(bonds.shingles, (NIGHT[0], LEAF[0], LEAF[1], LEAF[2], LEAF[3]), _GRASS, least_tone=2),
        treads=(STONE[0], STONE[2], STONE[3], STONE[4]),
        cloth=(NIGHT[3], NIGHT[4]),
        hazard=fixtures.spikes,
        loose_hazard=fixtures.spiked_ball,
        props=list,
    ),
}

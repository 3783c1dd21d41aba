"""The Meadows: turf on brown earth, thatch, orchards and washing."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles import bonds, buried, caves, fixtures
from platformer.tools.art.tiles.ground import FLAGSTONE, GRASS, SANDSTONE, Material
from platformer.tools.art.tiles.style import Place, Prop, Style, props
from platformer.tools.art.tiles.town import fronts, joinery, machinery, plants, walls, wares
from platformer.tools.art.tiles.town.building import Building
from platformer.tools.art.tiles.town.finishes import boards, courses, plaster, thatch
from platformer.tools.art.tiles.town.kit import (
    BLUE,
    GREEN,
    GREY,
    PLUM,
    ROSE,
    RUST,
    TIMBER,
    Tones,
    grid,
)

_CAVE: Tones = (NIGHT[1], NIGHT[2], NIGHT[3])
_LIMEWASH: Tones = (MAUVE[0], MAUVE[1], MAUVE[1])

_SCARECROW = grid(
    """
    ......bba...... .....bcbba..... ...bbcbbbbaa... .....dcccb..... .....dacab..... .....dcccb.....
    ......ppM...... d.zzzzzpxxxxx.c .dzzzzzzzxxxxc. d.xxzzzzzxxxx.c .....zzuzx..... .....zzuzx.....
    .....zzzxx..... .....zxzxx..... .....d.b.c..... ....d..b..c.... .......b....... .......b.......
    .......b....... .......b....... .......b....... .......b....... ......aba......
    """
)
_HIVE = grid(
    """
    ....dcb.... ..cdcccbb.. ..bbbbbaa.. .cddcccbbb. .bbbbbbbaa. cddccccbbba bbbbkkbbaaa cdcckkcbbba
    abbbbbbbbaa .b.......a. .b.......a. .b.......a.
    """
)
_TOADSTOOLS = grid("..ppP....... .pPvpp...... ppppppM..pP. ..ut....pppM ..ut.....u.. .gut.g...u.g")
_SHEEP = grid(
    """
    ....uvu.uu...... ..uvvuuvuuut.ss. .uvuuuuuuuutsssk tuuuuutuuuussvsk .uuutuuuuutsksss .tuuuuuuttts.kk.
    ..tttttttts..... ...k.k...k.k.... ...k.k...k.k....
    """
)


def _cottage() -> Canvas:
    house = Building(5, 5)
    house.storey(32, plaster(_LIMEWASH), _LIMEWASH)
    house.frame(3)
    house.fit(joinery.casement(flowers=True), joinery.door(GREEN), joinery.casement(cat=True), above=8)
    house.add(joinery.chimney(26, GREY), 54, 32)
    house.thatched_roof(34, thatch(TIMBER), TIMBER)
    house.add(joinery.round_window(), 34, 45)
    house.ivy(70, 26)
    return house.canvas


def _longhouse() -> Canvas:
    house = Building(7, 5)
    house.storey(32, courses(GREY, 8, 4), GREY)
    window = joinery.casement(BLUE)
    house.fit(window, joinery.door(), joinery.casement(BLUE, flowers=True), window, above=8)
    house.add(joinery.chimney(26, RUST), 26, 30)
    house.thatched_roof(36, thatch(TIMBER), TIMBER)
    for x in (46, 76):
        house.add(joinery.dormer(TIMBER, _LIMEWASH), x, 47)
    house.ivy(10, 24)
    return house.canvas


def _farmhouse() -> Canvas:
    house = Building(5, 7)
    house.storey(32, courses(GREY, 8, 4), GREY)
    house.fit(joinery.door(RUST), joinery.casement(GREEN), above=9)
    house.storey(26, plaster(_LIMEWASH), _LIMEWASH, jetty=2)
    house.frame(4, 0, 3)
    house.fit(None, joinery.casement(flowers=True), joinery.casement(flowers=True), None, above=4)
    house.add(joinery.chimney(34, RUST), 60, 48)
    house.gable(36, plaster(_LIMEWASH), TIMBER, framed=True)
    house.add(joinery.round_window(), 40, 51)
    house.ivy(70, 34)
    return house.canvas


def _barn() -> Canvas:
    barn = Building(6, 5)
    barn.storey(38, boards(RUST, upright=True), RUST)
    barn.fit(
        joinery.arched_window(frame=TIMBER), joinery.door(PLUM, 26, 30), joinery.arched_window(frame=TIMBER), above=12
    )
    barn.gable(30, boards(RUST, upright=True), GREY)
    barn.add(joinery.round_window(), 48, 38)
    return barn.canvas


def _dovecote() -> Canvas:
    tower = Building(3, 6)
    tower.storey(34, courses(GREY, 8, 4), GREY)
    tower.fit(joinery.door())
    tower.storey(24, plaster(_LIMEWASH), _LIMEWASH, jetty=1)
    tower.frame(1)
    tower.fit(joinery.casement(GREEN), above=3)
    tower.hipped_roof(34, 30, thatch(TIMBER), TIMBER)
    tower.ivy(9, 40)
    return tower.canvas


def _hut() -> Canvas:
    hut = Building(4, 4)
    hut.storey(30, plaster(_LIMEWASH), _LIMEWASH)
    hut.frame(2)
    hut.fit(joinery.casement(flowers=True), joinery.door(RUST), above=8)
    hut.add(joinery.chimney(20, GREY), 20, 22)
    hut.hipped_roof(26, 22, thatch(TIMBER), TIMBER)
    hut.ivy(9, 18)
    return hut.canvas


def _props() -> list[Prop]:
    blades = (LEAF[2], LEAF[3])
    sunflower = grid(".d.d. ddodd .oab. ddbdc .d.c.")
    return [
        *props(Place.BUILDING, cottage=_cottage(), longhouse=_longhouse(), farmhouse=_farmhouse()),
        *props(Place.BUILDING, 1, barn=_barn(), hut=_hut(), dovecote=_dovecote()),
        *props(Place.TREE, 3, oak=plants.broadleaf(7, 7), elm=plants.broadleaf(5, 6, seed=1)),
        *props(Place.TREE, blossom=plants.broadleaf(5, 5, ROSE, AFTERGLOW[1], seed=2), poplar=plants.poplar(6)),
        *props(Place.TREE, 1, apple=plants.broadleaf(3, 3, fruit=FLAME[0], seed=3)),
        *props(Place.FIELD, 4, fence=wares.fence(3), short_fence=wares.fence(2), bush=plants.bush(2)),
        *props(Place.FIELD, hedge=plants.bush(3, fruit=AFTERGLOW[0]), sheep=_SHEEP),
        *props(Place.FIELD, sunflowers=plants.stalks(2, sunflower, LEAF[1], 8, 22)),
        *props(Place.FIELD, lupins=plants.stalks(1, grid(".l. .l. lJ. JlJ lJJ .J."), LEAF[1], 4, 12)),
        *props(Place.FIELD, 1, scarecrow=_SCARECROW, hive=_HIVE, toadstools=_TOADSTOOLS),
        *props(Place.STREET, washing=wares.on_poles(wares.washing(4), 26)),
        *props(Place.STREET, 1, well=wares.well(TIMBER), pots=wares.POTS, cart=wares.cart(wares.BARREL)),
        *props(Place.FLOOR, 1, barrel=wares.BARREL, sacks=wares.SACKS),
        *props(Place.TUFT, 4, **{f"grass_{seed}": plants.grass(seed, blades) for seed in range(1, 4)}),
        *props(Place.TUFT, 1, daisies=plants.flowers(1, STONE[3], FLAME[3])),
        *props(Place.TUFT, 1, cornflowers=plants.flowers(2, SLATE[2], SLATE[0])),
        *props(Place.TUFT, 1, campion=plants.flowers(3, AFTERGLOW[1], FLAME[3])),
        *props(Place.ROOF, chimney=joinery.chimney(20, GREY), cat=wares.CAT),
        *props(Place.OVERHANG, 8, roots=plants.roots(1), rootlets=plants.roots(2), vine=plants.creeper(5, 2)),
        *props(Place.CEILING, 4, ivy=plants.creeper(1, 2), short_ivy=plants.creeper(2, 1)),
        *props(Place.HALL, 8, hall_window=joinery.arched_window(11, 21, frame=TIMBER)),
        *props(Place.HALL, 1, wheel=machinery.spoked_wheel(11, 8)),
        *props(Place.STRUNG, **{f"washing_{span}": wares.washing(span) for span in (5, 6, 7)}),
        *props(Place.WINDOW, window=joinery.casement(GREEN), window_box=joinery.casement(flowers=True)),
        *props(Place.RARE_WINDOW, window_cat=joinery.casement(cat=True)),
        *props(Place.FRONTAGE, 4, wall_ivy=plants.creeper(10, 2)),
        *props(Place.DOOR, door=joinery.door(GREEN)),
        *props(Place.ATTIC, dormer=joinery.dormer(TIMBER, _LIMEWASH), oculus=joinery.round_window(TIMBER)),
        *caves.cave_props(_CAVE),
        *buried.in_earth((WOOD[0], MAUVE[0], WOOD[1])),
        *buried.in_masonry((NIGHT[0], NIGHT[1], STONE[0]), (8, 5)),
        buried.den(),
    ]


def style() -> Style:
    return Style(
        earth=Material(bonds.clods, (WOOD[0], MAUVE[0], WOOD[1], WOOD[2], WOOD[3]), GRASS, turf=True, rounded=True),
        masonry=Material(bonds.rubble, (NIGHT[0], STONE[0], STONE[1], STONE[2], STONE[3]), FLAGSTONE, rounded=True),
        roof=Material(bonds.straw, (WOOD[0], WOOD[1], WOOD[2], WOOD[3], WOOD[4]), SANDSTONE, turf=True, shingled=True),
        treads=FLAGSTONE,
        cloth=(LEAF[1], LEAF[2]),
        hazard=fixtures.brambles,
        loose_hazard=fixtures.thicket,
        fronts=[
            fronts.framed(plaster(_LIMEWASH), _LIMEWASH, TIMBER, GREY),
            fronts.walled(courses(GREY, 8, 4, lit=0), GREY, thatch(TIMBER), TIMBER),
        ],
        hall=boards(PLUM, upright=True),
        pillar=TIMBER,
        cave=_CAVE,
        pier=walls.trestle,
        props=_props(),
        houses=5,
        trees=30,
    )

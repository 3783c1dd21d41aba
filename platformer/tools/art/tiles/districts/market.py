"""The Market: sandstone on cobbles and brick, tall painted houses, stalls and bunting."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, MIST, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles import bonds, buried, caves, fixtures
from platformer.tools.art.tiles.ground import SANDSTONE, Material
from platformer.tools.art.tiles.style import Place, Prop, Style, props
from platformer.tools.art.tiles.town import fronts, joinery, machinery, plants, walls, wares
from platformer.tools.art.tiles.town.building import Building
from platformer.tools.art.tiles.town.finishes import boards, courses, plaster, scales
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

_CAVE: Tones = (NIGHT[1], STONE[0], STONE[1])
_PINK: Tones = (MAUVE[0], MAUVE[1], MAUVE[1])
_SKY: Tones = (SLATE[0], MIST[0], MIST[1])
_SAGE: Tones = (LEAF[0], LEAF[1], LEAF[1])
_TERRACOTTA: Tones = (WOOD[0], FLAME[0], WOOD[2])

_PUMP = grid(
    """
    ...hg...... ..hggf...ff ..hggf.ff.. .ghggfff... gghggf..... g.hggf..... ..hggf..... ..hggf.....
    ..hggf..... ..hggf..... .hgggff.... ..hggf..... ..hggf..... .uttttss... .ttttsss...
    """
)
_BASKET = grid("...h.R.... .RcRRrRc.. RrRcrrcrR. dcdcdcbcba .cbcbcbba. .bcbcbaba. ..bbbaaa..")
_SAUSAGES = grid(
    """
    ..b...b...b. ..b..cb...b. .cb..cb..ut. .cb..ba.uuts .ba...b..ts.
    ..b..cb...b. .cb..cb..ut. .cb..ba.uuts .ba......ts.
    """
)
_INN_SIGN = grid(
    """
    kkkkkkkkkkk .k.......k. bbbbbbbbbba bgggggggffa bgddddggffa bgdccdddffa bgdccdgdffa bgdccdddffa
    bgddddggffa baaaaaaaaaa
    """
)


def _townhouse(tones: Tones, verge: Tones, storeys: int) -> Canvas:
    house = Building(4, 4 + 2 * storeys - storeys // 2)
    house.left, house.right = house.left + 1, house.right - 1
    house.storey(32, courses(RUST, 8, 4), RUST)
    house.fit(joinery.door(BLUE if storeys % 2 else GREEN), joinery.casement(), above=9)
    for storey in range(storeys):
        house.storey(25, plaster(tones), tones, jetty=2)
        house.frame(3, *([1] if storey == 0 else []))
        window = joinery.casement(flowers=storey == 0)
        house.fit(*([joinery.casement(cat=storeys == 1), None, window] if storey == 0 else [window] * 3), above=4)
    house.add(joinery.chimney(30, RUST), 48, house.top - 4)
    house.gable(30, plaster(tones), verge, framed=True)
    house.add(joinery.round_window(), 32, house.top - 2)
    return house.canvas


def _guildhall() -> Canvas:
    house = Building(5, 8)
    brick = courses(RUST, 8, 4, lit=25)
    house.storey(34, brick, RUST)
    window = joinery.arched_window()
    house.fit(window, joinery.door(GREEN, 14, 25), window, above=9)
    for _ in range(2):
        house.storey(25, brick, RUST)
        house.fit(window, window, window, window, above=4)
    house.stepped_gable(5, brick, GREY)
    house.add(joinery.clock_face(), 40, house.top - 6)
    return house.canvas


def _shop(columns: int, tones: Tones, shutters: Tones, roof: Tones) -> Canvas:
    house = Building(columns, 6)
    house.storey(33, boards(PLUM, upright=True), PLUM)
    house.add(joinery.shop_window(house.right - house.left - 30), house.middle + 8, house.canvas.height - 7)
    house.add(joinery.door(shutters), house.left + 12, house.canvas.height)
    house.storey(27, plaster(tones), tones, jetty=1)
    house.fit(*(joinery.casement(shutters, flowers=bay % 2 == 0) for bay in range(columns - 2)), above=4)
    house.add(joinery.chimney(22, RUST), house.left + 18, 24)
    house.hipped_roof(26, 16, scales(roof), roof)
    house.add(joinery.dormer(roof, tones), house.middle + 6, house.top - 2)
    house.add(_INN_SIGN, house.canvas.width - 6, 74)
    return house.canvas


def _props() -> list[Prop]:
    weeds = (LEAF[1], LEAF[2])
    return [
        *props(Place.BUILDING, townhouse=_townhouse(_PINK, _TERRACOTTA, 2), blue_house=_townhouse(_SKY, TIMBER, 2)),
        *props(Place.BUILDING, green_house=_townhouse(_SAGE, _TERRACOTTA, 1), guildhall=_guildhall()),
        *props(Place.BUILDING, bakery=_shop(5, _PINK, GREEN, RUST), inn=_shop(6, _SKY, RUST, RUST)),
        *props(Place.TREE, lime=plants.broadleaf(5, 6, seed=4), cherry=plants.broadleaf(3, 4, ROSE, seed=5)),
        *props(Place.STREET, 3, fruit_stall=wares.stall((MAUVE[1], FLAME[0]), (FLAME[1], LEAF[2], WOOD[3]))),
        *props(Place.STREET, 3, fish_stall=wares.stall((STONE[2], SLATE[1]), (STONE[2], AFTERGLOW[0], SLATE[1]))),
        *props(Place.STREET, pots=wares.POTS, bunting=wares.on_poles(wares.bunting(5), 46)),
        *props(Place.STREET, 1, pump=_PUMP, cart=wares.cart(wares.SACK), well=wares.well(RUST)),
        *props(Place.FLOOR, barrels=wares.group(30, (wares.BARREL, 0), (wares.BARREL, 10), (_BASKET, 19))),
        *props(Place.FLOOR, barrel=wares.BARREL, sacks=wares.SACKS, basket=_BASKET),
        *props(Place.FLOOR, 1, street_cat=wares.CAT),
        *props(Place.TUFT, 1, **{f"weeds_{seed}": plants.grass(seed, weeds, 3, 2) for seed in range(1, 4)}),
        *props(Place.ROOF, chimney=joinery.chimney(22, RUST), stack=joinery.chimney(14, RUST), cat=wares.CAT),
        *props(Place.CEILING, flags=wares.bunting(3), ivy=plants.creeper(3, 1)),
        *props(Place.CEILING, 1, flower_basket=machinery.chain(5, wares.POT), sausages=_SAUSAGES),
        *props(Place.CEILING, 0, inn_sign=machinery.chain(5, _INN_SIGN)),
        *props(Place.OVERHANG, 4, roots=plants.roots(3), vine=plants.creeper(6, 1)),
        *props(Place.HALL, 8, hall_window=joinery.arched_window(11, 21), shelves=wares.shelves()),
        *props(Place.STRUNG, **{f"bunting_{span}": wares.bunting(span) for span in range(4, 11)}),
        *props(Place.STRUNG, 1, **{f"washing_{span}": wares.washing(span) for span in (4, 5, 6)}),
        *props(
            Place.WINDOW,
            window=joinery.casement(BLUE),
            tall_window=joinery.arched_window(9, 20, frame=TIMBER),
            window_box=joinery.casement(GREEN, flowers=True),
        ),
        *props(Place.RARE_WINDOW, window_cat=joinery.casement(cat=True)),
        *props(Place.FRONTAGE, wall_ivy=plants.creeper(10, 2), wall_basket=machinery.chain(5, wares.POT)),
        *props(Place.FRONTAGE, 1, shop_sign=_INN_SIGN, red_banner=wares.banner(RUST), blue_banner=wares.banner(BLUE)),
        *props(Place.DOOR, door=joinery.door(BLUE), red_door=joinery.door(RUST)),
        *props(Place.ATTIC, dormer=joinery.dormer(RUST, _PINK), oculus=joinery.round_window(TIMBER)),
        *caves.cave_props(_CAVE, tuns=6),
        *buried.in_earth((NIGHT[0], WOOD[0], MAUVE[0])),
        *buried.in_masonry((NIGHT[0], WOOD[0], WOOD[1]), (8, 4)),
    ]


def style() -> Style:
    return Style(
        earth=Material(bonds.cobbles, (NIGHT[0], MAUVE[0], MAUVE[1], WOOD[2], WOOD[3]), SANDSTONE),
        masonry=Material(bonds.bricks, (NIGHT[0], WOOD[1], WOOD[2], WOOD[3], WOOD[4]), SANDSTONE),
        roof=Material(
            bonds.shingles,
            (WOOD[0], WOOD[1], FLAME[0], FLAME[1], AFTERGLOW[2]),
            (WOOD[0], FLAME[1], AFTERGLOW[2], FLAME[4]),
            shingled=True,
        ),
        treads=(WOOD[0], WOOD[3], WOOD[4], FLAME[4]),
        cloth=(FLAME[0], FLAME[1]),
        hazard=fixtures.spikes,
        loose_hazard=fixtures.spiked_ball,
        fronts=[
            fronts.framed(plaster(_PINK), _PINK, RUST),
            fronts.framed(plaster(_SKY), _SKY, RUST),
            fronts.walled(courses(RUST, 8, 4, lit=0), RUST, scales(BLUE), BLUE),
            fronts.framed(plaster(_SAGE), _SAGE, PLUM, GREY),
        ],
        hall=courses(PLUM, 8, 4, lit=0),
        pillar=TIMBER,
        cave=_CAVE,
        pier=walls.trestle,
        props=_props(),
        houses=30,
        trees=8,
    )

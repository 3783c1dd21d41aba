"""The Harbour: sand and weedy quays, tarred warehouses, nets, ships and a lighthouse."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, MIST, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles import bonds, buried, caves, fixtures
from platformer.tools.art.tiles.ground import FLAGSTONE, SANDSTONE, Material
from platformer.tools.art.tiles.style import Place, Prop, Style, props
from platformer.tools.art.tiles.town import fronts, joinery, machinery, plants, shipping, walls, wares
from platformer.tools.art.tiles.town.building import Building
from platformer.tools.art.tiles.town.finishes import boards, courses, plaster, scales
from platformer.tools.art.tiles.town.kit import BLUE, GREEN, GREY, IRON, PLUM, ROSE, RUST, TIMBER, Tones, box, mould

_CAVE: Tones = (NIGHT[1], LEAF[0], LEAF[1])
_WHITEWASH: Tones = (STONE[1], STONE[2], STONE[2])
_OCHRE: Tones = (WOOD[1], WOOD[2], WOOD[2])
_SEA_BLUE: Tones = (SLATE[0], MIST[0], MIST[1])
_RED: Tones = (WOOD[1], FLAME[0], FLAME[1])
_TARRED: Tones = (NIGHT[1], STONE[0], STONE[1])


def _lighthouse() -> Canvas:
    tower = Building(4, 11)
    canvas = tower.canvas
    xs, ys = canvas.coordinates()
    shaft = canvas.polygon([(20, 48), (44, 48), (53, 176), (11, 176)])
    banded = (ys - 48 - (xs - 32) ** 2 // -130) // 22 % 2 == 0
    for band, (shade, body, _) in ((banded, (WOOD[1], FLAME[0], FLAME[0])), (~banded, _WHITEWASH)):
        canvas.fill(shaft & band, body)
        canvas.fill(shaft & band & canvas.dither((xs - 33 - ys / 40) / 6), shade)
    for y in (86, 130):
        tower.add(joinery.arched_window(5, 10), 31, y)
    tower.add(joinery.door(BLUE), 31, 176)
    tower.add(joinery.shop_window(22), 32, 44)
    mould(
        canvas, canvas.oval(32, 27, 14, 13) & (ys < 28) | box(canvas, 31, 6, 2, 10) | canvas.oval(32, 11, 3, 3), _RED, 3
    )
    mould(canvas, canvas.polygon([(13, 44), (51, 44), (45, 53), (19, 53)]), IRON, 2)
    canvas.fill(box(canvas, 14, 37, 37, 7) & ((xs % 4 == 2) | (ys == 37)), NIGHT[0])
    return canvas


def _warehouse(wall: Canvas, tones: Tones, storeys: int) -> Canvas:
    store = Building(6, 5 + storeys * 3 // 2)
    store.storey(36, courses(GREY, 16, 8), GREY)
    store.fit(joinery.round_window(GREY), joinery.door(GREEN, 24, 28), joinery.round_window(GREY), above=14)
    window = joinery.arched_window(frame=IRON)
    for _ in range(storeys):
        store.storey(24, wall, tones)
        store.fit(window, window, joinery.door(GREEN, 12, 17), window, window, above=3)
    store.gable(30, wall, BLUE)
    store.add(machinery.chain(20, wares.BARREL), 48, store.top + 16)
    store.add(machinery.spoked_wheel(5, 4), 48, store.top - 12)
    return store.canvas


def _cottage(wall: Tones, shutters: Tones, roof: Tones) -> Canvas:
    house = Building(4, 6)
    house.storey(32, plaster(wall), wall)
    house.fit(joinery.door(shutters), joinery.casement(shutters), above=9)
    house.storey(24, plaster(wall), wall)
    house.fit(joinery.casement(shutters, flowers=True), joinery.casement(shutters), above=3)
    house.add(joinery.chimney(24, GREY), 46, 32)
    house.hipped_roof(24, 12, scales(roof), roof)
    house.add(shipping.GULL, 24, 18)
    return house.canvas


def _net_loft() -> Canvas:
    loft = Building(3, 7)
    tarred = boards(_TARRED, upright=False)
    loft.storey(32, tarred, _TARRED)
    loft.fit(joinery.door(_RED))
    for window in (joinery.casement(_RED), joinery.round_window(GREY)):
        loft.storey(25, tarred, _TARRED)
        loft.fit(window, above=5)
    loft.gable(20, tarred, _RED)
    loft.add(shipping.BUOY, 39, 96)
    return loft.canvas


def _tavern() -> Canvas:
    inn = Building(6, 6)
    inn.storey(34, courses(RUST, 8, 4), RUST)
    inn.add(joinery.shop_window(46), 58, 88)
    inn.add(joinery.door(BLUE), 21, 96)
    inn.storey(27, boards(_SEA_BLUE, upright=False), _SEA_BLUE, jetty=2)
    inn.fit(
        joinery.casement(), joinery.round_window(), None, joinery.round_window(), joinery.casement(cat=True), above=6
    )
    inn.add(shipping.ANCHOR, 48, 57)
    inn.add(joinery.chimney(24, RUST), 72, 26)
    inn.hipped_roof(26, 14, scales(RUST), RUST)
    for x in (34, 58):
        inn.add(joinery.dormer(RUST, _SEA_BLUE), x, 33)
    return inn.canvas


def _props() -> list[Prop]:
    marram = (LEAF[1], LEAF[2])
    tackle = wares.group(30, (wares.BARREL, 0), (shipping.COIL, 10), (shipping.BUOY, 22))
    return [
        *props(Place.BUILDING, warehouse=_warehouse(courses(RUST, 8, 4, lit=25), RUST, 2), tavern=_tavern()),
        *props(Place.BUILDING, sail_loft=_warehouse(boards(_SEA_BLUE, upright=True), _SEA_BLUE, 1)),
        *props(Place.BUILDING, cottage=_cottage(_WHITEWASH, BLUE, RUST), ochre_cottage=_cottage(_OCHRE, GREEN, BLUE)),
        *props(Place.BUILDING, net_loft=_net_loft()),
        *props(Place.BUILDING, 0, lighthouse=_lighthouse(), ship=shipping.ship(BLUE)),
        *props(Place.TREE, crane=shipping.crane(), holm_oak=plants.broadleaf(5, 5, seed=8)),
        *props(Place.TREE, 1, tamarisk=plants.broadleaf(3, 4, ROSE, seed=9)),
        *props(Place.STREET, 3, nets=wares.on_poles(shipping.net(3, 18), 30), mooring=shipping.mooring_posts()),
        *props(Place.STREET, rowing_boat=shipping.rowing_boat(BLUE), red_boat=shipping.rowing_boat(_RED)),
        *props(Place.STREET, fish_rack=wares.on_poles(shipping.fish_line(2), 24), gull=shipping.GULL),
        *props(Place.STREET, 1, fish_stall=wares.stall((STONE[2], SLATE[1]), (STONE[2], AFTERGLOW[0], MIST[1]))),
        *props(Place.FLOOR, 3, bollard=shipping.BOLLARD, lobster_pots=shipping.lobster_pots()),
        *props(Place.FLOOR, anchor=shipping.ANCHOR, tackle=tackle, rope=shipping.COIL),
        *props(Place.FIELD, 3, marram=plants.stalks(2, Canvas(1, 3, WOOD[3]), LEAF[1], 3, 14)),
        *props(Place.FIELD, 0, kelp=shipping.kelp(1, 2), tall_kelp=shipping.kelp(2, 4)),
        *props(Place.TUFT, **{f"grass_{seed}": plants.grass(seed, marram, 6, 4) for seed in range(1, 4)}),
        *props(Place.TUFT, 1, shells=shipping.SHELLS, thrift=plants.flowers(4, AFTERGLOW[0], AFTERGLOW[2])),
        *props(Place.ROOF, chimney=joinery.chimney(22, GREY), roof_gull=shipping.GULL.mirrored()),
        *props(Place.CEILING, hung_net=shipping.net(2, 12), float=machinery.chain(10, shipping.BUOY)),
        *props(Place.CEILING, 1, herring=shipping.fish_line(2), hoist=machinery.chain(15, wares.BARREL)),
        *props(Place.OVERHANG, 5, weed=shipping.kelp(3, 1).turned(2), long_weed=shipping.kelp(4, 2).turned(2)),
        *props(Place.HALL, 8, hall_window=joinery.arched_window(13, 24, frame=TIMBER), porthole=joinery.round_window()),
        *props(Place.HALL, 3, ships_wheel=shipping.ships_wheel(), wall_net=shipping.net(3, 20)),
        *props(Place.STRUNG, **{f"flags_{span}": wares.bunting(span) for span in (5, 7, 9)}),
        *props(Place.STRUNG, **{f"fish_{span}": shipping.fish_line(span) for span in (4, 6)}),
        *props(Place.WINDOW, window=joinery.casement(BLUE), round_window=joinery.round_window(GREY)),
        *props(Place.RARE_WINDOW, window_cat=joinery.casement(cat=True)),
        *props(Place.FRONTAGE, wall_float=machinery.chain(5, shipping.BUOY), wall_anchor=shipping.ANCHOR),
        *props(Place.DOOR, door=joinery.door(GREEN), red_door=joinery.door(_RED)),
        *props(Place.ATTIC, dormer=joinery.dormer(RUST, _SEA_BLUE), oculus=joinery.round_window(TIMBER)),
        *caves.cave_props(_CAVE, tuns=3),
        *buried.in_earth((WOOD[0], MAUVE[0], WOOD[1]), flatness=1.5),
        *buried.in_masonry((NIGHT[0], LEAF[0], LEAF[1]), (12, 8)),
    ]


def style() -> Style:
    sand = (WOOD[1], WOOD[3], WOOD[4], FLAME[4])
    return Style(
        earth=Material(
            bonds.boulders, (WOOD[0], MAUVE[0], MAUVE[1], STONE[2], STONE[3]), sand, turf=True, rounded=True
        ),
        masonry=Material(bonds.ashlar, (NIGHT[0], LEAF[0], LEAF[1], STONE[2], STONE[3]), SANDSTONE),
        roof=Material(bonds.shingles, (WOOD[0], WOOD[1], FLAME[0], WOOD[2], WOOD[3]), FLAGSTONE, shingled=True),
        treads=SANDSTONE,
        cloth=(SLATE[0], SLATE[1]),
        hazard=fixtures.urchin,
        loose_hazard=fixtures.loose_urchin,
        fronts=[
            fronts.walled(boards(_SEA_BLUE, upright=False), _SEA_BLUE, scales(RUST), RUST),
            fronts.walled(courses(RUST, 8, 4, lit=0), RUST, scales(BLUE), BLUE),
            fronts.framed(plaster(_OCHRE), _OCHRE, BLUE, GREY),
        ],
        hall=boards(PLUM, upright=False),
        pillar=TIMBER,
        cave=_CAVE,
        pier=walls.trestle,
        props=_props(),
        houses=24,
        trees=12,
    )

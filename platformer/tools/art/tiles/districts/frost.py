"""The Frost Fair: deep snow, log houses, striped tents and paper lanterns."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles import bonds, buried, caves, fixtures
from platformer.tools.art.tiles.ground import FLAGSTONE, Material
from platformer.tools.art.tiles.style import Place, Prop, Style, props
from platformer.tools.art.tiles.town import fair, fronts, joinery, machinery, plants, walls, wares
from platformer.tools.art.tiles.town.building import Building
from platformer.tools.art.tiles.town.fair import snowed
from platformer.tools.art.tiles.town.finishes import boards, courses, plaster, scales
from platformer.tools.art.tiles.town.kit import GREEN, GREY, PLUM, RUST, TIMBER, Tones

_CAVE: Tones = (NIGHT[1], NIGHT[2], NIGHT[3])
_SNOW = (NIGHT[2], STONE[3], STONE[4], STONE[4])
_SHADED_SNOW: Tones = (STONE[1], STONE[2], STONE[3])
_RED: Tones = (WOOD[1], FLAME[0], FLAME[0])
_PLASTER: Tones = (MAUVE[0], MAUVE[1], MAUVE[1])


def _chalet(columns: int, wall: Tones, shutters: Tones) -> Canvas:
    house = Building(columns, 7)
    logs = boards(wall, upright=False)
    house.storey(32, courses(GREY, 8, 4), GREY)
    house.fit(joinery.door(shutters), *[joinery.casement(shutters)] * (columns - 3), above=9)
    house.storey(26, logs, wall, jetty=2)
    house.fit(*[joinery.casement(shutters)] * (columns - 2), above=5)
    house.add(joinery.chimney(34, GREY), house.right - 14, 46)
    house.gable(32, boards(wall, upright=True), TIMBER)
    house.add(joinery.round_window(), house.middle, 50)
    picture = snowed(house.canvas, 5)
    picture.paste(fair.lantern_string(columns - 1), 8, 77)
    return picture


def _cabin() -> Canvas:
    house = Building(5, 5)
    house.storey(34, boards(TIMBER, upright=False), TIMBER)
    house.fit(joinery.casement(GREEN), joinery.door(_RED), joinery.casement(cat=True), above=10)
    house.add(fair.WREATH, 40, 70)
    house.add(joinery.chimney(26, GREY), 56, 30)
    house.hipped_roof(30, 20, scales(PLUM), PLUM)
    house.add(joinery.dormer(PLUM, TIMBER), 34, 46)
    return snowed(house.canvas, 9)


def _props() -> list[Prop]:
    stalls = {
        "chestnut_stall": wares.stall((STONE[2], FLAME[0]), (WOOD[2], WOOD[3], WOOD[2])),
        "toy_stall": wares.stall((LEAF[1], FLAME[0]), (FLAME[1], SLATE[1], AFTERGLOW[0])),
    }
    holly = snowed(plants.bush(2, fruit=FLAME[1]))
    return [
        *props(Place.BUILDING, chalet=_chalet(5, TIMBER, _RED), red_house=_chalet(4, _RED, GREEN), cabin=_cabin()),
        *props(Place.BUILDING, tent=fair.tent((STONE[2], FLAME[0])), green_tent=fair.tent((WOOD[2], LEAF[1]))),
        *props(Place.BUILDING, 1, carousel=fair.carousel()),
        *props(Place.BUILDING, 0, big_wheel=fair.big_wheel()),
        *props(Place.TREE, 3, fir=fair.snowy_fir(5), tall_fir=fair.snowy_fir(8, 5), small_fir=fair.snowy_fir(3, 2)),
        *props(Place.TREE, 1, bare_tree=snowed(plants.bare_tree(), 1)),
        *props(Place.STREET, 3, **{name: snowed(stall, 3) for name, stall in stalls.items()}),
        *props(Place.STREET, 3, lanterns=wares.on_poles(fair.lantern_string(4), 46), snowman=fair.SNOWMAN),
        *props(Place.STREET, 1, cart=snowed(wares.cart(wares.BARREL), 2)),
        *props(Place.FIELD, 3, fence=snowed(wares.fence(3), 1), holly=holly),
        *props(Place.FLOOR, sledge=fair.SLEDGE, brazier=fair.BRAZIER, logs=fair.LOGS, barrel=wares.BARREL),
        *props(Place.TUFT, **{f"drift_{seed}": fair.drift(seed) for seed in range(1, 3)}),
        *props(Place.TUFT, twigs=plants.grass(2, (WOOD[1], STONE[2]), 6, 4)),
        *props(Place.ROOF, chimney=snowed(joinery.chimney(22, RUST), 2), cat=wares.CAT),
        *props(
            Place.CEILING, 3, garland=fair.lantern_string(3), paper_lantern=machinery.chain(5, fair.paper_lantern(0))
        ),
        *props(Place.OVERHANG, 4, roots=plants.roots(5), frozen_vine=plants.creeper(11, 1, GREY)),
        *props(Place.HALL, 8, hall_window=joinery.arched_window(13, 24, frame=TIMBER)),
        *props(Place.HALL, 3, shelves=wares.shelves(), wreath=fair.WREATH, banner=wares.banner(_RED)),
        *props(Place.STRUNG, 3, **{f"lanterns_{span}": fair.lantern_string(span) for span in range(4, 11)}),
        *props(Place.WINDOW, window=joinery.casement(_RED), green_window=joinery.casement(GREEN)),
        *props(Place.RARE_WINDOW, window_cat=joinery.casement(cat=True)),
        *props(Place.FRONTAGE, wall_wreath=fair.WREATH, wall_lantern=machinery.chain(5, fair.paper_lantern(2))),
        *props(Place.DOOR, door=joinery.door(_RED)),
        *props(Place.ATTIC, dormer=joinery.dormer(_SHADED_SNOW, TIMBER), oculus=joinery.round_window(TIMBER)),
        *caves.cave_props(_CAVE),
        *buried.in_earth((NIGHT[1], NIGHT[2], NIGHT[3])),
        *buried.in_masonry((NIGHT[0], WOOD[0], WOOD[1]), (8, 4)),
    ]


def style() -> Style:
    return Style(
        earth=Material(bonds.clods, (NIGHT[1], NIGHT[2], NIGHT[3], NIGHT[4], STONE[3]), _SNOW, turf=True, rounded=True),
        masonry=Material(bonds.bricks, (NIGHT[0], WOOD[0], WOOD[1], WOOD[2], WOOD[3]), _SNOW, turf=True),
        roof=Material(
            bonds.shingles, (WOOD[0], WOOD[1], FLAME[0], FLAME[0], FLAME[1]), _SNOW, turf=True, shingled=True
        ),
        treads=FLAGSTONE,
        cloth=(FLAME[0], FLAME[1]),
        hazard=fixtures.spikes,
        loose_hazard=fixtures.spiked_ball,
        fronts=[
            fronts.walled(boards(TIMBER, upright=False), TIMBER, boards(TIMBER, upright=True), _SHADED_SNOW),
            fronts.framed(plaster(_PLASTER), _PLASTER, _SHADED_SNOW, GREY),
        ],
        hall=boards((NIGHT[0], WOOD[0], WOOD[1]), upright=False),
        pillar=TIMBER,
        cave=_CAVE,
        pier=walls.trestle,
        props=_props(),
        houses=22,
        trees=30,
    )

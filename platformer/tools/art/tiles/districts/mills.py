"""The Mills: dry grass on blue slate, timber staging, wheels, sails and gears."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import LEAF, MIST, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.tiles import bonds, buried, caves, fixtures
from platformer.tools.art.tiles.ground import FLAGSTONE, SANDSTONE, Material
from platformer.tools.art.tiles.style import Place, Prop, Style, props
from platformer.tools.art.tiles.town import fronts, joinery, machinery, plants, walls, wares
from platformer.tools.art.tiles.town.building import Building
from platformer.tools.art.tiles.town.finishes import boards, courses, scales
from platformer.tools.art.tiles.town.kit import (
    BLUE,
    GREEN,
    GREY,
    IRON,
    PLUM,
    RUST,
    TIMBER,
    Tones,
    arch,
    box,
    cover,
    grid,
    mould,
)

_CAVE: Tones = (NIGHT[1], STONE[0], STONE[1])
_WEATHERED: Tones = (SLATE[0], MIST[0], MIST[1])
_DULL: Tones = (NIGHT[1], STONE[1], STONE[2])
_AUTUMN: Tones = (WOOD[0], WOOD[1], WOOD[2])

_HOOK = grid("..tts.. .tksss. ..tss.. ...t... ...ts.. t...ts. t...ts. .ttts..")
_ANVIL = grid("uttttttttss ..ttttssss. ....tss.... ...ttsss... ..cbbbbaa.. ..cbbabaa.. ..bbbabaa..")


def _windmill() -> Canvas:
    mill = Building(5, 9)
    canvas = mill.canvas
    mill.storey(34, courses(GREY, 8, 4), GREY)
    mill.fit(joinery.arched_window(), joinery.door(RUST), joinery.arched_window(), above=10)
    body = canvas.polygon([(10, 110), (25, 46), (55, 46), (70, 110)])
    mould(canvas, body, _WEATHERED, 7)
    cover(canvas, canvas.where(_WEATHERED[1]) & body, boards(_WEATHERED, upright=False))
    canvas.rect(5, 108, 70, 3, WOOD[0])
    mill.add(joinery.casement(), 40, 102)
    cap = canvas.oval(40, 48, 19, 20) & box(canvas, 0, 0, 80, 49)
    mould(canvas, cap, RUST, 5)
    canvas.paste(machinery.sails(44), -4, 0)
    return canvas


def _watermill() -> list[Canvas]:
    mill = Building(7, 7)
    mill.storey(36, courses(GREY, 8, 4), GREY)
    mill.fit(joinery.door(RUST), joinery.casement(), None, None, above=10)
    mill.storey(28, boards(_WEATHERED, upright=False), _WEATHERED, jetty=1)
    mill.fit(*[joinery.casement(RUST)] * 2, None, None, above=5)
    mill.add(joinery.chimney(24, RUST), 30, 26)
    mill.hipped_roof(32, 20, scales(PLUM), PLUM)
    for x in (48, 76):
        mill.add(joinery.dormer(PLUM, _WEATHERED), x, 44)
    mill.canvas.fill(mill.canvas.oval(81, 82, 28, 28) & mill.canvas.opaque, NIGHT[1])
    frames = [Canvas.from_pixels(mill.canvas.pixels) for _ in range(machinery.FRAMES)]
    for index, frame in enumerate(frames):
        frame.paste(machinery.spoked_wheel(31, 10, index, paddles=True), 49, 49)
    return frames


def _granary() -> Canvas:
    store = Building(5, 8)
    store.storey(34, courses(RUST, 8, 4), RUST)
    store.fit(joinery.door(BLUE, 24, 27))
    for _ in range(2):
        store.storey(26, boards(PLUM, upright=True), PLUM, jetty=1)
        store.frame(3)
        store.fit(joinery.casement(), joinery.door(TIMBER, 12, 18), joinery.casement(), above=3)
    store.gable(30, boards(PLUM, upright=True), _WEATHERED)
    store.add(machinery.chain(25, wares.SACK), 40, 62)
    store.add(machinery.spoked_wheel(5, 4), 40, 31)
    return store.canvas


def _works() -> Canvas:
    works = Building(6, 8)
    brick = courses(RUST, 8, 4, lit=25)
    stack = works.canvas.polygon([(66, 90), (69, 4), (81, 4), (84, 90)])
    mould(works.canvas, stack, RUST, 4)
    cover(works.canvas, works.canvas.where(RUST[1]), brick)
    for y in (2, 10, 44):
        mould(works.canvas, box(works.canvas, 67, y, 16, 3), IRON)
    works.storey(42, brick, RUST)
    tall = joinery.arched_window(9, 18, frame=IRON)
    works.fit(tall, tall, joinery.door(BLUE), tall, above=11)
    works.hipped_roof(24, 14, scales(BLUE), BLUE)
    works.add(joinery.dormer(BLUE, RUST), 34, works.top - 1)
    return works.canvas


def _pump_house() -> Canvas:
    house = Building(4, 5)
    house.storey(36, courses(RUST, 8, 4), RUST)
    house.fit(joinery.door(BLUE), joinery.arched_window(7, 15, frame=IRON), above=10)
    house.add(joinery.chimney(40, RUST), 47, 42)
    house.gable(22, boards(_WEATHERED, upright=True), PLUM)
    house.add(machinery.gear(7, 6, TIMBER, 0), 32, 44)
    return house.canvas


def _belt() -> Canvas:
    picture = Canvas(46, 62)
    for ends in ((2, 47, 26, 7), (29, 53, 44, 13)):
        picture.line(*ends, NIGHT[0], 2)
    picture.paste(machinery.spoked_wheel(15, 6), 1, 32)
    picture.paste(machinery.spoked_wheel(10, 4), 25, 1)
    return picture


def _boiler() -> Canvas:
    picture = Canvas(30, 48)
    mould(picture, box(picture, 12, 0, 6, 18) | box(picture, 10, 0, 10, 3), IRON, 2)
    mould(picture, arch(picture, 2, 12, 26, 36), _DULL, 6)
    for x in range(4, 27, 3):
        picture.dot(x, 27, NIGHT[1])
    picture.paste(grid(".ccc. cvvkc cvkvb cvvvb .bbb."), 8, 18)
    picture.paste(grid("..kkkkkkk.. .kWkWkWkWk. kwWkWkWkWwk kwwkwkwkwwk kwwkwkwkwwk kkkkkkkkkkk"), 8, 36)
    return picture


def _gears() -> list[Canvas]:
    frames = [Canvas(48, 32) for _ in range(machinery.FRAMES)]
    for index, frame in enumerate(frames):
        frame.paste(machinery.gear(15, 8, _DULL, index), 1, 1)
        frame.paste(machinery.gear(10, 6, IRON, -index), 28, 10)
    return frames


def _props() -> list[Prop]:
    straw = (WOOD[1], WOOD[2])
    great_gear = [machinery.gear(24, 10, _DULL, frame) for frame in range(machinery.FRAMES)]
    return [
        *props(Place.BUILDING, 3, windmill=_windmill()),
        *props(Place.BUILDING, granary=_granary(), pump_house=_pump_house(), works=_works()),
        Prop("watermill", Place.BUILDING, _watermill(), 3),
        *props(Place.TREE, willow=plants.willow(GREEN), beech=plants.broadleaf(5, 6, _AUTUMN, seed=6)),
        *props(Place.TREE, poplar=plants.poplar(7, _AUTUMN), maple=plants.broadleaf(3, 4, RUST, seed=7)),
        *props(Place.FIELD, 6, wheat=plants.stalks(2, grid(".d. cd. .dc cd. .c."), WOOD[1], 3, 14)),
        *props(Place.FIELD, 4, reeds=plants.stalks(1, grid("c b b b"), LEAF[1], 3, 18), fence=wares.fence(3)),
        *props(Place.STREET, 1, cart=wares.cart(wares.SACK)),
        *props(Place.FLOOR, sacks=wares.SACKS, sack=wares.SACK, cartwheel=machinery.spoked_wheel(8, 8)),
        *props(Place.FLOOR, barrels=wares.group(22, (wares.BARREL, 0), (wares.BARREL, 11))),
        *props(Place.FLOOR, 1, scrap=wares.group(30, (machinery.gear(9, 6, _DULL, 0), 0), (_ANVIL, 19))),
        *props(Place.TUFT, **{f"straw_{seed}": plants.grass(seed, straw, 6, 5) for seed in range(1, 5)}),
        *props(Place.ROOF, chimney=joinery.chimney(28, RUST), stack=joinery.chimney(16, GREY)),
        *props(Place.CEILING, hook=machinery.chain(20, _HOOK), chain=machinery.chain(15)),
        *props(Place.CEILING, 1, hoist=machinery.chain(20, wares.SACK)),
        *props(Place.OVERHANG, 6, roots=plants.roots(4), vine=plants.creeper(7, 2, _AUTUMN)),
        Prop("gears", Place.HALL, _gears(), 2),
        Prop("great_gear", Place.HALL, great_gear),
        *props(Place.HALL, 16, hall_window=joinery.arched_window(17, 36)),
        *props(Place.HALL, 4, belt=_belt(), port=joinery.round_window(GREY)),
        *props(Place.FLOOR, 1, boiler=_boiler()),
        *props(Place.CENTREPIECE, mill_wheel=machinery.open_wheel(64, 8), great_wheel=machinery.open_wheel(160, 16)),
        *props(Place.WINDOW, window=joinery.casement(BLUE), shutters=joinery.casement(RUST)),
        *props(Place.FRONTAGE, wall_hoist=machinery.chain(20, wares.SACK), wall_ivy=plants.creeper(10, 2, _AUTUMN)),
        *props(Place.DOOR, door=joinery.door(RUST)),
        *props(Place.ATTIC, dormer=joinery.dormer(PLUM, _WEATHERED), oculus=joinery.round_window(TIMBER)),
        *caves.cave_props(_CAVE),
        *buried.in_earth((NIGHT[0], NIGHT[1], SLATE[0]), flatness=1.9),
        *buried.in_masonry((NIGHT[0], WOOD[0], WOOD[1]), (12, 5)),
    ]


def style() -> Style:
    return Style(
        earth=Material(
            bonds.strata, (NIGHT[0], SLATE[0], SLATE[1], MIST[1], SLATE[2]), SANDSTONE, turf=True, rounded=True
        ),
        masonry=Material(bonds.baulks, (NIGHT[0], WOOD[0], WOOD[1], WOOD[2], WOOD[3]), FLAGSTONE),
        roof=Material(bonds.shingles, (NIGHT[0], SLATE[0], SLATE[1], MIST[1], SLATE[2]), FLAGSTONE, shingled=True),
        treads=FLAGSTONE,
        cloth=(SLATE[0], SLATE[1]),
        hazard=fixtures.spikes,
        loose_hazard=fixtures.spiked_ball,
        fronts=[
            fronts.walled(boards(_WEATHERED, upright=False), _WEATHERED, scales(PLUM), PLUM),
            fronts.walled(courses(RUST, 8, 4, lit=0), RUST, scales(BLUE), BLUE),
        ],
        hall=boards((NIGHT[1], SLATE[0], SLATE[0]), upright=True),
        pillar=PLUM,
        cave=_CAVE,
        pier=walls.trestle,
        props=_props(),
        houses=14,
        trees=16,
    )

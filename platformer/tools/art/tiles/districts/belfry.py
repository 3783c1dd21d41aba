"""The Belfry: pale ashlar on mossy crags, green copper, spires, bells and stained glass."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import LEAF, NIGHT, SLATE, STONE
from platformer.tools.art.tiles import bonds, buried, caves, fixtures
from platformer.tools.art.tiles.ground import FLAGSTONE, Material
from platformer.tools.art.tiles.style import Place, Prop, Style, props
from platformer.tools.art.tiles.town import fronts, joinery, machinery, plants, walls, wares
from platformer.tools.art.tiles.town.building import Building
from platformer.tools.art.tiles.town.finishes import courses, scales
from platformer.tools.art.tiles.town.kit import (
    BLUE,
    GREEN,
    GREY,
    PLUM,
    ROSE,
    RUST,
    Tones,
    arch,
    cover,
    grid,
    mould,
)

_CAVE: Tones = (NIGHT[1], SLATE[0], SLATE[1])
_STONE: Tones = (NIGHT[1], STONE[0], STONE[1])
_MOONLIT_TURF = (NIGHT[0], NIGHT[4], STONE[3], STONE[4])

_ANGEL = grid(
    """
    ......uut...... .t...uutts...s. tut...tts...tss tuut..uts..ttss tuutsuuttsttsss .tutuuuttstsss.
    .tttuutttsssss. ..ttuuuutsss... ..t.uuttts.ss.. ....uuttts..... ....uutsts..... ....uttsts.....
    ...uuttstss.... ...uutsttss.... ...uttsttss.... ..uuttsttsss... ..sssssssskk... ...utttttss....
    ...uttttsss.... ...utssstss.... ...uttttsss.... ...ugtttsgs.... ..ugggttggss...
    """
)
_HEADSTONE = grid("..uutt.. .utttts. uttsttss utssstss uttsttss uttsttss uttttgss gtttggss ggtgggsg")
_URN = grid(".gh.hg.g. hgghgghg. .uuttttsg .guttsss. .g.uts... ...uts... ....t.... ..uttss.. ..uttss.. .utttsss.")
_VANE = grid(
    "...c....... ..cc...c.c. .dccc.ccc.. ...ccccb... ....cbb.... .....s..... .s.sssss.s. .....s....."
    + " .....s....." * 10
)
_CANDLES = grid(
    "....w.... w...W...w W...u...W u...u...u u...b...u b...b...b .bbbbbba." + " ....b...." * 9 + " ..bbbaa.."
)
_ROPE = grid(".cb. .bc. " * 15 + ".pM. pppM uutt pppM uutt pppM .pM. .cb. .bc. c..b c..b .bb.")
_BAT = grid("..k.k.. .jjnnk. .jnnkk. .jnnkk. .jnnkk. ..ynyk. ..nkk.. ..k.k..")


def _buttress(building: Building, height: int) -> None:
    canvas = building.canvas
    for x, outward in ((building.left, -1), (building.right, 1)):
        top = canvas.height - height
        outline = [(x - outward * 2, top), (x + outward * 5, top + 10), (x + outward * 5, canvas.height)]
        mould(canvas, canvas.polygon([*outline, (x - outward * 2, canvas.height)]), _STONE)


def _chapel() -> Canvas:
    chapel = Building(6, 7)
    blocks = courses(GREY, 16, 8)
    chapel.storey(50, blocks, GREY)
    chapel.fit(None, joinery.door(RUST, 18, 32, pointed=True), None)
    for x in (23, 73):
        chapel.add(joinery.stained_glass(9, 26), x, 102)
    chapel.gable(42, blocks, GREEN)
    chapel.add(joinery.rose_window(13), 48, 68)
    _buttress(chapel, 40)
    chapel.ivy(84, 36)
    return chapel.canvas


def _bell_tower() -> Canvas:
    tower = Building(4, 10)
    blocks = courses(GREY, 16, 8)
    tower.storey(38, blocks, GREY)
    tower.fit(joinery.door(RUST, 14, 27, pointed=True))
    _buttress(tower, 36)
    tower.storey(34, blocks, GREY, jetty=-2)
    tower.fit(*[joinery.arched_window(7, 18, True, _STONE)] * 2, above=5)
    tower.storey(36, blocks, GREY, jetty=1)
    tower.canvas.fill(arch(tower.canvas, 19, tower.top + 6, 26, 27), NIGHT[0])
    tower.add(machinery.bell(18), 32, tower.top + 30)
    tower.hipped_roof(52, 40, scales(GREEN), GREEN)
    return tower.canvas


def _deanery() -> Canvas:
    house = Building(5, 7)
    blocks = courses(_STONE, 8, 4, lit=25)
    window = joinery.arched_window(7, 15, pointed=True)
    house.storey(34, blocks, _STONE)
    house.fit(window, window, joinery.door(BLUE, pointed=True), above=8)
    house.storey(30, blocks, _STONE)
    house.fit(window, window, window, above=4)
    house.add(joinery.chimney(36, GREY), 58, 40)
    house.hipped_roof(40, 24, scales(BLUE), BLUE)
    house.add(joinery.dormer(BLUE, GREY), 38, 44)
    house.ivy(12, 44)
    return house.canvas


def _ruin() -> Canvas:
    ruin = Building(7, 5)
    canvas = ruin.canvas
    skyline = [
        (7, 80),
        (7, 22),
        (23, 6),
        (39, 14),
        (55, 4),
        (71, 16),
        (79, 16),
        (79, 30),
        (95, 38),
        (105, 52),
        (105, 80),
    ]
    wall = canvas.polygon(skyline)
    for x in (14, 45, 76):
        wall &= ~arch(canvas, x, 26 + 18 * (x > 70), 22, 50 - 18 * (x > 70), pointed=True)
    mould(canvas, wall, GREY, 3)
    cover(canvas, canvas.where(GREY[1]), courses(GREY, 8, 4))
    ruin.ivy(40, 50)
    ruin.ivy(100, 22)
    return canvas


def _shrine() -> Canvas:
    shrine = Building(3, 5)
    blocks = courses(GREY, 8, 4)
    shrine.storey(44, blocks, GREY)
    shrine.canvas.fill(arch(shrine.canvas, 13, 40, 21, 36, pointed=True), NIGHT[1])
    shrine.add(_ANGEL, 23, 76)
    shrine.gable(24, blocks, BLUE)
    shrine.add(joinery.round_window(GREY), 24, 38)
    return shrine.canvas


def _lodge() -> Canvas:
    lodge = Building(4, 6)
    lodge.storey(34, courses(GREY, 8, 4), GREY)
    lodge.fit(joinery.door(BLUE, pointed=True), joinery.arched_window(7, 14, pointed=True), above=9)
    lodge.storey(26, courses(PLUM, 8, 4), PLUM, jetty=1)
    lodge.fit(*[joinery.arched_window(5, 12, pointed=True)] * 3, above=4)
    lodge.stepped_gable(4, courses(PLUM, 8, 4), GREY)
    lodge.add(joinery.round_window(GREY), 32, 32)
    lodge.ivy(54, 30)
    return lodge.canvas


def _props() -> list[Prop]:
    moss = (NIGHT[3], NIGHT[4])
    return [
        *props(Place.BUILDING, chapel=_chapel(), bell_tower=_bell_tower(), deanery=_deanery()),
        *props(Place.BUILDING, 1, ruin=_ruin(), shrine=_shrine()),
        *props(Place.TREE, fir=plants.fir(6, BLUE), tall_fir=plants.fir(8), cypress=plants.poplar(6, BLUE)),
        *props(Place.TREE, 1, bare_tree=plants.bare_tree()),
        *props(Place.STREET, 4, railing=wares.railing(3), short_railing=wares.railing(2)),
        *props(Place.FIELD, 4, yew=plants.bush(2, BLUE)),
        *props(Place.FIELD, headstones=wares.group(20, (_HEADSTONE, 0), (_HEADSTONE.cropped(0, 0, 8, 7), 11))),
        *props(Place.FLOOR, angel=_ANGEL, urn=_URN, candles=_CANDLES),
        *props(Place.TUFT, **{f"moss_{seed}": plants.grass(seed, moss, 3, 4) for seed in range(1, 4)}),
        *props(Place.ROOF, vane=_VANE, chimney=joinery.chimney(24, GREY)),
        *props(Place.CEILING, bell=machinery.chain(10, machinery.bell(14)), ivy=plants.creeper(4, 2)),
        *props(Place.CEILING, 1, tenor_bell=machinery.chain(10, machinery.bell(30)), pennon=wares.banner(ROSE)),
        *props(Place.OVERHANG, 4, bat=_BAT, vine=plants.creeper(8, 2, BLUE), short_vine=plants.creeper(9, 1, BLUE)),
        *props(Place.HALL, 16, great_window=joinery.stained_glass(25, 56)),
        *props(Place.HALL, 8, lancet=joinery.stained_glass(9, 26)),
        *props(Place.HALL, rose_window=joinery.rose_window(22), banner=wares.banner(RUST)),
        *props(Place.CEILING, rope=_ROPE),
        *props(Place.CEILING, 0, great_bell=machinery.great_bell()),
        *props(Place.CENTREPIECE, clock_face=machinery.great_clock(80)),
        *props(Place.WINDOW, window=joinery.arched_window(7, 18, pointed=True)),
        *props(Place.FRONTAGE, wall_ivy=plants.creeper(10, 2), blue_banner=wares.banner(BLUE)),
        *props(Place.DOOR, door=joinery.door(RUST, pointed=True)),
        *props(Place.ATTIC, dormer=joinery.dormer(BLUE, GREY), oculus=joinery.round_window(GREY)),
        *caves.cave_props(_CAVE),
        *buried.in_earth((NIGHT[0], NIGHT[1], NIGHT[2])),
        *buried.in_masonry((NIGHT[0], NIGHT[1], STONE[0]), (12, 8)),
        *props(Place.BUILDING, lodge=_lodge()),
    ]


def style() -> Style:
    return Style(
        earth=Material(
            bonds.boulders, (NIGHT[0], NIGHT[1], STONE[1], STONE[2], STONE[3]), _MOONLIT_TURF, turf=True, rounded=True
        ),
        masonry=Material(bonds.ashlar, (NIGHT[0], STONE[0], STONE[1], STONE[2], STONE[3]), FLAGSTONE),
        roof=Material(bonds.shingles, (NIGHT[0], LEAF[0], LEAF[1], LEAF[2], LEAF[3]), FLAGSTONE, shingled=True),
        treads=FLAGSTONE,
        cloth=(NIGHT[3], NIGHT[4]),
        hazard=fixtures.spikes,
        loose_hazard=fixtures.spiked_ball,
        fronts=[
            fronts.walled(courses(_STONE, 8, 4, lit=25), _STONE, scales(GREEN), GREEN),
            fronts.walled(courses(PLUM, 16, 8), PLUM, scales(BLUE), BLUE),
        ],
        hall=courses((NIGHT[1], NIGHT[2], NIGHT[2]), 16, 8),
        pillar=(STONE[0], STONE[1], STONE[2]),
        cave=_CAVE,
        pier=walls.stone_pier,
        props=_props(),
        houses=16,
        trees=18,
    )

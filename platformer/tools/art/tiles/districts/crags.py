"""Beacon Crags: moss and heather on basalt, cairns and standing stones, watchtowers and the beacon's tower."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import FLAME, LEAF, MAUVE, NIGHT, STONE, WOOD
from platformer.tools.art.tiles import bonds, buried, caves, fixtures
from platformer.tools.art.tiles.ground import FLAGSTONE, GRASS, Material
from platformer.tools.art.tiles.style import Place, Prop, Style, props
from platformer.tools.art.tiles.town import fair, fronts, joinery, machinery, moor, plants, walls, wares
from platformer.tools.art.tiles.town.building import Building
from platformer.tools.art.tiles.town.finishes import boards, courses, scales, thatch
from platformer.tools.art.tiles.town.kit import BLUE, GREEN, GREY, IRON, PLUM, ROSE, RUST, TIMBER, Tones, box, mould

_CAVE: Tones = (NIGHT[1], WOOD[0], MAUVE[0])
_MOSS = (NIGHT[0], LEAF[1], LEAF[2], LEAF[4])


def _tower(columns: int, storeys: int, tones: Tones) -> Building:
    """It narrows as it rises, to a gallery on corbels."""
    tower = Building(columns, 5 + 2 * storeys)
    rubble = courses(tones, 8, 4, lit=25)
    tower.storey(36, courses(tones, 16, 8, lit=30), tones)
    tower.fit(joinery.door(RUST, pointed=True))
    for storey in range(storeys):
        tower.storey(30, rubble, tones, jetty=-2)
        tower.fit(*[joinery.arched_window(5, 13, pointed=True, frame=IRON)] * (1 + storey % 2), above=6)
    tower.ivy(tower.left, 40)
    return tower


def _watchtower() -> Canvas:
    tower = _tower(4, 2, GREY)
    tower.storey(20, boards(TIMBER, upright=True), TIMBER, jetty=4)
    tower.fit(*[joinery.arched_window(5, 9, frame=TIMBER)] * 3, above=3)
    tower.hipped_roof(28, 30, scales(BLUE), BLUE)
    return tower.canvas


def _beacon_tower() -> Canvas:
    """Its top is the top of its tiles, for a floor and the beacon to be put on."""
    tower = _tower(7, 4, GREY)
    tower.storey(30, courses(GREY, 8, 4, lit=25), GREY, jetty=-1)
    tower.fit(wares.banner(RUST), joinery.round_window(GREY), wares.banner(RUST), above=-4)
    tower.storey(22, courses(GREY, 16, 8, lit=30), GREY, jetty=8)
    for x in range(tower.left + 2, tower.right - 4, 10):
        mould(tower.canvas, box(tower.canvas, x, 14, 5, 14), IRON)
    return tower.canvas


def _bothy() -> Canvas:
    hut = Building(5, 4)
    hut.storey(30, courses(GREY, 8, 4, lit=30), GREY)
    hut.fit(joinery.casement(), joinery.door(RUST), joinery.casement(), above=8)
    hut.add(joinery.chimney(22, GREY), 20, 24)
    hut.thatched_roof(24, thatch(GREEN), GREEN)
    hut.add(moor.GOAT, 46, 15)
    return hut.canvas


def _hermitage() -> Canvas:
    cell = Building(4, 6)
    rubble = courses(PLUM, 8, 4, lit=30)
    cell.storey(38, rubble, PLUM)
    cell.fit(joinery.door(BLUE, pointed=True), joinery.arched_window(5, 14, pointed=True), above=10)
    cell.stepped_gable(5, rubble, GREY)
    cell.add(joinery.arched_window(13, 19), 32, 54)
    cell.add(machinery.bell(10), 32, 50)
    cell.add(moor.RAVEN, 32, 17)
    return cell.canvas


def _props() -> list[Prop]:
    stones = wares.group(46, (moor.menhir(24, False), 0), (moor.menhir(20, False), 27), (moor.menhir(36, True), 13))
    return [
        *props(Place.BUILDING, watchtower=_watchtower(), bothy=_bothy(), hermitage=_hermitage()),
        *props(Place.BUILDING, 0, beacon_tower=_beacon_tower()),
        *props(Place.TREE, 3, bent_pine=moor.bent_pine(5, 5), small_pine=moor.bent_pine(3, 3)),
        *props(Place.TREE, tor=moor.tor(3, 4), great_tor=moor.tor(5, 6)),
        *props(Place.TREE, 1, bare_tree=plants.bare_tree(), rowan=plants.broadleaf(3, 4, fruit=FLAME[1], seed=10)),
        *props(Place.FIELD, 3, gorse=plants.bush(2, fruit=WOOD[3]), heath=plants.bush(3, ROSE)),
        *props(Place.FIELD, menhir=moor.menhir(30, True), standing_stones=stones, goat=moor.GOAT),
        *props(Place.STREET, 3, cairn=moor.cairn(26)),
        *props(Place.STREET, 1, waymark=moor.WAYMARK, raven=moor.RAVEN),
        Prop("streamer", Place.STREET, moor.streamer()),
        *props(Place.FLOOR, small_cairn=moor.cairn(14)),
        *props(Place.FLOOR, 1, logs=fair.LOGS, brazier=fair.BRAZIER),
        *props(Place.TUFT, 3, **{f"heather_{seed}": moor.heather(seed) for seed in range(1, 4)}),
        *props(Place.TUFT, 1, cotton_grass=plants.flowers(5, STONE[3], STONE[4])),
        *props(Place.ROOF, chimney=joinery.chimney(18, GREY), roof_raven=moor.RAVEN),
        *props(Place.CEILING, chain=machinery.chain(15), pennon=wares.banner(RUST), ivy=plants.creeper(12, 2)),
        *props(Place.OVERHANG, 4, roots=plants.roots(6), vine=plants.creeper(13, 2), moss=plants.creeper(14, 1, ROSE)),
        *props(Place.HALL, 8, hall_window=joinery.arched_window(11, 28, pointed=True)),
        *props(Place.HALL, 3, banner=wares.banner(RUST)),
        *props(Place.STRUNG, **{f"flags_{span}": wares.bunting(span) for span in (5, 7)}),
        *props(Place.WINDOW, window=joinery.arched_window(5, 14, pointed=True)),
        *props(Place.FRONTAGE, wall_ivy=plants.creeper(10, 2), wall_banner=wares.banner(RUST)),
        *props(Place.DOOR, door=joinery.door(RUST, pointed=True)),
        *props(Place.ATTIC, dormer=joinery.dormer(BLUE, GREY), oculus=joinery.round_window(GREY)),
        *caves.cave_props(_CAVE),
        *buried.in_earth((NIGHT[0], NIGHT[1], STONE[0]), flatness=0.8),
        *buried.in_masonry((NIGHT[0], WOOD[0], MAUVE[0]), (8, 5)),
    ]


def style() -> Style:
    return Style(
        earth=Material(bonds.columns, (NIGHT[0], STONE[0], STONE[1], STONE[2], STONE[3]), _MOSS, turf=True),
        masonry=Material(bonds.rubble, (NIGHT[0], MAUVE[0], MAUVE[1], STONE[2], STONE[3]), FLAGSTONE, rounded=True),
        roof=Material(bonds.straw, (NIGHT[0], LEAF[0], LEAF[1], LEAF[1], LEAF[2]), GRASS, turf=True, shingled=True),
        treads=FLAGSTONE,
        cloth=(WOOD[1], FLAME[0]),
        hazard=fixtures.brambles,
        loose_hazard=fixtures.thicket,
        fronts=[
            fronts.walled(courses(GREY, 8, 4, lit=0), GREY, scales(BLUE), BLUE),
            fronts.walled(courses(PLUM, 8, 4, lit=20), PLUM, thatch(GREEN), GREEN),
        ],
        hall=courses((NIGHT[1], STONE[0], STONE[1]), 8, 4),
        pillar=PLUM,
        cave=_CAVE,
        pier=walls.stone_pier,
        props=_props(),
        houses=9,
        trees=30,
    )

"""The buildings of the town map, in the colours that lamplight gives them."""

from platformer.draft.luck import noise
from platformer.tools.art.backdrops import props
from platformer.tools.art.backdrops.layer import haze
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, MAUVE, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.sprites.sprite import outlined
from platformer.tools.art.tiles.town.kit import arch

GLASS, DIM_GLASS = FLAME[3], FLAME[2]
"""Kept for windows, so that the cold picture can put them out."""

_ROOFS = ((FLAME[0], FLAME[1]), (MAUVE[1], AFTERGLOW[0]), (SLATE[0], SLATE[1]), (WOOD[2], WOOD[3]))
"""Shade and light of tiles, old tiles, slates and thatch."""
_WALLS = ((WOOD[2], WOOD[3]), (MAUVE[1], haze(AFTERGLOW[0], AFTERGLOW[2])), (STONE[1], STONE[2]), (WOOD[1], WOOD[2]))


def _window(art: Canvas, x: int, y: int, height: int = 3) -> None:
    art.rect(x, y, 2, height, GLASS)
    art.rect(x, y + height - 1, 2, 1, DIM_GLASS)


def house(seed: int, width: int, height: int, roof_kind: int) -> Canvas:
    """`height` is that of the walls. The seed turns either its gable or its long side to the street."""
    gabled = seed % 5 < 2
    eaves = width // 2 + 3 if gabled else 10
    art = Canvas(width + 2, eaves + height)
    xs, ys = art.coordinates()
    (roof_shade, roof_light), (shade, light) = _ROOFS[roof_kind], _WALLS[noise(seed) % len(_WALLS)]
    art.rect(width - 4, eaves - 9, 2, 7, WOOD[1])
    art.rect(1, eaves, width, height, light)
    art.rect(width - 2, eaves, 3, height, shade)
    from_middle = abs(xs + 0.5 - art.width / 2)
    if gabled:
        gable = (from_middle <= ys - 1) & (ys <= eaves)
        art.fill(gable, roof_shade)
        art.fill(gable & (xs < art.width / 2), roof_light)
        art.fill(shifted(gable, 0, 3) & (ys <= eaves), shade)
        art.fill(shifted(gable, 0, 4) & (ys <= eaves), light)
        _window(art, art.width // 2 - 1, eaves - 3, 2)
    else:
        roof = (from_middle <= width / 2 + 1 - (eaves - 1 - ys) * 0.5) & (ys >= 3) & (ys < eaves)
        art.fill(roof, roof_light)
        art.fill(roof & ((ys % 2 == 1) & ((xs + ys) % 4 > 0) & (ys > 3) | ~shifted(roof, -2, 0)), roof_shade)
        art.rect(1, eaves, width, 1, shade)
    for y in range(eaves + 2, art.height - 3, 6):
        for x in range(3, width - 3, 5):
            _window(art, x, y)
    art.rect(3 + seed % 2 * 5, art.height - 4, 2, 4, WOOD[0])
    return outlined(art, stands=True)


def stall(seed: int) -> Canvas:
    stripe = (FLAME[1], SLATE[1], LEAF[2])[seed % 3]
    legend = {"a": stripe, "w": STONE[4], "p": WOOD[1], "b": WOOD[3], "g": GLASS, "k": NIGHT[1], "f": LEAF[4]}
    rows = """
        ..aawwaawwaa.. .aaawwaawwaaa. waawwwaawwwaaw waawwwaawwwaaw .a.kwkakkwk.a.
        .pkkkkggkkkkp. .pfakakkffkap. .bbbbbbbbbbbb. .pppppppppppp.
    """
    return outlined(Canvas.from_grid(rows, legend))


def haycock() -> Canvas:
    rows = "...ll... ..llbb.. .llbbbs. .lbbbbs. llbbbbss lbbsbsss"
    return outlined(Canvas.from_grid(rows, {"l": WOOD[4], "b": WOOD[3], "s": WOOD[2]}))


def sheep() -> Canvas:
    return Canvas.from_grid(".www... wwwwwkk wwwwskk .ssss.. .k..k..", {"w": STONE[4], "s": STONE[3], "k": NIGHT[1]})


def windmill(seed: int) -> Canvas:
    body = Canvas(37, 42)
    body.fill(body.polygon([(14, 18), (23, 18), (26, 42), (11, 42)]), STONE[2])
    body.fill(body.polygon([(14, 18), (20, 18), (21, 42), (11, 42)]), STONE[3])
    body.fill(body.polygon([(18.5, 11), (25, 20), (12, 20)]), FLAME[0])
    body.rect(17, 37, 3, 5, WOOD[0])
    _window(body, 17, 30)
    body.outline(NIGHT[0])
    sails = props.sails(0.3 + seed % 5 / 12, 15, (WOOD[1], WOOD[4]))
    body.paste(sails, 1, 1)
    return body


def belfry() -> Canvas:
    art = Canvas(26, 76)
    xs, ys = art.coordinates()
    art.rect(4, 24, 18, 52, STONE[2])
    art.rect(17, 24, 5, 52, STONE[1])
    art.fill((xs > 3) & (xs < 17) & (ys > 24) & (ys % 4 == 0) & ((xs + ys * 5 // 4) % 6 < 3), STONE[3])
    spire = art.polygon([(13, 2), (24, 24), (2, 24)])
    art.fill(spire, SLATE[0])
    art.fill(spire & (xs < 14) & (ys % 3 > 0), SLATE[1])
    art.rect(12, 0, 2, 5, WOOD[4])
    for y in (24, 42, 59):
        art.rect(2, y, 22, 1, STONE[3])
        art.rect(3, y + 1, 20, 1, STONE[0])
    opening = arch(art, 8, 28, 10, 14)
    art.fill(opening, DIM_GLASS)
    art.fill(opening & shifted(opening, 1, 1) & shifted(opening, -1, 0), GLASS)
    art.paste(Canvas.from_grid("..bb.. ..bb.. .bbbb. .bbbb. .bbbb. .bbbb. bbbbbb ..bb..", {"b": WOOD[1]}), 10, 30)
    art.fill(art.oval(13, 51, 5.5, 5.5), STONE[0])
    art.fill(art.oval(13, 51, 4.5, 4.5), STONE[4])
    art.line(13, 48, 13, 51, NIGHT[0])
    art.line(13, 51, 10, 52, NIGHT[0])
    art.fill(arch(art, 9, 65, 8, 11), WOOD[0])
    return outlined(art)

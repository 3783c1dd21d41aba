"""Geese, moths and the wisp that gives a dash back."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, NIGHT, SLATE, STONE
from platformer.tools.art.sprites.sprite import Sprite, outlined

_GOOSE = {"W": STONE[4], "w": STONE[3], "g": STONE[2], "e": NIGHT[0], "O": FLAME[2], "o": FLAME[1]}
_GOOSE_BODY = """
    W..........WW...
    WW..WWWWW.WWW...
    WWWWWWWWWWWWWW..
    wWWgWWWWWwWWWW..
    .wWWgwwwwWWWWW..
    .wwWWgggWWWWw...
    ..wwwwwwwwww....
"""
_GOOSE_HEAD = """
    .WWWW...
    WWeeW...
    WWWeWOOO
    wWWWWoo.
    .wW.....
    .wW.....
"""
_GOOSE_HONK = """
    .WWWW.OO
    WeeWWOO.
    WWeWWe..
    wWWWWoo.
    .wW...oo
    .wW.....
"""
_GOOSE_WING = "WW..... wWWW... .wWWWW. gwwWWWW .ggwwWW ...gwww"
_GOOSE_FEET = (".o....O... .oo...OOO.", "...oO..... ...oOOO...", ".O....o... .OO...ooo.", "...Oo..... ...Oooo...")

_MOTHS = (
    """
    .....a...a.....
    .WW...a.a...WW.
    WWWWW..b..WWWWW
    WWoWWWwbwWWWoWW
    .WWWWWwbwWWWWW.
    ..wwWWwbwWWww..
    ...GGGwbwGGG...
    ...GGG...GGG...
    ...Gg.....gG...
    ..g.........g..
    """,
    """
    .....a...a.....
    ...W..a.a..W...
    ..WWW..b..WWW..
    ..WoWWwbwWWoW..
    ...WWWwbwWWW...
    ....wWwbwWw....
    ....GGwbwGG....
    ....GG...GG....
    ....Gg...gG....
    ....g.....g....
    """,
    """
    .....a...a.....
    .....Wa.aW.....
    .....WWbWW.....
    .....WWbWW.....
    .....wWbWw.....
    ......wbw......
    ......GbG......
    ......G.G......
    ......g.g......
    ...............
    """,
)
_WISP = """
    .....B...
    ....BB...
    ...BWB...
    ..BWWWB..
    .BWWWWWB.
    BWWWWWWWB
    BWbWWWbWB
    BWbWWWbWB
    .BWWWWWB.
    ..BBWBB..
"""


def _goose(step: int, honking: bool) -> Canvas:
    art = Canvas(19, 16)
    bob = step % 2
    art.paste(Canvas.from_grid(_GOOSE_FEET[step], _GOOSE), 4, 14)
    art.paste(Canvas.from_grid(_GOOSE_BODY, _GOOSE), 1, 7)
    art.paste(Canvas.from_grid(_GOOSE_HONK if honking else _GOOSE_HEAD, _GOOSE), 10 + bob, 2 + bob - honking)
    if honking:
        art.paste(Canvas.from_grid(_GOOSE_WING, _GOOSE), 2, 2 + 3 * bob)
    return outlined(art, stands=True)


def _moth(grid: str) -> Canvas:
    legend = {"W": FLAME[4], "w": LEAF[4], "G": LEAF[4], "g": LEAF[3], "o": AFTERGLOW[1], "b": FLAME[3], "a": FLAME[3]}
    return outlined(Canvas.from_grid(grid, legend), colour=LEAF[0])


def _owned_moth(grid: str) -> Canvas:
    """Only a pale outline is left of one that was caught in an earlier run."""
    moth = _moth(grid)
    xs, ys = moth.coordinates()
    edge = moth.where(LEAF[0])
    wings = moth.opaque & ~edge
    moth.fill(wings, None)
    moth.fill(wings & ((xs + ys) % 2 == 0), NIGHT[2])
    moth.fill(edge, STONE[3])
    return moth


def _refill() -> list[Canvas]:
    """Two frames of the wisp in its diamond, then the empty diamond."""
    frames = []
    for ring in (STONE[4], FLAME[4], None):
        art = Canvas(21, 21)
        xs, ys = art.coordinates()
        from_middle = abs(xs - 10) + abs(ys - 10)
        if ring is None:
            art.fill((from_middle == 8) & (xs % 2 == 0), SLATE[2])
        else:
            art.fill(from_middle <= 10, NIGHT[0])
            art.fill(from_middle == 9, ring)
            art.fill(from_middle < 9, SLATE[2])
            art.fill(from_middle < 8, SLATE[1])
            wisp = Canvas.from_grid(_WISP, {"W": STONE[4], "B": SLATE[2], "b": SLATE[0]})
            art.paste(wisp if ring == STONE[4] else wisp.mirrored(), 6, 5)
        frames.append(art)
    return frames


def sprites() -> dict[str, Sprite]:
    return {
        "goose": Sprite.standing([_goose(step, honking) for honking in (False, True) for step in range(4)]),
        "moth": Sprite.centred([_moth(_MOTHS[wings]) for wings in (0, 1, 2, 1)]),
        "moth_owned": Sprite.centred([_owned_moth(_MOTHS[wings]) for wings in (0, 1, 2, 1)]),
        "refill": Sprite.centred(_refill()),
    }

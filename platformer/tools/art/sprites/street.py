"""What stands in the street: lanterns, the gate, signs and haycocks."""

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.sprites.sprite import Sprite, outlined

_LANTERN_HEAD = """
    ......IJ......
    .....iIIJ.....
    ...iiIIIIJJ...
    .iiiIIIIIIJJJ.
    ..iaaabbaaaI..
    ..iaabccbaaI..
    ..iabcddcbaI..
    ..iabcddcbaI..
    ...ibcddcbI...
    ...iabccbaI...
    ...iaawwaaI...
    ...iiIIIIJJ...
    .....iIIJ.....
    ......IJ......
    ..J...IJ...J..
    ..iIIIIJIIIJ..
"""
_LANTERN_FOOT = """
    .....iIIJ.....
    ......IJ......
    .....iIIJ.....
    .....iIIJ.....
    .....iIIJ.....
    ....iiIIJJ....
    ...iiIIIIJJ...
"""
_GLASS_Y = -33


def _lantern(glass: str) -> Canvas:
    """`glass` is `cold`, `glint`, or how far the fire has spread: `low`, `high` or `flash`."""
    panes = {
        "cold": (SLATE[2], SLATE[1], SLATE[1], SLATE[0]),
        "glint": (STONE[4], SLATE[2], SLATE[1], SLATE[1]),
        "low": (FLAME[2], FLAME[3], FLAME[3], FLAME[4]),
        "high": (FLAME[3], FLAME[3], FLAME[4], FLAME[4]),
        "flash": (FLAME[4],) * 4,
    }[glass]
    lit = panes[3] == FLAME[4]
    # An unlit one is what the player is looking for, so it is the palest thing in the street.
    iron = dict(zip("iIJ", (WOOD[1], WOOD[2], FLAME[2]) if lit else STONE[2:], strict=True))
    art = Canvas(14, 40)
    art.rect(6, 16, 1, 18, WOOD[2] if lit else STONE[2])
    art.rect(7, 16, 1, 18, WOOD[4] if lit else STONE[4])
    art.paste(Canvas.from_grid(_LANTERN_FOOT, iron), 0, 33)
    wick = FLAME[1] if lit else STONE[4]
    art.paste(Canvas.from_grid(_LANTERN_HEAD, iron | dict(zip("abcd", panes, strict=True)) | {"w": wick}))
    if not lit:
        art.line(4, 7, 6, 5, STONE[4] if glass == "glint" else SLATE[2])
        art.dot(7, 9, STONE[3])
    return outlined(art, stands=True)


def _gate(opening: int) -> Canvas:
    """A stone arch whose doors have swung `opening` px each, of 14."""
    art = Canvas(48, 64)
    xs, ys = art.coordinates()
    arch = art.oval(24, 31, 21, 21) | (ys >= 31) & (xs >= 3) & (xs < 45)
    way = art.oval(24, 31, 14, 14) | (ys >= 31) & (xs >= 10) & (xs < 38)
    art.fill(arch, STONE[2])
    art.fill(arch & ~shifted(arch, 1, 1), STONE[3])
    art.fill(arch & (~shifted(arch, -2, 0) | (ys > 30) & (ys % 6 == 1)), STONE[1])
    for x, y in ((4, 22), (9, 14), (17, 9), (30, 9), (38, 14), (43, 22)):
        joint = Canvas(48, 64)
        joint.line(24, 31, x, y, STONE[1])
        art.fill(joint.opaque & arch, STONE[1])
    art.fill(arch & (shifted(way, 1, 0) | shifted(way, -1, 0) | shifted(way, 0, -1)), FLAME[3] if opening else STONE[0])

    art.fill(way, FLAME[2])
    art.fill(way & art.dither((ys - 16) / 14), FLAME[3])
    art.fill(way & art.oval(24, 46, 11, 19) & art.dither((ys - 24) / 12), FLAME[4])
    for step in range(4):
        art.fill(way & (ys == 62 - step * 4) & (abs(xs - 23.5) < 14 - step * 3), FLAME[2] if step < 2 else FLAME[3])
    from_middle = abs(xs - 23.5)
    doors = way & (from_middle > opening)
    art.fill(doors, WOOD[1])
    art.fill(doors & ((from_middle - opening).astype(int) % 4 == 2), WOOD[2])
    art.fill(doors & ((from_middle - opening).astype(int) % 4 == 0), WOOD[0])
    for band in (31, 53):
        art.fill(doors & ((ys == band) | (ys == band + 1)), STONE[1])
        art.fill(doors & (ys == band) & (xs % 4 == 1), STONE[3])
    if not opening:
        lock = "..LLLL.. .L....L. .L....L. yyyyyyyo yyyeeyyo yyyeeyyo yyyyeyyo oooooooo"
        legend = {"L": STONE[3], "y": WOOD[4], "o": WOOD[3], "e": WOOD[0]}
        art.paste(outlined(Canvas.from_grid(lock, legend), colour=WOOD[0]), 19, 37)

    for x in (1, 37):
        art.rect(x, 59, 10, 5, STONE[2])
        art.rect(x, 59, 10, 1, STONE[3])
        art.rect(x, 63, 10, 1, STONE[1])
    crest = "....LL.... ..LLLLLl.. LLLLLLLLll .LaaaaaaI. .LaabbaaI. .LabbbbaI. .LabbbbaI. .LaabbaaI. ..LIIIII.."
    glass = (FLAME[3], FLAME[4]) if opening else (SLATE[0], SLATE[1])
    legend = {"L": STONE[3], "l": STONE[2], "I": STONE[1], "a": glass[0], "b": glass[1]}
    art.paste(Canvas.from_grid(crest, legend), 19, 5)
    for leaf in range(46):
        y = 14 + noise(leaf, 1) % 34
        x = 2 + noise(leaf, 2) % 5 + max(0, 26 - y) * 2 // 3
        art.rect(x, y, 2, 2, LEAF[1 + noise(leaf, 3) % 2])
        art.dot(x, y, AFTERGLOW[1] if leaf % 9 == 0 else LEAF[2 + leaf % 2])
    art.outline(NIGHT[0])
    return art


def _sign(read: bool) -> Canvas:
    grid = """
        ......Pp......
        LLLLLLLLLLLLLL
        LBBBBBBBBBBBBb
        LBiiiBiiBiiiBb
        LBBBBBBBBBBBBb
        LBiiBiiiiBiBBb
        LBBBBBBBBBBBBb
        .bbbbbbbbbbbbb
        ......pp......
        ......Pp......
        ......Pp......
        ......Pp......
        ......Pp......
        .....PPpp.....
    """
    board = (FLAME[4], WOOD[4], WOOD[3]) if read else (WOOD[4], WOOD[3], WOOD[2])
    legend = dict(zip("LBb", board, strict=True)) | {"i": WOOD[1], "P": WOOD[2], "p": WOOD[1]}
    return outlined(Canvas.from_grid(grid, legend), stands=True)


def _haycock(height: int) -> Canvas:
    """It keeps its bulk as it is squashed, so a lower one is wider."""
    art = Canvas(40, 24)
    xs, ys = art.coordinates()
    radius = 15.5 + (16 - height) * 0.3
    heap = art.oval(20, 25, radius, height + 1)
    art.fill(heap, WOOD[2])
    art.fill(heap & art.oval(19, 21.5, radius, height), WOOD[3])
    art.fill(heap & art.oval(18, 24 - height * 0.72, radius * 0.85, height * 0.5), FLAME[3])
    for straw in range(44):
        across = noise(straw, 5) % 29 - 14
        x, y = 20 + across, 23 - noise(straw, 6) % 16 * height // 16
        if heap[y, x]:
            high = y < 24 - height * 0.45
            colour = (WOOD[3], FLAME[4], WOOD[4])[straw % 3] if high else (WOOD[2], FLAME[3], WOOD[4])[straw % 3]
            art.line(x, y, x + across // 7, y + 2, colour)
    art.fill(~heap, None)
    art.fill(heap & (ys == 23 - height // 4 - (abs(xs - 19.5) > 9)), FLAME[0])
    art.outline(WOOD[0])
    for x, lean in ((13, -2), (19, 0), (22, 1), (28, 2)):
        top = int(heap[:, x].argmax())
        art.line(x, top, x + lean, top - 2, FLAME[3])
    return art


def sprites() -> dict[str, Sprite]:
    lanterns = [_lantern(glass) for glass in ("cold", "glint", "low", "high", "flash")]
    return {
        "lantern": Sprite(lanterns, (8, 41), [(0, _GLASS_Y)] * len(lanterns)),
        "gate": Sprite.standing([_gate(opening) for opening in (0, 2, 5, 9, 12)]),
        "sign": Sprite.standing([_sign(read=False), _sign(read=True)]),
        "haycock": Sprite.standing([_haycock(height) for height in (16, 9, 12, 20, 18, 14)]),
    }

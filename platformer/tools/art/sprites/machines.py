"""Lifts and crushers. The game stretches `lift` and `block` to any size by repeating all but their 8 px borders."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import FLAME, NIGHT, STONE, WOOD
from platformer.tools.art.sprites.sprite import Sprite, outlined

_LIFT = """
    .JJJJLLLLLLLLLLLLLLLLLLLLLLJJJJ.
    eJyIiWWWWWWwWWWWWWWWWWWwWWWJyIie
    eIIIiWwwWWWdWWWWwwWWWWWdWWWIIIie
    eiiiidddddddddddddddddddddddiiie
    .eeIieeeeeeeeeeeeeeeeeeeeeeIiee.
    ..eIiIie................eIiIie..
    ...eeee..................eeee...
"""
_FACES = (
    """
    ................
    ................
    ................
    .e...e....e...e.
    ..eee......eee..
    ..JJJ......JJJ..
    ................
    ......eeee......
    ......JJJJ......
    ................
    """,
    """
    ................
    .eeeee....eeeee.
    .eyyee....eeyye.
    .eyyee....eeyye.
    ..eee......eee..
    ..JJJ......JJJ..
    ................
    .....eeeeee.....
    .....JJJJJJ.....
    ................
    """,
    """
    eee..........eee
    .eeee......eeee.
    .eRyeee..eeeyRe.
    .eRyyye..eyyyRe.
    ..eeee....eeee..
    ................
    ...eeeeeeeeee...
    ...eWWeWWeWWe...
    ...eWWeWWeWWe...
    ...eeeeeeeeee...
    """,
)


def _block() -> Canvas:
    """Millstone grit, bound with iron and edged with warning stripes."""
    art = Canvas(32, 32, NIGHT[0])
    xs, ys = art.coordinates()
    art.rect(1, 0, 30, 31, FLAME[2])
    art.fill(art.where(FLAME[2]) & ((xs + ys) % 8 < 4), WOOD[0])
    art.rect(1, 0, 30, 1, STONE[4])
    art.rect(3, 3, 26, 26, STONE[0])
    art.rect(4, 4, 24, 24, STONE[3])
    art.rect(5, 5, 23, 23, STONE[1])
    inside = (xs >= 5) & (xs < 27) & (ys >= 5) & (ys < 27)
    along = (xs + ys // 8 * 8) % 16
    art.fill(inside & (ys % 8 < 7) & (along < 15), STONE[2])
    art.fill(inside & (ys % 8 == 0) & (along < 5), STONE[3])
    art.fill(inside & (ys % 8 == 6) & (along > 10), STONE[1])
    for x in (1, 25):
        for y in (0, 25):
            art.rect(x, y, 6, 6, STONE[1])
            art.rect(x, y, 5, 5, STONE[3])
            art.rect(x, y, 5, 1, STONE[4])
            art.rect(x + 2, y + 2, 2, 2, STONE[1])
    return art


def _millstone(face: Canvas) -> Canvas:
    art = Canvas(24, 24)
    art.fill(art.oval(12, 12, 12, 12), STONE[0])
    art.fill(art.oval(12, 12, 11, 11), STONE[2])
    art.fill(art.oval(11.5, 11.5, 10.4, 10.4), STONE[4])
    art.fill(art.oval(12, 12, 9.8, 9.8), STONE[3])
    art.paste(face, 4, 7)
    return art


def _wheel(turn: int) -> Canvas:
    art = Canvas(11, 11)
    art.fill(art.oval(5.5, 5.5, 5.5, 5.5), WOOD[2])
    art.fill(art.oval(5.5, 5.5, 4.2, 4.2), WOOD[0])
    x, y = ((4, 0), (4, 2), (3, 3), (2, 4))[turn]
    art.line(5 - x, 5 - y, 5 + x, 5 + y, WOOD[3])
    art.line(5 + y, 5 - x, 5 - y, 5 + x, WOOD[3])
    art.dot(5, 5, FLAME[3])
    return outlined(art)


def _hanger(turn: int) -> Canvas:
    """The wheel under a lift that runs along its chain."""
    art = Canvas(17, 14)
    art.paste(_wheel(turn), 2, 1)
    for top, foot in ((2, 7), (14, 9)):
        art.line(top, 3, foot, 7, STONE[3])
    return art


def sprites() -> dict[str, Sprite]:
    iron = {"e": NIGHT[0], "i": STONE[1], "I": STONE[2], "J": STONE[3], "y": FLAME[3]}
    planks = iron | {"L": FLAME[4], "W": WOOD[4], "w": WOOD[3], "d": WOOD[2], "J": STONE[4]}
    return {
        "lift": Sprite([Canvas.from_grid(_LIFT, planks)]),
        "block": Sprite([_block()]),
        "block_face": Sprite.centred(
            [
                _millstone(Canvas.from_grid(face, iron | {"R": FLAME[1], "W": STONE[4], "J": STONE[2]}))
                for face in _FACES
            ]
        ),
        "wheel": Sprite.centred([_wheel(turn) for turn in range(4)]),
        "hanger": Sprite.centred([_hanger(turn) for turn in range(4)]),
        "chain": Sprite.centred([Canvas.from_grid(".e. eJe eIe .e.", iron)]),
    }

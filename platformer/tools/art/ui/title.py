"""The title's lettering, in which each i is a candle, and the knoll that the lamplighter waits on."""

import numpy as np

from platformer.draft.luck import noise
from platformer.tools.art.backdrops import props
from platformer.tools.art.backdrops.layer import Layer, haze
from platformer.tools.art.canvas import Canvas, Mask, grown, shifted
from platformer.tools.art.palette import FLAME, LEAF, NIGHT, WOOD
from platformer.tools.art.screen import HEIGHT, WIDTH
from platformer.tools.art.tiles.town.kit import box

_TOP, _WAIST, _FOOT = 6, 22, 50
"""The y of the tall letters' tops, of the short ones', and of the line that they stand on."""
_STEM = 8
_CANDLES = (68, 177)
_FLAME_LEANS = ((0, 0), (2, 1), (-1, 2))
"""For each frame, how far the tip leans and sinks."""


def _letters(art: Canvas) -> Mask:
    def stroke(top_x: int, top: int, foot_x: int, foot: int, width: int) -> Mask:
        return art.polygon([(top_x, top), (top_x + width, top), (foot_x + width, foot), (foot_x, foot)])

    def foot(x: int) -> Mask:
        return art.polygon([(x, _FOOT - 6), (x + _STEM, _FOOT - 6), (x + _STEM + 3, _FOOT), (x - 3, _FOOT)])

    def tall(x: int) -> Mask:
        flag = art.polygon([(x - 4, _TOP + 3), (x + _STEM, _TOP - 1), (x + _STEM, _TOP + 8), (x, _TOP + 8)])
        return box(art, x, _TOP + 3, _STEM, _FOOT - _TOP - 3) | flag | foot(x)

    xs, ys = art.coordinates()
    w = stroke(7, _TOP, 17, _FOOT, 9) | stroke(32, 16, 21, _FOOT, 5) | stroke(29, 16, 39, _FOOT, 9)
    w |= stroke(55, _TOP, 43, _FOOT, 5) | box(art, 3, _TOP, 17, 3) | box(art, 50, _TOP, 14, 3)
    c = art.oval(94, 36, 13.5, 14.6) & ~art.oval(97, 35.5, 8, 10) & ~box(art, 98, 30, 12, 12) & (xs < 105)
    c |= art.oval(101, 28, 4, 4)
    k = tall(110) | stroke(128, _WAIST, 114, 39, 5) | stroke(117, 34, 127, _FOOT, 9) | box(art, 124, _WAIST, 12, 3)
    h = art.oval(155, 33, 12, 11.5) & ~art.oval(154, 35, 5, 8) & (ys < 34) | box(art, 159, 33, _STEM, 17) | foot(159)
    shapes = w | c | k | tall(141) | h | tall(195) | tall(212)
    for x in _CANDLES:
        shapes |= box(art, x, _WAIST, _STEM, _FOOT - _WAIST) | foot(x)
    return shapes


def _logo(lean: int, sink: int) -> Canvas:
    art = Canvas(228, 58)
    letters = _letters(art)
    _, ys = art.coordinates()
    edged = grown(grown(letters | shifted(letters, 0, 2)))
    art.fill(edged | shifted(edged, 0, 1), NIGHT[0])
    art.fill(shifted(letters, 0, 2) | shifted(letters, 0, 1), FLAME[0])
    art.fill(letters, FLAME[4])
    art.fill(letters & art.dither((ys - 20) / 8), FLAME[3])
    art.fill(letters & art.dither((ys - 38) / 8), FLAME[2])
    art.fill(letters & ~shifted(letters, -1, 0), FLAME[2])
    art.fill(letters & ~shifted(letters, 1, 1) & shifted(letters, -1, 0), FLAME[4])
    for x in _CANDLES:
        for drip, length in enumerate((5, 9, 10, 4, 3, 6, 7, 3)):
            art.rect(x + drip, _WAIST, 1, length, FLAME[4])
            art.dot(x + drip, _WAIST + length, WOOD[3])
        middle, lean = x + _STEM / 2, -lean
        for colour, radius, tip in ((FLAME[1], 5, 0), (FLAME[2], 4, 4), (FLAME[3], 3, 7), (FLAME[4], 1.8, 11)):
            y = 19 - radius
            tongue = art.polygon([(middle - radius, y), (middle + lean * radius / 5, tip + sink), (middle + radius, y)])
            art.fill(art.oval(middle, y, radius, radius) | tongue, colour)
        art.rect(x + 3, 17, 2, 5, WOOD[0])
    return art


def _knoll() -> Canvas:
    knoll = Layer(WIDTH)
    xs = np.arange(WIDTH)
    line = 222 + np.minimum((abs(xs - 84) - 30).clip(0) ** 2 // 190, 38 - (xs - 330).clip(0) ** 2 // 1100)
    dark = (NIGHT[0], NIGHT[1])
    knoll.paste(props.tree(4, 76, 88, dark, 66), -30, 92)
    for x in range(404, WIDTH, 14):
        knoll.rect(x, line[x] - 17, 3, 20, NIGHT[0])
        for height in (13, 7):
            knoll.line(x, line[x] - height, x + 14, line[min(x + 14, WIDTH - 1)] - height, NIGHT[0], 2)
    knoll.land(line, NIGHT[0])
    across, down = knoll.coordinates()
    depth = down - line
    lamplight = 1.25 - abs(across - 92) / 70
    for colour, share in (
        (LEAF[0], 1.6 + lamplight.clip(0) * 1.6),
        (LEAF[1], lamplight * 2.2),
        (LEAF[2], lamplight * 1.3),
    ):
        knoll.fill((depth >= 0) & knoll.dither(share - depth / 5), colour)
    knoll.fill((depth == 0) & (lamplight > 0.6), haze(LEAF[4], FLAME[3]))
    for x in range(0, WIDTH, 3):
        blade = noise(x, 2) % 6
        colour = LEAF[3] if abs(x - 92) < 34 else LEAF[1] if abs(x - 92) < 70 else LEAF[0]
        knoll.line(x, line[x], x + noise(x) % 3 - 1, line[x] - max(0, blade - 1), colour)
    return knoll.cropped(0, 0, WIDTH, HEIGHT)


def title_pictures() -> dict[str, Canvas]:
    return {f"logo-{frame}": _logo(*lean) for frame, lean in enumerate(_FLAME_LEANS)} | {"knoll": _knoll()}

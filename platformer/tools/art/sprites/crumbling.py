"""Blocks that fall when they are stood on: roof tiles, thin ice and loose rock."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, MAUVE, NIGHT, SLATE, STONE, WOOD, Colour
from platformer.tools.art.sprites.sprite import Sprite

_TILES = """
    .LLLLLLLLeLLLLL.
    LTTTTTTTteLTTTTt
    LTTTTTTteLTTTTTt
    tTTtTTTteTTTTtTt
    dttddttdeettdttd
    eeeeeeeeeeeeeeee
    LTTteLTTTTTteLTt
    TTTteTTTTeTteTTt
    tTttetTTeTttetTt
    dttdedteettdedtd
    eeeeeeeeeeeeeeee
    eLTTTTteeLTTTTte
    eTTeTTteeTTTTTte
    etTTettedtTTtted
    .edtetde.edttde.
    ..eeeee...eeee..
"""
_THIN_ICE = """
    .LLLLLLe.LLLLLL.
    LLTTTTte.LLTTTTt
    LTTLTtte.LTTLTtt
    TTLTtteeLTTLTttd
    TTTttdeLTTTTtttd
    ttttdeeLTTtttdde
    dddde.edttttdde.
    eee.eLTeedddeeLT
    LTeeLTttdeeeeLTt
    ttdeTttdde.eLTtd
    tde.edtde..eTtde
    de...etd....etd.
    d.....td.....td.
    ......t......t..
    ......d......t..
    .............d..
"""
_LOOSE_ROCK = """
    .LLLLLe.eLLLLLL.
    LLTTTTteLLTTTTTt
    LTTTTTteLTTTTTtt
    TTTTTtteTTTTTttd
    tTTtttdetTTtttde
    edttdde.edtddde.
    .eeeee.eeeeeee..
    eLTe.eLLTTe..eLe
    LTtdeLTTTTteeLTt
    ttdeeTTTTttdeTtd
    eee.etTtttdeedde
    .....eddddee.ee.
    .eLTe.eeee.eLe..
    .eTtde....eTtde.
    ..ede..Te..ede..
    ...e...e....e...
"""


def _frames(grid: str, ramp: tuple[Colour, ...], faded: Colour) -> Sprite:
    """Whole, cracking, and the dotted place that it comes back to. The ramp runs from its cracks to its lit lip."""
    whole = Canvas.from_grid(grid, dict(zip("edtTL", ramp, strict=True)))
    cracking = whole.recoloured({ramp[2]: faded, ramp[3]: ramp[2], ramp[4]: ramp[3]})
    cracking.line(3, 0, 5, 4, ramp[0])
    cracking.line(13, 0, 11, 4, ramp[0])
    gone = Canvas(16, 16)
    xs, ys = gone.coordinates()
    gone.fill(((xs % 15 == 0) | (ys % 15 == 0)) & ((xs + ys) % 3 == 0), faded)
    return Sprite([whole, cracking, gone])


def sprites() -> dict[str, Sprite]:
    return {
        "crumble": _frames(_TILES, (WOOD[0], MAUVE[1], AFTERGLOW[1], AFTERGLOW[2], FLAME[4]), AFTERGLOW[0]),
        "crumble_ice": _frames(_THIN_ICE, (SLATE[0], SLATE[1], SLATE[2], STONE[3], STONE[4]), SLATE[1]),
        "crumble_rock": _frames(_LOOSE_ROCK, (NIGHT[0], *STONE[1:]), STONE[1]),
    }

"""The pictures on the workshop's buttons."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, NIGHT, SLATE, STONE, WOOD
from platformer.tools.art.sprites.sprite import outlined

_LEGEND = {
    **dict(zip("eoyw", FLAME[1:], strict=True)),
    **dict(zip("234", STONE[2:], strict=True)),
    **dict(zip("gGbBrRsk", (*LEAF[3:], *WOOD[2:4], *AFTERGLOW[1:], SLATE[2], NIGHT[0]), strict=True)),
}
_GRIDS = {
    "select": "4....... 44...... 444..... 4444.... 44444... 444444.. 4444444. 44444333 44344... 43.344.. 3...44.. "
    "....33..",
    "brush": "..........BB .........BBb ........BBb. .......BBb.. ......BBb... .....43b.... ....443..... "
    "..yyo3...... .yyooo...... .yooe....... yooe........ oee.........",
    "line": "..........GG .........GGg ........GGgb .......GGgbb ......GGgbbb .....GGgbbBb ....GGgbbbbb "
    "...GGgbbBbbb ..GGgbbbbbbb .GGgbBbbbbBb GGgbbbbbbbbb",
    "rectangle": "ww.44..44.ww ww........ww ..GGGGGGGG.. 4.gggggggg.4 4.bbbbbBbb.4 4.bBbbbbbb.4 ..bbbbBbbb.. "
    "ww........ww ww.44..44.ww",
    "fill": "...33....... ..3..4...... ..3.444..... ..344444.... ..4434444... .444444444.. 4sssssssssss "
    ".3sssssss.ss ..3sssss..ss ...3sss...ss ....3s.....s",
    "erase": ".......RR... ......RRrr.. .....RRrrrr. ....RRrrrrrr ...44rrrrrr. ..4444rrrr.. .444444rr... "
    "44444433.... .444433..... ..4433..2222",
    "pick": ".........oo. ........oyoo ......o.oooe ......oooee. ......4oe... .....443ee.. ....443..... "
    "...4s3...... ..4ss....... .4ss........ .ss......... s...........",
    "undo": "...4....... ..44....... .44444444.. 4444444444. .44333334444 ..44.....444 ...4......44 ..........44 "
    ".........444 .....444444. .....33333..",
    "menu": "44444444444 33333333333 ........... ........... 44444444444 33333333333 ........... ........... "
    "44444444444 33333333333",
    "map": "..4444...... .4ssss4..... 4ssssss4.... 4swwwws4.... 4swwwws4.... 4ssssss4.... .4ssss44.... "
    "..44444BB... .......BBB.. ........BBB. .........Bb.",
    "reach": "....yy.yy..... ....yy.yy..... .yy.......yy.. .yy.......yy.. .............. yy.........yy. "
    "yy.........yy. .............. GGGG.....GGGG. bbbb.....bbbb.",
    "warning": ".....r..... ....rrr.... ....rkr.... ...rrkrr... ...rrkrr... ..rrrkrrr.. ..rrrrrrr.. .rrrrkrrrr. "
    "rrrrrrrrrrr",
    "share": "444444444444 344444444443 434444444434 443444444344 444344443444 44443ee34444 44444ee44444 "
    "444444444444 333333333333",
    "here": "4GG..... 4GGGGG.. 4GGGGGGG 4GGGggg. 4ggg.... 4....... 4....... 4....... 3....... 3.......",
    "test": "GG....... GGGG..... GGGGGG... GGGGGGGG. GGGGGGGGG GGGGGggg. GGGggg... Gggg..... gg.......",
    "palette": "GGGGG..yyyyy Ggggg..yoooo bbbbb..yoooo bbBbb..yoooo bbbbb..yoooo ............ ............ "
    "44444..RRRRR 4ssss..Rrrrr sssss..Rrrrr sssss..Rrrrr sssss..Rrrrr",
    "tune": "..yy....... 33yy3333333 ..oo....... ........... .......yy.. 3333333yy33 .......oo.. ........... "
    "....yy..... 3333yy33333 ....oo.....",
    "stop": "....yy.... ....yy.... ....yy.... ....yy.... yyyyyyyyyy ooooyyoooo ....yy.... ....yy.... ....yy.... "
    "....oo....",
    "unstop": "yyyyyyyyyy oooooooooo",
    "copy": "3333333.... 3222222.... 3222222.... 322kkkkkkk. 322k4444444 322k4444444 322k4444444 ...k4444444 "
    "....4444444 ....4444444 ....3333333",
    "delete": "...RRRR... RRRRRRRRRR .......... .rRrrRrrr. .rRrrRrrr. .rRrrRrrr. .rRrrRrrr. .rRrrRrrr. .rRrrRrrr. "
    "..rrrrrr..",
    "import": "....yy.... ....yy.... ....yy.... .yyyyyyyy. ..yyyyyy.. ...yyyy... 4...yy...4 4........4 4444444444 "
    "3333333333",
    "back": "...44 ..444 .444. 444.. 444.. .444. ..444 ...44",
    "stretch": "yyyyy.... yyyy..... yyyy..... yyyyy.... y..yyy..y ....yyyyy .....yyyy .....yyyy ....yyyyy",
    "mishap": "rr...rr rrr.rrr .rrrrr. ..rrr.. .rrrrr. rrr.rrr rr...rr",
}
_SOMETIMES_OFF = ("undo", "redo", "copy")


def tool_pictures() -> dict[str, Canvas]:
    plain = {name: Canvas.from_grid(grid, _LEGEND) for name, grid in _GRIDS.items()}
    plain["redo"] = plain["undo"].mirrored()
    for name in _SOMETIMES_OFF:
        plain[f"{name}-off"] = plain[name].recoloured(dict.fromkeys(STONE, NIGHT[3]))
    return {f"tool-{name}": outlined(canvas) for name, canvas in plain.items()}

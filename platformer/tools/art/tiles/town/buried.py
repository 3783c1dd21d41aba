"""What lies in the dark core of the ground, for those who look."""

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import NIGHT, Colour
from platformer.tools.art.tiles.style import Place, Prop
from platformer.tools.art.tiles.town.kit import centred, grid

_FINDS = {
    "fishbone": "......1.1...... .11..1.1.1...1. 1.21.1.1.1..11. 12222222222221. .111.1.1.1..11. ......1.1....1.",
    "ammonite": "..12221.. .2111.12. 21..1..12 21.2.1.11 11.11.11. .11..11.. ..1111.21 .......11",
    "jar": "..2221.. ...11... .122111. 1221.111 121111.1 12111111 .111111. ..1111..",
    "key": ".221........ 2..122222211 1..1....1.1. .11.....1.1.",
    "stones": "...2221....... ..221111...... .2111111..221. .1111111.21111 ..11111...111.",
    "boulder": """
        .....222221..... ...2221111111... ..221111111111.. .22111111111.11. .2111111111.1111
        2111111111111111 1111.11111111111 .1111..11111111. ...1111111111...
        """,
}
_FOX = grid(
    """
    .......b...b...... ......bcb.bc...... ...bbbccccccb..... .bbccbcaccacb..... bccccbbccccuk.....
    bccccbbbuuub...... bbcccccbbbccccuu.. .bbbccccccccccuuu. ...bbbbbbbbbbbu...
    """
)


def finds(dim: Colour, lit: Colour) -> list[Prop]:
    return [
        Prop(name, Place.BURIED, [centred(Canvas.from_grid(rows, {"1": dim, "2": lit}))], 8 if index > 3 else 1)
        for index, (name, rows) in enumerate(_FINDS.items())
    ]


def den() -> Prop:
    picture = Canvas(32, 16)
    picture.fill(picture.oval(15, 9, 14, 7), NIGHT[0])
    picture.paste(_FOX, 7, 6)
    return Prop("den", Place.BURIED, [picture], 1)

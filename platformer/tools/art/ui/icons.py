"""The small pictures of the HUD and the menus."""

import numpy as np

from platformer.tools.art.canvas import Canvas, grown, shifted
from platformer.tools.art.palette import AFTERGLOW, FLAME, LEAF, NIGHT, SLATE, STONE, WOOD, Colour
from platformer.tools.art.sprites.sprite import outlined

_LEGEND = {
    **dict(zip("kdnpl", NIGHT, strict=True)),
    **dict(zip("reoyw", FLAME, strict=True)),
    **dict(zip("01234", STONE, strict=True)),
    **dict(zip("gGab", (*LEAF[3:], AFTERGLOW[2], WOOD[3]), strict=True)),
}

_FLAMES = (
    "...e... ...ee.. ..eoe.. .eooe.. .eoyoe. eoyyyoe eoywyoe eoywyoe .eoyoe.",
    "....e.. ...e... ..eoe.. ..eooe. .eoyoe. eoyyooe eoywyoe eoywyoe .eoyoe.",
    "....... ..e.... ..ee... ..eoe.. .eoooe. .eoyyoe eoywyoe eoywyoe .eoyoe.",
)
_OUTLINED = {
    "flame-out": "....2.. ...2... ...2... ....2.. ....2.. ...2... ....... ...e... ...1...",
    "lantern": "...b... ..bbb.. .bbbbb. .oywyo. .oywyo. .oywyo. ..oyo.. ..bbb..",
    "lantern-dark": "...2... ..222.. .22222. .2nnn2. .2nnn2. .2nnn2. ..2n2.. ..222..",
    "lamp-lit": "...e... ..eee.. .eeeee. .ywwwy. .ywwwy. .ywwwy. ..ywy.. ..eee.." + " ...b..." * 7 + " ..bbb..",
    "lamp-dark": "...4... ..444.. .44444. .3ppp3. .3ppp3. .3ppp3. ..3p3.. ..333.." + " ...3..." * 7 + " ..333..",
    "lamp-shut": "...2... ..222.. .22222. .2ddd2. .2ddd2. .2ddd2. ..2d2.. ..222.." + " ...2..." * 7 + " ..222..",
    "moth": "...y.y... ww..y..ww wwwwywwww .wwwywww. ..GGyGG.. .GGG.GGG. .Gg...gG.",
    "assisted": "....GG .GGGGg GGGgGg GGgGgg Gg.gg. g.....",
    "pause": "44..44 44..44 44..44 44..44 44..44 44..44 44..44",
}
_SKY_LANTERNS = ("eoe oyo .w.", ".eoe. eoyoe oyyyo oywyo .ywy. .eoe.")
_CORNER = "ppppp.p p...... p.ll... p.l.... p...... ....... p......"
_METALS: dict[str, tuple[Colour, Colour, Colour]] = {
    "bronze": (WOOD[2], WOOD[3], WOOD[4]),
    "silver": (STONE[2], STONE[3], STONE[4]),
    "gold": (FLAME[2], FLAME[3], FLAME[4]),
    "none": (NIGHT[3], NIGHT[2], NIGHT[3]),
}
"""Shade, face and shine."""
_SMALL_MEDALS = {
    "bronze": "..555.. .57766. 5766665 5665665 5666665 .56665. ..555..",
    "silver": "...7... ..776.. .77666. 7766665 .66655. ..655.. ...5...",
    "gold": "...7... ..776.. 7777666 .77666. ..666.. .66.65. .5...5.",
    "none": "..555.. .56665. 5666665 5666665 5666665 .56665. ..555..",
}
"""A coin, a diamond and a star: they differ without their colours too."""
_RIBBONS = {"bronze": LEAF[1:3], "silver": SLATE[1:3], "gold": FLAME[0:2], "none": NIGHT[2:4]}


def enlarged(canvas: Canvas, scale: int) -> Canvas:
    return Canvas.from_pixels(canvas.pixels.repeat(scale, 0).repeat(scale, 1))


def _emblem(metal: str) -> Canvas:
    return Canvas.from_grid(_SMALL_MEDALS[metal], dict(zip("567", _METALS[metal], strict=True)))


def _big_medal(metal: str) -> Canvas:
    shade, face, shine = _METALS[metal]
    medal = Canvas(34, 46)
    medal.fill(medal.polygon([(31, 0), (21, 0), (12, 18), (22, 18)]), _RIBBONS[metal][0])
    medal.fill(medal.polygon([(3, 0), (13, 0), (22, 18), (12, 18)]), _RIBBONS[metal][1])
    medal.line(8, 0, 15, 15, shine)
    disc, well = medal.oval(17, 30, 16, 16), medal.oval(17, 30, 12.4, 12.4)
    medal.fill(disc, face)
    medal.fill(disc & ~shifted(disc, -1, -2), shade)
    medal.fill(disc & ~shifted(disc, 1, 1), shine)
    medal.fill(well, shade)
    medal.fill(well & ~shifted(well, -1, -1), shine)
    if metal != "none":
        medal.paste(enlarged(_emblem(metal).recoloured({shade: face}), 2), 10, 23)
    return outlined(medal)


def _window_icon() -> Canvas:
    icon = Canvas(32, 32)
    icon.fill(icon.oval(16, 16, 16, 16), NIGHT[1])
    icon.fill(icon.oval(16, 17, 13, 13), NIGHT[2])
    icon.paste(enlarged(Canvas.from_grid(_FLAMES[0], _LEGEND), 3), 6, 2)
    return icon


def _hollow(icon: Canvas) -> Canvas:
    """Dark inside a pale rim, so that it shows on any sky."""
    hollow = Canvas(icon.width, icon.height)
    hollow.fill(icon.opaque, STONE[3])
    hollow.fill(icon.opaque & ~grown(~np.pad(icon.opaque, 1))[1:-1, 1:-1], NIGHT[0])
    return hollow


def icons() -> dict[str, Canvas]:
    grids = _OUTLINED | {f"flame-{frame}": grid for frame, grid in enumerate(_FLAMES)}
    pictures = {name: outlined(Canvas.from_grid(grid, _LEGEND)) for name, grid in grids.items()}
    pictures["moth-missing"] = _hollow(pictures["moth"])
    for metal in _METALS:
        pictures[f"medal-{metal}"] = outlined(_emblem(metal))
        pictures[f"big-medal-{metal}"] = _big_medal(metal)
    for size, grid in enumerate(_SKY_LANTERNS):
        pictures[f"sky-lantern-{size}"] = Canvas.from_grid(grid, _LEGEND)
    return pictures | {"corner": Canvas.from_grid(_CORNER, _LEGEND), "icon": _window_icon()}

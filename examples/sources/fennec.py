"""Fennec: a desert at sunset, with a tomb in it."""

from pathlib import Path

import numpy as np

from examples.sources.brushes import (
    Ramp,
    ball,
    chirp,
    enlarged,
    hiss,
    outlined,
    phrase,
    ramp,
    save_backdrop,
    save_sounds,
    shade,
    sky,
    skyline,
    stamp,
    standing,
)
from examples.sources.tilesets import Tile, box, ground, ledges, paint_ground, save_tileset, thing
from platformer.tools.art.canvas import Canvas, Whole
from platformer.tools.sound import instruments as band
from platformer.tools.sound.score import Part, Section, Tune

WIDTH, HEIGHT, CELL = 400, 224, 24
INK, WHITE, PINK = ramp("3a1428 fff8e8 f0908a")
STONE, SAND = ramp("4d1c30 722c38 a34a3c cc7248"), ramp("dd9450 f5c070 ffe6a3")
GOLD, TEAL, GREEN = ramp("c97a1c ffc933 fff7b0"), ramp("14607a 1fa8a8 8af0d4"), ramp("1f5c48 3d9450 8fd060")
LEGEND = dict(zip("kwpfFtTyY", (INK, WHITE, PINK, *SAND[:2], *TEAL[:2], *GOLD[:2]), strict=True))
HEAD = """FF.........FF.. FpF.......FpF.. FppF.....FppF.. FpppF...FpppF.. .FppFFFFFppF... .FFFFFFFFFFF...
          ..FFFFFFFFFFF.. ..fFFFkFFFkFF.. ..fwwFkFFFkww.. ...wwwwwwwwwwk. ....wwwwwwww..."""


def fox(bob: int = 0, back: int = 0, front: int = 0, tail: int = 0) -> Canvas:
    canvas = Canvas(CELL, CELL)
    ball(canvas, 6, 18 + tail / 2, 4, 2.4, SAND)
    canvas.fill(canvas.oval(3, 17 + tail, 2, 2), WHITE)
    canvas.line(10, 20, 10 + back, 22, SAND[0], 2)
    canvas.line(13, 20, 13 + front, 22, SAND[1], 2)
    ball(canvas, 12.5, 18 + bob / 2, 3.6, 3.4, SAND)
    canvas.rect(13, 17, 2, 4, WHITE)
    canvas.paste(Canvas.from_grid(HEAD, LEGEND), 6, 4 + bob)
    canvas.paste(Canvas.from_grid("TT.TTTTTTTT ..tttttTTt. ........t..", LEGEND), 6, 15 + bob)
    return outlined(canvas, INK)


def coin(radius: float) -> Canvas:
    canvas = Canvas(CELL, CELL)
    ball(canvas, 12, 18, radius, 5, GOLD)
    canvas.rect(11, 16, 1 + (radius > 3), 4, GOLD[0])
    return outlined(canvas, INK)


def scarab(step: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for x in (7, 11, 15):
        canvas.line(x, 20, x + (step if x != 11 else -step), 23, STONE[0])
    ball(canvas, 18, 19, 3, 2.6, [TEAL[0], TEAL[0], TEAL[1]])
    canvas.line(20, 17, 21, 14, GOLD[1])
    shade(canvas, canvas.oval(11, 19, 7, 7) & (canvas.coordinates()[1] < 21), TEAL)
    canvas.line(13, 13, 14, 20, GOLD[1])
    canvas.dot(19, 18, WHITE)
    return outlined(canvas, INK)


def prickle(step: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for x in (9 + step, 14 - step):
        canvas.rect(x, 21, 2, 3, GREEN[0])
    for x, y in ((4, 11 + step), (20, 11 - step)):
        canvas.line(x, y + 3, 12, y + 4, GREEN[0], 2)
        ball(canvas, x, y + 1, 1.8, 3.4, GREEN)
    ball(canvas, 12, 14, 5.5, 8, GREEN)
    canvas.paste(Canvas.from_grid("kk..kk wk..wk ...... .kkkk.", LEGEND), 10, 11)
    canvas.outline(INK)
    for x, y, dx in ((12, 5, 0), (9, 6, -2), (15, 6, 2)):
        canvas.line(x, y, x + dx, y - 3, WHITE)
    return canvas


def small(grid: str, lift: int = 0) -> Canvas:
    return standing(outlined(standing(Canvas.from_grid(grid, LEGEND), CELL, 1), INK), CELL, lift)


def gate(is_door: bool) -> Canvas:
    canvas = Canvas(64, 64)
    xs, ys = canvas.coordinates()
    if is_door:
        shade(canvas, canvas.polygon(box(25, 16, 14, 48)), TEAL)
        canvas.fill(canvas.opaque & np.isin(ys, (20, 21, 58, 59)), GOLD[1])
        ball(canvas, 32, 42, 5, 6, GOLD)
        canvas.paste(Canvas.from_grid(".kk. kkkk .kk. .kk. .kk.", LEGEND), 30, 39)
    else:
        shade(canvas, canvas.polygon([(8, 66), (12, 18), (52, 18), (56, 66)]), SAND, 3)
        canvas.fill(canvas.opaque & ((ys % 8 == 0) | ((xs + ys // 8 * 6) % 12 == 0)), SAND[0])
        shade(canvas, canvas.polygon([(6, 12), (58, 12), (54, 20), (10, 20)]), TEAL)
        ball(canvas, 32, 13, 6, 6, GOLD)
        for inset, colour in enumerate((STONE[1], INK)):
            canvas.rect(21 + 2 * inset, 30 + 2 * inset, 22 - 4 * inset, 40, colour)
    return outlined(canvas, INK)


def palm(trunk: Ramp, fronds: Ramp) -> Canvas:
    canvas = Canvas(64, 64)
    for y in range(64, 16, -4):
        ball(canvas, 34 - (y - 16) ** 2 / 400, y, 3, 3.2, trunk)
    for dx, rise in ((-25, 4), (25, 5), (-20, 16), (21, 18), (-15, -6), (16, -6), (5, 22)):
        for step in range(14):
            part = step / 13
            width = 0.8 + 2 * np.sin(part * np.pi)
            ball(canvas, 34 + dx * part, 18 - rise * part + 12 * part**2 - 5 * part, width + 0.6, width, fronds)
    return canvas


def column() -> Canvas:
    canvas = Canvas(64, 64)
    shade(canvas, canvas.polygon([(25, 66), (25, 26), (30, 30), (34, 24), (39, 33), (39, 66)]), STONE[:3], 3)
    for x in (28, 32, 36):
        canvas.rect(x, 36, 1, 24, STONE[0])
    shade(canvas, canvas.polygon(box(22, 59, 20, 6)), STONE[:3])
    return canvas


def masonry(canvas: Canvas, depth: Whole, inside: Whole) -> None:
    xs, ys = canvas.coordinates()
    across = (xs + ys // 8 * 8) % 16
    for tone, part in ((1, inside > 0), (2, inside < 9)):
        canvas.fill(part, STONE[tone])
        canvas.fill(part & ((ys % 8 == 7) | (across == 15)), STONE[tone - 1])
    canvas.fill((inside < 9) & (ys % 8 == 0) & (across < 14), STONE[3])
    canvas.fill(inside == 1, INK)
    drift = np.array([4, 4, 5, 5, 6, 6, 6, 5, 5, 4, 4, 3, 3, 3, 3, 4])[xs % 16]
    for colour, reach in ((STONE[1], drift + 2), (SAND[0], drift + 1), (SAND[1], drift - 1), (SAND[2], 1)):
        canvas.fill(depth <= reach, colour)


def tiles() -> list[Tile]:
    beam, spikes, glyph, wall = Canvas(48, 16), Canvas(16, 16), Canvas(16, 16), Canvas(16, 16, ramp("40182e")[0])
    shade(beam, beam.polygon(box(1, 1, 46, 5)), SAND)
    beam.fill(beam.opaque & (beam.coordinates()[0] % 8 // 2 == 2), TEAL[1])
    for x in (4, 12):
        shade(spikes, spikes.polygon([(x - 3, 17), (x, 4), (x + 3, 17)]), ramp("8a7a99 d9d0e0 ffffff"))
    glyph.paste(Canvas.from_grid("..aaaa.. .a.aa.a. a..aa..a .aaaaaa. ...a..a. ..a....a", {"a": STONE[2]}), 4, 0)
    wall.fill((wall.coordinates()[1] == 15) | (wall.coordinates()[0] == 15), ramp("331226")[0])
    scrub = standing(Canvas.from_grid("f..f..f .f.f.f. ..fff..", {"f": GREEN[1]}), 16)
    pot = standing(Canvas.from_grid(".ffff. ..ff.. .fFff. TTTTTt fFffff .ffff.", LEGEND), 16)
    hazard = Tile([outlined(spikes, INK)], "hazard", box(2, 9, 12, 7))
    plain = (Tile([one]) for one in (glyph, scrub, pot, wall))
    return [*ground(16, masonry), *ledges(outlined(beam, INK), 16), hazard, *plain]


def backdrop() -> dict[str, Canvas]:
    air = sky(WIDTH, HEIGHT, ramp("7a3070 a83c70 d4506a f0705e fa9858 ffbd66 ffd98a"))
    air.fill(air.oval(300, 104, 46, 46) & air.dither(0.5), SAND[1])
    air.fill(air.oval(300, 104, 38, 38), ramp("fff2c2")[0])
    for x, y, length in ((60, 40, 50), (100, 48, 36), (250, 82, 54), (350, 116, 44), (330, 30, 30)):
        air.fill(air.oval(x, y, length, 2), PINK)
    pyramids, dunes = Canvas(560, 150), Canvas(560, 110)
    for x, top in ((110, 14), (205, 52), (450, 36)):
        half = (150 - top) * 1.05
        pyramids.fill(pyramids.polygon([(x - half, 150), (x, top), (x + half, 150)]), ramp("c45a68")[0])
        lit = pyramids.polygon([(x + half * 0.3, 150), (x, top), (x + half, 150)])
        pyramids.fill(lit, ramp("f08f6a")[0])
        pyramids.fill(lit & (pyramids.coordinates()[1] % 6 == 0), ramp("e07c68")[0])
    xs, ys = dunes.coordinates()
    shade(dunes, ys > skyline(xs, 560, 50, (2, 8), (5, 5)), ramp("b04e64 b04e64 e07c68"), 4)
    for x, foot in ((50, 80), (76, 92), (330, 78)):
        stamp(dunes, palm(*[ramp("8f3c60") * 3] * 2), x, foot)
    shade(dunes, ys > skyline(xs, 560, 72, (3, 6), (4, 4)), ramp("8f3c60 8f3c60 b85866"), 4)
    return {"sky": air, "pyramids": pyramids, "dunes": dunes}


def paint(folder: Path) -> None:
    run = [fox(0, -3, 3, -1), fox(1, -1, 1), fox(0, 2, -2, 1), fox(-1, 0, 0)]
    leap = fox(-1, -3, 2, 2)
    Canvas.sheet([fox(), fox(1, tail=-1), *run, leap, fox(0, 1, 3, -3)]).save(folder / "fox.png")
    save_tileset(folder, "ground", tiles())
    key = ".YYY......... YwYYY........ YY.YYYYYYYYYY YYYYyyyyYyyYy .yyy....Y..Y."
    flags = [small(f"Y....... f{cloth * 7} f{cloth * 6}. f{cloth * 7} " + "f....... " * 14) for cloth in "pT"]
    things = [
        thing("coin", [coin(radius) for radius in (5, 3.6, 1.4, 3.6)], 12, 12),
        thing("scarab", [scarab(1), scarab(-1)], 16, 12, 160),
        thing("prickle", [prickle(1), prickle(-1)], 14, 20, 220),
        thing("key", [small(key, lift) for lift in (2, 4)], 16, 14, 300),
        thing("flag", flags, 16, 24, 0),
        thing(
            "sign",
            [small("FFFFFFFFFFFF FkkFkkkFkkFf FFFFFFFFFFFf FkkkFkkFFFFf ffffffffffff" + " .....ff....." * 5)],
            16,
            16,
        ),
        Tile([small(".ww. wwwp wwpp .pp.")]),
    ]
    save_tileset(folder, "things", things)
    props = [Tile([palm(STONE, GREEN)]), Tile([column()])]
    save_tileset(folder, "props", [thing("exit", [gate(False)], 20, 32), thing("door", [gate(True)], 16, 48), *props])

    title, near = save_backdrop(folder, backdrop()), Canvas(WIDTH // 2, HEIGHT // 2)
    xs, ys = near.coordinates()
    near.paste(palm(STONE, GREEN), 148, 32)
    near.paste(paint_ground(ys >= np.clip(xs + 30, 88, 96), 16, masonry))
    for picture, x, foot in ((prickle(1).mirrored(), 150, 96), (scarab(1).mirrored(), 180, 96), (coin(5), 58, 52)):
        stamp(near, picture, x, foot)
    title.paste(enlarged(near, 2))
    stamp(title, enlarged(fox(), 4), 58, 176)
    title.save(folder / "title.png")


def compose(folder: Path) -> None:
    first = """E5 - F5 G#5 A5 - G#5 F5 | E5 - - - . B4 C5 D5 | F5 - E5 D5 C5 - D5 F5 | E5 - - - . . . . |
               A5 - B5 C6 B5 - A5 G#5 | A5 - F5 - D5 - F5 A5 | C6 B5 A5 G#5 A5 - F5 - | E5 - - - . . . ."""
    backing = (
        Part(band.bass, -4, "0 - - 0 . . 2 .", "D2", from_root=True),
        Part(band.drum, -8, "D2 . . D2 . . A2 ."),
        Part(band.tambourine, -18, ". . C4 . . C4 . C4"),
    )
    chords, arpeggio = "E E F E Am Dm F E", Part(band.harp, -7, "0 1 2 0 1 2 3 2")
    sections = (
        Section(chords, (Part(band.lute, 0, first, transpose=-12), *backing)),
        Section(chords, (Part(band.clarinet, -1, first), arpeggio, *backing)),
    )
    save_sounds(
        folder,
        Tune(0.21, 8, sections),
        coin=phrase(band.handbell, 0.06, "B5 E6"),
        stomp=chirp(0.14, 420, 110) + hiss(0.14, 300, 1500),
        throw=hiss(0.12, 1200, 4000) + 0.5 * chirp(0.12, 500, 900),
    )

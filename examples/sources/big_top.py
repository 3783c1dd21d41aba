"""Big Top: a circus ring under spotlights."""

from math import cos, sin, tau
from pathlib import Path

import numpy as np

from examples.sources.brushes import (
    Ramp,
    ball,
    enlarged,
    hiss,
    outlined,
    phrase,
    ramp,
    save_backdrop,
    save_sounds,
    shade,
    stamp,
)
from examples.sources.tilesets import Tile, box, ground, save_tileset, thing
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, Whole
from platformer.tools.sound import instruments as band
from platformer.tools.sound.score import Part, Section, Tune
from platformer.tools.sound.synth import mix

WIDTH, HEIGHT, CELL = 384, 256, 32
INK, WHITE, SHADOW = ramp("14060f fff4e6 d9bfc4")
RED, GOLD, BLUE = ramp("8f1230 e02d3c ff7a66"), ramp("c77d1a ffc72e fff2a1"), ramp("1f48b8 2f8cff a3dcff")
GREEN, PINK = ramp("12805c 2fd17a b6ffb0"), ramp("a82a94 f75cc8 ffc2ee")
LEGEND = dict(zip("kwsrRyYbBG", (INK, WHITE, SHADOW, *RED[:2], *GOLD[:2], *BLUE[:2], GREEN[1]), strict=True))
HEAD = """......YY...... ......BB...... .....BBBb..... ....BBYBBb.... .RR.wwwwww.RR. RRRwwwwwwwwRRR RRrwwkwwwkwrRR
          .rrwwkwRRkwrr. ...wwwwRRww... ...swrwwwwr... ....swrrrr.... ..YYYYYYYYYY.."""


def clown(hands: int = 3, stride: int = 0, bob: int = 0) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for side in (-1, 1):
        canvas.line(15 + 3 * side, 22, 15 + 8 * side, 22 + hands, BLUE[1], 2)
        canvas.fill(canvas.oval(16 + 8 * side, 23 + hands, 1.8, 1.8), WHITE)
        canvas.line(15 + 2 * side, 26, 15 + side * (2 + stride), 29, BLUE[0], 2)
        ball(canvas, 17 + side * (3 + stride), 30.5, 3, 1.5, RED)
    ball(canvas, 16, 24, 5, 4.5, BLUE)
    canvas.rect(16, 23, 1, 1, WHITE)
    canvas.rect(16, 26, 1, 1, WHITE)
    canvas.paste(Canvas.from_grid(HEAD, LEGEND), 9, 9 + bob)
    return outlined(canvas, INK)


def balloon(colours: Ramp, sway: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    ball(canvas, 16, 12 + abs(sway) / 2, 10, 10.5, colours)
    canvas.rect(15, 22, 2, 2, colours[0])
    canvas.fill(canvas.oval(12, 7.5, 1.6, 2.4), WHITE)
    canvas.outline(INK)
    canvas.line(16, 25, 16 + sway, 28, SHADOW)
    canvas.line(16 + sway, 28, 16 - sway, 31, SHADOW)
    return canvas


def drum() -> Canvas:
    canvas = Canvas(CELL, CELL)
    xs, ys = canvas.coordinates()
    shade(canvas, canvas.polygon(box(2, 19, 28, 13)), RED, 3)
    canvas.fill(canvas.opaque & (abs(xs % 10 - 5) * 2 // 1 == (ys - 20) // 2 * 2), WHITE)
    for y in (19, 30):
        canvas.rect(1, y, 30, 2, GOLD[1])
    canvas.rect(2, 17, 28, 2, WHITE)
    return outlined(canvas, INK)


def star(turn: float) -> Canvas:
    canvas, angles = Canvas(CELL, CELL), [(n + turn) * tau / 12 for n in range(12)]
    points = [(16 + (10, 4.5)[n % 2] * cos(at), 21 + (10, 4.5)[n % 2] * sin(at)) for n, at in enumerate(angles)]
    shade(canvas, canvas.polygon(points), ramp("ff5a1f ffa62e fff2a1"))
    canvas.fill(canvas.oval(16, 21, 2.5, 2.5), WHITE)
    return outlined(canvas, RED[0])


def ring(canvas: Canvas, depth: Whole, inside: Whole) -> None:
    xs, _ = canvas.coordinates()
    canvas.fill(inside > 0, RED[0])
    canvas.fill((inside < 3), GOLD[0])
    canvas.fill((depth < 14 - abs(xs % 16 - 7.5)), WHITE)
    for colour, reach in ((INK, 5), (GOLD[0], 4), (GOLD[1], 3), (GOLD[2], 1)):
        canvas.fill(depth <= reach, colour)


def tent() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    xs, ys = canvas.coordinates()
    stripe = np.floor(np.arctan2(xs - WIDTH / 2, np.minimum(ys, 150) + 70) * 9) % 2 == 0
    beams = sum(
        (abs(xs - source - (ys + 20) * lean) < 8 + ys * 0.2).astype(int) for source, lean in ((10, 0.55), (374, -0.55))
    )
    for lit, colours in enumerate((ramp("240a1e 3d0f26"), ramp("3d1830 5c1c34"), ramp("5c2c42 7d3044"))):
        canvas.fill(beams == lit, colours[0])
        canvas.fill((beams == lit) & stripe, colours[1])
    for row, colour in enumerate(ramp("4a2444 331634 1f0c24")):
        foot = 196 + 15 * row
        for x in range(row * 5, WIDTH + 8, 13):
            y = foot - noise(x, row) % 5
            canvas.fill(canvas.oval(x, y - 8, 4, 4.5) | canvas.oval(x, y + 5, 7, 9), colour)
            if noise(x, row, 1) % 3 == 0:
                canvas.dot(x - 2, y - 9, SHADOW)
                canvas.dot(x + 1, y - 9, SHADOW)
        canvas.rect(0, foot + 3, WIDTH, HEIGHT, colour)
    for n, x in enumerate(range(6, WIDTH, 12)):
        y = 20 + 18 * abs(sin(x * tau / 256))
        canvas.fill(canvas.polygon([(x - 5, y), (x + 5, y), (x, y + 10)]), (GOLD, BLUE, RED, GREEN)[n % 4][0])
    valance = ys < 8 + 7 * np.abs(np.sin(xs * tau / 64))
    curtain = np.minimum(xs, WIDTH - 1 - xs) < 6 + 26 * np.clip(1 - ys / 170, 0, 1) ** 0.6
    for cloth in (curtain, valance):
        shade(canvas, cloth, [GOLD[0], RED[0], RED[0]])
    canvas.fill(curtain & ~valance & ((np.minimum(xs, WIDTH - 1 - xs) + ys // 14) % 7 == 0), RED[1])
    return canvas


def paint(folder: Path) -> None:
    poses = [clown(), clown(2, bob=1), clown(1, 2), clown(3, -1, 1), clown(-6, -1), clown(-2, 3)]
    Canvas.sheet(poses).save(folder / "clown.png")
    floor = ground(16, ring)
    save_tileset(folder, "ground", floor)
    colours = (RED, GOLD, GREEN, BLUE, PINK)
    balloons = [
        Tile([balloon(one, sway) for sway in (-1, 0, 1, 0)], "balloon", box(4, 1, 24, 23), 220) for one in colours
    ]
    sparkler = thing("saw", [star(turn / 2) for turn in range(4)], 14, 18, 60)
    save_tileset(folder, "things", [*balloons, sparkler, thing("spring", [drum()], 30, 15)])

    title = save_backdrop(folder, {"sky": tent()})
    for n, (x, foot) in enumerate(((322, 150), (352, 196), (292, 200), (326, 250), (72, 262))):
        stamp(title, enlarged(balloon(colours[n], 1), 2), x, foot)
    stamp(title, enlarged(poses[-2], 4), 70, 198)
    title.save(folder / "title.png")


def compose(folder: Path) -> None:
    waltz = """A5 G#5 A5 - F5 - | C5 - F5 - A5 - | G5 F#5 G5 - E5 - | C5 - - - . . |
               A#5 A5 A#5 - G5 - | E5 - G5 - A#5 - | D6 C#6 C6 - G5 - | F5 - - - . ."""
    backing = (
        Part(band.bass, -3, "0 - . . . . | 2 - . . . .", "E2", from_root=True),
        Part(band.accordion, -7, ". . 012 . 012 ."),
        Part(band.brush, -17, ". . C4 . C4 ."),
    )
    sections = [
        Section("F F C C Gm C C F", (Part(lead, 0, waltz, transpose=shift), *backing))
        for lead, shift in ((band.accordion, 0), (band.horn, -12), (band.handbell, 0))
    ]
    pops = {
        f"pop{n}": mix((0, hiss(0.06, 600, 5000)), (0.01, phrase(band.marimba, 0.1, note)))
        for n, note in enumerate(["F5", "G5", "A5", "A#5", "C6", "D6", "E6", "F6"], 1)
    }
    save_sounds(
        folder,
        Tune(0.16, 6, tuple(sections)),
        sigh=phrase(band.horn, 0.2, "C4 B3 A#3 A3"),
        bravo=mix((0, phrase(band.horn, 0.09, "C5 F5 A5 C6 C6 C6")), (0.2, hiss(1.6, 900, 3500))),
        **pops,
    )

"""Brolly: a ruined garden in the rain. It is painted at twice its size, and shrunk for smooth edges."""

from math import cos, pi, sin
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
    skyline,
    stamp,
)
from examples.sources.tilesets import Tile, box, ground, ledges, paint_ground, save_tileset, thing
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, Whole
from platformer.tools.sound import instruments as band
from platformer.tools.sound.score import Part, Section, Tune

WIDTH, HEIGHT, TILE, CELL = 960, 540, 128, 256
INK, WHITE = ramp("0a1820 f7f4e6")
ROCK, MOSS = ramp("0e222c 16323d 224852 35636a"), ramp("2a7566 4fae86 a5e3a5")
COAT, RED = ramp("d9962b f7c843 ffe98f"), ramp("a8243c e8434a ff8a70")
SHELL, SKIN, SOOT = ramp("7a4a7c b072a0 e3a8c4"), ramp("b5c2a8 e0e6c8 f7f4e6"), ramp("1c1430 35264f 634a85")


def shrunk(canvas: Canvas, soft: bool = False) -> Canvas:
    """Only small pictures keep soft edges, which are slow to draw in a browser."""
    small = Canvas.from_pixels(np.asarray(canvas.image().reduce(2)))
    if not soft:
        small.fill(small.pixels[..., 3] < 128, None)
        small.pixels[small.opaque, 3] = 255
    return small


def inked(canvas: Canvas) -> Canvas:
    return shrunk(outlined(canvas, INK, 5), soft=True)


def umbrella(canvas: Canvas, x: int, rim: int) -> None:
    xs, ys = canvas.coordinates()
    canvas.line(x, rim - 62, x, rim + 84, SKIN[0], 6)
    canvas.line(x, rim + 84, x - 12, rim + 88, SKIN[0], 7)
    dome = canvas.oval(x, rim, 84, 54) & (ys < rim - 10 * np.abs(np.sin((xs - x + 84) * pi / 42)))
    shade(canvas, dome, RED, 8)
    canvas.fill(dome & canvas.oval(x, rim, 44, 54) & ~canvas.oval(x, rim, 14, 54), WHITE)


def child(bob: int = 0, stride: int = 0, flare: int = 0, glides: bool = False, hurt: bool = False) -> Canvas:
    canvas = Canvas(CELL, CELL)
    if glides:
        umbrella(canvas, 150, 84 + bob)
    for hip, swing in ((116, -stride), (138, stride)):
        canvas.line(hip, 222, hip + swing, 244 - abs(swing) // 4, ROCK[2], 9)
        ball(canvas, hip + swing + 3, 246 - abs(swing) // 4, 12, 8, RED)
    hem = 228 + bob - flare // 2
    shade(canvas, canvas.polygon([(110, 168), (146, 168), (162 + flare, hem), (90 - flare, hem)]), COAT, 8)
    canvas.fill(canvas.polygon([(110, 120 + bob), (78, 130 + bob - flare), (96, 160 + bob)]), COAT[0])
    ball(canvas, 128, 148 + bob, 38, 35, COAT)
    canvas.fill(canvas.oval(138, 152 + bob, 28, 25), INK)
    face = canvas.oval(138, 152 + bob, 25, 22)
    canvas.fill(face, ramp("f2c29b")[0])
    canvas.fill(face & canvas.oval(130, 128 + bob, 30, 16), SOOT[1])
    canvas.fill(canvas.oval(123, 163 + bob, 5, 3), RED[2])
    for x in (131, 150):
        canvas.fill(canvas.oval(x + 2, 154 + bob, 4, 2 if hurt else 6), INK)
    for y in (196, 210):
        canvas.fill(canvas.oval(138, y + bob, 3, 3), INK)
    return inked(canvas)


def snail(sway: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    shade(canvas, canvas.oval(134, 244, 100, 18) | canvas.oval(70, 196, 26, 56), SKIN, 8)
    for x in (52, 84):
        canvas.line(x + 4, 150, x + sway, 112, SKIN[1], 8)
        canvas.fill(canvas.oval(x + sway, 106, 13, 13), WHITE)
        canvas.fill(canvas.oval(x + sway - 4, 108, 5, 6), INK)
    canvas.fill(canvas.oval(62, 168, 12, 9) & ~canvas.oval(62, 163, 14, 9), INK)
    for radius, x, y in ((64, 156, 176), (44, 164, 180), (26, 158, 184), (11, 162, 182)):
        canvas.fill(canvas.oval(x, y, radius + 3, radius + 3), SHELL[0])
        ball(canvas, x, y, radius, radius, SHELL)
    return inked(canvas)


def burr(turn: float) -> Canvas:
    canvas, angles = Canvas(CELL, CELL), [(n + turn) * pi / 11 for n in range(22)]
    spines = [(128 + (48, 30)[n % 2] * cos(at), 204 + (48, 30)[n % 2] * sin(at)) for n, at in enumerate(angles)]
    canvas.fill(canvas.polygon(spines), RED[2])
    ball(canvas, 128, 204, 34, 34, SOOT)
    for x in (124, 146):
        canvas.fill(canvas.oval(x, 202, 7, 9) & ~canvas.oval(135, 190, 18, 9), COAT[2])
    return inked(canvas)


def heart(colours: Ramp, lift: int = 0) -> Canvas:
    canvas, y = Canvas(CELL, CELL), 208 - lift
    lobes = canvas.oval(115, y, 16, 16) | canvas.oval(141, y, 16, 16)
    shade(canvas, lobes | canvas.polygon([(102, y + 9), (154, y + 9), (128, y + 38)]), colours, 7)
    return inked(canvas)


def brolly(lift: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    umbrella(canvas, 128, 150 - lift)
    return inked(canvas)


def doorway(light: Ramp) -> Canvas:
    canvas = Canvas(CELL, CELL)
    xs, ys = canvas.coordinates()
    for radius, colour in ((92, ROCK[3]), (68, INK), *zip((62, 50, 36), light, strict=True)):
        canvas.fill(canvas.oval(128, 112, radius, radius) | ((abs(xs - 127.5) < radius) & (ys > 112)), colour)
    joints = np.where(ys > 112, ys % 40 < 4, np.arctan2(112 - ys, xs - 128) % (pi / 5) < 0.05)
    canvas.fill(canvas.where(ROCK[3]) & joints, ROCK[1])
    for x, y in ((70, 52), (92, 34), (120, 26), (56, 76)):
        ball(canvas, x, y, 20, 12, MOSS)
    return inked(canvas)


def fern(colours: Ramp, size: int = CELL) -> Canvas:
    canvas = Canvas(size, size)
    for lean, reach in ((-0.42, 0.4), (0.42, 0.45), (-0.24, 0.66), (0.2, 0.75)):
        stem = size // 2, size
        for step in range(1, 11):
            part, leaf = step / 10, size * (0.062 - step * 0.004)
            x, y = size * (0.5 + lean * part**1.6), size * (1.03 - reach * sin(part * 1.8))
            canvas.line(*stem, round(x), round(y), colours[0], size // 50)
            stem = round(x), round(y)
            ball(canvas, x, y, leaf * 1.3, leaf * 0.62, colours)
    return canvas


def glowcaps() -> Canvas:
    canvas = Canvas(CELL, CELL)
    for x, top, radius in ((100, 170, 34), (150, 206, 24), (66, 224, 15)):
        canvas.line(x, top, x + 6, 256, SKIN[0], radius // 3)
        cap = canvas.oval(x, top, radius, radius * 0.8) & (canvas.coordinates()[1] < top + 4)
        shade(canvas, cap, ramp("2aa5b8 6fe3e0 d4fff2"), 6)
    return inked(canvas)


def mossy(canvas: Canvas, depth: Whole, inside: Whole) -> None:
    xs, ys = canvas.coordinates()
    across, down = (xs + ys // 32 * 32) % 64 - 31.5, ys % 32 - 15.5
    cobble = (across / 29) ** 4 + (down / 13) ** 4 < 1
    canvas.fill(inside > 0, ROCK[0])
    canvas.fill(cobble & (inside < 100), ROCK[1])
    canvas.fill(cobble & (inside < 66), ROCK[2])
    canvas.fill(cobble & (inside < 34), ROCK[3])
    canvas.fill(inside < 6, INK)
    drip = 20 + 12 * np.abs(np.sin(xs * pi / 32)) + 6 * np.sin(xs * pi / 64)
    for colour, reach in ((INK, drip + 6), (MOSS[0], drip), (MOSS[1], drip - 12), (MOSS[2], 5)):
        canvas.fill(depth <= reach, colour)


def tiles() -> list[Tile]:
    slab, thorns = Canvas(3 * TILE, TILE), Canvas(TILE, TILE)
    shade(slab, slab.oval(192, 4, 188, 34) & (slab.coordinates()[1] > 3), MOSS, 10)
    for x, tip, lean in ((22, 62, -10), (106, 56, 10), (50, 30, -6), (80, 44, 8)):
        shade(thorns, thorns.polygon([(x - 16, 132), (x + lean, tip), (x + 16, 132)]), [*SOOT[1:], RED[2]], 7)
    wall = Canvas(TILE, TILE, ramp("183843")[0])
    xs, ys = wall.coordinates()
    wall.fill((ys % 64 < 4) | ((xs + ys // 64 * 64) % TILE < 4), ramp("14303a")[0])
    window = Canvas.sheet([wall] * 4, 2)
    xs, ys = window.coordinates()
    for radius, colour in ((104, ROCK[2]), (88, INK), (82, None)):
        window.fill((np.hypot(xs - TILE, np.minimum(ys - 110, 0)) < radius) & (ys < 150 + radius), colour)
    window.fill(~window.opaque & ((xs + 3) % 48 // 7 == 5), INK)
    behind = [wall, *(window.cropped(x, y, TILE, TILE) for y in (0, TILE) for x in (0, TILE))]
    hazard = Tile([shrunk(outlined(thorns, INK, 4))], "hazard", box(6, 36, 52, 28))
    return [
        *ground(TILE, mossy, shrunk),
        *ledges(shrunk(outlined(slab, INK, 4)), TILE // 2),
        hazard,
        *(Tile([shrunk(one)]) for one in behind),
    ]


def backdrop() -> dict[str, Canvas]:
    air, stops = Canvas(WIDTH, HEIGHT, INK), np.array(ramp("2c5f6e 5f9c9c b8dcc4 d9ecd0"))
    for channel in range(3):
        air.pixels[..., channel] = np.interp(np.arange(HEIGHT), (0, 200, 420, 540), stops[:, channel])[:, None]
    air.fill(air.oval(720, 150, 62, 62), ramp("cfe8d2")[0])
    arches, trunks = Canvas(2 * WIDTH, 760), Canvas(2 * WIDTH, 600)
    xs, ys = arches.coordinates()
    across = xs % 240 - 120
    hollow = (np.hypot(across, np.minimum(ys - 330, 0)) < 84) | (
        np.hypot(xs % 80 - 40, np.minimum(ys - 170, 0)) < 22
    ) & (ys < 206)
    broken = skyline(xs // 40 * 40, 2 * WIDTH, 130, (1, 90), (3, 50), (13, 14)).clip(90) // 20 * 20
    arches.fill((ys > broken) & ~hollow | (ys > skyline(xs, 2 * WIDTH, 580, (2, 30), (7, 14))), ramp("5a9494")[0])
    for n in range(7):
        plant = fern(ramp("3a7079") * 3, 380 + noise(n) % 300)
        stamp(trunks, plant, n * 274 + noise(n, 2) % 90, 560)
    xs, ys = trunks.coordinates()
    trunks.fill(ys > skyline(xs, 2 * WIDTH, 490, (3, 24), (8, 10)), ramp("3a7079")[0])
    return {"sky": air, "arches": shrunk(arches), "ferns": shrunk(trunks)}


def paint(folder: Path) -> None:
    run = [child(bob, stride, 4) for bob, stride in ((0, 20), (4, 10), (-2, -4), (0, -16), (4, -6), (-2, 8))]
    glide = [child(0, 6, 10, glides=True), child(3, -4, 14, glides=True)]
    poses = [child(), child(3), *run, child(-4, 14), child(0, -8, 16), *glide, child(4, 16, 18, hurt=True)]
    Canvas.sheet(poses).save(folder / "child.png")
    Canvas.sheet([heart(colours).cropped(44, 90, 40, 38) for colours in (RED, ROCK)]).save(folder / "hearts.png")
    save_tileset(folder, "ground", tiles())
    things = [
        thing("snail", [snail(0), snail(5)], 96, 80, 600),
        thing("walker", [burr(turn / 2) for turn in range(4)], 40, 42, 90),
        thing("flyer", [burr(-turn / 2) for turn in range(4)], 40, 42, 90),
        thing("heart", [heart(RED, lift) for lift in (0, 4)], 40, 40, 400),
        thing("umbrella", [brolly(lift) for lift in (0, 4, 8, 4)], 72, 80, 200),
        thing("portal", [doorway(ROCK[2::-1])], 64, 104),
        thing("exit", [doorway(COAT)], 48, 104),
        Tile([shrunk(fern([ROCK[2], *MOSS[:2]]))]),
        Tile([glowcaps()]),
    ]
    save_tileset(folder, "things", things)

    title, near = save_backdrop(folder, backdrop()), Canvas(WIDTH, HEIGHT)
    xs, ys = enlarged(near, 2).coordinates()
    near.paste(shrunk(paint_ground((ys >= 896) & (xs < 480) | (ys >= 832) & (xs > 1400), TILE, mossy)))
    for picture, x, foot in ((things[-2].frames[0], 60, 450), (doorway(COAT), 880, 416), (snail(0), 760, 416)):
        stamp(near, picture, x, foot)
    title.paste(near)
    picture = title.image()
    picture.alpha_composite(glide[0].image().resize((256, 256)), (70, 130))
    picture.convert("RGB").save(folder / "title.png", optimize=True)


def compose(folder: Path) -> None:
    air = """A5 - - F5 - D5 | F5 - - - E5 D5 | C5 - F5 A5 - C6 | G5 - - - - . |
             A#5 - - A5 - G5 | A5 - F5 D5 - F5 | E5 - - C#5 - E5 | D5 - - - - ."""
    backing = (Part(band.harp, -4, "0 2 3 4 3 2", "D3"), Part(band.strings, -11, "012 - - - - -"))
    chords, rain = "Dm A# F C Gm Dm A Dm", Part(band.surf, -22, "C4 - - - - -")
    sections = (
        Section(chords, (Part(band.music_box, 0, air), *backing, rain)),
        Section(chords, (Part(band.horn, -1, air, transpose=-12), *backing, rain)),
    )
    save_sounds(
        folder,
        Tune(0.33, 6, sections, reverb=0.4),
        found=phrase(band.harp, 0.07, "D5 F5 A5 D6 F6 A6"),
        unfurl=hiss(0.2, 200, 1100) + 0.6 * chirp(0.2, 140, 260),
    )

"""The template: a chick in a meadow, on a bright morning."""

from math import cos, sin, tau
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
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, Whole
from platformer.tools.sound import instruments as band
from platformer.tools.sound.score import Part, Section, Tune

WIDTH, HEIGHT, CELL = 384, 216, 24
INK, WHITE = ramp("33243a fffdf2")
YELLOW, ORANGE = ramp("f2a52b ffd83d fff59a"), ramp("c4501e f5822a ffb35c")
GRASS, EARTH = ramp("22694a 3c9e47 74cc4a c2ee6b"), ramp("4a2f3a 6b4040 96593f c4834f")
RED, BLUE, CLOUD = ramp("a82548 ee4450 ff8f80"), ramp("3a56b0 4f8fe8 9bd4ff"), ramp("b4def5 e8f7ff ffffff")
STRAW, THORN = ramp("96593f d9a04f f7d98a"), ramp("4b2466 8a3a9c e07ad1")


def chick(
    squash: float = 0, lift: int = 0, stride: int = 0, wing: int = 0, blink: bool = False, feathers: Ramp = YELLOW
) -> Canvas:
    canvas, y = Canvas(CELL, CELL), 15.5 + squash - lift
    for foot in (9 - stride, 13 + stride):
        canvas.rect(foot, 21 - lift, 1, 2, ORANGE[0])
        canvas.rect(foot, 23 - lift - (abs(stride) > 1), 3, 1, ORANGE[1])
    canvas.fill(canvas.polygon([(2, y - 3), (8, y - 1), (7, y + 4)]), feathers[0])
    ball(canvas, 12, y, 6.8 + squash, 6.5 - squash, feathers)
    top, eye = round(y - 6.5 + squash), round(y - 3)
    canvas.line(12, top, 10, top - 2, feathers[1])
    canvas.line(13, top, 13, top - 2, feathers[2])
    canvas.fill(canvas.oval(8.5 - abs(wing) * 0.6, y + 1.5 + wing * 1.2, 3 + abs(wing) * 0.4, 2.2), feathers[0])
    canvas.fill(canvas.oval(8.5 - abs(wing) * 0.6, y + 0.5 + wing * 1.2, 3 + abs(wing) * 0.4, 1.8), feathers[2])
    canvas.paste(Canvas.from_grid("bbb. aaaa aa..", {"a": ORANGE[1], "b": ORANGE[2]}), 17, eye + 2)
    canvas.rect(14, eye + 2 * blink, 2, 3 - 2 * blink, INK)
    canvas.dot(14, eye, feathers[1] if blink else WHITE)
    canvas.rect(12, eye + 3, 2, 1, RED[2])
    return outlined(canvas, INK)


def berry(lift: int) -> Canvas:
    grid = """........... ....gGg.... ..gGGgGGg.. .rRgRRRgRr. .RLRRRRRRr. .RLRRyRRyr. .RRyRRRRrr. ..RRRRyRr..
              ...RyRrr... ....rrr.... ..........."""
    legend = dict(zip("rRLgGy", (*RED, *GRASS[1:3], YELLOW[2]), strict=True))
    return standing(outlined(Canvas.from_grid(grid, legend), INK), CELL, lift)


def puff(turn: float, full: bool = True) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for tuft in range(10):
        x, y = cos((tuft + turn) * tau / 10), sin((tuft + turn) * tau / 10)
        canvas.fill(canvas.oval(12 + 6.5 * x, 12 + 6.5 * y, *[1.8 if full else 0.8] * 2), WHITE)
    if full:
        canvas.fill(canvas.oval(12, 12, 5, 5), CLOUD[0])
        canvas.paste(
            Canvas.from_grid("w..w..w .w.w.w. ..www.. wwwywww ..www.. .w.w.w. w..w..w", {"w": WHITE, "y": STRAW[1]}),
            9,
            9,
        )
        canvas.outline(INK)
        canvas.line(12, 15, 12, 20, GRASS[1])
        canvas.line(12, 20, 10, 23, GRASS[0])
    return canvas


def toadstool(squash: int) -> Canvas:
    canvas, rim = Canvas(CELL, CELL), 18 + squash
    shade(canvas, canvas.oval(12, 22, 4, 7), [STRAW[1], STRAW[2], WHITE])
    cap = canvas.oval(12, rim - 1, 10 + min(squash, 1), 8 - squash) & (canvas.coordinates()[1] < rim + 1)
    shade(canvas, cap, RED)
    for x, up, radius in ((6, 3, 1.7), (12, 6 - squash, 2), (18, 3, 1.7)):
        canvas.fill(canvas.oval(x, rim - up, radius + 0.4, radius) & cap, WHITE)
    return outlined(canvas, INK)


def bee(beat: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for x in (9, 13):
        ball(canvas, x - 2 * beat, 11 + beat, 2.5 + beat, 4 - 2 * beat, CLOUD)
    canvas.line(3, 18, 6, 18, WHITE)
    ball(canvas, 12, 18, 7, 5, ORANGE)
    canvas.fill(canvas.oval(12, 18, 7, 5) & np.isin(canvas.coordinates()[0], (7, 8, 11, 12)), INK)
    canvas.paste(Canvas.from_grid("k.. wkk wwk", {"k": INK, "w": WHITE}), 15, 15)
    return outlined(canvas, INK)


def sunflower(is_open: bool) -> Canvas:
    canvas = Canvas(CELL, CELL)
    canvas.rect(11, 10, 2, 14, GRASS[1])
    for x, y in ((8, 20), (16, 18)):
        ball(canvas, x, y, 3, 1.6, GRASS)
    for petal in range(8 * is_open):
        ball(canvas, 12 + 4.6 * cos(petal * tau / 8), 8 + 4.6 * sin(petal * tau / 8), 2.2, 2.2, BLUE)
    ball(canvas, 12, 8 if is_open else 10, 3, 3 if is_open else 4, YELLOW if is_open else BLUE)
    return outlined(canvas, INK)


def grub(hump: int) -> Canvas:
    """For the tutorial, as is the seed."""
    canvas = Canvas(CELL, CELL)
    for x, rise in ((5 + hump, 0), (9, 2 * hump), (13, hump)):
        ball(canvas, x, 20 - rise, 3, 3.2, THORN)
    ball(canvas, 17, 17.5, 4, 4.5, THORN)
    canvas.paste(Canvas.from_grid("wk wk", {"k": INK, "w": WHITE}), 18, 15)
    return outlined(canvas, INK)


def seed() -> Canvas:
    canvas = Canvas(CELL, CELL)
    ball(canvas, 12, 20.5, 3.5, 2.4, STRAW)
    return outlined(canvas, INK)


def sign() -> Canvas:
    canvas = Canvas(CELL, CELL)
    canvas.rect(11, 16, 2, 8, EARTH[2])
    shade(canvas, canvas.polygon([(4, 9), (17, 9), (21, 14), (17, 19), (4, 19)]), STRAW)
    canvas.rect(7, 12, 9, 1, EARTH[1])
    canvas.rect(7, 15, 6, 1, EARTH[1])
    return outlined(canvas, INK)


def nest(bob: int) -> Canvas:
    canvas = Canvas(64, 64)
    xs, ys = canvas.coordinates()
    canvas.paste(enlarged(chick(bob / 2, wing=-2 * bob, feathers=BLUE), 2).mirrored(), 9, 14)
    bowl = canvas.oval(32, 52, 22, 12) & (ys > 51 + xs % 5 // 3)
    shade(canvas, bowl, STRAW, 3)
    canvas.fill(bowl & ((xs + 3 * ys) % 11 < 3) & (ys % 3 > 0), STRAW[0])
    return outlined(canvas, INK)


def leaves(canvas: Canvas, x: float, y: float, radius: float, colours: Ramp, seed: int) -> None:
    for clump in range(14):
        angle, far = clump * 2.4 + seed, radius * 0.68 * (1 - clump / 16) ** 0.5
        ball(canvas, x + far * cos(angle), y + far * sin(angle) * 0.72, radius * 0.36, radius * 0.32, colours)


def tree(colours: Ramp, bark: Ramp, seed: int = 0) -> Canvas:
    canvas = Canvas(64, 64)
    shade(canvas, canvas.polygon([(25, 66), (29, 56), (29, 30), (35, 30), (35, 56), (39, 66)]), bark, 3)
    leaves(canvas, 32, 23, 28, colours, seed)
    return canvas


def bush() -> Canvas:
    canvas = Canvas(64, 64)
    leaves(canvas, 32, 62, 19, ramp("2f8a5a 4cb060 86d672"), 2)
    return canvas


def turf(canvas: Canvas, depth: Whole, inside: Whole) -> None:
    xs, ys = canvas.coordinates()
    canvas.fill(inside > 0, EARTH[1])
    canvas.fill(inside < 10 + np.array([0, 1, 1, 2, 2, 1, 0, 0])[(xs + ys // 4 * 4) % 8], EARTH[2])
    canvas.fill((inside < 9) & np.isin(xs % 16 + ys % 16 * 16, (34, 35, 122, 123, 197, 198, 221)), EARTH[3])
    canvas.fill((inside > 13) & np.isin(xs % 16 + ys % 16 * 16, (67, 68, 203, 204)), EARTH[0])
    canvas.fill(inside == 1, EARTH[0])
    fringe = np.array([5, 6, 7, 7, 7, 6, 5, 4])[xs % 8]
    for colour, reach in ((EARTH[1], fringe + 2), (GRASS[0], fringe + 1), (GRASS[1], fringe), (GRASS[2], fringe - 2)):
        canvas.fill(depth <= reach, colour)
    canvas.fill(depth == 1, GRASS[3])


def plants() -> list[Canvas]:
    grids = """........ ..www... ........ ........
               ........ .wwyww.. ....rr.. ........
               ...G.... ..www... ...rrrr. ........
               G..G..G. ...g.... .w..rr.. ........
               .G.g.G.. ...g.G.. wyw.g... ..G...G.
               .g.g.g.. .G.gg... .w..g.G. G.g..G..
               ..ggg... ..gg.... .g..gg.. .gg..g.G"""
    legend = {"g": GRASS[1], "G": GRASS[2], "w": WHITE, "y": YELLOW[0], "r": RED[2]}
    return [standing(plant, 16) for plant in Canvas.from_grids(grids, 4, legend)]


def tiles() -> list[Tile]:
    branch, thorns, stone = Canvas(48, 16), Canvas(16, 16), Canvas(16, 16)
    shade(branch, branch.polygon(box(1, 1, 46, 5)), EARTH)
    for x in (5, 22, 38):
        branch.rect(x, 3, 4, 1, EARTH[1])
        ball(branch, x + 3, 8, 3, 2, GRASS)
    for x, tip in ((3, 6), (13, 7), (8, 3)):
        shade(thorns, thorns.polygon([(x - 3, 17), (x, tip), (x + 3, 17)]), THORN)
    ball(stone, 7, 8, 4, 3, EARTH[:3])
    ball(stone, 13, 12, 2, 1.5, EARTH[:3])
    hazard = Tile([outlined(thorns, INK)], "hazard", box(2, 9, 12, 7))
    return [*ground(16, turf), *ledges(outlined(branch, INK), 16), hazard, *(Tile([one]) for one in (stone, *plants()))]


def backdrop() -> dict[str, Canvas]:
    air = sky(WIDTH, HEIGHT, ramp("4aa5ee 5cb6f4 74c7f8 90d7fa b0e6fa d2f3f7"))
    clouds, hills, woods = Canvas(512, 200), Canvas(512, 120), Canvas(512, 110)
    for x, foot, size in ((40, 50, 9), (215, 30, 6), (330, 66, 11), (130, 130, 24), (430, 135, 20), (290, 140, 14)):
        cloud = Canvas(6 * size, 3 * size)
        for across, radius in ((2.6, 1.5), (3.9, 1.1), (1.3, 0.9), (5, 0.7), (3, 0.8)):
            ball(cloud, across * size, (3 - radius * 0.6) * size, radius * size, radius * size, CLOUD)
        stamp(clouds, cloud, x, foot)
    xs, ys = hills.coordinates()
    shade(hills, ys > skyline(xs, 512, 34, (2, 12), (5, 8), (11, 2)), ramp("8fcbd9 8fcbd9 b7e4e6"), 4)
    shade(hills, ys > skyline(xs, 512, 58, (3, 10), (4, 6)), ramp("7cc7b0 7cc7b0 a5dfbd"), 4)
    for n in range(13):
        far_tree = tree(ramp("55ab92 62b896 7fcba0"), ramp("4f9f8e 4f9f8e 55ab92"), n)
        stamp(woods, far_tree, n * 39 + noise(n) % 30, 92 + noise(n, 1) % 30)
    xs, ys = woods.coordinates()
    shade(woods, ys > skyline(xs, 512, 86, (3, 4), (32, 1.5)), ramp("4f9f8e 4f9f8e 62b896"), 3)
    return {"sky": air, "clouds": clouds, "hills": hills, "woods": woods}


def paint(folder: Path) -> None:
    idle = [chick(), chick(0.6), chick(blink=True)]
    run = [chick(0.5, 0, 2), chick(-0.4, 1, 0, -1), chick(0.3, 0, -2), chick(-0.4, 1, 0, 1)]
    flight = [chick(-1, 1, wing=2), chick(0, 1, 1, -3), chick(0, 1, 1, 1)]
    Canvas.sheet([*idle, *run, *flight]).save(folder / "chick.png")
    save_tileset(folder, "ground", tiles())
    things = [
        thing("berry", [berry(lift) for lift in (0, 1, 2, 1)], 14, 14, 160),
        thing("puff", [puff(turn / 4) for turn in range(4)], 20, 20),
        Tile([puff(0, full=False)]),
        thing("toadstool", [toadstool(squash) for squash in (0, 3, -2)], 20, 13, 0),
        thing("flower", [sunflower(False), sunflower(True)], 16, 24, 0),
        thing("flyer", [bee(0), bee(1)], 14, 11, 60),
        thing("sign", [sign()], 16, 16),
        Tile([grub(0), grub(1)], milliseconds=0),
        Tile([seed()]),
    ]
    save_tileset(folder, "things", things)
    trees = [tree(ramp("2f8a5a 4cb060 86d672"), EARTH), tree(ramp("d9709a f7a1b8 ffd9dc"), EARTH, 1), bush()]
    save_tileset(folder, "props", [thing("exit", [nest(0), nest(1)], 36, 40, 300), *(Tile([one]) for one in trees)])

    title, near = save_backdrop(folder, backdrop()), Canvas(WIDTH // 2, HEIGHT // 2)
    xs, ys = near.coordinates()
    near.paste(trees[1], 140, 24)
    near.paste(paint_ground((ys >= 84) & ((xs < 58) | (xs > 136)), 16, turf))
    for picture, x, foot in ((toadstool(0), 150, 84), (plants()[1], 8, 84), (berry(0), 56, 54), (puff(0), 16, 44)):
        stamp(near, picture, x, foot)
    title.paste(enlarged(near, 2))
    stamp(title, enlarged(run[1], 4), 66, 160)
    title.save(folder / "title.png")


def compose(folder: Path) -> None:
    first = """E5 . G5 . C6 - G5 E5 | F5 . A5 . C6 - - . | B5 . G5 . D5 E5 F5 G5 | E5 - C5 - . . . . |
               E5 . G5 . C6 - E6 D6 | C6 . A5 . F5 - A5 . | G5 . B5 . D6 - B5 G5 | C6 - - - . . . ."""
    second = """A5 - - C6 A5 - E5 - | G5 - - B5 G5 - E5 - | F5 G5 A5 . C6 . A5 . | G5 - - - E5 - . . |
                D5 E5 F5 . A5 . F5 . | E5 F5 G5 . C6 . G5 . | A5 - F5 - D5 - F5 - | G5 - - - . . . ."""
    backing = (
        Part(band.lute, -7, ". 012 . 012 . 012 . 012"),
        Part(band.bass, -4, "0 . 2 . 0 . 2 .", "E2", from_root=True),
        Part(band.shaker, -20, "C4 C4 C4 C4 C4 C4 C4 C4"),
    )
    sections = (
        Section("C F G C C F G C", (Part(band.marimba, 0, first), *backing)),
        Section("Am Em F C Dm C Dm G", (Part(band.flute, -1, second), *backing)),
    )
    save_sounds(
        folder,
        Tune(0.22, 8, sections, swing=0.18),
        berry=phrase(band.marimba, 0.05, "G5 C6"),
        flap=chirp(0.12, 1300, 2100, 1700) + 0.6 * hiss(0.12, 500, 2000),
        puff=phrase(band.music_box, 0.04, "C6 E6 G6"),
        boing=chirp(0.3, 200, 130, 420, 520),
        home=phrase(band.flute, 0.1, "C5 E5 G5 C6 G5 C6 E6"),
    )

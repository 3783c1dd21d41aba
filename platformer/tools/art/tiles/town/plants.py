"""Trees, bushes, flowers and creepers."""

from collections.abc import Sequence

from platformer.draft.forms import TILE
from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import LEAF, WOOD, Colour
from platformer.tools.art.tiles.town.kit import GREEN, PLUM, Tones, grid, mould

Clump = tuple[int, int, int]
"""The x, y and radius of a mass of leaves."""


def _leaves(canvas: Canvas, clumps: Sequence[Clump], tones: Tones, fruit: Colour | None = None) -> None:
    """Each clump is a ball of small sprays, lighter toward its upper left."""
    for x, y, radius in clumps:
        canvas.fill(canvas.oval(x, y, radius - 1, radius * 0.8), tones[0])
        for tone, (shift, share, count) in enumerate(((0, 1.0, 9), (0.2, 0.74, 8), (0.42, 0.42, 2))):
            for spray in range(radius * radius * count // 16):
                across, down = (noise(x, y, tone, spray, axis) % 201 / 100 - 1 for axis in range(2))
                if across * across + down * down <= 1:
                    left = int(x + radius * (across * share - shift * 0.6)) - 1
                    top = int(y + radius * (down * share - shift) * 0.82) - 1
                    canvas.rect(left, top, 3 if tone < 2 else 2, 1, tones[tone])
                    canvas.rect(left - 1, top + 1, 3 if tone < 2 else 2, 1, tones[tone])
        for berry in range(radius // 4 if fruit else 0):
            dx, dy = (noise(x, y, berry, axis) % radius - radius // 2 for axis in range(2))
            canvas.rect(x + dx, y + dy, 2, 2, fruit)


def _trunk(canvas: Canvas, girth: int, fork: int, tips: Sequence[tuple[int, int]], bark: Tones) -> None:
    wood = Canvas(canvas.width, canvas.height)
    x, foot, half = canvas.width // 2, canvas.height, girth / 2
    outline = [(x - half - 4, foot), (x - half, foot - 5), (x - half + 2, fork), (x + half, fork)]
    wood.fill(wood.polygon([*outline, (x + half, foot - 6), (x + half + 4, foot)]), bark[1])
    for tip_x, tip_y in tips:
        elbow = (x + 2 * tip_x) // 3, (fork + tip_y) // 2 + 2
        wood.line(x, fork + 3, *elbow, bark[1], max(2, girth // 2))
        wood.line(*elbow, tip_x, tip_y, bark[1], 2)
    mould(canvas, wood.opaque, bark, max(1, girth // 3))
    for y in range(fork + 4, foot - 3, 5):
        canvas.rect(x - 2 + noise(y, girth) % 3, y, 1, 3, bark[0])


def broadleaf(columns: int, rows: int, tones: Tones = GREEN, fruit: Colour | None = None, seed: int = 0) -> Canvas:
    tree = Canvas(columns * TILE, rows * TILE)
    width, crown = tree.width, tree.height * 7 // 10
    layout = ((50, 24, 21), (30, 38, 19), (71, 40, 19), (50, 52, 20), (19, 66, 15), (81, 68, 15), (38, 76, 15))
    clumps = [
        (width * (x + noise(seed, x) % 5 - 2) // 100, crown * (y + 4 + noise(seed, y) % 7) // 100, width * size // 100)
        for x, y, size in (*layout, (64, 74, 13))
    ]
    _trunk(tree, columns * 2 - 1, crown + 2, [(x, y) for x, y, _ in clumps[3:6]], PLUM)
    _leaves(tree, clumps, tones, fruit)
    return tree


def poplar(rows: int, tones: Tones = GREEN) -> Canvas:
    tree = Canvas(3 * TILE, rows * TILE)
    _trunk(tree, 4, tree.height - 24, [], PLUM)
    span = tree.height - 22
    clumps = [
        (24 + (-1) ** (y // 6) * y * 4 // span, 5 + y, 3 + min(9, y // 4, 6 + (span - y) // 3))
        for y in range(0, span, 6)
    ]
    _leaves(tree, clumps[::-1], tones)
    return tree


def fir(rows: int, tones: Tones = GREEN) -> Canvas:
    tree = Canvas(3 * TILE, rows * TILE)
    _trunk(tree, 5, tree.height - 24, [], PLUM)
    xs, ys = tree.coordinates()
    span = tree.height - 10
    for bottom in range(span, 10, -10):
        reach = 4 + 19 * bottom // span
        bough = tree.polygon([(24 - reach, bottom), (24, max(0, bottom - 12 - reach // 2)), (24 + reach, bottom)])
        bough &= ys < bottom - abs((xs + bottom) % 6 - 3)
        tree.fill(shifted(bough, 1, 2) & tree.opaque, tones[0])
        tree.fill(bough, tones[0])
        tree.fill(bough & (xs + (ys + xs) % 4 < 24 + reach // 3), tones[1])
        tree.fill(bough & ~shifted(bough, 2, 0) & ((xs + ys) % 3 > 0) & (xs < 22), tones[2])
    return tree


def willow(tones: Tones) -> Canvas:
    tree = Canvas(5 * TILE, 5 * TILE)
    _trunk(tree, 8, 44, [(22, 24), (58, 24)], PLUM)
    _leaves(tree, [(40, 16, 16), (22, 25, 15), (58, 26, 15)], tones)
    for x in range(7, 74, 2):
        top, length = 18 + abs(x - 40) // 3, 12 + noise(x) % 22 + abs(x - 40) // 3
        for y in range(top, top + length):
            tree.dot(x + y // 3 % 2, y, tones[(1, 0, 1, 2, 0)[x % 5] if y % 5 else 0])
    return tree


def bare_tree() -> Canvas:
    tree = Canvas(5 * TILE, 5 * TILE)
    tips = [(12, 26), (30, 10), (50, 6), (68, 22)]
    _trunk(tree, 7, 50, tips, PLUM)
    for x, y in tips:
        elbow_x, elbow_y = (40 + 2 * x) // 3, (50 + y) // 2
        for dx, dy in ((-7, -5), (5, -6)):
            tree.line(x, y, x + dx, y + dy, PLUM[1])
        tree.line(elbow_x, elbow_y, elbow_x + (9 if x % 4 else -3), elbow_y - 12, PLUM[1])
    tree.paste(grid(".kk... dkkk.. .kkkk. .kkkkk ..k..k"), 58, 28)
    return tree


def bush(columns: int, tones: Tones = GREEN, fruit: Colour | None = None) -> Canvas:
    picture = Canvas(columns * TILE, 2 * TILE)
    clumps = [(x, 22 + noise(x, columns) % 4, 9) for x in range(14, picture.width - 10, 11)]
    _leaves(picture, [*clumps, (8, 28, 6), (picture.width - 9, 28, 7)], tones, fruit)
    return picture


def grass(seed: int, blades: tuple[Colour, Colour], height: int = 5, count: int = 7) -> Canvas:
    tuft = Canvas(TILE, TILE)
    for blade in range(count):
        x, tall = 1 + noise(seed, blade) % 14, 2 + noise(seed, blade, 1) % height
        tuft.line(x, 15, x + (noise(seed, blade, 2) % 3 - 1) * (tall > 3), 16 - tall, blades[blade % 2])
    return tuft


def flowers(seed: int, petal: Colour, heart: Colour) -> Canvas:
    bed = grass(seed, (LEAF[1], LEAF[2]))
    for index, x in enumerate((2, 7, 12)):
        x, y = x + noise(seed, index) % 2, 7 + noise(seed, index, 1) % 6
        bed.rect(x, y, 1, 16 - y, LEAF[2])
        bed.rect(x - 1, y, 3, 1, petal)
        bed.rect(x, y - 1, 1, 3, petal)
        bed.dot(x, y, heart)
    return bed


def stalks(columns: int, head: Canvas, stem: Colour, spacing: int, height: int) -> Canvas:
    """Wheat, reeds or tall flowers, each with the given head."""
    bed = Canvas(columns * TILE, 2 * TILE)
    for x in range(head.width // 2 + 1, bed.width - head.width // 2, spacing):
        top = bed.height - height + noise(x, height) % (height // 2)
        bed.line(x + noise(x) % 3 - 1, 31, x, top, stem)
        bed.line(x, 28 - noise(x, 1) % 4, x + noise(x, 2) % 2 * 4 - 2, 23, stem)
        bed.paste(head, x - head.width // 2, top - head.height + 1)
    return bed


def creeper(seed: int, rows: int, tones: Tones = GREEN) -> Canvas:
    vine = Canvas(TILE, rows * TILE)
    for index, x in enumerate((2, 7, 12)):
        for y in range(0, 4 + noise(seed, index) % (vine.height - 7), 3):
            side = (y // 3 + index) % 2
            vine.rect(x, y, 1, 3, tones[0])
            vine.rect(x - 2 + 3 * side, y + 1, 2, 2, tones[2] if noise(seed, x, y) % 4 == 0 else tones[1])
    return vine


def roots(seed: int) -> Canvas:
    picture = Canvas(TILE, TILE)
    for index, x in enumerate((3, 8, 12)):
        length = 4 + noise(seed, index) % 11
        for y in range(length):
            x += (noise(seed, index, y) % 3 - 1) * (y % 3 == 2)
            picture.rect(x, y, 2 if y < length // 2 else 1, 1, WOOD[index % 2])
    return picture

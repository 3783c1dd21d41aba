"""Trees and buildings as they look from far off: a silhouette, and one paler tone where the sky lights it."""

import math

import numpy as np

from platformer.draft.luck import noise
from platformer.tools.art.backdrops.layer import WINDOW, haze
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import NIGHT, Colour

Tones = tuple[Colour, Colour]
"""Shade, then light."""

HUB_DEPTH = 7


def _rim_lit(art: Canvas, light: Colour) -> Canvas:
    solid = art.opaque
    art.fill(solid & ~shifted(solid, 1, 0) & ~art.where(WINDOW), light)
    return art


def mountain(seed: int, width: int, height: int, tones: Tones, snow: Tones | None = None) -> Canvas:
    """Lit on the left of a crooked spine."""
    art = Canvas(width, height)
    xs, ys = art.coordinates()

    def crooked(key: int, run: float, swing: int) -> list[tuple[float, float]]:
        steps = range(0, height + 7, 7)
        return [(width / 2 + run * y / height + (noise(seed, key, y) % 9 - 4) * swing * (y > 0) / 4, y) for y in steps]

    left, right = crooked(1, -width / 2 + 6, 5), crooked(2, width / 2 - 6, 5)
    rock = art.polygon(left + right[::-1])
    lit = rock & art.polygon(left + crooked(3, -width / 14, 6)[::-1])
    art.fill(rock, tones[0])
    art.fill(lit, tones[1])
    if snow:
        cap = ys < height // 4 + abs((xs + ys // 2) % 12 - 6) + abs(xs % 5 - 2)
        art.fill(rock & cap, snow[0])
        art.fill(lit & cap, snow[1])
    return art


def tree(seed: int, width: int, height: int, tones: Tones, trunk: int = 0) -> Canvas:
    """A crown of leafy clumps. A tall narrow one is a poplar."""
    art = Canvas(width + 8, height + trunk + 2)
    middle = art.width / 2
    art.rect(int(middle) - width // 16, height // 2, 1 + width // 8, height + trunk, tones[0])
    art.fill(art.oval(middle, height * 0.58, width * 0.4, height * 0.42), tones[0])
    size = max(2.6, min(width * 0.22, 8))
    count = max(3, int(width * height / size / size * 0.55))
    xs, ys = art.coordinates()
    leafy = ((xs + ys // 2 * 2) % 4 < 2) & (size > 4)
    for clump in range(count):
        down = (clump + 0.5) / count
        spread = math.sqrt(down * (1.18 - down)) * 1.7 * (width / 2 - size * 0.6)
        x = middle + spread * ((clump * 62 + noise(seed, clump) % 25) % 100 - 50) / 50
        y = size + 1 + down * (height - size * 1.8)
        ball = art.oval(x, y, size, size * 0.85) | art.oval(x, y, size + 1, size * 0.85 + 1) & leafy
        art.fill(ball, tones[0])
        if (x - middle) / width + down < 0.6:
            cap = art.oval(x - size * 0.2, y - size * 0.45, size * 0.85, size * 0.6)
            art.fill(ball & (cap | shifted(cap, 0, 2) & leafy), tones[1])
    return art


def pine(seed: int, height: int, tones: Tones) -> Canvas:
    art = Canvas(height * 2 // 3 + 5, height)
    middle, tier = art.width // 2, max(3, height // 9)
    for y in range(height):
        reach = (y * 2 + y % tier * (3 + y // tier)) // 11
        left, right = reach + noise(seed, y) % 2 * (y > 4), reach + noise(seed, y, 1) % 2 * (y > 4)
        art.rect(middle - left, y, left + right + 1, 1, tones[0])
        art.rect(middle - left, y, (left + 1) * (tier - y % tier) // (tier + 2), 1, tones[1])
    return art


def _windows(art: Canvas, seed: int, area: tuple[int, int, int, int], size: tuple[int, int], wall: Colour) -> None:
    left, top, width, height = area
    pitch_x, pitch_y = size[0] * 2 + 2, size[1] * 2 + 2
    columns = max(1, (width - 2) // pitch_x)
    left += (width - (columns - 1) * pitch_x - size[0]) // 2
    for y in range(top, top + height - size[1], pitch_y):
        for x in range(left, left + columns * pitch_x, pitch_x):
            if noise(seed, x, y) % 5:
                art.rect(x, y, *size, haze(wall, NIGHT[1], 2))
                if noise(seed, y, x) % 3:
                    art.dot(x, y, WINDOW)


def house(seed: int, width: int, height: int, tones: Tones, window: tuple[int, int] = (2, 3)) -> Canvas:
    """Gable end, stepped gable or long side to the viewer, by the seed. `height` is that of the walls."""
    style = noise(seed, 1) % 4
    roof = width * 2 // 3 if style < 2 else width * 2 // 5
    art = Canvas(width + 4, height + roof + 4)
    xs, ys = art.coordinates()
    eaves, shade, light = roof + 4, tones[0], tones[1]
    wall, tiles = haze(shade, light, 3), haze(shade, NIGHT[1], 1)
    chimney = 3 + noise(seed, 2) % 2 * (width - 3 - max(2, width // 7)) + (style > 1) * (1 - noise(seed, 2) % 2 * 3)
    art.rect(chimney, 1 + (style < 2) * roof // 3, max(1, width // 7), roof, shade)
    art.rect(2, eaves, width, height, wall)
    art.rect(2 + width * 3 // 4, eaves, width - width * 3 // 4, height, shade)
    from_middle = abs(xs + 0.5 - art.width / 2)
    if style < 2:
        rows = (ys - 4) // 3 * 3 + 2 if style else ys - 4
        gable = (from_middle <= rows * 0.75 + 1.5) & (ys >= 4) & (ys <= eaves)
        art.fill(gable, tiles)
        art.fill(gable & shifted(gable, 0, 3) | gable & (ys == eaves) & (from_middle < width / 2), wall)
        art.fill(gable & ~shifted(gable, 0, 1) & (xs < art.width / 2), light)
        if width > 14:
            _windows(art, seed + 1, (art.width // 2 - 3, eaves - roof // 3, 6, window[1] + 1), window, wall)
    else:
        slope = (from_middle <= width / 2 + 2 - (eaves - ys) * 0.55) & (ys >= 4) & (ys <= eaves)
        art.fill(slope, tiles)
        art.fill(slope & (ys % 3 == 0) & ((xs + ys) % 4 > 0), shade)
        art.fill(slope & ~shifted(slope, 1, 0), light)
    _windows(art, seed, (2, eaves + window[1] + 1, width, min(height - 3, 26)), window, wall)
    return art


def tower(width: int, height: int, tones: Tones, *, dome: bool = False) -> Canvas:
    """A bell tower, with an arch that the sky shows through and a lamp under it."""
    cap = width * 3 // 2 if dome else width * 5 // 2
    art = Canvas(width + 6, height + cap)
    middle = art.width / 2
    xs, ys = art.coordinates()
    art.rect(3, cap, width, height, tones[0])
    art.rect(3, cap, width // 2, height, haze(*tones, 3))
    if dome:
        art.fill(art.oval(middle, cap - width * 0.25, width * 0.56, width * 0.62), tones[0])
        art.fill(art.polygon(((middle, 0), (middle + 2.5, cap * 0.6), (middle - 2.5, cap * 0.6))), tones[0])
    else:
        art.fill((abs(xs + 0.5 - middle) <= 0.5 + (ys - 3).clip(0) * width / 2 / cap) & (ys < cap), tones[0])
        for x in (2, width + 2):
            art.rect(x, cap - width // 3, 2, width // 3, tones[0])
            art.rect(x + (x > 2), cap - width // 2 - 1, 1, width // 3, tones[0])
    for ledge in (cap, cap + width + 3):
        art.rect(2, ledge, width + 2, 1 + width // 12, tones[0])
    _rim_lit(art, tones[1])
    radius = width * 0.24
    crown = cap + 3 + radius
    arch = art.oval(middle, crown, radius, radius + 1) | (abs(xs + 0.5 - middle) < radius) & (ys >= crown)
    art.fill(arch & (ys < cap + width), None)
    if width > 11:
        art.fill(art.oval(middle, crown + radius * 1.2, radius * 0.62, radius * 1.3) & (ys < crown + radius), tones[0])
        art.rect(int(middle), cap + 2, 1, 4, tones[0])
    for y in range(cap + width + 8, art.height - 4, 12):
        art.rect(int(middle) - 1, y, 2, 3, haze(tones[0], NIGHT[1], 2))
        art.dot(int(middle) - 1, y, WINDOW)
    return art


def windmill(height: int, tones: Tones) -> Canvas:
    """Its sails' hub is `HUB_DEPTH` px under the middle of its top."""
    art = Canvas(34, height)
    art.fill(art.polygon(((11, 8), (23, 8), (29, height), (5, height))), tones[0])
    art.fill(art.polygon(((11, 8), (17, 8), (16, height), (5, height))), haze(*tones, 3))
    art.fill(art.oval(17, 7, 8, 7) & (art.coordinates()[1] < 10), tones[0])
    gallery = height * 3 // 5
    art.rect(2, gallery, 30, 2, tones[0])
    art.rect(2, gallery - 3, 30, 1, tones[0])
    for post in range(2, 32, 3):
        art.rect(post, gallery - 3, 1, 3, tones[0])
    for y in (gallery - 10, gallery + 7):
        art.rect(16, y, 2, 3, haze(tones[0], NIGHT[1], 2))
        art.dot(16, y, WINDOW)
    return _rim_lit(art, tones[1])


def sails(turn: float, length: int, tones: Tones) -> Canvas:
    """Four lattice sails, `turn` of the way through a quarter turn."""
    art = Canvas(2 * length + 5, 2 * length + 5)
    xs, ys = art.coordinates()
    cosine, sine = round(math.cos(turn * math.pi / 2), 4), round(math.sin(turn * math.pi / 2), 4)
    along, across = (xs - length - 2) * cosine + (ys - length - 2) * sine, (ys - length - 2) * cosine
    across = across - (xs - length - 2) * sine
    for _ in range(4):
        cloth = (along > 6) & (along < length) & (across > 0) & (across < 6.5)
        art.fill(cloth, tones[1])
        art.fill(cloth & ((along % 5 < 1) | (across > 5.5)), haze(*tones, 2))
        art.fill((along > -1) & (along < length + 1) & (abs(across) < 0.8), tones[0])
        along, across = across, -along
    return art


def viaduct(arches: int, height: int, tones: Tones) -> Canvas:
    art = Canvas(arches * 20 + 4, height, tones[0])
    xs, ys = art.coordinates()
    across = (xs - 2) % 20 - 9.5
    opening = (across * across + (ys - 13).clip(None, 0) ** 2 < 52) & (xs > 2) & (xs < art.width - 2)
    art.fill(shifted(opening, -1, 0), tones[1])
    art.fill(opening, None)
    art.fill((ys == 0) & (xs % 5 > 2), None)
    return art


def billow(seed: int, width: int, tones: Tones) -> Canvas:
    """One swell of a sea of cloud, moonlit on top."""
    height = width // 3
    art = Canvas(width + 2, height)
    for puff, across in enumerate((46, 60, 32, 73, 20, 84, 11, 52, 36, 68)):
        front = puff > 6
        rise = 0.25 if front else 1 - abs(across - 48) / 44
        radius = height * (0.17 + rise * 0.15 + noise(seed, puff) % 9 / 100)
        ball = art.oval(width * across / 100, height * (0.86 - rise * 0.42), radius * 1.2, radius)
        art.fill(ball, tones[0])
        art.fill(ball & ~shifted(ball, -2, 7) & art.dither(0.5), haze(*tones, 3))
        art.fill(ball & ~shifted(ball, -2, 5), haze(*tones, 3))
        art.fill(ball & ~shifted(ball, -1, 2) & (not front), tones[1])
    art.fill(np.logical_or.accumulate(art.opaque) & ~art.opaque, tones[0])
    art.fill(art.opaque & art.dither((art.coordinates()[1] - height * 0.7) / (height * 0.2)), tones[0])
    return art

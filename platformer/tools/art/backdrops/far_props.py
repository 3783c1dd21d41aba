"""Silhouettes for the far side of the hill: the sea and its ships, the fair, and the crags."""

from platformer.draft.luck import noise
from platformer.tools.art.backdrops.layer import WINDOW, Layer, haze
from platformer.tools.art.backdrops.props import Tones
from platformer.tools.art.canvas import Canvas, shifted
from platformer.tools.art.palette import Colour
from platformer.tools.art.tiles.town.kit import polar


def sea(layer: Layer, top: int, body: Colour, ripple: Colour, bottom: int = 296) -> None:
    """Its ripples grow longer as they come nearer."""
    layer.rect(0, top, layer.width, layer.height, body)
    for y in range(top, bottom, 2):
        near = y - top
        for wave in range(layer.width // (22 + near)):
            length = 3 + noise(y, wave) % (6 + near // 3)
            layer.stand(Canvas(length, 1, haze(body, ripple, 3 + wave % 3 * 2)), noise(wave, y, top), y + 1)


def ship(size: int, tones: Tones, *, furled: bool = False) -> Canvas:
    """A three-master, `size` px long and as high."""
    art = Canvas(size + 2, size)
    deck, spar = size * 0.86, 1 + size // 70
    for across, tall in ((0.24, 0.68), (0.48, 0.86), (0.7, 0.74)):
        x, top = int(size * across), int(deck - size * tall)
        if furled:
            for foot in (-0.2, -0.07, 0.07, 0.28):
                art.line(x, top + 4, int(x + size * foot), int(deck), haze(*tones, 2))
        art.rect(x, top, spar, size - top - 2, tones[0])
        art.rect(x + 1, top, 2 + size // 24, 1 + size // 50, tones[1])
        for yard in range(3):
            y, reach, drop = top + size * tall * (0.14 + yard * 0.26), size * (0.06 + yard * 0.025), size * tall * 0.22
            if furled:
                art.rect(int(x - reach), int(y), int(2 * reach) + spar, spar, tones[0])
                art.rect(int(x - reach) + 1, int(y) + spar, int(2 * reach) - 1, spar, tones[1])
            else:
                corners = [(x - reach, y), (x + reach, y), (x + reach * 1.4, y + drop), (x - reach * 0.9, y + drop)]
                sail = art.polygon(corners)
                art.fill(sail, haze(*tones))
                art.fill(sail & shifted(sail, -2, 0), tones[1])
    outline = [(0.04, 0.78), (0.2, 0.8), (0.22, 0.85), (0.74, 0.85), (1, 0.74), (0.86, 0.87), (0.78, 1), (0.1, 1)]
    art.fill(art.polygon((size * x, size * y) for x, y in outline), tones[0])
    for x in range(size // 7, size * 3 // 4, 11):
        art.dot(x, int(size * 0.89), WINDOW)
    return art


def lighthouse(height: int, tones: Tones) -> Canvas:
    art = Canvas(17, height)
    _, ys = art.coordinates()
    shaft = art.polygon([(5, 10), (12, 10), (15, height), (2, height)])
    art.fill(shaft, tones[0])
    art.fill(shaft & (ys // 7 % 2 == 0), tones[1])
    art.fill(art.polygon([(8.5, 0), (13, 5), (4, 5)]), tones[0])
    art.rect(6, 5, 5, 5, tones[1])
    art.rect(3, 10, 11, 2, tones[0])
    art.dot(8, 6, WINDOW)
    return art


def tent(width: int, tones: Tones) -> Canvas:
    art = Canvas(width, width)
    xs, ys = art.coordinates()
    eaves, middle = width * 2 // 3, width / 2
    roof = art.polygon(
        [(0, eaves), (width * 0.3, width * 0.48), (middle, 4), (width * 0.7, width * 0.48), (width, eaves)]
    )
    cloth = roof | (ys >= eaves) & (xs > 1) & (xs < width - 2)
    art.fill(cloth, tones[0])
    art.fill(cloth & ((2 * xs - width + 1) * eaves // (ys.clip(1, eaves) * 7) % 2 == 0) & (ys != eaves), tones[1])
    art.rect(width // 2, 0, 1, 6, tones[0])
    art.rect(width // 2, 0, 4, 2, tones[1])
    for x in range(3, width - 3, 7):
        art.dot(x, eaves + 2, WINDOW)
    return art


def big_wheel(radius: int, tones: Tones) -> Canvas:
    art = Canvas(2 * radius + 8, 2 * radius + 18)
    hub = radius + 4
    for rim in (radius, radius * 0.6):
        art.fill(art.oval(hub, hub, rim, rim) & ~art.oval(hub, hub, rim - 1.3, rim - 1.3), tones[1])
    for car in range(12):
        x, y = map(int, polar(hub, hub, radius - 1, (car + 0.5) / 12))
        art.line(hub, hub, x, y, haze(*tones))
        art.fill(art.oval(x + 1, y + 3, 3.5, 4), tones[0])
        art.dot(x, y + 2, WINDOW)
    for foot in (-radius // 2, radius // 2):
        art.line(hub, hub, hub + foot, art.height, tones[0], 3)
    return art


def crag(seed: int, width: int, height: int, tones: Tones) -> Canvas:
    """A bundle of broken columns, tallest in the middle, each lit on its left."""
    art = Canvas(width + 8, height)
    xs, ys = art.coordinates()
    count = max(5, width // 7) | 1
    girth = width / count
    for column in sorted(range(count), key=lambda column: abs(column - count // 2)):
        away = abs(column - count // 2) / (count / 2)
        top = height * (away * 0.55 + away * away * 0.3) + (noise(seed, column) % (height // 7)) * (away > 0)
        x, lean = 4 + girth * (column + 0.5), (column - count // 2) * 0.9
        left, right = x - girth * 0.8, x + girth * 0.8
        corners = [(left - lean, top + 7), (x - lean - 1, top), (right - lean, top + 4 + noise(column, seed) % 7)]
        face = art.polygon([*corners, (right + 1, height), (left - 1, height)])
        art.fill(face, tones[0])
        lit = face & ~shifted(face, 2 + (column <= count // 2) * int(girth / 2), 1)
        lit &= (ys + xs // 2 + noise(seed, column, 1)) % 19 > 1
        art.fill(lit & art.dither(1.7 - (ys - top) / (height * 0.36)), tones[1])
    return art

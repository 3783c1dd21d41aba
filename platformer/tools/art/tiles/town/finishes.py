"""Textures for walls and roofs. Each repeats without a seam, and is mostly one flat colour."""

from platformer.draft.luck import noise
from platformer.tools.art.canvas import Canvas
from platformer.tools.art.tiles.town.kit import Tones

_SIZE = 32


def _wrapped(texture: Canvas, x: int, y: int, width: int, height: int, tone: int, tones: Tones) -> None:
    for left in (x, x - texture.width):
        for top in (y, y - texture.height):
            texture.rect(left, top, width, height, tones[tone])


def plaster(tones: Tones) -> Canvas:
    """With a few bricks showing through."""
    texture = Canvas(_SIZE, _SIZE, tones[1])
    for x, y, width in ((4, 9, 3), (6, 11, 3), (22, 25, 3), (20, 27, 2), (25, 5, 1), (12, 21, 1)):
        texture.rect(x, y, width, 1, tones[0])
    return texture


def courses(tones: Tones, length: int, height: int, size: int = _SIZE, lit: int = 12) -> Canvas:
    """Bricks or blocks. Many joints are left out, which keeps a wall quiet; `lit` percent catch the light."""
    texture = Canvas(size, size, tones[1])
    for y in range(0, size, height):
        for x in range(y // height % 2 * length // 2, size, length):
            luck = noise(x, y, length) % 100
            if luck < 62:
                _wrapped(texture, x, y + height - 1, length, 1, 0, tones)
                _wrapped(texture, x + length - 1, y, 1, height, 0, tones)
            if luck < lit:
                _wrapped(texture, x, y, length - 2, 1, 2, tones)
    return texture


def boards(tones: Tones, upright: bool, size: int = _SIZE) -> Canvas:
    texture = Canvas(size, size, tones[1])
    for y in range(0, size, 4):
        texture.rect(0, y + 3, size, 1, tones[0])
        x = noise(y) % size
        _wrapped(texture, x, y, 1, 3, 0, tones)
        _wrapped(texture, x + 1, y, 3 + noise(y, 1) % 6, 1, 2, tones)
    return texture.turned() if upright else texture


def scales(tones: Tones) -> Canvas:
    """Roof tiles."""
    texture = Canvas(16, _SIZE, tones[1])
    for y in range(0, _SIZE, 4):
        for x in range(y // 4 % 2 * 2, 16, 4):
            _wrapped(texture, x, y + 3, 3, 1, 0, tones)
            _wrapped(texture, x + 3, y + 1, 1, 2, 0, tones)
            if noise(x, y) % 4 == 0:
                _wrapped(texture, x, y + 1, 2, 2, 2, tones)
    return texture


def thatch(tones: Tones) -> Canvas:
    texture = Canvas(16, _SIZE, tones[1])
    for y in range(0, _SIZE, 8):
        for x in range(16):
            luck = noise(x, y)
            _wrapped(texture, x, y + 5 + luck % 3, 1, 1 + (x % 2) * 2 * (luck % 5 > 1), 0, tones)
            if luck % 7 < 3 and x % 2 == 0:
                _wrapped(texture, x, y + 2 + luck % 2, 1, 3, 2, tones)
    return texture

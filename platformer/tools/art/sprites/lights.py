"""Light maps. These are amounts of light, not colours of the palette: the game adds or multiplies them."""

import numpy as np

from platformer.tools.art.canvas import Canvas
from platformer.tools.art.palette import Colour
from platformer.tools.art.sprites.sprite import Sprite


def _glow(radius: int, peak: Colour, bands: int, falloff: int = 2) -> Canvas:
    """Rings of light on black, with a narrow dithered seam between each ring and the next."""
    art = Canvas(2 * radius, 2 * radius, (0, 0, 0))
    xs, ys = art.coordinates()
    nearness = 1 - np.sqrt((xs + 0.5 - radius) ** 2 + (ys + 0.5 - radius) ** 2) / radius
    for band in range(1, bands + 1):
        red, green, blue = (part * (band + 1) ** falloff // (bands + 1) ** falloff for part in peak)
        art.fill(art.dither((nearness * (bands + 0.4) - band + 1) * 2.2), (red, green, blue))
    return art


def sprites() -> dict[str, Sprite]:
    flame = {
        f"glow_flame_{size}": Sprite.centred([_glow(radius, (80, 50, 0), 4)])
        for size, radius in enumerate((10, 14, 18, 22, 26, 30, 34))
    }
    return flame | {
        "glow_lantern": Sprite.centred([_glow(30, (140, 90, 0), 4)]),
        "glow_bloom": Sprite.centred([_glow(52, (190, 128, 44), 5)]),
        "glow_bloom_fading": Sprite.centred([_glow(44, (150, 92, 24), 5)]),
        "glow_gate": Sprite.centred([_glow(44, (130, 76, 0), 5)]),
        "glow_cold": Sprite.centred([_glow(15, (26, 54, 60), 3)]),
        # What a lantern multiplies the scenery by, then the blue that it takes away.
        "light_pool": Sprite.centred([_glow(92, peak, 5, falloff=1) for peak in ((225, 84, 0), (0, 0, 14))]),
    }

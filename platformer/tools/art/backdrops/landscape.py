"""Hills, woods, streets and clouds, spread along a layer."""

from collections.abc import Iterator

import numpy as np

from platformer.draft.luck import noise
from platformer.tools.art.backdrops import props
from platformer.tools.art.backdrops.layer import Layer, haze
from platformer.tools.art.backdrops.props import Tones
from platformer.tools.art.backdrops.sky import cloud
from platformer.tools.art.canvas import Canvas, Whole
from platformer.tools.art.palette import AFTERGLOW, FLAME, Colour
from platformer.tools.art.sprites.sprite import Sprite

WIDTH = 720
_FAR_WINDOW = Canvas.from_grid("y y", {"y": AFTERGLOW[2]})
_WINDOW = Canvas.from_grid("yy yy oo", {"y": haze(FLAME[2], AFTERGLOW[2]), "o": haze(FLAME[2], AFTERGLOW[0], 5)})
"""Duller than any flame that the player must notice."""


def spots(seed: int, gap: int, start: int = 0, end: int = WIDTH) -> Iterator[tuple[int, int]]:
    """Places about `gap` px apart, each with a number to vary what stands there."""
    for x in range(start, end, gap):
        yield (x + noise(seed, x) % gap * 2 // 3) % WIDTH, noise(seed, x, 1)


def hill(x: int, top: int, reach: int) -> Whole:
    """A steep hill with a rounded summit at `x`, which has dropped 70 px at `reach` px to either side."""
    distance = abs((np.arange(WIDTH) - x + WIDTH // 2) % WIDTH - WIDTH // 2) / reach
    return np.asarray(top + 140 * distance * distance / (1 + distance * distance), np.int64)


def cloud_bank(*clouds: tuple[int, int, int, int, Colour, Colour], lit_from_below: bool) -> dict[str, Sprite]:
    layer = Layer(WIDTH)
    for x, y, width, height, body, light in clouds:
        layer.stand(cloud(x, width, height, body, light, lit_from_below=lit_from_below), x, y)
    return {"clouds": Sprite([layer.cropped(0, 0, WIDTH, max(y for _, y, *_ in clouds))])}


def mountain_range(layer: Layer, seed: int, foot: int, height: int, tones: Tones, snow: Tones | None = None) -> None:
    for x, pick in sorted(spots(seed, height * 3 // 2), key=lambda spot: -(spot[1] % 45)):
        tall = height * (56 + pick % 45) // 100
        layer.stand(props.mountain(pick, tall * 7 // 2, tall, tones, snow if tall > height * 0.75 else None), x, foot)
    layer.land(np.full(WIDTH, foot), tones[0])


def hill_town(layer: Layer, x: int, top: int, reach: int, size: int, tones: Tones) -> None:
    """Wickhill itself: houses about `size` px wide, in tiers under the belfry."""
    line = hill(x, top, reach)
    layer.land(line, tones[0])
    layer.stand(props.tower(size + 1, size * 4, tones), x, top + 4)
    for tier in range(5):
        spread = reach * (4 + tier) // 8
        for at, pick in spots(tier, size + 2 + tier, x - spread, x + spread):
            if pick % 5 and (tier or abs(at - x) > size):
                art = props.house(pick, size + pick % 3, size * 2 // 3 + pick % 4 + 2, tones, (1, 2))
                layer.stand(art, at, line[at] + 5 + tier * (size + 4))


def wood(layer: Layer, seed: int, line: Whole, size: int, tones: Tones, gap: int) -> None:
    """Round trees with a poplar here and there, and bushes between them."""
    for x, pick in spots(seed, gap):
        width = size * (70 + pick % 45) // 100
        if pick % 7 < 2:
            layer.stand(props.tree(pick, width * 2 // 5, width * 3 // 2, tones, 2), x, line[x] + 4)
        elif pick % 7 < 6:
            layer.stand(props.tree(pick, width, width * 5 // 6, tones, size // 6), x, line[x] + 3)
    for x, pick in spots(seed + 1, size // 2):
        layer.stand(props.tree(pick, size * 2 // 3, size // 3 + pick % 5, tones), x, line[x] + size // 4)


def street(layer: Layer, seed: int, line: Whole, width: int, tones: Tones) -> None:
    for x, pick in spots(seed, width * 5 // 6):
        layer.stand(props.house(pick, width - 4 + pick % 5 * 2, 34 + pick // 8 % 14, tones), x, line[x] + 26)
    layer.land(line + 24, tones[0])


def layers(far: Layer, middle: Layer, near: Layer) -> dict[str, Sprite]:
    return far.finished("far", _FAR_WINDOW) | middle.finished("middle", _WINDOW) | near.finished("near", _WINDOW)

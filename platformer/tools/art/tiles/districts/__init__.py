"""One module a district, each with its materials, buildings and props."""

from collections.abc import Callable

from platformer.tools.art.tiles.districts import belfry, market, meadows, mills
from platformer.tools.art.tiles.style import Style

STYLES: dict[str, Callable[[], Style]] = {
    "meadows": meadows.style,
    "market": market.style,
    "mills": mills.style,
    "belfry": belfry.style,
}

"""One module a district, each with its materials, buildings and props."""

from collections.abc import Callable

from platformer.tools.art.tiles.districts import belfry, crags, frost, harbour, market, meadows, mills
from platformer.tools.art.tiles.style import Style

STYLES: dict[str, Callable[[], Style]] = {
    "meadows": meadows.style,
    "market": market.style,
    "mills": mills.style,
    "belfry": belfry.style,
    "harbour": harbour.style,
    "frost": frost.style,
    "crags": crags.style,
}

"""Each district's sky and three parallax layers. Dusk turns to night, and night to the hour before dawn."""

from pathlib import Path

from platformer.tools.art.backdrops.districts import belfry, market, meadows, mills
from platformer.tools.art.backdrops.far_side import crags, frost, harbour
from platformer.tools.art.sprites.sprite import save_sprites


def bake(assets_dir: Path) -> None:
    for district in (meadows, market, mills, belfry, harbour, frost, crags):
        save_sprites(district(), assets_dir / "art" / "backdrops" / district.__name__)
